//! What time does outside the arena: it ends a lobby, a countdown, the results and a pause.

use super::Match;
use crate::game::MatchKind;
use crate::game::lobby::{Attendance, LobbyTimer};
use crate::game::player_state::Readiness;
use crate::game::round::{HostPause, RoundPhase};

impl Match {
    pub(super) fn set_paused(&mut self, is_paused: bool) {
        self.pause = if is_paused {
            HostPause::On
        } else {
            self.pause.resumed(self.phase)
        };
    }

    pub(super) fn begin_steering(&mut self) {
        if self.phase == RoundPhase::AwaitingSteering {
            self.phase = RoundPhase::Running;
        }
    }

    pub(super) fn change_host(&mut self) {
        let is_in_lobby = matches!(self.phase, RoundPhase::Lobby(_));
        for player in self.players.iter_mut() {
            // There a host is ready only by being the one who starts the round.
            if player.is_host && is_in_lobby {
                player.state.readiness = Readiness::Undecided;
            }
            player.is_host = false;
        }
        self.is_host_in_menu = false;
        self.guest_pause = HostPause::On;
    }

    pub(super) fn stop_awaiting_guests(&mut self, with_countdown: bool) {
        if with_countdown && matches!(self.phase, RoundPhase::Countdown(_)) {
            self.phase = RoundPhase::COUNTDOWN;
        }
        self.guest_pause = if with_countdown {
            self.guest_pause.resumed(self.phase)
        } else {
            HostPause::Off
        };
    }

    pub(super) fn advance_timer(&mut self) {
        self.guest_pause = self.guest_pause.advanced();
        self.pause = self.pause.advanced();
        if self.pause_reason().is_some() {
            return;
        }

        match self.phase {
            RoundPhase::Lobby(timer) => self.advance_lobby(timer),
            RoundPhase::Countdown(..=1) => self.phase = RoundPhase::started(self.kind),
            RoundPhase::Countdown(ticks) => self.phase = RoundPhase::Countdown(ticks - 1),
            RoundPhase::Over(Some(..=1)) => self.leave_results(),
            RoundPhase::Over(Some(ticks)) => self.phase = RoundPhase::Over(Some(ticks - 1)),
            RoundPhase::Over(None) if self.runs_by_itself() => self.phase = self.results_phase(),
            RoundPhase::Over(None)
            | RoundPhase::AwaitingSteering
            | RoundPhase::Running
            | RoundPhase::RunningOn => {}
        }
    }

    /// The phase that follows the end of a round.
    pub(super) fn results_phase(&self) -> RoundPhase {
        let options = self.options();
        if !self.is_series_over() {
            RoundPhase::intermission(options)
        } else if !self.runs_by_itself() {
            RoundPhase::Over(None)
        } else if options.is_series() {
            RoundPhase::timed_podium(options)
        } else {
            RoundPhase::intermission(options)
        }
    }

    /// Whether nobody is there to press Start.
    fn runs_by_itself(&self) -> bool {
        match self.kind {
            MatchKind::Solo => false,
            MatchKind::Hosted => self.players().any(|one| one.is_host && one.is_tv()),
            MatchKind::Dedicated => true,
        }
    }

    fn advance_lobby(&mut self, mut timer: LobbyTimer) {
        if !self.runs_by_itself() {
            self.phase = RoundPhase::Lobby(LobbyTimer::default());
            // The room does not wait for a host, who is in the round by starting it.
            for player in self.players.iter_mut() {
                if player.is_host && self.kind == MatchKind::Hosted {
                    player.state.readiness = Readiness::Ready;
                }
            }
            return;
        }

        let people = || self.players().filter(|player| !player.is_tv());
        timer.advance(Attendance {
            present: people().count(),
            expected: people().filter(|one| one.state.is_expected()).count(),
            ready: people().filter(|one| one.state.is_entrant()).count(),
            needed: self.round_facts().min_entrants(),
        });
        self.phase = RoundPhase::Lobby(timer);

        if timer.is_deserted() {
            self.begin_series();
        }
        if timer.ticks_to_start() == Some(0) {
            self.start_round();
        }
    }

    fn leave_results(&mut self) {
        if self.is_series_over() && self.options().is_series() {
            self.open_lobby();
        } else {
            self.start_round();
        }
    }
}
