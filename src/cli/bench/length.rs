//! `bench length`: how the cost of a snake grows with its length.
//!
//! The snakes are far from one another and have nothing to eat, so they keep their length.

use super::measuring::SEED;
use crate::arena::{MAX_RADIUS_UNITS, Rules, Tick, World, seconds};
use crate::cli::output::rounded;
use cpu_time::ThreadTime;
use serde_json::{Value, json};

const SNAKES: u16 = 500;
/// Long enough for the longest snake to leave the coil that it spawns in.
const UNCOILING_SECONDS: u16 = 60;

/// The nanoseconds of CPU that one snake costs in one tick.
struct SnakeCost {
    /// Of the whole step.
    step_ns: f64,
    /// Of its movement alone.
    move_ns: f64,
}

pub fn run(timed_seconds: u16) -> Value {
    let short = measure(50, timed_seconds);
    let long = measure(500, timed_seconds);
    json!({
        "step_ns_at_50": short.step_ns,
        "step_ns_at_500": long.step_ns,
        "move_ns_at_50": short.move_ns,
        "move_ns_at_500": long.move_ns,
    })
}

fn measure(segments: u16, timed_seconds: u16) -> SnakeCost {
    let rules = Rules {
        radius_units: MAX_RADIUS_UNITS,
        npc_segments: [segments; 2],
        pellets: 0,
        items: 0,
        ..Rules::endless(SNAKES)
    };
    let mut world = World::new(rules, SEED, Tick(0), &[]);
    for _ in 0..seconds(UNCOILING_SECONDS) {
        world.step(&[]);
    }

    SnakeCost {
        step_ns: ns_per_snake_and_tick(timed_seconds, || world.step(&[])),
        move_ns: ns_per_snake_and_tick(timed_seconds, || world.move_snakes()),
    }
}

fn ns_per_snake_and_tick(timed_seconds: u16, mut tick: impl FnMut()) -> f64 {
    let ticks = seconds(timed_seconds);
    let started = ThreadTime::now();
    for _ in 0..ticks {
        tick();
    }
    let total_ns = started.elapsed().as_secs_f64() * 1e9;
    rounded(total_ns / f64::from(ticks) / f64::from(SNAKES))
}
