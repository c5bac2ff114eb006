//! What the platform reports.

use crate::typed;
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Mouse,
    Pad,
    Touch,
}

/// Places are shares of the window, from 0 to 1, so they mean the same at any pixel density.
#[derive(Clone, Debug, PartialEq)]
pub enum DeviceEvent {
    /// `letter` is what the key types in the active layout.
    KeyDown {
        key: Key,
        letter: Option<char>,
        modifiers: Modifiers,
        repeat: bool,
    },
    KeyUp(Key),
    Typed(String),
    Pasted(String),
    Composing(String),
    MouseMoved(Vec2),
    MouseDown(MouseButton, Vec2),
    MouseUp(MouseButton, Vec2),
    /// Notches away from the player.
    Wheel(f32),
    PadDown(PadButton),
    PadUp(PadButton),
    /// The left stick, with no dead zone taken off.
    Stick(Vec2),
    PadRemoved,
    Finger(FingerPhase, i64, Vec2),
    FocusLost,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    /// Ctrl, or Command on a Mac.
    pub command: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseButton {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FingerPhase {
    Down,
    Moved,
    Up,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    pub fn label(self) -> &'static str {
        [
            "A", "B", "X", "Y", "Back", "Start", "LB", "RB", "LT", "RT", "L3", "R3", "↑", "↓", "←",
            "→",
        ][self as usize]
    }
}

/// A place on the keyboard, by its USB scancode. Files name it as on a US keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Key(pub u16);

const FIRST_NAMED: u16 = 4;
const NAMES: &str = "a b c d e f g h i j k l m n o p q r s t u v w x y z 1 2 3 4 5 6 7 8 9 0 enter escape backspace tab \
    space - = [ ] \\ # ; ' ` , . / caps-lock f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 print-screen scroll-lock pause insert \
    home page-up delete end page-down right left down up num-lock keypad-/ keypad-* keypad-- keypad-+ keypad-enter \
    keypad-1 keypad-2 keypad-3 keypad-4 keypad-5 keypad-6 keypad-7 keypad-8 keypad-9 keypad-0 keypad-.";

impl Key {
    pub const ENTER: Key = Key(40);
    pub const ESCAPE: Key = Key(41);
    pub const BACKSPACE: Key = Key(42);
    pub const TAB: Key = Key(43);
    pub const HOME: Key = Key(74);
    pub const PAGE_UP: Key = Key(75);
    pub const DELETE: Key = Key(76);
    pub const END: Key = Key(77);
    pub const PAGE_DOWN: Key = Key(78);
    pub const RIGHT: Key = Key(79);
    pub const LEFT: Key = Key(80);
    pub const DOWN: Key = Key(81);
    pub const UP: Key = Key(82);
    pub const KEYPAD_MINUS: Key = Key(86);
    pub const KEYPAD_PLUS: Key = Key(87);
    pub const KEYPAD_ENTER: Key = Key(88);
    /// One more than the highest scancode.
    pub const COUNT: u16 = 512;

    pub fn named(name: &str) -> Option<Key> {
        let by_number = name
            .strip_prefix("scancode-")
            .and_then(|number| number.parse().ok())
            .filter(|&code| code < Key::COUNT);
        NAMES
            .split(' ')
            .position(|known| known == name)
            .map(|index| FIRST_NAMED + index as u16)
            .or(by_number)
            .map(Key)
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(name: String) -> Result<Key, String> {
        Key::named(&typed::fold(&name)).ok_or_else(|| {
            format!(
                "no key is named {name:?}; expected a name such as \"z\", \"space\" or \"left\""
            )
        })
    }
}

impl From<Key> for String {
    fn from(key: Key) -> String {
        let name = key
            .0
            .checked_sub(FIRST_NAMED)
            .and_then(|index| NAMES.split(' ').nth(index.into()));
        name.map_or_else(|| format!("scancode-{}", key.0), str::to_owned)
    }
}
