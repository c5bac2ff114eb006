//! `bench server`: the CPU time of the server's thread on the largest stage, with bots on loopback.

use super::measuring::{
    BenchProgress, SEED, WARM_UP_SECONDS, cpu_ms_per_game_second, percentile_ms,
};
use crate::arena::seconds;
use crate::assets::Stage;
use crate::bounded_text::Name;
use crate::cli::bots::BotGroup;
use crate::game::MAX_PLAYERS;
use crate::net::{Bind, Socket};
use crate::protocol::PlayerSecret;
use crate::server::{GameKind, GameSetup, HostKind, Hosting, LanOptions, ServerThread};
use anyhow::Context;
use serde_json::{Value, json};
use std::time::Duration;

/// Lets the system pick a free port.
const ANY_PORT: u16 = 0;

pub fn run(clients: u16, timed_seconds: u16, progress: &BenchProgress) -> anyhow::Result<Value> {
    let mut server = start_server()?;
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

/// Starts a server that admits as many players as any can, and saves none of their runs.
fn start_server() -> anyhow::Result<ServerThread> {
    let lan = LanOptions {
        max_players: MAX_PLAYERS,
        ..LanOptions::default()
    };
    let hosting = Hosting {
        seed: Some(SEED),
        ..Hosting::new(GameKind::Lan(lan))
    };
    let config = hosting.config(Name::new("Bench"), HostKind::Dedicated);
    let stage = Stage::built_in("endless-large").context("the large arena is missing")?;
    let stage_setup = GameSetup::of_stage(stage);

    let socket = Socket::listen(Bind::LOOPBACK, Some(ANY_PORT))?;
    Ok(ServerThread::start(
        socket,
        config,
        stage_setup,
        None,
        |_| {},
    )?)
}
