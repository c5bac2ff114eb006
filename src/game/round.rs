//! The phases of a round, and the timers that lead from one to the next.
//!
//! ```text
//! Lobby → Countdown → Running → Over
//!             ↑                  │
//!             └──────────────────┘
//! ```
//!
//! A host starts each countdown, and a dedicated server does so on a timer. An endless arena is
//! always `Running`, and a solo game skips the countdown.

use crate::arena::{Rules, TICKS_PER_SECOND, seconds};
use crate::protocol::Phase;
use serde::{Deserialize, Serialize};

const COUNTDOWN_TICKS: i32 = seconds(3);
/// From the first ready player to the countdown, on a dedicated server.
const LOBBY_WAIT_TICKS: i32 = seconds(5);
/// From the end of a round to the next countdown, on a dedicated server.
const PODIUM_WAIT_TICKS: i32 = seconds(10);

/// Who runs a match, which decides how its rounds start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MatchKind {
    /// One player, whose every entry is a new round.
    Solo,
    /// One of the players starts the rounds.
    Hosted,
    /// Rounds start by themselves.
    Dedicated,
}

/// The phase of a round, with the ticks left on its timer if one runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum RoundPhase {
    /// NPCs play while the players get ready.
    Lobby(Option<i32>),
    /// The new arena stands still, so that players can find their snakes.
    Countdown(i32),
    Running,
    /// The arena stands still behind the result.
    Over(Option<i32>),
}

impl RoundPhase {
    pub const IDLE_LOBBY: RoundPhase = RoundPhase::Lobby(None);
    pub const FULL_COUNTDOWN: RoundPhase = RoundPhase::Countdown(COUNTDOWN_TICKS);

    /// The phase that a stage opens in. An endless arena just runs; a goal waits for its players.
    pub fn opening(rules: &Rules, kind: MatchKind) -> RoundPhase {
        if rules.goal.is_some() || kind == MatchKind::Solo {
            RoundPhase::IDLE_LOBBY
        } else {
            RoundPhase::Running
        }
    }

    /// The phase that follows the end of a round.
    pub fn over(kind: MatchKind) -> RoundPhase {
        match kind {
            MatchKind::Dedicated => RoundPhase::Over(Some(PODIUM_WAIT_TICKS)),
            MatchKind::Solo | MatchKind::Hosted => RoundPhase::Over(None),
        }
    }

    /// A player is ready, which starts the timer of a dedicated server's lobby.
    pub fn note_ready_player(&mut self, kind: MatchKind) {
        if *self == RoundPhase::IDLE_LOBBY && kind == MatchKind::Dedicated {
            *self = RoundPhase::Lobby(Some(LOBBY_WAIT_TICKS));
        }
    }

    /// Takes a tick off the timer, if one runs. Returns whether it has run out.
    pub fn advance_timer(&mut self) -> bool {
        match self {
            RoundPhase::Lobby(Some(ticks))
            | RoundPhase::Countdown(ticks)
            | RoundPhase::Over(Some(ticks)) => {
                *ticks -= 1;
                *ticks == 0
            }
            RoundPhase::Lobby(None) | RoundPhase::Running | RoundPhase::Over(None) => false,
        }
    }

    pub fn is_between_rounds(self) -> bool {
        matches!(self, RoundPhase::Lobby(_) | RoundPhase::Over(_))
    }

    /// The phase as clients see it. Its timer is in whole seconds, so it seldom needs sending.
    pub fn for_clients(self) -> Phase {
        match self {
            RoundPhase::Lobby(ticks) => Phase::Lobby(ticks.map(whole_seconds)),
            RoundPhase::Countdown(ticks) => Phase::Countdown(whole_seconds(ticks)),
            RoundPhase::Running => Phase::Running,
            RoundPhase::Over(ticks) => Phase::Over(ticks.map(whole_seconds)),
        }
    }
}

fn whole_seconds(ticks: i32) -> u8 {
    (ticks as u32).div_ceil(TICKS_PER_SECOND as u32) as u8
}
