//! How long a client waits for a host that has fallen silent.

use crate::protocol::{CONNECTION_TIMEOUT, OUTAGE_TIMEOUT};
use std::time::Duration;
use web_time::Instant;

/// A guest who hears nobody at all may be in an outage, for which its host waits longer.
#[derive(Default)]
pub struct Patience {
    /// As the host has said.
    pub host_waits_out_outage: bool,
    network_up_since: Option<Instant>,
}

impl Patience {
    /// Call in each frame.
    pub fn update(&mut self, is_network_up: bool, now: Instant) {
        if is_network_up {
            self.network_up_since.get_or_insert(now);
        } else {
            self.network_up_since = None;
        }
    }

    /// Whether the connection is over after this much `silence` of the host.
    pub fn has_run_out(&self, silence: Duration, now: Instant) -> bool {
        let has_long_been_up = self
            .network_up_since
            .is_some_and(|since| now - since > CONNECTION_TIMEOUT);
        if self.host_waits_out_outage && !has_long_been_up {
            silence > OUTAGE_TIMEOUT
        } else {
            silence > CONNECTION_TIMEOUT
        }
    }
}
