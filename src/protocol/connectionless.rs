//! The packets that need no connection: those of discovery, of the [`super::handshake`], and of a
//! host's [`super::handover`].
//!
//! Each packet starts with `TOGURO`, the sender's version as two bytes, and its kind. That header
//! and the first four kinds never change, so any two versions can tell each other apart.

use super::{
    Challenge, DisconnectReason, Epoch, ExchangeId, ExchangeRefusal, KeyMessage, KeyOffer, Nonce,
    ProbeReply, SealedMessage, ServerInfo, SuccessorProbe, Tag, VERSION, decode, encode,
};

use serde::{Deserialize, Serialize};

const MAGIC: &[u8] = b"TOGURO";
const PADDED_HELLO_BYTES: usize = 64;
const PADDED_PROBE_BYTES: usize = 72;
const PADDED_DISCOVER_BYTES: usize = 384;

/// The last bytes of a client's datagram, which are part of its tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DatagramEcho([u8; 8]);

impl DatagramEcho {
    pub fn of(datagram: &[u8]) -> Option<DatagramEcho> {
        datagram.last_chunk().copied().map(DatagramEcho)
    }
}

/// A request that anyone may send to a server, or the server's reply.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ConnectionlessPacket {
    /// Asks for a cookie.
    Hello(Nonce),
    /// The reply to a `Hello` of another version.
    OtherVersion,
    /// Asks every server that hears it for its `Info`.
    Discover(Nonce),
    Info(Nonce, ServerInfo),
    /// The reply to a `Hello`.
    Challenge(Challenge),
    Offer(KeyOffer),
    /// The server's half of a key exchange.
    Answer(ExchangeId, KeyMessage),
    /// Turns down an `Offer` or a `Request`.
    Refused(ExchangeId, ExchangeRefusal),
    /// Holds a [`super::HandshakeRequest`].
    Request(SealedMessage),
    /// Holds a [`super::HandshakeReply`].
    Reply(SealedMessage),
    /// A cookie for a connected client that has turned up at a new address, and must prove that
    /// one too.
    AddressChallenge(Tag),
    /// The reply to a datagram of a connection that the server does not have: it was restarted,
    /// or has dropped the client.
    NoConnection {
        /// The end of that datagram, which nobody knows who has not seen it.
        echo: DatagramEcho,
        reason: DisconnectReason,
    },
    Probe(SuccessorProbe),
    ProbeReply(ProbeReply),
    /// A sealed part of the stream from a host to this successor, or its sealed ack.
    Replication(Epoch, Vec<u8>),
    /// Says nothing. Sending it makes the sender's firewall let in what the receiver sends back.
    Punch,
}

/// A datagram with the header of a connectionless packet, from a sender of any version.
pub struct VersionedPacket {
    pub version: u16,
    /// The packet, or `None` if it is malformed, or of a kind that may differ in that version.
    pub packet: Option<ConnectionlessPacket>,
}

impl ConnectionlessPacket {
    /// The whole datagram: header, packet and padding.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = [MAGIC, &VERSION.to_le_bytes(), &encode(self)].concat();
        if let Some(length) = self.padded_length() {
            bytes.resize(length, 0);
        }
        bytes
    }

    /// Reads a datagram. Returns `None` if it lacks the header.
    pub fn parse(datagram: &[u8]) -> Option<VersionedPacket> {
        let (version, body) = datagram.strip_prefix(MAGIC)?.split_first_chunk()?;
        let version = u16::from_le_bytes(*version);
        let packet = decode::<Self>(body)
            .filter(|packet| version == VERSION || packet.is_same_in_every_version());
        Some(VersionedPacket { version, packet })
    }

    /// An unproven address never gets more bytes than it sent, so a request without a cookie is
    /// padded to make room for its reply.
    fn padded_length(&self) -> Option<usize> {
        match self {
            Self::Hello(_) => Some(PADDED_HELLO_BYTES),
            Self::Discover(_) => Some(PADDED_DISCOVER_BYTES),
            Self::Probe(_) => Some(PADDED_PROBE_BYTES),
            Self::OtherVersion
            | Self::Info(..)
            | Self::Challenge(_)
            | Self::Offer(_)
            | Self::Answer(..)
            | Self::Refused(..)
            | Self::Request(_)
            | Self::Reply(_)
            | Self::ProbeReply(_)
            | Self::Replication(..)
            | Self::Punch
            | Self::AddressChallenge(_)
            | Self::NoConnection { .. } => None,
        }
    }

    fn is_same_in_every_version(&self) -> bool {
        matches!(
            self,
            Self::Hello(_) | Self::OtherVersion | Self::Discover(_) | Self::Info(..)
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::Stage;
    use crate::assets::stage_limits::MAX_NAME_CHARS;
    use crate::bounded_text::{BoundedText, Name};

    fn bytes_after_version(packet: ConnectionlessPacket) -> Vec<u8> {
        packet.to_bytes().split_off(MAGIC.len() + size_of::<u16>())
    }

    #[test]
    fn the_packets_that_every_version_reads_keep_their_bytes() {
        let nonce = Nonce(*b"12345678");
        let server_info = ServerInfo {
            server_id: nonce,
            name: Name::new("A"),
            stage: BoundedText::new("b"),
            players: 2,
            max_players: 9,
            locked: true,
            stage_name: Box::default(),
        };

        let whole = ConnectionlessPacket::OtherVersion.to_bytes();
        assert!(whole.starts_with(b"TOGURO"));

        let hello = bytes_after_version(ConnectionlessPacket::Hello(nonce));
        assert!(hello.starts_with(b"\x0012345678"));

        let other_version = bytes_after_version(ConnectionlessPacket::OtherVersion);
        assert_eq!(other_version, b"\x01");

        let discover = bytes_after_version(ConnectionlessPacket::Discover(nonce));
        assert!(discover.starts_with(b"\x0212345678"));

        let info = ConnectionlessPacket::Info(nonce, server_info);
        let first_bytes = b"\x031234567812345678\x01A\x01b\x02\x09\x01";
        assert!(bytes_after_version(info.clone()).starts_with(first_bytes));
        assert_eq!(decode(first_bytes), Some(info));
    }

    #[test]
    fn the_longest_reply_to_a_discovery_fits_in_its_question() {
        let widest = "🐍".repeat(MAX_NAME_CHARS);
        let source = format!("version = 1\nname = '{widest}'\nsnakes.population = 1");
        let nonce = Nonce([0; 8]);
        let server_info = ServerInfo {
            server_id: nonce,
            name: Name::new(&widest),
            stage: BoundedText::new(&widest),
            players: u16::MAX,
            max_players: u16::MAX,
            locked: true,
            stage_name: Box::new(Stage::parse("a.toml", &source).unwrap().identity().name),
        };

        let reply = ConnectionlessPacket::Info(nonce, server_info).to_bytes();

        assert!(reply.len() <= PADDED_DISCOVER_BYTES);
    }
}
