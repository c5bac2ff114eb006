//! Opens gamepads as they are plugged in, turns their events into the game's own, and shakes them.
//!
//! The game does not tell one gamepad from another: any of them steers.

use super::foreign_text::start_subsystem;
use crate::input::{DeviceEvent, PadButton};
use glam::{Vec2, vec2};
use sdl2::controller::{Axis, Button, GameController};
use sdl2::event::Event;
use sdl2::{GameControllerSubsystem, Sdl, sys};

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

/// All the gamepads that are plugged in. There are none until [`Gamepads::start`].
#[derive(Default)]
pub struct Gamepads {
    open: Vec<OpenGamepad>,
    subsystem: Option<GameControllerSubsystem>,
    /// SDL's instance id for the gamepad on which a button was last pressed.
    last_used_id: u32,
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
            Event::ControllerDeviceAdded { which, .. } => {
                self.open_device(which);
                None
            }
            Event::ControllerDeviceRemoved { which, .. } => {
                self.open
                    .retain(|gamepad| gamepad.controller.instance_id() != which);
                Some(DeviceEvent::PadRemoved)
            }
            Event::ControllerButtonDown { which, button, .. } => {
                self.last_used_id = which;
                to_pad_button(button).map(DeviceEvent::PadDown)
            }
            Event::ControllerButtonUp { button, .. } => {
                to_pad_button(button).map(DeviceEvent::PadUp)
            }
            Event::ControllerAxisMotion {
                which, axis, value, ..
            } => self.find(which)?.translate_axis(axis, value),
            _ => None,
        }
    }

    /// Shakes the gamepad that was used last. `strength` is from 0 to 1.
    pub fn rumble(&mut self, strength: f32) {
        let level = (strength * f32::from(u16::MAX)) as u16;
        let duration_ms = MIN_RUMBLE_MS + (EXTRA_RUMBLE_MS * strength) as u32;
        if let Some(gamepad) = self.find(self.last_used_id) {
            // This fails on the many gamepads that have no motors.
            let _ = gamepad.controller.set_rumble(level, level, duration_ms);
        }
    }

    fn open_device(&mut self, device_index: u32) {
        if let Some(subsystem) = &self.subsystem
            && let Ok(controller) = subsystem.open(device_index)
        {
            self.open.push(OpenGamepad {
                controller,
                left_trigger: TriggerButton::new(PadButton::LeftTrigger),
                right_trigger: TriggerButton::new(PadButton::RightTrigger),
            });
        }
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
        match axis {
            Axis::LeftX | Axis::LeftY => Some(DeviceEvent::Stick(self.left_stick())),
            Axis::TriggerLeft => self.left_trigger.move_to(value),
            Axis::TriggerRight => self.right_trigger.move_to(value),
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
    fn move_to(&mut self, value: i16) -> Option<DeviceEvent> {
        let is_down = value > TRIGGER_THRESHOLD;
        if is_down == self.is_down {
            return None;
        }
        self.is_down = is_down;
        if is_down {
            Some(DeviceEvent::PadDown(self.button))
        } else {
            Some(DeviceEvent::PadUp(self.button))
        }
    }
}

fn to_pad_button(button: Button) -> Option<PadButton> {
    PAD_BUTTONS
        .into_iter()
        .find(|&(sdl_button, _)| sdl_button == button)
        .map(|(_, pad_button)| pad_button)
}
