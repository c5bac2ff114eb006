//! The wire format: what a client and a server send each other, and how it is encoded.
//!
//! A packet is of one of two sorts:
//!
//! - A [`ConnectionlessPacket`], for discovery and the [`handshake`].
//! - A [`ClientPacket`] or a [`ServerPacket`] of an established connection, sealed by
//!   [`PacketCodec`]. The client sends an [`InputPacket`] every tick, and the server a
//!   [`SnapshotPacket`] every other tick.
//!
//! # When a packet is lost
//!
//! No packet is ever sent again. Instead, later packets cover for it:
//!
//! - **A snapshot** is a [`Delta`] against a baseline, the newest snapshot that the client has
//!   acked. A lost snapshot is never acked, so the next delta starts from the same baseline and
//!   holds all that the lost one did. The [`delta`] module follows this step by step, through
//!   the server's `SentSnapshots` and the client's `ReceivedSnapshots`.
//! - **An input** is repeated in several consecutive input packets.
//! - **A [`ClientCommand`] or a [`ServerEvent`]** travels in a [`ReliableChannel`], whose bytes
//!   ride along in every packet until they are acked.
//!
//! # Changing a message
//!
//! Messages are encoded with postcard, which writes no names: the order of fields and variants is
//! the wire format. Raise [`VERSION`] with any change to it.

mod admin;
mod cipher;
mod connectionless;
mod delta;

mod handover;
mod handshake;
mod inputs;
mod key_exchange;
mod keys;
mod login;
mod messages;
mod packed_stage;
mod packet_codec;
mod packets;
mod rate_limit;
mod reliable;
mod replay_window;
mod seats;
mod sequence;
mod server_packet;
mod snapshot;
mod standings;
mod status;
mod token;

pub use admin::{AdminCommand, AdminRefusal, BanScope, GameAccess, MAX_BANS, OfferedSite};
pub use cipher::{Cipher, CipherPurpose, OpenError};
pub use connectionless::{ConnectionlessPacket, DatagramEcho, VersionedPacket};
pub use delta::{Delta, Interest, MAX_SNAPSHOT_SNAKES, Replica};
pub use handover::{
    Appointment, Epoch, HostName, MAX_SUCCESSORS, MovedGame, NewHost, ProbeReply, Resumption,
    SuccessorContact, SuccessorDuties, SuccessorList, SuccessorProbe, SuccessorState,
    TakeoverCause, Ticket, TicketHolder, TicketId, Whereabouts, locate,
};
pub use handshake::{
    Applicant, Challenge, Credential, ExchangeId, ExchangeRefusal, HandshakeChannel,
    HandshakeReply, HandshakeRequest, KeyOffer, Refusal, SealedMessage,
};
pub use inputs::{InputFeedback, InputRuns, MAX_INPUT_COPIES};
pub use key_exchange::{ChannelBinding, KeyConfirmation, KeyExchange, KeyMessage, SharedKey};
pub use keys::{Nonce, Password, SecretKey, Side, Tag};
pub use login::start_login;
pub use messages::{
    BallotMessage, ClientCommand, ListedStage, OfferedCard, ServerEvent, StageMessage,
};
pub use packed_stage::PackedStage;
pub use packet_codec::{PacketCodec, PacketError};
pub use packets::{
    AckDelay, Attachment, ClientPacket, DisconnectReason, InputPacket, SnapshotPacket,
};
pub use rate_limit::{BroadcastLimit, TooSoon};
pub use reliable::{MalformedMessage, ReliableChannel, ReliableChunk};
pub use seats::{MAX_SEATS, SeatGroup};
pub use sequence::Sequence;
pub use server_packet::ServerPacket;
pub use snapshot::{SnakeState, Snapshot};
pub use standings::{CoarsePoint, Leader, Standing, Standings};
pub use status::{
    PlayerStatus, SeriesStatus, ServerInfo, ServerStatus, StandingStatus, StatusEntry, TeamStatus,
};
pub use token::{PlayerSecret, TokenProof, TokenSeat};

use serde::Serialize;
use serde::de::DeserializeOwned;
use std::time::Duration;

/// The protocol's version. Raise it with any change to a message or to the simulation.
pub const VERSION: u16 = 19;
/// The most snakes that [`Standings`] list as leaders.
pub const MAX_LEADERS: usize = 10;
/// The most runs in a [`ServerEvent::Ranking`].
pub const MAX_LISTED_RUNS: usize = 100;
/// The silence after which the autopilot takes over, and the player sees "Reconnecting".
pub const RECONNECTING_AFTER: Duration = Duration::from_secs(1);
/// The silence after which a connection is over.
pub const CONNECTION_TIMEOUT: Duration = Duration::from_secs(20);
/// How long a host and its guests wait if the whole network seems to be down. A router takes a
/// minute or more to start.
pub const OUTAGE_TIMEOUT: Duration = Duration::from_secs(120);
/// How long guests keep the last host's other successor, while the new host gets its own.
pub const OLD_SUCCESSOR_LIFETIME: Duration = Duration::from_secs(15);
/// How many times a disconnect packet is sent, since it cannot wait for an ack.
pub const DISCONNECT_COPIES: usize = 5;
/// The first size of an encoding buffer. Few messages outgrow it.
const TYPICAL_MESSAGE_BYTES: usize = 200;

/// The bytes of `message` on the wire.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(message, Vec::with_capacity(TYPICAL_MESSAGE_BYTES))
        .expect("messages hold nothing that postcard cannot write")
}

/// The message that `bytes` start with, or `None` if they are malformed.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// How many bytes [`encode`] would give, found without allocating.
pub fn encoded_size(message: &impl Serialize) -> usize {
    postcard::serialize_with_flavor(message, postcard::ser_flavors::Size::default())
        .unwrap_or(usize::MAX)
}
