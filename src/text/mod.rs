//! Styled spans to pixels with fontdue, and the cache that keeps each text from being drawn twice.

mod cache;
mod fonts;
mod layout;
#[cfg(test)]
mod tests;

pub use cache::TextCache;

use crate::draw::Color;
use std::hash::{DefaultHasher, Hash, Hasher};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Style {
    /// In points.
    pub size: u16,
    pub bold: bool,
    pub color: Color,
}

impl Style {
    pub const fn bold(self) -> Style {
        Style { bold: true, ..self }
    }

    pub const fn colored(self, color: Color) -> Style {
        Style { color, ..self }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Align {
    #[default]
    Left,
    Centre,
    Right,
}

impl Align {
    /// How much of the spare width lies to the left.
    pub fn share(self) -> f32 {
        match self {
            Align::Left => 0.0,
            Align::Centre => 0.5,
            Align::Right => 1.0,
        }
    }
}

/// What happens to text that is wider than its box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Flow {
    /// It is cut short, which is a fault in the layout.
    #[default]
    Line,
    /// It is cut short by design, as a player's name may be.
    Elide,
    Wrap,
}

/// A handle to cached text. Spans are never parsed, so players' text cannot become markup.
///
/// Changing it changes its key, and the next frame's flush rasterises it once.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text {
    spans: Vec<(String, Style)>,
    align: Align,
    flow: Flow,
    key: u64,
}

impl Text {
    pub fn new(text: impl Into<String>, style: Style) -> Text {
        Text::default().then(text, style)
    }

    /// Adds a span.
    pub fn then(mut self, text: impl Into<String>, style: Style) -> Text {
        self.spans.push((text.into(), style));
        self.rekeyed()
    }

    pub fn aligned(self, align: Align) -> Text {
        Text { align, ..self }.rekeyed()
    }

    pub fn centred(self) -> Text {
        self.aligned(Align::Centre)
    }

    pub fn wrapped(self) -> Text {
        Text {
            flow: Flow::Wrap,
            ..self
        }
        .rekeyed()
    }

    pub fn elided(self) -> Text {
        Text {
            flow: Flow::Elide,
            ..self
        }
        .rekeyed()
    }

    pub fn align(&self) -> Align {
        self.align
    }

    #[cfg(test)]
    pub fn flow(&self) -> Flow {
        self.flow
    }

    pub fn plain(&self) -> String {
        self.spans.iter().map(|(text, _)| text.as_str()).collect()
    }

    fn rekeyed(self) -> Text {
        let mut hasher = DefaultHasher::new();
        (&self.spans, self.align, self.flow).hash(&mut hasher);
        Text {
            key: hasher.finish(),
            ..self
        }
    }
}
