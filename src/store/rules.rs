//! The rules that a game was last hosted with, from which the next one starts.

use super::json_file::JsonFile;
use crate::game::{HostOptions, MIX_ROUNDS, Mode};
use serde::{Deserialize, Serialize};

/// The contents of `rules.json`. It holds no password.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRules {
    /// The stages' ids, in the order of play.
    pub playlist: Vec<String>,
    pub options: HostOptions,
    /// `None` until a game has been hosted.
    pub max_players: Option<u16>,
}

impl JsonFile for SavedRules {
    const NAME: &str = "rules.json";
    /// Version 1 had no twists, and fewer modes.
    const VERSION: u32 = 2;
}

impl Default for SavedRules {
    /// A party mix, which a room can start without choosing anything.
    fn default() -> SavedRules {
        SavedRules {
            playlist: Vec::new(),
            options: HostOptions {
                mode: Mode::Mix,
                rounds: MIX_ROUNDS,
                round_seconds: 90,
                ..HostOptions::default()
            },
            max_players: None,
        }
    }
}
