//! A lobby's whole pond in a picture of its own, with a name on each snake.

use super::camera::Camera;
use super::name_tags::draw_name_tags;
use super::still::draw_pellets_and_snakes;
use super::{SnakeLooks, ViewingDistance, to_units};
use crate::assets::Palette;
use crate::client::PredictedState;
use crate::draw::Rect;
use crate::gui::Ui;
use glam::Vec2;

const PELLET_SIZE_UNITS: f32 = 40.0;
const RIM_WIDTH_POINTS: f32 = 3.0;

/// Draws the pond as large as `area` allows. The names may reach as far as its edges.
pub fn draw_pond(
    state: &PredictedState,
    looks: &SnakeLooks,
    palette: Palette,
    distance: ViewingDistance,
    area: Rect,
    ui: &mut Ui,
) {
    let radius = area.size().min_element() / 2.0;
    let scale = radius / to_units(state.field.radius).max(1.0);
    let camera = Camera::fixed(Vec2::ZERO, scale, area, ui.screen);
    ui.list
        .disc(area.centre(), radius, palette.ground.mix(palette.ink, 0.45));
    ui.list.arc(
        area.centre(),
        radius,
        RIM_WIDTH_POINTS,
        1.0,
        palette.light.faded(0.7),
    );

    // The names go wherever their snakes do, so they are no part of the screen's layout.
    let mark_count = ui.marks.len();
    ui.clipped(area, |ui| {
        draw_pellets_and_snakes(state, looks, &camera, PELLET_SIZE_UNITS, ui);
        draw_name_tags(state, looks, &camera, distance, ui);
    });
    ui.marks.truncate(mark_count);
}
