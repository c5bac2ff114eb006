//! The parts of the handshake, by which a client joins a game or asks for its status.
//!
//! ```text
//! client                                   server
//!   Hello                              →
//!                                      ←   Challenge, with a cookie
//!   Offer: the cookie, a key message   →
//!                                      ←   Answer: a key message
//!   Request: a confirmation, and a
//!   sealed Join or Status              →
//!                                      ←   Reply: a confirmation, and a sealed
//!                                          Welcome, Refused or Status
//! ```
//!
//! The client confirms the key first, so a guess of a password tells it nothing until the server
//! has counted that guess.

use super::{
    Cipher, CipherPurpose, KeyConfirmation, KeyMessage, Nonce, Resumption, SeatGroup, ServerStatus,
    SharedKey, Side, Tag, TicketId, TokenProof, decode, encode,
};
use crate::arena::PlayerId;
use crate::game::{Profile, Role};
use crate::net::LinkKind;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::net::IpAddr;

/// The server's reply to a `Hello`. The key exchange is bound to it, so nobody on the way can
/// change it unnoticed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub nonce: Nonce,
    /// Sending it back proves that the client's address is its own.
    pub cookie: Tag,
    /// The random id of the game, from which the client derives its token.
    pub game: Nonce,
    pub has_password: bool,
    pub has_admin_password: bool,
}

/// Which password a key exchange is run with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Credential {
    /// The empty one, which joins an open game and asks any game for its status.
    Anonymous,
    Game,
    Admin,
    /// The one of a guest who follows a game to its new host.
    Ticket(TicketId),
}

/// The client's half of a key exchange.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyOffer {
    /// As the client received it.
    pub challenge: Challenge,
    pub credential: Credential,
    pub message: KeyMessage,
}

/// A hash of a [`KeyOffer`], which every later packet of that exchange carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ExchangeId([u8; 8]);

impl KeyOffer {
    pub fn id(&self) -> ExchangeId {
        let hash = blake3::hash(&encode(self));
        ExchangeId(std::array::from_fn(|index| hash.as_bytes()[index]))
    }
}

/// Why an exchange goes no further, or not yet. There is no key to seal it with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ExchangeRefusal {
    WrongPassword,
    /// The offer's challenge is not what the server would say now. Start over.
    Outdated,
    /// Many are joining at this moment. Ask again.
    Busy,
    /// There have been too many wrong passwords. Ask again after this long.
    Wait {
        seconds: u16,
    },
}

/// A [`HandshakeRequest`] or a [`HandshakeReply`] on the wire.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SealedMessage {
    pub exchange: ExchangeId,
    confirmation: KeyConfirmation,
    sealed: Vec<u8>,
}

/// What a client wants, once there is a key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum HandshakeRequest {
    Join(Applicant),
    /// Asks for the status whose page of entries starts at `first_entry`.
    Status {
        first_entry: u16,
    },
}

/// Someone who asks to join.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Applicant {
    pub profile: Profile,
    pub role: Role,
    pub seats: SeatGroup,
    pub link: LinkKind,
    pub proof: TokenProof,
    /// The address at which it has reached the server. One that comes from there too is on the
    /// host's computer.
    pub server_ip: IpAddr,
    /// Set by a client that comes from the game's old host.
    pub resumption: Option<Resumption>,
}

/// The server's reply to a [`HandshakeRequest`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum HandshakeReply {
    Welcome(PlayerId),
    Refused(Refusal),
    Status(ServerStatus),
}

/// Why a server turns down a join.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    Full,
    /// There is room, but not for all the seats of the machine.
    TooFewPlaces {
        free: u8,
    },
    PasswordNeeded,
    Banned,
    /// The host lets no guest be a TV.
    TvForbidden,
    /// Many are joining, or the server is still finding out whether the applicant is a player
    /// whose game has crashed.
    AskAgain,
    TooManyTvs,
}

/// One side's end of an exchange whose key is made, and which carries requests and replies.
pub struct HandshakeChannel {
    exchange: ExchangeId,
    side: Side,
    key: SharedKey,
    cipher: Cipher,
}

impl HandshakeChannel {
    pub fn new(exchange: ExchangeId, side: Side, key: SharedKey) -> HandshakeChannel {
        HandshakeChannel {
            exchange,
            side,
            key,
            cipher: Cipher::new(&key, side, CipherPurpose::Handshake),
        }
    }

    pub fn key(&self) -> &SharedKey {
        &self.key
    }

    /// Seal a message anew each time that it is sent, since a copy is taken for a replay.
    pub fn seal(&mut self, message: &impl Serialize) -> SealedMessage {
        SealedMessage {
            exchange: self.exchange,
            confirmation: self.key.confirmation(self.side),
            sealed: self.cipher.seal(&self.exchange.0, &encode(message)),
        }
    }

    /// Whether the other side shows with this message that it has the same key.
    pub fn is_confirmed_by(&self, message: &SealedMessage) -> bool {
        self.key
            .is_confirmed(self.side.opposite(), &message.confirmation)
    }

    /// `None` unless the message is confirmed, whole and new.
    pub fn open<T: DeserializeOwned>(&mut self, message: &SealedMessage) -> Option<T> {
        if !self.is_confirmed_by(message) {
            return None;
        }
        decode(
            &self
                .cipher
                .open(&message.exchange.0, &message.sealed)
                .ok()?,
        )
    }
}
