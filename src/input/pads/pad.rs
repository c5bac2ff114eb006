//! One gamepad, and the names of its buttons.

use serde::{Deserialize, Serialize};
use std::hash::{DefaultHasher, Hash, Hasher};
use strum::EnumIter;

/// A gamepad, for as long as it stays plugged in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PadId(pub u32);

/// What stays the same when a gamepad is plugged in again. Two of one make may share it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadModel(pub u64);

impl PadModel {
    pub fn of(identity: impl Hash) -> PadModel {
        let mut hasher = DefaultHasher::new();
        identity.hash(&mut hasher);
        PadModel(hasher.finish())
    }
}

/// A request to shake a gamepad.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rumble {
    pub pad: PadId,
    /// From 0 to 1.
    pub strength: f32,
}

/// A gamepad button. The four face buttons are named by position, since makers label them
/// differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumIter)]
#[serde(rename_all = "kebab-case")]
pub enum PadButton {
    South,
    East,
    West,
    North,
    Back,
    Start,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right,
}

impl PadButton {
    pub(super) fn is_d_pad(self) -> bool {
        matches!(
            self,
            PadButton::Up | PadButton::Down | PadButton::Left | PadButton::Right
        )
    }

    /// The button's name in hints on the screen.
    pub fn label(self) -> &'static str {
        match self {
            PadButton::South => "A",
            PadButton::East => "B",
            PadButton::West => "X",
            PadButton::North => "Y",
            PadButton::Back => "Back",
            PadButton::Start => "Start",
            PadButton::LeftShoulder => "LB",
            PadButton::RightShoulder => "RB",
            PadButton::LeftTrigger => "LT",
            PadButton::RightTrigger => "RT",
            PadButton::LeftStick => "L3",
            PadButton::RightStick => "R3",
            PadButton::Up => "↑",
            PadButton::Down => "↓",
            PadButton::Left => "←",
            PadButton::Right => "→",
        }
    }
}
