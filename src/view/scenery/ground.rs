//! The patterned ground, and the plants and the terrain on it.

use super::walls::{draw_wall_shape, draw_walls};
use super::{CellRoll, SceneryCell, SceneryProp, boundary, with_vignette};
use crate::arena::Terrain;
use crate::assets::StageArt;
use crate::client::to_vec2;
use crate::draw::{Blend, Color, Rect, Sprite};
use crate::gui::Ui;
use crate::view::animation::pseudo_random;
use crate::view::context::ArenaContext;
use crate::view::{DetailLevel, to_units};
use glam::{IVec2, Vec2};

const TILE_UNITS: f32 = 384.0;
/// A tile is drawn in parts, so that the ground ends near the boundary, and the vignette is round.
const PARTS_PER_SIDE: i32 = 3;

/// From afar the pattern blurs into the ground, and lightens it by this much.
const DISTANT_INK_SHARE: f32 = 0.25;

const PLANTS: [StageArt; 3] = [StageArt::Lily, StageArt::Fern, StageArt::Maple];
const PLANT_CELL_UNITS: f32 = 430.0;
const MIN_PLANT_SIZE_UNITS: f32 = 120.0;
const PLANT_SIZE_SPREAD_UNITS: f32 = 70.0;
const PLANT_SWAY_TURNS: f32 = 0.006;
const PLANT_SWAY_HERTZ: f32 = 0.2;

/// The size of a rock's drawing, in radii of the rock.
const ROCK_SIZE_RADII: f32 = 2.56;
const MAX_ROCK_ROTATION_TURNS: f32 = 0.2;
const MIN_ROCK_DISC_RADIUS_POINTS: f32 = 1.5;

pub(in crate::view) fn draw_ground(context: &ArenaContext, ui: &mut Ui) {
    ui.list.background = context.stage.palette.ground;
    if context.camera.shows_scenery() {
        with_vignette(context, ui, |ui| {
            draw_tiles(context, ui);
            draw_plants(context, ui);
        });
    } else {
        let palette = context.stage.palette;
        ui.list.background = palette.ground.mix(palette.ink, DISTANT_INK_SHARE);
    }
    draw_walls(context.state.field.terrain.walls(), context.camera, ui);
    with_vignette(context, ui, |ui| draw_rocks(context, ui));
}

/// No ground is drawn in the dark beyond the field.
fn draw_tiles(context: &ArenaContext, ui: &mut Ui) {
    let Some(sprite) = context.stage.sprite(StageArt::Ground) else {
        return;
    };
    let camera = context.camera;
    let lit_radius = to_units(context.state.field.radius) + boundary::FADE_TO_DARK_UNITS;
    let part_size = sprite.area.size() / PARTS_PER_SIDE as f32;

    ui.list.blend = Blend::Replace;
    for cell in SceneryCell::covering(camera.visible(0.0), TILE_UNITS / PARTS_PER_SIDE as f32) {
        let area = cell.area();
        let nearest_to_centre = Vec2::ZERO.clamp(area.min, area.max);
        if nearest_to_centre.length() >= lit_radius {
            continue;
        }
        let place_in_tile = cell.coordinates.rem_euclid(IVec2::splat(PARTS_PER_SIDE));
        let part = Sprite {
            area: Rect::at(
                sprite.area.min + place_in_tile.as_vec2() * part_size,
                part_size,
            ),
            ..sprite
        };
        let on_screen = Rect {
            min: camera.to_screen(area.min),
            max: camera.to_screen(area.max),
        };
        ui.list.sprite(part, on_screen, Color::WHITE);
    }
    ui.list.blend = Blend::Over;
}

fn draw_plants(context: &ArenaContext, ui: &mut Ui) {
    // Each cell picks one of this many choices. The first few are plants, and the rest are bare.
    let choices = match context.stage.detail {
        DetailLevel::High => 4.0,
        DetailLevel::Low => 9.0,
    };

    let visible = context.camera.visible(PLANT_CELL_UNITS / 2.0);
    for cell in SceneryCell::covering(visible, PLANT_CELL_UNITS) {
        let choice = (cell.random(CellRoll::PlantKind) * choices) as usize;
        let Some(&art) = PLANTS.get(choice) else {
            continue;
        };
        let extra_size = PLANT_SIZE_SPREAD_UNITS * cell.random(CellRoll::PlantSize);
        let rotation = cell.random(CellRoll::PlantRotation);
        let sway = context.clock.wave(PLANT_SWAY_HERTZ, rotation);

        let plant = SceneryProp {
            art,
            at: cell.random_place(CellRoll::PlantX, CellRoll::PlantY),
            size_units: MIN_PLANT_SIZE_UNITS + extra_size,
            rotation_turns: rotation + PLANT_SWAY_TURNS * sway,
        };
        plant.draw(context, ui);
    }
}

/// Draws rocks and walls in one colour on a small map, which has the field's centre at `origin`.
pub fn draw_terrain_map(terrain: &Terrain, origin: Vec2, scale: f32, color: Color, ui: &mut Ui) {
    for wall in terrain.walls() {
        draw_wall_shape(wall, 0.0, origin, scale, color, ui);
    }
    for rock in terrain.rocks() {
        let radius = (to_units(rock.radius) * scale).max(MIN_ROCK_DISC_RADIUS_POINTS);
        ui.list
            .disc(origin + to_vec2(rock.at) * scale, radius, color);
    }
}

fn draw_rocks(context: &ArenaContext, ui: &mut Ui) {
    for rock in context.state.field.terrain.rocks() {
        let prop = SceneryProp {
            art: StageArt::Rock,
            at: to_vec2(rock.at),
            size_units: ROCK_SIZE_RADII * to_units(rock.radius),
            rotation_turns: pseudo_random([rock.at.x, rock.at.y, 0]) * MAX_ROCK_ROTATION_TURNS,
        };
        prop.draw(context, ui);
    }
}
