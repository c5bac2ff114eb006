//! What a page takes along to a new host's page.
//!
//! A browser's storage belongs to one address, so the player would be a stranger at another. The files
//! travel in the fragment of the new address, which the browser sends to no server.
//!
//! They are sealed with a key from the game's id, which both pages know. So the browser's history gets
//! no password or secret, and a link from another web site cannot plant files.

use crate::platform::{PageDocument, PageStorage};
use crate::store::TextStorage;
use chacha20poly1305::aead::Aead;
use chacha20poly1305::{ChaCha20Poly1305, KeyInit};
use std::collections::BTreeMap;

const NONCE_BYTES: usize = 12;

/// The text of each file, by its name.
type StoredFiles = BTreeMap<String, String>;

/// The fragment that carries the files in `folder`.
pub fn pack(document: &PageDocument, folder: &str) -> String {
    let sealed = seal(&PageStorage.all_under(folder), &document.game_id());
    hex::encode(sealed.unwrap_or_default())
}

/// Stores the files that the page's address has brought for `folder`, if any.
pub fn unpack(document: &PageDocument, folder: &str) {
    let sealed = hex::decode(document.fragment()).unwrap_or_default();
    for (name, text) in open(&sealed, &document.game_id()).unwrap_or_default() {
        if name.starts_with(folder)
            && let Err(error) = PageStorage.set(&name, &text)
        {
            log::warn!("{name} is left behind: {error}");
        }
    }
}

fn seal(files: &StoredFiles, game_id: &str) -> Option<Vec<u8>> {
    let nonce: [u8; NONCE_BYTES] = rand::random();
    let text = serde_json::to_vec(files).ok()?;
    let sealed = cipher_of(game_id).encrypt(&nonce.into(), &*text).ok()?;
    Some([&nonce[..], &sealed].concat())
}

fn open(sealed: &[u8], game_id: &str) -> Option<StoredFiles> {
    let (&nonce, sealed) = sealed.split_first_chunk::<NONCE_BYTES>()?;
    let text = cipher_of(game_id).decrypt(&nonce.into(), sealed).ok()?;
    serde_json::from_slice(&text).ok()
}

fn cipher_of(game_id: &str) -> ChaCha20Poly1305 {
    ChaCha20Poly1305::new(&blake3::derive_key("toguro luggage", game_id.as_bytes()).into())
}
