//! When a lobby without a host starts its round.
//!
//! It starts once everyone is ready and nobody has come for a few seconds. So that people who have
//! walked away do not hold up the room, it also starts some time after enough are ready: the fewer
//! they are, the later.

use crate::arena::seconds;
use serde::{Deserialize, Serialize};

/// How long it must be since the last arrival, when everyone is ready.
const QUIET_TICKS: i32 = seconds(5);

/// How long the others are waited for, once more than half are ready.
const MAJORITY_WAIT_TICKS: i32 = seconds(20);

/// How long the others are waited for, and since the last arrival, once half are ready.
const HALF_WAIT_TICKS: i32 = seconds(20);

/// The same once two are ready, however many are not.
const PAIR_WAIT_TICKS: i32 = seconds(60);

/// After this long with nobody in the lobby, a series that was under way is given up.
const DESERTED_TICKS: i32 = seconds(600);

/// The people in a lobby. A TV is nobody.
#[derive(Clone, Copy)]
pub(super) struct Attendance {
    pub present: usize,
    /// Those who neither sit out nor are away.
    pub expected: usize,
    /// Of those who are expected.
    pub ready: usize,
    /// With fewer ready, the round cannot start. At least one.
    pub needed: usize,
}

/// The clocks of one lobby.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct LobbyTimer {
    ticks_since_arrival: i32,
    ticks_with_majority: i32,
    ticks_with_half: i32,
    ticks_with_pair: i32,
    ticks_empty: i32,
    ticks_to_start: Option<i32>,
}

impl LobbyTimer {
    pub fn note_arrival(&mut self) {
        self.ticks_since_arrival = 0;
        self.ticks_with_half = 0;
        self.ticks_with_pair = 0;
    }

    /// Lets a tick pass.
    pub fn advance(&mut self, attendance: Attendance) {
        let Attendance {
            present,
            expected,
            ready,
            needed,
        } = attendance;
        let can_start = ready >= needed;
        let has_all = can_start && ready == expected;
        let has_majority = can_start && 2 * ready > expected;
        let has_half = can_start && 2 * ready >= expected;
        let has_pair = can_start && ready >= 2;

        self.ticks_since_arrival = self.ticks_since_arrival.saturating_add(1);
        self.ticks_with_majority = count_while(has_majority, self.ticks_with_majority);
        self.ticks_with_half = count_while(has_half, self.ticks_with_half);
        self.ticks_with_pair = count_while(has_pair, self.ticks_with_pair);
        self.ticks_empty = count_while(present == 0, self.ticks_empty);

        let waits = [
            has_all.then_some(QUIET_TICKS - self.ticks_since_arrival),
            has_majority.then_some(MAJORITY_WAIT_TICKS - self.ticks_with_majority),
            has_half.then_some(HALF_WAIT_TICKS - self.ticks_with_half),
            has_pair.then_some(PAIR_WAIT_TICKS - self.ticks_with_pair),
        ];
        let shortest = waits.into_iter().flatten().min();
        self.ticks_to_start = shortest.map(|ticks| ticks.max(0));
    }

    /// Whether its clocks have only ever counted up from zero.
    pub fn is_possible(self) -> bool {
        let clocks = [
            self.ticks_since_arrival,
            self.ticks_with_majority,
            self.ticks_with_half,
            self.ticks_with_pair,
            self.ticks_empty,
        ];
        clocks.iter().all(|&ticks| ticks >= 0)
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
