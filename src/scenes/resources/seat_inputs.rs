//! The input of each seat, which a split screen reads in the place of the window's.

use super::{LocalSeats, PlayerInput, Resources, SeatPlace};
use crate::input::{Rumble, SeatId};
use std::collections::HashMap;

/// The seats' inputs. They are kept apart from the [`Resources`], so that one of them can be lent
/// beside everything else.
#[derive(Default)]
pub struct SeatInputs(HashMap<SeatId, PlayerInput>);

impl SeatInputs {
    /// The resources of a seat, in its part of the split screen. A seat that has been left keeps the
    /// first part, for the rest of the frame in which its leaves still live.
    pub fn lend<'a>(&'a mut self, seat: SeatId, window: &'a mut Resources) -> Resources<'a> {
        let seats = &window.seats;
        let place = SeatPlace {
            number: seats.index_of(seat).unwrap_or(0) + 1,
            device: seats.router.device_of(seat),
            area: window.split_screen().part(seats.part_of(seat).unwrap_or(0)),
        };
        let input = self.0.entry(seat).or_insert_with(PlayerInput::new);
        window.for_seat(input, place)
    }

    /// Drops the inputs of the seats that have been left.
    pub fn follow(&mut self, seats: &LocalSeats) {
        self.0.retain(|&seat, _| seats.is_taken(seat));
    }

    pub fn is_any_steered_by_mouse(&self) -> bool {
        self.0
            .values()
            .any(|input| input.mapper.is_steered_by_mouse())
    }

    pub fn take_rumbles(&mut self) -> impl Iterator<Item = Rumble> {
        self.0.values_mut().filter_map(PlayerInput::take_rumble)
    }
}

#[cfg(test)]
impl SeatInputs {
    pub fn skip_first_steering(&mut self) {
        for input in self.0.values_mut() {
            input.mapper.skip_first_steering();
        }
    }
}
