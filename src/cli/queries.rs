//! The commands that only ask: `list`, `status` and `ranking`.

use super::arguments::Format;
use super::output::{print, rounded};
use super::process::Stop;
use crate::assets::{Stage, StageError};
use crate::client::{FoundGame, ServerBrowser, ask_status};
use crate::net::{Address, Bind, ClientSocket};
use crate::store::Folders;
use serde_json::json;
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

/// Long enough for four probes.
const LISTENING: Duration = Duration::from_millis(1500);

pub fn list(bind: Bind, format: Format, stop: &Stop) -> anyhow::Result<()> {
    let (mut browser, began) = (ServerBrowser::open(bind)?, Instant::now());
    while began.elapsed() < LISTENING && !stop.is_asked() {
        browser.poll();
        thread::sleep(Duration::from_millis(1));
    }
    let row = |game: &FoundGame| {
        json!({
            "name": game.info.name, "address": game.address, "stage": game.info.stage,
            "player_count": game.info.players, "max_players": game.info.max_players, "locked": game.info.locked,
            "compatible": game.is_compatible(), "ping_ms": rounded(game.ping.as_secs_f64() * 1e3),
        })
    };
    print(
        &browser.games().iter().map(row).collect(),
        "No games found.",
        format,
    )
}

pub fn status(address: &str, bind: Bind, format: Format, stop: &Stop) -> anyhow::Result<()> {
    let servers = address.parse::<Address>()?.resolve(bind)?;
    let (address, status) = match ask_status(&servers, &ClientSocket::toward(&servers)?, || {
        stop.is_asked()
    }) {
        Err(_) if stop.is_asked() => return Ok(()),
        answer => answer?,
    };
    let result = json!({
        "name": status.info.name, "address": address, "stage": status.info.stage, "locked": status.info.locked,
        "tick": status.tick, "paused": status.paused, "npcs": status.totals.npcs, "food": status.totals.food,
        "segments": status.totals.segments, "watchers": status.watchers, "players": status.players,
    });
    print(&result, "", format)
}

pub fn ranking(stage: Option<&str>, folders: &Folders, format: Format) -> anyhow::Result<()> {
    let mut runs = folders.read_ranking()?.runs;
    if let Some(typed) = stage {
        let id = Stage::id_of(typed);
        runs.retain(|run| run.stage == id);
        if runs.is_empty() && Stage::ids().all(|known| known != id) && !Path::new(typed).is_file() {
            return Err(StageError::Unknown(typed.into()).into());
        }
    }
    print(&json!(runs), "No runs yet.", format)
}
