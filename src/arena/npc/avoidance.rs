//! Obstacle avoidance: finds the direction nearest to a brain's intent that hits nothing.
//!
//! Each candidate direction is simulated a short way ahead and given a risk. The first one with no
//! risk wins, or else the one with the least.

use super::intent::Intent;
use super::obstacles::Obstacles;
use super::{ObservedSnake, Senses, Surroundings, THINK_PERIOD_TICKS, side_of};
use crate::arena::{Angle, Field, Head, Point, Steer, UNIT};

/// The number of candidate directions, spread evenly around the head.
const DIRECTION_COUNT: i32 = 16;
/// The number of points that are tested along each simulated path.
const PROBE_COUNT: i32 = 10;
/// A path is long enough to wait for the next decision and then still turn away by this angle.
const ESCAPE_ANGLE: i32 = Angle::TURN * 2 / 5;

/// Passing a body closer than this is a near miss.
const BODY_MARGIN: i32 = 10 * UNIT;
const TERRAIN_MARGIN: i32 = 20 * UNIT;
/// Wide enough for a field that shrinks between two decisions.
const BOUNDARY_MARGIN: i32 = 45 * UNIT;

/// The risk of a crash at the last probe. It doubles for each probe that the crash comes sooner.
const CRASH_RISK: i32 = 16;
/// The risk of a crash in the first half of the path.
const IMMINENT_CRASH_RISK: i32 = CRASH_RISK << (PROBE_COUNT / 2);

/// A guard steps in for a crash in the first two thirds of the path, while a turn still avoids it.
const GUARDED_CRASH_RISK: i32 = CRASH_RISK << (PROBE_COUNT / 3);
const GUARD_SIGHT_RANGE: i32 = 340 * UNIT;
const GUARD_FORESIGHT_TICKS: i32 = 20;

/// The best way to steer that the search has found.
pub struct SafestSteer {
    pub steer: Steer,
    /// Whether every direction, this one included, leads to a crash soon.
    pub is_crash_imminent: bool,
}

/// Steers as near to `intent` as is safe. Boosts only if the intended direction is wholly clear.
pub fn safest_steer(
    head: &Head,
    intent: &Intent,
    surroundings: &Surroundings,
    field: &Field,
) -> SafestSteer {
    let boost_speed = head.pace.boost_speed();
    if intent.boost && path_risk(head, intent.direction, boost_speed, surroundings, field) == 0 {
        return SafestSteer {
            steer: Steer::boosting(intent.direction),
            is_crash_imminent: false,
        };
    }

    // Swerves are tried first on the side that the head already points to.
    let first_side = side_of(intent.direction.turn_to(head.facing));
    let speed = head.speed.max(head.size_stats().cruise_speed);
    let mut best_direction = intent.direction;
    let mut least_risk = i32::MAX;

    for attempt in 0..DIRECTION_COUNT {
        let direction = intent.direction.turned(first_side * swerve_angle(attempt));
        let risk = path_risk(head, direction, speed, surroundings, field);
        if risk < least_risk {
            best_direction = direction;
            least_risk = risk;
        }
        if risk == 0 {
            break;
        }
    }
    SafestSteer {
        steer: Steer::cruising(best_direction),
        is_crash_imminent: least_risk >= IMMINENT_CRASH_RISK,
    }
}

/// Leaves a player's `steer` as it is, unless it would soon end in a crash. `surroundings` is
/// overwritten with what was seen.
pub fn guard(
    steer: Steer,
    me: &ObservedSnake,
    senses: &impl Senses,
    surroundings: &mut Surroundings,
) -> Steer {
    surroundings.scan(me, senses, GUARD_SIGHT_RANGE, GUARD_FORESIGHT_TICKS);
    let head = &me.head;
    // Bumpers see to the terrain and the boundary, and in a way that clients predict.
    if head.bumpers.is_on() && surroundings.rivals.is_empty() {
        return steer;
    }
    let direction = Angle::from(steer.heading);
    let speed = head.speed.max(head.size_stats().cruise_speed);

    if path_risk(head, direction, speed, surroundings, senses.field()) < GUARDED_CRASH_RISK {
        return steer;
    }
    safest_steer(
        head,
        &Intent::along(direction),
        surroundings,
        senses.field(),
    )
    .steer
}

/// Ever wider swerves to alternating sides: 0, 1, -1, 2, -2… times the angle between candidates.
fn swerve_angle(attempt: i32) -> i32 {
    let angle = (attempt + 1) / 2 * (Angle::TURN / DIRECTION_COUNT);
    if attempt % 2 == 1 { angle } else { -angle }
}

/// The risk of steering toward `direction`: zero for a clear path. A crash weighs more than a near
/// miss, and either weighs more the sooner it comes.
fn path_risk(
    head: &Head,
    direction: Angle,
    speed: i32,
    surroundings: &Surroundings,
    field: &Field,
) -> i32 {
    let stats = head.size_stats();
    let path_ticks = THINK_PERIOD_TICKS as i32 + ESCAPE_ANGLE / stats.turn_rate;
    let ticks_per_probe = path_ticks / PROBE_COUNT + 1;
    let turn_per_probe = stats.turn_rate * ticks_per_probe;

    let mut facing = head.facing;
    let mut probe = HeadProbe {
        start: head.at,
        offset: Point::ZERO,
        radius: stats.radius,
    };
    let path_length = speed * ticks_per_probe * PROBE_COUNT;
    if surroundings.is_empty() && !probe.touches_boundary(field, BOUNDARY_MARGIN + path_length) {
        return 0;
    }

    let mut risk = 0;
    for probes_left in (0..PROBE_COUNT).rev() {
        // The chord of an arc points the way that the head faces halfway along it.
        let chord = facing.toward(direction, turn_per_probe / 2);
        facing = facing.toward(direction, turn_per_probe);
        probe.offset = probe.offset + chord.offset(speed * ticks_per_probe);

        let urgency = 1 + probes_left;
        if probe.is_near_hazard(surroundings, field) {
            if probe.crashes(surroundings, field) {
                return risk + (CRASH_RISK << probes_left);
            }
            risk += urgency;
        } else if probe.touches(&surroundings.paths, BODY_MARGIN) {
            risk += 2 * urgency;
        }
    }
    risk
}

/// The head at one point of a simulated path.
struct HeadProbe {
    /// Where the head is now.
    start: Point,
    offset: Point,
    radius: i32,
}

impl HeadProbe {
    /// Whether this is a near miss or worse.
    fn is_near_hazard(&self, surroundings: &Surroundings, field: &Field) -> bool {
        self.touches_boundary(field, BOUNDARY_MARGIN)
            || self.touches_terrain(surroundings, TERRAIN_MARGIN)
            || self.touches(&surroundings.bodies, BODY_MARGIN)
    }

    fn crashes(&self, surroundings: &Surroundings, field: &Field) -> bool {
        self.touches_boundary(field, 0)
            || self.touches_terrain(surroundings, 0)
            || self.touches(&surroundings.bodies, 0)
    }

    fn touches_boundary(&self, field: &Field, margin: i32) -> bool {
        let free_radius = field.radius - self.radius - margin;
        !(self.start + self.offset).is_within(free_radius, Point::ZERO)
    }

    fn touches_terrain(&self, surroundings: &Surroundings, margin: i32) -> bool {
        let mut capsules = surroundings.terrain.iter();
        capsules.any(|capsule| capsule.touches(self.start + self.offset, self.radius + margin))
    }

    fn touches(&self, obstacles: &Obstacles, margin: i32) -> bool {
        !obstacles.is_empty() && obstacles.touch(self.offset, self.radius + margin)
    }
}
