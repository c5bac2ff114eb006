//! A stage on its own terms: everyone works toward its goal, or just plays if it has none.

use super::Comeback;
use super::referee::{ModeDescription, Referee, RoundInPlay};
use super::terms::{BoardTerms, Gauge, Objective, RoundTerms};
use crate::arena::{Goal, GoalProgress, GoalTracker, PlayerId, RoundOutcome, Rules, Temper};
use crate::assets::Msg;
use crate::game::tally::TallyTotal;
use serde::{Deserialize, Serialize};

/// The referee of a stage's own goal.
#[derive(Default, Serialize, Deserialize)]
pub(in crate::game) struct StageGoal {
    tracker: GoalTracker,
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
        RoundTerms {
            objective: Objective::of_stage(rules),
            is_endless: rules.goal.is_none(),
            comeback: Comeback::OnRequest,
            gauge: Gauge::Progress,
            board: board_terms(rules.goal),
            bot_temper: temper_for(rules.goal),
        }
    }

    fn update(&mut self, round: &mut RoundInPlay) -> Option<RoundOutcome> {
        self.tracker.update(round.world.rules().goal?, round.world)
    }

    fn progress(&self) -> GoalProgress {
        self.tracker.progress()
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

fn temper_for(goal: Option<Goal>) -> Temper {
    match goal {
        Some(Goal::Kills(_)) => Temper::Hunter,
        Some(Goal::Survive(_) | Goal::LastAlive | Goal::Boss) => Temper::Grazer,
        Some(Goal::Length(_) | Goal::Score(_) | Goal::Lead(_)) | None => Temper::Scavenger,
    }
}
