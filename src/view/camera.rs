//! The camera: which part of the arena is on the screen, and at what scale.
//!
//! It follows the *subject*, which the server names in each snapshot: the player's own snake, a
//! snake that the player watches, or the place where the player died. A TV's camera is
//! given a [`Framing`] instead.

use super::animation::{decay, ease_toward};
use crate::arena::{Effect, SizeStats, ViewShape};
use crate::client::{PredictedState, to_vec2};
use crate::draw::Rect;
use crate::game::Subject;
use crate::gui::{FULL_SIZE_POINTS, Ui};
use glam::IVec2;
use glam::Vec2;

/// The limits of the player's own zoom. The server sends nothing beyond what the least one shows.
const MIN_PLAYER_ZOOM: f32 = 100.0 / SizeStats::ZOOM_OUT_PERCENT as f32;
const MAX_PLAYER_ZOOM: f32 = 1.8;

/// The camera glides to a subject between these distances, and jumps to any other.
const MIN_GLIDE_UNITS: f32 = 0.05;
const MAX_GLIDE_UNITS: f32 = 900.0;
const GLIDE_RATE_PER_SECOND: f32 = 11.0;

const ZOOM_RATE_PER_SECOND: f32 = 5.0;
/// A zoom this near its target snaps to it, so that the camera comes to rest.
const ZOOM_SNAP: f32 = 1e-4;

/// At a smaller scale than this, the ground's pattern and its plants would only be noise.
const MIN_SCALE_WITH_SCENERY: f32 = 0.11;

/// A part of the arena, and the part of the screen that it is to fill.
#[derive(Clone, Copy)]
pub struct Framing {
    /// In units.
    pub shown: Rect,
    /// In points.
    pub viewport: Rect,
    /// Whether it is the whole arena, of which only a patch of the pellets is known.
    pub is_overview: bool,
}

/// Maps places in the arena, in units, to places on the screen, in points.
#[derive(Clone, Copy)]
pub struct Camera {
    /// The place that it looks at, in units.
    centre: Vec2,
    /// Points for each unit, on a screen of the standard size. `None` until it has had a subject.
    zoom: Option<f32>,
    /// The player's own factor on the zoom that the subject's size gives.
    player_zoom: f32,
    screen: Rect,
    /// How far from the middle of the screen the subject is shown, in points.
    pub subject_offset: Vec2,
    /// Shown in the place of the subject.
    framing: Option<Framing>,
    /// The server must be sending this shape.
    pub shape: ViewShape,
}

/// A longer snake sees further. The rules give its zoom in thousandths.
fn zoom_for_length(segments: u16) -> f32 {
    SizeStats::of(segments).zoom as f32 / 1000.0
}

/// How much larger than the standard screen this one is. The side that is further beyond the
/// standard decides, so that no shape of window sees more of the arena.
fn screen_scale(screen: Rect, shape: ViewShape) -> f32 {
    let standard = IVec2::from(shape.size()).as_vec2();
    (screen.size() / standard).max_element()
}

impl Default for Camera {
    fn default() -> Camera {
        Camera {
            centre: Vec2::ZERO,
            zoom: None,
            player_zoom: 1.0,
            screen: Rect::at(Vec2::ZERO, FULL_SIZE_POINTS),
            subject_offset: Vec2::ZERO,
            framing: None,
            shape: ViewShape::Wide,
        }
    }
}

impl Camera {
    /// A camera that maps each place to itself, for drawing a snake inside a menu.
    pub fn identity(screen: Rect) -> Camera {
        Camera::fixed(screen.centre(), 1.0, screen, screen)
    }

    /// A camera that stands still, with `centre` in the middle of `area`. `scale` is in points for
    /// each unit.
    pub fn fixed(centre: Vec2, scale: f32, area: Rect, screen: Rect) -> Camera {
        Camera {
            centre,
            zoom: Some(scale / screen_scale(screen, ViewShape::Wide)),
            screen,
            subject_offset: area.centre() - screen.centre(),
            ..Camera::default()
        }
    }

    /// Makes the camera jump to its next subject, however near that is.
    pub fn jump_on_next_follow(&mut self) {
        self.zoom = None;
    }

    /// Shows this, or with `None` follows the subject again.
    pub fn set_framing(&mut self, framing: Option<Framing>) {
        if framing.is_none() && self.framing.is_some() {
            self.subject_offset = Vec2::ZERO;
        }
        self.framing = framing;
    }

    /// Multiplies the player's own zoom, within its limits. Above 1 is closer.
    pub fn zoom_by(&mut self, factor: f32) {
        self.player_zoom = (self.player_zoom * factor).clamp(MIN_PLAYER_ZOOM, MAX_PLAYER_ZOOM);
    }

    /// Moves one frame's worth toward the subject. It goes by the interface's clock, so it also
    /// moves while the game is paused.
    pub fn follow(&mut self, state: &PredictedState, ui: &Ui) {
        self.screen = ui.screen;
        if let Some(Framing {
            shown, viewport, ..
        }) = self.framing
        {
            let scale = (viewport.size() / shown.size()).min_element();
            self.subject_offset = viewport.centre() - ui.screen.centre();
            self.move_toward(shown.centre(), ui);
            self.zoom_toward(scale / screen_scale(ui.screen, self.shape), ui);
        } else if let Subject::Place { at, segments } = state.round_state.subject {
            self.move_toward(to_vec2(at), ui);
            self.zoom_toward(zoom_for_length(segments) * self.player_zoom, ui);
        } else if let Some(snake) = state.subject() {
            let mut zoom = zoom_for_length(snake.head.segments);
            if snake.head.effects.has(Effect::Scope) {
                zoom /= SizeStats::SCOPE_PERCENT as f32 / 100.0;
            }
            self.move_toward(snake.at, ui);
            self.zoom_toward(zoom * self.player_zoom, ui);
        }
    }

    fn move_toward(&mut self, target: Vec2, ui: &Ui) {
        let has_had_subject = self.zoom.is_some();
        let distance = self.centre.distance(target);
        let can_glide = (MIN_GLIDE_UNITS..MAX_GLIDE_UNITS).contains(&distance);
        self.centre = if has_had_subject && can_glide && !ui.reduced_motion {
            target.lerp(
                self.centre,
                decay(GLIDE_RATE_PER_SECOND, ui.elapsed_seconds),
            )
        } else {
            target
        };
    }

    fn zoom_toward(&mut self, target: f32, ui: &Ui) {
        let zoom = self.zoom.unwrap_or(target);
        self.zoom = if (zoom - target).abs() > ZOOM_SNAP {
            Some(ease_toward(
                zoom,
                target,
                ZOOM_RATE_PER_SECOND,
                ui.elapsed_seconds,
            ))
        } else {
            Some(target)
        };
    }

    pub fn is_overview(&self) -> bool {
        self.framing.is_some_and(|framing| framing.is_overview)
    }

    /// Whether it is near enough for the scenery to be worth drawing.
    pub fn shows_scenery(&self) -> bool {
        self.scale() >= MIN_SCALE_WITH_SCENERY
    }

    /// Points for each unit.
    pub fn scale(&self) -> f32 {
        self.zoom.unwrap_or(1.0) * screen_scale(self.screen, self.shape)
    }

    pub fn to_screen(self, place: Vec2) -> Vec2 {
        self.screen.centre() + self.subject_offset + (place - self.centre) * self.scale()
    }

    /// The part of the arena that is on the screen, with a margin around it.
    pub fn visible(&self, margin_units: f32) -> Rect {
        let centre = self.centre - self.subject_offset / self.scale();
        let size = self.screen.size() / self.scale();
        Rect::around(centre, size).inset(-margin_units)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::{Effects, Point};
    use crate::gui::{Canvas, Viewport, WindowSize};
    use crate::view::SplitScreen;
    use glam::uvec2;

    #[test]
    fn each_part_of_a_split_screen_shows_as_much_as_the_whole_window() {
        let state = PredictedState::default();
        let area_seen = |pixels, seat_count| {
            let mut canvas = Canvas::new();
            canvas.begin_frame(Viewport::of_window(WindowSize::from(pixels), 1.0), 0.016);
            let mut ui = canvas.ui();
            let split = SplitScreen {
                window: ui.window,
                seat_count,
            };
            let ui = ui.part(split.part(0), ui.device);
            let mut camera = Camera {
                shape: split.view_shape(),
                ..Camera::default()
            };
            camera.follow(&state, &ui);
            camera.visible(0.0).size().element_product()
        };

        for pixels in [uvec2(1280, 720), uvec2(1920, 1200), uvec2(1024, 768)] {
            for seat_count in 2..=4 {
                let share = area_seen(pixels, seat_count) / area_seen(pixels, 1);
                assert!(
                    (0.99..1.01).contains(&share),
                    "{seat_count} in {pixels}: {share}"
                );
            }
        }
    }

    #[test]
    fn no_window_and_no_zoom_sees_more_than_the_server_sends() {
        const SEGMENTS: u16 = 100;
        let mut state = PredictedState::default();
        state.round_state.subject = Subject::Place {
            at: Point::ZERO,
            segments: SEGMENTS,
        };
        let sent = SizeStats::of(SEGMENTS).view(Point::ZERO, Effects::default(), ViewShape::Wide);

        for (pixels, ui_scale) in [
            (uvec2(1280, 720), 1.0),
            (uvec2(5120, 1080), 0.7),
            (uvec2(800, 1400), 1.2),
        ] {
            let mut canvas = Canvas::new();
            canvas.begin_frame(Viewport::of_window(pixels.into(), ui_scale), 0.016);
            let ui = canvas.ui();
            let mut camera = Camera::default();
            camera.zoom_by(0.01);
            camera.follow(&state, &ui);

            let share_seen = camera.visible(0.0).max / to_vec2(sent.max);
            assert!(
                (0.99..1.01).contains(&share_seen.max_element()),
                "{pixels} sees {share_seen}"
            );
        }
    }
}
