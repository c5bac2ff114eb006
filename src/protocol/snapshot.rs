//! What one client knows of one tick. Server and client hold equal copies.

use super::encode;
use crate::arena::{Food, GoalProgress, Head, Inventory, Owner, Point, SnakeId, Tick};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Snapshot {
    pub tick: Tick,
    pub round_state: RoundState,
    pub inventory: Inventory,
    pub snakes: Vec<SnakeState>,
    /// Sorted.
    pub food: Vec<Food>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct SnakeState {
    pub id: SnakeId,
    pub owner: Owner,
    pub head: Head,
    pub score: u32,
    pub kills: u16,
    /// How much of the body has been sent, counted from the head. A long one streams in.
    pub segments_sent: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RoundState {
    /// Counts the stages that the server has had, so that a frame is drawn on the right one.
    pub stage_generation: u8,
    /// Counts the times that the arena was made anew.
    pub arena_generation: u8,
    pub started: Tick,
    pub phase: Phase,
    pub pause: Option<PauseReason>,
    pub subject: Subject,
    pub progress: GoalProgress,
}

impl RoundState {
    pub fn is_ticking(&self) -> bool {
        self.pause.is_none() && matches!(self.phase, Phase::Lobby(_) | Phase::Running)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// With the seconds until a server without a host starts the round.
    Lobby(Option<u8>),
    Countdown(u8),
    #[default]
    Running,
    /// With the seconds until a server without a host starts the next.
    Over(Option<u8>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PauseReason {
    /// The only player is in a menu.
    Menu,
    ByHost,
}

/// What the client looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Subject {
    Own(SnakeId),
    Following(SnakeId),
    /// Where its snake died, with the length that it had.
    Place(Point, u16),
}

impl Default for Subject {
    fn default() -> Subject {
        Subject::Place(Point::ZERO, 0)
    }
}

impl Subject {
    pub fn snake(self) -> Option<SnakeId> {
        match self {
            Subject::Own(id) | Subject::Following(id) => Some(id),
            Subject::Place(..) => None,
        }
    }
}

impl Snapshot {
    /// `segments` are the known parts of all bodies, in the order of `self.snakes`.
    pub fn checksum(&self, segments: impl Iterator<Item = Point>) -> u32 {
        let hash = blake3::hash(&encode(&(self, segments.collect::<Vec<_>>())));
        u32::from_le_bytes(std::array::from_fn(|index| hash.as_bytes()[index]))
    }
}
