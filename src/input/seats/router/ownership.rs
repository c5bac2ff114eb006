//! Which seat has which device.

use crate::input::{KeyboardHalf, PadId, PadKind, PadModel, SeatDevice, SeatId};
use std::collections::HashMap;

/// What one seat has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ownership {
    Nothing,
    Owns(SeatDevice),
    /// The mouse or the keys, going by what was used in menus. Play will show which it is.
    Guessed(SeatDevice),
    /// A gamepad that has been unplugged.
    LostPad(PadModel),
}

impl Ownership {
    pub fn device(self) -> Option<SeatDevice> {
        match self {
            Ownership::Owns(device) | Ownership::Guessed(device) => Some(device),
            Ownership::Nothing | Ownership::LostPad(_) => None,
        }
    }
}

/// The seats with their devices, and the gamepads that are plugged in.
#[derive(Default)]
pub(super) struct DeviceOwners {
    /// In the order in which they were taken.
    seats: Vec<(SeatId, Ownership)>,
    pads: HashMap<PadId, PluggedPad>,
}

struct PluggedPad {
    model: PadModel,
    kind: PadKind,
}

impl DeviceOwners {
    pub fn seat_count(&self) -> usize {
        self.seats.len()
    }

    pub fn add(&mut self, seat: SeatId, ownership: Ownership) {
        self.seats.push((seat, ownership));
    }

    pub fn remove(&mut self, seat: SeatId) {
        self.seats.retain(|&(other, _)| other != seat);
    }

    pub fn set(&mut self, seat: SeatId, ownership: Ownership) {
        if let Some((_, old)) = self.seats.iter_mut().find(|(other, _)| *other == seat) {
            *old = ownership;
        }
    }

    /// The only seat, if there is no other.
    pub fn lone_seat(&self) -> Option<(SeatId, Ownership)> {
        match self.seats[..] {
            [only] => Some(only),
            _ => None,
        }
    }

    pub fn device_of(&self, seat: SeatId) -> Option<SeatDevice> {
        let (_, ownership) = self.seats.iter().find(|&&(other, _)| other == seat)?;
        ownership.device()
    }

    pub fn owner_of(&self, device: SeatDevice) -> Option<SeatId> {
        self.first(|ownership| ownership.device() == Some(device))
    }

    pub fn owner_of_half(&self, half: KeyboardHalf) -> Option<SeatId> {
        self.owner_of(SeatDevice::Keys(half))
    }

    /// The kind of this gamepad or, if it is not plugged in, of the one that has been for longest.
    pub fn kind_of(&self, pad: Option<PadId>) -> Option<&PadKind> {
        let oldest = self.pads.keys().copied().min_by_key(|pad| pad.0);
        let pad = pad.filter(|pad| self.pads.contains_key(pad)).or(oldest)?;
        Some(&self.pads.get(&pad)?.kind)
    }

    pub fn guessing_seat(&self) -> Option<SeatId> {
        self.first(|ownership| matches!(ownership, Ownership::Guessed(_)))
    }

    pub fn empty_seat(&self) -> Option<SeatId> {
        self.first(|ownership| ownership.device().is_none())
    }

    /// Gives a new gamepad to the seat that has lost one like it, or else to one that has never had
    /// a device. A lone seat takes up a first gamepad by using it.
    pub fn plug_in(&mut self, pad: PadId, model: PadModel, kind: PadKind) {
        self.pads.insert(pad, PluggedPad { model, kind });
        let mut seat = self.first(|ownership| ownership == Ownership::LostPad(model));
        if seat.is_none() && self.seats.len() > 1 {
            seat = self.first(|ownership| ownership == Ownership::Nothing);
        }
        if let Some(seat) = seat {
            self.set(seat, Ownership::Owns(SeatDevice::Pad(pad)));
        }
    }

    pub fn unplug(&mut self, pad: PadId) {
        if let Some(PluggedPad { model, .. }) = self.pads.remove(&pad)
            && let Some(seat) = self.owner_of(SeatDevice::Pad(pad))
        {
            self.set(seat, Ownership::LostPad(model));
        }
    }

    fn first(&self, is_wanted: impl Fn(Ownership) -> bool) -> Option<SeatId> {
        let mut seats = self.seats.iter();
        let &(seat, _) = seats.find(|&&(_, ownership)| is_wanted(ownership))?;
        Some(seat)
    }
}
