//! Which part of a recorded arena is looked at.

use crate::arena::{Owner, PlayerId, START_SEGMENTS, SizeStats, SnakeId, UNIT, ViewShape};
use crate::client::{Director, MIN_SHOT_SECONDS, PredictedSnake, PredictedState, Shot, to_vec2};
use crate::draw::Rect;
use crate::game::Subject;
use crate::view::Framing;
use crate::view::hud::tv;
use glam::{IVec2, Vec2};

const MIN_ZOOM: f32 = 0.1;
const MAX_ZOOM: f32 = 2.5;
/// The camera stays for this long where the snake that it followed was last seen.
const LINGER_SECONDS: f32 = 1.5;
/// How far beyond its widest view a recording has all that can be seen.
const RECORDED_MARGIN_UNITS: f32 = 64.0;

/// Who aims the camera.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CameraMode {
    /// It shows what the recording window looked at.
    AsRecorded,
    /// It follows a player, from one life to the next.
    Player(PlayerId),
    /// It follows an NPC.
    Snake(SnakeId),
    /// It is left to a TV's director.
    Director,
    /// It stays where the viewer moves it.
    Roaming,
}

/// All that a viewer has chosen of the camera, from which another can show the same.
#[derive(Clone, Copy, Debug)]
pub struct CameraSetting {
    pub mode: CameraMode,
    /// In units.
    centre: Vec2,
    /// The length of the snake that it was last on. A longer one sees further.
    segments: u16,
    /// The shape of the view that was recorded.
    recorded_shape: ViewShape,
    /// Above 1 is closer.
    zoom: f32,
}

impl Default for CameraSetting {
    fn default() -> CameraSetting {
        CameraSetting {
            mode: CameraMode::AsRecorded,
            centre: Vec2::ZERO,
            segments: START_SEGMENTS,
            recorded_shape: ViewShape::default(),
            zoom: 1.0,
        }
    }
}

impl CameraSetting {
    pub fn zoom_by(&mut self, factor: f32) {
        self.zoom = (self.zoom * factor).clamp(MIN_ZOOM, MAX_ZOOM);
    }

    /// The part of the arena that it shows in `viewport`, in units. Before the viewer's zoom, that
    /// is what a player would see there, as far as it was recorded.
    fn shown(&self, viewport: Rect) -> Rect {
        let size_zoom = SizeStats::of(self.segments).zoom as f32 / 1000.0;
        let in_units = |shape: ViewShape| IVec2::from(shape.size()).as_vec2() / size_zoom;
        let zoom_out = SizeStats::ZOOM_OUT_PERCENT as f32 / 100.0;
        let recorded = in_units(self.recorded_shape) * zoom_out + 2.0 * RECORDED_MARGIN_UNITS;

        let screen = viewport.size().max(Vec2::ONE);
        let bounds = in_units(ViewShape::of_screen(screen.x, screen.y)).min(recorded);
        let size = screen * (bounds / screen).min_element();
        Rect::around(self.centre, size / self.zoom)
    }
}

/// The camera of a [`Playback`](super::Playback).
pub struct ReplayCamera {
    pub setting: CameraSetting,
    director: Director,
    /// Without that, a shot of the whole arena would be nearly empty.
    has_whole_arena: bool,
    /// The snake that it is on.
    followed: Option<SnakeId>,
    seconds_without_snake: f32,
}

impl ReplayCamera {
    pub(super) fn new(has_whole_arena: bool) -> ReplayCamera {
        ReplayCamera {
            setting: CameraSetting::default(),
            director: Director::default(),
            has_whole_arena,
            followed: None,
            seconds_without_snake: 0.0,
        }
    }

    pub fn followed(&self) -> Option<SnakeId> {
        self.followed
    }

    /// Moves the picture by this many points of `viewport`, and leaves the camera there.
    pub fn pan(&mut self, points: Vec2, viewport: Rect) {
        let scale = (viewport.size() / self.setting.shown(viewport).size()).min_element();
        self.setting.mode = CameraMode::Roaming;
        self.setting.centre -= points / scale;
    }

    pub(super) fn follow(&mut self, snake: &PredictedSnake) {
        self.setting.mode = match snake.owner.player() {
            Some(player) => CameraMode::Player(player),
            None => CameraMode::Snake(snake.id),
        };
    }

    /// Goes round the snakes in sight, the players first.
    pub(super) fn follow_next(&mut self, state: &PredictedState) {
        let mut snakes: Vec<&PredictedSnake> = state.snakes.iter().collect();
        snakes.sort_by_key(|snake| !snake.owner.is_player());
        let index = snakes
            .iter()
            .position(|snake| Some(snake.id) == self.followed);
        let next = index
            .and_then(|index| snakes.get(index + 1))
            .or(snakes.first());
        if let Some(next) = next {
            self.follow(next);
        }
    }

    /// Aims afresh, after a jump in time.
    pub(super) fn cut(&mut self, state: &PredictedState) {
        self.director = Director::default();
        self.update(state, MIN_SHOT_SECONDS.max(LINGER_SECONDS));
    }

    pub(super) fn update(&mut self, state: &PredictedState, seconds: f32) {
        self.director.update(state, seconds);
        if state.round_state.subject.snake().is_some() {
            self.setting.recorded_shape = state.round_state.view_shape;
        }
        let wanted = match (self.setting.mode, self.director.shot()) {
            (CameraMode::Player(player), _) => state
                .snakes
                .iter()
                .find(|snake| snake.owner == Owner::Player(player)),
            (CameraMode::Snake(id), _) | (CameraMode::Director, Shot::Close(id, _)) => {
                state.snake(id)
            }
            (CameraMode::AsRecorded, _) | (CameraMode::Director, Shot::WholeArena) => {
                state.subject()
            }
            (CameraMode::Director, Shot::Prize(centre)) => {
                self.setting.centre = centre;
                self.setting.segments = Subject::WIDE_VIEW_SEGMENTS;
                self.followed = None;
                return;
            }
            (CameraMode::Roaming, _) => {
                let radius = (state.field.radius / UNIT) as f32;
                self.setting.centre = self.setting.centre.clamp_length_max(radius);
                self.followed = None;
                return;
            }
        };

        self.seconds_without_snake = if wanted.is_some() {
            0.0
        } else {
            self.seconds_without_snake + seconds
        };
        let is_lingering = wanted.is_none() && self.seconds_without_snake < LINGER_SECONDS;
        if is_lingering {
            self.followed = None;
        } else {
            self.aim_at(wanted.or(state.subject()), state.round_state.subject);
        }
    }

    pub(super) fn framing(&self, state: &PredictedState, viewport: Rect) -> Framing {
        let is_overview = self.has_whole_arena
            && self.setting.mode == CameraMode::Director
            && self.director.shot() == Shot::WholeArena;
        let shown = if is_overview {
            tv::framing(Shot::WholeArena, state, viewport).shown
        } else {
            self.setting.shown(viewport)
        };
        Framing {
            shown,
            viewport,
            is_overview,
        }
    }

    fn aim_at(&mut self, snake: Option<&PredictedSnake>, recorded: Subject) {
        self.followed = snake.map(|snake| snake.id);
        let setting = &mut self.setting;
        match (snake, recorded) {
            (Some(snake), _) => {
                setting.centre = snake.at;
                setting.segments = snake.head.segments;
            }
            (None, Subject::Place { at, segments }) => {
                setting.centre = to_vec2(at);
                setting.segments = segments;
            }
            (
                None,
                Subject::Own(_) | Subject::Swimmer(_) | Subject::Firefly(_) | Subject::Following(_),
            ) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;

    const PHONE: Vec2 = vec2(390.0, 844.0);
    const MONITOR: Vec2 = vec2(1280.0, 720.0);

    fn size_shown(recorded_on: Vec2, watched_on: Vec2) -> Vec2 {
        let setting = CameraSetting {
            recorded_shape: ViewShape::of_screen(recorded_on.x, recorded_on.y),
            ..CameraSetting::default()
        };
        setting.shown(Rect::at(Vec2::ZERO, watched_on)).size()
    }

    #[test]
    fn a_replay_shows_the_same_area_on_whichever_screen_recorded_it() {
        let area_on = |screen| size_shown(screen, screen).element_product();

        let share = area_on(PHONE) / area_on(MONITOR);

        assert!((0.99..1.01).contains(&share), "{share}");
    }

    #[test]
    fn on_a_screen_of_another_shape_it_shows_only_what_was_recorded() {
        let zoom_out = SizeStats::ZOOM_OUT_PERCENT as f32 / 100.0;
        for [recorded_on, watched_on] in [[PHONE, MONITOR], [MONITOR, PHONE]] {
            let played = size_shown(recorded_on, recorded_on);
            let recorded = played * zoom_out + 2.0 * RECORDED_MARGIN_UNITS;

            let share = (size_shown(recorded_on, watched_on) / recorded).max_element();

            assert!((0.99..1.01).contains(&share), "{share}");
        }
    }
}
