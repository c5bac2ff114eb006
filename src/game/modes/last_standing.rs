//! A round on a closing field, in which nobody respawns and the last alive wins.

use super::Comeback;
use super::referee::{ModeDescription, Referee, RoundInPlay};
use super::terms::{BoardTerms, Gauge, Objective, RoundTerms};
use crate::arena::{
    Goal, GoalProgress, GoalTracker, PlayerId, RoundOutcome, Rules, Shrink, Temper,
};
use crate::assets::Msg;
use crate::game::player::{Player, PlayerList};
use crate::game::tally::TallyTotal;
use serde::{Deserialize, Serialize};

/// The referee of a last-standing round.
#[derive(Default, Serialize, Deserialize)]
pub(in crate::game) struct LastStanding {
    /// Ends the round of a player who has no rivals but NPCs.
    outlived: GoalTracker,
}

impl Referee for LastStanding {
    fn description(&self) -> ModeDescription {
        ModeDescription {
            name: Msg::ModeLastStanding,
            rules: Msg::RulesLastStanding,
            rule: Msg::RuleLastStanding,
            help: "The field shrinks and nobody respawns",
            is_contest: true,
        }
    }

    fn change_rules(&self, rules: &mut Rules, round_seconds: u16) {
        rules.respawn = false;
        rules.shrink = Some(Shrink {
            to_units: 0,
            after_seconds: round_seconds / 8,
            seconds: round_seconds,
        });
    }

    fn terms(&self, rules: &Rules) -> RoundTerms {
        let closing_seconds = rules.shrink.map_or(1, |shrink| shrink.seconds);
        RoundTerms {
            objective: Objective::plain(Msg::GoalLastAlive),
            is_endless: false,
            comeback: Comeback::OnRequest,
            gauge: Gauge::Survivors { closing_seconds },
            board: BoardTerms::LAST_ALIVE,
            bot_temper: Some(Temper::Grazer),
        }
    }

    fn update(&mut self, round: &mut RoundInPlay) -> Option<RoundOutcome> {
        let against_npcs = self.outlived.update(Goal::LastAlive, round.world);
        // The people's places are settled then, whatever NPCs remain.
        if has_one_side_left(round.players) {
            return Some(RoundOutcome::Cleared);
        }
        against_npcs
    }

    fn progress(&self) -> GoalProgress {
        self.outlived.progress()
    }

    fn score(&self, _: PlayerId, total: &TallyTotal) -> u32 {
        total.best_score
    }
}

/// Whether several players or teams have played, and at most one of them still has a snake.
fn has_one_side_left(players: &PlayerList) -> bool {
    let contestants = || {
        players
            .iter()
            .chain(players.departed())
            .filter(|player| player.tally.is_some())
    };
    let alive = contestants().filter(|player| player.snake.is_some());
    has_rivals(contestants()) && !has_rivals(alive)
}

fn has_rivals<'a>(mut players: impl Iterator<Item = &'a Player>) -> bool {
    let Some(first) = players.next() else {
        return false;
    };
    let team = first.state.team;
    players.any(|other| team.is_none() || other.state.team != team)
}
