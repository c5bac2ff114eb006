//! Places that are kept for a machine's later seats, so that another machine cannot take them.

use crate::protocol::{MAX_SEATS, Nonce, SeatGroup};
use std::time::Duration;
use web_time::Instant;

/// Longer than a seat waits for an answer.
const RESERVATION_TIME: Duration = Duration::from_secs(5);

/// The reservations of the machines that are in the middle of joining.
#[derive(Default)]
pub struct SeatReservations {
    open: Vec<Reservation>,
}

struct Reservation {
    machine: Nonce,
    places: u8,
    until: Instant,
}

impl SeatReservations {
    /// Call as a seat is admitted.
    pub fn keep_for(&mut self, group: SeatGroup, now: Instant) {
        self.open
            .retain(|other| other.until > now && other.machine != group.machine);
        if group.seats_to_follow > 0 {
            self.open.push(Reservation {
                machine: group.machine,
                places: group.seats_to_follow.min(MAX_SEATS - 1),
                until: now + RESERVATION_TIME,
            });
        }
    }

    /// The places that `machine` cannot have.
    pub fn kept_from(&self, machine: Nonce, now: Instant) -> usize {
        self.open
            .iter()
            .filter(|other| other.until > now && other.machine != machine)
            .map(|other| usize::from(other.places))
            .sum()
    }
}
