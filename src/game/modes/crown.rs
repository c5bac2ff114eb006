//! Carry the crown to score. A crash or a hit of venom drops it.
//!
//! Whoever takes it is a ghost for a moment, to get out of the scramble. After that they are slower
//! than the others, who catch up. It leaps off by itself in the end, since nothing but venom harms a
//! snake that circles on itself.

use super::referee::ModeDescription;
use super::terms::BoardTerms;
use super::{Referee, RefereeCall, RoundInPlay, prize_round};
use crate::arena::{
    Crown, Effect, GoalProgress, PlayerId, Point, Prize, PrizeKind, RoundOutcome, Rules, Senses,
    Snake, SnakeId, UNIT, seconds,
};
use crate::assets::Msg;
use crate::game::tally::TallyTotal;
use crate::game::{Feat, RoundTerms};
use serde::{Deserialize, Serialize};

/// Enough to pay for a chase.
const START_SEGMENTS: u16 = 22;
/// A head takes the crown from this far beyond its rim.
const REACH: i32 = 42 * UNIT;
/// How far it flies when it is dropped, and the room that it needs among rocks.
const LEAP_DISTANCE: i32 = 300 * UNIT;
const ROCK_CLEARANCE: i32 = 90 * UNIT;
/// Nobody takes it while it flies.
const LEAP_TICKS: i32 = seconds(1) / 2;
const MAX_CARRY_TICKS: i32 = seconds(20);
/// After this long on the ground, it goes back to the middle.
const MAX_LYING_TICKS: i32 = seconds(10);

/// The referee of a round that is played for the crown.
#[derive(Default, Serialize, Deserialize)]
pub(in crate::game) struct CrownChase {
    carrier: Option<SnakeId>,
    /// Since the crown was last taken, dropped or moved.
    ticks: i32,
}

impl Referee for CrownChase {
    fn description(&self) -> ModeDescription {
        ModeDescription {
            name: Msg::ModeCrown,
            rules: Msg::RulesCrown,
            rule: Msg::RuleCrown,
            help: "Carry the crown to score",
            is_contest: true,
        }
    }

    fn change_rules(&self, rules: &mut Rules, round_seconds: u16) {
        prize_round::set_up(PrizeKind::Crown, rules, round_seconds);
        rules.start_segments = START_SEGMENTS;
        rules.venom = true;
    }

    fn terms(&self, _: &Rules) -> RoundTerms {
        prize_round::terms(Msg::GoalCrown, BoardTerms::HELD)
    }

    fn update(&mut self, round: &mut RoundInPlay) -> Option<RoundOutcome> {
        if let Some(Prize::Crown(crown)) = round.world.prize {
            self.ticks = self.ticks.saturating_add(1);
            let crown = match self.carrier {
                Some(carrier) => self.carry(carrier, crown.at, round),
                None => self.lie(crown.at, round),
            };
            round.world.prize = Some(Prize::Crown(crown));
        }
        round.outcome_by_clock()
    }

    fn progress(&self) -> GoalProgress {
        GoalProgress::default()
    }

    fn score(&self, _: PlayerId, total: &TallyTotal) -> u32 {
        total.prize_points
    }
}

impl CrownChase {
    /// The crown a tick after it was `at` on the head of `carrier`.
    fn carry(&mut self, carrier: SnakeId, at: Point, round: &mut RoundInPlay) -> Crown {
        let keeps_it = |snake: &&Snake| can_carry(snake) && self.ticks < MAX_CARRY_TICKS;
        let Some(snake) = round.world.snake(carrier).filter(keeps_it) else {
            let field = round.world.field();
            // Near the boundary no open place is a leap away, so it leaps further.
            let mut leaps = (1..=3).map(|count| count * LEAP_DISTANCE);
            let landing =
                leaps.find_map(|leap| field.open_place_near(at, leap, ROCK_CLEARANCE, round.rng));
            return self.put_down(landing.unwrap_or_else(|| field.terrain.middle()));
        };

        let holder = snake.allegiance();
        let crown = Crown {
            at: snake.head.at.rounded(),
            carrier: Some(holder),
        };
        round.world.sustain(carrier, Effect::Laden);
        round.pay_holder(holder);
        crown
    }

    /// The crown a tick after it was `at` on the ground.
    fn lie(&mut self, at: Point, round: &mut RoundInPlay) -> Crown {
        if self.ticks > MAX_LYING_TICKS {
            return self.put_down(round.world.field().terrain.middle());
        }

        let reaches = |snake: &&Snake| {
            can_carry(snake) && at.is_within(snake.head.radius() + REACH, snake.head.at)
        };
        let in_reach = round.world.snakes().filter(reaches);
        let nearest = in_reach.min_by_key(|snake| (snake.head.at - at).length_squared());
        if let Some((taker, owner)) = nearest.map(|snake| (snake.id, snake.owner))
            && self.ticks > LEAP_TICKS
        {
            *self = CrownChase {
                carrier: Some(taker),
                ticks: 0,
            };
            round.world.sustain(taker, Effect::Ghost);
            round.calls.push(RefereeCall::Feat(Feat::TookCrown(owner)));
        }
        Crown { at, carrier: None }
    }

    fn put_down(&mut self, at: Point) -> Crown {
        *self = CrownChase::default();
        Crown { at, carrier: None }
    }
}

/// Venom slows whomever it hits, so a slowed snake is one that has just been hit.
fn can_carry(snake: &Snake) -> bool {
    snake.is_contending() && !snake.head.effects.has(Effect::Slowed)
}
