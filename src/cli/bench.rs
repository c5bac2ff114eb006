//! Measurements of the code that the game really runs. `docs/performance.md` has the figures.

use super::arguments::Bench;
use super::bots::Flock;
use super::output::{print, rounded};
use super::process::Stop;
use super::window::{self, Frame, Window};
use crate::arena::{
    ArenaEvent, HostOptions, MAX_RADIUS, Rules, TICKS_PER_SECOND, Tick, World, seconds,
};
use crate::assets::Stage;
use crate::net::{Bind, Socket};
use crate::platform::{self, Platform};
use crate::protocol::{MAX_PLAYERS, Name};
use crate::scenes::{App, Plan, RootRoute};
use crate::server::{HostKind, ServerThread, StageSetup};
use crate::server::{Hosting, StageChoice};
use cpu_time::ThreadTime;
use indicatif::ProgressBar;
use serde_json::{Value, json};
use std::time::{Duration, Instant};

const WARM_UP: u16 = 5;
const CROWD: &str = "version = 1\nname = \"Crowd\"\nfield.radius = 1500\nfood.pellets = 1200\nsnakes.segments = [20, 120]";

/// A progress bar, shown only on a terminal, that also tells whether to go on.
struct Gauge<'a>(ProgressBar, &'a Stop);

impl Gauge<'_> {
    fn reach(&self, share: f32) -> bool {
        self.0.set_position((100.0 * share) as u64);
        !self.1.is_asked()
    }
}

pub fn run(
    bench: Bench,
    game: impl Fn(RootRoute) -> anyhow::Result<App>,
    stop: &Stop,
) -> anyhow::Result<()> {
    let gauge = Gauge(ProgressBar::new(100), stop);
    let (result, run) = match bench {
        Bench::Sim { snakes, run } => (sim(snakes, run.seconds, &gauge), run),
        Bench::Length(run) => {
            let [short, long] = [50, 500].map(|segments| length(segments, run.seconds));
            let result = json!({
                "step_ns_at_50": short[0], "step_ns_at_500": long[0],
                "move_ns_at_50": short[1], "move_ns_at_500": long[1],
            });
            (result, run)
        }
        Bench::Server { clients, run } => (server(clients, run.seconds, &gauge)?, run),
        Bench::Frame { snakes, run } => (
            platform::with_window(window::SIZE, |platform| {
                frames(platform, game, snakes, run.seconds, &gauge)
            })??,
            run,
        ),
    };
    gauge.0.finish_and_clear();
    if stop.is_asked() {
        Ok(())
    } else {
        print(&result, "", run.format)
    }
}

fn percentile_ms(times: impl Iterator<Item = Duration>, percent: usize) -> f64 {
    let mut times: Vec<Duration> = times.collect();
    times.sort_unstable();
    times
        .get(times.len() * percent / 100)
        .map_or(0.0, |time| rounded(time.as_secs_f64() * 1e3))
}

fn cpu_ms_per_game_second(ticks: &[Duration]) -> f64 {
    rounded(
        ticks.iter().sum::<Duration>().as_secs_f64() * 1e3 * f64::from(TICKS_PER_SECOND)
            / ticks.len().max(1) as f64,
    )
}

fn sim(snakes: u16, span: u16, gauge: &Gauge) -> Value {
    let mut world = World::new(
        Rules {
            npc_segments: [10, 90],
            ..Rules::endless(snakes)
        },
        1,
        Tick(0),
        &[],
    );
    let (mut ticks, mut deaths, total) = (Vec::new(), 0, seconds(WARM_UP + span));
    for tick in (0..total).take_while(|&tick| gauge.reach(tick as f32 / total as f32)) {
        let began = ThreadTime::now();
        world.step(&[]);
        if tick >= seconds(WARM_UP) {
            ticks.push(began.elapsed());
            deaths += world
                .events()
                .iter()
                .filter(|event| matches!(event, ArenaEvent::Died { .. }))
                .count();
        }
    }
    let totals = world.totals();
    json!({
        "snakes": totals.npcs, "segments": totals.segments, "food": totals.food, "deaths": deaths,
        "cpu_ms_per_game_second": cpu_ms_per_game_second(&ticks), "tick_ms_p99": percentile_ms(ticks.into_iter(), 99),
    })
}

/// What a tick costs for each snake of this length, far from any other and with nothing to eat: all of it, and
/// only the moving.
fn length(segments: u16, span: u16) -> [f64; 2] {
    const SNAKES: u16 = 500;
    let rules = Rules {
        radius: MAX_RADIUS,
        npc_segments: [segments; 2],
        pellets: 0,
        items: 0,
        ..Rules::endless(SNAKES)
    };
    let mut world = World::new(rules, 1, Tick(0), &[]);
    // Until the longest has left the coil that it was born in.
    (0..seconds(60)).for_each(|_| world.step(&[]));
    let parts: [fn(&mut World); 2] = [|world| world.step(&[]), World::move_snakes];
    parts.map(|part| {
        let began = ThreadTime::now();
        (0..seconds(span)).for_each(|_| part(&mut world));
        rounded(began.elapsed().as_secs_f64() * 1e9 / f64::from(seconds(span)) / f64::from(SNAKES))
    })
}

fn server(clients: u16, span: u16, gauge: &Gauge) -> anyhow::Result<Value> {
    let hosting = Hosting {
        max_players: MAX_PLAYERS,
        seed: Some(1),
        ..Hosting::open()
    };
    let programme = StageSetup {
        stage: Stage::load("endless-large")?,
        options: HostOptions::default(),
        ranking: Vec::new(),
    };
    let mut server = ServerThread::start(
        Socket::listen(Bind::LOOPBACK, Some(0))?,
        hosting.config(Name::new("Bench"), HostKind::Dedicated),
        programme,
        |_, _| {},
    )?;
    let mut flock = Flock::join(&[server.address()], clients, "Bot", "")?;
    flock.play(Duration::from_secs((WARM_UP + span).into()), |share| {
        gauge.reach(share)
    });
    let (report, load) = (flock.report(), server.stop());
    let beats = load
        .updates
        .get(seconds(WARM_UP) as usize..)
        .unwrap_or_default();
    Ok(json!({
        "clients": report.joined, "refused": report.refused, "dropped": report.dropped, "mismatches": report.mismatches,
        "cpu_ms_per_game_second": cpu_ms_per_game_second(beats), "tick_ms_p99": percentile_ms(beats.iter().copied(), 99),
        "down_bytes_per_client_second": report.down_bytes_per_client_second,
    }))
}

fn frames(
    platform: &mut Platform,
    game: impl Fn(RootRoute) -> anyhow::Result<App>,
    snakes: u16,
    span: u16,
    gauge: &Gauge,
) -> anyhow::Result<Value> {
    let mut film = |first, warm_up: u16, span: u16, progress: std::ops::Range<f32>| {
        let (mut window, began, mut frames) = (
            Window::new(game(first)?, platform),
            Instant::now(),
            Vec::new(),
        );
        let share = || began.elapsed().as_secs_f32() / f32::from(warm_up + span);
        while share() < 1.0
            && gauge.reach(progress.start + share() * (progress.end - progress.start))
            && let Some(frame) = window.frame(platform)
        {
            frame.rest();
            frames.extend((began.elapsed().as_secs() >= warm_up.into()).then_some(frame));
        }
        anyhow::Ok(frames)
    };
    let uploads = |frames: &[Frame]| {
        frames
            .last()
            .zip(frames.first())
            .map_or(0, |(last, first)| last.text_uploads - first.text_uploads)
    };
    let menu = film(RootRoute::Title, 1, 2, 0.0..0.2)?;
    let crowd = Hosting {
        is_open: false,
        stage: StageChoice::Loaded(Box::new(Stage::parse(
            "crowd",
            &format!("{CROWD}\nsnakes.population = {snakes}"),
        )?)),
        seed: Some(1),
        ..Hosting::open()
    };
    let crowd = film(
        RootRoute::Play(Plan::Own(Box::new(Hosting {
            only_watches: true,
            ..crowd
        }))),
        WARM_UP,
        span,
        0.2..1.0,
    )?;
    Ok(json!({
        "game_ms_p99": percentile_ms(crowd.iter().map(|frame| frame.game), 99),
        "game_ms_median": percentile_ms(crowd.iter().map(|frame| frame.game), 50),
        "frame_ms_median": percentile_ms(crowd.iter().map(|frame| frame.whole), 50),
        "frames_per_second": rounded(crowd.len() as f64 / f64::from(span)),
        "draw_calls": crowd.iter().map(|frame| frame.world_draw_calls).max(),
        "draw_calls_with_hud": crowd.iter().map(|frame| frame.draw_calls).max(),
        "text_uploads_per_second": rounded(uploads(&crowd) as f64 / f64::from(span)),
        "idle_menu_text_uploads": uploads(&menu),
    }))
}
