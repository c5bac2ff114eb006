//! How a brain attacks another snake: by encircling it, spitting at it or cutting it off.

use super::intent::Intent;
use super::{ObservedSnake, Senses, Surroundings, side_of};
use crate::arena::snakes::tuning::BOOST_SPEED;
use crate::arena::{Angle, Effect, Head, Owner, SEGMENT_SPACING, START_SEGMENTS, UNIT, Venom};
use serde::{Deserialize, Serialize};

/// The lengths of a chase and of the rest after it. A brain makes about four decisions a second.
const CHASE_DECISIONS: i16 = 45;
const REST_DECISIONS: i16 = 22;
/// The space that a hunter leaves between its target and itself while it overtakes.
const OVERTAKING_CLEARANCE: i32 = 25 * UNIT;
const MIN_RING_RADIUS: i32 = 130 * UNIT;
/// A ring needs a body as long as this many of its radii: one circumference, and some to spare.
const RING_LENGTH_RADII: i32 = 8;
/// How far a hunter on its ring steers inward, so that the ring tightens.
const RING_TIGHTENING_ANGLE: i32 = Angle::degrees(15);
/// How much further it steers inward for each ring radius that it is outside the ring.
const RING_CORRECTION_ANGLE: i32 = Angle::degrees(60);

/// The state of a brain's hunting. Hunters tire, which gives their target a break and gives them
/// time to eat.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Hunter {
    /// The decisions spent on the present chase. While resting, it is negative and counts up.
    chase_decisions: i16,
}

impl Hunter {
    /// Whether it is somewhere in a chase or a rest.
    pub fn is_possible(self) -> bool {
        (-REST_DECISIONS..=CHASE_DECISIONS).contains(&self.chase_decisions)
    }

    /// The next move against a target, or `None` if it is resting, too short or has no target.
    pub fn hunt(
        &mut self,
        me: &ObservedSnake,
        senses: &impl Senses,
        surroundings: &Surroundings,
    ) -> Option<Intent> {
        if self.chase_decisions < 0 || me.head.segments <= START_SEGMENTS {
            self.chase_decisions = (self.chase_decisions + 1).min(0);
            return None;
        }

        let target = senses
            .hunt_target(me)
            .or_else(|| nearest_enemy(me, surroundings))?;
        if !target.head.is_solid() {
            return None;
        }

        if self.chase_decisions < CHASE_DECISIONS {
            self.chase_decisions += 1;
        } else {
            self.chase_decisions = -REST_DECISIONS;
        }
        let detour = Intent::round_walls(&me.head, target.head.at, senses.field());
        Some(detour.unwrap_or_else(|| attack(&me.head, &target.head, surroundings)))
    }
}

/// The nearest snake in sight. Escorts leave each other alone.
fn nearest_enemy(me: &ObservedSnake, surroundings: &Surroundings) -> Option<ObservedSnake> {
    let rivals = surroundings.rivals.iter();
    rivals
        .filter(|rival| !(is_escort(me) && is_escort(rival)))
        .min_by_key(|rival| (rival.head.at - me.head.at).length_squared())
        .copied()
}

fn is_escort(snake: &ObservedSnake) -> bool {
    matches!(snake.owner, Owner::Escort(_))
}

/// Picks the best of the three tactics.
pub fn attack(head: &Head, target: &Head, surroundings: &Surroundings) -> Intent {
    let is_worth_spitting =
        !head.effects.has(Effect::Reloading) && !target.effects.has(Effect::Slowed);
    let is_at_spitting_distance = target.at.is_within(Venom::RANGE, head.at)
        && !target.at.is_within(Venom::RANGE / 2, head.at);

    let movement = if let Some(intent) = encircle(head, target) {
        intent
    } else if is_worth_spitting && is_at_spitting_distance {
        // By the time that venom gets there, the target's body lies where its head is now.
        Intent::toward(head, target.at)
    } else {
        cut_off(head, target)
    };
    Intent {
        attack: is_worth_spitting && is_body_in_line_of_fire(head, surroundings),
        is_hunting: true,
        ..movement
    }
}

/// Circles a much smaller snake nearby, if the body is long enough to close the ring.
fn encircle(head: &Head, target: &Head) -> Option<Intent> {
    let tightest_radius = head.size_stats().turning_radius() + 2 * head.radius();
    let ring_radius = tightest_radius.max(MIN_RING_RADIUS);
    let offset = target.at - head.at;
    let distance = offset.length();

    let body_length = i32::from(head.segments) * SEGMENT_SPACING;
    let can_close_ring = body_length > RING_LENGTH_RADII * ring_radius;
    let is_much_longer = head.segments > 2 * target.segments;
    if !can_close_ring || !is_much_longer || distance >= 2 * ring_radius {
        return None;
    }

    // Follow the tangent, the way round that the head already points, and lean inward from it.
    let bearing = offset.angle();
    let side = side_of(bearing.turn_to(head.facing));
    let units_outside = (distance - ring_radius) / UNIT;
    let correction = RING_CORRECTION_ANGLE * units_outside / (ring_radius / UNIT);
    let inward = RING_TIGHTENING_ANGLE + correction;
    Some(Intent {
        boost: true,
        ..Intent::along(bearing.turned(side * (Angle::QUARTER_TURN - inward)))
    })
}

/// Draws level with the target on one side, overtakes it, and turns across its path.
fn cut_off(head: &Head, target: &Head) -> Intent {
    // The hunter's position as the target sees it: how far ahead, and how far to the right.
    let offset = head.at - target.at;
    let right = target.facing.turned(Angle::QUARTER_TURN);
    let lead = offset.along(target.facing);
    let sideways = offset.along(right);
    let side = side_of(sideways);
    let distance = offset.length();

    // The manoeuvre scales with the distance at which the two snakes would touch.
    let contact = head.radius() + target.radius();
    let max_lead = 5 * contact;

    let has_overtaken = lead > contact + sideways.abs() / 2;
    let destination = if has_overtaken {
        let crossing = target.ahead((lead + contact).min(max_lead));
        crossing + right.offset(-side * 3 * contact)
    } else {
        let ticks_to_catch_up = distance.min(Venom::RANGE) / BOOST_SPEED;
        let in_front = target.ahead(target.speed * ticks_to_catch_up + 4 * contact);
        in_front + right.offset(side * (contact + OVERTAKING_CLEARANCE))
    };
    Intent {
        boost: distance < Venom::RANGE && lead < max_lead,
        ..Intent::toward(head, destination)
    }
}

/// Whether a shot straight ahead would hit some snake.
pub fn is_body_in_line_of_fire(head: &Head, surroundings: &Surroundings) -> bool {
    let right = head.facing.turned(Angle::QUARTER_TURN);
    surroundings.bodies.any(|segment| {
        let offset = segment.offset;
        (0..Venom::RANGE).contains(&offset.along(head.facing))
            && offset.along(right).abs() < segment.radius + Venom::RADIUS
    })
}
