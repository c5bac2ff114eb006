//! A simulated WebSocket on Wi-Fi, which loses and reorders nothing, but stalls.

use crate::arena::GameRng;
use crate::net::SocketOutbox;
use rand::{RngExt, SeedableRng};
use std::ops::{Range, RangeInclusive};
use std::time::Duration;
use web_time::Instant;

const DELAY: Duration = Duration::from_millis(4);
const STALL_MS: RangeInclusive<u64> = 100..=500;
const MS_BETWEEN_STALLS: RangeInclusive<u64> = 2000..=4000;

/// Both directions of one client's link. They stall together, as they share a radio.
pub struct OrderedLink {
    /// What the server's end has yet to write.
    pub outbox: SocketOutbox,
    /// The present stall, or the next.
    stall: Range<Instant>,
    rng: GameRng,
}

impl OrderedLink {
    pub fn new(seed: u64, now: Instant) -> OrderedLink {
        OrderedLink {
            outbox: SocketOutbox::default(),
            stall: now..now,
            rng: GameRng::seed_from_u64(seed),
        }
    }

    /// When something that is written `now` arrives.
    pub fn arrival(&mut self, now: Instant) -> Instant {
        while self.stall.end <= now {
            let start = self.stall.end + self.random_time(MS_BETWEEN_STALLS);
            self.stall = start..start + self.random_time(STALL_MS);
        }
        if self.stall.contains(&now) {
            return self.stall.end + DELAY;
        }
        now + DELAY
    }

    fn random_time(&mut self, milliseconds: RangeInclusive<u64>) -> Duration {
        Duration::from_millis(self.rng.random_range(milliseconds))
    }
}
