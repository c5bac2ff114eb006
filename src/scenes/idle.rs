//! Notices that the window has been left alone, so that it can stop using the processor.

/// After this long, fewer frames will do.
const IDLE_AFTER_SECONDS: f32 = 3.0;
/// After this long, decorative animation has stopped and nothing needs drawing.
const STILL_AFTER_SECONDS: f32 = 30.0;
/// How long that animation takes to slow to its stop.
const SLOWING_SECONDS: f32 = 3.0;

/// For how long nobody has pressed anything and no game has been moving.
#[derive(Clone, Copy, Default)]
pub struct IdleTime {
    seconds: f32,
}

impl IdleTime {
    pub const ZERO: IdleTime = IdleTime { seconds: 0.0 };

    pub fn add(&mut self, seconds: f32) {
        self.seconds += seconds;
    }

    pub fn is_idle(self) -> bool {
        self.seconds > IDLE_AFTER_SECONDS
    }

    /// How fast decorative animation runs, from 1 down to 0.
    pub fn animation_speed(self) -> f32 {
        ((STILL_AFTER_SECONDS - self.seconds) / SLOWING_SECONDS).clamp(0.0, 1.0)
    }
}
