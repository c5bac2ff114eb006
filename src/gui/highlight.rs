//! How a component shows focus and presses, and the row background that most components share.

use super::Ui;
use super::theme::{self, CORNER_RADIUS, PAD};
use crate::draw::Rect;

use glam::Vec2;

/// The focus and press state that a component is drawn with.
#[derive(Clone, Copy, Default)]
pub struct Highlight {
    pub has_focus: bool,
    /// Eases to 1 while the component has the focus, and to 0 while it does not.
    pub glow: f32,
    /// Eases to 1 while the component is pressed, and to 0 while it is not.
    pub press: f32,
}

impl Highlight {
    /// Draws the background of an ordinary row, and returns the area inside its padding.
    pub fn draw_row_background(self, area: Rect, ui: &mut Ui) -> Rect {
        let resting = theme::RAISED.mix(theme::FOCUSED, self.glow);
        let fill = resting.mix(theme::LINE, 0.6 * self.press);
        ui.list.rounded(area, CORNER_RADIUS, fill);
        if self.glow > 0.0 {
            let border = theme::ACCENT.faded(self.glow);
            ui.list.border(area, CORNER_RADIUS, 2.0, border);
        }
        area.inset_by(PAD, 0.0)
    }

    /// Draws a row's background that fades with the focus, to mark one part of a larger component.
    pub(super) fn draw_cursor(self, area: Rect, ui: &mut Ui) {
        ui.faded(self.glow, Vec2::ZERO, |ui| {
            self.draw_row_background(area, ui);
        });
    }
}
