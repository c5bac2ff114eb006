//! How a window is divided among its seats.
//!
//! ```text
//! +-----+-----+    +-----+-----+    +-----+-----+
//! |     |     |    |  1  |  2  |    |  1  |  2  |
//! |  1  |  2  |    +-----+-----+    +-----+-----+
//! |     |     |    |  3  |spare|    |  3  |  4  |
//! +-----+-----+    +-----+-----+    +-----+-----+
//! ```
//!
//! Two seats in a tall window have its top and its bottom.

use crate::draw::Rect;
use glam::{Vec2, vec2};

/// A window and the number of its seats. One seat has all of it.
#[derive(Clone, Copy)]
pub struct SplitScreen {
    pub window: Rect,
    pub seat_count: usize,
}

impl SplitScreen {
    /// The part of the seat with this index. All parts have the same size.
    pub fn part(self, index: usize) -> Rect {
        let (columns, _) = self.grid();
        let size = self.window.size() * self.part_share();
        let cell = vec2((index % columns) as f32, (index / columns) as f32);
        Rect::at(self.window.min + cell * size, size)
    }

    /// A part's share of the window's width, and of its height.
    pub fn part_share(self) -> Vec2 {
        let (columns, rows) = self.grid();
        vec2(columns as f32, rows as f32).recip()
    }

    /// The quarter that three seats leave.
    pub fn spare_part(self) -> Option<Rect> {
        (self.seat_count == 3).then(|| self.part(3))
    }

    /// The numbers of columns and of rows.
    pub(super) fn grid(self) -> (usize, usize) {
        match self.seat_count {
            0 | 1 => (1, 1),
            2 if self.window.is_upright() => (1, 2),
            2 => (2, 1),
            _ => (2, 2),
        }
    }
}
