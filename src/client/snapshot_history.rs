//! The last few seconds of what the server sent: baselines for deltas, and film for the replay.

use crate::arena::Venom;
use crate::protocol::{Attachment, Replica, Sequence, SnapshotPacket};
use std::collections::VecDeque;
use std::sync::Arc;

const KEPT: usize = 90;

/// One snapshot, unpacked.
#[derive(Default)]
pub struct ReceivedSnapshot {
    pub sequence: Sequence,
    pub replica: Replica,
    pub venom: Vec<Venom>,
}

#[derive(Default)]
pub struct SnapshotHistory {
    stills: VecDeque<Arc<ReceivedSnapshot>>,
    /// Set by a mismatch, until a fresh start arrives.
    spoiled: bool,
    pub checksums: u64,
    pub mismatches: u64,
}

impl SnapshotHistory {
    pub fn newest(&self) -> Option<&Arc<ReceivedSnapshot>> {
        self.stills.back()
    }

    pub fn all(&self) -> impl DoubleEndedIterator<Item = &Arc<ReceivedSnapshot>> {
        self.stills.iter()
    }

    /// What to acknowledge.
    pub fn ack(&self) -> Option<Sequence> {
        self.newest()
            .filter(|_| !self.spoiled)
            .map(|still| still.sequence)
    }

    /// Takes a snapshot that is newer than any before. False if it made no replica.
    pub fn apply(&mut self, snapshot: &SnapshotPacket) -> bool {
        let nothing = Replica::default();
        let baseline = match snapshot.baseline_age {
            0 => Some(&nothing),
            _ if self.spoiled => None,
            age => self
                .stills
                .iter()
                .rev()
                .find(|still| snapshot.sequence.since(still.sequence) == i32::from(age))
                .map(|still| &still.replica),
        };
        let Some(baseline) = baseline else {
            self.spoiled = true;
            return false;
        };
        let (mut replica, mut venom) = (baseline.apply(&snapshot.delta), Vec::new());
        for extra in &snapshot.extras {
            match extra {
                Attachment::Checksum(expected) => {
                    self.checksums += 1;
                    replica.take_if(|replica| replica.checksum() != *expected);
                }
                Attachment::Venom(flying) => venom.clone_from(flying),
                _ => {}
            }
        }
        self.spoiled = replica.is_none();
        let Some(replica) = replica else {
            self.mismatches += 1;
            return false;
        };
        if self.stills.len() == KEPT {
            self.stills.pop_front();
        }
        self.stills.push_back(Arc::new(ReceivedSnapshot {
            sequence: snapshot.sequence,
            replica,
            venom,
        }));
        true
    }

    /// Damages the newest replica, as a bug would.
    #[cfg(test)]
    pub fn corrupt(&mut self) {
        for still in &mut self.stills {
            let mut replica = still.replica.clone();
            replica
                .snapshot
                .snakes
                .iter_mut()
                .for_each(|snake| snake.kills += 1);
            *still = Arc::new(ReceivedSnapshot {
                sequence: still.sequence,
                replica,
                venom: Vec::new(),
            });
        }
    }
}
