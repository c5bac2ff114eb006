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
    /// A factor on the zoom that keeps the screen within what the server sends. It is above 1 for a
    /// screen that is longer than any [`ViewShape`], and until the server has heard of a new shape.
    crop: f32,
}

/// A longer snake sees further. The rules give its zoom in thousandths.
fn zoom_for_length(segments: u16) -> f32 {
    SizeStats::of(segments).zoom as f32 / 1000.0
}

/// How much larger than the standard screen this one is. It goes by area, so that a screen of any
/// shape shows as much of the arena.
fn screen_scale(screen: Rect) -> f32 {
    (screen.size() / FULL_SIZE_POINTS).element_product().sqrt()
}

/// How much closer than usual a screen must look to show nothing outside this shape.
fn crop_to(shape: ViewShape, screen: Rect) -> f32 {
    let size = IVec2::from(shape.size()).as_vec2();
    (screen.size() / size).max_element() / screen_scale(screen)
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
            crop: 1.0,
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
            zoom: Some(scale / screen_scale(screen)),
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
        self.crop_for(state.round_state.view_shape, ui);
        if let Some(Framing {
            shown, viewport, ..
        }) = self.framing
        {
            let scale = (viewport.size() / shown.size()).min_element();
            self.subject_offset = viewport.centre() - ui.screen.centre();
            self.move_toward(shown.centre(), ui);
            self.zoom_toward(scale / screen_scale(ui.screen), ui);
        } else if let Subject::Place { at, segments } = state.round_state.subject {
            self.move_toward(to_vec2(at), ui);
            self.zoom_toward(zoom_for_length(segments) * self.player_zoom, ui);
        } else if let Some(own) = state.own_firefly() {
            self.move_toward(own.at, ui);
            self.zoom_toward(
                zoom_for_length(Subject::WIDE_VIEW_SEGMENTS) * self.player_zoom,
                ui,
            );
        } else if let Some(snake) = state.subject() {
            let mut zoom = zoom_for_length(snake.head.segments);
            if snake.head.effects.has(Effect::Scope) {
                zoom /= SizeStats::SCOPE_PERCENT as f32 / 100.0;
            }
            self.move_toward(snake.at, ui);
            self.zoom_toward(zoom * self.player_zoom, ui);
        }
    }

    /// Closes in at once, and opens out gently, as what is new at the edges streams in.
    fn crop_for(&mut self, sent: ViewShape, ui: &Ui) {
        let needed = match self.framing {
            Some(_) => 1.0,
            None => crop_to(sent, ui.screen),
        };
        self.crop = if self.zoom.is_some() && self.crop > needed + ZOOM_SNAP {
            ease_toward(self.crop, needed, ZOOM_RATE_PER_SECOND, ui.elapsed_seconds)
        } else {
            needed
        };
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
        self.zoom.unwrap_or(1.0) * self.crop * screen_scale(self.screen)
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
    use crate::gui::{Canvas, Viewport};
    use crate::view::SplitScreen;
    use glam::{UVec2, uvec2};

    const SEGMENTS: u16 = 100;
    const STANDARD_WINDOW: UVec2 = uvec2(1280, 720);
    const USUAL_WINDOWS: [UVec2; 8] = [
        uvec2(360, 640),
        uvec2(390, 844),
        uvec2(844, 390),
        uvec2(900, 900),
        uvec2(1024, 768),
        uvec2(1920, 1200),
        uvec2(3440, 1440),
        uvec2(3840, 2160),
    ];
    const EXTREME_WINDOWS: [UVec2; 3] = [uvec2(5120, 1440), uvec2(8000, 450), uvec2(360, 2000)];

    /// One seat's part of a window.
    #[derive(Clone, Copy, Debug)]
    struct Setup {
        pixels: UVec2,
        ui_scale: f32,
        seat_count: usize,
    }

    impl Setup {
        fn of(pixels: UVec2) -> Setup {
            Setup {
                pixels,
                ui_scale: 1.0,
                seat_count: 1,
            }
        }

        /// The size of what it shows, fully zoomed out, while the server sends `sent` or else the
        /// shape that it would ask for.
        fn size_seen(self, sent: Option<ViewShape>) -> Vec2 {
            let mut canvas = Canvas::new();
            let viewport = Viewport::of_window(self.pixels.into(), self.ui_scale);
            canvas.begin_frame(viewport, 0.016);
            let mut ui = canvas.ui();
            let split = SplitScreen {
                window: ui.window,
                seat_count: self.seat_count,
            };
            let ui = ui.part(split.part(0), ui.device);

            let own_shape = ViewShape::of_screen(ui.screen.width(), ui.screen.height());
            let mut state = PredictedState::default();
            state.round_state.view_shape = sent.unwrap_or(own_shape);
            state.round_state.subject = Subject::Place {
                at: Point::ZERO,
                segments: SEGMENTS,
            };
            let mut camera = Camera::default();
            camera.zoom_by(0.01);
            camera.follow(&state, &ui);
            camera.visible(0.0).size()
        }

        fn share_of_standard_area(self) -> f32 {
            let standard = Setup::of(STANDARD_WINDOW).size_seen(None);
            self.size_seen(None).element_product() / standard.element_product()
        }
    }

    #[test]
    fn a_phone_a_square_and_a_wide_monitor_show_the_same_area() {
        for pixels in USUAL_WINDOWS {
            let share = Setup::of(pixels).share_of_standard_area();
            assert!((0.99..1.01).contains(&share), "{pixels}: {share}");
        }
    }

    #[test]
    fn each_part_of_a_split_screen_shows_as_much_as_a_whole_window() {
        for pixels in USUAL_WINDOWS {
            for seat_count in 2..=4 {
                let setup = Setup {
                    seat_count,
                    ..Setup::of(pixels)
                };
                let share = setup.share_of_standard_area();
                assert!((0.99..1.01).contains(&share), "{setup:?}: {share}");
            }
        }
    }

    #[test]
    fn an_extreme_window_shows_less_and_no_further_than_one_of_twelve_to_five() {
        let furthest = Setup::of(uvec2(2400, 1000)).size_seen(None).x;
        for pixels in EXTREME_WINDOWS {
            let setup = Setup::of(pixels);
            assert!(setup.share_of_standard_area() < 1.0, "{pixels}");
            let reach = setup.size_seen(None).max_element() / furthest;
            assert!((0.99..1.01).contains(&reach), "{pixels}: {reach}");
        }
    }

    #[test]
    fn the_player_s_scale_does_not_change_what_is_seen() {
        for pixels in USUAL_WINDOWS {
            let usual = Setup::of(pixels).size_seen(None);
            for ui_scale in [0.7, 1.3, 2.0] {
                let setup = Setup {
                    ui_scale,
                    ..Setup::of(pixels)
                };
                assert!(setup.size_seen(None).abs_diff_eq(usual, 2.0), "{setup:?}");
            }
        }
    }

    #[test]
    fn no_window_and_no_zoom_sees_more_than_the_server_sends() {
        for pixels in USUAL_WINDOWS.into_iter().chain(EXTREME_WINDOWS) {
            for shape in [0, 960, 1280, 9000].map(ViewShape::of_width) {
                let sent = SizeStats::of(SEGMENTS).view(Point::ZERO, Effects::default(), shape);

                let seen = Setup::of(pixels).size_seen(Some(shape));

                let share = (seen / to_vec2(sent.max - sent.min)).max_element();
                assert!(
                    (0.99..1.01).contains(&share),
                    "{pixels}, {shape:?}: {share}"
                );
            }
        }
    }
}
