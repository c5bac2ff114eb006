//! From devices to actions: events for menus, and held state for the snake.

mod bindings;
mod device;
mod held;
mod mapper;
#[cfg(test)]
pub mod tests;
mod touch;

pub use bindings::{Bindings, Control, Trigger};
pub use device::{Device, DeviceEvent, FingerPhase, Key, Modifiers, MouseButton, PadButton};
pub use held::{ArrowMode, HeldState, Steering};
pub use mapper::InputMapper;

use glam::Vec2;

/// How the state that has the focus hears the devices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InputMode {
    /// Held state, read once a tick.
    Steering,
    #[default]
    Menu,
    /// Letters are text, not commands.
    Text,
    /// The next key or button, whatever it is bound to.
    Trigger,
    Nothing,
}

/// What screens react to. Places are in points.
#[derive(Clone, Debug, PartialEq)]
pub enum InputEvent {
    Nav(Nav),
    /// A control that acts once for each press.
    Control(Control),
    Edit(Edit),
    Pointer(PointerPhase, Vec2),
    /// Points to move down a list, at a place.
    Scroll(f32, Vec2),
    /// Above 1 is closer.
    Zoom(f32),
    Trigger(Trigger),
    /// The window lost the keyboard.
    Unfocused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Cancel,
    /// Tab, and Tab with Shift.
    Next,
    Previous,
    /// Page keys, shoulder buttons, or a swipe.
    PageForward,
    PageBack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    Move,
    Press,
    Release,
    /// The press became a swipe, and is no click.
    Abandon,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Insert(String),
    /// What an input method shows before it commits.
    Compose(String),
    Move(CaretMove),
    Select(CaretMove),
    Delete(CaretMove),
    SelectAll,
    Copy,
    Cut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaretMove {
    Back,
    Forward,
    WordBack,
    WordForward,
    Home,
    End,
}
