//! What the animations are made from: a wave on game time, easing, and repeatable random numbers.

use crate::arena::TICKS_PER_SECOND;
use crate::client::PredictedState;
use crate::gui::Ui;

/// The clock starts again every hour, so that an `f32` can tell one frame's time from the next.
const CLOCK_PERIOD_TICKS: u32 = 60 * 60 * TICKS_PER_SECOND as u32;

/// The game time of one frame. What moves by it stands still when the game does.
#[derive(Clone, Copy)]
pub struct AnimationClock {
    seconds: f32,
    reduced_motion: bool,
}

impl AnimationClock {
    pub fn new(state: &PredictedState, ui: &Ui) -> AnimationClock {
        let ticks = (state.tick.0 % CLOCK_PERIOD_TICKS) as f32 + state.fraction;
        AnimationClock {
            seconds: ticks / TICKS_PER_SECOND as f32,
            reduced_motion: ui.reduced_motion,
        }
    }

    /// Swings between -1 and 1, `hertz` times a second, or rests at 0 if motion is reduced.
    /// `phase` is in cycles, and must not be negative.
    pub fn wave(self, hertz: f32, phase: f32) -> f32 {
        if self.reduced_motion {
            return 0.0;
        }
        let cycles = self.seconds * hertz + phase;
        let whole_cycles = cycles as u32 as f32;
        // Two parabolas pass for a sine, which costs too much to take for every pellet.
        let ramp = 1.0 - 2.0 * (cycles - whole_cycles);
        4.0 * ramp * (1.0 - ramp.abs())
    }
}

/// The share that is left after `seconds` of something that decays at `rate_per_second`.
pub fn decay(rate_per_second: f32, seconds: f32) -> f32 {
    (-rate_per_second * seconds).exp()
}

/// Moves `from` toward `to` by exponential decay, which looks the same at any frame rate.
pub fn ease_toward(from: f32, to: f32, rate_per_second: f32, seconds: f32) -> f32 {
    to + (from - to) * decay(rate_per_second, seconds)
}

/// A number from 0 up to 1 that looks random but depends only on `seeds`. It gives a plant its
/// place, or a pellet its phase, in every frame without anything being stored.
pub fn pseudo_random(seeds: [i32; 3]) -> f32 {
    let mut hash: u32 = 0x2545_f491;
    for seed in seeds {
        hash = (hash ^ seed as u32).wrapping_mul(0x9e37_79b1);
        hash = (hash ^ (hash >> 15)).wrapping_mul(0x85eb_ca6b);
        hash = hash.rotate_right(13);
    }
    // An `f32` holds 24 bits exactly.
    (hash >> 8) as f32 / (1 << 24) as f32
}
