//! Messages outside a connection: discovery, status and the handshake.
//!
//! Each starts with `TOGURO`, the sender's version as two bytes, and its kind. That, and the first
//! four kinds, never change, so any two versions can tell each other apart.

use super::bounded_text::BoundedText;
use super::{Name, Profile, Tag, VERSION, decode, encode};
use crate::arena::{PlayerId, Tick, Totals};
use serde::{Deserialize, Serialize};

const MAGIC: &[u8] = b"TOGURO";

/// A random number that pairs an answer with its question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Nonce(pub [u8; 8]);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ConnectionlessPacket {
    Hello(Nonce),
    /// The answer to a hello of another version.
    OtherVersion,
    Discover(Nonce),
    Info(Nonce, ServerInfo),
    /// Sending `cookie` back proves that the client's address is its own.
    Challenge {
        nonce: Nonce,
        cookie: Tag,
        locked: bool,
    },
    Join {
        nonce: Nonce,
        cookie: Tag,
        profile: Profile,
        proof: Tag,
    },
    Welcome {
        nonce: Nonce,
        player: PlayerId,
        salt: Nonce,
    },
    Refused(Nonce, Refusal),
    StatusRequest {
        nonce: Nonce,
        cookie: Tag,
        first_player: u16,
    },
    Status(Nonce, ServerStatus),
    /// A connected client has turned up at a new address, and must prove that one too.
    AddressChallenge(Tag),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ServerInfo {
    /// Tells one server heard on two interfaces from two servers.
    pub server_id: Nonce,
    pub name: Name,
    pub stage: BoundedText<40, 80>,
    pub players: u16,
    pub max_players: u16,
    pub locked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    Full,
    WrongPassword,
    Kicked,
    /// Not final: many are joining, or this address guessed wrong a moment ago.
    Wait,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ServerStatus {
    pub info: ServerInfo,
    pub tick: Tick,
    pub paused: bool,
    pub totals: Totals,
    pub watchers: u16,
    pub first_player: u16,
    /// One page of the list, which ends with an empty page.
    pub players: Vec<PlayerStatus>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerStatus {
    pub name: Name,
    pub score: u32,
    pub kills: u16,
    pub length: u16,
    pub x: i32,
    pub y: i32,
}

/// A datagram that starts like a greeting.
pub struct VersionedPacket {
    pub version: u16,
    /// `None` if it is damaged, or of another version and not one of the lasting kinds.
    pub packet: Option<ConnectionlessPacket>,
}

impl ConnectionlessPacket {
    /// Questions are padded, since an unproven address never gets more bytes than it sent.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = [MAGIC, &VERSION.to_le_bytes(), &encode(self)].concat();
        match self {
            ConnectionlessPacket::Hello(_) => bytes.resize(64, 0),
            ConnectionlessPacket::Discover(_) => bytes.resize(256, 0),
            _ => {}
        }
        bytes
    }

    pub fn parse(datagram: &[u8]) -> Option<VersionedPacket> {
        let (version, body) = datagram.strip_prefix(MAGIC)?.split_first_chunk()?;
        let version = u16::from_le_bytes(*version);
        let lasting = |greeting: &ConnectionlessPacket| {
            matches!(
                greeting,
                ConnectionlessPacket::Hello(_)
                    | ConnectionlessPacket::OtherVersion
                    | ConnectionlessPacket::Discover(_)
                    | ConnectionlessPacket::Info(..)
            )
        };
        Some(VersionedPacket {
            version,
            packet: decode(body).filter(|greeting| version == VERSION || lasting(greeting)),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lasting_kinds_keep_their_bytes() {
        let nonce = Nonce(*b"12345678");
        let advert = ServerInfo {
            server_id: nonce,
            name: Name::new("A"),
            stage: BoundedText::new("b"),
            players: 2,
            max_players: 9,
            locked: true,
        };
        let body = |greeting: ConnectionlessPacket| greeting.to_bytes().split_off(8);
        assert!(
            ConnectionlessPacket::OtherVersion
                .to_bytes()
                .starts_with(b"TOGURO")
        );
        assert!(body(ConnectionlessPacket::Hello(nonce)).starts_with(b"\x0012345678"));
        assert_eq!(body(ConnectionlessPacket::OtherVersion), b"\x01");
        assert!(body(ConnectionlessPacket::Discover(nonce)).starts_with(b"\x0212345678"));
        assert_eq!(
            body(ConnectionlessPacket::Info(nonce, advert)),
            b"\x031234567812345678\x01A\x01b\x02\x09\x01"
        );
    }
}
