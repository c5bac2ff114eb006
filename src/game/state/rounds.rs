//! A round, from its start to its end.

use super::Match;
use crate::arena::{GoalTracker, PlayerId, RoundOutcome, RunStats, World};
use crate::game::round::RoundPhase;
use crate::game::waiting::WaitingPlayers;
use crate::game::{FinishedRun, MatchEvent, MatchKind, MatchStage, RunEnd, results};
use rand::RngExt;

impl Match {
    pub(super) fn change_stage(&mut self, stage: MatchStage) {
        self.end_all_runs();
        self.is_paused = false;
        self.stage = stage;
        self.stage_generation = self.stage_generation.wrapping_add(1);
        self.reset_arena(&[]);
        self.phase = RoundPhase::opening(&self.stage.rules, self.kind);
        self.balance_teams();
        self.events.push(MatchEvent::StageChanged);
    }

    pub(super) fn advance_timer(&mut self) {
        if self.pause_reason().is_some() {
            return;
        }
        let has_run_out = self.phase.advance_timer();
        if !has_run_out {
            return;
        }
        if self.phase.is_between_rounds() {
            self.start_round();
        } else {
            self.phase = RoundPhase::Running;
        }
    }

    /// Puts everyone who is ready into a new arena, and starts the countdown.
    pub(super) fn start_round(&mut self) {
        if !self.phase.is_between_rounds() {
            return;
        }
        // A host who starts a round is in it.
        for player in self.players.iter_mut() {
            if player.is_host && !player.is_tv() && self.kind == MatchKind::Hosted {
                player.state.is_ready = true;
            }
        }
        let mut entrants: Vec<PlayerId> = self
            .players()
            .filter(|player| player.state.is_ready)
            .map(|player| player.id)
            .collect();
        // Those who found no room in the last round go first in this one.
        entrants.sort_by_key(|&id| !self.waiting.contains(id));

        self.phase = if entrants.is_empty() {
            RoundPhase::IDLE_LOBBY
        } else {
            RoundPhase::FULL_COUNTDOWN
        };
        self.reset_arena(&entrants);
    }

    /// Makes snakes, food and the goal's progress anew. Each of `entrants` gets a snake, or waits.
    pub(super) fn reset_arena(&mut self, entrants: &[PlayerId]) {
        let rules = self.stage.rules.clone();
        self.world = World::new(rules, self.rng.random(), self.world.now(), entrants);
        self.arena_generation = self.arena_generation.wrapping_add(1);
        self.goal = GoalTracker::default();
        self.queued_orders.clear();
        for player in self.players.iter_mut() {
            player.snake = None;
            player.tally = None;
        }
        self.balance_teams();
        if !entrants.is_empty() {
            self.team_balancer().ensure_opponents(&mut self.players);
        }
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

    /// The one place where a round ends with a result. A change of
    /// stage, or a restart of the arena, abandons a round without one.
    pub(super) fn end_round(&mut self, outcome: RoundOutcome) {
        self.end_all_runs();
        let board = self.board();
        let result = results::round_result(outcome, &board, &self.players, &self.world);
        self.events.push(MatchEvent::RoundEnded(result));
        self.phase = RoundPhase::over(self.kind);
    }

    fn end_all_runs(&mut self) {
        let players: Vec<PlayerId> = self.players().map(|player| player.id).collect();
        for player in players {
            if let Some(snake) = self.snake_of(player) {
                let stats = snake.run_stats(self.world.now());
                self.end_run(player, stats, RunEnd::Survived(snake.id));
            }
        }
    }

    /// Takes away a player's snake, and adds the run to their tally for the round.
    pub(super) fn end_run(&mut self, id: PlayerId, stats: RunStats, end: RunEnd) {
        let Some(player) = self.players.get_mut(id) else {
            return;
        };
        player.snake = None;
        if let Some(tally) = &mut player.tally {
            tally.add_run(stats, end, self.world.elapsed_ticks());
        }
        self.events.push(MatchEvent::RunEnded(FinishedRun {
            player: id,
            name: player.profile.name.clone(),
            stats,
            end,
        }));
    }
}
