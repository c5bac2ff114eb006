//! The state that a successor's copy starts from, and its reader.
//!
//! A successor trusts a checkpoint no more than a joiner trusts a stage. Its match and its series
//! log can be decoded only as unchecked types, from which their own modules restore them.

use crate::arena::PlayerId;
use crate::game::{Match, RunId, UncheckedMatch};
use crate::protocol::decode;
use crate::server::records::series_log::{SeriesLog, UncheckedSeriesLog};
use crate::untrusted::{Impossible, require};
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

impl Checkpoint {
    /// Decodes what a host has sent, and refuses it unless an honest host could have sent it.
    pub fn read(bytes: &[u8]) -> Result<Checkpoint, Impossible> {
        let unchecked: Checkpoint<UncheckedMatch, UncheckedSeriesLog> =
            decode(bytes).ok_or(Impossible("encoding or stage"))?;

        let game = Match::restore(unchecked.game)?;
        require(!game.round_facts().is_solo, "kind of game")?;
        for &player in unchecked.open_runs.keys() {
            require(game.snake_of(player).is_some(), "open run")?;
        }
        Ok(Checkpoint {
            series_log: SeriesLog::restore(unchecked.series_log, &game)?,
            game,
            open_runs: unchecked.open_runs,
            update_count: unchecked.update_count,
        })
    }
}
