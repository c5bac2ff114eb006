//! A round of a fixed length, which the best score in one life wins.

use super::Comeback;
use super::referee::{ModeDescription, Referee, RoundInPlay};
use super::terms::{BoardTerms, Gauge, Objective, RoundTerms};
use crate::arena::{GoalProgress, PlayerId, RoundOutcome, Rules, Temper};
use crate::assets::Msg;
use crate::game::tally::TallyTotal;
use serde::{Deserialize, Serialize};

/// The referee of a timed round. It has nothing to keep track of.
#[derive(Serialize, Deserialize)]
pub(in crate::game) struct Timed;

impl Referee for Timed {
    fn description(&self) -> ModeDescription {
        ModeDescription {
            name: Msg::ModeTimed,
            rules: Msg::RulesTimed,
            rule: Msg::RuleTimed,
            help: "The highest score when time runs out wins",
            is_contest: true,
        }
    }

    fn change_rules(&self, rules: &mut Rules, round_seconds: u16) {
        rules.time_limit_seconds = Some(round_seconds);
        rules.respawn = true;
        rules.shrink = None;
    }

    fn terms(&self, _: &Rules) -> RoundTerms {
        RoundTerms {
            objective: Objective::plain(Msg::GoalHighestScore),
            is_endless: false,
            comeback: Comeback::Soon,
            gauge: Gauge::Clock,
            board: BoardTerms::BEST_LIFE,
            bot_temper: Some(Temper::Scavenger),
        }
    }

    fn update(&mut self, round: &mut RoundInPlay) -> Option<RoundOutcome> {
        round.outcome_by_clock()
    }

    fn progress(&self) -> GoalProgress {
        GoalProgress::default()
    }

    fn score(&self, _: PlayerId, total: &TallyTotal) -> u32 {
        total.best_score
    }
}
