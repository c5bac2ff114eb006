//! The scores and rough positions behind the leaderboard and the map.

use crate::arena::{Owner, PlayerId, Point, Totals};
use serde::{Deserialize, Serialize};

/// A summary of the arena beyond a client's view, attached to a snapshot now and then.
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
    pub goal_target: Option<CoarsePoint>,
}

/// A rough position, which takes few bytes and is good enough for a map.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CoarsePoint {
    x: i16,
    y: i16,
}

impl CoarsePoint {
    /// The arena units in one step of a coordinate.
    const STEP_UNITS: i32 = 32;

    pub fn near(point: Point) -> CoarsePoint {
        let (x, y) = point.to_units();
        CoarsePoint {
            x: (x / CoarsePoint::STEP_UNITS) as i16,
            y: (y / CoarsePoint::STEP_UNITS) as i16,
        }
    }

    pub fn to_point(self) -> Point {
        Point::units(
            i32::from(self.x) * CoarsePoint::STEP_UNITS,
            i32::from(self.y) * CoarsePoint::STEP_UNITS,
        )
    }
}

/// A snake on the leaderboard, whether a player's or an NPC's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Leader {
    pub owner: Owner,
    pub score: u32,
    pub at: CoarsePoint,
}

/// How one player is doing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub player: PlayerId,
    pub score: u32,
    pub kills: u16,
    pub ping_ms: u16,
    /// The position of the player's snake, or `None` for a watcher.
    pub at: Option<CoarsePoint>,
}
