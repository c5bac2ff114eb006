//! Error smoothing: hides the jump that a head makes when a snapshot corrects its prediction.
//!
//! The head is drawn at its new position plus an offset. At first the offset puts it where it was,
//! and then it decays. Only the drawing is offset, never the predicted motion.

use crate::arena::{PlayerId, PreyId, SnakeId};
use glam::Vec2;

/// The share of an offset that is left after a tick.
const DECAY_PER_TICK: f32 = 0.68;
/// A larger error is shown at once.
pub const MAX_SMOOTHED_ERROR_UNITS: f32 = 90.0;

/// Something whose jumps are smoothed.
#[derive(Clone, Copy, PartialEq)]
pub enum Mover {
    Head(SnakeId),
    Prey(PreyId),
    Ball,
    Firefly(PlayerId),
}

/// Where a head or a mote is predicted to be, in units and without its offset.
pub struct MoverPosition {
    pub mover: Mover,
    pub at: Vec2,
}

/// The offset of each head or mote from its predicted position, in units.
#[derive(Default)]
pub struct ErrorOffsets(Vec<(Mover, Vec2)>);

impl ErrorOffsets {
    /// Zero for one that has none.
    pub fn get(&self, mover: Mover) -> Vec2 {
        let entry = self.0.iter().find(|&&(other, _)| other == mover);
        entry.map_or(Vec2::ZERO, |&(_, offset)| offset)
    }

    /// Has each mover drawn where it was before a correction, unless that is too far to smooth.
    pub fn absorb(&mut self, before: &[MoverPosition], corrected: &[MoverPosition]) {
        let mut offsets = Vec::new();
        for new in corrected {
            if let Some(old) = before.iter().find(|old| old.mover == new.mover) {
                let offset = self.get(new.mover) + (old.at - new.at);
                if offset.length() < MAX_SMOOTHED_ERROR_UNITS {
                    offsets.push((new.mover, offset));
                }
            }
        }
        self.0 = offsets;
    }

    pub fn decay(&mut self, ticks: f32) {
        let share_left = DECAY_PER_TICK.powf(ticks);
        for (_, offset) in &mut self.0 {
            *offset *= share_left;
        }
    }
}
