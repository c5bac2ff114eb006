//! Draws the players who fly as fireflies, and the mists that they have left.

use super::context::ArenaContext;
use super::{SnakeLooks, to_units};
use crate::arena::{Firefly, Mist, Owner};
use crate::assets::Art;
use crate::client::{PredictedFirefly, radians, to_vec2};
use crate::draw::Color;
use crate::gui::{Ui, theme};
use glam::{Vec2, vec2};

const HALO_SIZE_UNITS: f32 = 130.0;
const BODY_SIZE_UNITS: f32 = 30.0;
/// From afar a firefly is drawn larger than it is, so that it stays in sight.
const MIN_SCALE: f32 = 0.4;
const WING_SIZE_UNITS: Vec2 = vec2(30.0, 13.0);
const WING_HERTZ: f32 = 7.0;
/// The ring that fills while the player's own firefly rests.
const REST_RING_UNITS: f32 = 34.0;
const MIST_COLOR: Color = Color::hex(0xb88cff);
const MIST_PUFFS: u8 = 5;
const MIST_SWIRL_HERTZ: f32 = 0.3;
/// A mist thins out over its last ticks.
const MIST_FADE_TICKS: f32 = 30.0;

pub(super) fn draw_mists(context: &ArenaContext, ui: &mut Ui) {
    let camera = context.camera;
    for mist in &context.state.mists {
        let age_ticks = f32::from(Mist::TICKS.saturating_sub(mist.ticks_left));
        let gathered = (age_ticks / f32::from(Mist::GATHERING_TICKS)).min(1.0);
        let opacity = (f32::from(mist.ticks_left) / MIST_FADE_TICKS).min(1.0);
        let centre = camera.to_screen(to_vec2(mist.at));
        let radius = to_units(Mist::RADIUS) * camera.scale();

        for puff in 0..MIST_PUFFS {
            let turns = f32::from(puff) / f32::from(MIST_PUFFS);
            let swirl = turns * std::f32::consts::TAU + context.clock.wave(MIST_SWIRL_HERTZ, turns);
            let at = centre + Vec2::from_angle(swirl) * 0.4 * radius * gathered;
            ui.icon(
                Art::Glow,
                at,
                2.2 * radius * gathered,
                MIST_COLOR.faded(0.55 * opacity),
            );
        }
        ui.list
            .arc(centre, radius, 2.0, gathered, MIST_COLOR.faded(opacity));
    }
}

pub(super) fn draw(context: &ArenaContext, looks: &SnakeLooks, ui: &mut Ui) {
    let Some(disc) = ui.sprite(Art::Disc) else {
        return;
    };
    let scale = context.camera.scale().max(MIN_SCALE);
    let flap = 0.75 + 0.3 * context.clock.wave(WING_HERTZ, 0.0);

    for PredictedFirefly { firefly, at } in &context.state.fireflies {
        let centre = context.camera.to_screen(*at);
        let color = looks.skin(Owner::Player(firefly.player)).glow();
        ui.icon(Art::Glow, centre, HALO_SIZE_UNITS * scale, color.faded(0.7));
        for side in [-1.0, 1.0] {
            let wing = Vec2::from_angle(radians(firefly.facing) + side * flap);
            let size = WING_SIZE_UNITS * scale;
            ui.list.rotated_sprite(
                disc,
                centre - wing * size.x / 2.0,
                size,
                wing,
                Color::WHITE.faded(0.7),
            );
        }
        ui.icon(
            Art::Pellet,
            centre,
            BODY_SIZE_UNITS * scale,
            color.mix(Color::WHITE, 0.5),
        );
    }

    if let Some(own) = context.state.own_firefly() {
        let rested = 1.0 - f32::from(own.firefly.rest_ticks) / f32::from(Firefly::MIST_REST_TICKS);
        let color = if own.firefly.rest_ticks == 0 {
            theme::ACCENT
        } else {
            theme::MUTED.faded(0.6)
        };
        ui.list.arc(
            context.camera.to_screen(own.at),
            REST_RING_UNITS * scale,
            3.0,
            rested.max(0.0),
            color,
        );
    }
}
