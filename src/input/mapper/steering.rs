//! Which device steers.
//!
//! In a new input mode none does, until one is moved. It then goes on steering until another one is.
//! A key or a finger takes over at once. The mouse and the sticks also move by accident, so they wait
//! until the device that steers has been let go. A stick may never be, if its gamepad lies face down,
//! so it also gives way to a sweep of the mouse.

use super::InputMapper;
use crate::input::{Control, Device, HeldState, InputMode, PadId, Steering};
use glam::Vec2;

/// How far the mouse must move to take over, so that a bump does not.
const MOUSE_TAKEOVER_POINTS: f32 = 6.0;
/// The same while a stick is pushed.
const MOUSE_SWEEP_POINTS: f32 = 200.0;

/// What the snake's heading is read from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum SteeringSource {
    /// The keys that are bound to the four directions.
    Keys,
    /// The same for the buttons of a gamepad.
    PadButtons(PadId),
    Mouse,
    Stick(PadId),
    Touch,
}

impl InputMapper {
    /// Whether the player has steered in this input mode, with a device that is still heard.
    pub fn has_steered(&self) -> bool {
        self.steering_source.is_some()
    }

    /// Reads the input of one tick. Call it once a tick, since it forgets the taps that it reports.
    pub fn take_held_state(&mut self) -> HeldState {
        let state = self.held_state();
        self.controls.end_tick();
        state
    }

    /// What is held now, or has been tapped during this tick.
    pub fn held_state(&self) -> HeldState {
        let boost = if self.assists.boost_toggle {
            self.controls.is_boost_toggled
        } else {
            self.controls.is_active(Control::Boost)
        };
        HeldState {
            steering: self.steering(),
            boost,
            attack: self.controls.is_active(Control::Attack),
        }
    }

    pub fn is_steered_by_mouse(&self) -> bool {
        self.steering_source == Some(SteeringSource::Mouse)
    }

    pub fn is_steered_by_pointer(&self) -> bool {
        matches!(
            self.steering_source,
            Some(SteeringSource::Mouse | SteeringSource::Touch)
        )
    }

    pub(super) fn is_steered_by_pad(&self) -> bool {
        matches!(
            self.steering_source,
            Some(SteeringSource::Stick(_) | SteeringSource::PadButtons(_))
        )
    }

    pub(super) fn steer_by(&mut self, source: SteeringSource) {
        if self.mode == InputMode::Steering {
            self.steering_source = Some(source);
            self.sticks
                .rest_unless(|pad| source == SteeringSource::Stick(pad));
        }
    }

    /// Leaves the steering to nothing, unless the stick in use is being pushed already.
    pub(super) fn restart_steering(&mut self) {
        self.steering_source = None;
        self.mouse.rest();
        if let Some(pad) = self.pad()
            && self.sticks.is_pushed(pad)
        {
            self.steer_by(SteeringSource::Stick(pad));
        }
    }

    /// Notes that the player used a device. The sticks and the mouse, if they are not that one, lie
    /// idle where they are.
    pub(super) fn use_device(&mut self, device: Device) {
        self.last_used_device = device;
        if device != Device::Mouse {
            self.mouse.rest();
        }
        let pad = self.pad();
        let source = self.steering_source;
        self.sticks
            .rest_unless(|one| pad == Some(one) || source == Some(SteeringSource::Stick(one)));
    }

    pub(super) fn use_pad(&mut self, pad: PadId) {
        self.last_pad = Some(pad);
        self.use_device(Device::Pad);
    }

    /// Moves the pointer, and has the mouse take over if that was meant.
    pub(super) fn move_mouse(&mut self, position: Vec2) {
        self.mouse.move_to(position);
        let needed_points = match self.steering_source {
            _ if !self.is_steering_held() => MOUSE_TAKEOVER_POINTS,
            Some(SteeringSource::Stick(_)) => MOUSE_SWEEP_POINTS,
            // A mouse also moves by accident, and seems to when its window is dragged.
            _ => return self.mouse.rest(),
        };
        if self.mouse.distance_from_rest() > needed_points {
            self.use_device(Device::Mouse);
            self.steer_by(SteeringSource::Mouse);
        }
    }

    /// Whether a key, a stick or a finger is steering right now.
    pub(super) fn is_steering_held(&self) -> bool {
        if let Some(SteeringSource::Stick(pad)) = self.steering_source {
            return self.sticks.is_pushed(pad);
        }
        match self.steering() {
            Steering::Along(_) => true,
            Steering::Turn(side) => side != 0.0,
            Steering::Keep | Steering::Toward(_) => false,
        }
    }

    pub(super) fn steering(&self) -> Steering {
        let along = |direction: Option<Vec2>| direction.map_or(Steering::Keep, Steering::Along);
        match self.steering_source {
            None => Steering::Keep,
            Some(SteeringSource::Keys | SteeringSource::PadButtons(_)) => {
                self.controls.steering(self.arrows)
            }
            Some(SteeringSource::Mouse) => Steering::Toward(self.mouse.position),
            Some(SteeringSource::Stick(pad)) => along(self.sticks.direction(pad)),
            Some(SteeringSource::Touch) => along(self.touches.direction()),
        }
    }
}

#[cfg(test)]
impl InputMapper {
    /// Has the player count as having steered, by a key that is no longer down.
    pub fn skip_first_steering(&mut self) {
        if !self.has_steered() {
            self.steer_by(SteeringSource::Keys);
        }
    }
}
