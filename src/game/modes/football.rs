//! Two teams push a ball into each other's goal.
//!
//! How the ball moves is in [`Ball::advance`], which clients predict. Here is what is made of that.

use super::referee::ModeDescription;
use super::terms::BoardTerms;
use super::{Referee, RefereeCall, RoundInPlay, prize_round};
use crate::arena::{
    Allegiance, Area, Ball, Cushion, Field, GoalProgress, MAX_SEGMENTS, Pitch, PlayerId, Point,
    Prize, PrizeKind, Rock, RoundOutcome, Rules, Senses, SizeStats, Team, TeamCount, UNIT, World,
    seconds,
};
use crate::assets::Msg;
use crate::game::tally::TallyTotal;
use crate::game::{Feat, Measure, RoundTerms};
use serde::{Deserialize, Serialize};

const RADIUS_UNITS: u32 = 1250;
/// How far from the middle each team starts.
const START_UNITS: i32 = 720;
/// Where a stage places the goals and no starts, each team starts this much of the way to its goal.
const START_SHARE_OF_GOAL_DISTANCE: f64 = 0.7;
/// Enough to pay for some shots, and too little to wall a goal up.
const START_SEGMENTS: u16 = 18;
/// The rocks that stay are this far from each other, the middle, the goals and the starts.
const ROCK_SPACING: i32 = 400 * UNIT;
/// How long the ball waits on the centre spot after a goal.
const KICK_OFF_TICKS: u8 = seconds(2) as u8;
/// A ball that stays within this range for this long is stuck, or coiled round, and goes back to
/// the centre spot.
const STUCK_RANGE: i32 = 220 * UNIT;
const STUCK_TICKS: i32 = seconds(6);

/// The referee of a round of football.
#[derive(Default, Serialize, Deserialize)]
pub(in crate::game) struct Football {
    /// Whose head touched the ball last, and where.
    kicker: Option<Allegiance>,
    kicked_at: Point,
    /// The last of the kicker's opponents whose body it has come off since.
    blocker: Option<Allegiance>,
    /// Where the ball has been near, and for how long.
    anchor: Point,
    ticks_near_anchor: i32,
}

impl Referee for Football {
    fn description(&self) -> ModeDescription {
        ModeDescription {
            name: Msg::ModeFootball,
            rules: Msg::RulesFootball,
            rule: Msg::RuleFootball,
            help: "Two teams push a ball into each other's goal",
            is_contest: true,
        }
    }

    fn change_rules(&self, rules: &mut Rules, round_seconds: u16) {
        prize_round::set_up(PrizeKind::Ball, rules, round_seconds);
        rules.start_segments = START_SEGMENTS;
        rules.boss = None;

        match rules.places.goals {
            None => lay_out_usual_pitch(rules),
            Some(goals) if rules.starts.for_count(TeamCount::Two).is_empty() => {
                let starts = goals.map(|goal| goal.scaled(START_SHARE_OF_GOAL_DISTANCE));
                rules.starts.set(TeamCount::Two, starts.into());
            }
            Some(_) => {}
        }
    }

    fn terms(&self, _: &Rules) -> RoundTerms {
        let board = BoardTerms {
            measure: Measure::Goals,
            score_name: Msg::Goals,
            after_death: Msg::RoundGoesOn,
            title: Msg::MeasureGoals,
            teams_title: Msg::MeasureGoals,
            teams_rule: Msg::RulesTeams,
        };
        prize_round::terms(Msg::GoalFootball, board)
    }

    fn update(&mut self, round: &mut RoundInPlay) -> Option<RoundOutcome> {
        if let Some(Prize::Ball(mut ball)) = round.world.prize {
            self.roll(&mut ball, round.world);
            let centre_spot = round.world.field().terrain.middle();
            if let Some(conceding) = Pitch::of(round.world.field()).goal_at(ball.at) {
                self.count_goal(Pitch::opponent_of(conceding), &mut ball, round);
                self.kick_off(&mut ball, centre_spot);
            } else if self.is_stuck(&ball, centre_spot) {
                self.kick_off(&mut ball, centre_spot);
            }
            round.world.prize = Some(Prize::Ball(ball));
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

impl Football {
    fn roll(&mut self, ball: &mut Ball, world: &World) {
        let mut segments = Vec::new();
        let mut blocks = Vec::new();
        let reach = Ball::RADIUS + SizeStats::of(MAX_SEGMENTS).radius;
        world.segments_in(Area::around(ball.at, reach), |at, snake| {
            let radius = snake.head.radius();
            segments.push(Cushion { at, radius });
            let is_opponent = self.kicker.is_some_and(|kicker| kicker.team != snake.team);
            if is_opponent && at.is_within(Ball::RADIUS + radius, ball.at) {
                blocks.push((snake.id, snake.allegiance()));
            }
        });
        if let Some(&(_, blocker)) = blocks.iter().min_by_key(|(id, _)| *id) {
            self.blocker = Some(blocker);
        }
        self.note_kick(ball, world);

        let heads = world.snakes().map(|snake| &snake.head);
        ball.advance(world.field(), heads, segments.into_iter());
    }

    fn note_kick(&mut self, ball: &Ball, world: &World) {
        let touching = world
            .snakes()
            .filter(|snake| ball.is_touched_by(&snake.head));
        if let Some(kicker) =
            touching.min_by_key(|snake| (snake.head.at - ball.at).length_squared())
        {
            self.kicker = Some(kicker.allegiance());
            self.kicked_at = ball.at;
            self.blocker = None;
        }
    }

    fn count_goal(&self, team: Team, ball: &mut Ball, round: &mut RoundInPlay) {
        let goals = &mut ball.goals[team as usize];
        *goals = goals.saturating_add(1);

        // Only a head moves a ball off the centre spot, unless a new snake lies there.
        let Some(kicker) = self.kicker else {
            return round.calls.push(RefereeCall::TeamPoints(team, 1));
        };
        let scorer = if kicker.team == Some(team) {
            Some(kicker)
        } else {
            self.blocker
        };
        round.calls.extend(if let Some(scorer) = scorer {
            [
                RefereeCall::Points(scorer, 1),
                RefereeCall::Feat(Feat::Goal(scorer.owner)),
            ]
        } else {
            let units =
                ((ball.at - self.kicked_at).length() / UNIT).clamp(1, u16::MAX.into()) as u16;
            [
                RefereeCall::TeamPoints(team, 1),
                RefereeCall::Feat(Feat::OwnGoal {
                    by: kicker.owner,
                    units,
                }),
            ]
        });
    }

    fn is_stuck(&mut self, ball: &Ball, centre_spot: Point) -> bool {
        if ball.at == centre_spot || !ball.at.is_within(STUCK_RANGE, self.anchor) {
            self.anchor = ball.at;
            self.ticks_near_anchor = 0;
        }
        self.ticks_near_anchor = self.ticks_near_anchor.saturating_add(1);
        self.ticks_near_anchor > STUCK_TICKS
    }

    fn kick_off(&mut self, ball: &mut Ball, centre_spot: Point) {
        *self = Football::default();
        *ball = Ball {
            at: centre_spot,
            wait_ticks: KICK_OFF_TICKS,
            goals: ball.goals,
            ..Ball::default()
        };
    }
}

/// A small field with no walls and few rocks, whose halves are alike.
fn lay_out_usual_pitch(rules: &mut Rules) {
    rules.resize(RADIUS_UNITS);
    rules.walls.clear();

    let starts = vec![Point::units(-START_UNITS, 0), Point::units(START_UNITS, 0)];
    let pitch = Pitch::of(&Field::new(rules));
    let mut kept_clear = vec![Point::ZERO];
    kept_clear.extend(&starts);
    kept_clear.extend(Pitch::TEAMS.map(|team| pitch.goal_of(team)));
    rules.rocks = paired_rocks(&rules.rocks, kept_clear, pitch);
    rules.starts.set(TeamCount::Two, starts);
}

/// A few of a stage's rocks, each with a twin across the middle, so that the halves are alike and the
/// ball is never walled in. None is near a place that is `kept_clear`.
fn paired_rocks(rocks: &[Rock], mut kept_clear: Vec<Point>, pitch: Pitch) -> Vec<Rock> {
    let mut kept = Vec::new();
    for &rock in rocks {
        let is_on_pitch = rock
            .at
            .is_within(pitch.radius - rock.radius - 3 * Ball::RADIUS, Point::ZERO);
        let is_apart = kept_clear
            .iter()
            .all(|&other| !rock.at.is_within(ROCK_SPACING + rock.radius, other));
        if is_on_pitch && is_apart {
            let twin = Rock {
                at: Point::ZERO - rock.at,
                ..rock
            };
            kept_clear.extend([rock.at, twin.at]);
            kept.extend([rock, twin]);
        }
    }
    kept
}
