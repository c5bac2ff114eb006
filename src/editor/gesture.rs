//! What a press and a drag on the field do, with each tool. Places are in units.

use super::geometry::{
    bend_of, bend_toward, clipped_to_field, place_of, point_at, radius_of, rock_at, wall_between,
    width_of, within_field,
};
use super::handle::is_in_reach;
use super::strokes::{arc_walls, stroke_walls};
use super::{Brush, FieldPiece, Grip, Handle, MarkerKind, NumberKey, StageEdit, Symmetry, Tool};
use crate::arena::{Rules, Team, Wall};
use glam::Vec2;

/// A wall's end goes to that of another which is this many times as near as a line has to be.
const END_SNAP_REACHES: f32 = 1.5;
/// A slip of the hand makes no wall.
const MIN_WALL_LENGTH_UNITS: f32 = 20.0;
const PELLET_SPACING_UNITS: f32 = 70.0;
/// A stroke keeps at most this many places.
const MAX_PATH_PLACES: usize = 1000;

/// A drag that edits the stage.
pub struct Gesture {
    brush: Brush,
    /// The rules as they were at the press.
    rules: Rules,
    /// How near to a line is near enough.
    reach: f32,
    handle: Option<Handle>,
    /// Where the pointer has been, from the press on. Only a stroke keeps more than the first.
    path: Vec<Vec2>,
    /// How far the pointer has gone around the field's centre, in radians.
    swept_angle: f32,
    erased: Vec<usize>,
}

impl Gesture {
    /// `None` if the press takes hold of nothing and draws nothing.
    pub fn begin(at: Vec2, reach: f32, brush: Brush, rules: &Rules) -> Option<Gesture> {
        let handle = if brush.tool == Tool::Erase {
            None
        } else {
            Handle::at(at, reach, &brush, rules)
        };
        if brush.tool == Tool::Move && handle.is_none() {
            return None;
        }
        Some(Gesture {
            brush,
            rules: rules.clone(),
            reach,
            handle,
            path: vec![at],
            swept_angle: 0.0,
            erased: Vec::new(),
        })
    }

    pub fn handle(&self) -> Option<Handle> {
        self.handle
    }

    /// Follows the pointer, and returns the edit of the whole gesture so far. `None` while a
    /// handle has not been moved, so that a click on one changes nothing.
    pub fn move_to(&mut self, at: Vec2) -> Option<StageEdit> {
        let start = self.path[0];
        if let Some(handle) = self.handle {
            return (at != start).then(|| self.drag(handle, at));
        }

        let pieces = match self.brush.tool {
            Tool::Move => return None,
            Tool::Erase => return Some(self.erase(at)),
            Tool::Place => self.markers(at),
            Tool::Rock => {
                let [centre, rim] = [start, at].map(|place| self.brush.snap(place));
                let radius = centre.distance(rim).max(self.brush.radius as f32);
                vec![FieldPiece::Rock(rock_at(centre, radius))]
            }
            Tool::Wall => long_enough(Vec::from_iter(self.straight_wall(at))),
            Tool::Arc => long_enough(self.arc(at)),
            Tool::Freehand => long_enough(self.freehand(at)),
        };
        Some(StageEdit::AddPieces(pieces, self.brush.symmetry))
    }

    fn drag(&self, handle: Handle, at: Vec2) -> StageEdit {
        let brush = &self.brush;
        let circle = |key, radius: u32| {
            let stretched = self.stretched(radius as f32, Vec2::ZERO, at);
            StageEdit::SetNumber(key, brush.snap_length(stretched))
        };

        match handle {
            Handle::Piece(index, grip) => {
                let piece = FieldPiece::all_of(&self.rules)[index];
                StageEdit::ChangePiece(index, self.dragged(piece, grip, at), brush.symmetry)
            }
            Handle::Start(index) => {
                let starts = self.rules.starts.for_count(brush.team_count).iter();
                let mut places: Vec<Vec2> = starts.map(|&start| place_of(start)).collect();
                places[index] = brush.snap(places[index] + at - self.path[0]);
                if brush.symmetry != Symmetry::NONE {
                    places = brush.evenly_around(places[index]);
                    places.rotate_right(index);
                }
                StageEdit::SetStarts(brush.team_count, places)
            }
            Handle::Edge => circle(NumberKey::Radius, self.rules.radius_units),
            Handle::Ring => {
                let to_units = self.rules.shrink.map_or(0, |shrink| shrink.to_units);
                circle(NumberKey::ShrinkTo, to_units)
            }
        }
    }

    /// A piece as it is once its grip has been taken to `at`.
    fn dragged(&self, piece: FieldPiece, grip: Grip, at: Vec2) -> FieldPiece {
        let step = at - self.path[0];
        match piece {
            FieldPiece::Rock(rock) if grip == Grip::Rim => {
                let centre = place_of(rock.at);
                FieldPiece::Rock(rock_at(centre, self.stretched(radius_of(rock), centre, at)))
            }
            FieldPiece::Wall(wall) => FieldPiece::Wall(self.dragged_wall(wall, grip, step)),
            FieldPiece::Rock(_) | FieldPiece::Marker(..) => {
                piece.moved(|place| self.brush.snap(place + step))
            }
        }
    }

    fn dragged_wall(&self, wall: Wall, grip: Grip, step: Vec2) -> Wall {
        let [mut from, mut to] = [wall.from, wall.to].map(place_of);
        let mut bend = bend_of(wall);
        match grip {
            Grip::From => from = self.wall_end(from + step, Some(wall)),
            Grip::To => to = self.wall_end(to + step, Some(wall)),
            Grip::Middle => {
                bend = bend_toward(place_of(wall.middle()) + step, from, to);
                if bend.abs() < self.reach {
                    bend = 0.0;
                }
            }
            Grip::Body | Grip::Rim => {
                let step = self.brush.snap(from + step) - from;
                from += step;
                to += step;
            }
        }
        wall_between(from, to, bend, width_of(wall))
    }

    /// The radius of a circle whose line follows the pointer from wherever it was taken.
    fn stretched(&self, radius: f32, centre: Vec2, at: Vec2) -> f32 {
        radius + at.distance(centre) - self.path[0].distance(centre)
    }

    /// Where a wall ends that is let go here: at another wall's end nearby, or else on the grid.
    fn wall_end(&self, place: Vec2, dragged: Option<Wall>) -> Vec2 {
        let others = self
            .rules
            .walls
            .iter()
            .filter(|&&wall| Some(wall) != dragged);
        let ends = others.flat_map(|wall| [wall.from, wall.to].map(place_of));
        let near = ends.filter(|end| end.distance(place) < END_SNAP_REACHES * self.reach);
        let nearest =
            near.min_by(|one, other| one.distance(place).total_cmp(&other.distance(place)));
        nearest.unwrap_or_else(|| self.brush.snap(place))
    }

    /// A wall that is drawn over the field's edge stops there.
    fn straight_wall(&self, at: Vec2) -> Option<Wall> {
        let [from, to] = [self.path[0], at].map(|place| self.wall_end(place, None));
        let [from, to] = clipped_to_field(from, to, self.rules.radius_units)?;
        Some(wall_between(from, to, 0.0, self.brush.wall_width))
    }

    /// The angle is summed step by step, so that an arc can go more than half way round.
    fn arc(&mut self, at: Vec2) -> Vec<Wall> {
        let from = within_field(self.wall_end(self.path[0], None), self.rules.radius_units);
        let to = self.brush.snap(at);
        if from != Vec2::ZERO && to != Vec2::ZERO {
            let reached = Vec2::from_angle(self.swept_angle).rotate(from);
            self.swept_angle += reached.angle_to(to);
        }
        arc_walls(from, self.swept_angle, self.brush.wall_width)
    }

    fn freehand(&mut self, at: Vec2) -> Vec<Wall> {
        self.extend_path(at, self.reach);
        let mut stroke = self.path.clone();
        stroke[0] = self.wall_end(stroke[0], None);
        for place in &mut stroke {
            *place = within_field(*place, self.rules.radius_units);
        }
        stroke_walls(&stroke, self.reach / 2.0, self.brush.wall_width)
    }

    /// A drag leaves a trail of pellets, and takes any other marker along. A goal has the other opposite.
    fn markers(&mut self, at: Vec2) -> Vec<FieldPiece> {
        let brush = self.brush;
        let marker = |kind, place| FieldPiece::Marker(kind, point_at(brush.snap(place)));
        match brush.marker {
            MarkerKind::Pellet => {
                self.extend_path(at, PELLET_SPACING_UNITS);
                self.path
                    .iter()
                    .map(|&place| marker(MarkerKind::Pellet, place))
                    .collect()
            }
            MarkerKind::Goal(_) => {
                vec![
                    marker(MarkerKind::Goal(Team::Red), at),
                    marker(MarkerKind::Goal(Team::Blue), -at),
                ]
            }
            kind @ (MarkerKind::Start
            | MarkerKind::Finish
            | MarkerKind::Item(_)
            | MarkerKind::Lantern) => {
                vec![marker(kind, at)]
            }
        }
    }

    /// Adds places that are `spacing` apart, toward the pointer.
    fn extend_path(&mut self, at: Vec2, spacing: f32) {
        while let Some(&last) = self.path.last()
            && last.distance(at) >= spacing
            && self.path.len() < MAX_PATH_PLACES
        {
            self.path.push(last.move_towards(at, spacing));
        }
    }

    /// Takes every piece on the way, however far the pointer has jumped.
    fn erase(&mut self, at: Vec2) -> StageEdit {
        self.extend_path(at, self.reach / 2.0);
        let passed = std::mem::replace(&mut self.path, vec![at]);
        for (index, piece) in FieldPiece::all_of(&self.rules).into_iter().enumerate() {
            // Most pieces are so far off that one look rules them out.
            let is_near = piece.gap_to(at) < passed[0].distance(at) + 2.0 * self.reach;
            let mut places = passed.iter().chain([&at]);
            let is_hit = is_near && places.any(|&place| is_in_reach(piece, place, self.reach));
            if is_hit && !self.erased.contains(&index) {
                self.erased.push(index);
            }
        }
        StageEdit::RemovePieces(self.erased.clone(), self.brush.symmetry)
    }
}

fn long_enough(walls: Vec<Wall>) -> Vec<FieldPiece> {
    let is_long = |wall: &Wall| {
        2.0 * place_of(wall.from).distance(place_of(wall.middle())) >= MIN_WALL_LENGTH_UNITS
    };
    if !walls.iter().any(is_long) {
        return Vec::new();
    }
    walls.into_iter().map(FieldPiece::Wall).collect()
}
