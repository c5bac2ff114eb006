//! Input: from keyboard, mouse, gamepad and touch to what the game acts on.
//!
//! The platform reports [`DeviceEvent`]s, and the [`InputMapper`] turns them into two things:
//!
//! - [`InputEvent`]s, such as "confirm" or "use item 1", which screens handle as they happen;
//! - a [`HeldState`] of steering, boost and attack, which the snake reads once a tick.
//!
//! What a key means depends on the player's [`Bindings`], and on the [`InputMode`] of the screen
//! that has the focus. Start reading at `mapper`: the other modules are its parts.
//!
//! When several people play at one machine, each has a mapper, and the [`DeviceRouter`] says whose
//! each event is.

mod answer_keys;
mod arrow_repeat;
mod assists;
mod bindings;
mod control;
mod device;
mod event;
mod held;
mod key;
mod keyboard;
mod mapper;
mod mode;
mod mouse;
mod mouse_button;
mod nav;
mod pads;
mod press;
mod seats;
mod shortcut;
mod stick;
#[cfg(test)]
pub mod tests;
mod thumb_stick;
mod touch;
mod trigger;

pub use answer_keys::{AnswerKey, AnswerKeys};
pub use assists::{Assists, MAX_DEAD_ZONE_PERCENT, MIN_DEAD_ZONE_PERCENT};
pub use bindings::{Bindings, MouseBindings};
pub use control::Control;
pub use device::{Chord, Device, DeviceEvent, FingerPhase, Modifiers};
pub use event::{CaretMove, Edit, InputEvent, PointerPhase};
pub use held::{ArrowMode, HeldState, Steering};
pub use key::Key;
pub use mapper::InputMapper;
pub use mode::InputMode;
pub use mouse_button::MouseButton;
pub use nav::Nav;
#[cfg(test)]
pub use pads::tests as pad_tests;
pub use pads::{
    KnownPads, PadBindings, PadButton, PadChange, PadId, PadKind, PadModel, PadTeaching,
    RawControl, RawPadEvent, RawPadOutcome, Rumble, UnmappedPad, Wire,
};
pub use seats::{
    DeviceRouter, HalfClash, HalfKeys, KeyLayout, KeyboardHalf, Recipient, SeatDevice, SeatId,
    SeatScreen,
};
pub use shortcut::Shortcut;
pub use thumb_stick::{BOOST_PAD_DISTANCE_POINTS, STICK_RADIUS_POINTS, ThumbStick};
pub use touch::ButtonSide;
pub use trigger::Trigger;
