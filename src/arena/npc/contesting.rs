//! How a brain plays for a prize: it coils round a lantern, takes and keeps a crown, or gets
//! behind a ball. And how it races.

use super::hunting::{attack, is_body_in_line_of_fire};
use super::intent::{Intent, flee};
use super::{THINK_PERIOD_TICKS, side_of};
use crate::arena::snakes::tuning::BOOST_SPEED;
use crate::arena::{
    Angle, Ball, Course, Crown, Field, Head, Lantern, ObservedSnake, Pitch, Point, Prize,
    Surroundings, Team, UNIT,
};

/// The circle that it swims round a lantern: one that is free or its own, and one that is held.
const INNER_COIL_RADIUS: i32 = 85 * UNIT;
const OUTER_COIL_RADIUS: i32 = 165 * UNIT;
/// A shorter snake cannot close a coil, and eats first.
const MIN_COILING_SEGMENTS: u16 = 18;
/// It boosts toward a lantern only while it stays long enough for the outer coil.
const SPARE_COILING_SEGMENTS: u16 = 30;
/// How far it steers inward for each radius that it is outside its circle.
const COIL_CORRECTION_ANGLE: i32 = Angle::degrees(75);
/// It boosts toward a prize that is further off than this.
const RACING_RANGE: i32 = 350 * UNIT;
/// It strikes a ball when it lies this near to the line from the head to the goal.
const MAX_SHOT_ANGLE: i32 = Angle::degrees(50);
/// Otherwise it makes for a place this far behind the ball, and this far to the side.
const RUN_UP: i32 = 150 * UNIT;
const DETOUR: i32 = 110 * UNIT;
/// It looks at most this far ahead of a rolling ball.
const MAX_BALL_LEAD_TICKS: i32 = 30;

/// A racer is on a straight if it can steer for a place this far off, and this near to dead ahead.
const MIN_STRAIGHT_LENGTH: i32 = 250 * UNIT;
const MAX_STRAIGHT_ANGLE: i32 = Angle::degrees(12);

/// What a snake wants with the prize, or `None` if it had better eat.
pub fn contest(
    prize: Prize,
    me: &ObservedSnake,
    field: &Field,
    surroundings: &Surroundings,
) -> Option<Intent> {
    let direct = match prize {
        Prize::Lantern(lantern) => coil(lantern, me, surroundings)?,
        Prize::Crown(crown) => play_for_crown(crown, me, surroundings)?,
        Prize::Ball(ball) => play_ball(ball, &me.head, me.team?, Pitch::of(field)),
    };
    Some(Intent::round_walls(&me.head, prize.at(), field).unwrap_or(direct))
}

/// Follows a course, with boost on the straights.
pub fn race(course: &Course, head: &Head) -> Intent {
    let waypoint = course.waypoint(head.at);
    let intent = Intent::toward(head, waypoint);
    let is_lined_up = head.facing.turn_to(intent.direction).abs() < MAX_STRAIGHT_ANGLE;
    Intent {
        boost: is_lined_up && !waypoint.is_within(MIN_STRAIGHT_LENGTH, head.at),
        ..intent
    }
}

fn coil(lantern: Lantern, me: &ObservedSnake, surroundings: &Surroundings) -> Option<Intent> {
    let head = &me.head;
    if head.segments < MIN_COILING_SEGMENTS {
        return None;
    }

    let is_ours = lantern
        .holder
        .is_some_and(|holder| holder.is_on_side_of(me.allegiance()));
    let is_theirs = lantern.holder.is_some() && !is_ours;
    let (centre, radius) = match lantern.next {
        Some(next) if !is_ours => (next, INNER_COIL_RADIUS),
        _ if is_theirs => (lantern.at, OUTER_COIL_RADIUS),
        _ => (lantern.at, INNER_COIL_RADIUS),
    };
    let radius = radius.max(head.size_stats().turning_radius() + head.radius());

    let is_far = !centre.is_within(RACING_RANGE, head.at);
    Some(Intent {
        boost: is_far && head.segments > SPARE_COILING_SEGMENTS,
        attack: is_theirs && !is_far && is_body_in_line_of_fire(head, surroundings),
        ..Intent::along(round(centre, radius, head))
    })
}

/// The direction that brings a head onto a circle, and keeps it there.
fn round(centre: Point, radius: i32, head: &Head) -> Angle {
    let offset = centre - head.at;
    let bearing = offset.angle();
    let side = side_of(bearing.turn_to(head.facing));

    // A heading is held until the next decision, so it leans in by half of the arc until then.
    let lean = Angle::RADIAN / UNIT * head.speed * THINK_PERIOD_TICKS as i32 / 2 / (radius / UNIT);
    let units_outside = ((offset.length() - radius) / UNIT).min(2 * radius / UNIT);
    let inward = lean + COIL_CORRECTION_ANGLE * units_outside / (radius / UNIT);
    bearing.turned(side * (Angle::QUARTER_TURN - inward).max(0))
}

fn play_for_crown(crown: Crown, me: &ObservedSnake, surroundings: &Surroundings) -> Option<Intent> {
    let head = &me.head;
    let chase = |boost| Intent {
        boost,
        ..Intent::toward(head, crown.at)
    };
    let Some(carrier) = crown.carrier else {
        return Some(chase(true));
    };
    if carrier.owner == me.owner {
        return flee(head, surroundings);
    }

    // An escort goes for whoever comes near, and a pursuer for the carrier.
    let is_escort = carrier.is_on_side_of(me.allegiance());
    let mut in_sight = surroundings.rivals.iter();
    let target = in_sight.find(|other| is_escort || other.owner == carrier.owner);
    let is_far = !crown.at.is_within(RACING_RANGE, head.at);
    Some(match target {
        Some(target) if !is_far => attack(head, &target.head, surroundings),
        Some(_) | None => chase(is_far),
    })
}

fn play_ball(ball: Ball, head: &Head, team: Team, pitch: Pitch) -> Intent {
    let distance = (ball.at - head.at).length();
    let lead_ticks = (distance / BOOST_SPEED / 2).min(MAX_BALL_LEAD_TICKS);
    let at = ball.at
        + Point {
            x: ball.velocity.x * lead_ticks,
            y: ball.velocity.y * lead_ticks,
        };

    let shot = (pitch.goal_of(Pitch::opponent_of(team)) - at).angle();
    let off_line = shot.turn_to((at - head.at).angle());
    if off_line.abs() < MAX_SHOT_ANGLE {
        let strike = Intent::toward(head, at - shot.offset(Ball::RADIUS / 2));
        let is_lined_up = head.facing.turn_to(strike.direction).abs() < MAX_SHOT_ANGLE;
        return Intent {
            boost: is_lined_up && ball.wait_ticks == 0,
            ..strike
        };
    }

    let own_side = shot.turned(-side_of(off_line) * Angle::QUARTER_TURN);
    let is_past_ball = off_line.abs() > Angle::QUARTER_TURN;
    let detour = if is_past_ball { DETOUR } else { 0 };
    let run_up = at - shot.offset(RUN_UP) + own_side.offset(detour);
    Intent {
        boost: distance > RACING_RANGE,
        ..Intent::toward(head, run_up)
    }
}
