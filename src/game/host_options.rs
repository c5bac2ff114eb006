//! What a host may choose on top of a stage, and how each choice changes the stage's [`Rules`].

use super::Mode;
use crate::arena::{
    Difficulty, Goal, MAX_POPULATION, Rules, Team, TeamCount, Twists, default_radius_units,
};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// The most rounds in a series.
pub const MAX_ROUNDS: u8 = 99;
/// The rounds of a mix, unless a host says otherwise.
pub const MIX_ROUNDS: u8 = 6;

/// A host's choices for a series of rounds. [`Rules::with`] applies them.
///
/// The names of its fields, and of their values, are part of the format of `rules.json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct HostOptions {
    pub difficulty: Difficulty,
    pub mode: Mode,
    pub twists: Twists,
    /// The length of a round, in a mode that has a use for one.
    pub round_seconds: u16,
    pub size: ArenaSize,
    /// A population in place of the stage's own. The field is resized to suit it.
    pub snakes: Option<u16>,
    /// A fixed number of NPCs. The field grows if they are more than the stage's population.
    pub npcs: Option<u16>,
    /// Whether to play without venom and items.
    pub classic: bool,
    /// `None` if everyone plays for themselves.
    pub team_count: Option<TeamCount>,
    /// Whether a guest may be a TV, which is sent the whole arena.
    pub guest_tvs: bool,
    /// Whether players may turn their bumpers on.
    pub allows_bumpers: bool,
    /// How many rounds the series has.
    pub rounds: u8,
    /// For how long a round's results are shown before the next one starts.
    pub intermission_seconds: u16,
}

impl HostOptions {
    /// Whether people are placed against each other, and do not just share a stage.
    pub fn is_contest(&self) -> bool {
        self.mode.is_contest() || self.team_count.is_some() || self.is_series()
    }

    /// Whether its runs go into the stage's ranking and the players' records, and can earn stars.
    pub fn is_ranked(&self) -> bool {
        self.twists.is_empty()
    }

    /// Whether there is more than one round.
    pub fn is_series(&self) -> bool {
        self.rounds > 1
    }

    /// Whether the round with this number brings twice the points, as the last of a mix does.
    pub fn counts_double(&self, round: u8) -> bool {
        self.mode.is_mix() && self.is_series() && round == self.rounds
    }

    /// These options, with the teams that their mode forms.
    pub fn with_teams_of_mode(self) -> HostOptions {
        HostOptions {
            team_count: self.mode.fixed_team_count().or(self.team_count),
            ..self
        }
    }

    /// The teams of the game. Empty if it has none.
    pub fn teams(&self) -> &'static [Team] {
        self.team_count.map_or(&[], TeamCount::teams)
    }
}

impl Default for HostOptions {
    fn default() -> HostOptions {
        HostOptions {
            difficulty: Difficulty::Normal,
            mode: Mode::Stage,
            twists: Twists::default(),
            round_seconds: 180,
            size: ArenaSize::Normal,
            snakes: None,
            npcs: None,
            classic: false,
            team_count: None,
            guest_tvs: true,
            allows_bumpers: true,
            rounds: 1,
            intermission_seconds: 10,
        }
    }
}

/// The size of the field, relative to the stage's own.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum ArenaSize {
    Tight,
    #[default]
    Normal,
    Roomy,
}

impl ArenaSize {
    fn radius_percent(self) -> u32 {
        match self {
            ArenaSize::Tight => 70,
            ArenaSize::Normal => 100,
            ArenaSize::Roomy => 125,
        }
    }
}

impl Rules {
    /// These rules with a host's options applied.
    pub fn with(mut self, options: &HostOptions) -> Rules {
        self.difficulty = options.difficulty;
        options
            .mode
            .change_rules(&mut self, options.round_seconds.max(1));
        self.apply_twists(options.twists);

        if let Some(snakes) = options.snakes {
            self.population = snakes.clamp(1, MAX_POPULATION);
            self.resize_unless_race(default_radius_units(self.population));
        }
        if let Some(npcs) = options.npcs {
            self.fix_npcs(npcs.min(MAX_POPULATION));
        }
        self.resize_unless_race(self.radius_units * options.size.radius_percent() / 100);

        if options.classic {
            self.venom = false;
            self.items = 0;
            self.places.food.retain(|food| food.item.is_none());
        }

        self
    }

    /// Whether the goal is to defeat NPCs, and a host has asked for none.
    pub fn has_nothing_to_defeat(&self) -> bool {
        self.npcs == Some(0) && self.goal.is_some_and(Goal::needs_npcs)
    }

    /// Times can be compared only on one course, and a smaller one may have no way through.
    fn resize_unless_race(&mut self, radius_units: u32) {
        if self.finish().is_none() {
            self.resize(radius_units);
        }
    }

    fn fix_npcs(&mut self, npcs: u16) {
        self.npcs = Some(npcs);
        if npcs > self.population {
            self.population = npcs;
            self.resize_unless_race(default_radius_units(npcs).max(self.radius_units));
        }

        // The boss is one of them.
        if npcs == 0 {
            self.boss = None;
        }
        if let Some(boss) = &mut self.boss {
            boss.escort = boss.escort.min(npcs.saturating_sub(1));
        }
    }
}
