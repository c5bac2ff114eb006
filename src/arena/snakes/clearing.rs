//! A circle around a head that no other snake can be in for a while.
//!
//! Most heads are far from any other body. A brain has to look around anyway, so it notes how much
//! room it found, and until its next look the head is not tested against bodies while it stays in
//! that room. This changes no result.

use crate::arena::npc::THINK_PERIOD_TICKS;
use crate::arena::{Effect, Point, Tick};

// A snake that spawns in a clearing is not solid before that has ended.
const _: () = assert!(Effect::Newborn.ticks() > Clearing::TICKS);

/// A circle that holds no other solid snake's head or segment, as centres, until it ends.
#[derive(Clone, Copy, Default)]
pub struct Clearing {
    centre: Point,
    radius: i32,
    ends: Tick,
}

impl Clearing {
    /// How long one lasts.
    pub const TICKS: i32 = THINK_PERIOD_TICKS as i32;

    /// One that was found at `now`, before the snakes moved.
    pub fn new(centre: Point, radius: i32, now: Tick) -> Clearing {
        Clearing {
            centre,
            radius,
            ends: now + Clearing::TICKS,
        }
    }

    /// Whether it still holds at `now`, and this circle lies inside it.
    pub fn contains(&self, at: Point, radius: i32, now: Tick) -> bool {
        (1..=Clearing::TICKS).contains(&self.ends.since(now))
            && at.is_within(self.radius - radius, self.centre)
    }
}
