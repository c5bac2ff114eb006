//! The options of a game on this machine, and the [`Hosting`] that they come to.
//!
//! The doc comments of the fields are the text of `--help`.

use super::stage_argument::load_stages;
use super::value_parsers::{
    StageList, mode_by_name, one_of, stage_list, team_count, twist_list, within,
};
use crate::arena::{Difficulty, MAX_CHALLENGERS, MAX_POPULATION, TeamCount, Twist, Twists};
use crate::assets::{MIX_ARENAS, Stage};
use crate::game::{ArenaSize, HostOptions, MAX_PLAYERS, MAX_ROUNDS, MIX_ROUNDS, Mode, Role};
use crate::protocol::Password;
use crate::server::{GameKind, Hosting, LanOptions, StageChoice};
use clap::Args;
use std::ffi::OsString;
use std::path::Path;
use strum::VariantArray;

const DEFAULT_STAGE: &str = "endless";
/// Ten hours.
const MAX_ROUND_SECONDS: u16 = 36_000;
const MAX_INTERMISSION_SECONDS: u16 = 600;

/// Two options that cannot both hold. It is wrong usage, like any that the parser finds itself.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Contradiction(String);

/// The options of every game on this machine, solo or hosted.
#[derive(Args)]
pub struct StageArgs {
    /// A stage's name or id, locked or not, or a stage file [default: endless, or several in a mix]
    #[arg(long)]
    stage: Option<OsString>,
    /// What the game is played for [default: stage, or timed with --rounds or --playlist]
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = mode_by_name())]
    mode: Option<Mode>,
    /// The same seed gives the same arena
    #[arg(long, value_parser = within(0..=u64::MAX))]
    seed: Option<u64>,
    /// How well NPCs see and aim
    #[arg(long, default_value = "normal", ignore_case = true)]
    #[arg(value_parser = one_of::<Difficulty>())]
    difficulty: Difficulty,
    /// No venom and no items
    #[arg(long)]
    classic: bool,
    #[arg(long = "twist", value_name = "A,B,…", value_parser = twist_list())]
    #[arg(help = "Changes to the rules, under any mode", long_help = twists_help())]
    twists: Option<Twists>,
}

/// The options of a game that others can join.
#[derive(Args)]
pub struct HostArgs {
    #[command(flatten)]
    stage: StageArgs,
    /// The stages of a series, in order: names, ids or files
    #[arg(long, value_name = "A,B,…", conflicts_with = "stage", value_parser = stage_list())]
    playlist: Option<StageList>,
    /// The rounds of a series [default: one for each stage, or six in a mix]
    #[arg(long, value_name = "N", value_parser = within(1..=MAX_ROUNDS))]
    rounds: Option<u8>,
    /// The length of a round, or the time that the field takes to close
    #[arg(long, value_name = "S", default_value_t = HostOptions::default().round_seconds)]
    #[arg(value_parser = within(1..=MAX_ROUND_SECONDS))]
    round_seconds: u16,
    /// For how long a round's results are shown before the next starts
    #[arg(long, value_name = "S", default_value_t = HostOptions::default().intermission_seconds)]
    #[arg(value_parser = within(0..=MAX_INTERMISSION_SECONDS))]
    intermission_seconds: u16,
    /// Play in 2, 3 or 4 teams
    #[arg(long, value_name = "N", value_parser = team_count)]
    teams: Option<TeamCount>,
    /// Players plus NPCs; the field is sized to fit
    #[arg(long, value_name = "N", value_parser = within(1..=MAX_POPULATION))]
    snakes: Option<u16>,
    /// This many NPCs, however many people play
    #[arg(long, value_name = "N", conflicts_with = "snakes")]
    #[arg(value_parser = within(0..=MAX_POPULATION))]
    npcs: Option<u16>,
    /// The size of the field
    #[arg(long, default_value = "normal", ignore_case = true)]
    #[arg(value_parser = one_of::<ArenaSize>())]
    size: ArenaSize,
    /// This port or an error; without it, the first free one of 10960 to 10967
    #[arg(long, value_parser = within(0..=u16::MAX))]
    pub port: Option<u16>,
    /// Players and watchers, up to 256
    #[arg(long, value_name = "N", default_value_t = LanOptions::DEFAULT_MAX_PLAYERS)]
    #[arg(value_parser = within(1..=MAX_PLAYERS))]
    max_players: u16,
    /// Needed to join or watch
    #[arg(long, default_value = "", hide_default_value = true)]
    password: String,
    /// A guest who gives this gets the host's menu
    #[arg(long, value_name = "P", default_value = "", hide_default_value = true)]
    admin_password: String,
    /// Let no guest be a big screen, which sees the whole arena
    #[arg(long)]
    no_guest_tv: bool,
    /// Let nobody use bumpers, which turn a snake away from rocks and the edge
    #[arg(long)]
    no_bumpers: bool,
    /// Offer this executable to the room on a web page
    #[arg(long)]
    share: bool,
}

fn twists_help() -> String {
    let mut help =
        "Changes to the rules, under any mode. Runs under them are not ranked\n".to_owned();
    for twist in Twist::VARIANTS {
        help += &format!("\n- {}: {}", <&str>::from(twist), twist.description().help);
    }
    help
}

impl StageArgs {
    /// The solo game that these options ask for. It loads the stage, so that an error in one is told
    /// before any window opens.
    pub fn hosting(&self, seat_count: u8, own_folder: &Path) -> anyhow::Result<Hosting> {
        let mut hosting = self.hosting_on(load_stages(&self.stage_names(), own_folder)?);
        if let Some(mode) = self.mode {
            if seat_count == 1 && !mode.suits_one_player() {
                let mode: &str = mode.into();
                return Err(Contradiction(format!(
                    "--mode {mode} places only people, so it needs --seats 2 or more"
                ))
                .into());
            }
            hosting.play_alone_in(mode);
        }
        Ok(hosting)
    }

    fn stage_names(&self) -> StageList {
        match &self.stage {
            Some(name) => vec![name.clone()],
            None if self.mode.is_some_and(Mode::is_mix) => MIX_ARENAS.map(OsString::from).into(),
            None => vec![DEFAULT_STAGE.into()],
        }
    }

    fn hosting_on(&self, stages: Vec<Stage>) -> Hosting {
        let mut hosting = Hosting::new(GameKind::Solo);
        hosting.options.difficulty = self.difficulty;

        hosting.options.classic = self.classic;
        hosting.options.twists = self.twists.unwrap_or_default();
        hosting.seed = self.seed;
        hosting.set_playlist(stages.into_iter().map(Box::new).map(StageChoice::Loaded));
        hosting
    }
}

impl HostArgs {
    /// The game that these options ask for, with its stages loaded. `role` is the host's own.
    pub fn hosting(&self, role: Role, own_folder: &Path) -> anyhow::Result<Hosting> {
        let names = self
            .playlist
            .clone()
            .unwrap_or_else(|| self.stage.stage_names());
        let stages = load_stages(&names, own_folder)?;
        let hosting = self.stage.hosting_on(stages.clone());
        let options = self.options(hosting.options, stages.len());
        self.check_mode(&options)?;
        self.check_admission()?;
        self.check_stages(&stages, &options)?;

        let lan = LanOptions {
            role,
            port: self.port,
            password: self.password.clone(),
            admin_password: self.admin_password.clone(),
            max_players: self.max_players,
            shares_game: self.share,
        };
        Ok(Hosting {
            kind: GameKind::Lan(lan),
            options,
            ..hosting
        })
    }

    fn options(&self, of_stage: HostOptions, stage_count: usize) -> HostOptions {
        let default_mode = if self.rounds.is_some() || self.playlist.is_some() {
            Mode::Timed
        } else {
            Mode::Stage
        };
        let mode = self.stage.mode.unwrap_or(default_mode);
        let default_rounds = if mode.is_mix() {
            MIX_ROUNDS
        } else {
            stage_count as u8
        };
        HostOptions {
            mode,
            rounds: self.rounds.unwrap_or(default_rounds),
            round_seconds: self.round_seconds,
            intermission_seconds: self.intermission_seconds,
            team_count: self.teams,
            size: self.size,
            snakes: self.snakes,
            npcs: self.npcs,
            guest_tvs: !self.no_guest_tv,
            allows_bumpers: !self.no_bumpers,
            ..of_stage
        }
    }

    /// The host's own seats count as players too.
    pub fn check_room_for(&self, seats: u8) -> Result<(), Contradiction> {
        if u16::from(seats) > self.max_players {
            return Err(Contradiction(format!(
                "--seats {seats} is more players than --max-players {} lets in",
                self.max_players
            )));
        }
        Ok(())
    }

    fn check_mode(&self, options: &HostOptions) -> Result<(), Contradiction> {
        let mode: &str = options.mode.into();
        if let (Some(fixed), Some(asked)) = (options.mode.fixed_team_count(), self.teams)
            && fixed != asked
        {
            return Err(Contradiction(format!(
                "--mode {mode} is for {} teams, and not for --teams {}",
                fixed as u8, asked as u8
            )));
        }

        for (option, count) in [("--npcs", self.npcs), ("--snakes", self.snakes)] {
            if options.mode.has_challengers() && count > Some(MAX_CHALLENGERS) {
                return Err(Contradiction(format!(
                    "--mode {mode} takes {option} up to {MAX_CHALLENGERS}"
                )));
            }
        }
        Ok(())
    }

    fn check_admission(&self) -> Result<(), Contradiction> {
        if let Some(teams) = self.teams.map(|count| count as u16)
            && teams > self.max_players
        {
            return Err(Contradiction(format!(
                "--teams {teams} needs more players than --max-players {} lets in",
                self.max_players
            )));
        }
        let admin_password = Password::new(&self.admin_password);
        if admin_password.is_set() && admin_password == Password::new(&self.password) {
            return Err(Contradiction(
                "--admin-password is the same as --password, so every guest would be an admin"
                    .into(),
            ));
        }
        Ok(())
    }

    fn check_stages(&self, stages: &[Stage], options: &HostOptions) -> Result<(), Contradiction> {
        let stage_option = if self.playlist.is_some() {
            "--playlist"
        } else {
            "--stage"
        };
        let series_option = if self.rounds.is_some() {
            "--rounds"
        } else {
            "--playlist"
        };
        for stage in stages {
            let id = &stage.id;
            let rules = stage.rules.clone().with(options);
            if options.mode.terms(&rules).is_endless && options.is_series() {
                return Err(Contradiction(format!(
                    "{series_option} needs rounds that end, but with --mode stage a round on {id} \
                     never does"
                )));
            }
            if rules.has_nothing_to_defeat() {
                return Err(Contradiction(format!(
                    "--npcs 0 leaves nothing to defeat, which is the goal of {id} in {stage_option}"
                )));
            }
            if stages.iter().any(|other| other.id == *id && other != stage) {
                return Err(Contradiction(format!(
                    "--playlist has two different files called {id}: rename one"
                )));
            }
        }
        Ok(())
    }
}
