//! A snake's head, and its eyes. Sizes are in radii of the body.

use super::{SnakeDrawing, alpha};
use crate::assets::{Art, Skin};
use crate::draw::Color;
use crate::gui::{Ui, theme};
use crate::view::camera::Camera;
use glam::{Vec2, vec2};

/// The size of the head's drawing, with its shadow.
const HEAD_SIZE_RADII: Vec2 = vec2(4.0, 3.25);
/// How far the middle of that drawing lies behind the head's place.
const HEAD_SETBACK_RADII: f32 = 0.25;
/// A head that is further than this off the screen is not drawn.
const HEAD_REACH_RADII: f32 = 3.0;
/// How far behind the head the neck is.
const NECK_RADII: f32 = 1.6;

const EYE_FORWARD_RADII: f32 = 0.22;
const EYE_SIDEWAYS_RADII: f32 = 0.55;
/// How far the pupil moves from the middle of the eye, to look somewhere.
const PUPIL_SHIFT_RADII: f32 = 0.15;
/// How far above and to the left of the pupil's middle the glint is.
const GLINT_SHIFT_RADII: f32 = 0.09;

/// The diameters of the four discs that make an eye.
const EYE_OUTLINE_RADII: f32 = 0.98;
const EYEBALL_RADII: f32 = 0.84;
const PUPIL_RADII: f32 = 0.52;
const GLINT_RADII: f32 = 0.17;

/// Where a head is, in units, and where it points. The directions are unit vectors.
pub struct HeadPose {
    pub at: Vec2,
    /// The way that the snake moves.
    pub facing: Vec2,
    /// The way that its eyes look, which is the way that it is being steered.
    pub gaze: Vec2,
}

impl SnakeDrawing {
    pub(super) fn head_is_visible(&self, camera: &Camera) -> bool {
        let reach = HEAD_REACH_RADII * self.body.radius;
        camera.visible(reach).contains(self.head.at)
    }

    pub(super) fn draw_head(&self, camera: &Camera, ui: &mut Ui) {
        let Some(sprite) = ui.sprite(Art::Head(self.skin)) else {
            return;
        };
        let centre = camera.to_screen(self.head.at);
        let radius = self.body.radius * camera.scale();
        let axis = self.head_axis();

        let sprite_centre = centre - axis * HEAD_SETBACK_RADII * radius;
        let size = HEAD_SIZE_RADII * radius;
        ui.list
            .rotated_sprite(sprite, sprite_centre, size, axis, self.tint);

        for side in [-1.0, 1.0] {
            let offset = vec2(EYE_FORWARD_RADII, EYE_SIDEWAYS_RADII * side);
            self.draw_eye(centre + axis.rotate(offset) * radius, radius, ui);
        }
    }

    /// The way that the head is drawn pointing: halfway between its facing and the line of its
    /// neck, so that it stays on the body in a tight turn.
    fn head_axis(&self) -> Vec2 {
        let neck = self.body.place_at(NECK_RADII * self.body.radius);
        let along_neck = (self.head.at - neck).normalize_or_zero();
        (self.head.facing + along_neck).normalize_or(self.head.facing)
    }

    /// `centre` and the body's `radius` are in points.
    fn draw_eye(&self, centre: Vec2, radius: f32, ui: &mut Ui) {
        let pupil = centre + self.head.gaze * PUPIL_SHIFT_RADII * radius;
        let glint = pupil - GLINT_SHIFT_RADII * radius;
        let eyeball_color = if self.skin == Skin::BOSS {
            theme::ACCENT
        } else {
            theme::TEXT
        };
        // The eyes fade more slowly than the body.
        let opacity = (f32::from(alpha(self.tint)) / 255.0).sqrt();

        for (at, diameter, color) in [
            (centre, EYE_OUTLINE_RADII, theme::BACKGROUND),
            (centre, EYEBALL_RADII, eyeball_color),
            (pupil, PUPIL_RADII, theme::BACKGROUND),
            (glint, GLINT_RADII, Color::WHITE),
        ] {
            ui.icon(Art::Disc, at, diameter * radius, color.faded(opacity));
        }
    }
}
