//! Stacks rectangles against the top and the bottom of an area, so that no two overlap.

use crate::draw::Rect;
use crate::gui::theme::GAP;

/// An area, and what has been placed in it.
///
/// A *column* is a rectangle of which only the left and the right side count.
pub struct Packer {
    pub area: Rect,
    from_top: Vec<Rect>,
    from_bottom: Vec<Rect>,
}

impl Packer {
    pub fn new(area: Rect) -> Packer {
        Packer {
            area,
            from_top: Vec::new(),
            from_bottom: Vec::new(),
        }
    }

    /// The part of `column` that is clear of all that has been placed. It may have no height.
    pub fn free(&self, column: Rect) -> Rect {
        let mut free = column;
        free.min.y = self.area.min.y;
        free.max.y = self.area.max.y;
        let is_in_column = |part: &&Rect| part.min.x < column.max.x && column.min.x < part.max.x;
        for part in self.from_top.iter().filter(is_in_column) {
            free.min.y = free.min.y.max(part.max.y + GAP);
        }
        for part in self.from_bottom.iter().filter(is_in_column) {
            free.max.y = free.max.y.min(part.min.y - GAP);
        }
        free.min.y = free.min.y.min(free.max.y);
        free
    }

    /// Places a part as high in `column` as it can go. `None` if there is no room for it.
    pub fn at_top(&mut self, column: Rect, height: f32) -> Option<Rect> {
        let part = self.room_for(column, height)?.cut_top(height);
        self.from_top.push(part);
        Some(part)
    }

    /// Places a part as low in `column` as it can go. `None` if there is no room for it.
    pub fn at_bottom(&mut self, column: Rect, height: f32) -> Option<Rect> {
        let part = self.room_for(column, height)?.cut_bottom(height);
        self.from_bottom.push(part);
        Some(part)
    }

    fn room_for(&self, column: Rect, height: f32) -> Option<Rect> {
        const ROUNDING_POINTS: f32 = 0.01;

        let free = self.free(column);
        let has_width =
            column.width() > 0.0 && column.width() <= self.area.width() + ROUNDING_POINTS;
        (has_width && height <= free.height() + ROUNDING_POINTS).then_some(free)
    }
}

/// A column of at most this width in `row`, as near to `centre_x` as it can be.
pub fn column_near(centre_x: f32, width: f32, mut row: Rect) -> Rect {
    let width = width.min(row.width());
    let left = (centre_x - width / 2.0).min(row.max.x - width);
    row.min.x = left.max(row.min.x);
    row.left_part(width)
}
