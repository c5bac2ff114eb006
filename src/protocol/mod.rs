//! Messages and their encoding.
//!
//! A datagram is either a [`Greeting`], which needs no connection, or a sealed [`Uplink`] or
//! [`Downlink`]. What must arrive travels in a [`Stream`] that rides along in those.

mod auth;
mod bounded_text;
mod connectionless;
mod delta;
mod messages;
mod reliable;
mod snapshot;

pub use auth::{PacketAuth, Password, SecretKey, Side, Tag};
pub use bounded_text::{ChatLine, Name};
pub use connectionless::{
    ConnectionlessPacket, Nonce, PlayerStatus, Refusal, ServerInfo, ServerStatus, VersionedPacket,
};
pub use delta::{Delta, Interest, Replica};
pub use messages::{
    Attachment, ClientCommand, ClientPacket, Death, DisconnectReason, InputPacket, Leader, Placing,
    Profile, RoundResult, Run, ServerEvent, ServerPacket, SnapshotPacket, StageMessage, Standing,
    Standings,
};
pub use reliable::{Chunk, ReliableChannel};
pub use snapshot::{PauseReason, Phase, RoundState, SnakeState, Snapshot, Subject};

use serde::Serialize;
use serde::de::DeserializeOwned;
use std::time::Duration;

/// Raise this with any change to a message or to the motion function.
pub const VERSION: u16 = 1;
pub const MAX_PLAYERS: u16 = 256;
/// After this much silence the autopilot takes over, and the player sees "Reconnecting".
pub const RECONNECTING_AFTER: Duration = Duration::from_secs(1);
/// After this much silence the player has left.
pub const CONNECTION_TIMEOUT: Duration = Duration::from_secs(20);
/// A goodbye cannot wait for an acknowledgement, so it is said several times.
pub const GOODBYE_COPIES: usize = 5;
/// In bytes: few messages outgrow it.
const USUAL_SIZE: usize = 200;

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(message, Vec::with_capacity(USUAL_SIZE))
        .expect("messages hold nothing that postcard cannot write")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

pub fn encoded_size(message: &impl Serialize) -> usize {
    postcard::serialize_with_flavor(message, postcard::ser_flavors::Size::default())
        .unwrap_or(usize::MAX)
}

/// Numbers datagrams. It wraps, so numbers have a distance but no order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, serde::Deserialize)]
pub struct Sequence(pub u32);

impl Sequence {
    pub fn advance(&mut self) -> Sequence {
        self.0 = self.0.wrapping_add(1);
        *self
    }

    /// Negative when `earlier` is in fact later.
    pub fn since(self, earlier: Sequence) -> i32 {
        self.0.wrapping_sub(earlier.0) as i32
    }
}
