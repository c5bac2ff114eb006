//! A server that nobody is on: its arena stands still, so that its thread can sleep.

use super::{Server, Tenure};
use crate::game::MatchInput;
use std::time::Duration;
use web_time::Instant;

/// After a longer time between two calls, this computer has slept, and no timer counts the rest.
const MAX_REST: Duration = Duration::from_secs(2);

impl Server {
    /// Whether [`Server::rest`] will do in the place of [`Server::update`]. A round that everyone has
    /// left is played to its end first.
    pub fn may_rest(&self) -> bool {
        self.tenure == Tenure::Hosting
            && self.connections.is_empty()
            && !self.admission.exchanges.has_queued()
            && self.game.players().next().is_none()
            && !self.game.is_awaiting_guests()
            && !self.game.round_facts().is_under_way()
    }

    /// Lets the time since the last update pass everywhere but in the arena. Call at least once a
    /// second, and before the server is given a datagram.
    pub fn rest(&mut self, now: Instant) {
        if now - self.updated_at > MAX_REST {
            self.updated_at = now - MAX_REST;
        }
        while self.updated_at + Server::UPDATE_PERIOD <= now {
            self.updated_at += Server::UPDATE_PERIOD;
            self.update_count = self.update_count.wrapping_add(1);
            self.admission.begin_update(now);
            self.step(MatchInput::AdvanceTimer);
            self.update_successors(now);
        }
    }
}
