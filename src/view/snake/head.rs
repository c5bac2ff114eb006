//! A snake's head, and its eyes. Sizes are in radii of the body.

use super::{BodyPaint, SnakeDrawing, alpha};
use crate::assets::Art;
use crate::custom_skin::EyeStyle;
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

/// How far the pupil moves from the middle of the eye, to look somewhere.
const PUPIL_SHIFT_RADII: f32 = 0.15;
/// How far above and to the left of the pupil's middle the glint is.
const GLINT_SHIFT_RADII: f32 = 0.09;

/// How much wider than the eyeball its dark outline is.
const EYE_OUTLINE_RADII: f32 = 0.14;
const GLINT_RADII: f32 = 0.17;

/// The measures of a style of eyes.
struct EyeShape {
    /// How far each eye is from the head's middle line.
    sideways: &'static [f32],
    /// The eyeball's diameter.
    eyeball: f32,
    eyeball_color: Color,
    /// The pupil's length along the head, and its width.
    pupil: Vec2,
}

impl EyeShape {
    fn of(style: EyeStyle) -> EyeShape {
        let round = EyeShape {
            sideways: &[-0.55, 0.55],
            eyeball: 0.84,
            eyeball_color: theme::TEXT,
            pupil: Vec2::splat(0.52),
        };
        match style {
            EyeStyle::Round => round,
            EyeStyle::Wide => EyeShape {
                sideways: &[-0.66, 0.66],
                eyeball: 1.24,
                pupil: Vec2::splat(0.8),
                ..round
            },
            EyeStyle::Beady => EyeShape {
                eyeball: 0.4,
                eyeball_color: theme::BACKGROUND,
                pupil: Vec2::ZERO,
                ..round
            },
            EyeStyle::Cat => EyeShape {
                eyeball_color: theme::VENOM,
                pupil: vec2(0.66, 0.24),
                ..round
            },
            EyeStyle::Single => EyeShape {
                sideways: &[0.0],
                eyeball: 1.4,
                pupil: Vec2::splat(0.82),
                ..round
            },
        }
    }
}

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
        let (art, color) = match self.paint {
            BodyPaint::Drawn(skin) => (Art::Head(skin), Color::WHITE),
            BodyPaint::Dyed { color, .. } => (Art::PlainHead, color),
        };
        let Some(sprite) = ui.sprite(art) else {
            return;
        };
        let centre = camera.to_screen(self.head.at);
        let radius = self.body.radius * camera.scale();
        let axis = self.head_axis();

        let sprite_centre = centre - axis * HEAD_SETBACK_RADII * radius;
        let size = HEAD_SIZE_RADII * radius;
        ui.list
            .rotated_sprite(sprite, sprite_centre, size, axis, color.times(self.tint));

        let mut eyes = EyeShape::of(self.paint.eyes());
        if self.paint.is_boss() {
            eyes.eyeball_color = theme::ACCENT;
        }
        for &sideways in eyes.sideways {
            let offset = vec2(EYE_FORWARD_RADII, sideways);
            self.draw_eye(&eyes, centre + axis.rotate(offset) * radius, radius, ui);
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
    fn draw_eye(&self, shape: &EyeShape, centre: Vec2, radius: f32, ui: &mut Ui) {
        let Some(disc) = ui.sprite(Art::Disc) else {
            return;
        };
        let pupil = centre + self.head.gaze * PUPIL_SHIFT_RADII * radius;
        let glint = pupil - GLINT_SHIFT_RADII * radius;
        // The eyes fade more slowly than the body.
        let opacity = (f32::from(alpha(self.tint)) / 255.0).sqrt();

        for (at, size, color) in [
            (
                centre,
                Vec2::splat(shape.eyeball + EYE_OUTLINE_RADII),
                theme::BACKGROUND,
            ),
            (centre, Vec2::splat(shape.eyeball), shape.eyeball_color),
            (pupil, shape.pupil, theme::BACKGROUND),
            (glint, Vec2::splat(GLINT_RADII), Color::WHITE),
        ] {
            ui.list.rotated_sprite(
                disc,
                at,
                size * radius,
                self.head.facing,
                color.faded(opacity),
            );
        }
    }
}
