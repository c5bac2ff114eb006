//! Presses keys from any thread, through SDL's own queue, for tests and for the benchmark of their delay.

use super::Devices;
use super::error::log_failure;
use crate::input::Key;
use sdl2::event::{Event, EventSender};
use sdl2::keyboard::{Keycode, Mod, Scancode};

/// A keyboard that a program types on.
pub struct KeySender(EventSender);

impl Devices {
    pub fn key_sender(&self) -> Result<KeySender, String> {
        Ok(KeySender(self.video.sdl().event()?.event_sender()))
    }
}

impl KeySender {
    /// Sends the press or the release of the key in this place.
    pub fn set(&self, key: Key, is_down: bool) {
        let scancode = Scancode::from_i32(key.0.into());
        let keycode = scancode.and_then(Keycode::from_scancode);
        let event = if is_down {
            Event::KeyDown {
                timestamp: 0,
                window_id: 0,
                keycode,
                scancode,
                keymod: Mod::NOMOD,
                repeat: false,
            }
        } else {
            Event::KeyUp {
                timestamp: 0,
                window_id: 0,
                keycode,
                scancode,
                keymod: Mod::NOMOD,
                repeat: false,
            }
        };
        log_failure(self.0.push_event(event));
    }
}
