//! One tick of a match: the players' orders go into the arena, and its events come out.

use super::Match;
use crate::arena::{ArenaEvent, DeathCause, Order, Owner, PlayerId, RoundOutcome, Snake};
use crate::game::modes::RoundInPlay;
use crate::game::round::RoundPhase;
use crate::game::{MatchEvent, PlayerOrder, RunEnd, results};

/// For how long after spawning an order for the autopilot is ignored. A client sends that order
/// until it has heard of its new snake, which should hold its course meanwhile.
const AUTOPILOT_GRACE_TICKS: i32 = 30;
/// How often room is sought for waiting players, and for how many at most. A search of a full field
/// is too slow for every tick.
const ROOM_SEARCH_PERIOD_TICKS: u32 = 15;
const MAX_SPAWNS_PER_ROOM_SEARCH: usize = 8;

impl Match {
    pub(super) fn tick(&mut self, orders: &[PlayerOrder]) {
        if !self.is_ticking() {
            return;
        }
        for &order in orders {
            self.queue_order(order);
        }
        self.world.step(&self.queued_orders);
        self.queued_orders.clear();
        if self.is_in_pond() {
            return self.tend_pond();
        }
        self.observe_snakes();

        // By index, since ending a run borrows the whole match.
        for index in 0..self.world.events().len() {
            self.handle_arena_event(self.world.events()[index]);
        }

        if self.phase == RoundPhase::Running
            && let Some(outcome) = self.round_outcome()
        {
            self.end_round(outcome);
        }
        self.update_challengers();
        self.respawn_due_players();
        self.spawn_waiting_players();
    }

    /// Notes who steers, and how long each player has grown.
    fn observe_snakes(&mut self) {
        for player in self.players.iter_mut() {
            let Some(snake) = player.snake.and_then(|id| self.world.snake(id)) else {
                continue;
            };
            player.round_deeds.note_length(snake.head.segments);
            if let Some(tally) = &mut player.tally
                && !snake.is_on_autopilot()
            {
                tally.note_steering(self.world.elapsed_ticks());
            }
        }
    }

    /// Has the referee look at this tick, and returns how the round ends if it does.
    fn round_outcome(&mut self) -> Option<RoundOutcome> {
        let mut round = RoundInPlay {
            world: &mut self.world,
            players: &self.players,
            rng: &mut self.rng,
            calls: Vec::new(),
        };
        let outcome = self.referee.get_mut().update(&mut round);
        for call in round.calls {
            self.put_down(call);
        }
        outcome
    }

    fn spawn_waiting_players(&mut self) {
        let is_open = self.phase == RoundPhase::Running && self.round_facts().takes_latecomers();
        if !is_open || !self.world.now().is_every(ROOM_SEARCH_PERIOD_TICKS, 0) {
            return;
        }
        for _ in 0..MAX_SPAWNS_PER_ROOM_SEARCH {
            let Some(id) = self.waiting.first() else {
                return;
            };
            if !self.try_spawn(id) {
                return;
            }
            self.waiting.remove(id);
        }
    }

    fn queue_order(&mut self, PlayerOrder { player, order }: PlayerOrder) {
        self.world.steer_firefly(player, order);
        let Some(snake) = self.snake_of(player).or_else(|| self.swimmer_of(player)) else {
            return;
        };
        let age_ticks = (self.world.now() + 1).since(snake.born);
        if order == Order::Autopilot && age_ticks < AUTOPILOT_GRACE_TICKS {
            return;
        }
        self.queued_orders.push(order.to(snake.id));
    }

    /// Notes that one player has got another, unless the autopilot did it for them.
    pub(super) fn credit_killer(&mut self, victim: PlayerId, cause: DeathCause) {
        if let DeathCause::Snake(snake, Owner::Player(killer)) = cause
            && self.options().is_contest()
            && !self.world.snake(snake).is_some_and(Snake::is_on_autopilot)
            && let Some(player) = self.players.get_mut(killer)
        {
            player.round_deeds.add_victim(victim);
            self.settle_bounty(killer, victim);
        }
    }

    /// Passes on what concerns a player. What NPCs do among themselves is seen in snapshots.
    fn handle_arena_event(&mut self, event: ArenaEvent) {
        match event {
            ArenaEvent::ItemPickedUp { owner, item } => {
                if let Owner::Player(player) = owner {
                    self.events.push(MatchEvent::ItemPickedUp(player, item));
                }
            }
            ArenaEvent::ItemUsed { owner, item } => {
                if let Owner::Player(player) = owner {
                    self.events.push(MatchEvent::ItemUsed(player, item));
                }
            }
            ArenaEvent::Died {
                snake,
                owner,
                at,
                stats,
                cause,
            } => {
                if let DeathCause::Snake(_, killer) = cause
                    && let Some(challenger) = self.challengers.find_mut(killer)
                {
                    challenger.kills = challenger.kills.saturating_add(1);
                }
                let by_player = matches!(cause, DeathCause::Snake(_, Owner::Player(_)));
                if by_player || owner.player().is_some() {
                    self.events.push(MatchEvent::Died(owner, cause));
                }
                if let Owner::Player(player) = owner {
                    let death = results::death(snake, cause, stats, &self.world);
                    self.end_run(player, stats, RunEnd::Died { death, at });
                    self.credit_killer(player, cause);
                }
            }
        }
    }
}
