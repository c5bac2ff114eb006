//! Which of a host's guests would make the best successor.

use crate::arena::PlayerId;
use crate::game::Match;
use crate::server::clients::connection::ClientConnection;
use crate::server::clients::connections::Connections;
use std::time::Duration;
use web_time::Instant;

/// Each failure doubles the time until a guest is appointed again.
const FIRST_RETRY_DELAY: Duration = Duration::from_secs(2);
const MAX_RETRY_DELAY: Duration = Duration::from_secs(60);

/// The guests who are willing to take over, at one moment.
pub struct Candidates<'a> {
    pub game: &'a Match,
    pub connections: &'a Connections,
    /// The guest whom the host wants.
    pub chosen: Option<PlayerId>,
    pub now: Instant,
}

/// What speaks against a successor, the gravest first. Only one with less takes another's place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Drawbacks {
    is_not_chosen: bool,
    /// It would go with the host's computer.
    is_at_host: bool,
    /// Zero until it has been tried.
    left_behind_count: usize,
}

impl Candidates<'_> {
    /// `None` for someone who has left.
    pub fn drawbacks(&self, player: PlayerId) -> Option<Drawbacks> {
        let connection = self.connections.get(player)?;
        let unreached_by = connection.candidacy.unreached_by.iter();
        let present = unreached_by.filter(|&&guest| self.connections.get(guest).is_some());
        Some(Drawbacks {
            is_not_chosen: self.chosen != Some(player),
            is_at_host: connection.is_at_host,
            left_behind_count: present.count(),
        })
    }

    /// The best first. Of equals, that has failed least, and then answers soonest. The time
    /// includes the wait for the guest's next frame, so a slow machine counts as a slow link does.
    pub fn ranked(&self) -> Vec<&ClientConnection> {
        let guests = self.connections.heard_voters(self.game, self.now);
        let mut willing: Vec<_> = guests.filter(|one| one.candidacy.is_willing).collect();
        willing.sort_by_cached_key(|one| {
            let drawbacks = self.drawbacks(one.player());
            (
                drawbacks,
                one.candidacy.failure_count,
                one.response_time_ms(),
            )
        });
        willing
    }

    /// Whether enough time has passed since this guest last failed as a successor.
    pub fn may_be_tried(&self, connection: &ClientConnection) -> bool {
        let candidacy = &connection.candidacy;
        candidacy.failed_at.is_none_or(|failed_at| {
            let doublings = candidacy.failure_count.saturating_sub(1);
            let delay = FIRST_RETRY_DELAY.saturating_mul(2u32.saturating_pow(doublings));
            self.now - failed_at >= delay.min(MAX_RETRY_DELAY)
        })
    }
}
