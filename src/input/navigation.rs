//! Menu navigation: the keys and buttons that always navigate, and the repeat of a held arrow.

use super::held::PressSource;
use super::{Key, Nav, PadButton, Trigger};

const REPEAT_DELAY_SECONDS: f32 = 0.36;
const REPEAT_PERIOD_SECONDS: f32 = 0.075;

/// What `trigger` does in a menu without being bound to anything.
pub(super) fn fixed_nav(trigger: Trigger) -> Option<Nav> {
    let nav = match trigger {
        Trigger::Key(Key::UP) | Trigger::Pad(PadButton::Up) => Nav::Up,
        Trigger::Key(Key::DOWN) | Trigger::Pad(PadButton::Down) => Nav::Down,
        Trigger::Key(Key::LEFT) | Trigger::Pad(PadButton::Left) => Nav::Left,
        Trigger::Key(Key::RIGHT) | Trigger::Pad(PadButton::Right) => Nav::Right,
        Trigger::Key(Key::ENTER | Key::KEYPAD_ENTER) => Nav::Confirm,
        Trigger::Key(Key::ESCAPE) => Nav::Cancel,
        Trigger::Key(Key::TAB) => Nav::Next,
        Trigger::Key(Key::PAGE_DOWN) | Trigger::Pad(PadButton::RightShoulder) => Nav::PageForward,
        Trigger::Key(Key::PAGE_UP) | Trigger::Pad(PadButton::LeftShoulder) => Nav::PageBack,
        _ => return None,
    };
    Some(nav)
}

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
