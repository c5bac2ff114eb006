//! Secrets, and the keyed hashes that make other keys, nonces and cookies from them.

use super::encode;
use crate::typed;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A random number, such as the one that pairs a reply with its request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Nonce(pub [u8; 8]);

/// Sixteen hexadecimal digits.
impl fmt::Display for Nonce {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:016x}", u64::from_be_bytes(self.0))
    }
}

/// A short keyed hash, such as a cookie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tag([u8; 8]);

/// A key for BLAKE3's keyed hash, for a cipher, or for a random generator. Each has one use only.
#[derive(Clone, Copy)]
pub struct SecretKey(pub [u8; 32]);

impl SecretKey {
    pub fn random() -> SecretKey {
        SecretKey(rand::random())
    }

    /// A new key, which differs for each `context`.
    pub fn derive(&self, context: &impl Serialize) -> SecretKey {
        SecretKey(blake3::keyed_hash(&self.0, &encode(context)).into())
    }

    /// A nonce that differs for each `context`, and that cannot be guessed without this key.
    pub fn nonce(&self, context: &impl Serialize) -> Nonce {
        Nonce(self.tag(context).0)
    }

    /// A short hash of `message`, which only a holder of this key can make.
    pub fn tag(&self, message: &impl Serialize) -> Tag {
        let SecretKey(hash) = self.derive(message);
        Tag(std::array::from_fn(|index| hash[index]))
    }
}

/// A game's password, which is empty if there is none.
///
/// People say it aloud, so spaces around it, character width and letter case do not count.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Password(String);

impl Password {
    pub fn new(text: &str) -> Password {
        Password(typed::fold(text))
    }

    pub fn is_set(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// One of the two ends of a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Side {
    Client,
    Server,
}

impl Side {
    pub fn opposite(self) -> Side {
        match self {
            Side::Client => Side::Server,
            Side::Server => Side::Client,
        }
    }
}
