//! Words among a form's rows.

use super::theme::{self, GAP};
use super::{Component, Height, Highlight, RowMemory, Ui};
use crate::draw::Rect;
use crate::text::Text;

/// A text that is as tall as its lines need, and never has the focus.
pub struct Note {
    text: Text,
}

impl Note {
    /// An explanation, in small letters.
    pub fn new(text: String) -> Note {
        Note::of_text(Text::new(text, theme::NOTE).wrapped())
    }

    /// A text with its own styles, which says itself whether it wraps.
    pub fn of_text(text: Text) -> Note {
        Note { text }
    }
}

impl<M> Component<M> for Note {
    fn draw(&self, area: Rect, _: Highlight, _memory: &mut RowMemory, ui: &mut Ui) {
        ui.text(&self.text, area.inset_by(GAP, 0.0));
    }

    fn height(&self, width: f32, ui: &mut Ui) -> Height {
        Height::Fixed(ui.measure(&self.text, width - 2.0 * GAP).y)
    }

    fn can_focus(&self, _memory: &mut RowMemory) -> bool {
        false
    }
}
