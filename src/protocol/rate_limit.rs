//! The limit on commands that everyone must hear about: chat lines and changes of profile.
//!
//! The server enforces it. A client keeps to it too, so that it can tell its player at once, while
//! the line is still in the field.

use std::time::Duration;
use web_time::Instant;

/// How many commands may come at once.
const BURST: u32 = 4;
const SERVER_PERIOD: Duration = Duration::from_secs(2);
/// A little longer, because jitter can bring two commands closer together on their way.
const CLIENT_PERIOD: Duration = Duration::from_millis(2200);

/// A token bucket: a few commands at once, and then one in each period.
pub struct BroadcastLimit {
    period: Duration,
    /// When the whole burst will be allowed again.
    refilled_at: Instant,
}

/// A command came too soon, and is not sent.
#[derive(Debug, PartialEq, Eq)]
pub struct TooSoon;

impl BroadcastLimit {
    pub fn for_server(now: Instant) -> BroadcastLimit {
        BroadcastLimit {
            period: SERVER_PERIOD,
            refilled_at: now,
        }
    }

    pub fn for_client(now: Instant) -> BroadcastLimit {
        BroadcastLimit {
            period: CLIENT_PERIOD,
            refilled_at: now,
        }
    }

    /// Counts one command, if it is allowed.
    pub fn spend(&mut self, now: Instant) -> Result<(), TooSoon> {
        let refilled_at = self.refilled_at.max(now) + self.period;
        if refilled_at - now > self.period * BURST {
            return Err(TooSoon);
        }
        self.refilled_at = refilled_at;
        Ok(())
    }
}
