//! `bench series`: the longest frame of a guest's window through a whole series, in which people
//! join under names that it has never drawn, snakes die, and the stage changes.

use super::measuring::{BenchProgress, percentile_ms, start_server};
use super::trial_window::{TrialFrame, TrialWindow};
use crate::assets::Stage;
use crate::cli::bots::BotGroup;
use crate::cli::context::CommandContext;
use crate::cli::output::rounded_ms;
use crate::cli::window;
use crate::game::{HostOptions, Mode};
use crate::net::Bind;
use crate::platform::{self, Platform};
use crate::protocol::{AdminCommand, PlayerSecret};
use crate::server::{GameSetup, ServerThread};
use anyhow::Context;
use serde_json::{Value, json};
use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;
use web_time::Instant;

/// They have different art.
const STAGES: [&str; 3] = ["endless-small", "orchard", "stone-garden"];
/// The guests, who join evenly through the series. Between them they need several pages of the font.
const NAMES: [&str; 8] = [
    "Mio",
    "蓮",
    "Zoë",
    "颯太",
    "Даша",
    "陽葵",
    "ひなた",
    "龍之介",
];
const INTERMISSION_SECONDS: u16 = 5;
/// For the window to join and to load its first stage, which is not timed.
const MAX_JOINING_TIME: Duration = Duration::from_secs(60);
const LOADING_TIME: Duration = Duration::from_secs(3);
const LOBBY_TIME: Duration = Duration::from_secs(2);
const PODIUM_TIME: Duration = Duration::from_secs(5);
/// Far more than the countdowns and the loading of the stages take.
const MAX_OVERRUN: Duration = Duration::from_secs(120);
const POLL_PERIOD: Duration = Duration::from_millis(200);

/// A frame, and whether the window's player had a snake in it.
struct SeriesFrame {
    frame: TrialFrame,
    is_in_play: bool,
}

pub fn run(
    round_seconds: u16,
    progress: &BenchProgress,
    context: &CommandContext,
) -> anyhow::Result<Value> {
    let server = start_server(setup(round_seconds)?)?;
    let address = server.address();
    let seconds_per_round = u64::from(round_seconds) + u64::from(INTERMISSION_SECONDS);
    // It leaves out the countdowns, which is near enough to spread the guests and to show progress.
    let duration = STAGES.len() as u32 * Duration::from_secs(seconds_per_round);

    platform::with_window(window::INITIAL_SIZE, |platform| {
        let mut game = TrialWindow::open(TrialWindow::joining(address), platform, context)?;
        let is_empty = || server.ask(|server, _| server.client_count()) == Some(0);
        play(&mut game, MAX_JOINING_TIME, platform, || {
            is_empty() && progress.proceed(0.0)
        });
        play(&mut game, LOADING_TIME, platform, || progress.proceed(0.0));

        let is_over = &AtomicBool::new(false);
        let frames = thread::scope(|scope| {
            for (earlier_count, name) in (0..).zip(NAMES) {
                let wait = duration * earlier_count / NAMES.len() as u32;
                scope.spawn(move || be_a_guest(name, wait, address, is_over));
            }
            let mut frames = play(&mut game, LOBBY_TIME, platform, || progress.proceed(0.0));
            start(&server);
            // On a thread, so that no frame waits for the server's answer.
            let rounds = scope.spawn(|| wait_for_last_round(&server, is_over));
            let started = Instant::now();
            frames.extend(play(&mut game, duration + MAX_OVERRUN, platform, || {
                let share = started.elapsed().div_duration_f32(duration + PODIUM_TIME);
                !rounds.is_finished() && progress.proceed(share.min(1.0))
            }));
            frames.extend(play(&mut game, PODIUM_TIME, platform, || {
                progress.proceed(1.0)
            }));
            is_over.store(true, Ordering::Relaxed);
            frames
        });
        Ok(summarise(&frames))
    })?
}

fn setup(round_seconds: u16) -> anyhow::Result<GameSetup> {
    let [first, later @ ..] = STAGES.map(|id| Stage::built_in(id).context("a stage is missing"));
    Ok(GameSetup {
        later_stages: later.into_iter().collect::<Result<_, _>>()?,
        options: HostOptions {
            mode: Mode::Timed,
            round_seconds,
            rounds: STAGES.len() as u8,
            intermission_seconds: INTERMISSION_SECONDS,
            ..HostOptions::default()
        },
        ..GameSetup::of_stage(first?)
    })
}

/// Nobody steers the window's snake, so the autopilot will.
fn start(server: &ServerThread) {
    server.run(|server, now| {
        if let Err(refusal) = server.apply(AdminCommand::StartRoundWithAll, now) {
            log::warn!("the series has not started: {refusal:?}");
        }
    });
}

fn wait_for_last_round(server: &ServerThread, is_over: &AtomicBool) {
    let has_rounds_left = || {
        let played = server.ask(|server, _| server.game().table().rounds_played);
        played.is_some_and(|played| usize::from(played) < STAGES.len())
    };
    while has_rounds_left() && !is_over.load(Ordering::Relaxed) {
        thread::sleep(POLL_PERIOD);
    }
}

/// Runs frames for this long, or until `proceed` says no.
fn play(
    game: &mut TrialWindow,
    duration: Duration,
    platform: &mut Platform,
    proceed: impl Fn() -> bool,
) -> Vec<SeriesFrame> {
    let started = Instant::now();
    let mut frames = Vec::new();
    while started.elapsed() < duration
        && proceed()
        && let Some(frame) = game.frame(platform)
    {
        let is_in_play = game.window.own_facing().is_some();
        frames.push(SeriesFrame { frame, is_in_play });
    }
    frames
}

fn be_a_guest(name: &str, wait: Duration, server: SocketAddr, is_over: &AtomicBool) {
    let goes_on = || !is_over.load(Ordering::Relaxed);
    let started = Instant::now();
    while started.elapsed() < wait && goes_on() {
        thread::sleep(POLL_PERIOD);
    }
    match BotGroup::join(
        &[server],
        1,
        name,
        "",
        PlayerSecret::random(),
        Bind::LOOPBACK,
    ) {
        Ok(mut guest) => guest.play(Duration::MAX, |_| goes_on()),
        Err(error) => log::warn!("a guest has not joined: {error}"),
    }
}

fn summarise(frames: &[SeriesFrame]) -> Value {
    let all: Vec<Duration> = frames.iter().map(|one| one.frame.interval).collect();
    let in_play = frames.iter().filter(|one| one.is_in_play);
    let in_play: Vec<Duration> = in_play.map(|one| one.frame.interval).collect();
    let median_ms = percentile_ms(&in_play, 50);
    let game_times = frames.iter().map(|one| one.frame.stats.game_time);

    json!({
        "frames": all.len(),
        "frames_in_play": in_play.len(),
        "frame_ms_median_in_play": median_ms,
        "frame_ms_p99": percentile_ms(&all, 99),
        "frame_ms_max": rounded_ms(all.iter().copied().max().unwrap_or_default()),
        "frames_over_twice_the_median": all.iter().filter(|&&time| rounded_ms(time) >= 2.0 * median_ms).count(),
        "game_ms_max": rounded_ms(game_times.max().unwrap_or_default()),
    })
}
