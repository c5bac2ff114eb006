//! Puts the dead back into the arena: as snakes in a mode that says so, and as fireflies in a round
//! that takes nobody back.

use super::Match;
use crate::arena::{PlayerId, seconds};
use crate::game::EnterOutcome;
use crate::game::modes::Comeback;
use crate::game::round::RoundPhase;
use crate::game::round_state::whole_seconds;

/// Long enough for a slow reader to see who got them.
const RESPAWN_TICKS: i32 = seconds(5);
const FIREFLY_TICKS: i32 = seconds(3);
/// What a death costs in a round that has a prize.
pub(super) const PENALTY_TICKS: i32 = seconds(3);

impl Match {
    /// The seconds until a dead player goes back in, while they are being counted down.
    pub fn seconds_to_respawn(&self, id: PlayerId) -> Option<u8> {
        let due = self.player(id)?.respawn_at?;
        let ticks_left = due.since(self.world.now()).clamp(1, RESPAWN_TICKS);
        (self.phase == RoundPhase::Running).then_some(whole_seconds(ticks_left) as u8)
    }

    /// Starts the countdown of a player who has just died, unless the round ends first.
    pub(super) fn schedule_respawn(&mut self, id: PlayerId) {
        let wait_ticks = match self.playlist.terms().comeback {
            _ if self.options().is_contest() && self.round_facts().has_fireflies() => FIREFLY_TICKS,
            Comeback::OnRequest => return,
            // A lone player starts the whole round again, when they choose to.
            Comeback::Soon if self.round_facts().enter_outcome() == EnterOutcome::RestartArena => {
                return;
            }
            Comeback::Soon => RESPAWN_TICKS,
            Comeback::AfterPenalty => PENALTY_TICKS,
        };
        let due_ticks = self.world.elapsed_ticks().saturating_add(wait_ticks);
        let time_limit = self.rules().time_limit_seconds;
        if time_limit.is_none_or(|limit| due_ticks < seconds(limit))
            && let Some(player) = self.players.get_mut(id)
        {
            player.respawn_at = Some(self.world.now() + wait_ticks);
        }
    }

    /// Gives a player who asks for one a snake: now, or when they have paid for their last death.
    pub(super) fn spawn_after_penalty(&mut self, id: PlayerId) {
        let has_penalty = matches!(self.playlist.terms().comeback, Comeback::AfterPenalty);
        let died_at = self.player(id).and_then(|player| player.tally?.died_at);
        let ticks_left = died_at.map_or(0, |at| {
            PENALTY_TICKS.saturating_sub(self.world.elapsed_ticks().saturating_sub(at))
        });
        if !has_penalty || ticks_left <= 0 {
            self.spawn_or_wait(id);
        } else if let Some(player) = self.players.get_mut(id) {
            player.respawn_at = Some(self.world.now() + ticks_left.min(PENALTY_TICKS));
        }
    }

    pub(super) fn cancel_respawn(&mut self, id: PlayerId) {
        if let Some(player) = self.players.get_mut(id) {
            player.respawn_at = None;
        }
    }

    /// Someone whose link is silent goes in when it is back.
    pub(super) fn respawn_due_players(&mut self) {
        if self.phase != RoundPhase::Running {
            return;
        }
        let now = self.world.now();
        let due = self.players_where(|player| {
            let is_due = player.respawn_at.is_some_and(|due| now.since(due) >= 0);
            is_due && player.snake.is_none() && player.state.is_entrant()
        });
        for id in due {
            if self.round_facts().takes_latecomers() {
                self.spawn_or_wait(id);
            } else {
                self.fly_if_out(id);
            }
        }
    }

    pub(super) fn fly_if_out(&mut self, id: PlayerId) {
        self.cancel_respawn(id);
        if self.round_facts().has_fireflies() {
            self.world.add_firefly(id, self.team_of(id));
        }
    }
}
