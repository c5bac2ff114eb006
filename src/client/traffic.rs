//! How the link is doing.

use crate::protocol::Sequence;
use std::time::Duration;

const WINDOW: Duration = Duration::from_secs(2);
const BAD_LOSS: f32 = 0.12;
const BAD_PING: Duration = Duration::from_millis(160);

#[derive(Clone, Copy, Default)]
pub struct Traffic {
    pub ping: Duration,
    /// The share of snapshots that never came.
    pub loss: f32,
    pub down_bytes_a_second: u32,
    pub up_bytes_a_second: u32,
    pub down_bytes: u64,
    pub checksums: u64,
    pub mismatches: u64,
}

impl Traffic {
    pub fn is_bad(&self) -> bool {
        self.loss > BAD_LOSS || self.ping > BAD_PING
    }
}

/// Counts over a short window, and then starts again.
#[derive(Default)]
pub(super) struct Meter {
    pub traffic: Traffic,
    elapsed: Duration,
    down: usize,
    up: usize,
    expected: u32,
    arrived: u32,
    newest: Option<Sequence>,
    /// Which of the 64 snapshots up to `newest` have come, so that a copy counts once.
    recent: u64,
}

impl Meter {
    pub fn received(&mut self, bytes: usize) {
        self.down += bytes;
        self.traffic.down_bytes += bytes as u64;
    }

    pub fn sent(&mut self, bytes: usize) {
        self.up += bytes;
    }

    /// True if this snapshot is newer than any before.
    pub fn count_snapshot(&mut self, serial: Sequence) -> bool {
        let ahead = self.newest.map_or(1, |newest| serial.since(newest));
        if ahead > 0 {
            self.newest = Some(serial);
            self.recent = self.recent.unbounded_shl(ahead as u32);
            self.expected = self.expected.saturating_add(ahead as u32);
        }
        let bit = 1u64.unbounded_shl(ahead.min(0).unsigned_abs());
        self.arrived += u32::from(bit & !self.recent != 0);
        self.recent |= bit;
        ahead > 0
    }

    pub fn pass(&mut self, time: Duration) {
        self.elapsed += time;
        if self.elapsed >= WINDOW {
            let rate = |bytes: usize| (bytes as f32 / self.elapsed.as_secs_f32()) as u32;
            let loss = (1.0 - self.arrived as f32 / self.expected.max(1) as f32).max(0.0);
            let traffic = Traffic {
                loss,
                down_bytes_a_second: rate(self.down),
                up_bytes_a_second: rate(self.up),
                ..self.traffic
            };
            *self = Meter {
                traffic,
                newest: self.newest,
                recent: self.recent,
                ..Meter::default()
            };
        }
    }
}
