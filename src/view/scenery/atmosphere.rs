//! The light and shade that are drawn only at high detail: wisps, and a vignette.

use super::{CellRoll, SceneryCell};
use crate::assets::Art;
use crate::draw::Color;
use crate::gui::Ui;
use crate::view::DetailLevel;
use crate::view::context::ArenaContext;
use glam::{Vec2, vec2};

const WISP_CELL_UNITS: f32 = 330.0;
const WISP_GLOW_UNITS: f32 = 380.0;
const WISP_DRIFT_UNITS: f32 = 60.0;
const WISP_DRIFT_HERTZ: Vec2 = vec2(0.05, 0.07);
const WISP_OPACITY: f32 = 0.055;
const WISP_FLICKER_OPACITY: f32 = 0.045;
const WISP_FLICKER_HERTZ: f32 = 0.15;

/// The vignette begins and ends at these ellipses, of which 1 touches the middles of the screen's sides.
const VIGNETTE_START: f32 = 0.6;
const VIGNETTE_END: f32 = 1.45;
const MAX_VIGNETTE_SHADE: f32 = 0.5;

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

/// Has `draw` draw, and at high detail darkens that toward the screen's corners. Only its vertices are
/// shaded, which fills no pixel, so it suits what is made of small triangles.
pub(in crate::view) fn with_vignette(
    context: &ArenaContext,
    ui: &mut Ui,
    draw: impl FnOnce(&mut Ui),
) {
    let first_vertex = ui.list.vertices.len();
    draw(ui);
    if context.stage.detail == DetailLevel::Low {
        return;
    }

    let list = &mut *ui.list;
    let centre = (ui.screen.centre() + list.offset) * list.scale;
    let per_pixel = 2.0 / (ui.screen.size() * list.scale);
    for vertex in &mut list.vertices[first_vertex..] {
        let ellipse = ((vertex.at - centre) * per_pixel).length();
        if ellipse > VIGNETTE_START {
            let depth = ((ellipse - VIGNETTE_START) / (VIGNETTE_END - VIGNETTE_START)).min(1.0);
            let level = (255.0 * (1.0 - MAX_VIGNETTE_SHADE * depth * depth)) as u8;
            vertex.color = vertex.color.times(Color([level, level, level, u8::MAX]));
        }
    }
}
