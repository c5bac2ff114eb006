//! One life of a player: how it scored, and how it ended.

use crate::arena::{DeathCause, Point, RunStats, SnakeId};
use crate::bounded_text::Name;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// The result of one life of a player, as a ranking lists it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub name: Name,
    pub score: u32,
    pub kills: u16,
    /// Its time, if it has finished a race.
    pub finish_ticks: Option<u32>,
    /// Whether its bumpers were on at any time.
    pub had_bumpers: bool,
    /// When it ended, or when this checkpoint of it was taken.
    pub unix_time: i64,
    /// `None` for a run that was saved without one.
    pub id: Option<RunId>,
}

impl Run {
    pub fn merit(&self) -> RunMerit {
        RunMerit {
            finish_ticks: self.finish_ticks.map(Reverse),
            score: self.score,
            kills: self.kills,
        }
    }
}

/// What a ranking goes by, in order. The greater run is the better one, and a run's merit never falls.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct RunMerit {
    pub finish_ticks: Option<Reverse<u32>>,
    pub score: u32,
    pub kills: u16,
}

/// A random number that a run keeps from start to end, so that a ranking lists it only once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunId(pub u32);

/// How the client's own snake died.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Death {
    pub cause: DeathCause,
    pub stats: RunStats,
    /// Its rank among the snakes alive at that moment.
    pub place: u16,
    /// How many snakes those were.
    pub out_of: u16,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RunEnd {
    Died {
        death: Death,
        at: Point,
    },
    /// The round or the stage ended first. The snake stays, to be seen behind the result.
    Survived(SnakeId),
    /// The player left the game.
    Left,
}

/// What a player is told of the end of their run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum RunEnding {
    Died(Death),
    /// The snake was still alive.
    Survived(RunStats),
}

impl RunEnding {
    pub fn new(end: RunEnd, stats: RunStats) -> RunEnding {
        match end {
            RunEnd::Died { death, .. } => RunEnding::Died(death),
            RunEnd::Survived(_) | RunEnd::Left => RunEnding::Survived(stats),
        }
    }

    /// The run's figures in its last tick, which no snapshot need have shown yet.
    pub fn stats(self) -> RunStats {
        match self {
            RunEnding::Died(death) => death.stats,
            RunEnding::Survived(stats) => stats,
        }
    }

    pub fn death(self) -> Option<Death> {
        match self {
            RunEnding::Died(death) => Some(death),
            RunEnding::Survived(_) => None,
        }
    }
}
