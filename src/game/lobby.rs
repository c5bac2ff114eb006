//! When a lobby without a host starts its round.
//!
//! It starts once everyone is ready and nobody has come for a few seconds. So that one person who
//! has walked away does not hold up the room, it also starts some time after most are ready.

use crate::arena::seconds;
use serde::{Deserialize, Serialize};

/// How long it must be since the last arrival, when everyone is ready.
const QUIET_TICKS: i32 = seconds(5);

/// How long the others are waited for, once more than half are ready.
const MAJORITY_WAIT_TICKS: i32 = seconds(20);

/// After this long with nobody in the lobby, a series that was under way is given up.
const DESERTED_TICKS: i32 = seconds(600);

/// How many people are in a lobby, and how many of them are ready. A TV is nobody.
#[derive(Clone, Copy)]
pub(super) struct Attendance {
    pub present: usize,
    pub ready: usize,
}

/// The clocks of one lobby.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct LobbyTimer {
    ticks_since_arrival: i32,
    ticks_with_majority: i32,
    ticks_empty: i32,
    ticks_to_start: Option<i32>,
}

impl LobbyTimer {
    pub fn note_arrival(&mut self) {
        self.ticks_since_arrival = 0;
    }

    /// Lets a tick pass.
    pub fn advance(&mut self, Attendance { present, ready }: Attendance) {
        let has_majority = 2 * ready > present;
        self.ticks_since_arrival = self.ticks_since_arrival.saturating_add(1);
        self.ticks_with_majority = count_while(has_majority, self.ticks_with_majority);
        self.ticks_empty = count_while(present == 0, self.ticks_empty);

        let after_majority = MAJORITY_WAIT_TICKS - self.ticks_with_majority;
        let after_quiet = QUIET_TICKS - self.ticks_since_arrival;
        self.ticks_to_start = if !has_majority {
            None
        } else if ready == present {
            Some(after_quiet.min(after_majority).max(0))
        } else {
            Some(after_majority.max(0))
        };
    }

    /// Whether its clocks have only ever counted up from zero.
    pub fn is_possible(self) -> bool {
        self.ticks_since_arrival >= 0 && self.ticks_with_majority >= 0 && self.ticks_empty >= 0
    }

    /// `None` while too few are ready.
    pub fn ticks_to_start(self) -> Option<i32> {
        self.ticks_to_start
    }

    /// True for one tick, when the lobby has been empty for long.
    pub fn is_deserted(self) -> bool {
        self.ticks_empty == DESERTED_TICKS
    }
}

fn count_while(condition: bool, ticks: i32) -> i32 {
    if condition {
        ticks.saturating_add(1)
    } else {
        0
    }
}
