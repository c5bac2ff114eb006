//! Authentication: keyed hashes that tie a datagram to its connection. Nothing is encrypted.
//!
//! Both sides derive a handshake key from the [`Password`], the client's nonce and the server's
//! cookie. From that and the server's salt, [`PacketAuth`] derives one key for each direction.

use super::{Nonce, decode, encode};
use crate::arena::PlayerId;
use crate::net::{LaminarConnection, MAX_DATAGRAM_BYTES};
use crate::typed;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::net::SocketAddr;
use std::time::Instant;

/// A short keyed hash: a cookie, or the proof of a password.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tag([u8; 8]);

/// A key for BLAKE3's keyed hash.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SecretKey(pub [u8; 32]);

impl SecretKey {
    /// A new key, which differs for each `context`.
    pub fn derive(&self, context: &impl Serialize) -> SecretKey {
        SecretKey(self.hash(&encode(context)))
    }

    /// A nonce that differs for each `context`, and that cannot be guessed without this key.
    pub fn nonce(&self, context: &impl Serialize) -> Nonce {
        Nonce(self.tag(context).0)
    }

    /// A short hash of `message`, which only a holder of this key can make.
    pub fn tag(&self, message: &impl Serialize) -> Tag {
        let hash = self.hash(&encode(message));
        Tag(std::array::from_fn(|index| hash[index]))
    }

    fn hash(&self, bytes: &[u8]) -> [u8; 32] {
        blake3::keyed_hash(&self.0, bytes).into()
    }
}

/// A game's password, which is empty if there is none.
///
/// People say it aloud, so spaces around it, character width and letter case do not count.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Password(String);

impl Password {
    pub fn new(text: &str) -> Password {
        Password(typed::fold(text))
    }

    pub fn is_set(&self) -> bool {
        !self.0.is_empty()
    }

    /// The secret that both sides of one handshake share, and that never travels.
    pub fn handshake_key(&self, nonce: Nonce, cookie: Tag) -> SecretKey {
        self.key().derive(&(nonce, cookie))
    }

    /// What shows that a connected client knows this admin password. It holds only for the
    /// connection that was made with `salt`.
    pub fn admin_proof(&self, salt: Nonce) -> Tag {
        self.key().tag(&("admin", salt))
    }

    fn key(&self) -> SecretKey {
        SecretKey(blake3::derive_key("toguro password", self.0.as_bytes()))
    }
}

/// One of the two ends of a connection.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Side {
    Client,
    Server,
}

impl Side {
    fn opposite(self) -> Side {
        match self {
            Side::Client => Side::Server,
            Side::Server => Side::Client,
        }
    }

    /// The length of the player id that starts this side's datagrams.
    fn id_bytes(self) -> usize {
        match self {
            Side::Client => size_of::<PlayerId>(),
            Side::Server => 0,
        }
    }

    /// The length of the hash that ends this side's datagrams.
    const fn hash_bytes(self) -> usize {
        match self {
            Side::Client => 8,
            // Every byte of a snapshot counts, and a forger gets no answer to learn from.
            Side::Server => 4,
        }
    }
}

/// Signs the packets that one end of a connection sends, and verifies those that it receives.
///
/// ```text
/// from a client:    player id | laminar packet | keyed hash of the laminar packet
/// from the server:              laminar packet | keyed hash of the laminar packet
/// ```
///
/// The id lets the server find the key when a client's address has changed.
pub struct PacketAuth {
    side: Side,
    player: PlayerId,
    send_key: SecretKey,
    receive_key: SecretKey,
    laminar: LaminarConnection,
}

impl PacketAuth {
    /// The size of the largest encoded packet that fits in a datagram from the server.
    pub const MAX_SERVER_PAYLOAD_BYTES: usize =
        MAX_DATAGRAM_BYTES - LaminarConnection::OVERHEAD_BYTES - Side::Server.hash_bytes();

    /// Sets up `side`'s end. The server's `salt` makes the keys new even if a whole handshake is
    /// replayed.
    pub fn new(
        side: Side,
        player: PlayerId,
        handshake_key: SecretKey,
        salt: Nonce,
        peer: SocketAddr,
        now: Instant,
    ) -> PacketAuth {
        PacketAuth {
            side,
            player,
            send_key: handshake_key.derive(&(salt, side)),
            receive_key: handshake_key.derive(&(salt, side.opposite())),
            laminar: LaminarConnection::new(peer, now),
        }
    }

    /// The player that a client's datagram claims to be from. Only [`Self::verify`] proves it.
    pub fn claimed_sender(datagram: &[u8]) -> Option<PlayerId> {
        let id = datagram.first_chunk()?;
        Some(PlayerId(u16::from_le_bytes(*id)))
    }

    /// The datagram that carries `packet` to the other side.
    pub fn sign(&mut self, packet: &impl Serialize, now: Instant) -> Vec<u8> {
        let id = self.player.0.to_le_bytes();
        let framed = self.laminar.wrap(encode(packet), now);
        let hash = self.send_key.hash(&framed);
        [
            &id[..self.side.id_bytes()],
            &framed,
            &hash[..self.side.hash_bytes()],
        ]
        .concat()
    }

    /// The packet in `datagram`, or `None` if the other side did not sign it or it is malformed.
    pub fn verify<T: DeserializeOwned>(&mut self, datagram: &[u8], now: Instant) -> Option<T> {
        let sender = self.side.opposite();
        let signed = datagram.get(sender.id_bytes()..)?;
        let hash_start = signed.len().checked_sub(sender.hash_bytes())?;
        let (framed, hash) = signed.split_at(hash_start);

        if !self.receive_key.hash(framed).starts_with(hash) {
            return None;
        }
        decode(&self.laminar.unwrap(framed, now)?)
    }
}
