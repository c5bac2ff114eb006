//! How far a player has got in a race.

use crate::arena::TICKS_PER_SECOND;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// A player's best in the present race. The greater one is ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum RaceProgress {
    /// With the percentage of the way.
    OnTheWay(u8),
    /// With the ticks from the round's start.
    Finished(Reverse<u32>),
}

/// A finisher's time as the commands' JSON gives it.
pub fn finish_milliseconds(ticks: u32) -> u64 {
    1000 * u64::from(ticks) / TICKS_PER_SECOND as u64
}

impl RaceProgress {
    pub fn finish_ticks(self) -> Option<u32> {
        match self {
            RaceProgress::OnTheWay(_) => None,
            RaceProgress::Finished(Reverse(ticks)) => Some(ticks),
        }
    }

    pub fn percent(self) -> u8 {
        match self {
            RaceProgress::OnTheWay(percent) => percent,
            RaceProgress::Finished(_) => 100,
        }
    }
}
