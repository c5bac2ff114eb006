//! The commands and their options. Scripts rely on these names: add to them, and rename none.
//!
//! The doc comments of [`CliArgs`], and of every field and variant, are the text of `--help`.

use super::host_args::{HostArgs, StageArgs};
use super::terminal::printable;
use super::value_parsers::{ip_address, language, seconds_within, within};
use crate::arena::MAX_POPULATION;
use crate::assets::Language;
use crate::game::{MAX_PLAYERS, Role};
use crate::protocol::MAX_SEATS;
use clap::builder::StyledStr;
use clap::error::ContextValue;
use clap::{Args, Command, CommandFactory, FromArgMatches, Parser, Subcommand};
use std::ffi::OsString;
use std::net::IpAddr;
use std::ops::RangeInclusive;
use std::path::PathBuf;

/// More than a server admits, so that bots can test its refusals.
const MAX_BOTS: u16 = 2 * MAX_PLAYERS;
/// A week.
const MAX_BOT_SECONDS: u32 = 604_800;
const MAX_CLIP_START_SECONDS: f64 = 86_400.0;
const CLIP_SECONDS: RangeInclusive<f64> = 0.1..=60.0;
const MAX_BENCH_SECONDS: u16 = 240;
const MAX_BENCH_MINUTES: u16 = 120;
const MAX_FRAME_BENCH_SNAKES: u16 = 100;

const EXAMPLES: &str = "\
Examples:
  toguro                                 Open the title screen
  toguro play --stage orchard            Play one stage at once
  toguro play --seats 2                  Two people on one keyboard
  toguro host --mode timed               Host three-minute rounds for the room
  toguro host --mode mix                 Host a party, whose players vote on each round
  toguro play --mode hill --twist dark   Coil round the lantern, by your own light
  toguro host --rounds 5 --teams 2       Host a series for two teams
  toguro join 192.168.1.20               Join a game by its address
  toguro join 192.168.1.20 --tv          Show that game on a big screen
  toguro serve --password lantern        Host without a window
  toguro list --json                     List the LAN's games for a script";

/// A slither-style arena for one desktop or a room of them
#[derive(Parser)]
#[command(name = "toguro", version, after_help = EXAMPLES)]
pub struct CliArgs {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
    #[command(flatten, next_help_heading = "Options for every command")]
    pub global: GlobalArgs,
}

/// The options that every command takes.
#[derive(Args)]
pub struct GlobalArgs {
    /// Your name for this run, or the name of a served game
    #[arg(long, global = true)]
    pub name: Option<String>,
    /// Keep settings.toml, the ranking and progress in this folder
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// The language of the window: en or ja
    #[arg(long, global = true, value_parser = language)]
    pub lang: Option<Language>,
    /// Log scenes, input states and connections; twice for more
    #[arg(long, global = true, action = clap::ArgAction::Count)]
    pub verbose: u8,
    /// Host and look for games on this address only
    #[arg(long, global = true, value_name = "ADDRESS", value_parser = ip_address)]
    pub bind: Option<IpAddr>,
    /// Neither let a guest take this machine's game over, nor take one over
    #[arg(long, global = true)]
    pub no_handover: bool,
    /// Let nobody play in a browser when this machine hosts
    #[arg(long, global = true)]
    pub no_browser: bool,
}

/// A command. Without one, the window opens on the title screen.
#[derive(Subcommand)]
pub enum CliCommand {
    /// Play solo at once
    Play {
        #[command(flatten)]
        game: StageArgs,
        #[command(flatten)]
        seats: SeatArgs,
    },
    /// Open the window and host a game
    Host {
        #[command(flatten)]
        game: HostArgs,
        #[command(flatten)]
        screen: ScreenArgs,
    },
    /// Open the window and join a game
    Join(JoinArgs),
    /// Open the stage editor
    Edit {
        /// A stage file, which need not exist yet, one of your stages, or a built-in one to copy
        #[arg(value_name = "FILE")]
        stage: Option<OsString>,
    },
    /// Watch a replay, describe it, or make a GIF of it
    Replay(ReplayArgs),
    /// Host a game with a console and no window
    Serve(HostArgs),
    /// List the games on the LAN
    List(OutputFormat),
    /// Ask one server how it stands
    Status {
        /// The server's address
        address: String,
        /// The game's password, without which a locked game names nobody
        #[arg(long, default_value = "", hide_default_value = true)]
        password: String,
        #[command(flatten)]
        format: OutputFormat,
    },
    /// Print the saved ranking
    Ranking {
        /// Only this stage, by its name, its id or its file
        #[arg(long)]
        stage: Option<OsString>,
        #[command(flatten)]
        format: OutputFormat,
    },
    /// Print the series that were hosted here, the newest first
    Results(OutputFormat),
    /// Say what is wrong with stage files, and what would make them unplayable
    Check {
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
    },
    /// Join clients that play by themselves, then report
    Bots(BotArgs),
    /// Print the licences of the game and of all that is built into it
    #[command(alias = "licenses")]
    Licences,
    /// Measure the game
    #[command(subcommand)]
    Bench(Benchmark),
}

/// How a command prints its result.
#[derive(Args, Clone, Copy)]
pub struct OutputFormat {
    /// Print JSON instead of a table
    #[arg(long)]
    pub json: bool,
}

/// How many people play in the window.
#[derive(Args, Clone, Copy)]
pub struct SeatArgs {
    /// Split the screen for N people: the arrows, then W, A, S and D, then gamepads
    #[arg(long = "seats", id = "seats", value_name = "N", default_value_t = 1)]
    #[arg(value_parser = within(1..=MAX_SEATS))]
    pub count: u8,
}

/// What the window of a shared game is for.
#[derive(Args)]
pub struct ScreenArgs {
    /// Be the room's big screen, with no snake
    #[arg(long, conflicts_with = "seats")]
    tv: bool,
    #[command(flatten)]
    pub seats: SeatArgs,
}

impl ScreenArgs {
    pub fn role(&self) -> Role {
        if self.tv { Role::Tv } else { Role::Player }
    }
}

/// The arguments of `toguro join`.
#[derive(Args)]
pub struct JoinArgs {
    /// As shown on the host's screen
    pub address: String,
    /// The game's password
    #[arg(long, default_value = "", hide_default_value = true)]
    pub password: String,
    /// The game's admin password, which gives you the host's menu
    #[arg(long, value_name = "P", default_value = "", hide_default_value = true)]
    pub admin_password: String,
    #[command(flatten)]
    pub screen: ScreenArgs,
}

/// The arguments of `toguro replay`.
#[derive(Args)]
#[command(mut_arg("json", |json| json.help("Print its players and kills as JSON, without a window")))]
pub struct ReplayArgs {
    /// The replay's file
    pub file: PathBuf,
    #[command(flatten)]
    pub format: OutputFormat,
    /// Write a clip to this file, without a window
    #[arg(long, value_name = "OUT")]
    pub gif: Option<PathBuf>,
    /// The second at which the clip starts
    #[arg(long, value_name = "S", default_value_t = 0.0, requires = "gif")]
    #[arg(value_parser = seconds_within(0.0..=MAX_CLIP_START_SECONDS))]
    pub from: f64,
    /// How long the clip is
    #[arg(long, value_name = "S", default_value_t = 10.0, requires = "gif")]
    #[arg(value_parser = seconds_within(CLIP_SECONDS))]
    pub seconds: f64,
}

/// The arguments of `toguro bots`.
#[derive(Args)]
pub struct BotArgs {
    /// The server's address
    pub address: String,
    /// How many clients
    #[arg(long, value_name = "N", value_parser = within(1..=MAX_BOTS))]
    pub count: u16,
    /// How long they play
    #[arg(long, value_name = "S", value_parser = within(1..=MAX_BOT_SECONDS))]
    pub seconds: u32,
    /// The game's password
    #[arg(long, default_value = "", hide_default_value = true)]
    pub password: String,
    #[command(flatten)]
    pub format: OutputFormat,
}

/// What `toguro bench` measures.
#[derive(Subcommand)]
pub enum Benchmark {
    /// Time an arena of NPCs
    Sim {
        /// The population
        #[arg(long, value_name = "N", default_value_t = 500)]
        #[arg(value_parser = within(1..=MAX_POPULATION))]
        snakes: u16,
        /// Time the arena of this stage file instead
        #[arg(long, value_name = "FILE", conflicts_with = "snakes")]
        stage: Option<PathBuf>,
        #[command(flatten)]
        args: BenchArgs,
    },
    /// Time 500 snakes without walls, with a thousand far away, and with a thousand among them
    Walls(BenchArgs),
    /// Time a step of a short snake and of one ten times as long
    Length(BenchArgs),
    /// Time the server's thread with 500 snakes and real clients on loopback
    Server {
        /// How many clients join at once
        #[arg(long, value_name = "N", default_value_t = 4)]
        #[arg(value_parser = within(1..=MAX_PLAYERS))]
        clients: u16,
        #[command(flatten)]
        args: BenchArgs,
    },
    /// Record an arena of 20 snakes, and time seeks in the recording
    Replay {
        /// The recording's length
        #[arg(long, value_name = "M", default_value_t = 60)]
        #[arg(value_parser = within(1..=MAX_BENCH_MINUTES))]
        minutes: u16,
        #[command(flatten)]
        format: OutputFormat,
    },
    /// Time the delay from a key to the frame that shows its turn, solo and as a guest, for --seconds each
    Key(BenchArgs),
    /// Find the longest frame in a series of three rounds, each as long as --seconds
    Series(BenchArgs),
    /// Time an idle menu and a crowded arena in the window
    Frame {
        /// The population of a field that would usually hold five
        #[arg(long, value_name = "N", default_value_t = 25)]
        #[arg(value_parser = within(1..=MAX_FRAME_BENCH_SNAKES))]
        snakes: u16,
        #[command(flatten)]
        seats: SeatArgs,
        #[command(flatten)]
        args: BenchArgs,
    },
}

/// The options that every benchmark takes.
#[derive(Args, Clone, Copy)]
pub struct BenchArgs {
    /// Game seconds to time, after the warm-up
    #[arg(long, value_name = "S", default_value_t = 10)]
    #[arg(value_parser = within(1..=MAX_BENCH_SECONDS))]
    pub seconds: u16,
    #[command(flatten)]
    pub format: OutputFormat,
}

impl CliArgs {
    /// Parses the process's arguments. A request for the help or the version is an error too.
    pub fn from_command_line() -> Result<CliArgs, clap::Error> {
        let command = accept_negative_numbers(CliArgs::command());
        let matches = command.try_get_matches().map_err(with_printable_echo)?;
        CliArgs::from_arg_matches(&matches)
    }
}

/// An error repeats the wrong argument, which may be the name of anyone's file.
fn with_printable_echo(mut error: clap::Error) -> clap::Error {
    let printable_tip = |tip: &StyledStr| printable(&tip.to_string()).into();
    let mut echoes = Vec::new();
    for (kind, value) in error.context() {
        let echo = match value {
            ContextValue::String(text) => ContextValue::String(printable(text)),
            ContextValue::StyledStrs(tips) => {
                ContextValue::StyledStrs(tips.iter().map(printable_tip).collect())
            }
            _ => continue,
        };
        echoes.push((kind, echo));
    }

    for (kind, echo) in echoes {
        error.insert(kind, echo);
    }
    error
}

/// Makes `-1` a value rather than an unknown option, so that its parser can give the allowed range.
fn accept_negative_numbers(command: Command) -> Command {
    command
        .mut_args(|arg| {
            let takes_values = arg.get_action().takes_values();
            arg.allow_negative_numbers(takes_values)
        })
        .mut_subcommands(accept_negative_numbers)
}
