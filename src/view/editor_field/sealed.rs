//! The shading of what a stage walls off.

use crate::arena::Regions;
use crate::client::to_vec2;
use crate::draw::Rect;
use crate::gui::{Ui, theme};
use crate::view::camera::Camera;

/// The shade has stripes, so that it is not told by its colour alone.
const STRIPE_SPACING_POINTS: f32 = 7.0;
const STRIPE_WIDTH_POINTS: f32 = 1.5;
/// Strips that are lower than this are drawn several as one.
const MIN_STRIP_HEIGHT_POINTS: f32 = 1.0;

pub(super) fn draw(regions: &Regions, camera: &Camera, ui: &mut Ui) {
    for strip in regions.sealed_strips() {
        let area = Rect {
            min: camera.to_screen(to_vec2(strip.min)),
            max: camera.to_screen(to_vec2(strip.max)),
        };
        let row = strip.min.y / (strip.max.y - strip.min.y);
        let rows_in = |points: f32| (points / area.height()).ceil().max(1.0) as i32;
        let with_height =
            |height| Rect::at(area.min, area.size().with_y(height)).intersection(ui.screen);
        if !area.overlaps(ui.screen) {
            continue;
        }

        let merged_rows = rows_in(MIN_STRIP_HEIGHT_POINTS);
        let shade = with_height(merged_rows as f32 * area.height());
        let stripe = with_height(STRIPE_WIDTH_POINTS);
        if row % merged_rows == 0 {
            ui.list.fill(shade, theme::BACKGROUND.faded(0.55));
        }
        if row % rows_in(STRIPE_SPACING_POINTS) == 0 {
            ui.list.fill(stripe, theme::DANGER.faded(0.4));
        }
    }
}
