//! Draws the shots of venom in flight.

use super::context::ArenaContext;
use crate::assets::Art;
use crate::client::radians;
use crate::draw::Color;
use crate::gui::Ui;
use glam::{Vec2, vec2};

const SPRITE_SIZE_UNITS: Vec2 = vec2(88.0, 44.0);
/// The drawing is a drop with a trail, so its middle lies this far behind the shot's place.
const SPRITE_SETBACK_UNITS: f32 = 20.0;

pub(super) fn draw(context: &ArenaContext, ui: &mut Ui) {
    let Some(sprite) = ui.sprite(Art::Venom) else {
        return;
    };
    let camera = context.camera;
    let size = SPRITE_SIZE_UNITS * camera.scale();

    for shot in &context.state.venom {
        let forward = Vec2::from_angle(radians(shot.direction));
        let centre = camera.to_screen(shot.at - forward * SPRITE_SETBACK_UNITS);
        ui.list
            .rotated_sprite(sprite, centre, size, forward, Color::WHITE);
    }
}
