//! Opens the gamepads that SDL has no mapping for, and reports their parts by number.

use super::foreign_text::start_subsystem;
use crate::input::{DeviceEvent, PadId, RawControl, RawPadEvent};
use sdl2::event::Event;
use sdl2::joystick::Joystick;
use sdl2::{JoystickSubsystem, Sdl, sys};

/// All such gamepads that are plugged in. There are none until [`Joysticks::start`].
#[derive(Default)]
pub struct Joysticks {
    open: Vec<Joystick>,
    subsystem: Option<JoystickSubsystem>,
}

impl Joysticks {
    pub fn start(&mut self, sdl: &Sdl) {
        self.subsystem = start_subsystem(sdl, sys::SDL_INIT_JOYSTICK, Sdl::joystick).ok();
    }

    /// Empty for an event of any other device. SDL sends these events for mapped gamepads too.
    pub fn translate(&mut self, event: &Event) -> Vec<DeviceEvent> {
        match *event {
            Event::JoyDeviceAdded { which, .. } => Vec::from_iter(self.open_device(which)),
            Event::JoyDeviceRemoved { which, .. } if self.is_open(which) => {
                self.open.retain(|joystick| joystick.instance_id() != which);
                vec![DeviceEvent::PadRemoved(PadId(which))]
            }
            Event::JoyButtonDown {
                which, button_idx, ..
            } => self.moved(which, &[(RawControl::Button(button_idx), 1.0)]),
            Event::JoyButtonUp {
                which, button_idx, ..
            } => self.moved(which, &[(RawControl::Button(button_idx), 0.0)]),
            Event::JoyAxisMotion {
                which,
                axis_idx,
                value,
                ..
            } => {
                let value = f32::from(value) / f32::from(i16::MAX);
                self.moved(which, &[(RawControl::Axis(axis_idx), value)])
            }
            Event::JoyHatMotion {
                which,
                hat_idx,
                state,
                ..
            } => {
                let is_on = |bit: u32| f32::from(u32::from(state.to_raw()) & bit != 0);
                let x = is_on(sys::SDL_HAT_RIGHT) - is_on(sys::SDL_HAT_LEFT);
                let y = is_on(sys::SDL_HAT_DOWN) - is_on(sys::SDL_HAT_UP);
                self.moved(
                    which,
                    &[
                        (RawControl::HatX(hat_idx), x),
                        (RawControl::HatY(hat_idx), y),
                    ],
                )
            }
            _ => Vec::new(),
        }
    }

    fn open_device(&mut self, device_index: u32) -> Option<DeviceEvent> {
        // SAFETY: SDL checks the index.
        if unsafe { sys::SDL_IsGameController(device_index as i32) } == sys::SDL_bool::SDL_TRUE {
            return None;
        }
        let joystick = self.subsystem.as_ref()?.open(device_index).ok()?;
        let id = joystick.instance_id();
        // One without buttons is a laptop's motion sensor, or pedals.
        if self.is_open(id) || joystick.num_buttons() == 0 {
            return None;
        }

        let added = RawPadEvent::Added(joystick.guid().string());
        self.open.push(joystick);
        Some(DeviceEvent::RawPad(PadId(id), added))
    }

    fn is_open(&self, instance_id: u32) -> bool {
        self.open
            .iter()
            .any(|joystick| joystick.instance_id() == instance_id)
    }

    fn moved(&self, instance_id: u32, values: &[(RawControl, f32)]) -> Vec<DeviceEvent> {
        if !self.is_open(instance_id) {
            return Vec::new();
        }
        let events = values
            .iter()
            .map(|&(control, value)| RawPadEvent::Moved(control, value));
        events
            .map(|event| DeviceEvent::RawPad(PadId(instance_id), event))
            .collect()
    }
}
