//! A gamepad, keys and a touch screen for tests. Their events go through SDL's own queue.

use super::Platform;
use super::gamepads::PAD_BUTTONS;
use crate::input::{FingerPhase, Key, PadButton};
use glam::Vec2;
use sdl2::sys;
use sdl2::sys::SDL_JoystickType::{SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_JOYSTICK_TYPE_UNKNOWN};
use std::ffi::c_void;
use std::sync::atomic::{AtomicU16, Ordering};

static STRONGEST_RUMBLE: AtomicU16 = AtomicU16::new(0);

/// SDL's virtual joystick. Dropping it unplugs it.
pub struct VirtualPad(*mut sys::SDL_Joystick);

impl VirtualPad {
    /// One with two sticks, triggers and a d-pad.
    pub fn plug_in() -> VirtualPad {
        VirtualPad::attach(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6)
    }

    /// One with a d-pad and buttons alone.
    pub fn plug_in_without_sticks() -> VirtualPad {
        VirtualPad::attach(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 0)
    }

    /// One that SDL has no mapping for.
    pub fn plug_in_unmapped() -> VirtualPad {
        VirtualPad::attach(SDL_JOYSTICK_TYPE_UNKNOWN, 2)
    }

    fn attach(kind: sys::SDL_JoystickType, axis_count: u16) -> VirtualPad {
        extern "C" fn rumble(_: *mut c_void, low: u16, _: u16) -> i32 {
            STRONGEST_RUMBLE.fetch_max(low, Ordering::Relaxed);
            0
        }
        // SAFETY: zero stands for "none" in each field, SDL copies the description and checks the
        // index, and the joystick stays open until `drop`.
        VirtualPad(unsafe {
            let description = sys::SDL_VirtualJoystickDesc {
                version: 1,
                type_: kind as u16,
                nhats: 1,
                naxes: axis_count,
                nbuttons: 15,
                Rumble: Some(rumble),
                ..std::mem::zeroed()
            };
            sys::SDL_JoystickOpen(sys::SDL_JoystickAttachVirtualEx(&description))
        })
    }

    /// The highest level, out of `u16::MAX`, that any virtual gamepad has been told to rumble at.
    pub fn strongest_rumble(&self) -> u16 {
        STRONGEST_RUMBLE.load(Ordering::Relaxed)
    }

    /// Presses or releases a button. The triggers are axes: see [`VirtualPad::tilt`].
    pub fn set(&self, button: PadButton, down: bool) {
        let (number, _) = PAD_BUTTONS
            .into_iter()
            .find(|(_, ours)| *ours == button)
            .unwrap();
        // SAFETY: the joystick is open.
        unsafe { sys::SDL_JoystickSetVirtualButton(self.0, number as i32, down.into()) };
    }

    /// Pushes the hat one way along each axis, or with zeros lets it go.
    pub fn set_hat(&self, x: i8, y: i8) {
        let bits = [
            (y < 0, sys::SDL_HAT_UP),
            (x > 0, sys::SDL_HAT_RIGHT),
            (y > 0, sys::SDL_HAT_DOWN),
            (x < 0, sys::SDL_HAT_LEFT),
        ];
        let state: u32 = bits
            .into_iter()
            .map(|(is_on, bit)| u32::from(is_on) * bit)
            .sum();
        // SAFETY: the joystick is open.
        unsafe { sys::SDL_JoystickSetVirtualHat(self.0, 0, state as u8) };
    }

    /// Moves an axis. 0 and 1 are the left stick, and 5 is the right trigger.
    pub fn tilt(&self, axis: i32, value: i16) {
        // SAFETY: the joystick is open.
        unsafe { sys::SDL_JoystickSetVirtualAxis(self.0, axis, value) };
    }
}

impl Drop for VirtualPad {
    fn drop(&mut self) {
        // SAFETY: the joystick is open, and is not used again.
        unsafe {
            let id = sys::SDL_JoystickInstanceID(self.0);
            let mut indices = 0..sys::SDL_NumJoysticks();
            let index = indices.find(|&index| sys::SDL_JoystickGetDeviceInstanceID(index) == id);
            sys::SDL_JoystickClose(self.0);
            sys::SDL_JoystickDetachVirtual(index.unwrap());
        }
    }
}

impl Platform<'_> {
    /// Sends a finger's event. `at` is in shares of the window, from 0 to 1.
    pub fn touch(&self, phase: FingerPhase, finger: i64, at: Vec2) {
        let kind = match phase {
            FingerPhase::Down => sys::SDL_EventType::SDL_FINGERDOWN,
            FingerPhase::Moved => sys::SDL_EventType::SDL_FINGERMOTION,
            FingerPhase::Up => sys::SDL_EventType::SDL_FINGERUP,
        };
        let tfinger = sys::SDL_TouchFingerEvent {
            type_: kind as u32,
            timestamp: 0,
            touchId: 1,
            fingerId: finger,
            x: at.x,
            y: at.y,
            dx: 0.0,
            dy: 0.0,
            pressure: 1.0,
            windowID: 0,
        };
        push(sys::SDL_Event { tfinger });
    }

    /// Sends the press or the release of the key with this name.
    pub fn set_key(&self, name: &str, is_down: bool) {
        let keys = self.devices.key_sender().unwrap();
        keys.set(Key::named(name).unwrap(), is_down);
    }

    /// Acts as a reset of the graphics device does: loses every texture, and sends the event.
    pub fn reset_device(&mut self) {
        self.screen.lose_textures();
        push(sys::SDL_Event {
            type_: sys::SDL_EventType::SDL_RENDER_DEVICE_RESET as u32,
        });
    }

    /// Whether the desktop may start its screensaver.
    pub fn allows_screensaver(&self) -> bool {
        self.devices.video.is_screen_saver_enabled()
    }

    /// What SDL's driver reads, by SDL's own name for it and with its default.
    pub fn combines_joy_cons(&self) -> bool {
        let name = sys::SDL_HINT_JOYSTICK_HIDAPI_COMBINE_JOY_CONS
            .as_ptr()
            .cast();
        // SAFETY: the name ends with a zero.
        unsafe { sys::SDL_GetHintBoolean(name, sys::SDL_bool::SDL_TRUE) == sys::SDL_bool::SDL_TRUE }
    }

    /// Whether SDL's text input is on.
    pub fn is_taking_text(&self) -> bool {
        self.devices.video.text_input().is_active()
    }
}

/// Sends the event that SDL repeats while the window is being dragged.
pub fn expose_window() {
    let window = sys::SDL_WindowEvent {
        type_: sys::SDL_EventType::SDL_WINDOWEVENT as u32,
        event: sys::SDL_WindowEventID::SDL_WINDOWEVENT_EXPOSED as u8,
        // SAFETY: zero is valid in each field.
        ..unsafe { std::mem::zeroed() }
    };
    push(sys::SDL_Event { window });
}

fn push(mut event: sys::SDL_Event) {
    // SAFETY: SDL copies the event.
    assert_eq!(unsafe { sys::SDL_PushEvent(&mut event) }, 1);
}
