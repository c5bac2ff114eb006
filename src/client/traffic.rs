//! Measures the connection's loss and bandwidth.

use crate::protocol::Sequence;
use std::time::Duration;

/// The time over which loss and rates are measured.
const MEASURING_PERIOD: Duration = Duration::from_secs(2);
/// A connection that is worse than either of these is bad enough to tell the player.
const BAD_LOSS_SHARE: f32 = 0.12;
const BAD_PING: Duration = Duration::from_millis(160);
/// A link loses packets if it has lately lost more than this share. Healthy Wi-Fi loses far fewer.
const LOSSY_SHARE: f32 = 0.015;
/// How much each period counts in what has been lost lately.
const PERIOD_WEIGHT: f32 = 0.25;

/// A connection's statistics, as the client sees them.
#[derive(Clone, Copy, Default)]
pub struct Traffic {
    /// The round-trip time.
    pub ping: Duration,
    /// The share of recent snapshots that never arrived.
    pub loss: f32,
    pub down_bytes_per_second: u32,
    pub up_bytes_per_second: u32,
    /// The bytes received since joining.
    pub down_bytes: u64,
    /// How many snapshots have carried a checksum.
    pub checksums: u64,
    /// How many snapshots have failed their checksum, or not fitted their baseline.
    pub mismatches: u64,
}

impl Traffic {
    /// Whether loss or ping is high enough to warn the player.
    pub fn is_bad(&self) -> bool {
        self.loss > BAD_LOSS_SHARE || self.ping > BAD_PING
    }
}

/// Counts bytes and snapshots, and works out the [`Traffic`] at the end of each period.
#[derive(Default)]
pub struct TrafficMeter {
    /// The figures so far, but for the ping and the checksums, which the session knows.
    pub traffic: Traffic,
    smoothed_loss: f32,
    counts: TrafficCounts,
    newest_snapshot: Option<Sequence>,
}

/// What has been counted in the present period.
#[derive(Default)]
struct TrafficCounts {
    elapsed: Duration,
    bytes_received: usize,
    bytes_sent: usize,
    snapshots_expected: u32,
    snapshots_arrived: u32,
}

impl TrafficMeter {
    pub fn count_received(&mut self, bytes: usize) {
        self.counts.bytes_received += bytes;
        self.traffic.down_bytes += bytes as u64;
    }

    pub fn count_sent(&mut self, bytes: usize) {
        self.counts.bytes_sent += bytes;
    }

    /// Call when another host's snapshots follow, so that the gap does not count as loss.
    pub fn forget_snapshots(&mut self) {
        self.newest_snapshot = None;
    }

    /// Counts a snapshot as arrived, and it and any that it skips as expected.
    pub fn count_snapshot(&mut self, sequence: Sequence) {
        let previous = self.newest_snapshot.replace(sequence);
        let ahead = previous.map_or(1, |previous| sequence.since(previous));
        let expected = &mut self.counts.snapshots_expected;
        *expected = expected.saturating_add_signed(ahead);
        self.counts.snapshots_arrived += 1;
    }

    /// Counts a snapshot that a later one has skipped as arrived after all.
    pub fn count_late_snapshot(&mut self) {
        self.counts.snapshots_arrived += 1;
    }

    pub fn is_lossy(&self) -> bool {
        self.smoothed_loss > LOSSY_SHARE
    }

    /// Lets time pass, and updates the figures if that ends the period.
    pub fn advance(&mut self, elapsed: Duration) {
        self.counts.elapsed += elapsed;
        if self.counts.elapsed < MEASURING_PERIOD {
            return;
        }
        let counts = std::mem::take(&mut self.counts);
        self.traffic.loss = counts.loss();
        self.smoothed_loss += PERIOD_WEIGHT * (counts.loss() - self.smoothed_loss);
        self.traffic.down_bytes_per_second = counts.per_second(counts.bytes_received);
        self.traffic.up_bytes_per_second = counts.per_second(counts.bytes_sent);
    }
}

impl TrafficCounts {
    fn loss(&self) -> f32 {
        let arrived_share = self.snapshots_arrived as f32 / self.snapshots_expected.max(1) as f32;
        // Late snapshots of the period before can make the share more than one.
        (1.0 - arrived_share).max(0.0)
    }

    fn per_second(&self, bytes: usize) -> u32 {
        (bytes as f32 / self.elapsed.as_secs_f32()) as u32
    }
}
