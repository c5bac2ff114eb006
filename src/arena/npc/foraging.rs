//! How a brain looks for food: the best piece in sight, or the remains of a snake further off.

use super::Senses;
use super::intent::Intent;
use crate::arena::{Area, Field, Food, FoodGroup, Gait, Head, Point, UNIT, to_units};
use wide::f32x8;

/// Added to the effort of reaching any food, so that a near crumb does not outweigh everything.
const BASE_EFFORT_UNITS: f32 = 60.0;

/// Prey glows, so it is seen this much further off than food.
const PREY_SIGHT_PERCENT: i32 = 150;

/// A wall that is further off than this does not keep a wanderer from turning toward it.
const WANDER_SIGHT_RANGE: i32 = 300 * UNIT;

/// Heads for the most appealing food in sight, with boost if it is rich, or else for open ground.
pub fn graze(head: &Head, senses: &impl Senses, sight_range: i32) -> Intent {
    match best_food(head, senses, sight_range) {
        Some(food) => Intent {
            boost: food.kind.is_rich(),
            ..Intent::toward(head, food.at)
        },
        None => wander(head, senses.field()),
    }
}

/// Races to a recent death that is out of sight, as long as some of the remains are left.
pub fn scavenge(head: &Head, senses: &impl Senses, sight_range: i32) -> Option<Intent> {
    let site = senses.recent_death(head.at)?;
    if site.is_within(sight_range, head.at) {
        return None;
    }

    let mut has_remains = false;
    senses.food(Area::around(site, sight_range / 2), |group| {
        has_remains |= group.iter().any(|food| food.kind.is_rich());
    });
    if !has_remains {
        return None;
    }
    Some(Intent {
        boost: true,
        ..Intent::making_for(head, site, senses.field())
    })
}

/// Goes after the nearest prey in sight ahead, with boost while that flees.
pub fn chase_prey(head: &Head, senses: &impl Senses, sight_range: i32) -> Option<Intent> {
    let range = sight_range * PREY_SIGHT_PERCENT / 100;
    let prey = senses
        .prey()
        .filter(|prey| prey.at.is_within(range, head.at))
        .filter(|prey| (prey.at - head.at).along(head.facing) > 0)
        .filter(|prey| senses.field().terrain.is_in_sight(head.at, prey.at))
        .min_by_key(|prey| (prey.at - head.at).length_squared())?;

    Some(Intent {
        boost: prey.gait == Gait::Fleeing,
        ..Intent::toward(head, prey.at)
    })
}

/// Where a head looks for food: around it, and mostly ahead.
pub fn search_area(head: &Head, sight_range: i32) -> Area {
    Area::around(head.ahead(sight_range / 2), sight_range * 3 / 4)
}

/// The most appealing food around and ahead of a head, leaving out what is too near the boundary
/// or behind a wall.
fn best_food(head: &Head, senses: &impl Senses, sight_range: i32) -> Option<Food> {
    let forager = Forager::new(head, senses.field());

    let mut best = None;
    let mut best_appeal = 0.0;
    senses.food(search_area(head, sight_range), |group| {
        let appeals = forager.appeals(group);
        let highest = appeals.reduce_max();
        if highest > best_appeal {
            let lane = appeals.simd_eq(highest).to_bitmask().trailing_zeros();
            let food = group.get(lane as usize);
            if senses.field().terrain.is_in_sight(head.at, food.at) {
                best = Some(food);
                best_appeal = highest;
            }
        }
    });
    best
}

/// What a head's liking for food depends on. Lengths are in units, as `f32`, so that a group of
/// food is judged at once.
struct Forager {
    at: Point,
    /// The unit vector that it faces along.
    facing_x: f32,
    facing_y: f32,
    turning_radius: f32,
    /// Food further than this from the field's centre leaves no room to turn.
    safe_radius: f32,
}

impl Forager {
    fn new(head: &Head, field: &Field) -> Forager {
        let turning_radius = head.size_stats().turning_radius();
        let safe_radius = field.radius - turning_radius - 2 * head.radius();
        let facing = head.facing.offset(UNIT);
        Forager {
            at: head.at,
            facing_x: to_units(facing.x),
            facing_y: to_units(facing.y),
            turning_radius: to_units(turning_radius),
            safe_radius: to_units(safe_radius.max(0)),
        }
    }

    /// The worth of each lane's food for the effort of reaching it. Zero if it is not to be had.
    fn appeals(&self, group: &FoodGroup) -> f32x8 {
        let offsets = group.offsets_from(self.at);
        let distance = offsets.lengths_squared().sqrt();
        let distance_ahead = offsets.x * self.facing_x + offsets.y * self.facing_y;

        // Food beside the head lies inside its turning circle: it would be orbited, not eaten.
        let is_beside =
            distance.simd_lt(2.0 * self.turning_radius) & distance_ahead.simd_lt(distance * 0.5);
        let from_centre_squared = group.offsets_from(Point::ZERO).lengths_squared();
        let is_safe = from_centre_squared.simd_lt(self.safe_radius * self.safe_radius);

        // The distance counts once for food straight ahead, and five times for food straight behind.
        let effort = 3.0 * distance - 2.0 * distance_ahead + BASE_EFFORT_UNITS;
        (is_safe & !is_beside).select(group.worths() / effort, f32x8::ZERO)
    }
}

/// Goes straight on, but turns back to the centre in the outer third of the field, unless a wall is
/// in the way.
pub fn wander(head: &Head, field: &Field) -> Intent {
    let inward = Intent::toward(head, Point::ZERO);
    let is_far_out = !head.at.is_within(field.radius * 2 / 3, Point::ZERO);
    let ahead = head.at + inward.direction.offset(WANDER_SIGHT_RANGE);
    if is_far_out && field.terrain.is_in_sight(head.at, ahead) {
        inward
    } else {
        Intent::along(head.facing)
    }
}
