//! `bench frame`: the cost of frames in the real window, on an idle menu and in a crowded arena.

use super::measuring::{BenchProgress, SEED, WARM_UP_SECONDS, percentile_ms};
use crate::assets::{Stage, StageError};
use crate::cli::context::CommandContext;
use crate::cli::output::rounded;
use crate::cli::window::{self, FrameStats, GameWindow, launch};
use crate::platform::{self, Platform};
use crate::scenes::RootRoute;
use crate::server::{GameKind, Hosting, StageChoice};
use serde_json::{Value, json};
use std::io;
use std::ops::Range;
use std::time::Duration;
use web_time::Instant;

const MENU_WARM_UP_SECONDS: u16 = 1;
const MENU_TIMED_SECONDS: u16 = 2;
/// The share of the progress bar that the menu takes.
const MENU_PROGRESS_SHARE: f32 = 0.2;

/// A small field of long snakes. It lacks only its population.
const CROWD_STAGE: &str = r#"version = 1
name = "Crowd"
field.radius = 1500
food.pellets = 1200
snakes.segments = [20, 120]"#;

/// A scene to measure, and for how long.
struct MeasuredScene {
    route: RootRoute,
    seats: u8,
    warm_up_seconds: u16,
    timed_seconds: u16,
    /// The part of the progress bar that it fills.
    progress_shares: Range<f32>,
}

pub fn run(
    snakes: u16,
    seats: u8,
    timed_seconds: u16,
    progress: &BenchProgress,
    context: &CommandContext,
) -> anyhow::Result<Value> {
    platform::with_window(window::INITIAL_SIZE, |platform| {
        let menu = MeasuredScene {
            route: RootRoute::Title,
            seats: 1,
            warm_up_seconds: MENU_WARM_UP_SECONDS,
            timed_seconds: MENU_TIMED_SECONDS,
            progress_shares: 0.0..MENU_PROGRESS_SHARE,
        };
        let menu_frames = menu.measure(platform, progress, context)?;

        let crowd = MeasuredScene {
            route: watch_a_crowd(snakes)?,
            seats,
            warm_up_seconds: WARM_UP_SECONDS,
            timed_seconds,
            progress_shares: MENU_PROGRESS_SHARE..1.0,
        };
        let crowd_frames = crowd.measure(platform, progress, context)?;

        Ok(summarise(&menu_frames, &crowd_frames, timed_seconds))
    })?
}

fn watch_a_crowd(snakes: u16) -> Result<RootRoute, StageError> {
    let source = format!("{CROWD_STAGE}\nsnakes.population = {snakes}");
    let stage = Stage::parse("crowd", &source)?;
    Ok(launch::own_game(Hosting {
        stage: StageChoice::Loaded(Box::new(stage)),
        seed: Some(SEED),
        ..Hosting::new(GameKind::Exhibition)
    }))
}

impl MeasuredScene {
    /// Runs a fresh game on this scene, and returns the frames after the warm-up.
    fn measure(
        self,
        platform: &mut Platform,
        progress: &BenchProgress,
        context: &CommandContext,
    ) -> io::Result<Vec<FrameStats>> {
        let mut window = GameWindow::new(
            launch::start_app(self.route, self.seats, context)?,
            platform,
        );
        let total_seconds = f32::from(self.warm_up_seconds + self.timed_seconds);
        let Range { start, end } = self.progress_shares;

        let started = Instant::now();
        let mut frames = Vec::new();
        loop {
            let share = started.elapsed().as_secs_f32() / total_seconds;
            if share >= 1.0 || !progress.proceed(start + share * (end - start)) {
                break;
            }
            let Some(stats) = window.frame(platform) else {
                break;
            };

            window.wait_after(&stats, platform);
            if started.elapsed().as_secs() >= u64::from(self.warm_up_seconds) {
                frames.push(stats);
            }
        }
        Ok(frames)
    }
}

fn summarise(menu: &[FrameStats], crowd: &[FrameStats], crowd_seconds: u16) -> Value {
    let game_times: Vec<Duration> = crowd.iter().map(|frame| frame.game_time).collect();
    let total_times: Vec<Duration> = crowd.iter().map(|frame| frame.total_time).collect();
    let seconds = f64::from(crowd_seconds);

    json!({
        "game_ms_p99": percentile_ms(&game_times, 99),
        "game_ms_median": percentile_ms(&game_times, 50),
        "frame_ms_median": percentile_ms(&total_times, 50),
        "frames_per_second": rounded(crowd.len() as f64 / seconds),
        "draw_calls": crowd.iter().map(|frame| frame.world_draw_calls).max(),
        "draw_calls_with_hud": crowd.iter().map(|frame| frame.draw_calls).max(),
        "text_uploads_per_second": rounded(text_uploads_during(crowd) as f64 / seconds),
        "idle_menu_text_uploads": text_uploads_during(menu),
    })
}

fn text_uploads_during(frames: &[FrameStats]) -> u64 {
    match frames {
        [first, .., last] => last.text_uploads - first.text_uploads,
        _ => 0,
    }
}
