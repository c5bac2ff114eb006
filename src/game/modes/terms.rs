//! What a mode tells the match and the screens about its rounds.

use crate::arena::Temper;
use crate::assets::{Msg, Translations};

/// What a round is played for, and how that is shown.
#[derive(Clone, Copy)]
pub struct RoundTerms {
    pub objective: Objective,
    /// Whether the round never ends. It then has no lobby, no clock and no results.
    pub is_endless: bool,
    pub comeback: Comeback,
    pub gauge: Gauge,
    pub board: BoardTerms,
    /// How `toguro bots` go about winning. `None` if they make for the prize or the finish.
    pub bot_temper: Option<Temper>,
}

/// How a dead player goes back in, if the rules let the dead come back.
#[derive(Clone, Copy)]
pub enum Comeback {
    OnRequest,
    /// By themselves after some seconds, or sooner on request.
    Soon,
    /// By themselves after a few seconds, which are what a death costs.
    AfterPenalty,
}

/// What the players are to do, in one line.
#[derive(Clone, Copy)]
pub struct Objective {
    pub message: Msg,
    /// The message's `$n`, if it has one.
    pub number: u32,
}

/// What the bar under the objective shows.
#[derive(Clone, Copy)]
pub enum Gauge {
    /// The referee's count, such as 2 / 5.
    Progress,
    /// How much of the time limit has passed.
    Clock,
    /// How many people are left, and how much of this time has passed.
    Survivors { closing_seconds: u16 },
    /// How much of the way the player has made. Once someone has finished, the referee's count is of
    /// the seconds that are left.
    Course,
}

/// What decides the places of a round, and the words for it.
#[derive(Clone, Copy)]
pub struct BoardTerms {
    pub measure: Measure,
    /// The heading over the referee's scores.
    pub score_name: Msg,
    /// For a player who has died. `$score` is theirs, and they are `$n` of `$of`.
    pub after_death: Msg,
    /// Over the live board, without teams and with them.
    pub title: Msg,
    pub teams_title: Msg,
    /// How teams are placed, as a sentence of the rules. `$n` is their number.
    pub teams_rule: Msg,
}

/// What a place goes by. Kills break a tie.
#[derive(Clone, Copy)]
pub enum Measure {
    /// The score that the referee gives.
    Score,
    /// How long a player lasted, and then that score.
    Survival,
    /// The points for holding a prize. A team has all that its members have earned.
    Held,
    /// Goals, which no handicap multiplies, and between which nothing breaks a tie.
    Goals,
    /// The time at the finish, and otherwise how much of the way was made. A team has its best.
    Race,
}

impl Objective {
    /// An objective that names no number.
    pub const fn plain(message: Msg) -> Objective {
        Objective { message, number: 0 }
    }

    pub fn text(self, translations: &Translations) -> String {
        translations.with(self.message, [("n", self.number.into())])
    }
}

impl BoardTerms {
    /// For a referee whose score is that of a player's best life.
    pub const BEST_LIFE: BoardTerms = BoardTerms {
        measure: Measure::Score,
        score_name: Msg::Score,
        after_death: Msg::BestLifeCounts,
        title: Msg::MeasureScore,
        teams_title: Msg::MeasureTeamScore,
        teams_rule: Msg::RulesTeamsScore,
    };

    /// For a referee that gives points for holding a prize.
    pub const HELD: BoardTerms = BoardTerms {
        measure: Measure::Held,
        score_name: Msg::Score,
        after_death: Msg::PointsStay,
        title: Msg::MeasureHeld,
        teams_title: Msg::MeasureHeld,
        teams_rule: Msg::RulesTeamsTotal,
    };

    pub const RACE: BoardTerms = BoardTerms {
        measure: Measure::Race,
        score_name: Msg::Time,
        after_death: Msg::BackToStart,
        title: Msg::MeasureRace,
        teams_title: Msg::MeasureRace,
        teams_rule: Msg::RulesTeamsRace,
    };

    pub const LAST_ALIVE: BoardTerms = BoardTerms {
        measure: Measure::Survival,

        title: Msg::MeasureAlive,
        teams_title: Msg::MeasureAlive,
        teams_rule: Msg::RulesTeamsAlive,
        ..BoardTerms::BEST_LIFE
    };
}
