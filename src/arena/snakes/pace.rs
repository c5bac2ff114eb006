//! How fast all the snakes of a round are.

use super::tuning::BOOST_SPEED;
use crate::arena::SizeStats;
use serde::{Deserialize, Serialize};

/// The share of its usual speed that a slow snake has, and of its usual rate of turning. It turns
/// better than it moves, so its circles are tighter too.
const SLOW_SPEED_PERCENT: i32 = 70;
const SLOW_TURN_PERCENT: i32 = 85;
/// A snake that cannot let go of its boost needs to turn better than one that can.
const RUSH_TURN_PERCENT: i32 = 125;

/// The speed of a round. Each head carries it, so that the motion function needs no rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    #[default]
    Usual,
    Slow,
    /// Always at the speed of a boost, which costs nothing.
    Rush,
}

impl Pace {
    /// The stats at this pace of a snake that would usually have `stats`.
    pub(super) fn applied_to(self, stats: SizeStats) -> SizeStats {
        match self {
            Pace::Usual => stats,
            Pace::Slow => SizeStats {
                cruise_speed: stats.cruise_speed * SLOW_SPEED_PERCENT / 100,
                turn_rate: stats.turn_rate * SLOW_TURN_PERCENT / 100,
                ..stats
            },
            Pace::Rush => SizeStats {
                cruise_speed: BOOST_SPEED,
                turn_rate: stats.turn_rate * RUSH_TURN_PERCENT / 100,
                ..stats
            },
        }
    }

    pub(in crate::arena) fn boost_speed(self) -> i32 {
        match self {
            Pace::Usual | Pace::Rush => BOOST_SPEED,
            Pace::Slow => BOOST_SPEED * SLOW_SPEED_PERCENT / 100,
        }
    }
}
