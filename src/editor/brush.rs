//! The editor's tools, and how they are set.

use super::{MarkerKind, StageEdit, Symmetry};
use crate::arena::{Rules, TeamCount};
use crate::assets::stage_limits::{
    MAX_ROCK_RADIUS, MAX_WALL_WIDTH, MIN_ROCK_RADIUS, MIN_WALL_WIDTH, USUAL_WALL_WIDTH,
};
use glam::Vec2;
use strum::VariantArray;

const GRID_UNITS: f32 = 50.0;
/// Where new start points are put, as a share of the field's radius.
const START_RADIUS_SHARE: f32 = 0.72;

/// What a press on the field does.
#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum Tool {
    /// Drags a [`Handle`](super::Handle), or else the view.
    Move,
    Rock,
    /// A straight wall.
    Wall,
    /// A wall that curves around the field's centre.
    Arc,
    /// A wall that follows the stroke.
    Freehand,
    Erase,
    /// Puts down the brush's marker.
    Place,
}

impl Tool {
    pub fn draws_walls(self) -> bool {
        match self {
            Tool::Wall | Tool::Arc | Tool::Freehand => true,
            Tool::Move | Tool::Rock | Tool::Erase | Tool::Place => false,
        }
    }
}

/// The tool, and how it is set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Brush {
    pub tool: Tool,
    /// That of a new rock.
    pub radius: i32,
    pub wall_width: i32,
    pub marker: MarkerKind,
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
            wall_width: USUAL_WALL_WIDTH,
            marker: MarkerKind::Start,
            symmetry: Symmetry::NONE,
            snaps_to_grid: false,
            team_count: TeamCount::Two,
        }
    }
}

impl Brush {
    /// Makes what the tool draws this many units larger.
    pub fn grow(&mut self, units: i32) {
        if self.tool.draws_walls() {
            self.wall_width = (self.wall_width + units).clamp(MIN_WALL_WIDTH, MAX_WALL_WIDTH);
        } else {
            self.radius = (self.radius + units).clamp(MIN_ROCK_RADIUS, MAX_ROCK_RADIUS);
        }
    }

    pub fn grid_units(&self) -> Option<f32> {
        self.snaps_to_grid.then_some(GRID_UNITS)
    }

    pub fn snap(&self, at: Vec2) -> Vec2 {
        self.grid_units()
            .map_or(at, |grid| (at / grid).round() * grid)
    }

    pub(super) fn snap_length(&self, length: f32) -> i32 {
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

    pub(super) fn evenly_around(&self, first: Vec2) -> Vec<Vec2> {
        let rotation = Symmetry {
            turns: self.team_count as u8,
            mirrors: false,
        };
        rotation.images(first)
    }
}
