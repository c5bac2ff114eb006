//! How a component shows focus and presses, and the row background that most components share.

use super::Ui;
use super::theme::{self, CORNER_RADIUS, PAD};
use crate::draw::Rect;
use crate::text::Text;
use glam::Vec2;

/// The fraction of a labelled row's width that its control takes.
const CONTROL_WIDTH_FRACTION: f32 = 0.52;
const MAX_CONTROL_WIDTH_POINTS: f32 = 300.0;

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
        let fill = theme::RAISED.mix(theme::LINE, 0.45 * self.glow + 0.4 * self.press);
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

    /// Draws a row's background with a label at its left, and returns its [`control_area`].
    pub(super) fn draw_labelled_row(self, label: &Text, area: Rect, ui: &mut Ui) -> Rect {
        let inside = self.draw_row_background(area, ui);
        let control = control_area(area);
        let label_width = area.width() - control.width() - 2.0 * PAD;
        ui.text(label, inside.left_part(label_width));
        control
    }
}

/// The right-hand part of a labelled row, where its control is.
pub(super) fn control_area(row: Rect) -> Rect {
    let width = (row.width() * CONTROL_WIDTH_FRACTION).min(MAX_CONTROL_WIDTH_POINTS);
    row.inset_by(PAD, 0.0).right_part(width)
}
