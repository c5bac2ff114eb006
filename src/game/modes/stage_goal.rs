//! A stage on its own terms: everyone works toward its goal, or just plays if it has none.

use super::Comeback;
use super::race::Race;
use super::referee::{ModeDescription, Referee, RoundInPlay};
use super::terms::{BoardTerms, Gauge, Objective, RoundTerms};
use crate::arena::{
    Goal, GoalProgress, GoalTracker, PlayerId, RoundOutcome, Rules, Senses, Temper,
};
use crate::assets::Msg;
use crate::game::tally::TallyTotal;
use serde::{Deserialize, Serialize};

/// The referee of a stage's own goal.
#[derive(Default, Serialize, Deserialize)]
pub(in crate::game) struct StageGoal {
    tracker: GoalTracker,
    race: Race,
}

impl Referee for StageGoal {
    fn description(&self) -> ModeDescription {
        ModeDescription {
            name: Msg::ModeStage,
            rules: Msg::RulesStage,
            rule: Msg::RuleStage,
            help: "The stage's own goal, if it has one",
            is_contest: false,
        }
    }

    fn change_rules(&self, _: &mut Rules, _: u16) {}

    fn terms(&self, rules: &Rules) -> RoundTerms {
        let (comeback, gauge) = match rules.finish() {
            Some(_) => (Comeback::Soon, Gauge::Course),
            None => (Comeback::OnRequest, Gauge::Progress),
        };
        RoundTerms {
            objective: Objective::of_stage(rules),
            is_endless: rules.goal.is_none(),
            comeback,
            gauge,
            board: board_terms(rules.goal),
            bot_temper: temper_for(rules.goal),
        }
    }

    fn update(&mut self, round: &mut RoundInPlay) -> Option<RoundOutcome> {
        match round.world.field().course.clone() {
            Some(course) => self.race.update(&course, round),
            None => self.tracker.update(round.world.rules().goal?, round.world),
        }
    }

    fn progress(&self) -> GoalProgress {
        self.race.closing().unwrap_or(self.tracker.progress())
    }

    fn score(&self, _: PlayerId, total: &TallyTotal) -> u32 {
        total.best_score
    }
}

impl Objective {
    /// The goal of a stage with these rules.
    pub fn of_stage(rules: &Rules) -> Objective {
        let (message, number) = match rules.goal {
            None if rules.npcs.is_some() => (Msg::GoalEndless, 0),
            None => (Msg::GoalNone, rules.population.into()),
            Some(Goal::Length(segments)) => (Msg::GoalLength, segments.into()),
            Some(Goal::Kills(kills)) => (Msg::GoalKills, kills.into()),
            Some(Goal::Score(score)) => (Msg::GoalScore, score),
            Some(Goal::Survive(seconds)) => (Msg::GoalSurvive, seconds.into()),
            Some(Goal::Lead(seconds)) => (Msg::GoalLead, seconds.into()),
            Some(Goal::LastAlive) => (Msg::GoalLastAlive, 0),
            Some(Goal::Boss) => (Msg::GoalBoss, 0),
            Some(Goal::Reach) => (Msg::GoalReach, 0),
        };
        Objective { message, number }
    }
}

fn board_terms(goal: Option<Goal>) -> BoardTerms {
    match goal {
        None => BoardTerms {
            title: Msg::MeasureEndless,
            teams_title: Msg::MeasureEndless,
            ..BoardTerms::BEST_LIFE
        },
        Some(Goal::LastAlive) => BoardTerms::LAST_ALIVE,
        Some(Goal::Reach) => BoardTerms::RACE,
        Some(
            Goal::Length(_)
            | Goal::Kills(_)
            | Goal::Score(_)
            | Goal::Survive(_)
            | Goal::Lead(_)
            | Goal::Boss,
        ) => BoardTerms::BEST_LIFE,
    }
}

fn temper_for(goal: Option<Goal>) -> Option<Temper> {
    match goal {
        Some(Goal::Kills(_)) => Some(Temper::Hunter),
        Some(Goal::Survive(_) | Goal::LastAlive | Goal::Boss) => Some(Temper::Grazer),
        Some(Goal::Length(_) | Goal::Score(_) | Goal::Lead(_)) | None => Some(Temper::Scavenger),
        Some(Goal::Reach) => None,
    }
}
