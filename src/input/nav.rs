//! The steps through a menu, and the keys and buttons that always make them.

use super::{Key, PadButton, Trigger};

/// A step through a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Cancel,
    /// To the next component: Tab.
    Next,
    /// To the previous component: Shift and Tab.
    Previous,
    /// To the next page: Page Down, the right shoulder button, or a swipe to the left.
    PageForward,
    /// To the previous page: Page Up, the left shoulder button, or a swipe to the right.
    PageBack,
}

impl Nav {
    pub(super) fn is_direction(self) -> bool {
        matches!(self, Nav::Up | Nav::Down | Nav::Left | Nav::Right)
    }
}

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
