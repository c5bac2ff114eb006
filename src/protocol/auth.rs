//! Keyed hashes that tie a datagram to its connection. Nothing is encrypted.

use super::{Nonce, decode, encode};
use crate::arena::PlayerId;
use crate::net::{LaminarConnection, MAX_DATAGRAM_BYTES};
use crate::typed;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::net::SocketAddr;
use std::time::Instant;

/// A short keyed hash: a cookie, or the proof of a password.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
pub struct Tag([u8; 8]);

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SecretKey(pub [u8; 32]);

impl SecretKey {
    pub fn derive(&self, from: &impl Serialize) -> SecretKey {
        SecretKey(*blake3::keyed_hash(&self.0, &encode(from)).as_bytes())
    }

    pub fn nonce(&self, of: &impl Serialize) -> Nonce {
        Nonce(self.tag(of).0)
    }

    pub fn tag(&self, of: &impl Serialize) -> Tag {
        let hash = self.derive(of).0;
        Tag(std::array::from_fn(|index| hash[index]))
    }
}

/// Said aloud across a room, so spaces around it, width and letter case do not count.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Password(String);

impl Password {
    pub fn new(typed: &str) -> Password {
        Password(typed::fold(typed))
    }

    pub fn is_set(&self) -> bool {
        !self.0.is_empty()
    }

    /// The secret that both sides of one handshake share, and that never travels.
    pub fn handshake_key(&self, nonce: Nonce, cookie: Tag) -> SecretKey {
        SecretKey(blake3::derive_key("toguro password", self.0.as_bytes())).derive(&(nonce, cookie))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Side {
    Client,
    Server,
}

/// One end of a connection. A datagram is a laminar packet and a keyed hash of it; a client puts
/// its id in front, so that the server can find the key when the address has changed.
pub struct PacketAuth {
    side: Side,
    player: PlayerId,
    /// Indexed by the side that sends.
    keys: [SecretKey; 2],
    link: LaminarConnection,
}

impl Side {
    fn id_length(self) -> usize {
        if self == Side::Client { 2 } else { 0 }
    }

    /// Every byte of a snapshot counts, and a forger gets no answer to learn from.
    const fn hash_length(self) -> usize {
        if matches!(self, Side::Client) { 8 } else { 4 }
    }
}

impl PacketAuth {
    /// What a datagram from the server leaves for its message.
    pub const MAX_SERVER_PAYLOAD_BYTES: usize =
        MAX_DATAGRAM_BYTES - LaminarConnection::OVERHEAD - Side::Server.hash_length();

    /// The server's `salt` makes the keys new even if a whole handshake is replayed.
    pub fn new(
        side: Side,
        player: PlayerId,
        handshake: SecretKey,
        salt: Nonce,
        peer: SocketAddr,
        now: Instant,
    ) -> PacketAuth {
        let keys = [Side::Client, Side::Server].map(|sender| handshake.derive(&(salt, sender)));
        PacketAuth {
            side,
            player,
            keys,
            link: LaminarConnection::new(peer, now),
        }
    }

    /// Whom a datagram claims to be from.
    pub fn claimed_sender(datagram: &[u8]) -> Option<PlayerId> {
        Some(PlayerId(u16::from_le_bytes(*datagram.first_chunk()?)))
    }

    pub fn sign(&mut self, message: &impl Serialize, now: Instant) -> Vec<u8> {
        let packet = self.link.wrap(encode(message), now);
        let hash = blake3::keyed_hash(&self.keys[self.side as usize].0, &packet);
        [
            &self.player.0.to_le_bytes()[..self.side.id_length()],
            &packet,
            &hash.as_bytes()[..self.side.hash_length()],
        ]
        .concat()
    }

    pub fn verify<T: DeserializeOwned>(&mut self, datagram: &[u8], now: Instant) -> Option<T> {
        let sender = if self.side == Side::Client {
            Side::Server
        } else {
            Side::Client
        };
        let sealed = datagram.get(sender.id_length()..)?;
        let (packet, hash) = sealed.split_at(sealed.len().checked_sub(sender.hash_length())?);
        if !blake3::keyed_hash(&self.keys[sender as usize].0, packet)
            .as_bytes()
            .starts_with(hash)
        {
            return None;
        }
        decode(&self.link.unwrap(packet, now)?)
    }
}
