//! A row with a label and a control: side by side where both fit, and otherwise one above the other.

use super::theme::{GAP, PAD};
use super::{Height, Highlight, Ui};
use crate::draw::Rect;
use crate::text::Text;

/// The share of a row's width that its control takes where there is room, so that rows line up.
const CONTROL_WIDTH_SHARE: f32 = 0.52;
const MAX_CONTROL_WIDTH_POINTS: f32 = 300.0;
/// What players have written is cut short, and asks for no more room than this.
pub(super) const ELIDED_WIDTH_POINTS: f32 = 110.0;

/// The layout that choosers and sliders share.
pub(super) struct LabelledRow<'a> {
    pub label: &'a Text,
    /// The least width of the control.
    pub control_width: f32,
}

impl LabelledRow<'_> {
    /// The least width in which the label and the control are side by side.
    pub fn min_width(&self, ui: &mut Ui) -> f32 {
        self.label_width(ui) + self.control_width + 2.0 * PAD
    }

    pub fn height(&self, width: f32, ui: &mut Ui) -> Height {
        if width >= self.min_width(ui) {
            return Height::Fixed(ui.target_size());
        }
        // The control has room to spare above its middle, so the label needs no gap.
        Height::Fixed(ui.measure(self.label, width - 2.0 * PAD).y + ui.target_size())
    }

    /// Where the control is in the `row`.
    pub fn control_area(&self, row: Rect, ui: &mut Ui) -> Rect {
        let inside = row.inset_by(PAD, 0.0);
        if row.width() < self.min_width(ui) {
            return inside.bottom_part(ui.target_size());
        }
        let usual = (row.width() * CONTROL_WIDTH_SHARE).min(MAX_CONTROL_WIDTH_POINTS);
        let beside_label = inside.width() - self.label_width(ui);
        inside.right_part(usual.min(beside_label).max(self.control_width))
    }

    /// Draws the background and the label, and returns the control's area.
    pub fn draw(&self, row: Rect, highlight: Highlight, ui: &mut Ui) -> Rect {
        let mut label_area = highlight.draw_row_background(row, ui);
        let control = self.control_area(row, ui);
        if row.width() < self.min_width(ui) {
            label_area.min.y += GAP / 2.0;
            label_area.max.y = control.min.y + GAP / 2.0;
        } else {
            label_area.max.x = control.min.x;
        }
        ui.text(self.label, label_area);
        control
    }

    /// With the gap after it.
    fn label_width(&self, ui: &mut Ui) -> f32 {
        let width = ui.width_of(self.label);
        if self.label.is_elided() {
            return width.min(ELIDED_WIDTH_POINTS) + GAP;
        }
        width + GAP
    }
}
