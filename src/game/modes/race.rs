//! A stage whose goal is to reach its finish. Alone that is a maze against the clock, and among
//! several a race.
//!
//! Each finisher gets a time, and swims on as a ghost. The round ends when nobody is left on the
//! way, or a while after the first has finished.

use super::{RefereeCall, RoundInPlay};
use crate::arena::{Course, Effect, GoalProgress, Owner, RoundOutcome, seconds};
use crate::game::round_state::whole_seconds;
use crate::game::{Feat, Player, RaceProgress};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// How long the others have, once the first has finished.
const CLOSING_SECONDS: u16 = 30;

/// The part of a stage's referee that watches a race.
#[derive(Default, Serialize, Deserialize)]
pub(in crate::game) struct Race {
    /// How much longer it lasts. `None` until someone has finished.
    closing_ticks: Option<i32>,
}

impl Race {
    pub fn update(&mut self, course: &Course, round: &mut RoundInPlay) -> Option<RoundOutcome> {
        let mut is_anyone_on_the_way = false;
        for player in round.players.iter().filter(|player| player.tally.is_some()) {
            let has_finished = self.follow(player, course, round);
            let comes_back = round.world.rules().respawn && player.state.is_entrant();
            is_anyone_on_the_way |= !has_finished && (player.snake.is_some() || comes_back);
        }

        let Some(ticks_left) = &mut self.closing_ticks else {
            let is_wiped_out = !is_anyone_on_the_way && !round.world.rules().respawn;
            let by_clock = round.world.is_time_up().then_some(RoundOutcome::OutOfTime);
            return is_wiped_out.then_some(RoundOutcome::WipedOut).or(by_clock);
        };
        *ticks_left = ticks_left.saturating_sub(1);
        let is_over = *ticks_left <= 0 || !is_anyone_on_the_way || round.world.is_time_up();
        is_over.then_some(RoundOutcome::Cleared)
    }

    /// The seconds that are left, out of all that the others get. `None` until someone has finished.
    pub fn closing(&self) -> Option<GoalProgress> {
        Some(GoalProgress {
            done: whole_seconds(self.closing_ticks?.max(0)).into(),
            needed: CLOSING_SECONDS.into(),
        })
    }

    /// Notes how far a player has got, and returns whether they have finished.
    fn follow(&mut self, player: &Player, course: &Course, round: &mut RoundInPlay) -> bool {
        let best = player.tally.and_then(|tally| tally.race);
        let had_finished = best.and_then(RaceProgress::finish_ticks).is_some();
        let Some(snake) = player.snake.and_then(|id| round.world.snake(id)) else {
            return had_finished;
        };
        if had_finished {
            round.world.sustain(snake.id, Effect::Ghost);
            return true;
        }
        if !course.is_finished_at(snake.head.at) {
            let progress = RaceProgress::OnTheWay(course.percent_done(snake.head.at));
            round.calls.push(RefereeCall::Raced(player.id, progress));
            return false;
        }

        let ticks = round.world.elapsed_ticks().unsigned_abs();
        let by = Owner::Player(player.id);
        round.calls.extend([
            RefereeCall::Raced(player.id, RaceProgress::Finished(Reverse(ticks))),
            RefereeCall::Feat(Feat::Finished { by, ticks }),
        ]);
        self.closing_ticks.get_or_insert(seconds(CLOSING_SECONDS));
        true
    }
}
