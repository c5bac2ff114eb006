//! A small picture of one moment of an arena, which needs none of its stage's art.

use super::camera::Camera;
use super::food::pellet_color;
use super::scenery::draw_terrain_map;
use super::snake::{SnakeAnimation, SnakeDrawing};
use super::{DetailLevel, SnakeLooks, to_units};
use crate::arena::FoodKind;
use crate::assets::{Art, Palette};
use crate::client::{PredictedState, to_vec2};
use crate::draw::Rect;
use crate::gui::{Ui, theme};
use glam::Vec2;

/// How much of the arena a picture shows from left to right.
pub const STILL_WIDTH_UNITS: f32 = 760.0;
const PELLET_SIZE_UNITS: f32 = 34.0;
const BOUNDARY_WIDTH_POINTS: f32 = 2.0;

/// Fills `area` with the arena around `centre`.
pub fn draw_still(
    state: &PredictedState,
    centre: Vec2,
    palette: Palette,
    looks: &SnakeLooks,
    area: Rect,
    ui: &mut Ui,
) {
    let scale = area.width() / STILL_WIDTH_UNITS;
    let camera = Camera::fixed(centre, scale, area, ui.screen);

    ui.clipped(area, |ui| {
        ui.list.fill(area, palette.ground.mix(palette.ink, 0.35));
        let radius = to_units(state.field.radius) * scale;
        let origin = camera.to_screen(Vec2::ZERO);
        ui.list
            .arc(origin, radius, BOUNDARY_WIDTH_POINTS, 1.0, palette.light);
        draw_terrain_map(&state.field.terrain, origin, scale, theme::LINE, ui);
        draw_pellets_and_snakes(state, looks, &camera, PELLET_SIZE_UNITS, ui);
    });
}

/// Draws them plainly, with no animation.
pub(super) fn draw_pellets_and_snakes(
    state: &PredictedState,
    looks: &SnakeLooks,
    camera: &Camera,
    pellet_units: f32,
    ui: &mut Ui,
) {
    for food in &state.food {
        if let FoodKind::Pellet { hue, .. } = food.kind {
            let at = camera.to_screen(to_vec2(food.at));
            ui.icon(
                Art::Pellet,
                at,
                pellet_units * camera.scale(),
                pellet_color(hue),
            );
        }
    }
    for snake in &state.snakes {
        let animation = SnakeAnimation::settled(snake);
        SnakeDrawing::new(snake, animation, looks, camera, DetailLevel::Low).draw(camera, ui);
    }
}
