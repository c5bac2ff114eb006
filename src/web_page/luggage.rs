//! What a page takes along to a new host's page.
//!
//! A browser's storage belongs to one address, so the player would be a stranger at another. The files
//! travel in the fragment of the new address, which the browser sends to no server.

use crate::platform::{PageDocument, PageStorage};
use crate::store::TextStorage;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// All that a page has stored.
#[derive(Serialize, Deserialize)]
struct Luggage {
    /// Any web site can link to a host. Only a page of the same game knows this.
    game: String,
    /// The text of each file, by its name.
    files: BTreeMap<String, String>,
}

/// The fragment that carries the files in `folder`.
pub fn pack(document: &PageDocument, folder: &str) -> String {
    let luggage = Luggage {
        game: document.game_id(),
        files: PageStorage.all_under(folder),
    };
    serde_json::to_string(&luggage).unwrap_or_default()
}

/// Stores the files that the page's address has brought for `folder`, if any.
pub fn unpack(document: &PageDocument, folder: &str) {
    let fragment = document.fragment().unwrap_or_default();
    let Ok(Luggage { game, files }) = serde_json::from_str(&fragment) else {
        return;
    };
    for (name, text) in files {
        if game == document.game_id()
            && name.starts_with(folder)
            && let Err(error) = PageStorage.set(&name, &text)
        {
            log::warn!("{name} is left behind: {error}");
        }
    }
}
