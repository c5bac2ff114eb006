//! Notices when all the guests on other computers fall silent at once.
//!
//! Then the fault is the router's or the host's own, and none of them has left. The round waits for
//! them, and so do their places.

use super::connection::ClientConnection;
use super::connections::Connections;
use crate::game::{Match, Phase};
use crate::protocol::CONNECTION_TIMEOUT;
use std::time::{Duration, Instant};

/// How long a successor has to catch up once the network is back.
const CATCH_UP_TIME: Duration = Duration::from_secs(3);

/// Whether the network is down, or has lately been.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Outage {
    #[default]
    Never,
    On,
    /// An admin has had the game go on without the guests.
    Waived,
    EndedAt(Instant),
}

impl Outage {
    /// Call in each update.
    pub fn update(&mut self, connections: &Connections, now: Instant) {
        let mut elsewhere = guests_elsewhere(connections).peekable();
        let is_down = elsewhere.peek().is_some() && elsewhere.all(|one| one.is_silent(now));
        *self = match *self {
            Outage::Never | Outage::EndedAt(_) if is_down => Outage::On,
            Outage::On | Outage::Waived if !is_down => Outage::EndedAt(now),
            unchanged => unchanged,
        };
    }

    pub fn waive(&mut self) {
        if *self == Outage::On {
            *self = Outage::Waived;
        }
    }

    /// Whether the game stands still. It does not for a TV, nor for one computer's guests while
    /// nothing is at stake.
    pub fn holds(self, game: &Match, connections: &Connections) -> bool {
        if self != Outage::On {
            return false;
        }
        let is_playing = |one: &&ClientConnection| {
            game.player(one.player())
                .is_some_and(|player| !player.is_tv())
        };
        let mut players = guests_elsewhere(connections).filter(is_playing);
        let Some(first) = players.next() else {
            return false;
        };
        let round = game.round_facts();
        let is_in_round =
            matches!(round.phase, Phase::Countdown(_) | Phase::Running) && !round.is_endless();
        is_in_round || players.any(|other| other.address.ip() != first.address.ip())
    }

    /// Computers find the network again one by one, so each then gets the usual time.
    pub fn excuses_silent_guests(self, now: Instant) -> bool {
        self.was_on_within(CONNECTION_TIMEOUT, now)
    }

    pub fn excuses_lagging_successors(self, now: Instant) -> bool {
        self.was_on_within(CATCH_UP_TIME, now)
    }

    fn was_on_within(self, time: Duration, now: Instant) -> bool {
        match self {
            Outage::Never => false,
            Outage::On | Outage::Waived => true,
            Outage::EndedAt(end) => now - end < time,
        }
    }
}

fn guests_elsewhere(connections: &Connections) -> impl Iterator<Item = &ClientConnection> {
    connections.iter().filter(|one| !one.is_at_host)
}
