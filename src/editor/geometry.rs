//! Places, rocks and walls in units, of which a file holds only whole ones.

use crate::arena::{MAX_RADIUS_UNITS, Point, Rock, UNIT, Wall};
use crate::assets::stage_limits::{
    MAX_ROCK_RADIUS, MAX_WALL_WIDTH, MIN_ROCK_RADIUS, MIN_WALL_WIDTH, max_bend,
};
use glam::{Vec2, vec2};

/// Two places that are this near are one. It allows for the rounding of a rotated place.
const SAME_PLACE_UNITS: f32 = 2.5;
/// A wall that would bend by less than this is straight.
const MIN_BEND_UNITS: f32 = 3.0;

pub fn place_of(point: Point) -> Vec2 {
    vec2(point.x as f32, point.y as f32) / UNIT as f32
}

pub fn radius_of(rock: Rock) -> f32 {
    (rock.radius / UNIT) as f32
}

/// The nearest point that a file can hold.
pub(super) fn point_at(place: Vec2) -> Point {
    let limit = Vec2::splat(2.0 * MAX_RADIUS_UNITS as f32);
    let whole = place.clamp(-limit, limit).round().as_ivec2();
    Point::units(whole.x, whole.y)
}

/// The nearest rock that a file can hold.
pub(super) fn rock_at(place: Vec2, radius: f32) -> Rock {
    Rock {
        at: point_at(place),
        radius: (radius.round() as i32).clamp(MIN_ROCK_RADIUS, MAX_ROCK_RADIUS) * UNIT,
    }
}

/// The nearest place that is in the field, with all of its copies.
pub(super) fn within_field(place: Vec2, radius_units: u32) -> Vec2 {
    place.clamp_length_max(radius_units as f32 - SAME_PLACE_UNITS)
}

pub(super) fn is_same_place(one: Point, other: Point) -> bool {
    place_of(one).distance(place_of(other)) <= SAME_PLACE_UNITS
}

pub fn width_of(wall: Wall) -> i32 {
    2 * wall.radius / UNIT
}

pub(super) fn bend_of(wall: Wall) -> f32 {
    (wall.bend / UNIT) as f32
}

/// The nearest wall that a file can hold, if its ends are apart.
pub(super) fn wall_between(from: Vec2, to: Vec2, bend: f32, width: i32) -> Wall {
    let bend = if bend.abs() < MIN_BEND_UNITS {
        0
    } else {
        bend.round() as i32
    };
    let max_bend = max_bend(MAX_RADIUS_UNITS);
    Wall {
        from: point_at(from),
        to: point_at(to),
        bend: bend.clamp(-max_bend, max_bend) * UNIT,
        radius: width.clamp(MIN_WALL_WIDTH, MAX_WALL_WIDTH) * UNIT / 2,
    }
}

/// How far a place is to the right of the straight line from one end of a wall to the other.
pub(super) fn bend_toward(place: Vec2, from: Vec2, to: Vec2) -> f32 {
    (place - from).dot((to - from).perp().normalize_or_zero())
}

/// The part of a straight line that is in the field, if any is.
pub(super) fn clipped_to_field(from: Vec2, to: Vec2, radius_units: u32) -> Option<[Vec2; 2]> {
    let direction = (to - from).try_normalize()?;
    let radius = radius_units as f32 - SAME_PLACE_UNITS;
    let half_chord_squared = radius.powi(2) - from.perp_dot(direction).powi(2);
    let to_middle = -from.dot(direction);

    let half_chord = half_chord_squared.max(0.0).sqrt();
    let first = (to_middle - half_chord).max(0.0);
    let last = (to_middle + half_chord).min(from.distance(to));
    (first < last).then(|| [first, last].map(|distance| from + direction * distance))
}
