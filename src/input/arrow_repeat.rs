//! The repeat of an arrow that is held in a menu.

use super::Nav;
use super::held::PressSource;

const REPEAT_DELAY_SECONDS: f32 = 0.36;
const REPEAT_PERIOD_SECONDS: f32 = 0.075;

/// An arrow that is being held in a menu, and the timer that repeats it.
///
/// The system's auto-repeat is not used, because gamepads have none.
pub(super) struct ArrowRepeat {
    pub source: PressSource,
    arrow: Nav,
    seconds_to_next: f32,
}

impl ArrowRepeat {
    pub fn new(source: PressSource, arrow: Nav) -> ArrowRepeat {
        ArrowRepeat {
            source,
            arrow,
            seconds_to_next: REPEAT_DELAY_SECONDS,
        }
    }

    /// Lets time pass, and returns the arrow if it is due again.
    pub fn update(&mut self, elapsed_seconds: f32) -> Option<Nav> {
        self.seconds_to_next -= elapsed_seconds;
        if self.seconds_to_next > 0.0 {
            return None;
        }
        self.seconds_to_next = REPEAT_PERIOD_SECONDS;
        Some(self.arrow)
    }
}
