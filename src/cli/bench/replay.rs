//! `bench replay`: the size of a long recording, and the time of a seek in it.
//!
//! It records every snake of an arena of NPCs, as a TV would, and the food that one of them sees.

use super::measuring::{BenchProgress, SEED, percentile_ms};
use crate::arena::{GameRng, Rules, SnakeId, TICKS_PER_SECOND, Tick, World};
use crate::assets::Stage;
use crate::cli::output::{rounded, rounded_ms};
use crate::replay::{Replay, ReplayCursor, ReplayFrame, ReplayIntro, ReplayWriter};
use anyhow::Context;
use cpu_time::ThreadTime;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use std::fs::{self, File};
use std::path::Path;
use std::time::Duration;
use std::{env, process};
use web_time::Instant;

const SNAKES: u16 = 20;
const TICKS_PER_FRAME: u32 = 2;
const SEEKS: usize = 1000;

pub fn run(minutes: u16, progress: &BenchProgress) -> anyhow::Result<Value> {
    let path = env::temp_dir().join(format!("toguro-bench-{}.replay", process::id()));
    let file =
        File::create_new(&path).with_context(|| format!("cannot write {}", path.display()))?;
    let result = measure(file, &path, minutes, progress);
    fs::remove_file(&path)?;
    result
}

fn measure(
    file: File,
    path: &Path,
    minutes: u16,
    progress: &BenchProgress,
) -> anyhow::Result<Value> {
    let total_ticks = u32::from(minutes) * 60 * TICKS_PER_SECOND as u32;
    let encoding_time = record(file, total_ticks, progress)?;

    let started = Instant::now();
    let mut cursor = ReplayCursor::new(Replay::open(path)?)?;
    let opening_time = started.elapsed();

    let mut rng = GameRng::seed_from_u64(SEED);
    let mut seek_times = Vec::new();
    for _ in 0..SEEKS {
        let moment = rng.random_range(0..total_ticks);
        let started = Instant::now();
        cursor.move_to(moment.into())?;
        seek_times.push(started.elapsed());
    }

    let bytes = fs::metadata(path)?.len();
    Ok(json!({
        "minutes": minutes,
        "bytes": bytes,
        "bytes_per_minute": bytes / u64::from(minutes),
        "encode_cpu_ms_per_game_second": rounded(encoding_time.as_secs_f64() * 1e3 / (60.0 * f64::from(minutes))),
        "open_ms": rounded_ms(opening_time),
        "seek_ms_median": percentile_ms(&seek_times, 50),
        "seek_ms_max": rounded_ms(seek_times.into_iter().max().unwrap_or_default()),
    }))
}

/// Returns the CPU time that the encoding and the writing took.
fn record(file: File, total_ticks: u32, progress: &BenchProgress) -> anyhow::Result<Duration> {
    let stage = Stage::built_in("endless").context("the endless stage is missing")?;
    let rules = Rules {
        npc_segments: [10, 90],
        ..Rules::endless(SNAKES)
    };
    let mut writer = ReplayWriter::begin(file, &ReplayIntro::new(&stage, &rules))?;
    let mut world = World::new(rules, SEED, Tick(0), &[]);
    let mut followed = SnakeId::default();

    let mut encoding_time = Duration::ZERO;
    for tick in (0..=total_ticks).step_by(TICKS_PER_FRAME as usize) {
        if world.snake(followed).is_none() {
            followed = world.snakes().next().map_or(followed, |snake| snake.id);
        }
        let frame = ReplayFrame::of_world(&world, followed, tick);
        let started = ThreadTime::now();
        writer.add_frame(frame)?;
        encoding_time += started.elapsed();

        for _ in 0..TICKS_PER_FRAME {
            world.step(&[]);
        }
        if !progress.proceed(tick as f32 / total_ticks as f32) {
            break;
        }
    }
    writer.finish()?;
    Ok(encoding_time)
}
