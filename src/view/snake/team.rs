//! What shows a snake's team besides its colour: its mark along the back, and an outline, which
//! stays true while venom tints the body.

use super::ribbon::BodyRibbon;
use super::{SnakeDrawing, alpha};
use crate::arena::Team;
use crate::assets::Art;
use crate::draw::Color;
use crate::gui::Ui;
use crate::view::camera::Camera;
use crate::view::team_color;

const OUTLINE_RADII: f32 = 1.62;
const HEAD_OUTLINE_DIAMETER_RADII: f32 = 3.7;

/// The body covers the outline up to this share of its width.
const COVERED_SHARE: f32 = 0.5;

const FIRST_MARK_RADII: f32 = 3.0;
const MARK_SPACING_RADII: f32 = 5.0;
const MARK_SIZE_RADII: f32 = 1.9;

/// The tail is too thin for a mark.
const UNMARKED_TAIL_RADII: f32 = 4.0;

/// A smaller mark is only a speck.
const MIN_MARK_POINTS: f32 = 9.0;

impl SnakeDrawing {
    /// Goes under the body.
    pub(super) fn draw_team_outline(&self, team: Team, camera: &Camera, ui: &mut Ui) {
        let Some(disc) = ui.sprite(Art::Disc) else {
            return;
        };
        let tint = self.faded(team_color(team));
        for band in [[-1.0, -COVERED_SHARE], [COVERED_SHARE, 1.0]] {
            let ribbon = BodyRibbon {
                sprite: super::middle_column(disc),
                tint,
                half_width_radii: OUTLINE_RADII,
                band,
                detail: self.detail,
            };
            ribbon.draw(&self.body, camera, ui);
        }

        let diameter = HEAD_OUTLINE_DIAMETER_RADII * self.body.radius * camera.scale();
        ui.icon(Art::Disc, camera.to_screen(self.head.at), diameter, tint);
    }

    /// Goes over the body.
    pub(super) fn draw_team_marks(&self, team: Team, camera: &Camera, ui: &mut Ui) {
        let radius = self.body.radius;
        let size = MARK_SIZE_RADII * radius * camera.scale();
        if size < MIN_MARK_POINTS {
            return;
        }

        let visible = camera.visible(radius);
        let marked_radii = self.body.length / radius - UNMARKED_TAIL_RADII;
        let later_marks = (marked_radii - FIRST_MARK_RADII) / MARK_SPACING_RADII;
        for index in 0..=later_marks as u32 {
            let radii = FIRST_MARK_RADII + MARK_SPACING_RADII * index as f32;
            let place = self.body.place_at(radii * radius);
            if visible.contains(place) {
                let centre = camera.to_screen(place);
                ui.icon(Art::TeamMark(team), centre, size, self.faded(Color::WHITE));
            }
        }
    }

    /// A colour at the snake's opacity.
    fn faded(&self, color: Color) -> Color {
        color.faded(f32::from(alpha(self.tint)) / 255.0)
    }
}
