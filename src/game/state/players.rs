//! What players do in a match: come, go, enter the arena and use items.

use super::Match;
use crate::arena::{Entrant, Item, Order, PlayerId, SnakeId};
use crate::game::player_state::Readiness;
use crate::game::round::RoundPhase;
use crate::game::tally::Tally;
use crate::game::{EnterOutcome, MatchEvent, MatchKind, Newcomer, Profile, Role, RunEnd};

/// Bounds what players can queue while the arena stands still.
pub(super) const MAX_QUEUED_ORDERS: usize = 4096;

impl Match {
    pub(super) fn join(&mut self, newcomer: Newcomer) {
        let id = newcomer.id;
        if self.player(id).is_some() {
            self.rejoin(newcomer);
            return;
        }

        if let RoundPhase::Lobby(timer) = &mut self.phase {
            timer.note_arrival();
        }
        let has_returned = self.players.add(newcomer);
        self.balance_teams();
        if let Some(player) = self.players.get(id) {
            self.events
                .push(MatchEvent::Joined(id, player.profile.clone()));
        }
        if has_returned {
            self.events.push(MatchEvent::TableChanged);
        }
    }

    fn rejoin(&mut self, returning: Newcomer) {
        let id = returning.id;
        let Some(player) = self.players.get_mut(id) else {
            return;
        };
        player.is_host = returning.is_host;
        let name = player.name_on_return(&returning.profile.name);
        let is_renamed = name != player.profile.name;
        let is_new_role = returning.role != player.state.role;

        if is_renamed {
            self.change_profile(id, returning.profile);
        }
        if is_new_role {
            self.set_role(id, returning.role);
        }
        self.events.push(MatchEvent::Rejoined(id));
    }

    pub(super) fn leave(&mut self, id: PlayerId) {
        self.withdraw(id);
        if let Some(name) = self.players.remove(id) {
            self.events.push(MatchEvent::Left(id, name));
        }
        self.call_off_if_unopposed();
        self.balance_teams();
    }

    /// Takes a player out of the arena, or out of the wait for it.
    fn withdraw(&mut self, id: PlayerId) {
        if let Some(snake) = self.snake_of(id)
            && let Some(stats) = self.world.remove(snake.id)
        {
            self.end_run(id, stats, RunEnd::Left);
        }
        self.waiting.remove(id);
        self.cancel_respawn(id);
        self.set_vote(id, None);
        self.world.remove_firefly(id);
    }

    pub(super) fn set_role(&mut self, id: PlayerId, role: Role) {
        let has_role = self.player(id).is_some_and(|one| one.state.role == role);
        if has_role || !self.has_room_for(role) {
            return;
        }
        if role == Role::Tv {
            if !self.options().guest_tvs && !self.is_host(id) {
                return;
            }
            self.withdraw(id);
            self.set_readiness(id, Readiness::Undecided);
        }
        let Some(player) = self.players.get_mut(id) else {
            return;
        };
        match role {
            Role::Tv => player.team_before_tv = player.state.team,
            Role::Player => player.state.team = player.team_before_tv,
        }
        player.state.role = role;

        // Someone may have taken the skin that they did not wear as a TV.
        let profile = player.profile.clone();
        self.set_profile(id, profile);
        self.call_off_if_unopposed();
        self.balance_teams();
    }

    /// Makes each guest's TV a watcher who sits out, if the rules forbid TVs.
    pub(super) fn dismiss_forbidden_tvs(&mut self) {
        if self.options().guest_tvs {
            return;
        }
        for id in self.players_where(|one| one.is_tv() && !one.is_host) {
            self.set_readiness(id, Readiness::SittingOut);
            self.set_role(id, Role::Player);
        }
    }

    /// The player has asked for another name or skin.
    pub(super) fn change_profile(&mut self, id: PlayerId, wanted: Profile) {
        if let Some(player) = self.players.get_mut(id) {
            player.asked_name = wanted.name.clone();
        }
        self.set_profile(id, wanted);
    }

    fn set_profile(&mut self, player: PlayerId, wanted: Profile) {
        if let Some(profile) = self.players.set_profile(player, wanted) {
            self.events
                .push(MatchEvent::ProfileChanged(player, profile));
        }
    }

    pub(super) fn enter(&mut self, id: PlayerId) {
        let outcome = self.round_facts().enter_outcome();
        let Some(player) = self.players.get_mut(id) else {
            return;
        };
        if player.snake.is_some() || player.is_tv() {
            return;
        }
        player.state.readiness = Readiness::Ready;
        self.balance_teams();

        match outcome {
            EnterOutcome::RestartArena => self.restart_arena(),
            EnterOutcome::Spawn => self.spawn_after_penalty(id),
            EnterOutcome::WaitForRound => self.fly_if_out(id),
        }
    }

    pub(super) fn restart(&mut self) {
        if self.kind == MatchKind::Solo {
            self.end_all_runs();
            self.restart_arena();
        }
    }

    /// Gives a player a snake now, unless there is no room or others are waiting for it.
    pub(super) fn spawn_or_wait(&mut self, id: PlayerId) {
        self.cancel_respawn(id);
        if self.waiting.first().is_some() || !self.try_spawn(id) {
            self.waiting.add(id);
            self.events.extend(self.waiting.report_once());
        }
    }

    /// Gives a player a snake, and returns whether there was room for it.
    pub(super) fn try_spawn(&mut self, id: PlayerId) -> bool {
        let start = self.start_for(self.team_of(id));
        let Some(snake) = self.world.try_spawn_player(Entrant { player: id, start }) else {
            return false;
        };
        self.start_run(id, snake);
        self.events.push(MatchEvent::Spawned);
        true
    }

    /// Makes a new snake a player's, with their team, their shields and their bumpers.
    pub(super) fn start_run(&mut self, id: PlayerId, snake: SnakeId) {
        let Some(player) = self.players.get_mut(id) else {
            return;
        };
        player.snake = Some(snake);
        let now = self.world.elapsed_ticks();
        // Nobody is late for an arena that never began.
        let is_latecomer = now > 0 && !self.playlist.terms().is_endless;
        player
            .tally
            .get_or_insert(Tally::begin(now, is_latecomer))
            .note_steering(now);
        self.world.set_team(snake, player.state.team);
        self.world.set_bumpers(snake, player.state.has_bumpers());
        self.world.set_shields(snake, player.state.shields());
    }

    pub(super) fn watch(&mut self, id: PlayerId) {
        self.world.remove_firefly(id);
        self.waiting.remove(id);
        self.cancel_respawn(id);
        if self.snake_of(id).is_none() {
            self.set_readiness(id, Readiness::SittingOut);
            self.balance_teams();
            self.run_on_if_solo();
        }
    }

    pub(super) fn set_readiness(&mut self, id: PlayerId, readiness: Readiness) {
        if let Some(player) = self.players.get_mut(id) {
            player.state.readiness = readiness;
        }
    }

    /// Someone who was ready for a round that began without them enters it when they are back, as
    /// any latecomer would.
    pub(super) fn set_away(&mut self, id: PlayerId, is_away: bool) {
        let is_in_round = self.round_facts().is_under_way();
        let Some(player) = self.players.get_mut(id) else {
            return;
        };
        player.state.is_away = is_away;
        if is_in_round && player.state.is_entrant() && player.tally.is_none() {
            self.enter(id);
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
