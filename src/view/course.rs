//! The start and the finish of a race: on the ground, and as marks on a map.

use super::context::ArenaContext;
use crate::arena::{Course, to_units};
use crate::client::to_vec2;
use crate::draw::Rect;
use crate::gui::{Ui, theme};
use glam::{Vec2, ivec2};

const START_RADIUS_UNITS: f32 = 60.0;
const RIPPLE_HERTZ: f32 = 0.7;
/// The chequers fill a square whose side is this many of the finish's radii.
const CHEQUERS_SIDE_RADII: f32 = 1.24;
const CHEQUERS_PER_SIDE: i32 = 4;

pub fn draw(context: &ArenaContext, ui: &mut Ui) {
    let Some(course) = &context.state.field.course else {
        return;
    };
    let camera = context.camera;
    if let Some(start) = course.placed_start {
        let centre = camera.to_screen(to_vec2(start));
        let radius = START_RADIUS_UNITS * camera.scale();
        ui.list.disc(centre, radius, theme::SUCCESS.faded(0.14));
        ui.list.arc(
            centre,
            radius,
            radius / 14.0,
            1.0,
            theme::SUCCESS.faded(0.7),
        );
    }

    let centre = camera.to_screen(to_vec2(course.finish));
    let radius = to_units(Course::FINISH_RADIUS) * camera.scale();
    let ripple = 1.15 + 0.06 * context.clock.wave(RIPPLE_HERTZ, 0.0);
    ui.list
        .disc(centre, ripple * radius, theme::ACCENT.faded(0.25));
    draw_finish_mark(centre, radius, ui);
}

/// Draws a chequered flag in a ring.
pub fn draw_finish_mark(centre: Vec2, radius: f32, ui: &mut Ui) {
    ui.list.disc(centre, radius, theme::BACKGROUND);
    ui.list
        .arc(centre, radius, (radius / 10.0).max(1.0), 1.0, theme::ACCENT);

    let side = CHEQUERS_SIDE_RADII * radius;
    let size = side / CHEQUERS_PER_SIDE as f32;
    for row in 0..CHEQUERS_PER_SIDE {
        for column in (row % 2..CHEQUERS_PER_SIDE).step_by(2) {
            let corner = centre - side / 2.0 + ivec2(column, row).as_vec2() * size;
            ui.list
                .fill(Rect::at(corner, Vec2::splat(size)), theme::TEXT);
        }
    }
}

/// Draws an arrowhead in a ring.
pub fn draw_start_mark(centre: Vec2, radius: f32, ui: &mut Ui) {
    ui.list.disc(centre, radius, theme::BACKGROUND);
    ui.list
        .arc(centre, radius, (radius / 8.0).max(1.0), 1.0, theme::SUCCESS);
    ui.list.chevron(centre, radius, Vec2::X, theme::SUCCESS);
}
