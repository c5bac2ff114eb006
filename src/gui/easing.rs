//! Easing: values that move smoothly toward a target.
//!
//! They follow the frame time and not the game's ticks, so they also move while the game is paused.

use super::Ui;

/// The rate of the exponential decay of the distance to the target.
const DECAY_PER_SECOND: f32 = 16.0;
/// A value this close to its target jumps to it, so that every animation ends.
const SNAP_DISTANCE: f32 = 0.004;

/// The current value of something that is being animated.
#[derive(Clone, Copy, Debug, Default)]
pub struct Eased(pub f32);

impl Eased {
    /// Moves one frame's worth toward `target`, and returns the new value.
    ///
    /// If the player has asked for reduced motion, it gets there at once.
    pub fn toward(&mut self, target: f32, ui: &Ui) -> f32 {
        let remaining = (self.0 - target) * (-DECAY_PER_SECOND * ui.elapsed_seconds).exp();
        self.0 = if ui.reduced_motion || remaining.abs() < SNAP_DISTANCE {
            target
        } else {
            target + remaining
        };
        self.0
    }
}
