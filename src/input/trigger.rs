//! What can be pressed to work a control.

use super::{Key, PadButton};

/// Something that a control can be bound to: a key or a gamepad button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Key(Key),
    Pad(PadButton),
}
