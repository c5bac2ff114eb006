//! The recordings that this game has written, which are the only files that it may remove.

use super::json_file::JsonFile;
use serde::{Deserialize, Serialize};

/// The contents of `replays.json`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReplayIndex {
    /// Oldest first.
    pub recordings: Vec<IndexedRecording>,
}

impl JsonFile for ReplayIndex {
    const NAME: &str = "replays.json";
}

/// One file in the folder of replays.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct IndexedRecording {
    /// Its name, without the folder. Empty while it is deleted and another has taken that name.
    pub file: String,
    /// The id that the file itself holds.
    pub id: u32,
    pub is_kept: bool,
    /// The ids of the player's runs in it.
    pub runs: Vec<u32>,
}

impl ReplayIndex {
    pub fn get(&self, file: &str) -> Option<&IndexedRecording> {
        self.recordings
            .iter()
            .find(|recording| recording.file == file)
    }

    pub fn get_mut(&mut self, file: &str) -> Option<&mut IndexedRecording> {
        self.recordings
            .iter_mut()
            .find(|recording| recording.file == file)
    }
}
