//! The garden that the game is played in: its ground, its boundary, and its atmosphere.
//!
//! Nothing here is stored. Plants and wisps are spread over a grid, one to a cell, and all
//! about each of them is hashed from its cell's coordinates.

mod atmosphere;
mod boundary;
mod ground;
mod walls;

pub(super) use atmosphere::{draw_wisps, with_vignette};
pub(super) use boundary::draw_boundary;
pub(super) use ground::{draw_ground, draw_terrain_map};
#[cfg(not(web))]
pub(super) use walls::draw_wall_shape;

use super::animation::pseudo_random;
use super::context::ArenaContext;
use crate::assets::StageArt;
use crate::draw::{Color, Rect};
use crate::gui::Ui;
use glam::{IVec2, Vec2, ivec2, vec2};
use std::f32::consts::TAU;

/// A plant, a rock or a lantern: one square drawing that stands on the ground.
struct SceneryProp {
    art: StageArt,
    at: Vec2,
    size_units: f32,
    rotation_turns: f32,
}

impl SceneryProp {
    /// Draws it, if it is on the screen.
    fn draw(&self, context: &ArenaContext, ui: &mut Ui) {
        let camera = context.camera;
        if let Some(sprite) = context.stage.sprite(self.art)
            && camera.visible(self.size_units).contains(self.at)
        {
            ui.list.rotated_sprite(
                sprite,
                camera.to_screen(self.at),
                Vec2::splat(self.size_units * camera.scale()),
                Vec2::from_angle(self.rotation_turns * TAU),
                Color::WHITE,
            );
        }
    }
}

/// One square of a grid that covers the arena.
#[derive(Clone, Copy)]
struct SceneryCell {
    coordinates: IVec2,
    size_units: f32,
}

/// The random numbers that each cell has. The discriminant goes into the hash.
#[derive(Clone, Copy)]
enum CellRoll {
    PlantX = 0,
    PlantY = 1,
    PlantKind = 2,
    PlantSize = 3,
    PlantRotation = 4,
    WispX = 7,
    WispY = 8,
    WispPhase = 9,
}

impl SceneryCell {
    /// The cells of this size that `area` touches, row by row.
    fn covering(area: Rect, size_units: f32) -> impl Iterator<Item = SceneryCell> {
        let first = (area.min / size_units).floor().as_ivec2();
        let last = (area.max / size_units).floor().as_ivec2();
        (first.y..=last.y).flat_map(move |y| {
            (first.x..=last.x).map(move |x| SceneryCell {
                coordinates: ivec2(x, y),
                size_units,
            })
        })
    }

    fn area(self) -> Rect {
        let corner = self.coordinates.as_vec2() * self.size_units;
        Rect::at(corner, Vec2::splat(self.size_units))
    }

    /// A number from 0 up to 1, which is always the same for this cell and this roll.
    fn random(self, roll: CellRoll) -> f32 {
        pseudo_random([self.coordinates.x, self.coordinates.y, roll as i32])
    }

    /// A place inside the cell, which is always the same for this cell and these rolls.
    fn random_place(self, x: CellRoll, y: CellRoll) -> Vec2 {
        let within = vec2(self.random(x), self.random(y));
        (self.coordinates.as_vec2() + within) * self.size_units
    }
}
