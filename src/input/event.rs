//! The input that screens handle, which no longer says which device it came from.

use super::{Control, Nav, SeatId, Shortcut, Trigger};
use glam::Vec2;
use std::path::PathBuf;

/// The factor of one [`InputEvent::Zoom`] step: a notch of the wheel, or a press of a zoom key.
pub(super) const ZOOM_STEP: f32 = 1.08;

/// Something that the player did, for a screen to handle. Positions are in points.
#[derive(Clone, Debug, PartialEq)]
pub enum InputEvent {
    Nav(Nav),
    /// A control that acts once for each press was pressed.
    Control(Control),
    Edit(Edit),
    /// The mouse or a finger did something at this position.
    Pointer(PointerPhase, Vec2),
    /// Scroll the list at this position down by this many points.
    Scroll(f32, Vec2),
    /// Multiply the zoom by this factor. Above 1 is closer.
    Zoom(f32),
    /// Move the view by this many points.
    Pan(Vec2),
    Shortcut(Shortcut),
    /// The key or button that was pressed in [`InputMode::Rebinding`].
    Trigger(Trigger),
    /// The window lost the keyboard focus.
    Unfocused,
    /// The gamepad that was being used has been unplugged.
    PadLost,
    /// A replay's file was dropped on the window.
    DroppedReplay(PathBuf),
    /// On a split screen, an event from the device of one seat.
    OfSeat(SeatId, Box<InputEvent>),
}

impl InputEvent {
    /// The event that pressing a control sends, or `None` if it is only read as held state.
    pub(super) fn of_press(control: Control) -> Option<InputEvent> {
        match control {
            Control::Up
            | Control::Down
            | Control::Left
            | Control::Right
            | Control::Boost
            | Control::Attack
            | Control::Scoreboard => None,
            Control::Confirm => Some(InputEvent::Nav(Nav::Confirm)),
            Control::Cancel => Some(InputEvent::Nav(Nav::Cancel)),
            Control::ZoomIn => Some(InputEvent::Zoom(ZOOM_STEP)),
            Control::ZoomOut => Some(InputEvent::Zoom(1.0 / ZOOM_STEP)),
            Control::Menu
            | Control::Item1
            | Control::Item2
            | Control::Item3
            | Control::Item4
            | Control::Chat
            | Control::Diagnostics
            | Control::FullScreen
            | Control::Screenshot => Some(InputEvent::Control(control)),
        }
    }
}

/// What the left mouse button or a finger did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    Move,
    Press,
    /// The press ended as a click.
    Release,
    /// The press ended without a click, for example because it became a swipe.
    Abandon,
}

/// A command to a text field.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Replace the selection with typed or pasted text.
    Insert(String),
    /// Replace the whole text.
    Replace(String),
    /// Show the text that an input method has composed but not yet committed.
    Compose(String),
    /// Move the caret.
    Move(CaretMove),
    /// Move the caret, and extend the selection with it.
    Select(CaretMove),
    /// Delete the selection or, without one, what the caret would move over.
    Delete(CaretMove),
    SelectAll,
    Copy,
    Cut,
}

/// Where a text field's caret goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaretMove {
    Back,
    Forward,
    WordBack,
    WordForward,
    Home,
    End,
}
