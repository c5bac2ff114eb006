//! What a frame has drawn, as tests see it: they find things by their labels, and check the layout.
//!
//! A game keeps none of this. See [`Ui::keeps_labels`].

#![cfg_attr(not(test), expect(dead_code, reason = "only tests read them"))]

use super::Ui;
use crate::draw::Rect;
use std::fmt::Debug;

/// What is less opaque than this is on its way in or out, and no part of the layout.
const MIN_OPACITY: f32 = 0.5;

/// A text that can be seen in this frame.
#[derive(Clone, Debug)]
pub struct Label {
    pub text: String,
    /// The part of it that is visible.
    pub area: Rect,
}

/// Something that has a place in a frame's layout, whether or not it is scrolled into view.
#[derive(Clone, Debug)]
pub struct Mark {
    pub kind: MarkKind,
    /// Its text, or its key.
    pub name: String,
    pub area: Rect,
    /// What it is clipped to, if it is in something that scrolls.
    pub clip: Option<Rect>,
}

/// What a [`Mark`] is of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MarkKind {
    Text {
        /// The size of its smallest letters, in points.
        size: u16,
        /// Whether it is larger than the box that it was given.
        overflows: bool,
    },
    /// Something that can be pressed.
    Target,
    /// A panel, which hides what is under it.
    Panel,
    /// A dimming, which puts all that is under it into the background.
    Dimming,
}

impl Ui<'_> {
    /// Notes that `area` can be pressed. A form does so for its components.
    pub fn mark_target(&mut self, name: impl Debug, area: Rect) {
        if self.keeps_labels {
            self.mark(MarkKind::Target, format!("{name:?}"), area);
        }
    }

    pub(super) fn mark(&mut self, kind: MarkKind, name: String, area: Rect) {
        if self.keeps_labels && self.list.opacity >= MIN_OPACITY {
            let clip = self.list.clip;
            self.marks.push(Mark {
                kind,
                name,
                area,
                clip,
            });
        }
    }

    pub(super) fn mark_text(&mut self, kind: MarkKind, text: String, area: Rect) {
        self.mark(kind, text.clone(), area);
        let area = self.within_clip(area);
        if area.size().min_element() > 0.0 {
            self.labels.push(Label { text, area });
        }
    }

    /// The area of the last label that was drawn with exactly this text.
    #[cfg(test)]
    pub fn find(&self, text: &str) -> Option<Rect> {
        let label = self.labels.iter().rfind(|label| label.text == text)?;
        Some(label.area)
    }
}
