//! The commands and their options. Scripts rely on these names: add to them, and rename none.

use super::loaded;
use crate::arena::{ArenaSize, Difficulty, HostOptions, MAX_POPULATION, Mode};
use crate::assets::Language;
use crate::protocol::MAX_PLAYERS;
use crate::server::Hosting;
use crate::typed;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use std::fmt::Display;
use std::net::IpAddr;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;
use strum::VariantArray;

const EXAMPLES: &str = "\
Examples:
  toguro                                 Open the title screen
  toguro play --stage orchard            Play one stage at once
  toguro host --mode timed               Host three-minute rounds for the room
  toguro join 192.168.1.20               Join a game by its address
  toguro serve --password lantern        Host without a window
  toguro list --json                     List the LAN's games for a script";

/// A slither-style arena for one desktop or a room of them
#[derive(Parser)]
#[command(name = "toguro", version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten, next_help_heading = "Options for every command")]
    pub everywhere: Everywhere,
}

#[derive(Args)]
pub struct Everywhere {
    /// Your name for this run, or the name of a served game
    #[arg(long, global = true)]
    pub name: Option<String>,
    /// Keep settings.toml, the ranking and progress in this folder
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// The language of the window
    #[arg(long, global = true, ignore_case = true, value_parser = one_of::<Language>(|_| None))]
    pub lang: Option<Language>,
    /// Log scenes, input states and connections; twice for more
    #[arg(long, global = true, action = clap::ArgAction::Count)]
    pub verbose: u8,
    /// Host and look for games on this address only
    #[arg(long, global = true, value_name = "ADDRESS", value_parser = |typed: &str| typed::fold(typed).parse::<IpAddr>())]
    pub bind: Option<IpAddr>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play solo at once
    Play(StageArgs),
    /// Open the window and host a game
    Host(HostArgs),
    /// Open the window and join a game
    Join {
        /// As shown on the host's screen
        address: String,
        /// The game's password
        #[arg(long, default_value = "", hide_default_value = true)]
        password: String,
    },
    /// Host a game with no window
    Serve(HostArgs),
    /// List the games on the LAN
    List(Format),
    /// Ask one server how it stands
    Status {
        /// The server's address
        address: String,
        #[command(flatten)]
        format: Format,
    },
    /// Print the saved ranking
    Ranking {
        /// Only this stage, by its id or its file
        #[arg(long)]
        stage: Option<String>,
        #[command(flatten)]
        format: Format,
    },
    /// Join clients that play by themselves, then report
    Bots(BotOptions),
    /// Measure the game
    #[command(subcommand)]
    Bench(Bench),
}

#[derive(Args, Clone, Copy)]
pub struct Format {
    /// Print JSON instead of a table
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct StageArgs {
    /// A stage's id, locked or not, or a stage file
    #[arg(long, default_value = "endless")]
    stage: String,
    /// The same seed gives the same arena
    #[arg(long, value_parser = within(0..=u64::MAX))]
    seed: Option<u64>,
    /// How well NPCs see and aim
    #[arg(long, default_value = "normal", ignore_case = true, value_parser = one_of::<Difficulty>(|_| None))]
    difficulty: Difficulty,
    /// No venom and no items
    #[arg(long)]
    classic: bool,
}

#[derive(Args)]
pub struct HostArgs {
    #[command(flatten)]
    stage: StageArgs,
    /// This port or an error; without it, the first free one of 10960 to 10967
    #[arg(long, value_parser = within(0..=u16::MAX))]
    pub port: Option<u16>,
    /// Players plus NPCs; the field is sized to fit
    #[arg(long, value_name = "N", value_parser = within(1..=MAX_POPULATION))]
    snakes: Option<u16>,
    /// The size of the field
    #[arg(long, default_value = "normal", ignore_case = true, value_parser = one_of::<ArenaSize>(|_| None))]
    size: ArenaSize,
    /// Players and watchers, up to 256
    #[arg(long, value_name = "N", default_value_t = Hosting::DEFAULT_MAX_PLAYERS, value_parser = within(1..=MAX_PLAYERS))]
    max_players: u16,
    /// Needed to join or watch
    #[arg(long, default_value = "", hide_default_value = true)]
    password: String,
    /// What the game is played for
    #[arg(long, default_value = "stage", ignore_case = true, value_parser = one_of(mode_help))]
    mode: Mode,
    /// The length of a timed round, or the time that the field takes to close
    #[arg(long, value_name = "S", default_value_t = HostOptions::default().round_seconds, value_parser = within(1..=36_000u16))]
    round_seconds: u16,
}

#[derive(Args)]
pub struct BotOptions {
    /// The server's address
    pub address: String,
    /// How many clients
    #[arg(long, value_name = "N", value_parser = within(1..=2 * MAX_PLAYERS))]
    pub count: u16,
    /// How long they play
    #[arg(long, value_name = "S", value_parser = within(1..=604_800u32))]
    pub seconds: u32,
    /// The game's password
    #[arg(long, default_value = "", hide_default_value = true)]
    pub password: String,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Subcommand)]
pub enum Bench {
    /// Time an arena of NPCs
    Sim {
        /// The population
        #[arg(long, value_name = "N", default_value_t = 500, value_parser = within(1..=MAX_POPULATION))]
        snakes: u16,
        #[command(flatten)]
        run: BenchRun,
    },
    /// Time a step of a short snake and of one ten times as long
    Length(BenchRun),
    /// Time the server's thread with 500 snakes and real clients on loopback
    Server {
        /// How many clients join at once
        #[arg(long, value_name = "N", default_value_t = 4, value_parser = within(1..=MAX_PLAYERS))]
        clients: u16,
        #[command(flatten)]
        run: BenchRun,
    },
    /// Time an idle menu and a crowded arena in the window
    Frame {
        /// The population of a field that would usually hold five
        #[arg(long, value_name = "N", default_value_t = 25, value_parser = within(1..=100u16))]
        snakes: u16,
        #[command(flatten)]
        run: BenchRun,
    },
}

#[derive(Args, Clone, Copy)]
pub struct BenchRun {
    /// Game seconds to time, after the warm-up
    #[arg(long, value_name = "S", default_value_t = 10, value_parser = within(1..=240u16))]
    pub seconds: u16,
    #[command(flatten)]
    pub format: Format,
}

fn within<T: FromStr + PartialOrd + Display + Clone>(
    range: RangeInclusive<T>,
) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |typed| {
        let number = typed::fold(typed)
            .parse()
            .ok()
            .filter(|number| range.contains(number));
        number.ok_or_else(|| {
            format!(
                "expected a whole number from {} to {}",
                range.start(),
                range.end()
            )
        })
    }
}

/// Parses the name of one of an enum's variants. `help` may describe each.
fn one_of<T>(help: fn(T) -> Option<&'static str>) -> impl TypedValueParser<Value = T>
where
    T: VariantArray + Into<&'static str> + Copy + Send + Sync,
{
    let names = T::VARIANTS.iter().map(move |&variant| {
        let name = PossibleValue::new(variant.into());
        match help(variant) {
            Some(help) => name.help(help),
            None => name,
        }
    });
    PossibleValuesParser::new(names).try_map(|typed| {
        let mut variants = T::VARIANTS.iter().copied();
        variants
            .find(|&variant| typed.eq_ignore_ascii_case(variant.into()))
            .ok_or("no such value")
    })
}

fn mode_help(mode: Mode) -> Option<&'static str> {
    Some(match mode {
        Mode::Stage => "The stage's own goal, if it has one",
        Mode::Timed => "The highest score when time runs out wins",
        Mode::LastStanding => "The field shrinks and nobody respawns",
    })
}

impl StageArgs {
    pub fn hosting(&self) -> anyhow::Result<Hosting> {
        let options = HostOptions {
            difficulty: self.difficulty,
            classic: self.classic,
            ..HostOptions::default()
        };
        Ok(Hosting {
            stage: loaded(&self.stage)?,
            options,
            seed: self.seed,
            ..Hosting::open()
        })
    }
}

impl HostArgs {
    pub fn hosting(&self) -> anyhow::Result<Hosting> {
        let hosting = self.stage.hosting()?;
        let options = HostOptions {
            mode: self.mode,
            round_seconds: self.round_seconds,
            size: self.size,
            snakes: self.snakes,
            ..hosting.options
        };
        Ok(Hosting {
            options,
            port: self.port,
            password: self.password.clone(),
            max_players: self.max_players,
            ..hosting
        })
    }
}
