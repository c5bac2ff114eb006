//! Which part of the field is on the screen.

use crate::arena::{Effect, SizeStats};
use crate::client::{PredictedState, to_vec2};
use crate::draw::Rect;
use crate::gui::{Ui, theme};
use crate::protocol::Subject;
use glam::Vec2;

const CLOSEST: f32 = 1.8;
const FURTHEST: f32 = 100.0 / SizeStats::ZOOM_OUT_PERCENT as f32;
/// In units. A subject further off than this is cut to, not glided to.
const LONGEST_GLIDE: f32 = 900.0;

#[derive(Clone, Copy)]
pub struct Camera {
    centre: Vec2,
    /// From the subject's size; `None` until there has been one.
    zoom: Option<f32>,
    chosen_zoom: f32,
    screen: Rect,
    pub aside: Vec2,
}

impl Default for Camera {
    fn default() -> Camera {
        Camera {
            centre: Vec2::ZERO,
            zoom: None,
            chosen_zoom: 1.0,
            screen: Rect::at(Vec2::ZERO, theme::SCREEN),
            aside: Vec2::ZERO,
        }
    }
}

impl Camera {
    /// One that shows units as points, for a drawing inside a menu.
    pub fn flat(screen: Rect) -> Camera {
        Camera {
            centre: screen.centre(),
            zoom: Some(1.0 / (screen.size() / theme::SCREEN).max_element()),
            screen,
            ..Camera::default()
        }
    }

    /// The same camera, about to jump to its subject.
    pub fn cut(self) -> Camera {
        Camera { zoom: None, ..self }
    }

    pub fn zoom_by(&mut self, factor: f32) {
        self.chosen_zoom = (self.chosen_zoom * factor).clamp(FURTHEST, CLOSEST);
    }

    pub fn follow(&mut self, picture: &PredictedState, ui: &Ui) {
        self.screen = ui.screen;
        let (target, segments, scoped) = match (picture.subject(), picture.round_state.subject) {
            (Some(figure), _) => (
                figure.at,
                figure.head.segments,
                figure.head.effects.has(Effect::Scope),
            ),
            (None, Subject::Place(at, segments)) => (to_vec2(at), segments, false),
            (None, _) => return,
        };
        let scope = if scoped {
            SizeStats::SCOPE_PERCENT as f32 / 100.0
        } else {
            1.0
        };
        let wanted = SizeStats::of(segments).zoom as f32 / 1000.0 / scope * self.chosen_zoom;
        let left = |briskness: f32| (-briskness * ui.elapsed).exp();
        let glides = self.zoom.is_some()
            && (0.05..LONGEST_GLIDE).contains(&self.centre.distance(target))
            && !ui.reduced_motion;
        self.centre = if glides {
            target.lerp(self.centre, left(11.0))
        } else {
            target
        };
        self.zoom = Some(
            self.zoom
                .filter(|zoom| (zoom - wanted).abs() > 1e-4)
                .map_or(wanted, |zoom| wanted + (zoom - wanted) * left(5.0)),
        );
    }

    /// Points for each unit. The window's longer side decides, so no shape of window sees more.
    pub fn scale(&self) -> f32 {
        self.zoom.unwrap_or(1.0) * (self.screen.size() / theme::SCREEN).max_element()
    }

    pub fn to_screen(self, place: Vec2) -> Vec2 {
        self.screen.centre() + self.aside + (place - self.centre) * self.scale()
    }

    /// The part of the field on the screen, and `margin` units around it.
    pub fn visible(&self, margin: f32) -> Rect {
        Rect::around(
            self.centre - self.aside / self.scale(),
            self.screen.size() / self.scale(),
        )
        .inset(-margin)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::Point;
    use glam::uvec2;

    #[test]
    fn no_window_and_no_zoom_sees_more_than_the_server_sends() {
        for (pixels, ui_scale) in [
            (uvec2(1280, 720), 1.0),
            (uvec2(5120, 1080), 0.7),
            (uvec2(800, 1400), 1.2),
        ] {
            let (mut ui, mut camera, mut picture) =
                (Ui::new(), Camera::default(), PredictedState::default());
            ui.begin_frame(pixels, ui_scale, 0.016);
            picture.round_state.subject = Subject::Place(Point::ZERO, 100);
            camera.zoom_by(0.01);
            camera.follow(&picture, &ui);
            let seen =
                camera.visible(0.0).max / to_vec2(SizeStats::of(100).view(Point::ZERO, false).max);
            assert!(
                (0.99..1.01).contains(&seen.max_element()),
                "{pixels} sees {seen}"
            );
        }
    }
}
