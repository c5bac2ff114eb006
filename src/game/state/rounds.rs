//! A round from its start to its end, and the series that it is part of.

use super::Match;
use crate::arena::{PlayerId, RoundOutcome, RunStats, SnakeId};
use crate::bounded_text::StageId;
use crate::game::award_giving::give_awards;
use crate::game::mix::assign_catch_up;
use crate::game::modes::RoundReferee;
use crate::game::player_state::Readiness;
use crate::game::round::{HostPause, RoundPhase};
use crate::game::series::{RoundScoring, Series};
use crate::game::waiting::WaitingPlayers;
use crate::game::{
    FinishedRun, MatchEvent, MatchKind, MatchStage, Player, Playlist, RunEnd, results,
};

impl Match {
    /// Starts a new series under other rules.
    pub(super) fn change_rules(&mut self, playlist: Playlist) {
        self.end_all_runs();
        self.playlist = playlist;
        self.begin_series();
        self.announce_stage();
        self.open_stage();
        self.dismiss_forbidden_tvs();
        self.apply_bumper_option();
    }

    /// Plays the present round again, or the next one, on another stage. The points stay.
    pub(super) fn change_stage(&mut self, stage: MatchStage) {
        self.end_all_runs();
        self.begin_series_if_over();
        self.playlist.replace_upcoming(stage);
        self.announce_stage();
        self.open_stage();
    }

    /// Goes from the results to the lobby of the next round.
    pub(super) fn open_lobby(&mut self) {
        if matches!(self.phase, RoundPhase::Over(_) | RoundPhase::RunningOn) {
            self.begin_series_if_over();
            self.advance_playlist();
            self.open_stage();
        }
    }

    /// Who would be in a round that a host started now: those who are ready, and a host who plays.
    /// If that is nobody, it is everyone who is expected.
    pub fn entrants_on_command(&self) -> Vec<PlayerId> {
        let is_hosted = self.kind == MatchKind::Hosted;
        let plays = |player: &Player| {
            player.state.is_entrant() || (is_hosted && player.is_host && !player.is_tv())
        };
        if self.players().any(plays) {
            self.players_where(plays)
        } else {
            self.players_where(|player| player.state.is_expected())
        }
    }

    /// Starts the next round at a host's word.
    pub(super) fn start_round_by_command(&mut self) {
        if !self.phase.for_clients().is_between_rounds() {
            return;
        }

        for id in self.entrants_on_command() {
            self.set_readiness(id, Readiness::Ready);
        }
        self.pause = HostPause::Off;
        self.start_round();
    }

    /// Puts everyone who is ready into a new arena, and starts the countdown. If they are too few,
    /// the round waits in the lobby.
    pub(super) fn start_round(&mut self) {
        if !self.has_enough_entrants() {
            self.open_lobby();
            return;
        }
        self.begin_series_if_over();
        let is_new_stage = self.advance_to_round();
        self.count_down(is_new_stage);
    }

    pub(super) fn restart_round(&mut self) {
        if self.give_up_round() {
            self.count_down(false);
        }
    }

    pub(super) fn skip_round(&mut self) {
        if self.give_up_round() {
            self.playlist.mark_played(false);
            // Chance picks among other cards. A first round stays plain, as it was dealt.
            if self.has_table() {
                self.open_ballot();
            }
            let is_new_stage = self.advance_to_round();
            self.count_down(is_new_stage);
        }
    }

    /// Ends the round that is under way, without a result. Returns whether another can start at once.
    fn give_up_round(&mut self) -> bool {
        if !self.round_facts().is_under_way() {
            return false;
        }
        self.end_all_runs();
        self.pause = HostPause::Off;
        if !self.has_enough_entrants() {
            self.open_stage();
            return false;
        }
        true
    }

    /// Who would be in a round that started now.
    pub(super) fn entrants(&self) -> Vec<PlayerId> {
        self.players_where(|player| player.state.is_entrant())
    }

    fn has_enough_entrants(&self) -> bool {
        self.entrants().len() >= self.round_facts().min_entrants()
    }

    fn count_down(&mut self, is_new_stage: bool) {
        // A mix's new card may need more players than its last did.
        if !self.has_enough_entrants() {
            return self.open_stage();
        }

        let mut entrants = self.entrants();
        // Those who found no room in the last round go first in this one.
        entrants.sort_by_key(|&id| !self.waiting.contains(id));

        let has_unusual_rules = self.rules().prize.is_some() || !self.rules().twists.is_empty();
        let has_card_to_read = has_unusual_rules && !self.has_table();
        self.phase = if is_new_stage || has_card_to_read {
            RoundPhase::LONG_COUNTDOWN
        } else {
            RoundPhase::COUNTDOWN
        };
        self.reset_arena(&entrants);
        self.events
            .push(MatchEvent::RoundStarted(self.round_number()));
    }

    /// Changes the order of the playlist. A lobby goes to the stage that is now due.
    pub(super) fn reorder(&mut self, ids: &[StageId]) {
        let is_in_lobby = matches!(self.phase, RoundPhase::Lobby(_));
        if !self.playlist.reorder(ids, !is_in_lobby) {
            return;
        }
        if matches!(self.phase, RoundPhase::Over(_) | RoundPhase::RunningOn) {
            self.playlist.mark_played(self.is_series_over());
        }

        self.events
            .extend([MatchEvent::Reordered, MatchEvent::TableChanged]);
        if is_in_lobby && self.advance_playlist() {
            self.open_stage();
        }
    }

    /// Gives a lone player, or the seats of a solo game, a new arena, with no countdown.
    pub(super) fn restart_arena(&mut self) {
        let mut entrants = Vec::new();
        for player in self.players.iter_mut() {
            player.state.readiness = Readiness::Ready;
            entrants.push(player.id);
        }

        self.begin_series_if_over();
        if self.options().is_contest() && !self.round_facts().is_under_way() {
            self.advance_to_round();
        }
        self.phase = RoundPhase::started(self.kind);
        self.reset_arena(&entrants);
    }

    /// Forgets all points, and those who have left.
    pub(super) fn begin_series(&mut self) {
        self.series = Series::default();
        self.players.forget_series();
        self.events.push(MatchEvent::TableChanged);
    }

    fn begin_series_if_over(&mut self) {
        if self.is_series_over() {
            self.begin_series();
        }
    }

    /// Goes to the stage of the round that is about to start. Returns whether that, or its mode, is new.
    fn advance_to_round(&mut self) -> bool {
        if !self.playlist.is_mix() {
            return self.advance_playlist();
        }
        self.deal_card();
        self.announce_stage();
        true
    }

    /// Returns whether the next round is on another stage.
    fn advance_playlist(&mut self) -> bool {
        let is_new_stage = self.playlist.advance();
        if is_new_stage {
            self.announce_stage();
        }
        is_new_stage
    }

    fn announce_stage(&mut self) {
        self.stage_generation = self.stage_generation.wrapping_add(1);
        self.events.push(MatchEvent::StageChanged);
    }

    /// Shows the present stage without players.
    fn open_stage(&mut self) {
        self.close_ballot();
        if self.playlist.take_card_back() {
            self.announce_stage();
        }
        self.pause = HostPause::Off;
        self.phase = RoundPhase::opening(self.playlist.terms(), self.kind);
        self.reset_arena(&[]);
    }

    /// Makes snakes, food and the referee anew. Each of `entrants` gets a snake, or waits.
    fn reset_arena(&mut self, entrants: &[PlayerId]) {
        // Teams come first, since they decide where their players start.
        self.players.forget_round();
        self.balance_teams();
        if !entrants.is_empty() {
            self.team_balancer().ensure_opponents(&mut self.players);
        }

        if self.playlist.is_mix() {
            assign_catch_up(&mut self.players, entrants);
        }

        let rules = self.phase.arena_rules(self.stage(), self.kind);
        self.make_world(rules, entrants);
        self.arena_generation = self.arena_generation.wrapping_add(1);
        self.referee = RoundReferee::new(self.options().mode);
        self.queued_orders.clear();
        self.events.push(MatchEvent::ArenaReset);

        self.waiting = WaitingPlayers::default();
        for &id in entrants {
            match self.world.snake_of(id) {
                Some(snake) => self.start_run(id, snake.id),
                None => self.waiting.add(id),
            }
        }
        self.events.extend(self.waiting.report_once());
    }

    /// Gives up a round that has a single team left. It is played again, from the lobby. Returns
    /// whether it did.
    pub(super) fn call_off_if_unopposed(&mut self) -> bool {
        if !self.is_round_unopposed() {
            return false;
        }
        self.end_all_runs();
        self.events.push(MatchEvent::RoundCalledOff);
        self.open_stage();
        true
    }

    /// The one place where a round ends with a result. A change of stage, or a restart of the
    /// arena, abandons a round without one.
    pub(super) fn end_round(&mut self, outcome: RoundOutcome) {
        if self.call_off_if_unopposed() {
            return;
        }
        self.end_all_runs();
        let board = self.board();
        // A round that everyone has left does not count, and is played again.
        if board.players.is_empty() {
            self.open_stage();
            return;
        }

        let result = results::round_result(outcome, &board, &self.players, &self.world);
        let scoring = RoundScoring {
            has_teams: self.playlist.options().team_count.is_some(),
            counts_double: self.playlist.options().counts_double(self.round_number()),
            is_drawn: board.is_level(),
        };
        self.series.add_round(&board, &mut self.players, scoring);
        if self.is_series_over() && self.options().is_contest() {
            give_awards(&mut self.players, self.series.has_challengers());
        }
        self.playlist.mark_played(self.is_series_over());
        self.events.push(MatchEvent::RoundEnded(result));
        self.phase = self.results_phase();
        self.finish_card();

        // Whoever wants another whole series says so.
        if self.is_series_over() && self.options().is_series() {
            for id in self.players_where(|player| player.state.is_ready()) {
                self.set_readiness(id, Readiness::Undecided);
            }
        }
    }

    /// Lets the arena of a solo round that is over move again, without the players' snakes.
    pub(super) fn run_on_if_solo(&mut self) {
        if self.kind != MatchKind::Solo || self.phase != RoundPhase::Over(None) {
            return;
        }
        let survivors: Vec<SnakeId> = self.world.players().map(|snake| snake.id).collect();
        for snake in survivors {
            self.world.remove(snake);
        }
        self.phase = RoundPhase::RunningOn;
    }

    pub(super) fn end_all_runs(&mut self) {
        let players: Vec<PlayerId> = self.players().map(|player| player.id).collect();
        for player in players {
            self.world.remove_firefly(player);
            if let Some(snake) = self.snake_of(player) {
                let stats = snake.run_stats(self.world.now());
                self.end_run(player, stats, RunEnd::Survived(snake.id));
            }
        }
    }

    /// The time in which a player's present run has finished a race. One that began after the finish has none.
    pub fn finish_ticks(&self, player: PlayerId, stats: RunStats) -> Option<u32> {
        let ticks = self.players.get(player)?.tally?.race?.finish_ticks()?;
        let elapsed = self.world.elapsed_ticks().unsigned_abs();
        (elapsed.saturating_sub(ticks) <= stats.ticks).then_some(ticks)
    }

    /// Takes away a player's snake, and adds the run to their tally for the round.
    pub(super) fn end_run(&mut self, id: PlayerId, stats: RunStats, end: RunEnd) {
        let finish_ticks = self.finish_ticks(id, stats);
        let Some(player) = self.players.get_mut(id) else {
            return;
        };
        player.snake = None;
        player.round_deeds.add_run(stats, end);
        if let Some(tally) = &mut player.tally {
            tally.add_run(stats, end, self.world.elapsed_ticks());
        }
        self.events.push(MatchEvent::RunEnded(FinishedRun {
            player: id,
            name: player.profile.name.clone(),
            stats,
            finish_ticks,
            end,
        }));
        if matches!(end, RunEnd::Died { .. }) {
            self.schedule_respawn(id);
        }
    }
}
