//! One gamepad that SDL has no mapping for, while it is plugged in.

use super::{KnownPads, RawControl, RawValues, Wire};
use crate::input::{DeviceEvent, PadId, PadModel};

/// The gamepad, and how its parts stand.
pub struct UnmappedPad {
    pub id: PadId,
    pub guid: String,
    values: RawValues,
    /// The first report of each axis, which is where it rests. For a trigger, that is at one end.
    rest_values: RawValues,
    /// Whether the rest of the game has been told of it, as of any other gamepad.
    is_announced: bool,
}

/// What a report of an [`UnmappedPad`] comes to.
pub enum RawPadOutcome {
    Translated(Vec<DeviceEvent>),
    /// Nobody has shown yet what this is.
    UnknownPress(Wire),
    Nothing,
}

impl UnmappedPad {
    pub fn new(id: PadId, guid: String) -> UnmappedPad {
        UnmappedPad {
            id,
            guid,
            values: RawValues::new(),
            rest_values: RawValues::new(),
            is_announced: false,
        }
    }

    /// To the rest of the game it is plugged in when it becomes known, and unplugged if it is forgotten.
    pub fn follow(&mut self, known: &KnownPads) -> Option<DeviceEvent> {
        let wiring = known.wiring_of(&self.guid);
        if self.is_announced == wiring.is_some() {
            return None;
        }
        self.is_announced = wiring.is_some();
        Some(match wiring {
            Some(wiring) => {
                DeviceEvent::PadAdded(self.id, PadModel::of(&self.guid), wiring.kind(&self.guid))
            }
            None => DeviceEvent::PadRemoved(self.id),
        })
    }

    pub fn report(&mut self, control: RawControl, value: f32, known: &KnownPads) -> RawPadOutcome {
        let before = self.values.clone();
        self.values.insert(control, value);
        if let RawControl::Axis(_) = control {
            self.rest_values.entry(control).or_insert(value);
        }
        if let Some(wiring) = known.wiring_of(&self.guid) {
            return RawPadOutcome::Translated(wiring.translate(self.id, &before, &self.values));
        }

        let wire = Wire {
            control,
            is_negative: value < 0.0,
        };
        let was_pressed = wire.is_pressed(&before) || wire.is_pressed(&self.rest_values);
        if wire.is_pressed(&self.values) && !was_pressed {
            RawPadOutcome::UnknownPress(wire)
        } else {
            RawPadOutcome::Nothing
        }
    }
}
