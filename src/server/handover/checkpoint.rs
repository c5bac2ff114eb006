//! The state that a successor's copy starts from, and its reader.

use crate::arena::PlayerId;
use crate::game::{Match, RunId};
use crate::protocol::decode;
use crate::server::records::series_log::SeriesLog;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A match and its records at one moment. The host writes it from references.
#[derive(Serialize, Deserialize)]
pub struct Checkpoint<Game = Match, Log = SeriesLog> {
    pub game: Game,
    pub series_log: Log,
    pub open_runs: BTreeMap<PlayerId, RunId>,
    pub update_count: u32,
}

/// No honest host could have written these bytes.
#[derive(Debug)]
pub struct CheckpointRefused;

impl Checkpoint {
    /// Decodes what a host has sent.
    pub fn read(bytes: &[u8]) -> Result<Checkpoint, CheckpointRefused> {
        decode(bytes).ok_or(CheckpointRefused)
    }
}
