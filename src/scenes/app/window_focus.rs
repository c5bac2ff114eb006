//! Which device events count while another window has the focus.
//!
//! The system sends a window no keys then, but it still sends the mouse's moves over it, and every
//! gamepad's input. Those are meant for the other program, which may be another game. The exception
//! is a gamepad with which someone is playing a LAN game here, since that game does not wait.

use crate::input::{DeviceEvent, FingerPhase, PadId};

/// Whether the window has the focus.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum WindowFocus {
    #[default]
    Here,
    Elsewhere,
}

impl WindowFocus {
    /// Follows an event, and returns whether it is meant for this window.
    pub fn admit(&mut self, event: &DeviceEvent, is_in_lan_game: impl Fn(PadId) -> bool) -> bool {
        match *event {
            DeviceEvent::FocusLost => *self = WindowFocus::Elsewhere,
            DeviceEvent::FocusGained
            | DeviceEvent::KeyDown { .. }
            | DeviceEvent::MouseDown(..)
            | DeviceEvent::Finger(FingerPhase::Down, ..) => *self = WindowFocus::Here,
            _ => {}
        }
        if *self == WindowFocus::Here {
            return true;
        }

        match *event {
            DeviceEvent::MouseMoved(_) => false,
            DeviceEvent::PadDown(pad, _) => is_in_lan_game(pad),
            // A stick's way back to the centre is a release, and no release may be missed.
            DeviceEvent::Stick(pad, _) => event.is_tremble() || is_in_lan_game(pad),
            _ => true,
        }
    }
}
