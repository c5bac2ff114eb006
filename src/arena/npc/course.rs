//! Finds the course nearest to a wish that hits nothing, by trying each one ahead of time.

use super::{Obstacle, Surroundings, THINK_PERIOD};
use crate::arena::tuning::BOOST_SPEED;
use crate::arena::{Angle, Field, Head, Point, Steer, UNIT};

const DIRECTIONS: i32 = 16;
const PROBES: i32 = 10;
const BODY_MARGIN: i32 = 10 * UNIT;
/// Wide enough for a field that shrinks between two thoughts.
const BOUNDARY_MARGIN: i32 = 45 * UNIT;

pub struct Course {
    pub steer: Steer,
    /// No course avoids a crash soon.
    pub doomed: bool,
}

pub fn safest(
    head: &Head,
    wished: Angle,
    boost: bool,
    sight: &Surroundings,
    field: &Field,
) -> Course {
    let course = |direction: Angle, boost, doomed| Course {
        steer: Steer {
            heading: direction.into(),
            boost,
        },
        doomed,
    };
    if boost && risk(head, wished, BOOST_SPEED, sight, field) == 0 {
        return course(wished, true, false);
    }
    // Swerves are tried first on the side that the head already points to.
    let side = if wished.turn_to(head.facing) < 0 {
        -1
    } else {
        1
    };
    let speed = head.speed.max(head.size_stats().cruise_speed);
    let mut best = (i32::MAX, wished);
    for attempt in 0..DIRECTIONS {
        let swerve = (attempt + 1) / 2 * if attempt % 2 == 1 { side } else { -side };
        let direction = wished.turned(swerve * Angle::TURN / DIRECTIONS);
        let risk = risk(head, direction, speed, sight, field);
        if risk < best.0 {
            best = (risk, direction);
        }
        if risk == 0 {
            break;
        }
    }
    course(best.1, false, best.0 >= CRASH << (PROBES / 2))
}

const CRASH: i32 = 16;

/// Zero for a clear course. A crash weighs more than a close shave, and sooner more than later.
fn risk(head: &Head, direction: Angle, speed: i32, sight: &Surroundings, field: &Field) -> i32 {
    let build = head.size_stats();
    // Far enough to wait for the next thought and then still turn away.
    let ticks = (THINK_PERIOD as i32 + Angle::TURN * 2 / 5 / build.turn_rate) / PROBES + 1;
    let (mut at, mut facing, mut risk) = (head.at, head.facing, 0);
    for probe in (0..PROBES).rev() {
        let midway = facing.toward(direction, build.turn_rate * ticks / 2);
        facing = facing.toward(direction, build.turn_rate * ticks);
        at = at + midway.offset(speed * ticks);
        let hits = |obstacles: &[Obstacle], margin: i32| {
            obstacles
                .iter()
                .any(|obstacle| at.is_within(obstacle.radius + build.radius + margin, obstacle.at))
        };
        let strays = |margin: i32| !at.is_within(field.radius - build.radius - margin, Point::ZERO);
        if strays(BOUNDARY_MARGIN)
            || hits(&sight.rocks, 2 * BODY_MARGIN)
            || hits(&sight.bodies, BODY_MARGIN)
        {
            if strays(0) || hits(&sight.rocks, 0) || hits(&sight.bodies, 0) {
                return risk + (CRASH << probe);
            }
            risk += 1 + probe;
        } else if hits(&sight.paths, BODY_MARGIN) {
            risk += 2 + 2 * probe;
        }
    }
    risk
}
