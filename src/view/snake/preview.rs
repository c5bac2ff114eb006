//! Snakes for the menus: one that shows off a skin by swimming on the spot along a sine wave, and
//! one that lies still in a picture.

use super::body::BodyShape;
use super::head::HeadPose;
use super::spline::BodySpline;
use super::{BodyPaint, SnakeDrawing};
use crate::arena::{Effects, Team};
use crate::draw::{Color, Rect};
use crate::gui::Ui;
use crate::view::camera::Camera;
use crate::view::{DetailLevel, WornSkin};
use glam::{Vec2, vec2};
use std::f64::consts::TAU;

/// The snake's radius is whatever makes its area this high.
const AREA_HEIGHT_RADII: f32 = 5.0;
/// The distance from the head to the right side of the area.
const HEAD_MARGIN_RADII: f32 = 1.5;

const WAVE_AMPLITUDE_RADII: f32 = 1.2;
const WAVE_RADII_PER_RADIAN: f32 = 2.2;
const WAVE_RADIANS_PER_SECOND: f64 = 2.6;

const GLOW_OPACITY: f32 = 0.3;

/// A still snake is made at a size that the arena has, where its spline is smooth, and then scaled.
const STILL_RADIUS_UNITS: f32 = 20.0;

/// Draws a snake in this skin, facing right, as long as `area` is wide.
pub fn draw_skin_preview(skin: WornSkin, area: Rect, ui: &mut Ui) {
    draw_snake_preview(skin, None, area, ui);
}

/// The same, in a team's colours.
pub fn draw_snake_preview(skin: WornSkin, team: Option<Team>, area: Rect, ui: &mut Ui) {
    let phase = if ui.reduced_motion {
        0.0
    } else {
        (ui.clock_seconds * WAVE_RADIANS_PER_SECOND % TAU) as f32
    };
    let paint = BodyPaint::of_player(skin, team);
    let snake = SnakeDrawing {
        team,
        ..SnakeDrawing::posed(swimming_body(area, phase), paint)
    };
    let camera = Camera::identity(ui.screen);
    snake.draw_glow(&camera, ui);
    snake.draw(&camera, ui);
}

/// Draws a snake of `radius` points. `path` gives the place on the screen that is some radii behind
/// its head.
pub fn draw_still_snake(
    paint: BodyPaint,
    radius: f32,
    length_radii: f32,
    path: impl Fn(f32) -> Vec2,
    ui: &mut Ui,
) {
    let scale = radius / STILL_RADIUS_UNITS;
    let length = length_radii * STILL_RADIUS_UNITS;
    let centre = ui.screen.centre();
    let spline = BodySpline::of_path(length, |distance| {
        (path(distance / STILL_RADIUS_UNITS) - centre) / scale
    });
    let body = BodyShape {
        spline,
        length,
        radius: STILL_RADIUS_UNITS,
    };
    let camera = Camera::fixed(Vec2::ZERO, scale, ui.screen, ui.screen);
    SnakeDrawing::posed(body, paint).draw(&camera, ui);
}

impl SnakeDrawing {
    /// A snake with this body, which looks straight ahead.
    fn posed(body: BodyShape, paint: BodyPaint) -> SnakeDrawing {
        let front = body.spline.sample(0.0);
        SnakeDrawing {
            body,
            head: HeadPose {
                at: front.at,
                facing: -front.toward_tail,
                gaze: -front.toward_tail,
            },
            paint,
            team: None,
            tint: Color::WHITE,
            glow: paint.glow().faded(GLOW_OPACITY),
            effects: Effects::default(),
            detail: DetailLevel::High,
        }
    }
}

/// `phase` is how far the wave has run toward the tail, in radians.
fn swimming_body(area: Rect, phase: f32) -> BodyShape {
    let radius = area.height() / AREA_HEIGHT_RADII;
    let length = area.width() - 2.0 * radius;
    let head = vec2(area.max.x - HEAD_MARGIN_RADII * radius, area.centre().y);

    let spline = BodySpline::of_path(length, |distance| {
        let angle = distance / (WAVE_RADII_PER_RADIAN * radius) - phase;
        head + vec2(-distance, WAVE_AMPLITUDE_RADII * radius * angle.sin())
    });
    BodyShape {
        spline,
        length,
        radius,
    }
}
