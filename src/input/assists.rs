//! The help that one person has turned on for themself.

use crate::typed::Within;
use serde::{Deserialize, Serialize};

pub const MIN_DEAD_ZONE_PERCENT: i32 = 5;
pub const MAX_DEAD_ZONE_PERCENT: i32 = 60;
pub(super) const USUAL_DEAD_ZONE_PERCENT: i32 = 25;

/// One person's assists. On a split screen each seat has its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Assists {
    /// Whether the server is asked to turn the snake away from rocks and the edge.
    pub bumpers: bool,
    /// Whether one press starts the boost and the next stops it.
    pub boost_toggle: bool,
    /// How much of a gamepad stick's travel does nothing, in percent.
    pub stick_dead_zone: Within<MIN_DEAD_ZONE_PERCENT, MAX_DEAD_ZONE_PERCENT>,
    pub rumble: bool,
}

impl Default for Assists {
    fn default() -> Assists {
        Assists {
            bumpers: false,
            boost_toggle: false,
            stick_dead_zone: Within(USUAL_DEAD_ZONE_PERCENT),
            rumble: true,
        }
    }
}

impl Assists {
    /// The dead zone as a fraction of a stick's travel.
    pub(super) fn dead_zone(self) -> f32 {
        self.stick_dead_zone.0 as f32 / 100.0
    }
}
