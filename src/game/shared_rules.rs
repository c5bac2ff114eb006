//! The rules of a round that a screen must know too, to label a button or show a result.
//!
//! The match and the screens call these same functions, so they cannot disagree.

use super::modes::{Measure, RoundTerms};
use super::{HostOptions, Phase, RoundResult};
use crate::arena::{Par, RoundOutcome, Rules, TICKS_PER_SECOND};

/// The most stars that a stage gives.
pub const MAX_STARS: u8 = 3;

/// What decides whether a player may enter the arena. Server and clients know all of it.
pub struct RoundFacts<'a> {
    pub phase: Phase,
    /// From one.
    pub round: u8,
    pub rules: &'a Rules,
    pub options: &'a HostOptions,
    pub is_solo: bool,
    /// Everyone who is connected, watchers included.
    pub player_count: usize,
}

/// What happens when a player without a snake asks to enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EnterOutcome {
    /// The arena is made anew around them and the other seats of a solo game, with no countdown.
    RestartArena,
    /// They get a snake in the arena as it is.
    Spawn,
    /// They will be in the next round, and may fly as a firefly until then.
    WaitForRound,
}

impl RoundFacts<'_> {
    /// Whether the results on show are the final ones.
    pub fn shows_final_results(&self) -> bool {
        matches!(self.phase, Phase::Over(_)) && self.round >= self.options.rounds
    }

    /// The seconds on the clock of the present phase, if it has one.
    pub fn seconds_left(&self, elapsed_ticks: i32) -> Option<u16> {
        match self.phase {
            Phase::Lobby(seconds) => seconds.map(u16::from),
            Phase::Countdown(seconds) => Some(seconds.into()),
            Phase::Running => {
                let elapsed_seconds = (elapsed_ticks / TICKS_PER_SECOND).clamp(0, u16::MAX.into());
                Some(
                    self.rules
                        .time_limit_seconds?
                        .saturating_sub(elapsed_seconds as u16),
                )
            }
            Phase::Over(seconds) => seconds,
        }
    }

    /// Whether a player without a snake may pick their own team.
    pub fn may_choose_team(&self) -> bool {
        let is_before_series = matches!(self.phase, Phase::Lobby(_)) && self.round == 1;
        is_before_series || self.is_endless()
    }

    /// Whether a round counts only if two teams are in it.
    pub(super) fn needs_opponents(&self) -> bool {
        let has_challengers = self.rules.prize.is_some() && self.rules.npcs != Some(0);
        self.options.team_count.is_some() && !self.is_solo && !has_challengers
    }

    /// The fewest players with whom a round starts.
    pub fn min_entrants(&self) -> usize {
        if self.needs_opponents() { 2 } else { 1 }
    }

    /// Whether a player may get a snake while a round is running.
    pub(super) fn takes_latecomers(&self) -> bool {
        self.rules.respawn || self.is_endless()
    }

    /// Whether a player without a snake flies as a firefly, since they cannot have one in this round.
    pub fn has_fireflies(&self) -> bool {
        self.phase == Phase::Running && !self.takes_latecomers() && self.player_count > 1
    }

    /// Whether a round that will have an end is being played or counted down to.
    pub fn is_under_way(&self) -> bool {
        !self.phase.is_between_rounds() && !self.is_endless()
    }

    pub fn is_endless(&self) -> bool {
        self.options.mode.terms(self.rules).is_endless
    }

    pub fn enter_outcome(&self) -> EnterOutcome {
        // One of several seats does not restart a round that the others are in.
        // Nor does someone who has crashed in a contest against NPCs.
        let is_lone_run = self.player_count == 1 && !self.options.is_contest();
        if self.is_solo && (is_lone_run || self.phase.is_between_rounds()) {
            return EnterOutcome::RestartArena;
        }

        match self.phase {
            Phase::Countdown(_) => EnterOutcome::Spawn,
            Phase::Running if is_lone_run => EnterOutcome::RestartArena,
            Phase::Running if self.takes_latecomers() => EnterOutcome::Spawn,
            Phase::Running | Phase::Lobby(_) | Phase::Over(_) => EnterOutcome::WaitForRound,
        }
    }
}

impl RoundTerms {
    /// Whether people are placed against each other: in any contest, and in a race.
    pub fn has_places(self, options: &HostOptions) -> bool {
        options.is_contest() || matches!(self.board.measure, Measure::Race)
    }
}

/// Whether the arena stands still while the host's window has a menu over it.
pub fn menu_pauses_arena(guest_count: usize) -> bool {
    guest_count == 0
}

/// The stars that a result earns. `None` unless a stage was cleared on its own terms.
pub fn stars(result: &RoundResult, options: &HostOptions, par: Option<Par>) -> Option<u8> {
    if result.outcome != RoundOutcome::Cleared || options.mode.is_contest() || !options.is_ranked()
    {
        return None;
    }
    match par {
        Some(par) => Some(par.stars(result.seconds, result.score)),
        None => Some(MAX_STARS),
    }
}
