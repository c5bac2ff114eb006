//! A snake for the menus, which shows off a skin by swimming on the spot along a sine wave.

use super::body::BodyShape;
use super::head::HeadPose;
use super::spline::BodySpline;
use super::{BodyPaint, SnakeDrawing};
use crate::arena::{Effects, Team};
use crate::draw::{Color, Rect};
use crate::gui::Ui;
use crate::view::camera::Camera;
use crate::view::{DetailLevel, WornSkin};
use glam::vec2;
use std::f64::consts::TAU;

/// The snake's radius is whatever makes its area this high.
const AREA_HEIGHT_RADII: f32 = 5.0;
/// The distance from the head to the right side of the area.
const HEAD_MARGIN_RADII: f32 = 1.5;

const WAVE_AMPLITUDE_RADII: f32 = 1.2;
const WAVE_RADII_PER_RADIAN: f32 = 2.2;
const WAVE_RADIANS_PER_SECOND: f64 = 2.6;

const GLOW_OPACITY: f32 = 0.3;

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
