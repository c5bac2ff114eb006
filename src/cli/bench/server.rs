//! `bench server`: the CPU time of the server's thread on the largest stage, with bots on loopback.

use super::measuring::{
    BenchProgress, WARM_UP_SECONDS, cpu_ms_per_game_second, percentile_ms, start_server,
};
use crate::arena::seconds;
use crate::assets::Stage;
use crate::cli::bots::BotGroup;
use crate::net::Bind;
use crate::protocol::PlayerSecret;
use crate::server::GameSetup;
use anyhow::Context;
use serde_json::{Value, json};
use std::time::Duration;

pub fn run(clients: u16, timed_seconds: u16, progress: &BenchProgress) -> anyhow::Result<Value> {
    let stage = Stage::built_in("endless-large").context("the large arena is missing")?;
    let mut server = start_server(GameSetup::of_stage(stage))?;
    let mut bots = BotGroup::join(
        &[server.address()],
        clients,
        "Bot",
        "",
        PlayerSecret::random(),
        Bind::LOOPBACK,
    )?;

    let duration = Duration::from_secs((WARM_UP_SECONDS + timed_seconds).into());
    bots.play(duration, |share| progress.proceed(share));
    let report = bots.report();
    let cpu_usage = server.stop();

    let warm_up_ticks = seconds(WARM_UP_SECONDS) as usize;
    let tick_times = cpu_usage.updates.get(warm_up_ticks..).unwrap_or_default();
    Ok(json!({
        "clients": report.joined,
        "refused": report.refused,
        "dropped": report.dropped,
        "mismatches": report.mismatches,
        "cpu_ms_per_game_second": cpu_ms_per_game_second(tick_times),
        "tick_ms_p99": percentile_ms(tick_times, 99),
        "down_bytes_per_client_second": report.down_bytes_per_client_second,
    }))
}
