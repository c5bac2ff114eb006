//! The commands that only ask and print: `list`, `status` and `ranking`.

use super::arguments::OutputFormat;
use super::context::CommandContext;
use super::output::{print, rounded_ms};
use super::stage_argument::load_stage;
use crate::assets::{Language, Stage, StageError, is_same_name};
use crate::client::{
    ConnectionError, FoundGame, GivenPasswords, OpenGamePolicy, ServerBrowser, StatusReply,
    ask_status,
};
use crate::game::{Phase, finish_milliseconds};
use crate::net::{Address, ArrivalTiming, ClientSocket};
use crate::protocol::{SeriesStatus, StatusEntry};
use crate::store::{KnownStages, Ranking, RankingEntry};
use serde_json::{Value, json};
use std::ffi::OsStr;
use std::path::Path;
use std::thread;
use std::time::Duration;
use web_time::Instant;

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

    let games = browser
        .games()
        .iter()
        .map(|game| game_row(game, format))
        .collect();
    print(&games, "No games found.", format)
}

fn game_row(game: &FoundGame, format: OutputFormat) -> Value {
    let row = json!({
        "name": game.info.name,
        "address": game.address,
        "stage": game.info.stage,
        "player_count": game.info.players,
        "max_players": game.info.max_players,
        "locked": game.info.locked,
        "compatible": game.is_compatible(),
        "ping_ms": rounded_ms(game.ping),
    });
    with_stage_name(row, game.info.stage_name.get(Language::En), format)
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
    let stage_name = status.info.stage_name.get(Language::En);
    print(&with_stage_name(result, stage_name, format), "", format)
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

/// Prints the saved runs of every stage, or of the one with this name, id or path.
pub fn ranking(
    stage: Option<&OsStr>,
    format: OutputFormat,
    context: &CommandContext,
) -> anyhow::Result<()> {
    let known_stages = KnownStages::read(&context.folders);
    let mut ranking: Ranking = context.folders.read()?;
    if context.folders.may_own_files_inherit() {
        ranking.hand_down(known_stages.own());
    }

    if let Some(argument) = stage {
        keep_runs_of(
            argument,
            &mut ranking,
            &known_stages,
            &context.folders.stages(),
        )?;
    }
    let runs = ranking.runs.iter();
    let has_finishes = runs.clone().any(|run| run.finish_ticks.is_some());
    let rows = runs.map(|run| ranking_row(run, has_finishes, &known_stages, format));
    print(&rows.collect(), "No runs yet.", format)
}

fn keep_runs_of(
    argument: &OsStr,
    ranking: &mut Ranking,
    known_stages: &KnownStages,
    own_folder: &Path,
) -> Result<(), StageError> {
    match load_stage(argument, own_folder) {
        Ok(stage) => {
            let stage = stage.identity();
            ranking.hand_down(std::slice::from_ref(&stage));
            ranking.runs.retain(|run| run.key() == stage.key);
        }
        Err(StageError::Unknown(unknown)) if unknown.is_ambiguous() => {
            return Err(StageError::Unknown(unknown));
        }
        // A friend's stage has runs here too, and so has one whose file is gone or broken.
        Err(error) => {
            let typed = argument.to_string_lossy();
            let id = Stage::id_of(&typed);
            ranking.runs.retain(|run| {
                let labels = [Language::En, Language::Ja]
                    .map(|language| known_stages.label(run.key(), language));
                run.stage == id || labels.iter().any(|label| is_same_name(label, &typed))
            });
            if ranking.runs.is_empty() && matches!(error, StageError::Unknown(_)) {
                return Err(error);
            }
        }
    }
    Ok(())
}

/// A table has a column for times only if it `has_finishes`.
fn ranking_row(
    run: &RankingEntry,
    has_finishes: bool,
    known_stages: &KnownStages,
    format: OutputFormat,
) -> Value {
    let mut row = json!({
        "stage": run.stage,
        "name": run.name,
        "score": run.score,
        "kills": run.kills,
        "time": run.time,
        "bumpers": run.had_bumpers,
    });
    if format.json || has_finishes {
        row["finish_ms"] = run.finish_ticks.map(finish_milliseconds).into();
    }
    with_stage_name(row, &known_stages.label(run.key(), Language::En), format)
}

/// JSON has the name beside the id under `stage`. A table has it in the place of a file's name.
fn with_stage_name(mut row: Value, name: &str, format: OutputFormat) -> Value {
    let is_built_in = row["stage"].as_str().is_some_and(Stage::is_built_in_id);
    if format.json {
        row["stage_name"] = name.into();
    } else if !is_built_in && !name.is_empty() {
        row["stage"] = name.into();
    }
    row
}
