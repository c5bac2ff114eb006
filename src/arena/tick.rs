//! Game time: a count of ticks, never the wall clock.

use serde::{Deserialize, Serialize};
use std::ops::Add;

pub const TICKS_PER_SECOND: i32 = 60;

/// The number of ticks in `count` seconds.
pub const fn seconds(count: u16) -> i32 {
    count as i32 * TICKS_PER_SECOND
}

/// A moment of game time. The count wraps, so ticks are not `Ord`: compare with [`Tick::since`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tick(pub u32);

impl Tick {
    /// The number of ticks from `earlier` to this one. Negative when `earlier` is in fact later.
    pub fn since(self, earlier: Tick) -> i32 {
        self.0.wrapping_sub(earlier.0) as i32
    }

    /// True on one tick in every `period`. Different `phase`s spread work over the period.
    pub fn is_every(self, period: u32, phase: u32) -> bool {
        self.0.wrapping_add(phase).is_multiple_of(period)
    }
}

impl Add<i32> for Tick {
    type Output = Tick;

    fn add(self, ticks: i32) -> Tick {
        Tick(self.0.wrapping_add_signed(ticks))
    }
}
