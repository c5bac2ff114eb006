//! What the benchmarks share: their seed, their progress bar, a server, and the figures made from times.

use crate::arena::TICKS_PER_SECOND;
use crate::bounded_text::Name;
use crate::cli::output::{rounded, rounded_ms};
use crate::cli::terminal::TerminalProgress;
use crate::game::MAX_PLAYERS;
use crate::net::{Bind, Socket};
use crate::platform::process::StopSignal;
use crate::server::{GameKind, GameSetup, HostKind, Hosting, LanOptions, ServerThread};
use std::time::Duration;

/// How long an arena runs before it is measured.
pub const WARM_UP_SECONDS: u16 = 5;
/// The seed of every arena, so that runs can be compared.
pub const SEED: u64 = 1;

/// A benchmark's progress bar, which shows only on a terminal.
pub struct BenchProgress<'a> {
    pub bar: TerminalProgress,
    pub stop: &'a StopSignal,
}

impl BenchProgress<'_> {
    /// Shows that this share of the work is done, and returns whether to go on.
    pub fn proceed(&self, share: f32) -> bool {
        self.bar.show(share);
        !self.stop.is_requested()
    }
}

/// Starts a server on a free port of loopback. It admits as many players as any can, and saves none
/// of their runs.
pub fn start_server(setup: GameSetup) -> anyhow::Result<ServerThread> {
    let lan = LanOptions {
        max_players: MAX_PLAYERS,
        ..LanOptions::default()
    };
    let hosting = Hosting {
        seed: Some(SEED),
        ..Hosting::new(GameKind::Lan(lan))
    };
    let config = hosting.config(Name::new("Bench"), HostKind::Dedicated);
    let socket = Socket::listen(Bind::LOOPBACK, Some(0))?;
    Ok(ServerThread::start(socket, config, setup, None, |_| {})?)
}

/// The milliseconds within which `percent` of the times lie, or zero if there are none.
pub fn percentile_ms(times: &[Duration], percent: usize) -> f64 {
    let mut sorted = times.to_vec();
    sorted.sort_unstable();
    let time = sorted.get(sorted.len() * percent / 100);
    rounded_ms(time.copied().unwrap_or_default())
}

/// The milliseconds of CPU that one second of play costs, from the CPU time of each tick.
pub fn cpu_ms_per_game_second(tick_times: &[Duration]) -> f64 {
    let total_ms = tick_times.iter().sum::<Duration>().as_secs_f64() * 1e3;
    let ticks = tick_times.len().max(1) as f64;
    rounded(total_ms * f64::from(TICKS_PER_SECOND) / ticks)
}
