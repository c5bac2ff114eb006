//! What a press and a drag on the field do, with each tool. Places are in units.

use super::rocks::{place_of, radius_of, rock_at, wall_along, wall_spacing};
use super::{NumberKey, StageEdit, Symmetry};
use crate::arena::{Rock, Rules, TeamCount};
use crate::assets::stage_limits::MAX_ROCKS;
use glam::Vec2;
use std::f32::consts::TAU;
use strum::VariantArray;

const GRID_UNITS: f32 = 50.0;
/// Where new start points are put, as a share of the field's radius.
const START_RADIUS_SHARE: f32 = 0.72;
/// A start point is taken from this many times as far as a line is.
const START_REACH_FACTOR: f32 = 2.0;
/// The inner share of a rock always moves it, however small it is on the screen.
const ROCK_CORE_SHARE: f32 = 0.6;

/// What a press on the field does.
#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum Tool {
    /// Drags a [`Handle`], or else the view.
    Move,
    Rock,
    /// A straight wall.
    Wall,
    /// A wall that curves around the field's centre.
    Arc,
    /// A wall that follows the stroke.
    Freehand,
    Erase,
}

/// The tool, and how it is set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Brush {
    pub tool: Tool,
    /// That of a new rock.
    pub radius: i32,
    pub symmetry: Symmetry,
    pub snaps_to_grid: bool,
    /// The number of teams whose start points are shown and can be dragged.
    pub team_count: TeamCount,
}

impl Default for Brush {
    fn default() -> Brush {
        Brush {
            tool: Tool::Rock,
            radius: 80,
            symmetry: Symmetry::NONE,
            snaps_to_grid: false,
            team_count: TeamCount::Two,
        }
    }
}

impl Brush {
    pub fn grid_units(&self) -> Option<f32> {
        self.snaps_to_grid.then_some(GRID_UNITS)
    }

    pub fn snap(&self, at: Vec2) -> Vec2 {
        self.grid_units()
            .map_or(at, |grid| (at / grid).round() * grid)
    }

    fn snap_length(&self, length: f32) -> i32 {
        self.snap(Vec2::X * length).x.round() as i32
    }

    /// The edit that gives the teams start points, evenly around the field, or takes them away.
    pub fn starts_edit(&self, has_starts: bool, rules: &Rules) -> StageEdit {
        let mut places = Vec::new();
        if has_starts {
            // Four teams start on the diagonals, which a mirror maps onto each other.
            let direction = match self.team_count {
                TeamCount::Two | TeamCount::Three => Vec2::NEG_Y,
                TeamCount::Four => Vec2::NEG_ONE.normalize(),
            };
            let first = direction * START_RADIUS_SHARE * rules.radius_units as f32;
            places = self.evenly_around(first);
        }
        StageEdit::SetStarts(self.team_count, places)
    }

    fn evenly_around(&self, first: Vec2) -> Vec<Vec2> {
        let rotation = Symmetry {
            turns: self.team_count as u8,
            mirrors: false,
        };
        rotation.images(first)
    }
}

/// Something on the field that can be dragged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handle {
    /// The start point of the team with this index.
    Start(usize),
    /// The rock with this index, to move it.
    Rock(usize),
    /// Its rim, to resize it.
    RockRim(usize),
    Edge,
    /// The circle that the field closes to.
    Ring,
}

impl Handle {
    /// What the brush's tool would take hold of at a place. `reach` is how near to a line is near
    /// enough.
    pub fn at(place: Vec2, reach: f32, brush: &Brush, rules: &Rules) -> Option<Handle> {
        match brush.tool {
            Tool::Move | Tool::Rock => Handle::of_start(place, reach, brush, rules)
                .or_else(|| Handle::of_rock(place, reach, rules))
                .or_else(|| Handle::of_circle(place, reach, rules)),
            Tool::Erase => {
                let covers = |&rock: &Rock| place_of(rock.at).distance(place) < radius_of(rock);
                rules.rocks.iter().rposition(covers).map(Handle::Rock)
            }
            Tool::Wall | Tool::Arc | Tool::Freehand => None,
        }
    }

    pub fn rock_index(self) -> Option<usize> {
        match self {
            Handle::Rock(index) | Handle::RockRim(index) => Some(index),
            Handle::Start(_) | Handle::Edge | Handle::Ring => None,
        }
    }

    fn of_start(place: Vec2, reach: f32, brush: &Brush, rules: &Rules) -> Option<Handle> {
        let mut starts = rules.starts.for_count(brush.team_count).iter();
        let is_near = |&start| place_of(start).distance(place) < START_REACH_FACTOR * reach;
        starts.position(is_near).map(Handle::Start)
    }

    /// Of rocks that overlap, the one whose centre is nearest.
    fn of_rock(place: Vec2, reach: f32, rules: &Rules) -> Option<Handle> {
        let distance = |rock: &Rock| place_of(rock.at).distance(place);
        let (index, rock) = rules
            .rocks
            .iter()
            .enumerate()
            .filter(|(_, rock)| distance(rock) < radius_of(**rock) + reach / 2.0)
            .min_by(|(_, one), (_, other)| distance(one).total_cmp(&distance(other)))?;

        let radius = radius_of(*rock);
        if distance(rock) > (radius - reach).max(ROCK_CORE_SHARE * radius) {
            Some(Handle::RockRim(index))
        } else {
            Some(Handle::Rock(index))
        }
    }

    fn of_circle(place: Vec2, reach: f32, rules: &Rules) -> Option<Handle> {
        let is_on = |radius: u32| (place.length() - radius as f32).abs() < reach;
        if rules.shrink.is_some_and(|shrink| is_on(shrink.to_units)) {
            return Some(Handle::Ring);
        }
        is_on(rules.radius_units).then_some(Handle::Edge)
    }
}

/// A drag that edits the stage.
pub struct Gesture {
    brush: Brush,
    /// The rules as they were at the press.
    rules: Rules,
    handle: Option<Handle>,
    /// Where the pointer has been, from the press on. A freehand wall keeps one for each rock.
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

        let from = self.brush.snap(start);
        let to = self.brush.snap(at);
        let radius = self.brush.radius as f32;
        let rocks = match self.brush.tool {
            Tool::Move => return None,
            Tool::Rock => vec![rock_at(from, from.distance(to).max(radius))],
            Tool::Wall => wall_along(from.distance(to), radius, |share| from.lerp(to, share)),
            Tool::Arc => self.arc(from, to),
            Tool::Freehand => self.freehand(at),
            Tool::Erase => return Some(self.erase(at)),
        };
        Some(StageEdit::AddRocks(rocks, self.brush.symmetry))
    }

    fn drag(&self, handle: Handle, at: Vec2) -> StageEdit {
        let brush = &self.brush;
        let moved = |place: Vec2| brush.snap(place + at - self.path[0]);
        // A line follows the pointer from wherever it was taken, and does not jump to it.
        let stretched = |radius: f32, centre: Vec2| {
            radius + at.distance(centre) - self.path[0].distance(centre)
        };
        let circle = |key, radius: u32| {
            StageEdit::SetNumber(key, brush.snap_length(stretched(radius as f32, Vec2::ZERO)))
        };

        match handle {
            Handle::Rock(index) => {
                let rock = self.rules.rocks[index];
                let rock = rock_at(moved(place_of(rock.at)), radius_of(rock));
                StageEdit::ChangeRock(index, rock, brush.symmetry)
            }
            Handle::RockRim(index) => {
                let rock = self.rules.rocks[index];
                let centre = place_of(rock.at);
                let rock = rock_at(centre, stretched(radius_of(rock), centre));
                StageEdit::ChangeRock(index, rock, brush.symmetry)
            }
            Handle::Start(index) => {
                let starts = self.rules.starts.for_count(brush.team_count).iter();
                let mut places: Vec<Vec2> = starts.map(|&start| place_of(start)).collect();
                places[index] = moved(places[index]);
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

    /// The angle is summed step by step, so that an arc can go more than half way round.
    fn arc(&mut self, from: Vec2, to: Vec2) -> Vec<Rock> {
        if from != Vec2::ZERO && to != Vec2::ZERO {
            let reached = Vec2::from_angle(self.swept_angle).rotate(from);
            self.swept_angle += reached.angle_to(to);
        }

        let sweep = self.swept_angle.clamp(-TAU, TAU);
        let length = from.length() * sweep.abs();
        let place_at = |share: f32| Vec2::from_angle(sweep * share).rotate(from);
        wall_along(length, self.brush.radius as f32, place_at)
    }

    fn freehand(&mut self, at: Vec2) -> Vec<Rock> {
        let radius = self.brush.radius as f32;
        let spacing = wall_spacing(radius);
        while let Some(&last) = self.path.last()
            && last.distance(at) >= spacing
            && self.path.len() <= MAX_ROCKS
        {
            self.path.push(last.move_towards(at, spacing));
        }
        self.path
            .iter()
            .map(|&place| rock_at(place, radius))
            .collect()
    }

    /// Takes every rock on the way, however far the pointer has jumped.
    fn erase(&mut self, at: Vec2) -> StageEdit {
        let last = std::mem::replace(&mut self.path[0], at);
        let step = at - last;
        for (index, &rock) in self.rules.rocks.iter().enumerate() {
            let centre = place_of(rock.at);
            let share = (centre - last).dot(step) / step.length_squared().max(1.0);
            let nearest = last + step * share.clamp(0.0, 1.0);
            if nearest.distance(centre) < radius_of(rock) && !self.erased.contains(&index) {
                self.erased.push(index);
            }
        }
        StageEdit::RemoveRocks(self.erased.clone(), self.brush.symmetry)
    }
}
