//! Styled text: describing it, laying it out, and caching it as textures.
//!
//! A screen builds a [`Text`] from spans, and draws it through the [`TextCache`]:
//!
//! - `fonts` finds a character's shape: in the `embedded` font, else in the system's fonts
//!   (`fallback`, `font_search`, `outline`), else as a `hex_box`. A web page asks its browser instead;
//! - `glyphs` measures the text, with the `direction` of each part and the `shaping` of its words;
//! - `layout` breaks it into lines at its `line_breaks`, and gives each glyph a position;
//! - `raster` turns a layout into pixels, one glyph's `bitmap` at a time;
//! - `cache` keeps layouts and pixels, so that a text is rasterised once and not every frame.

mod bitmap;
mod cache;
mod caret_map;
mod direction;
mod embedded;
#[cfg(not(web))]
mod emoji;
#[cfg(not(web))]
mod emoji_picture;
#[cfg(not(web))]
mod face_loader;
#[cfg(not(web))]
mod fallback;
#[cfg(test)]
mod fallback_tests;
#[cfg(not(web))]
mod font_search;
#[cfg_attr(web, path = "fonts_web.rs")]
mod fonts;
#[cfg(not(web))]
mod glyph_font;
mod glyph_shape;
mod glyphs;
mod hex_box;
mod layout;
mod line_breaks;
#[cfg_attr(web, path = "outline_web.rs")]
mod outline;
mod raster;
#[cfg(test)]
mod script_tests;
mod script_word;
#[cfg(not(web))]
mod shaping;
#[cfg(test)]
mod test_font;
#[cfg(test)]
mod tests;

pub use cache::TextCache;
pub use caret_map::CaretMap;
pub use embedded::{FontPageId, font_page_file};
pub use fonts::Fonts;
#[cfg(web)]
pub use outline::{BrowserText, PaintedText};
pub use script_word::shaped_script;

use crate::draw::Color;
use std::hash::{DefaultHasher, Hash, Hasher};

/// The size, weight and colour of a span of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Style {
    /// The font size, in points.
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

    /// The font size in pixels, at `scale` pixels per point.
    fn em_pixels(self, scale: f32) -> f32 {
        f32::from(self.size) * scale
    }
}

/// The horizontal alignment of text in its box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Align {
    #[default]
    Left,
    Centre,
    Right,
}

impl Align {
    /// The fraction of the spare width that lies to the left of the text.
    pub fn left_fraction(self) -> f32 {
        match self {
            Align::Left => 0.0,
            Align::Centre => 0.5,
            Align::Right => 1.0,
        }
    }
}

/// What happens to text that is wider than its box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Overflow {
    /// It was meant to fit. It ends in an ellipsis, and tests report a fault in the layout.
    #[default]
    Unexpected,
    /// It ends in an ellipsis by design, as a player's name may.
    Elide,
    /// It is broken into lines.
    Wrap,
}

/// A run of text in one style.
#[derive(Clone, Debug, PartialEq, Hash)]
struct TextSpan {
    text: String,
    style: Style,
}

/// Text to draw: styled spans, with an alignment and a rule for overflow.
///
/// Spans are never parsed, so players' text cannot become markup. Equal texts share one entry in
/// the [`TextCache`], so it does no harm to build the same one again every frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text {
    spans: Vec<TextSpan>,
    align: Align,
    overflow: Overflow,
    /// A hash of the other fields, by which the cache finds this text.
    content_hash: u64,
}

impl Text {
    /// One left-aligned line in one style.
    pub fn new(text: impl Into<String>, style: Style) -> Text {
        Text::default().then(text, style)
    }

    /// Appends a span. It stands to the right of the others, whichever way its own script runs.
    pub fn then(mut self, text: impl Into<String>, style: Style) -> Text {
        let text = text.into();
        self.spans.push(TextSpan { text, style });
        self.rehashed()
    }

    pub fn aligned(mut self, align: Align) -> Text {
        self.align = align;
        self.rehashed()
    }

    pub fn centred(self) -> Text {
        self.aligned(Align::Centre)
    }

    /// Lets the text break into lines if it is wider than its box.
    pub fn wrapped(mut self) -> Text {
        self.overflow = Overflow::Wrap;
        self.rehashed()
    }

    /// Lets the text end in an ellipsis if it is wider than its box.
    pub fn elided(mut self) -> Text {
        self.overflow = Overflow::Elide;
        self.rehashed()
    }

    pub fn align(&self) -> Align {
        self.align
    }

    /// Whether it may end in an ellipsis.
    pub fn is_elided(&self) -> bool {
        self.overflow == Overflow::Elide
    }

    /// The least font size among the spans, in points.
    pub fn smallest_size(&self) -> u16 {
        let sizes = self.spans.iter().map(|span| span.style.size);
        sizes.min().unwrap_or(u16::MAX)
    }

    /// The characters of all the spans, without their styles.
    pub fn plain(&self) -> String {
        self.spans.iter().map(|span| span.text.as_str()).collect()
    }

    fn rehashed(mut self) -> Text {
        let mut hasher = DefaultHasher::new();
        self.spans.hash(&mut hasher);
        self.align.hash(&mut hasher);
        self.overflow.hash(&mut hasher);
        self.content_hash = hasher.finish();
        self
    }
}
