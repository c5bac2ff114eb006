//! Where a form's components go: rows from the top down, each split into columns.

use crate::draw::Rect;
use crate::gui::Rows;
use crate::gui::rows::row_height;
use crate::gui::theme::GAP;
use glam::{Vec2, vec2};

/// The places of a form's components, before scrolling.
pub(super) struct FormLayout {
    /// The area of each slot, relative to the form's top left corner.
    pub slot_areas: Vec<Rect>,
    /// The height of all the rows, which may be more than the form has.
    pub height: f32,
}

impl FormLayout {
    pub fn new<M>(rows: &Rows<M>, form_size: Vec2) -> FormLayout {
        let spare_height = (form_size.y - rows.height()).max(0.0);
        let mut slot_areas = Vec::with_capacity(rows.items.len());

        let mut top = 0.0;
        for row in rows.by_row() {
            let height = row_height(row, spare_height);
            if row.iter().any(|item| item.is_footer) {
                top = f32::max(top, form_size.y - height);
            }
            let total_weight: f32 = row.iter().map(|item| item.weight).sum();
            let shared_width = form_size.x - GAP * (row.len() - 1) as f32;
            let mut left = 0.0;
            for item in row {
                let width = shared_width * item.weight / total_weight;
                slot_areas.push(Rect::at(vec2(left, top), vec2(width, height)));
                left += width + GAP;
            }
            top += height + GAP;
        }

        FormLayout {
            slot_areas,
            height: top - GAP,
        }
    }
}
