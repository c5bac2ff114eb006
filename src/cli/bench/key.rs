//! `bench key`: the time from a key's event to the first presented frame in which the snake has
//! turned, in a solo game and as a guest on a slow link.

use super::measuring::{BenchProgress, SEED, percentile_ms, start_server};
use super::slow_link::SlowLink;
use super::trial_window::TrialWindow;
use crate::arena::GameRng;
use crate::assets::Stage;
use crate::cli::context::CommandContext;
use crate::cli::output::rounded;
use crate::cli::window::{self, launch};
use crate::input::Key;
use crate::platform::{self, KeySender, Platform};
use crate::server::{GameKind, GameSetup, Hosting, StageChoice};
use anyhow::Context;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use std::ops::Range;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;
use web_time::Instant;

/// The usual food, and nothing to die of.
const QUIET_STAGE: &str = r#"version = 1
name = "Quiet"
field.radius = 1500
food = { pellets = 400, items = 0 }
snakes.population = 1"#;

/// Each of these turns the snake by 45°, so that it goes round on the spot. True is a key that goes down.
const TURNS: [(Key, bool); 8] = [
    (Key::DOWN, true),
    (Key::RIGHT, false),
    (Key::LEFT, true),
    (Key::DOWN, false),
    (Key::UP, true),
    (Key::LEFT, false),
    (Key::RIGHT, true),
    (Key::UP, false),
];
/// Longer than such a turn takes, and uneven, so that keys come at any moment of a frame and a tick.
const TURN_PERIOD_MICROSECONDS: Range<u64> = 300_000..367_000;
/// For the first turn, which may be half a circle, and for the clock to settle.
const SETTLING_TIME: Duration = Duration::from_secs(2);
const ENTER_PERIOD: Duration = Duration::from_millis(500);
const MAX_TIME_TO_ENTER: Duration = Duration::from_secs(60);

/// One game to press keys in.
struct KeyTrial<'a> {
    game: TrialWindow,
    seconds: u16,
    progress: &'a BenchProgress<'a>,
    progress_shares: Range<f32>,
}

#[derive(Default)]
struct KeyTimes {
    delays: Vec<Duration>,
    frames: Vec<Duration>,
}

pub fn run(
    seconds: u16,
    progress: &BenchProgress,
    context: &CommandContext,
) -> anyhow::Result<Value> {
    let stage = Stage::parse("quiet", QUIET_STAGE)?;
    platform::with_window(window::INITIAL_SIZE, |platform| {
        let trial = |route, progress_shares, platform: &mut Platform| -> anyhow::Result<_> {
            let game = TrialWindow::open(route, platform, context)?;
            let mut trial = KeyTrial {
                game,
                seconds,
                progress,
                progress_shares,
            };
            trial.enter(platform)?;
            Ok(trial)
        };

        let alone = launch::own_game(Hosting {
            stage: StageChoice::Loaded(Box::new(stage.clone())),
            seed: Some(SEED),
            ..Hosting::new(GameKind::Solo)
        });
        let solo = trial(alone, 0.0..0.5, platform)?.measure(platform)?;

        let server = start_server(GameSetup::of_stage(stage))?;
        let link = SlowLink::to(server.address())?;
        thread::scope(|scope| {
            scope.spawn(|| link.run());
            let result =
                trial(TrialWindow::joining(link.address()), 0.5..1.0, platform).and_then(|trial| {
                    let earlier_datagrams = link.guest_datagrams();
                    let guest = trial.measure(platform)?;
                    let datagrams = link.guest_datagrams() - earlier_datagrams;
                    Ok(summarise(
                        &solo,
                        &guest,
                        f64::from(datagrams) / f64::from(seconds),
                    ))
                });
            link.close();
            result
        })
    })?
}

impl KeyTrial<'_> {
    /// Presses Enter until there is a snake, and sets that off to the right.
    fn enter(&mut self, platform: &mut Platform) -> anyhow::Result<()> {
        let keys = platform.devices.key_sender().map_err(anyhow::Error::msg)?;
        let started = Instant::now();
        let mut next_press = started + ENTER_PERIOD;
        let mut born = None;
        while born.is_none_or(|born: Instant| born.elapsed() < SETTLING_TIME)
            && self.progress.proceed(self.progress_shares.start)
        {
            anyhow::ensure!(
                started.elapsed() < MAX_TIME_TO_ENTER,
                "the game has not begun"
            );
            let frame = self
                .game
                .frame(platform)
                .context("the window has been closed")?;
            if frame.shown_at < next_press {
                continue;
            }
            next_press = frame.shown_at + ENTER_PERIOD;
            if self.game.window.own_facing().is_some() {
                born.get_or_insert(frame.shown_at);
                keys.set(Key::RIGHT, true);
            } else {
                keys.set(Key::ENTER, true);
                keys.set(Key::ENTER, false);
            }
        }
        Ok(())
    }

    fn measure(mut self, platform: &mut Platform) -> anyhow::Result<KeyTimes> {
        let keys = platform.devices.key_sender().map_err(anyhow::Error::msg)?;
        let (sender, key_times) = mpsc::channel();
        Ok(thread::scope(|scope| {
            scope.spawn(move || steer_in_circles(&keys, &sender));
            self.watch_turns(key_times, platform)
        }))
    }

    fn watch_turns(&mut self, key_times: Receiver<Instant>, platform: &mut Platform) -> KeyTimes {
        let Range { start, end } = self.progress_shares;
        let started = Instant::now();
        let mut times = KeyTimes::default();
        let mut facing = self.game.window.own_facing();
        let mut unanswered_key = None;
        loop {
            let share = started.elapsed().as_secs_f32() / f32::from(self.seconds);
            if share >= 1.0 || !self.progress.proceed(start + share * (end - start)) {
                return times;
            }
            let Some(frame) = self.game.frame(platform) else {
                return times;
            };
            times.frames.push(frame.interval);

            let last_facing = std::mem::replace(&mut facing, self.game.window.own_facing());
            if facing != last_facing {
                unanswered_key = unanswered_key.or_else(|| key_times.try_recv().ok());
                let answered = unanswered_key.take_if(|at| *at < frame.shown_at);
                times.delays.extend(answered.map(|at| frame.shown_at - at));
            }
        }
    }
}

/// Tells the time of each key, until nobody listens.
fn steer_in_circles(keys: &KeySender, key_times: &Sender<Instant>) {
    let mut rng = GameRng::seed_from_u64(SEED);
    for (key, is_down) in TURNS.into_iter().cycle() {
        thread::sleep(Duration::from_micros(
            rng.random_range(TURN_PERIOD_MICROSECONDS),
        ));
        if key_times.send(Instant::now()).is_err() {
            break;
        }
        keys.set(key, is_down);
    }
    for (key, _) in TURNS {
        keys.set(key, false);
    }
}

fn summarise(solo: &KeyTimes, guest: &KeyTimes, guest_datagrams_per_second: f64) -> Value {
    json!({
        "solo_keys": solo.delays.len(),
        "solo_ms_median": percentile_ms(&solo.delays, 50),
        "solo_ms_p99": percentile_ms(&solo.delays, 99),
        "solo_frame_ms_median": percentile_ms(&solo.frames, 50),
        "guest_keys": guest.delays.len(),
        "guest_ms_median": percentile_ms(&guest.delays, 50),
        "guest_ms_p99": percentile_ms(&guest.delays, 99),
        "guest_frame_ms_median": percentile_ms(&guest.frames, 50),
        "guest_datagrams_per_second": rounded(guest_datagrams_per_second),
    })
}
