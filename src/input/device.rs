//! Raw input, as the platform reports it.

use super::key::shortcut_letter;
use super::{
    Key, MouseButton, PadButton, PadId, PadKind, PadModel, RawControl, RawPadEvent, stick,
};
use glam::Vec2;

/// A kind of input device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Mouse,
    Pad,
    Touch,
}

/// Something that a device did.
///
/// Positions are fractions of the window, from 0 to 1, so they mean the same at any pixel density.
#[derive(Clone, Debug, PartialEq)]
pub enum DeviceEvent {
    KeyDown {
        key: Key,
        /// What the key types in the active layout.
        letter: Option<char>,
        modifiers: Modifiers,
        /// Whether this is the system's auto-repeat of a key that is being held.
        repeat: bool,
    },
    KeyUp(Key),
    /// The text that the last key typed, or that an input method committed.
    Typed(String),
    Pasted(String),
    /// The whole text of the field with the focus, on a platform that does the typing itself.
    #[cfg_attr(not(web), allow(dead_code))]
    FieldEdited(String),
    /// The text that an input method has composed so far. It is empty when composing stops.
    Composing(String),
    MouseMoved(Vec2),
    MouseDown(MouseButton, Vec2),
    MouseUp(MouseButton, Vec2),
    /// The wheel turned this many notches away from the player.
    Wheel(f32),
    PadAdded(PadId, PadModel, PadKind),
    PadDown(PadId, PadButton),
    PadUp(PadId, PadButton),
    /// The left stick's new position, with no dead zone taken off.
    Stick(PadId, Vec2),
    PadRemoved(PadId),
    /// From a gamepad that SDL has no mapping for. It is translated before anything else sees it.
    RawPad(PadId, RawPadEvent),
    /// The finger with this id did something at this position.
    Finger(FingerPhase, i64, Vec2),
    /// The window lost the keyboard focus.
    FocusLost,
    FocusGained,
}

impl DeviceEvent {
    /// Whether this is a press of Ctrl+V or Shift+Insert.
    pub fn is_paste_shortcut(&self) -> bool {
        let DeviceEvent::KeyDown {
            key,
            letter,
            modifiers,
            ..
        } = *self
        else {
            return false;
        };
        match modifiers.chord {
            Some(Chord::Command) => shortcut_letter(key, letter) == Some('v'),
            Some(Chord::Alt | Chord::AltGr | Chord::Super) => false,
            None => modifiers.shift && key == Key::INSERT,
        }
    }

    /// Whether a gamepad's button was pressed or its stick was pushed.
    pub fn is_gamepad_use(&self) -> bool {
        matches!(
            self,
            DeviceEvent::PadDown(..)
                | DeviceEvent::Stick(..)
                | DeviceEvent::RawPad(_, RawPadEvent::Moved(RawControl::Button(_), _))
        ) && !self.is_tremble()
    }

    /// Whether this is a report that a stick also makes when nobody holds it.
    pub fn is_tremble(&self) -> bool {
        matches!(*self, DeviceEvent::Stick(_, position) if !stick::is_tilted(position))
    }
}

/// The modifier keys that were down with a key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    pub chord: Option<Chord>,
}

/// A modifier, other than Shift, that changes what a key means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chord {
    /// Ctrl, or Command on a Mac.
    Command,
    /// The left Alt.
    Alt,
    /// The right Alt, which types letters in many layouts.
    AltGr,
    /// The key with the system's logo.
    Super,
}

/// What a finger did on a touch screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FingerPhase {
    Down,
    Moved,
    Up,
}
