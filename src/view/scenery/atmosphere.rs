//! The light and shade that are drawn only at high detail: wisps, and a vignette.

use super::{CellRoll, SceneryCell};
use crate::assets::Art;
use crate::draw::Vertex;
use crate::gui::{Ui, theme};
use crate::view::context::ArenaContext;
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

const WISP_CELL_UNITS: f32 = 330.0;
const WISP_GLOW_UNITS: f32 = 380.0;
const WISP_DRIFT_UNITS: f32 = 60.0;
const WISP_DRIFT_HERTZ: Vec2 = vec2(0.05, 0.07);
const WISP_OPACITY: f32 = 0.055;
const WISP_FLICKER_OPACITY: f32 = 0.045;
const WISP_FLICKER_HERTZ: f32 = 0.15;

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
pub(in crate::view) fn draw_wisps(context: &ArenaContext, ui: &mut Ui) {
    let camera = context.camera;
    let clock = context.clock;
    let size = WISP_GLOW_UNITS * camera.scale();

    for cell in SceneryCell::covering(camera.visible(WISP_CELL_UNITS), WISP_CELL_UNITS) {
        let home = cell.random_place(CellRoll::WispX, CellRoll::WispY);
        let phase = cell.random(CellRoll::WispPhase);
        let drift = vec2(
            clock.wave(WISP_DRIFT_HERTZ.x, phase),
            clock.wave(WISP_DRIFT_HERTZ.y, 5.0 * phase),
        );
        let centre = camera.to_screen(home + WISP_DRIFT_UNITS * drift);

        let flicker = WISP_FLICKER_OPACITY * clock.wave(WISP_FLICKER_HERTZ, phase);
        let color = context.stage.palette.light.faded(WISP_OPACITY + flicker);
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
