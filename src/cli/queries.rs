//! The commands that only ask and print: `list`, `status` and `ranking`.

use super::arguments::OutputFormat;
use super::context::CommandContext;
use super::output::{print, rounded_ms};
use super::stage_argument::find_file;
use crate::assets::{Stage, StageError};
use crate::client::{
    ConnectionError, FoundGame, GivenPasswords, OpenGamePolicy, ServerBrowser, StatusReply,
    ask_status,
};
use crate::game::Phase;
use crate::net::{Address, ArrivalTiming, ClientSocket};
use crate::protocol::{SeriesStatus, StatusEntry};
use crate::store::{Ranking, RankingEntry};
use serde_json::{Value, json};
use std::ffi::OsStr;
use std::thread;
use std::time::{Duration, Instant};

/// How long `list` looks for games: enough for four discovery broadcasts.
const DISCOVERY_DURATION: Duration = Duration::from_millis(1500);
const DISCOVERY_POLL_PERIOD: Duration = Duration::from_millis(1);

/// Prints the games that answer on the LAN.
pub fn list(format: OutputFormat, context: &CommandContext) -> anyhow::Result<()> {
    context.bind.wait_for_interfaces();
    let mut browser = ServerBrowser::open(context.bind)?;
    let started = Instant::now();
    while started.elapsed() < DISCOVERY_DURATION && !context.stop.is_requested() {
        browser.poll();
        thread::sleep(DISCOVERY_POLL_PERIOD);
    }

    let games = browser.games().iter().map(game_row).collect();
    print(&games, "No games found.", format)
}

fn game_row(game: &FoundGame) -> Value {
    json!({
        "name": game.info.name,
        "address": game.address,
        "stage": game.info.stage,
        "player_count": game.info.players,
        "max_players": game.info.max_players,
        "locked": game.info.locked,
        "compatible": game.is_compatible(),
        "ping_ms": rounded_ms(game.ping),
    })
}

/// Prints the state of one server and its players.
pub fn status(
    address: &str,
    password: &str,
    format: OutputFormat,
    context: &CommandContext,
) -> anyhow::Result<()> {
    let servers = address.parse::<Address>()?.resolve(context.bind)?;
    let mut socket = ClientSocket::open(context.bind, ArrivalTiming::WhenRead)?;

    let passwords = GivenPasswords::of_game(password, OpenGamePolicy::Accept);
    let has_password = passwords.is_any_set();
    let should_stop = || context.stop.is_requested();
    let Some(StatusReply { server, status }) =
        ask_status(&servers, passwords, &mut socket, should_stop)?
    else {
        return Ok(());
    };
    if has_password && !status.info.locked {
        log::warn!("{}", ConnectionError::PasswordNotProved);
    }

    let mut players = Vec::new();
    let mut standings = Vec::new();
    for entry in status.entries {
        match entry {
            StatusEntry::Player(player) => players.push(player),
            StatusEntry::Standing(standing) => standings.push(standing),
        }
    }

    let series = status.series;
    let result = json!({
        "name": status.info.name,
        "address": server,
        "stage": status.info.stage,
        "locked": status.info.locked,
        "tick": status.tick,
        "paused": status.paused,
        "npcs": status.totals.npcs,
        "food": status.totals.food,
        "segments": status.totals.segments,
        "watchers": status.watchers,
        "mode": <&str>::from(series.mode),
        "phase": phase_name(&series),
        "round": series.round,
        "rounds": series.rounds,
        "seconds_left": series.seconds_left,
        "players": players,
        "standings": standings,
        "teams": series.teams,
    });
    print(&result, "", format)
}

fn phase_name(series: &SeriesStatus) -> &'static str {
    match series.phase {
        Phase::Lobby(_) => "lobby",
        Phase::Countdown(_) => "countdown",
        Phase::Running => "playing",
        Phase::Over(_) if series.round < series.rounds => "results",
        Phase::Over(_) => "finished",
    }
}

/// Prints the saved runs of every stage, or of the one with this id or path.
pub fn ranking(
    stage: Option<&OsStr>,
    format: OutputFormat,
    context: &CommandContext,
) -> anyhow::Result<()> {
    let mut runs = context.folders.read::<Ranking>()?.runs;

    if let Some(argument) = stage {
        let id_or_path = argument.to_string_lossy();
        let mut id = Stage::id_of(&id_or_path);
        let is_built_in = Stage::ids().any(|known| known == id);
        let file = find_file(argument, &context.folders.stages());
        if let Some(path) = &file
            && !is_built_in
        {
            id = Stage::id_of_file(path);
        }
        runs.retain(|run| run.stage == id);

        // The runs of a stage whose file is gone are still shown.
        let exists = is_built_in || file.is_some();
        if runs.is_empty() && !exists {
            return Err(StageError::Unknown(id_or_path.into()).into());
        }
    }
    let rows = runs.iter().map(ranking_row).collect();
    print(&Value::Array(rows), "No runs yet.", format)
}

fn ranking_row(run: &RankingEntry) -> Value {
    json!({
        "stage": run.stage,
        "name": run.name,
        "score": run.score,
        "kills": run.kills,
        "time": run.time,
    })
}
