//! The snapshots sent to one client, kept as baselines. This is how a lost snapshot is repaired.
//!
//! A snapshot is never sent twice. Each is encoded as a delta from the newest one that the client
//! has *acknowledged*, not from the last one sent. So whichever arrives next carries all that the
//! lost ones did. If the client acknowledges none that is still kept, it gets a full snapshot.
//!
//! The client's half is `client::snapshot_history`.

use crate::arena::Food;
use crate::prefetch::{prefetch_queue, prefetch_whole};
use crate::protocol::{AckDelay, Sequence, Snapshot, SnapshotPacket};
use std::collections::VecDeque;
use std::time::Duration;
use web_time::Instant;

/// Each new sample of the round trip counts for one part in this many, as in TCP.
const ROUND_TRIP_SMOOTHING: u32 = 8;

/// The snapshots that one client may hold.
#[derive(Default)]
pub struct SentSnapshots {
    /// Oldest first. Those before the acknowledged one are dropped.
    kept: VecDeque<SentSnapshot>,
    /// The list of a snapshot that has been dropped, kept so that its storage is used again.
    spare_food: Vec<Food>,
    ack: Option<Sequence>,
    last_sequence: Sequence,
    round_trip: Option<Duration>,
    response_time: Option<Duration>,
}

struct SentSnapshot {
    sequence: Sequence,
    sent_at: Instant,
    snapshot: Snapshot,
}

/// A snapshot that the client is known to hold.
pub struct Baseline<'a> {
    pub snapshot: &'a Snapshot,
    /// How many snapshots it lies before the next one.
    pub age: u8,
}

impl SentSnapshots {
    /// Numbers the snapshots so that they follow another host's. Call before the first.
    pub fn go_on_from(&mut self, last_sequence: Sequence) {
        self.last_sequence = last_sequence;
    }

    /// The number that the next snapshot gets.
    pub fn next_sequence(&self) -> Sequence {
        Sequence(self.last_sequence.0.wrapping_add(1))
    }

    /// What to encode the next snapshot against. `None` calls for a full snapshot.
    pub fn baseline(&self) -> Option<Baseline<'_>> {
        let oldest = self.kept.front()?;
        if self.ack != Some(oldest.sequence) {
            return None;
        }
        Some(Baseline {
            snapshot: &oldest.snapshot,
            age: self.next_sequence().since(oldest.sequence) as u8,
        })
    }

    /// Keeps the snapshot that is being sent under the next sequence number.
    pub fn record(&mut self, snapshot: Snapshot, now: Instant) {
        if self.kept.len() == SnapshotPacket::MAX_BASELINE_AGE {
            self.kept.pop_front();
        }
        self.last_sequence = self.next_sequence();
        self.kept.push_back(SentSnapshot {
            sequence: self.last_sequence,
            sent_at: now,
            snapshot,
        });
    }

    /// Takes the client's word on the newest snapshot that it holds. `None` asks for a full one.
    pub fn acknowledge(&mut self, ack: Option<Sequence>, delay: AckDelay, now: Instant) {
        if self.ack == ack {
            return;
        }
        self.ack = ack;
        let Some(index) = self.kept.iter().position(|sent| Some(sent.sequence) == ack) else {
            return;
        };
        let since_sending = now - self.kept[index].sent_at;
        add_sample(&mut self.response_time, since_sending);
        if let Some(delay) = delay.get() {
            add_sample(&mut self.round_trip, since_sending.saturating_sub(delay));
        }
        if let Some(dropped) = self.kept.drain(..index).next_back() {
            self.spare_food = dropped.snapshot.food;
        }
    }

    /// Fetches what [`Self::baseline`] reads, and the storage for the next snapshot's food.
    pub fn prefetch_kept(&self) {
        prefetch_queue(&self.kept);
        prefetch_whole(self.spare_food.as_slice());
    }

    /// Storage for the next snapshot's food.
    pub fn take_spare_food(&mut self) -> Vec<Food> {
        std::mem::take(&mut self.spare_food)
    }

    /// Makes the next snapshot a full one.
    pub fn clear(&mut self) {
        self.kept.clear();
    }

    /// The smoothed time that a snapshot and its acknowledgement spend on the link.
    pub fn round_trip(&self) -> Option<Duration> {
        self.round_trip
    }

    /// The same, with the time that the client takes to answer.
    pub fn response_time(&self) -> Option<Duration> {
        self.response_time
    }
}

fn add_sample(smoothed: &mut Option<Duration>, sample: Duration) {
    let before = smoothed.unwrap_or(sample);
    let weighted_sum = before * (ROUND_TRIP_SMOOTHING - 1) + sample;
    *smoothed = Some(weighted_sum / ROUND_TRIP_SMOOTHING);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::Tick;

    /// Sends snapshots whose ticks are their sequence numbers.
    fn send(sent: &mut SentSnapshots, count: usize, now: Instant) {
        for _ in 0..count {
            let snapshot = Snapshot {
                tick: Tick(sent.next_sequence().0),
                ..Snapshot::default()
            };
            sent.record(snapshot, now);
        }
    }

    #[test]
    fn snapshots_are_full_until_one_is_acknowledged() {
        let mut sent = SentSnapshots::default();
        send(&mut sent, 3, Instant::now());

        assert!(sent.baseline().is_none());
    }

    #[test]
    fn the_baseline_stays_the_acknowledged_snapshot_while_later_ones_are_lost() {
        let mut sent = SentSnapshots::default();
        let now = Instant::now();
        send(&mut sent, 2, now);
        sent.acknowledge(Some(Sequence(2)), AckDelay::default(), now);
        send(&mut sent, 3, now);

        let baseline = sent.baseline().unwrap();
        assert_eq!(baseline.snapshot.tick, Tick(2));
        assert_eq!(baseline.age, 4);
    }

    #[test]
    fn a_long_run_of_losses_ends_in_a_full_snapshot() {
        let mut sent = SentSnapshots::default();
        let now = Instant::now();
        send(&mut sent, 1, now);
        sent.acknowledge(Some(Sequence(1)), AckDelay::default(), now);
        send(&mut sent, SnapshotPacket::MAX_BASELINE_AGE, now);

        assert!(sent.baseline().is_none());
    }

    #[test]
    fn the_wait_for_a_frame_counts_in_the_response_time_and_not_in_the_round_trip() {
        let mut sent = SentSnapshots::default();
        let now = Instant::now();
        send(&mut sent, 1, now);

        let delay = AckDelay::new(Duration::from_millis(30));
        sent.acknowledge(Some(Sequence(1)), delay, now + Duration::from_millis(34));

        assert_eq!(sent.round_trip(), Some(Duration::from_millis(4)));
        assert_eq!(sent.response_time(), Some(Duration::from_millis(34)));
    }

    #[test]
    fn a_client_can_ask_for_a_full_snapshot() {
        let mut sent = SentSnapshots::default();
        let now = Instant::now();
        send(&mut sent, 1, now);
        sent.acknowledge(Some(Sequence(1)), AckDelay::default(), now);
        sent.acknowledge(None, AckDelay::default(), now);

        assert!(sent.baseline().is_none());
    }
}
