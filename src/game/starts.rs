//! Where snakes start in a round that has a prize, unless its rules give their team a point: on a
//! ring around the prize, so that nobody has a shorter way to it.

use crate::arena::{Angle, Field, GameRng, Point, Senses, Team, UNIT, World};
use rand::RngExt;
use rand::seq::SliceRandom;

/// About four seconds from the prize.
const RING_RADIUS: i32 = 720 * UNIT;
/// A crowd gets a larger ring, with this much of its radius for each snake.
const RING_RADIUS_PER_SNAKE: i32 = 22 * UNIT;
/// The most of the field's radius that a ring takes.
const MAX_RING_PERCENT: i32 = 70;
const ROCK_CLEARANCE: i32 = 80 * UNIT;

/// The starts of a new round, for snakes of these teams. They are evenly spaced, in a random order
/// but with team-mates side by side.
pub(super) fn opening_starts(
    teams: &[Option<Team>],
    prize: Point,
    field: &Field,
    rng: &mut GameRng,
) -> Vec<Point> {
    let count = teams.len() as i32;
    let radius = ring_radius(field, count);
    let mut order: Vec<usize> = (0..teams.len()).collect();
    order.shuffle(rng);
    order.sort_by_key(|&index| teams[index]);

    let first = Angle(rng.random());
    let mut starts = vec![Point::ZERO; teams.len()];
    for (place, index) in (0..).zip(order) {
        starts[index] = prize + first.turned(Angle::TURN * place / count).offset(radius);
    }
    starts
}

/// The start of a snake that comes into a round under way.
pub(super) fn later_start(world: &World, rng: &mut GameRng) -> Option<Point> {
    let field = world.field();
    field.open_place_near(
        world.prize?.at(),
        ring_radius(field, 1),
        ROCK_CLEARANCE,
        rng,
    )
}

fn ring_radius(field: &Field, snake_count: i32) -> i32 {
    let wanted = RING_RADIUS.max(snake_count * RING_RADIUS_PER_SNAKE);
    wanted.min(field.radius / 100 * MAX_RING_PERCENT)
}
