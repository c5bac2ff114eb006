//! Error smoothing: hides the jump that a head makes when a snapshot corrects its prediction.
//!
//! The head is drawn at its new position plus an offset. At first the offset puts it where it was,
//! and then it decays. Only the drawing is offset, never the predicted motion.

use crate::arena::SnakeId;
use glam::Vec2;

/// The share of an offset that is left after a tick.
const DECAY_PER_TICK: f32 = 0.68;
/// A larger error is shown at once.
pub const MAX_SMOOTHED_ERROR_UNITS: f32 = 90.0;

/// The offset of each head from its predicted position, in units.
#[derive(Default)]
pub struct ErrorOffsets {
    entries: Vec<ErrorOffset>,
}

/// The offset of one snake's head.
struct ErrorOffset {
    snake: SnakeId,
    offset: Vec2,
}

impl ErrorOffsets {
    /// The offset of a snake, which is zero if it has none.
    pub fn get(&self, snake: SnakeId) -> Vec2 {
        let entry = self.entries.iter().find(|entry| entry.snake == snake);
        entry.map_or(Vec2::ZERO, |entry| entry.offset)
    }

    /// Gives an offset to a snake that has none, unless it is too large to smooth.
    pub fn insert(&mut self, snake: SnakeId, offset: Vec2) {
        if offset.length() < MAX_SMOOTHED_ERROR_UNITS {
            self.entries.push(ErrorOffset { snake, offset });
        }
    }

    pub fn decay(&mut self, ticks: f32) {
        let share_left = DECAY_PER_TICK.powf(ticks);
        for entry in &mut self.entries {
            entry.offset *= share_left;
        }
    }
}
