//! Turns the numbered buttons, axes and hats of a gamepad that SDL does not know into named ones.

use super::{PadKind, RawControl, RawValues};
use crate::input::{DeviceEvent, PadButton, PadId};
use glam::vec2;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A wire counts as pressed beyond this fraction of its travel.
const PRESS_THRESHOLD: f32 = 0.5;

/// The first hat is the d-pad, unless something else has been shown to be.
const FIRST_HAT: [(PadButton, Wire); 4] = [
    (PadButton::Up, Wire::negative(RawControl::HatY(0))),
    (PadButton::Down, Wire::positive(RawControl::HatY(0))),
    (PadButton::Left, Wire::negative(RawControl::HatX(0))),
    (PadButton::Right, Wire::positive(RawControl::HatX(0))),
];
/// The names of the buttons that nobody was asked for, by which they can be bound.
const SPARE_BUTTONS: [PadButton; 6] = [
    PadButton::LeftShoulder,
    PadButton::RightShoulder,
    PadButton::Back,
    PadButton::LeftTrigger,
    PadButton::LeftStick,
    PadButton::RightStick,
];

/// One direction of a part.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wire {
    pub control: RawControl,
    pub is_negative: bool,
}

impl Wire {
    pub const fn positive(control: RawControl) -> Wire {
        Wire {
            control,
            is_negative: false,
        }
    }

    pub const fn negative(control: RawControl) -> Wire {
        Wire {
            control,
            is_negative: true,
        }
    }

    pub(super) fn opposite(self) -> Wire {
        Wire {
            is_negative: !self.is_negative,
            ..self
        }
    }

    /// How far the part is pushed this way.
    fn read(self, values: &RawValues) -> f32 {
        let value = values.get(&self.control).copied().unwrap_or(0.0);
        if self.is_negative { -value } else { value }
    }

    pub(super) fn is_pressed(self, values: &RawValues) -> bool {
        self.read(values) > PRESS_THRESHOLD
    }
}

/// Which wire each button of a gamepad is, as a player has shown it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PadWiring(pub(super) BTreeMap<PadButton, Wire>);

impl PadWiring {
    /// What a gamepad of this model has, as far as anyone has shown it.
    pub fn kind(&self, guid: &str) -> PadKind {
        PadKind {
            has_stick: false,
            buttons: self.0.keys().copied().collect(),
            taught_model: Some(guid.to_owned()),
        }
    }

    /// The events of a gamepad whose parts have gone from `before` to `after`.
    pub fn translate(&self, pad: PadId, before: &RawValues, after: &RawValues) -> Vec<DeviceEvent> {
        let mut events = Vec::new();
        if let Some(wires) = self.stick() {
            let [old, new] =
                [before, after].map(|values| vec2(wires[0].read(values), wires[1].read(values)));
            events.extend((old != new).then_some(DeviceEvent::Stick(pad, new)));
        }
        for (button, wire) in self.buttons() {
            match (wire.is_pressed(before), wire.is_pressed(after)) {
                (false, true) => events.push(DeviceEvent::PadDown(pad, button)),
                (true, false) => events.push(DeviceEvent::PadUp(pad, button)),
                (false, false) | (true, true) => {}
            }
        }
        events
    }

    /// The wires to the right and down, if the directions are axes. Those steer at any angle.
    fn stick(&self) -> Option<[Wire; 2]> {
        let wires = [
            *self.0.get(&PadButton::Right)?,
            *self.0.get(&PadButton::Down)?,
        ];
        let is_axis = |wire: &Wire| matches!(wire.control, RawControl::Axis(_));
        wires.iter().all(is_axis).then_some(wires)
    }

    fn buttons(&self) -> BTreeMap<PadButton, Wire> {
        let mut buttons = self.0.clone();
        if self.stick().is_some() {
            buttons.extend(FIRST_HAT);
        }
        let numbered = (0..=u8::MAX).map(|number| Wire::positive(RawControl::Button(number)));
        let unused = numbered.filter(|wire| self.0.values().all(|taught| taught != wire));
        buttons.extend(SPARE_BUTTONS.into_iter().zip(unused));
        buttons
    }
}
