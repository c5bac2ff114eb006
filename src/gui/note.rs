//! A few lines of explanation among a form's rows, or only the space between two of them.

use super::theme::{self, GAP, LINE_HEIGHT};
use super::{Component, Height, Highlight, Response, RowMemory, Ui};
use crate::draw::Rect;
use crate::input::InputEvent;
use crate::text::Text;

/// A component that only shows, and never has the focus.
pub struct Note {
    text: Option<Text>,
    height: Height,
}

impl Note {
    /// A text with room for this many lines.
    pub fn new(text: String, lines: u8) -> Note {
        Note {
            text: Some(Text::new(text, theme::NOTE).wrapped()),
            height: Height::Fixed(LINE_HEIGHT * f32::from(lines)),
        }
    }

    /// A text with as much room as it needs in a row of this width.
    pub fn fitted(text: String, width: f32, ui: &mut Ui) -> Note {
        Note::of_text(Text::new(text, theme::NOTE).wrapped(), width, ui)
    }

    /// The same, for a text with its own styles.
    pub fn of_text(text: Text, width: f32, ui: &mut Ui) -> Note {
        Note {
            height: Height::Fixed(ui.measure(&text, width - 2.0 * GAP).y),
            text: Some(text),
        }
    }

    /// Empty space, which keeps the rows after it at the bottom of their form.
    pub fn spacer() -> Note {
        Note {
            text: None,
            height: Height::Rest,
        }
    }
}

impl<M> Component<M> for Note {
    fn handle(&self, _: &InputEvent, _: Rect, _memory: &mut RowMemory, _: &mut Ui) -> Response<M> {
        Response::Ignored
    }

    fn draw(&self, area: Rect, _: Highlight, _memory: &mut RowMemory, ui: &mut Ui) {
        if let Some(text) = &self.text {
            ui.text(text, area.inset_by(GAP, 0.0));
        }
    }

    fn height(&self) -> Height {
        self.height
    }

    fn can_focus(&self, _memory: &mut RowMemory) -> bool {
        false
    }
}
