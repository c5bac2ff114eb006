//! What can be pressed to work a control.

use super::{Key, MouseButton, PadButton};

/// Something that a control can be bound to: a key, or a button of the mouse or of a gamepad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Key(Key),
    Mouse(MouseButton),
    Pad(PadButton),
}
