//! Parses the command line and runs the command.
//!
//! Only `window/` and `bench/frame.rs` use `scenes`. Every other command runs without a display.

mod arguments;
mod bench;
mod bots;
mod check;
mod console;
mod context;
mod host_args;
mod output;
mod process;
mod queries;
mod replay;
mod results;
mod serve;
mod stage_argument;
mod terminal;
mod value_parsers;
mod window;

use crate::assets::{Language, Msg, StageError, Translations, licences_text};
use crate::game::Role;
use crate::net::Bind;
use crate::platform::process::{StopSignal, refine_timers, show_if_unread};
use crate::scenes::RootRoute;
use crate::site::PageFiles;
use crate::store::Folders;
use anyhow::Context;
use arguments::{CliArgs, CliCommand, GlobalArgs};
use context::CommandContext;
use host_args::Contradiction;

use std::io::{self, Write};
use std::process::ExitCode;
use terminal::{Terminal, printable};
use window::launch;

const WRONG_USAGE_STATUS: u8 = 2;

/// Runs the game as its executable does. The status is 0 for success, 1 for a failure, and 2 for
/// wrong usage.
pub fn run() -> ExitCode {
    let args = match CliArgs::from_command_line() {
        Ok(args) => args,
        Err(error) => return report_usage(&error),
    };
    let terminal = match Terminal::start() {
        Ok(terminal) => terminal,
        Err(error) => {
            let _ = writeln!(io::stderr(), "toguro: {error}");
            return ExitCode::FAILURE;
        }
    };
    process::start_log(args.global.verbose);

    let language = args.global.lang;
    let outcome = set_up(args.global).and_then(|context| {
        terminal.stop_waiting_at(context.stop.clone());
        run_command(args.command, &context)
    });
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => report_failure(&error, language),
    }
}

/// Prints the help, the version, or what is wrong with the command line.
fn report_usage(error: &clap::Error) -> ExitCode {
    // The terminal may have been closed.
    let _ = error.print();
    if !error.use_stderr() {
        return ExitCode::SUCCESS;
    }
    show_without_terminal(&error.to_string(), &translations_for(None));
    ExitCode::from(WRONG_USAGE_STATUS)
}

fn report_failure(error: &anyhow::Error, language: Option<Language>) -> ExitCode {
    let reason = printable(&format!("{error:#}"));
    terminal::print_failure(&format!("toguro: {reason}"));

    let translations = translations_for(language);
    let reason = match error.downcast_ref::<StageError>() {
        Some(error) => printable(&error.describe(&translations)),
        None => reason,
    };
    show_without_terminal(&reason, &translations);

    if error.is::<Contradiction>() {
        ExitCode::from(WRONG_USAGE_STATUS)
    } else {
        ExitCode::FAILURE
    }
}

fn translations_for(language: Option<Language>) -> Translations {
    Translations::new(language.unwrap_or_else(Language::of_system))
}

/// Tells someone who has started the game with a double click why it has ended.
fn show_without_terminal(reason: &str, translations: &Translations) {
    let heading = translations.get(Msg::CannotStart);
    show_if_unread(&format!("{heading}\n\n{reason}"));
}

/// Finds the game's folders, and installs the crash log and the signal handlers.
fn set_up(args: GlobalArgs) -> anyhow::Result<CommandContext> {
    let folders = Folders::new(args.data_dir.as_deref())
        .context("there is no home folder: give --data-dir")?;
    process::log_crashes_to(folders.crash_log());
    refine_timers();

    Ok(CommandContext {
        name: args.name,
        language: args.lang,
        bind: Bind::to(args.bind),
        allows_handover: !args.no_handover,
        web_page: if args.no_browser {
            None
        } else {
            PageFiles::BUILT_IN
        },
        folders,
        stop: StopSignal::install()?,
    })
}

fn run_command(command: Option<CliCommand>, context: &CommandContext) -> anyhow::Result<()> {
    let Some(command) = command else {
        return launch::run_window(RootRoute::Title, 1, context);
    };
    let own_folder = context.folders.stages();
    match command {
        CliCommand::Play { game, seats } => {
            let route = launch::own_game(game.hosting(seats.count, &own_folder)?);
            launch::run_window(route, seats.count, context)
        }
        CliCommand::Host { game, screen } => launch::host(&game, &screen, context),
        CliCommand::Join(args) => launch::join(args, context),
        CliCommand::Edit { stage } => launch::edit(stage.as_deref(), context),
        CliCommand::Replay(args) => replay::run(args, context),
        CliCommand::Serve(args) => {
            serve::run(&args.hosting(Role::default(), &own_folder)?, context)
        }
        CliCommand::List(format) => queries::list(format, context),
        CliCommand::Status {
            address,
            password,
            format,
        } => queries::status(&address, &password, format, context),
        CliCommand::Ranking { stage, format } => {
            queries::ranking(stage.as_deref(), format, context)
        }
        CliCommand::Results(format) => results::run(format, context),
        CliCommand::Check { files } => check::run(&files, context),
        CliCommand::Bots(args) => bots::run(&args, context),
        CliCommand::Licences => output::print_text(licences_text().trim_end()),
        CliCommand::Bench(benchmark) => bench::run(benchmark, context),
    }
}
