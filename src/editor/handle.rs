//! What a press takes hold of. Places are in units, and `reach` is how near to a line is near enough.

use super::geometry::{place_of, radius_of};
use super::{Brush, FieldPiece, Tool};
use crate::arena::{Rules, Wall, to_units};
use glam::Vec2;

/// A start point or a marker is taken from this many times as far as a line is.
const MARKER_REACH_FACTOR: f32 = 2.0;
/// The inner share of a rock always moves it, however small it is on the screen.
const ROCK_CORE_SHARE: f32 = 0.6;
/// However short a wall is on the screen, none of its grips reaches further than this share of it.
const MAX_GRIP_SHARE: f32 = 0.2;

/// Something on the field that can be dragged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handle {
    /// The start point of the team with this index.
    Start(usize),
    /// The piece with this index in [`FieldPiece::all_of`].
    Piece(usize, Grip),
    Edge,
    /// The circle that the field closes to.
    Ring,
}

/// Where a piece is held, which decides what a drag does to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    /// Moves it.
    Body,
    /// Resizes a rock.
    Rim,
    /// These move one end of a wall.
    From,
    To,
    /// Bends a wall.
    Middle,
}

impl Grip {
    /// The grips of a wall that are points, with their places.
    pub fn of_wall(wall: Wall) -> [(Grip, Vec2); 3] {
        [
            (Grip::From, place_of(wall.from)),
            (Grip::To, place_of(wall.to)),
            (Grip::Middle, place_of(wall.middle())),
        ]
    }
}

impl Handle {
    /// What the brush's tool would take hold of at a place.
    pub fn at(place: Vec2, reach: f32, brush: &Brush, rules: &Rules) -> Option<Handle> {
        let piece = |takes: fn(FieldPiece) -> bool| Handle::of_piece(place, reach, takes, rules);
        let team_start = || Handle::of_start(place, reach, brush, rules);
        let circle = || Handle::of_circle(place, reach, rules);
        let is_marker = |piece| matches!(piece, FieldPiece::Marker(..));
        match brush.tool {
            Tool::Move => team_start()
                .or_else(|| piece(is_marker))
                .or_else(|| piece(|_| true))
                .or_else(circle),
            Tool::Rock => team_start()
                .or_else(|| piece(|piece| matches!(piece, FieldPiece::Rock(_))))
                .or_else(circle),
            Tool::Place => piece(is_marker),
            Tool::Erase => {
                let index = piece(is_marker)
                    .or_else(|| piece(|_| true))?
                    .piece_index()?;
                Some(Handle::Piece(index, Grip::Body))
            }
            Tool::Wall | Tool::Arc | Tool::Freehand => None,
        }
    }

    pub fn piece_index(self) -> Option<usize> {
        match self {
            Handle::Piece(index, _) => Some(index),
            Handle::Start(_) | Handle::Edge | Handle::Ring => None,
        }
    }

    fn of_start(place: Vec2, reach: f32, brush: &Brush, rules: &Rules) -> Option<Handle> {
        let mut starts = rules.starts.for_count(brush.team_count).iter();
        let is_near = |&start| place_of(start).distance(place) < MARKER_REACH_FACTOR * reach;
        starts.position(is_near).map(Handle::Start)
    }

    /// Of the pieces in reach that the tool `takes`, the one that the place is deepest in.
    fn of_piece(
        place: Vec2,
        reach: f32,
        takes: fn(FieldPiece) -> bool,
        rules: &Rules,
    ) -> Option<Handle> {
        let pieces = FieldPiece::all_of(rules).into_iter().enumerate();
        let in_reach =
            pieces.filter(|&(_, piece)| takes(piece) && is_in_reach(piece, place, reach));
        let (index, piece) = in_reach
            .min_by(|(_, one), (_, other)| one.gap_to(place).total_cmp(&other.gap_to(place)))?;
        Some(Handle::Piece(index, grip_at(place, reach, piece)))
    }

    fn of_circle(place: Vec2, reach: f32, rules: &Rules) -> Option<Handle> {
        let is_on = |radius: u32| (place.length() - radius as f32).abs() < reach;
        if rules.shrink.is_some_and(|shrink| is_on(shrink.to_units)) {
            return Some(Handle::Ring);
        }
        is_on(rules.radius_units).then_some(Handle::Edge)
    }
}

pub(super) fn is_in_reach(piece: FieldPiece, place: Vec2, reach: f32) -> bool {
    let factor = match piece {
        FieldPiece::Marker(..) => MARKER_REACH_FACTOR,
        FieldPiece::Rock(_) | FieldPiece::Wall(_) => 0.5,
    };
    piece.gap_to(place) < factor * reach
}

fn grip_at(place: Vec2, reach: f32, piece: FieldPiece) -> Grip {
    match piece {
        FieldPiece::Marker(..) => Grip::Body,
        FieldPiece::Rock(rock) => {
            let core = (radius_of(rock) - reach).max(ROCK_CORE_SHARE * radius_of(rock));
            if place_of(rock.at).distance(place) > core {
                Grip::Rim
            } else {
                Grip::Body
            }
        }
        FieldPiece::Wall(wall) => {
            let [(_, from), _, (_, middle)] = Grip::of_wall(wall);
            let range =
                (MARKER_REACH_FACTOR * reach).min(MAX_GRIP_SHARE * 2.0 * from.distance(middle));
            let range = range.max(to_units(wall.radius) + reach / 2.0);
            let mut grips = Grip::of_wall(wall).into_iter();
            grips
                .find(|(_, at)| at.distance(place) < range)
                .map_or(Grip::Body, |(grip, _)| grip)
        }
    }
}
