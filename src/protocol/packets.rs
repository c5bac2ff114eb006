//! The packets of an established connection: inputs from the client, snapshots from the server.
//!
//! Any of them may be lost. None is read twice, or after a newer one: the [`super::PacketCodec`]
//! drops those.

use super::{Delta, InputFeedback, InputRuns, ReliableChunk, Sequence, Standings, Tag};
use crate::arena::{Firefly, Mist, Prey, Venom};
use crate::game::RoundBoard;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// A packet from a connected client to its server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "ClientPacketForm", into = "ClientPacketForm")]
pub enum ClientPacket {
    Input(InputPacket),
    Disconnect,
}

/// A client's latest inputs and acks. It holds intent only: the server decides what comes of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct InputPacket {
    /// The newest snapshot that the client holds, which the server takes as its baseline.
    /// `None` asks for a full snapshot.
    pub ack: Option<Sequence>,
    pub ack_delay: AckDelay,
    /// The inputs that the server has not acknowledged.
    pub inputs: InputRuns,
    /// How much of the server's reliable channel has arrived, while snapshots carry some of it.
    pub events_ack: Option<Sequence>,
    /// The oldest unacked bytes of the client's reliable channel.
    pub commands: Option<ReliableChunk>,
    /// The answer to a [`super::ConnectionlessPacket::AddressChallenge`].
    pub cookie: Option<Tag>,
}

/// A [`ClientPacket`] on the wire, where the usual one leaves out what it does not use.
#[derive(Serialize, Deserialize)]
enum ClientPacketForm {
    ShortInput(Sequence, AckDelay, InputRuns),
    Input(InputPacket),
    Disconnect,
}

impl From<ClientPacket> for ClientPacketForm {
    fn from(packet: ClientPacket) -> ClientPacketForm {
        match packet {
            ClientPacket::Input(InputPacket {
                ack: Some(ack),
                ack_delay,
                inputs,
                events_ack: None,
                commands: None,
                cookie: None,
            }) => ClientPacketForm::ShortInput(ack, ack_delay, inputs),
            ClientPacket::Input(packet) => ClientPacketForm::Input(packet),
            ClientPacket::Disconnect => ClientPacketForm::Disconnect,
        }
    }
}

impl From<ClientPacketForm> for ClientPacket {
    fn from(form: ClientPacketForm) -> ClientPacket {
        match form {
            ClientPacketForm::ShortInput(ack, ack_delay, inputs) => {
                ClientPacket::Input(InputPacket {
                    ack: Some(ack),
                    ack_delay,
                    inputs,
                    ..InputPacket::default()
                })
            }
            ClientPacketForm::Input(packet) => ClientPacket::Input(packet),
            ClientPacketForm::Disconnect => ClientPacket::Disconnect,
        }
    }
}

/// The time from a snapshot's arrival to the sending of its ack, as in QUIC. The server takes it
/// off the round trip, so that a ping is the link's own and not the wait for a frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct AckDelay(u8);

impl AckDelay {
    const STEP: Duration = Duration::from_micros(250);

    pub fn new(delay: Duration) -> AckDelay {
        let steps = delay.as_micros() / AckDelay::STEP.as_micros();
        AckDelay(steps.try_into().unwrap_or(u8::MAX))
    }

    /// `None` if it was too long to be told.
    pub fn get(self) -> Option<Duration> {
        (self.0 < u8::MAX).then(|| AckDelay::STEP * self.0.into())
    }
}

/// Why the server ends a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DisconnectReason {
    HostLeft,
    Kicked,
    Banned,
    /// The server no longer knows the client.
    Dropped,
    /// The client sent a command that cannot be read.
    BadMessage,
}

/// One [`super::Snapshot`] on the wire, as a delta against a baseline that the client has acked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SnapshotPacket {
    pub sequence: Sequence,
    /// How many snapshots before this one the baseline was sent. Zero marks a full snapshot,
    /// whose baseline is empty.
    pub baseline_age: u8,
    pub input_feedback: InputFeedback,
    pub delta: Delta,
    pub attachments: Vec<Attachment>,
}

impl SnapshotPacket {
    /// The time from one snapshot to the next.
    pub const PERIOD_TICKS: u32 = 2;
    /// The age, in snapshots, of the oldest baseline that the server keeps.
    pub const MAX_BASELINE_AGE: usize = 32;
}

/// A part that only some snapshot packets carry. None of them is delta-encoded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Attachment {
    /// The oldest unacked bytes of the server's reliable channel.
    Events(ReliableChunk),
    /// How much of the client's reliable channel has arrived.
    CommandsAck(Sequence),
    Standings(Standings),
    Board(RoundBoard),
    /// The venom in flight in the client's view.
    Venom(Vec<Venom>),
    /// What [`super::Replica::checksum`] must give once the delta is applied.
    Checksum(u32),
    /// The prey in the client's view.
    Prey(Vec<Prey>),
    /// The server has lately heard nothing from this client, so the link works one way at best.
    Unheard,
    /// The fireflies in the client's view, with its own.
    Fireflies(Vec<Firefly>),
    Mists(Vec<Mist>),
    /// How many more payments the client's snake can make for boosting, when that is only a few.
    LastBoostPayments(u8),
}
