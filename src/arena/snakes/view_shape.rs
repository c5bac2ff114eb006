//! The shapes of what a player sees. Each holds the same area of the arena.

use serde::{Deserialize, Serialize};

/// The outline of a player's view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ViewShape {
    /// A whole window, or a quarter of one.
    #[default]
    Wide,
    /// Half of a window that is split down its middle.
    Tall,
}

impl ViewShape {
    /// The width and the height, in the pixels that a snake's zoom is given in.
    pub fn size(self) -> (i32, i32) {
        match self {
            ViewShape::Wide => (1280, 720),
            ViewShape::Tall => (905, 1018),
        }
    }
}
