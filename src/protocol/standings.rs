//! The scores and rough positions behind the leaderboard and the map.

use crate::arena::{Owner, PlayerId, Totals};
use serde::{Deserialize, Serialize};

/// A summary of the arena beyond a client's view, attached to a snapshot now and then.
///
/// Positions are `[x, y]` in steps of [`Standings::COARSE_UNITS`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Standings {
    pub totals: Totals,
    /// The snakes with the highest scores.
    pub leaders: Vec<Leader>,
    /// The players. In a crowd, each summary lists a few of them in turn.
    pub players: Vec<Standing>,
    /// The rank of the snake that the client looks at.
    pub place: Option<u16>,
    /// The client's round-trip time as the server measures it, or zero before it has.
    pub ping_ms: u16,
    /// The position that the HUD's goal arrow points to.
    pub beacon: Option<[i16; 2]>,
}

impl Standings {
    /// The arena units in one step of a position.
    pub const COARSE_UNITS: i32 = 32;
}

/// A snake on the leaderboard, whether a player's or an NPC's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leader {
    pub owner: Owner,
    pub score: u32,
    pub at: [i16; 2],
}

/// How one player is doing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub player: PlayerId,
    pub score: u32,
    pub kills: u16,
    pub ping_ms: u16,
    /// The position of the player's snake, or `None` for a watcher.
    pub at: Option<[i16; 2]>,
    /// Whether the player will be in the next round.
    pub ready: bool,
}
