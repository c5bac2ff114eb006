//! The light and shade that are drawn only at high detail: fireflies, and a vignette.

use super::{CellRoll, SceneryCell};
use crate::assets::Art;
use crate::draw::Vertex;
use crate::gui::{Ui, theme};
use crate::view::context::ArenaContext;
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

const FIREFLY_CELL_UNITS: f32 = 330.0;
const FIREFLY_GLOW_UNITS: f32 = 380.0;
const FIREFLY_DRIFT_UNITS: f32 = 60.0;
const FIREFLY_DRIFT_HERTZ: Vec2 = vec2(0.05, 0.07);
const FIREFLY_OPACITY: f32 = 0.055;
const FIREFLY_FLICKER_OPACITY: f32 = 0.045;
const FIREFLY_FLICKER_HERTZ: f32 = 0.15;

/// One ellipse of the vignette's gradient.
struct VignetteRing {
    /// 1 touches the middles of the screen's sides.
    size: f32,
    opacity: f32,
}

const VIGNETTE_RINGS: [VignetteRing; 3] = [
    VignetteRing {
        size: 0.72,
        opacity: 0.0,
    },
    VignetteRing {
        size: 1.05,
        opacity: 0.16,
    },
    VignetteRing {
        size: 1.45,
        opacity: 0.55,
    },
];
const VIGNETTE_SIDES: u32 = 32;

/// Draws wide, faint patches of light that wander over the ground.
pub(in crate::view) fn draw_fireflies(context: &ArenaContext, ui: &mut Ui) {
    let camera = context.camera;
    let clock = context.clock;
    let size = FIREFLY_GLOW_UNITS * camera.scale();

    for cell in SceneryCell::covering(camera.visible(FIREFLY_CELL_UNITS), FIREFLY_CELL_UNITS) {
        let home = cell.random_place(CellRoll::FireflyX, CellRoll::FireflyY);
        let phase = cell.random(CellRoll::FireflyPhase);
        let drift = vec2(
            clock.wave(FIREFLY_DRIFT_HERTZ.x, phase),
            clock.wave(FIREFLY_DRIFT_HERTZ.y, 5.0 * phase),
        );
        let centre = camera.to_screen(home + FIREFLY_DRIFT_UNITS * drift);

        let flicker = FIREFLY_FLICKER_OPACITY * clock.wave(FIREFLY_FLICKER_HERTZ, phase);
        let color = context.stage.palette.light.faded(FIREFLY_OPACITY + flicker);
        ui.icon(Art::Glow, centre, size, color);
    }
}

/// Darkens the screen toward its corners.
pub fn draw_vignette(ui: &mut Ui) {
    let centre = ui.screen.centre();
    let half_size = ui.screen.size() / 2.0;

    let rows = (0..=VIGNETTE_SIDES).map(|side| {
        let outward = Vec2::from_angle(side as f32 * TAU / VIGNETTE_SIDES as f32);
        VIGNETTE_RINGS.map(|ring| {
            let at = centre + outward * half_size * ring.size;
            Vertex::plain(at, theme::BACKGROUND.faded(ring.opacity))
        })
    });
    ui.list.flat(rows);
}
