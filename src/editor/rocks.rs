//! The geometry of rocks, in units. A file holds only whole ones.

use super::Symmetry;
use crate::arena::{Point, Rock, UNIT};
use crate::assets::stage_limits::{MAX_ROCK_RADIUS, MIN_ROCK_RADIUS};
use glam::{Vec2, vec2};

/// Two rocks of one size that are this near are one, or one is the other's copy. It allows for
/// the rounding of a rotated place.
const SAME_PLACE_UNITS: f32 = 2.5;
/// The most that neighbours in a wall are apart, in radii. They overlap, so that it has no notches
/// for a head to catch in.
const WALL_SPACING_RADII: f32 = 1.6;
/// A stroke with more rocks than this is refused anyway.
const MAX_STROKE_PIECES: f32 = 1000.0;

pub fn place_of(point: Point) -> Vec2 {
    vec2(point.x as f32, point.y as f32) / UNIT as f32
}

pub fn radius_of(rock: Rock) -> f32 {
    (rock.radius / UNIT) as f32
}

/// The nearest point that a file can hold.
pub(super) fn point_at(place: Vec2) -> Point {
    let limit = Vec2::splat(2.0 * crate::arena::MAX_RADIUS_UNITS as f32);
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

pub(super) fn index_of(wanted: Rock, rocks: &[Rock]) -> Option<usize> {
    rocks.iter().position(|rock| {
        let distance = place_of(rock.at).distance(place_of(wanted.at));
        rock.radius == wanted.radius && distance <= SAME_PLACE_UNITS
    })
}

/// A rock, and then each of its copies.
pub(super) fn images_of(rock: Rock, symmetry: Symmetry) -> impl Iterator<Item = Rock> {
    let images = symmetry.images(place_of(rock.at)).into_iter();
    images.map(move |place| rock_at(place, radius_of(rock)))
}

pub(super) fn wall_spacing(radius: f32) -> f32 {
    WALL_SPACING_RADII * radius
}

/// Evenly spaced rocks from one end of a path to the other. `place_at` takes a share of its length.
pub(super) fn wall_along(length: f32, radius: f32, place_at: impl Fn(f32) -> Vec2) -> Vec<Rock> {
    if length < radius / 2.0 {
        return vec![rock_at(place_at(0.0), radius)];
    }
    let pieces = (length / wall_spacing(radius))
        .ceil()
        .min(MAX_STROKE_PIECES);
    let shares = (0..=pieces as u32).map(|piece| piece as f32 / pieces);
    shares
        .map(|share| rock_at(place_at(share), radius))
        .collect()
}
