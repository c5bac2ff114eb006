//! The snapshot: what one client knows of one tick.
//!
//! It never travels as it is, but as a [`super::Delta`]. The server and the client then hold equal
//! copies, which is what lets a snapshot be the baseline of a later delta.

use super::encode;
use crate::arena::{Food, Head, Inventory, Owner, Point, Prize, SnakeId, Tick};
use crate::game::RoundState;
use serde::Serialize;

/// The part of the world that a client has been sent, at one tick.
///
/// It leaves out the snakes' bodies, which only the client keeps, in a [`super::Replica`].
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Snapshot {
    pub tick: Tick,
    pub round_state: RoundState,
    /// The inventory of the client's own snake.
    pub inventory: Inventory,
    pub prize: Option<Prize>,
    pub snakes: Vec<SnakeState>,
    /// The food in view, sorted.
    pub food: Vec<Food>,
}

impl Snapshot {
    /// A hash by which the client checks that its copy equals the server's.
    ///
    /// `segments` are the parts of all bodies that have been sent, in the order of `self.snakes`.
    pub fn checksum(&self, segments: impl Iterator<Item = Point>) -> u32 {
        let segments: Vec<Point> = segments.collect();
        let hash = blake3::hash(&encode(&(self, segments)));
        u32::from_le_bytes(std::array::from_fn(|index| hash.as_bytes()[index]))
    }
}

/// One snake in a snapshot, without its body.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct SnakeState {
    pub id: SnakeId,
    pub owner: Owner,
    pub head: Head,
    pub score: u32,
    pub kills: u16,
    /// How much of the body has been sent, counted from the head. A long one streams in over
    /// several snapshots.
    pub segments_sent: u16,
}
