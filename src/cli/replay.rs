//! `toguro replay`: opens a recording in the window, describes it, or makes a clip of it.

use super::arguments::ReplayArgs;
use super::context::CommandContext;
use super::output::{self, rounded};
use super::terminal::TerminalProgress;
use super::window::launch;
use crate::arena::TICKS_PER_SECOND;
use crate::assets::{Language, Translations};
use crate::playback::{CameraSetting, ClipPlan, save_clip};
use crate::replay::library::has_replay_extension;
use crate::replay::{RecordedCause, Replay, ReplayCursor, ReplaySummary};
use crate::scenes::RootRoute;
use crate::view::SnakeLooks;
use anyhow::{anyhow, ensure};
use serde_json::{Value, json};
use std::fs;
use std::path::Path;

/// A file that cannot be played is told before any window opens.
pub fn run(args: ReplayArgs, context: &CommandContext) -> anyhow::Result<()> {
    let cursor = Replay::open(&args.file).and_then(ReplayCursor::new);
    let cursor = cursor.map_err(|error| anyhow!("{} {error}", args.file.display()))?;
    if !args.format.json && args.gif.is_none() {
        return launch::run_window(RootRoute::Replays(Some(args.file)), 1, context);
    }

    let description = describe(cursor.summary());
    if let Some(path) = &args.gif {
        write_gif(cursor, path, &args, context)?;
    }
    if args.format.json {
        output::print(&description, "", args.format)?;
    }
    Ok(())
}

fn write_gif(
    cursor: ReplayCursor,
    path: &Path,
    args: &ReplayArgs,
    context: &CommandContext,
) -> anyhow::Result<()> {
    let is_the_replay = fs::canonicalize(path).ok() == fs::canonicalize(&args.file).ok();
    ensure!(
        !is_the_replay && !has_replay_extension(path),
        "{} names a replay: give --gif another name",
        path.display()
    );
    ensure!(
        path.is_file() || !path.exists(),
        "{} is not a file",
        path.display()
    );
    let length = cursor.summary().seconds();
    ensure!(
        args.from <= length,
        "--from is past the replay's end, which is at {length:.1} seconds"
    );

    let plan = ClipPlan {
        from_second: args.from,
        seconds: args.seconds,
        camera: CameraSetting::default(),
        language: context.language.unwrap_or_else(Language::of_system),
    };
    let bar = TerminalProgress::start()?;
    let is_saved = save_clip(cursor, plan, path, |share| {
        bar.show(share);
        !context.stop.is_requested()
    });
    ensure!(is_saved?, "stopped before {} was written", path.display());
    Ok(())
}

fn describe(summary: &ReplaySummary) -> Value {
    let roster = summary.roster();
    let translations = Translations::new(Language::En);
    let looks = SnakeLooks {
        roster: &roster,
        me: None,
        translations: &translations,
    };

    let players = summary.players_best_first().into_iter().map(|player| {
        json!({ "name": player.name, "score": player.score, "kills": player.kills, "team": player.team })
    });
    let mut kills = Vec::new();
    let mut crashes = Vec::new();
    for death in &summary.notes.deaths {
        let second = rounded(f64::from(death.tick) / f64::from(TICKS_PER_SECOND));
        let victim = looks.name(death.victim.into());
        match death.cause {
            RecordedCause::Snake(killer) => {
                kills.push(json!({ "second": second, "killer": looks.name(killer.into()), "victim": victim }));
            }
            cause => crashes.push(json!({ "second": second, "victim": victim, "into": cause })),
        }
    }

    json!({
        "stage": summary.stage.id,
        "stage_name": summary.stage.name.en,
        "started": summary.intro.started,
        "seconds": rounded(summary.seconds()),
        "complete": summary.is_complete,
        "viewer": summary.viewer().map(|player| looks.name(crate::arena::Owner::Player(player))),
        "players": players.collect::<Vec<_>>(),
        "kills": kills,
        "crashes": crashes,
    })
}
