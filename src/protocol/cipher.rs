//! Seals and opens messages with ChaCha20-Poly1305.
//!
//! ```text
//! the counter's low 16 bits | ciphertext | tag
//! ```
//!
//! Each direction has a key of its own, so a reflected message does not open. The nonce is a
//! counter, so no two messages share one.

use super::replay_window::ReplayWindow;
use super::{SharedKey, Side};
use chacha20poly1305::aead::{Aead, Payload};
use chacha20poly1305::{ChaCha20Poly1305, KeyInit};
use serde::Serialize;

const COUNTER_BYTES: usize = size_of::<u16>();
const TAG_BYTES: usize = 16;

/// What a cipher is for. A key exchange gives one pair of keys for each.
#[derive(Clone, Copy, Serialize)]
pub enum CipherPurpose {
    Handshake,
    Connection,
    Replication,
}

/// One side's two keys, with what it has sent and received under them.
///
/// Make only one for each key, side and purpose: a second would use the same nonces again.
pub struct Cipher {
    sending: ChaCha20Poly1305,
    receiving: ChaCha20Poly1305,
    sent_count: u64,
    window: ReplayWindow,
}

/// Why a message does not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenError {
    /// The other side did not seal it, or it is altered, malformed or very old.
    NotAuthentic,
    /// It has been opened before.
    Replayed,
}

impl Cipher {
    /// The bytes that sealing adds.
    pub const OVERHEAD_BYTES: usize = COUNTER_BYTES + TAG_BYTES;

    pub fn new(key: &SharedKey, side: Side, purpose: CipherPurpose) -> Cipher {
        let keyed = |sender: Side| {
            let direction_key = key.derive(&("cipher", purpose, sender));
            ChaCha20Poly1305::new(&direction_key.0.into())
        };
        Cipher {
            sending: keyed(side),
            receiving: keyed(side.opposite()),
            sent_count: 0,
            window: ReplayWindow::default(),
        }
    }

    /// `header` is neither encrypted nor included, but the message opens only with the same one.
    pub fn seal(&mut self, header: &[u8], plaintext: &[u8]) -> Vec<u8> {
        let counter = self.sent_count;
        self.sent_count += 1;

        let payload = Payload {
            msg: plaintext,
            aad: header,
        };
        let ciphertext = self
            .sending
            .encrypt(&nonce_of(counter), payload)
            .expect("only a message of 256 GB is too long");
        [(counter as u16).to_le_bytes().as_slice(), &ciphertext].concat()
    }

    pub fn open(&mut self, header: &[u8], sealed: &[u8]) -> Result<Vec<u8>, OpenError> {
        let (low_bits, ciphertext) = sealed.split_first_chunk().ok_or(OpenError::NotAuthentic)?;
        let counter = self.window.expand(u16::from_le_bytes(*low_bits));

        let payload = Payload {
            msg: ciphertext,
            aad: header,
        };
        let plaintext = self
            .receiving
            .decrypt(&nonce_of(counter), payload)
            .map_err(|_| OpenError::NotAuthentic)?;
        if !self.window.insert(counter) {
            return Err(OpenError::Replayed);
        }

        Ok(plaintext)
    }
}

fn nonce_of(counter: u64) -> chacha20poly1305::Nonce {
    let mut nonce = chacha20poly1305::Nonce::default();
    nonce[..size_of::<u64>()].copy_from_slice(&counter.to_le_bytes());
    nonce
}

#[cfg(test)]
mod tests {
    use super::*;

    fn client_and_server() -> (Cipher, Cipher) {
        let [client_key, server_key] = SharedKey::agreed(0);
        (
            Cipher::new(&client_key, Side::Client, CipherPurpose::Connection),
            Cipher::new(&server_key, Side::Server, CipherPurpose::Connection),
        )
    }

    #[test]
    fn a_message_opens_once_and_only_at_the_other_end() {
        let (mut client, mut server) = client_and_server();
        let sealed = client.seal(b"id", b"hello");

        assert_eq!(client.open(b"id", &sealed), Err(OpenError::NotAuthentic));
        assert_eq!(server.open(b"ID", &sealed), Err(OpenError::NotAuthentic));
        assert_eq!(server.open(b"id", &sealed), Ok(b"hello".to_vec()));
        assert_eq!(server.open(b"id", &sealed), Err(OpenError::Replayed));
    }

    #[test]
    fn a_message_of_the_handshake_does_not_open_in_the_connection() {
        let [client_key, _] = SharedKey::agreed(0);
        let mut handshake = Cipher::new(&client_key, Side::Client, CipherPurpose::Handshake);
        let (_, mut server) = client_and_server();

        let sealed = handshake.seal(b"", b"hello");

        assert_eq!(server.open(b"", &sealed), Err(OpenError::NotAuthentic));
    }

    #[test]
    fn a_message_does_not_open_again_when_the_low_bits_have_come_round() {
        let (mut client, mut server) = client_and_server();
        let first = client.seal(b"", b"hello");
        for _ in 0..u16::MAX {
            let sealed = client.seal(b"", b"");
            server.open(b"", &sealed).unwrap();
        }

        let same_low_bits = client.seal(b"", b"hello");

        assert_eq!(same_low_bits[..COUNTER_BYTES], first[..COUNTER_BYTES]);
        assert_eq!(server.open(b"", &first), Err(OpenError::NotAuthentic));
        assert_eq!(server.open(b"", &same_low_bits), Ok(b"hello".to_vec()));
    }
}
