//! What a frame has drawn, as tests see it: they find things by their labels, and check the layout.
//!
//! A game keeps none of this. See [`Ui::keeps_labels`](super::Ui::keeps_labels).

#![cfg_attr(not(test), expect(dead_code, reason = "only tests read them"))]

use crate::draw::Rect;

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
