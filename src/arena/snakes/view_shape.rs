//! The shape of what a player sees. Every shape holds the same area of the arena.
//!
//! A longer shape sees further one way, which is an advantage, so none is longer than 12:5. A screen
//! that is longer still shows a part of that shape.

use serde::{Deserialize, Serialize};

/// The area of every shape, in the pixels that a snake's zoom is given in.
const AREA: i32 = 1280 * 720;
/// The sides of the longest shape.
const SHORTEST_SIDE: u16 = 620;
const LONGEST_SIDE: u16 = (AREA / SHORTEST_SIDE as i32) as u16;

/// The outline of a player's view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ViewShape {
    /// May be out of range, if it came from the network.
    width: u16,
}

impl Default for ViewShape {
    /// That of a 16:9 window.
    fn default() -> ViewShape {
        ViewShape { width: 1280 }
    }
}

impl ViewShape {
    /// The shape that is nearest to that of a screen of this size, in any unit.
    pub fn of_screen(width: f32, height: f32) -> ViewShape {
        ViewShape::of_width((AREA as f32 * width / height).sqrt().round() as i32)
    }

    /// The shape whose [`size`](ViewShape::size) is nearest to this width.
    pub fn of_width(width: i32) -> ViewShape {
        let width = width.clamp(SHORTEST_SIDE.into(), LONGEST_SIDE.into()) as u16;
        ViewShape { width }
    }

    /// The width and the height, in the pixels that a snake's zoom is given in.
    pub fn size(self) -> (i32, i32) {
        let width = self.width.clamp(SHORTEST_SIDE, LONGEST_SIDE).into();
        (width, AREA / width)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_shape_that_a_client_can_ask_for_is_larger_or_longer_than_the_limits() {
        for width in 0..=u16::MAX {
            let (width, height) = ViewShape { width }.size();

            assert!(width * height <= AREA);
            assert!(width.max(height) * 5 <= width.min(height) * 12);
        }
    }
}
