//! The brief hazard that a firefly can leave.

use crate::arena::{Point, Team, UNIT, seconds};
use serde::{Deserialize, Serialize};

/// A patch that slows each snake whose head is in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mist {
    pub at: Point,
    /// That of the firefly, whose members it spares.
    pub team: Option<Team>,
    pub ticks_left: u8,
}

impl Mist {
    pub const RADIUS: i32 = 80 * UNIT;
    pub const TICKS: u8 = seconds(4) as u8;
    /// It gathers for this long before it slows anyone, so one that is left on a head misses.
    pub const GATHERING_TICKS: u8 = 40;
    /// However many fireflies there are, the field has no more mists than this.
    pub const MAX_COUNT: usize = 8;

    pub fn has_gathered(&self) -> bool {
        self.ticks_left <= Mist::TICKS - Mist::GATHERING_TICKS
    }
}
