//! The phases of a round, the host's pause, and the timers of both.
//!
//! ```text
//! Lobby → Countdown → Running → Over
//!   ↑         ↑                  │
//!   │         └── next round ────┤
//!   └──────────── new series ────┘
//! ```
//!
//! An endless arena is always `Running`, and a solo game skips the countdown. That one runs only
//! once a player has steered.

use super::lobby::LobbyTimer;
use super::{HostOptions, MatchStage, PauseReason, Phase, RoundTerms, pond_rules};
use crate::arena::{Rules, seconds};
use crate::game::round_state::whole_seconds;
use serde::{Deserialize, Serialize};

const COUNTDOWN_TICKS: i32 = seconds(3);

/// For when every window first has to load the stage, or its player to read new rules.
const LONG_COUNTDOWN_TICKS: i32 = seconds(5);

const RESUME_TICKS: i32 = seconds(3);

/// The least time for which a game without a host shows the podium of a series.
const MIN_PODIUM_SECONDS: u16 = 30;

/// Who runs a match, which decides how its rounds start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MatchKind {
    /// The seats of one window, who start each round by entering it.
    Solo,
    /// One of the players starts each series, unless their window is a TV.
    Hosted,
    /// Each series starts by itself.
    Dedicated,
}

/// The phase of a round, with the ticks left on its timer if one runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum RoundPhase {
    /// The players get ready, and swim in the pond meanwhile. In a solo game NPCs play instead.
    Lobby(LobbyTimer),
    /// The new arena stands still, so that players can find their snakes.
    Countdown(i32),
    /// The new arena of a solo game stands still until one of its players steers.
    AwaitingSteering,
    Running,
    /// The arena stands still behind the result.
    Over(Option<i32>),
    /// A solo round is over, and its NPCs play on for the player to watch.
    RunningOn,
}

impl RoundPhase {
    pub const COUNTDOWN: RoundPhase = RoundPhase::Countdown(COUNTDOWN_TICKS);
    pub const LONG_COUNTDOWN: RoundPhase = RoundPhase::Countdown(LONG_COUNTDOWN_TICKS);

    /// The phase that a stage opens in. An endless arena just runs; any other waits for players.
    pub fn opening(terms: RoundTerms, kind: MatchKind) -> RoundPhase {
        if !terms.is_endless || kind == MatchKind::Solo {
            RoundPhase::Lobby(LobbyTimer::default())
        } else {
            RoundPhase::Running
        }
    }

    /// The phase that a new arena is in once nothing is left to count down.
    pub fn started(kind: MatchKind) -> RoundPhase {
        match kind {
            MatchKind::Solo => RoundPhase::AwaitingSteering,
            MatchKind::Hosted | MatchKind::Dedicated => RoundPhase::Running,
        }
    }

    /// The results of a round that another follows by itself.
    pub fn intermission(options: &HostOptions) -> RoundPhase {
        RoundPhase::Over(Some(seconds(options.intermission_seconds)))
    }

    /// The final results of a series, in a game that has no host to move on from them.
    pub fn timed_podium(options: &HostOptions) -> RoundPhase {
        RoundPhase::Over(Some(podium_ticks(options)))
    }

    /// Whether its timer has no longer to go than it starts with.
    pub fn is_possible(self, options: &HostOptions) -> bool {
        match self {
            RoundPhase::Lobby(timer) => timer.is_possible(),
            RoundPhase::Countdown(ticks) => (0..=LONG_COUNTDOWN_TICKS).contains(&ticks),
            RoundPhase::Over(Some(ticks)) => (0..=podium_ticks(options)).contains(&ticks),
            RoundPhase::AwaitingSteering
            | RoundPhase::Running
            | RoundPhase::Over(None)
            | RoundPhase::RunningOn => true,
        }
    }

    pub fn has_pond(self, kind: MatchKind) -> bool {
        matches!(self, RoundPhase::Lobby(_)) && kind != MatchKind::Solo
    }

    /// The rules of an arena that is made in this phase.
    pub fn arena_rules(self, stage: &MatchStage, kind: MatchKind) -> Rules {
        match self {
            _ if self.has_pond(kind) => pond_rules(&stage.rules),
            RoundPhase::Lobby(_) => stage.lobby_rules(),
            RoundPhase::Countdown(_)
            | RoundPhase::AwaitingSteering
            | RoundPhase::Running
            | RoundPhase::Over(_)
            | RoundPhase::RunningOn => stage.rules.clone(),
        }
    }

    /// The phase as clients see it. Its timer is in whole seconds, so it seldom needs sending.
    pub fn for_clients(self) -> Phase {
        match self {
            RoundPhase::Lobby(timer) => Phase::Lobby(
                timer
                    .ticks_to_start()
                    .map(|ticks| whole_seconds(ticks) as u8),
            ),
            RoundPhase::Countdown(ticks) => Phase::Countdown(whole_seconds(ticks) as u8),
            RoundPhase::AwaitingSteering | RoundPhase::Running => Phase::Running,
            RoundPhase::Over(ticks) => Phase::Over(ticks.map(whole_seconds)),
            RoundPhase::RunningOn => Phase::Over(None),
        }
    }
}

/// Whether the host has stopped the game for everyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum HostPause {
    Off,
    On,
    /// Holds the ticks until the arena moves, in which players get their hands back on the keys.
    Resuming(i32),
}

impl HostPause {
    /// The state after the host has asked to resume. Only a running round needs a countdown.
    pub fn resumed(self, phase: RoundPhase) -> HostPause {
        match self {
            HostPause::On if phase == RoundPhase::Running => HostPause::Resuming(RESUME_TICKS),
            HostPause::On | HostPause::Off => HostPause::Off,
            HostPause::Resuming(_) => self,
        }
    }

    /// The state a tick later.
    pub fn advanced(self) -> HostPause {
        match self {
            HostPause::Resuming(..=1) => HostPause::Off,
            HostPause::Resuming(ticks) => HostPause::Resuming(ticks - 1),
            HostPause::Off | HostPause::On => self,
        }
    }

    /// Whether its timer has no longer to go than it starts with.
    pub fn is_possible(self) -> bool {
        match self {
            HostPause::Resuming(ticks) => (0..=RESUME_TICKS).contains(&ticks),
            HostPause::Off | HostPause::On => true,
        }
    }

    pub fn reason(self) -> Option<PauseReason> {
        match self {
            HostPause::Off => None,
            HostPause::On => Some(PauseReason::ByHost),
            HostPause::Resuming(ticks) => Some(PauseReason::Resuming(whole_seconds(ticks) as u8)),
        }
    }
}

fn podium_ticks(options: &HostOptions) -> i32 {
    seconds(options.intermission_seconds.max(MIN_PODIUM_SECONDS))
}
