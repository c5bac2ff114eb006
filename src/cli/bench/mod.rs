//! `toguro bench`: measures the code that the game really runs. `docs/performance.md` has the
//! results.
//!
//! Each benchmark is a module whose `run` returns its result as JSON.

mod frame;
mod key;
mod length;
mod measuring;
mod replay;
mod series;
mod server;
mod sim;
mod slow_link;
mod trial_window;
mod walls;

use super::arguments::Benchmark;
use super::context::CommandContext;
use super::output::print;
use super::terminal::TerminalProgress;
use crate::assets::Stage;
use measuring::BenchProgress;

/// Runs a benchmark and prints its result, unless it was interrupted.
pub fn run(benchmark: Benchmark, context: &CommandContext) -> anyhow::Result<()> {
    let progress = BenchProgress {
        bar: TerminalProgress::start()?,
        stop: &context.stop,
    };

    let format = match &benchmark {
        Benchmark::Sim { args, .. }
        | Benchmark::Length(args)
        | Benchmark::Walls(args)
        | Benchmark::Key(args)
        | Benchmark::Series(args)
        | Benchmark::Server { args, .. }
        | Benchmark::Frame { args, .. } => args.format,
        Benchmark::Replay { format, .. } => *format,
    };
    let result = match benchmark {
        Benchmark::Sim {
            snakes,
            stage,
            args,
        } => {
            let rules = match stage {
                Some(path) => Stage::read(&path)?.rules,
                None => sim::usual_rules(snakes),
            };
            sim::run(rules, args.seconds, &progress)
        }
        Benchmark::Walls(args) => walls::run(args.seconds, &progress),
        Benchmark::Replay { minutes, .. } => replay::run(minutes, &progress)?,
        Benchmark::Key(args) => key::run(args.seconds, &progress, context)?,
        Benchmark::Series(args) => series::run(args.seconds, &progress, context)?,
        Benchmark::Length(args) => length::run(args.seconds),
        Benchmark::Server { clients, args } => server::run(clients, args.seconds, &progress)?,
        Benchmark::Frame {
            snakes,
            seats,
            args,
        } => frame::run(snakes, seats.count, args.seconds, &progress, context)?,
    };
    drop(progress);

    if context.stop.is_requested() {
        return Ok(());
    }
    print(&result, "", format)
}
