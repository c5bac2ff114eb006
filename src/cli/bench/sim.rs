//! `bench sim`: the CPU time of an arena of NPCs, with no server and no network.

use super::measuring::{
    BenchProgress, SEED, WARM_UP_SECONDS, cpu_ms_per_game_second, percentile_ms,
};
use crate::arena::{ArenaEvent, Rules, Tick, World, seconds};
use cpu_time::ThreadTime;
use serde_json::{Value, json};

/// An arena of this population, with snakes of all the usual sizes.
pub fn usual_rules(snakes: u16) -> Rules {
    Rules {
        npc_segments: [10, 90],
        ..Rules::endless(snakes)
    }
}

pub fn run(rules: Rules, timed_seconds: u16, progress: &BenchProgress) -> Value {
    let mut world = World::new(rules, SEED, Tick(0), &[]);

    let total_ticks = seconds(WARM_UP_SECONDS + timed_seconds);
    let mut tick_times = Vec::new();
    let mut deaths = 0;
    for tick in 0..total_ticks {
        if !progress.proceed(tick as f32 / total_ticks as f32) {
            break;
        }

        let started = ThreadTime::now();
        world.step(&[]);
        if tick >= seconds(WARM_UP_SECONDS) {
            tick_times.push(started.elapsed());
            deaths += deaths_in_last_tick(&world);
        }
    }

    let totals = world.totals();
    json!({
        "snakes": totals.npcs,
        "segments": totals.segments,
        "food": totals.food,
        "deaths": deaths,
        "cpu_ms_per_game_second": cpu_ms_per_game_second(&tick_times),
        "tick_ms_p99": percentile_ms(&tick_times, 99),
    })
}

fn deaths_in_last_tick(world: &World) -> usize {
    world
        .events()
        .iter()
        .filter(|event| matches!(event, ArenaEvent::Died { .. }))
        .count()
}
