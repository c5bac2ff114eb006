//! The server's packet, and its form on the wire.

use super::delta::DeltaChange;
use super::{Delta, DisconnectReason, InputFeedback, NewHost, Sequence, SnapshotPacket};
use serde::{Deserialize, Serialize, Serializer};
use std::borrow::Cow;

/// A packet from a server to one connected client.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "ServerPacketForm")]
pub enum ServerPacket {
    Snapshot(SnapshotPacket),
    Disconnect(DisconnectReason),

    /// Ends the connection, since the game goes on elsewhere.
    Moved(NewHost),
}

/// A [`ServerPacket`] on the wire, where the usual snapshot leaves out what it does not use. It
/// borrows to be written, and owns once it is read.
#[derive(Serialize, Deserialize)]
enum ServerPacketForm<'a> {
    Snapshot(Cow<'a, SnapshotPacket>),
    Disconnect(DisconnectReason),

    Moved(Cow<'a, NewHost>),
    /// A snapshot in which snakes have moved, and nothing else has happened.
    Motion(ShortSnapshot<'a>),
    MotionAndChanges(ShortSnapshot<'a>, Cow<'a, [DeltaChange]>),
}

/// A snapshot with no attachments, of a game that has run without a pause since the baseline.
#[derive(Serialize, Deserialize)]
struct ShortSnapshot<'a> {
    sequence: Sequence,
    baseline_age: u8,
    input_feedback: InputFeedback,
    snake_numbers: Cow<'a, [i32]>,
}

impl Serialize for ServerPacket {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let form = match self {
            ServerPacket::Snapshot(packet) => ServerPacketForm::of_snapshot(packet),
            ServerPacket::Disconnect(reason) => ServerPacketForm::Disconnect(*reason),

            ServerPacket::Moved(new_host) => ServerPacketForm::Moved(Cow::Borrowed(new_host)),
        };
        form.serialize(serializer)
    }
}

impl From<ServerPacketForm<'_>> for ServerPacket {
    fn from(form: ServerPacketForm) -> ServerPacket {
        match form {
            ServerPacketForm::Snapshot(packet) => ServerPacket::Snapshot(packet.into_owned()),
            ServerPacketForm::Disconnect(reason) => ServerPacket::Disconnect(reason),

            ServerPacketForm::Moved(new_host) => ServerPacket::Moved(new_host.into_owned()),
            ServerPacketForm::Motion(short) => short.with_changes(Vec::new()),
            ServerPacketForm::MotionAndChanges(short, changes) => {
                short.with_changes(changes.into_owned())
            }
        }
    }
}

impl ServerPacketForm<'_> {
    fn of_snapshot(packet: &SnapshotPacket) -> ServerPacketForm<'_> {
        let delta = &packet.delta;
        let is_steady = delta.ticks_since_baseline == steady_ticks(packet.baseline_age);
        if !is_steady || !packet.attachments.is_empty() {
            return ServerPacketForm::Snapshot(Cow::Borrowed(packet));
        }

        let short = ShortSnapshot {
            sequence: packet.sequence,
            baseline_age: packet.baseline_age,
            input_feedback: packet.input_feedback,
            snake_numbers: Cow::Borrowed(&delta.snake_numbers),
        };
        if delta.changes.is_empty() {
            ServerPacketForm::Motion(short)
        } else {
            ServerPacketForm::MotionAndChanges(short, Cow::Borrowed(&delta.changes))
        }
    }
}

impl ShortSnapshot<'_> {
    fn with_changes(self, changes: Vec<DeltaChange>) -> ServerPacket {
        ServerPacket::Snapshot(SnapshotPacket {
            sequence: self.sequence,
            baseline_age: self.baseline_age,
            input_feedback: self.input_feedback,
            delta: Delta {
                ticks_since_baseline: steady_ticks(self.baseline_age),
                snake_numbers: self.snake_numbers.into_owned(),
                changes,
            },
            attachments: Vec::new(),
        })
    }
}

/// The ticks since a baseline of this age, if nothing has interrupted the game or its snapshots.
fn steady_ticks(baseline_age: u8) -> u32 {
    u32::from(baseline_age) * SnapshotPacket::PERIOD_TICKS
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::SnakeId;
    use crate::protocol::{Attachment, decode, encode, encoded_size};

    #[test]
    fn each_form_gives_its_snapshot_back_and_the_usual_ones_are_shorter() {
        let death = vec![DeltaChange::SnakesDied(vec![SnakeId::default()])];
        let checksum = vec![Attachment::Checksum(7)];
        for (ticks_since_baseline, changes, attachments, saved_bytes) in [
            (6, vec![], vec![], 3),
            (6, death.clone(), vec![], 2),
            (6, death, checksum, 0),
            (5, vec![], vec![], 0),
        ] {
            let snapshot = SnapshotPacket {
                sequence: Sequence(9),
                baseline_age: 3,
                input_feedback: InputFeedback::default(),
                delta: Delta {
                    ticks_since_baseline,
                    snake_numbers: vec![0, -4],
                    changes,
                },
                attachments,
            };
            let whole_bytes = 1 + encoded_size(&snapshot);
            let packet = ServerPacket::Snapshot(snapshot);

            let bytes = encode(&packet);
            assert_eq!(whole_bytes - bytes.len(), saved_bytes);
            assert_eq!(decode(&bytes), Some(packet));
        }
    }
}
