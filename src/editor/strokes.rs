//! The walls that an arc or a free stroke of the pointer makes. Places are in units.

use super::FieldPiece;
use super::geometry::{bend_toward, wall_between};
use crate::arena::{Wall, to_units};
use glam::Vec2;
use std::f32::consts::{PI, TAU};

/// An arc that leaves a smaller gap than this is closed to a ring.
const MIN_GAP_UNITS: f32 = 60.0;
/// One wall stands for at most this many places of a stroke, which bounds the work for each.
const MAX_PLACES_PER_WALL: usize = 60;

/// An arc around the field's centre that starts at `from` and sweeps clockwise by `sweep` radians. A
/// ring is two halves, since a wall's ends are apart.
pub(super) fn arc_walls(from: Vec2, sweep: f32, width: i32) -> Vec<Wall> {
    let part = |from: Vec2, sweep: f32| {
        let [middle, to] = [sweep / 2.0, sweep].map(|angle| Vec2::from_angle(angle).rotate(from));
        wall_between(from, to, bend_toward(middle, from, to), width)
    };
    let is_ring = sweep.abs() > PI && (TAU - sweep.abs()) * from.length() < MIN_GAP_UNITS;
    if is_ring {
        vec![part(from, PI), part(-from, PI)]
    } else {
        vec![part(from, sweep)]
    }
}

/// A chain of walls, each of which follows as much of a stroke as it can within `tolerance`.
pub(super) fn stroke_walls(mut stroke: &[Vec2], tolerance: f32, width: i32) -> Vec<Wall> {
    let mut walls = Vec::new();
    while stroke.len() > 1 {
        let counts = 3..=stroke.len().min(MAX_PLACES_PER_WALL);
        let fitting = counts.take_while(|&count| fits(&stroke[..count], tolerance, width));
        let count = fitting.last().unwrap_or(2);
        walls.push(wall_along(&stroke[..count], width));
        stroke = &stroke[count - 1..];
    }
    walls
}

/// The wall from the first of some evenly spaced places, past the middle one, to the last.
fn wall_along(places: &[Vec2], width: i32) -> Wall {
    let [from, to] = [places[0], places[places.len() - 1]];
    let middle = places[(places.len() - 1) / 2].midpoint(places[places.len() / 2]);
    wall_between(from, to, bend_toward(middle, from, to), width)
}

fn fits(places: &[Vec2], tolerance: f32, width: i32) -> bool {
    let wall = wall_along(places, width);
    let strays =
        |&place: &Vec2| FieldPiece::Wall(wall).gap_to(place) + to_units(wall.radius) > tolerance;
    wall.from != wall.to && !places.iter().any(strays)
}
