//! The server's half: writes as much of a client's interest as fits in one packet.
//!
//! The bytes go first to the round's state, the inventory and the prize, then to deaths and [`snakes`], and
//! last to [`food`], each nearest first. What does not fit is left out of the snapshot too, so a
//! later delta still finds it missing from its baseline: a crowded view streams in.
//!
//! This runs for every client thirty times a second, so it allocates little.

mod food;
mod snakes;

use super::format::food_origin;
use super::{Delta, DeltaChange};
use crate::arena::{Food, Inventory, Point, Prize, Snake, Tick};
use crate::game::RoundState;
use crate::protocol::{Snapshot, encoded_size};
use food::FoodDiff;

/// The bytes held back for the tags and lengths of a delta's lists.
const MAX_FRAMING_BYTES: usize = 36;
/// The first capacity of [`Delta::snake_numbers`]. Few deltas outgrow it.
const TYPICAL_SNAKE_NUMBERS: usize = 64;

/// All that one client should see, if a packet had room for it.
pub struct Interest<'a> {
    pub tick: Tick,
    pub round_state: RoundState,
    pub inventory: Inventory,
    pub prize: Option<Prize>,
    /// The middle of the client's view.
    pub centre: Point,
    /// The snakes in or near the view, nearest first, and after them those that have died there
    /// since the baseline.
    pub snakes: Vec<&'a Snake>,
    /// The food in or near the view, sorted.
    pub food: Vec<Food>,
}

impl Delta {
    /// Returns a delta of at most `max_bytes`, and the snapshot that a client will make of it.
    /// The server keeps that snapshot, to use as a baseline once it is acked.
    pub fn encode(baseline: &Snapshot, interest: Interest, max_bytes: usize) -> (Delta, Snapshot) {
        let mut delta = Delta {
            ticks_since_baseline: interest.tick.since(baseline.tick) as u32,
            snake_numbers: Vec::with_capacity(TYPICAL_SNAKE_NUMBERS),
            changes: Vec::new(),
        };

        if interest.round_state != baseline.round_state {
            let change = DeltaChange::RoundState(interest.round_state);
            delta.changes.push(change);
        }
        if interest.inventory != baseline.inventory {
            let change = DeltaChange::Inventory(interest.inventory);
            delta.changes.push(change);
        }

        if interest.prize != baseline.prize {
            delta.changes.push(DeltaChange::Prize(interest.prize));
        }

        let living_count = interest.snakes.partition_point(|snake| snake.is_alive());
        let (living, dead) = interest.snakes.split_at(living_count);
        // However many have died, the living get half of the room.
        let budget = delta.bytes_left(max_bytes) / 2;
        snakes::write_deaths(&mut delta, dead, budget);

        let budget = delta.bytes_left(max_bytes);
        let snakes = snakes::write(&mut delta, &baseline.snakes, living, budget);

        let budget = delta.bytes_left(max_bytes);
        let food_diff = FoodDiff::fitted(&baseline.food, interest.food, interest.centre, budget);
        food_diff.write(&mut delta, food_origin(&snakes));

        let snapshot = Snapshot {
            tick: interest.tick,
            round_state: interest.round_state,
            inventory: interest.inventory,
            prize: interest.prize,
            snakes,
            food: food_diff.into_client_food(),
        };
        (delta, snapshot)
    }

    fn bytes_left(&self, max_bytes: usize) -> usize {
        max_bytes.saturating_sub(MAX_FRAMING_BYTES + encoded_size(self))
    }
}
