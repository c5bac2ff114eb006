//! The ways in which a round can be played. Each is one file, which implements [`Referee`].
//!
//! To add a mode, copy `timed.rs`, add a variant to the end of [`Mode`] and of [`RoundReferee`],
//! and follow the compiler. No code outside this folder asks which mode is played: it reads the
//! [`ModeDescription`] and the [`RoundTerms`] that the mode gives.

mod crown;
mod football;
mod hill;
mod last_standing;
mod prize_round;
mod race;
mod referee;
mod stage_goal;
mod terms;
mod timed;

pub(super) use referee::{HELD_POINTS_PER_SECOND, Referee, RefereeCall, RoundInPlay};
pub use terms::{Comeback, Gauge, Measure, Objective, RoundTerms};

use crate::arena::{Rules, TeamCount};
use crate::assets::Msg;
use crown::CrownChase;
use football::Football;
use hill::Hill;
use last_standing::LastStanding;
use referee::ModeDescription;
use serde::{Deserialize, Serialize};
use stage_goal::StageGoal;
use std::mem::discriminant;
use strum::{IntoStaticStr, VariantArray};
use timed::Timed;

const MIX: ModeDescription = ModeDescription {
    name: Msg::ModeMix,
    rules: Msg::RulesMix,
    rule: Msg::RuleMix,
    help: "Another mode in each round, which the players vote for",
    is_contest: true,
};

/// How a round is won.
///
/// A variant's name, in kebab case, is the mode's name on the command line and in saved files.
/// Its place in the list is its number on the wire.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    #[default]
    Stage,
    Timed,
    LastStanding,
    Hill,
    Crown,
    Football,
    /// Each round is played in another of the modes; see [`super::mix`].
    Mix,
}

/// The referee of one round, in whichever mode. Unlike a `Box<dyn Referee>`, it serialises, so a
/// round can move to another host.
#[derive(Serialize, Deserialize)]
pub(super) enum RoundReferee {
    Stage(StageGoal),
    Timed(Timed),
    LastStanding(LastStanding),
    Hill(Hill),
    Crown(CrownChase),
    Football(Football),
}

impl RoundReferee {
    /// The referee of a round that has yet to begin.
    pub fn new(mode: Mode) -> RoundReferee {
        match mode {
            Mode::Stage => RoundReferee::Stage(StageGoal::default()),
            // A mix deals another mode before any round, so only its lobby has this referee.
            Mode::Timed | Mode::Mix => RoundReferee::Timed(Timed),
            Mode::LastStanding => RoundReferee::LastStanding(LastStanding::default()),
            Mode::Hill => RoundReferee::Hill(Hill::default()),
            Mode::Crown => RoundReferee::Crown(CrownChase::default()),
            Mode::Football => RoundReferee::Football(Football::default()),
        }
    }

    pub fn is_for(&self, mode: Mode) -> bool {
        discriminant(self) == discriminant(&RoundReferee::new(mode))
    }

    pub fn get(&self) -> &dyn Referee {
        match self {
            RoundReferee::Stage(referee) => referee,
            RoundReferee::Timed(referee) => referee,
            RoundReferee::LastStanding(referee) => referee,
            RoundReferee::Hill(referee) => referee,
            RoundReferee::Crown(referee) => referee,
            RoundReferee::Football(referee) => referee,
        }
    }

    pub fn get_mut(&mut self) -> &mut dyn Referee {
        match self {
            RoundReferee::Stage(referee) => referee,
            RoundReferee::Timed(referee) => referee,
            RoundReferee::LastStanding(referee) => referee,
            RoundReferee::Hill(referee) => referee,
            RoundReferee::Crown(referee) => referee,
            RoundReferee::Football(referee) => referee,
        }
    }
}

impl Mode {
    pub fn description(self) -> ModeDescription {
        if self.is_mix() {
            return MIX;
        }
        RoundReferee::new(self).get().description()
    }

    pub fn is_mix(self) -> bool {
        self == Mode::Mix
    }

    /// Whether people are placed against each other, in place of the stage's own goal.
    pub fn is_contest(self) -> bool {
        self.description().is_contest
    }

    /// Whether NPCs play for its prize, and take places. In a mix they do if one person plays it.
    pub fn has_challengers(self) -> bool {
        match self {
            Mode::Hill | Mode::Crown | Mode::Football | Mode::Mix => true,
            Mode::Stage | Mode::Timed | Mode::LastStanding => false,
        }
    }

    /// Whether someone who plays it alone has anything to win or to lose.
    pub fn suits_one_player(self) -> bool {
        !self.is_contest() || self.has_challengers()
    }

    /// The number of teams that it must be played by, if it is for no other.
    pub fn fixed_team_count(self) -> Option<TeamCount> {
        match self {
            Mode::Football => Some(TeamCount::Two),
            Mode::Stage
            | Mode::Timed
            | Mode::LastStanding
            | Mode::Hill
            | Mode::Crown
            | Mode::Mix => None,
        }
    }

    /// What a round is played for under `rules`, which this mode has made.
    pub fn terms(self, rules: &Rules) -> RoundTerms {
        RoundReferee::new(self).get().terms(rules)
    }

    /// Turns a stage's rules into this mode's.
    pub(super) fn change_rules(self, rules: &mut Rules, round_seconds: u16) {
        if self.is_contest() {
            rules.goal = None;
            rules.time_limit_seconds = None;
        }
        RoundReferee::new(self)
            .get()
            .change_rules(rules, round_seconds);
    }
}
