//! The snapshots that the client has received: the baselines for the deltas that follow.
//!
//! This is the client's half of repairing a lost snapshot. [`ReceivedSnapshots::ack`] names the
//! newest snapshot here, and every input packet carries that ack. The server's half,
//! `SentSnapshots`, keeps what was sent and picks the acked snapshot as the baseline of the next
//! delta. So a lost snapshot is never a baseline, and the next one to arrive covers it.
//! `protocol::delta` shows an example.
//!
//! If a packet's baseline is not here, or the result is wrong, the client sends `ack: None`. The
//! server then has no baseline, and sends a full snapshot.

use crate::arena::{Firefly, Mist, Prey, Venom};
use crate::protocol::{Attachment, Replica, Sequence, Snapshot, SnapshotPacket};
use std::collections::VecDeque;
use std::sync::Arc;

/// Three seconds' worth: more than baselines need, since the death replay reads them too.
const MAX_SNAPSHOTS_KEPT: usize = 90;

/// A snapshot packet once its delta is applied.
#[derive(Clone, Default)]
pub struct ReceivedSnapshot {
    pub sequence: Sequence,
    pub replica: Replica,
    pub venom: Vec<Venom>,
    pub prey: Vec<Prey>,
    pub fireflies: Vec<Firefly>,
    pub mists: Vec<Mist>,
    pub last_boost_payments: Option<u8>,
}

impl ReceivedSnapshot {
    pub fn snapshot(&self) -> &Snapshot {
        &self.replica.snapshot
    }
}

/// Why a packet gave no snapshot.
#[derive(Debug, PartialEq, Eq)]
pub enum SnapshotError {
    /// Its baseline is not in the history, or can no longer be trusted.
    UnknownBaseline,
    /// Its delta does not fit the baseline, or the result has the wrong checksum.
    Mismatch,
}

/// The last few seconds of snapshots.
#[derive(Default)]
pub struct ReceivedSnapshots {
    /// Oldest first.
    received: VecDeque<Arc<ReceivedSnapshot>>,
    /// Set by any [`SnapshotError`], until a full snapshot arrives.
    needs_full_snapshot: bool,
    /// How many checksums have arrived.
    pub checksums: u64,
    /// How many packets have ended in [`SnapshotError::Mismatch`].
    pub mismatches: u64,
}

impl ReceivedSnapshots {
    pub fn newest(&self) -> Option<&Arc<ReceivedSnapshot>> {
        self.received.back()
    }

    /// Those that are newer than `sequence`, oldest first.
    pub fn after(
        &self,
        sequence: Option<Sequence>,
    ) -> impl Iterator<Item = &Arc<ReceivedSnapshot>> {
        let is_older = |received: &Arc<ReceivedSnapshot>| {
            sequence.is_some_and(|sequence| received.sequence.since(sequence) <= 0)
        };
        self.received
            .range(self.received.partition_point(is_older)..)
    }

    pub fn newest_first(&self) -> impl Iterator<Item = &Arc<ReceivedSnapshot>> {
        self.received.iter().rev()
    }

    /// The snapshot that the server should take as its baseline. `None` asks for a full snapshot.
    pub fn ack(&self) -> Option<Sequence> {
        if self.needs_full_snapshot {
            return None;
        }
        self.newest().map(|newest| newest.sequence)
    }

    /// Applies a packet's delta to its baseline, and keeps the result as the newest snapshot. The
    /// link has dropped any packet that a newer one overtook.
    pub fn receive(&mut self, packet: &SnapshotPacket) -> Result<(), SnapshotError> {
        let decoded = self.decode(packet);
        self.needs_full_snapshot = decoded.is_err();
        let snapshot = decoded?;

        if self.received.len() == MAX_SNAPSHOTS_KEPT {
            self.received.pop_front();
        }
        self.received.push_back(Arc::new(snapshot));
        Ok(())
    }

    fn decode(&mut self, packet: &SnapshotPacket) -> Result<ReceivedSnapshot, SnapshotError> {
        let mut replica = match packet.baseline_age {
            0 => Replica::default().apply(&packet.delta),
            _ => self.baseline_of(packet)?.apply(&packet.delta),
        };

        let mut received = ReceivedSnapshot {
            sequence: packet.sequence,
            ..ReceivedSnapshot::default()
        };
        for attachment in &packet.attachments {
            match attachment {
                Attachment::Checksum(expected) => {
                    self.checksums += 1;
                    replica = replica.filter(|replica| replica.checksum() == *expected);
                    log::debug!("checksum_matches={}", replica.is_some());
                }
                Attachment::Venom(in_flight) => received.venom.clone_from(in_flight),
                Attachment::Prey(in_view) => received.prey.clone_from(in_view),
                Attachment::Fireflies(in_view) => received.fireflies.clone_from(in_view),
                Attachment::Mists(in_view) => received.mists.clone_from(in_view),
                Attachment::LastBoostPayments(count) => received.last_boost_payments = Some(*count),
                // The session reads these.
                Attachment::Events(_)
                | Attachment::CommandsAck(_)
                | Attachment::Standings(_)
                | Attachment::Board(_)
                | Attachment::Unheard => {}
            }
        }

        let Some(replica) = replica else {
            self.mismatches += 1;
            return Err(SnapshotError::Mismatch);
        };
        Ok(ReceivedSnapshot {
            replica,
            ..received
        })
    }

    fn baseline_of(&self, packet: &SnapshotPacket) -> Result<&Replica, SnapshotError> {
        if self.needs_full_snapshot {
            return Err(SnapshotError::UnknownBaseline);
        }
        let age = i32::from(packet.baseline_age);
        self.newest_first()
            .find(|old| packet.sequence.since(old.sequence) == age)
            .map(|baseline| &baseline.replica)
            .ok_or(SnapshotError::UnknownBaseline)
    }
}

#[cfg(test)]
impl ReceivedSnapshots {
    /// Damages every snapshot, as a bug would.
    pub fn corrupt(&mut self) {
        for received in &mut self.received {
            for snake in &mut Arc::make_mut(received).replica.snapshot.snakes {
                snake.kills += 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::{Food, FoodKind, Point, Tick};
    use crate::protocol::{Delta, Interest};

    /// The server's snapshot number `sequence`, in a game where each snapshot adds one pellet.
    /// Number 0 is the empty baseline.
    fn server_snapshot(sequence: u32) -> Snapshot {
        let pellet_at = |x| Food {
            at: Point::units(x as i32, 0),
            kind: FoodKind::Pellet { value: 1, hue: 0 },
        };
        Snapshot {
            tick: Tick(2 * sequence),
            food: (0..sequence).map(pellet_at).collect(),
            ..Snapshot::default()
        }
    }

    /// The packet that a server sends as number `sequence` if the last ack that it had was `ack`.
    fn packet(sequence: u32, ack: Option<u32>) -> SnapshotPacket {
        let current = server_snapshot(sequence);
        let interest = Interest {
            tick: current.tick,
            prize: None,
            round_state: current.round_state,
            inventory: current.inventory,
            centre: Point::ZERO,
            snakes: Vec::new(),
            food: current.food,
        };
        let baseline = server_snapshot(ack.unwrap_or(0));
        let (delta, _) = Delta::encode(&baseline, interest, 1000);
        SnapshotPacket {
            sequence: Sequence(sequence),
            baseline_age: ack.map_or(0, |ack| (sequence - ack) as u8),
            input_feedback: Default::default(),
            delta,
            attachments: Vec::new(),
        }
    }

    fn with_checksum(mut packet: SnapshotPacket, checksum: u32) -> SnapshotPacket {
        packet.attachments.push(Attachment::Checksum(checksum));
        packet
    }

    fn history_with_snapshot_1() -> ReceivedSnapshots {
        let mut history = ReceivedSnapshots::default();
        history.receive(&packet(1, None)).unwrap();
        history
    }

    #[test]
    fn a_lost_snapshot_is_covered_by_the_next() {
        let mut history = history_with_snapshot_1();

        // Snapshot 2 is lost, so the ack stays at 1, and the server encodes 3 against that.
        assert_eq!(history.ack(), Some(Sequence(1)));
        history.receive(&packet(3, Some(1))).unwrap();

        assert_eq!(history.newest().unwrap().snapshot(), &server_snapshot(3));
        assert_eq!(history.ack(), Some(Sequence(3)));
    }

    #[test]
    fn an_older_baseline_serves_while_an_ack_is_on_its_way() {
        let mut history = history_with_snapshot_1();
        history.receive(&packet(2, Some(1))).unwrap();

        history.receive(&packet(3, Some(1))).unwrap();

        assert_eq!(history.newest().unwrap().snapshot(), &server_snapshot(3));
    }

    #[test]
    fn an_unknown_baseline_asks_for_a_full_snapshot() {
        let mut history = history_with_snapshot_1();

        let result = history.receive(&packet(3, Some(2)));

        assert_eq!(result, Err(SnapshotError::UnknownBaseline));
        assert_eq!(history.ack(), None);
    }

    #[test]
    fn a_right_checksum_is_accepted() {
        let mut history = history_with_snapshot_1();
        let checksum = server_snapshot(2).checksum(std::iter::empty());

        let result = history.receive(&with_checksum(packet(2, Some(1)), checksum));

        assert_eq!(result, Ok(()));
    }

    #[test]
    fn a_wrong_checksum_asks_for_a_full_snapshot_and_nothing_else_will_do() {
        let mut history = history_with_snapshot_1();

        let wrong = history.receive(&with_checksum(packet(2, Some(1)), 0xbad));
        assert_eq!(wrong, Err(SnapshotError::Mismatch));
        assert_eq!(history.ack(), None);

        // The fault may lie in any snapshot that the client holds, so none is a baseline now.
        let another_delta = history.receive(&packet(3, Some(1)));
        assert_eq!(another_delta, Err(SnapshotError::UnknownBaseline));

        history.receive(&packet(4, None)).unwrap();
        assert_eq!(history.ack(), Some(Sequence(4)));
    }
}
