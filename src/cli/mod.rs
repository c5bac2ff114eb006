//! Parses the command line, and runs the window's loop or a command without a window.

mod arguments;
mod bench;
mod bots;
mod output;
mod process;
mod queries;
mod serve;
mod window;

use crate::assets::Stage;
use crate::net::{Address, Bind, Socket};
use crate::scenes::{App, LaunchOptions, Plan, RootRoute};
use crate::server::{Hosting, StageChoice};
use crate::store::{Folders, SaveThread};
use anyhow::Context;
use arguments::{Arguments, Command, Everywhere};
use process::Stop;
use std::process::ExitCode;

/// Runs the game as its executable does. The status is 0 for success, 1 for a failure, and 2 for wrong usage.
pub fn run() -> ExitCode {
    let Arguments {
        everywhere,
        command,
    } = clap::Parser::parse();
    process::start_log(everywhere.verbose);
    match carry_out(command, &everywhere) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("toguro: {}", output::printable(&format!("{error:#}")));
            ExitCode::FAILURE
        }
    }
}

fn carry_out(command: Option<Command>, everywhere: &Everywhere) -> anyhow::Result<()> {
    let folders = Folders::new(everywhere.data_dir.as_deref())
        .context("there is no home folder: give --data-dir")?;
    process::log_crashes_to(folders.crash_log());
    let (bind, stop) = (Bind::to(everywhere.bind), Stop::on_signals()?);
    let game = |first| {
        anyhow::Ok(App::new(
            LaunchOptions {
                bind,
                name: everywhere.name.clone(),
                language: everywhere.lang,
            },
            SaveThread::start(folders.clone())?,
            first,
        ))
    };
    let own = |hosting| RootRoute::Play(Plan::Own(Box::new(hosting)));
    let first = match command {
        None => RootRoute::Title,
        Some(Command::Play(stage)) => own(Hosting {
            is_open: false,
            ..stage.hosting()?
        }),
        Some(Command::Host(options)) => {
            // A script learns of a taken port from the status, not from a dialog.
            Socket::listen(bind, options.port)?;
            own(options.hosting()?)
        }
        Some(Command::Join { address, password }) => {
            address.parse::<Address>()?;
            RootRoute::Play(Plan::Join { address, password })
        }
        Some(Command::Serve(options)) => {
            return serve::serve(
                &options.hosting()?,
                everywhere.name.as_deref(),
                bind,
                folders,
                &stop,
            );
        }
        Some(Command::List(format)) => return queries::list(bind, format, &stop),
        Some(Command::Status { address, format }) => {
            return queries::status(&address, bind, format, &stop);
        }
        Some(Command::Ranking { stage, format }) => {
            return queries::ranking(stage.as_deref(), &folders, format);
        }
        Some(Command::Bots(options)) => {
            return bots::run(&options, everywhere.name.as_deref(), bind, &stop);
        }
        Some(Command::Bench(bench)) => return bench::run(bench, game, &stop),
    };
    window::play(|| game(first), &stop)
}

/// A mistake in a stage is told before any window opens.
fn loaded(stage: &str) -> anyhow::Result<StageChoice> {
    Ok(StageChoice::Loaded(Box::new(Stage::load(stage)?)))
}
