//! Opens gamepads as they are plugged in, turns their events into the game's own, and shakes them.

use super::foreign_text::start_subsystem;
use crate::input::{DeviceEvent, PadButton, PadId, PadKind, PadModel, Rumble};
use glam::{Vec2, vec2};
use sdl2::controller::{Axis, Button, GameController};
use sdl2::event::Event;
use sdl2::{GameControllerSubsystem, Sdl, sys};
use std::ffi::CStr;

/// A trigger is an axis, which counts as a pressed button beyond this.
const TRIGGER_THRESHOLD: i16 = i16::MAX / 3;

/// A rumble lasts the least time, and up to the extra time more as it gets stronger.
const MIN_RUMBLE_MS: u32 = 80;
const EXTRA_RUMBLE_MS: f32 = 250.0;

/// SDL's name for each button that the game uses, and the game's.
pub const PAD_BUTTONS: [(Button, PadButton); 14] = [
    (Button::A, PadButton::South),
    (Button::B, PadButton::East),
    (Button::X, PadButton::West),
    (Button::Y, PadButton::North),
    (Button::Back, PadButton::Back),
    (Button::Start, PadButton::Start),
    (Button::LeftStick, PadButton::LeftStick),
    (Button::RightStick, PadButton::RightStick),
    (Button::LeftShoulder, PadButton::LeftShoulder),
    (Button::RightShoulder, PadButton::RightShoulder),
    (Button::DPadUp, PadButton::Up),
    (Button::DPadDown, PadButton::Down),
    (Button::DPadLeft, PadButton::Left),
    (Button::DPadRight, PadButton::Right),
];

const TRIGGERS: [(Axis, PadButton); 2] = [
    (Axis::TriggerLeft, PadButton::LeftTrigger),
    (Axis::TriggerRight, PadButton::RightTrigger),
];

/// All the gamepads that are plugged in. There are none until [`Gamepads::start`].
#[derive(Default)]
pub struct Gamepads {
    open: Vec<OpenGamepad>,
    subsystem: Option<GameControllerSubsystem>,
}

impl Gamepads {
    /// Starts SDL's support for gamepads, which then reports each one as just plugged in.
    pub fn start(&mut self, sdl: &Sdl) {
        self.subsystem = start_subsystem(sdl, sys::SDL_INIT_GAMECONTROLLER, Sdl::game_controller)
            .inspect_err(|error| log::info!("no gamepads: {error}"))
            .ok();
    }

    /// `None` for an event of any other device, or one that means nothing to the game.
    pub fn translate(&mut self, event: &Event) -> Option<DeviceEvent> {
        match *event {
            Event::ControllerDeviceAdded { which, .. } => self.open_device(which),
            Event::ControllerDeviceRemoved { which, .. } => {
                self.open
                    .retain(|gamepad| gamepad.controller.instance_id() != which);
                Some(DeviceEvent::PadRemoved(PadId(which)))
            }
            Event::ControllerButtonDown { which, button, .. } => {
                Some(DeviceEvent::PadDown(PadId(which), to_pad_button(button)?))
            }
            Event::ControllerButtonUp { which, button, .. } => {
                Some(DeviceEvent::PadUp(PadId(which), to_pad_button(button)?))
            }
            Event::ControllerAxisMotion {
                which, axis, value, ..
            } => self.find(which)?.translate_axis(axis, value),
            _ => None,
        }
    }

    pub fn rumble(&mut self, Rumble { pad, strength }: Rumble) {
        let level = (strength * f32::from(u16::MAX)) as u16;
        let duration_ms = MIN_RUMBLE_MS + (EXTRA_RUMBLE_MS * strength) as u32;
        if let Some(gamepad) = self.find(pad.0) {
            // This fails on the many gamepads that have no motors.
            let _ = gamepad.controller.set_rumble(level, level, duration_ms);
        }
    }

    fn open_device(&mut self, device_index: u32) -> Option<DeviceEvent> {
        let controller = self.subsystem.as_ref()?.open(device_index).ok()?;
        let id = controller.instance_id();
        // SDL may report twice a gamepad that was there at the start.
        if self.find(id).is_some() {
            return None;
        }

        let model = model_of(&controller);
        let kind = kind_of(&controller);
        self.open.push(OpenGamepad {
            controller,
            left_trigger: TriggerButton::new(PadButton::LeftTrigger),
            right_trigger: TriggerButton::new(PadButton::RightTrigger),
        });
        Some(DeviceEvent::PadAdded(PadId(id), model, kind))
    }

    fn find(&mut self, instance_id: u32) -> Option<&mut OpenGamepad> {
        self.open
            .iter_mut()
            .find(|gamepad| gamepad.controller.instance_id() == instance_id)
    }
}

/// One gamepad. SDL reports its events for as long as this is kept.
struct OpenGamepad {
    controller: GameController,
    left_trigger: TriggerButton,
    right_trigger: TriggerButton,
}

impl OpenGamepad {
    fn translate_axis(&mut self, axis: Axis, value: i16) -> Option<DeviceEvent> {
        let pad = PadId(self.controller.instance_id());
        match axis {
            Axis::LeftX | Axis::LeftY => Some(DeviceEvent::Stick(pad, self.left_stick())),
            Axis::TriggerLeft => self.left_trigger.move_to(pad, value),
            Axis::TriggerRight => self.right_trigger.move_to(pad, value),
            Axis::RightX | Axis::RightY => None,
        }
    }

    /// The stick's tilt, from -1 to 1 on each axis.
    fn left_stick(&self) -> Vec2 {
        let x = self.controller.axis(Axis::LeftX);
        let y = self.controller.axis(Axis::LeftY);
        vec2(x.into(), y.into()) / f32::from(i16::MAX)
    }
}

/// An analogue trigger, read as a button.
struct TriggerButton {
    button: PadButton,
    is_down: bool,
}

impl TriggerButton {
    fn new(button: PadButton) -> TriggerButton {
        TriggerButton {
            button,
            is_down: false,
        }
    }

    /// Returns a press or a release, if the trigger has crossed the threshold.
    fn move_to(&mut self, pad: PadId, value: i16) -> Option<DeviceEvent> {
        let is_down = value > TRIGGER_THRESHOLD;
        if is_down == self.is_down {
            return None;
        }
        self.is_down = is_down;
        if is_down {
            Some(DeviceEvent::PadDown(pad, self.button))
        } else {
            Some(DeviceEvent::PadUp(pad, self.button))
        }
    }
}

/// The parts that SDL's mapping gives a gamepad.
fn kind_of(controller: &GameController) -> PadKind {
    // SAFETY: the gamepad is open.
    let raw = unsafe { sys::SDL_GameControllerFromInstanceID(controller.instance_id() as i32) };
    // SAFETY: the same, and SDL checks the pointer.
    let has_axis = |axis: Axis| unsafe {
        sys::SDL_GameControllerHasAxis(raw, axis.to_ll()) == sys::SDL_bool::SDL_TRUE
    };
    // SAFETY: the same.
    let has_button = |button: Button| unsafe {
        sys::SDL_GameControllerHasButton(raw, button.to_ll()) == sys::SDL_bool::SDL_TRUE
    };

    let buttons = PAD_BUTTONS
        .into_iter()
        .filter(|&(button, _)| has_button(button));
    let triggers = TRIGGERS.into_iter().filter(|&(axis, _)| has_axis(axis));
    let buttons = buttons.map(|(_, button)| button);
    PadKind {
        has_stick: has_axis(Axis::LeftX) && has_axis(Axis::LeftY),
        buttons: buttons.chain(triggers.map(|(_, button)| button)).collect(),
        taught_model: None,
    }
}

/// A hash of the maker, the product and, for the few that tell one, the serial number.
fn model_of(controller: &GameController) -> PadModel {
    // SAFETY: the gamepad is open. SDL returns null or a string that lives as long as it is.
    let serial = unsafe {
        let raw = sys::SDL_GameControllerFromInstanceID(controller.instance_id() as i32);
        let serial = sys::SDL_GameControllerGetSerial(raw);
        (!serial.is_null()).then(|| CStr::from_ptr(serial))
    };
    PadModel::of((controller.vendor_id(), controller.product_id(), serial))
}

fn to_pad_button(button: Button) -> Option<PadButton> {
    PAD_BUTTONS
        .into_iter()
        .find(|&(sdl_button, _)| sdl_button == button)
        .map(|(_, pad_button)| pad_button)
}
