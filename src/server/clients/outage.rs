//! Notices when all the guests on other computers fall silent at once.
//!
//! Then the fault is the router's or the host's own, and none of them has left. The round waits for
//! them, and so do their places.

use super::connections::Connections;
use crate::arena::PlayerId;
use crate::game::{Match, Phase};
use crate::net::LinkKind;
use crate::protocol::CONNECTION_TIMEOUT;
use std::collections::BTreeSet;
use std::time::Duration;
use web_time::Instant;

/// How long a successor has to catch up once the network is back.
const CATCH_UP_TIME: Duration = Duration::from_secs(3);
/// A guest who fell silent longer than this before the last one did so for a reason of its own.
const AT_ONCE: Duration = Duration::from_secs(3);

/// After this long between two updates, the computer has slept.
const SLEEP: Duration = Duration::from_secs(3);

/// Whether the network is down, or has lately been, and whom the game waits for.
#[derive(Default)]
pub struct Outage {
    state: OutageState,
    /// The players whom it has cut off, and who have not been heard since.
    missing: BTreeSet<PlayerId>,
    woke_at: Option<Instant>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum OutageState {
    #[default]
    Never,
    On,
    EndedAt(Instant),
}

impl Outage {
    /// Call in each update. `last_update` may be long ago, if this computer has slept.
    pub fn update(
        &mut self,
        game: &Match,
        connections: &Connections,
        last_update: Instant,
        now: Instant,
    ) {
        if now - last_update > SLEEP {
            self.woke_at = Some(now);
        }

        let elsewhere = connections.iter().filter(|one| !one.is_at_host);
        let (tvs, players): (Vec<_>, Vec<_>) = elsewhere.partition(|one| one.is_tv(game));
        // A TV is often on a cable, and then says nothing of the players' Wi-Fi.
        let guests = if players.is_empty() { &tvs } else { &players };
        let is_down = !guests.is_empty() && guests.iter().all(|one| one.is_silent(now));

        if self.state == OutageState::On && !is_down {
            self.state = OutageState::EndedAt(now);
        } else if is_down && guests.iter().any(|one| !one.is_silent(last_update)) {
            self.state = OutageState::On;
            let cut_off = players
                .iter()
                .filter(|one| last_update - one.last_heard() < AT_ONCE);
            self.missing.extend(cut_off.map(|one| one.player()));
        }

        let is_awaited = self.excuses_silent_guests(now);
        self.missing.retain(|&player| {
            is_awaited
                && connections
                    .get(player)
                    .is_some_and(|one| one.is_silent(now))
        });
    }

    /// Has the game go on without those who are missing now.
    pub fn waive(&mut self) {
        self.missing.clear();
    }

    /// Whether the game stands still. It does not for one computer's guests while nothing is at stake,
    /// and never for one page: that falls silent whenever its phone is locked or its tab is closed.
    pub fn holds(&self, game: &Match, connections: &Connections) -> bool {
        let missing = || self.missing.iter().filter_map(|&one| connections.get(one));
        let computers: BTreeSet<_> = missing().map(|one| one.address.ip()).collect();
        let round = game.round_facts();
        let is_in_round =
            matches!(round.phase, Phase::Countdown(_) | Phase::Running) && !round.is_endless();
        computers.len() >= 2 || (is_in_round && missing().any(|one| one.link == LinkKind::Udp))
    }

    /// Computers find the network again one by one, so each then gets the usual time.
    pub fn excuses_silent_guests(&self, now: Instant) -> bool {
        self.was_on_within(CONNECTION_TIMEOUT, now)
    }

    /// The other programs on this computer sleep along with it, and then get the usual time too.
    pub fn excuses_silent_neighbours(&self, now: Instant) -> bool {
        self.woke_at
            .is_some_and(|woke_at| now - woke_at < CONNECTION_TIMEOUT)
    }

    pub fn excuses_lagging_successors(&self, now: Instant) -> bool {
        self.was_on_within(CATCH_UP_TIME, now)
    }

    fn was_on_within(&self, time: Duration, now: Instant) -> bool {
        match self.state {
            OutageState::Never => false,
            OutageState::On => true,
            OutageState::EndedAt(end) => now - end < time,
        }
    }
}
