//! What players do in a match: come, go, enter the arena and use items.

use super::Match;
use crate::arena::{Item, Order, PlayerId};
use crate::game::round::RoundPhase;
use crate::game::{EnterOutcome, MatchEvent, MatchKind, RoundFacts, RunEnd};
use crate::protocol::Profile;

/// Bounds what players can queue while the arena stands still.
const MAX_QUEUED_ORDERS: usize = 4096;

impl Match {
    pub(super) fn join(&mut self, player: PlayerId, profile: Profile, is_host: bool) {
        let profile = self.players.add(player, profile, is_host);
        self.events.push(MatchEvent::Joined(player, profile));
    }

    pub(super) fn leave(&mut self, id: PlayerId) {
        self.waiting.remove(id);
        if let Some(snake) = self.snake_of(id)
            && let Some(stats) = self.world.remove(snake.id)
        {
            self.end_run(id, stats, RunEnd::Left);
        }
        if let Some(player) = self.players.remove(id) {
            self.events.push(MatchEvent::Left(id, player.profile.name));
        }
    }

    pub(super) fn set_profile(&mut self, player: PlayerId, wanted: Profile) {
        if let Some(profile) = self.players.set_profile(player, wanted) {
            self.events
                .push(MatchEvent::ProfileChanged(player, profile));
        }
    }

    pub(super) fn enter(&mut self, id: PlayerId) {
        let facts = RoundFacts {
            phase: self.phase.for_clients(),
            rules: &self.stage.rules,
            mode: self.stage.options.mode,
            is_solo: self.kind == MatchKind::Solo,
            player_count: self.players.len(),
        };
        let Some(player) = self.players.get_mut(id) else {
            return;
        };
        if player.snake.is_some() {
            return;
        }
        player.is_ready = true;

        match facts.enter_outcome() {
            EnterOutcome::RestartArena => {
                self.reset_arena(&[id]);
                self.phase = RoundPhase::Running;
            }
            EnterOutcome::Spawn => self.spawn_or_wait(id),
            EnterOutcome::WaitForRound => self.phase.note_ready_player(self.kind),
        }
    }

    /// Gives a player a snake now, unless there is no room or others are waiting for it.
    fn spawn_or_wait(&mut self, id: PlayerId) {
        if self.waiting.first().is_some() || !self.try_spawn(id) {
            self.waiting.add(id);
            self.events.extend(self.waiting.report_once());
        }
    }

    /// Gives a player a snake, and returns whether there was room for it.
    pub(super) fn try_spawn(&mut self, id: PlayerId) -> bool {
        let Some(snake) = self.world.try_spawn_player(id) else {
            return false;
        };
        if let Some(player) = self.players.get_mut(id) {
            player.snake = Some(snake);
        }
        self.events.push(MatchEvent::Spawned);
        true
    }

    pub(super) fn watch(&mut self, id: PlayerId) {
        self.waiting.remove(id);
        if let Some(player) = self.players.get_mut(id)
            && player.snake.is_none()
        {
            player.is_ready = false;
        }
    }

    pub(super) fn use_item(&mut self, player: PlayerId, item: Item) {
        if let Some(snake) = self.snake_of(player)
            && self.queued_orders.len() < MAX_QUEUED_ORDERS
        {
            self.queued_orders.push(Order::Use(item).to(snake.id));
        }
    }
}
