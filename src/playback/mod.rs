//! Shows a recording through the same [`ArenaView`] as a live game: on a screen, or in a GIF.
//!
//! A [`Playback`] joins three parts. The [`Transport`] says which moment is shown, the cursor reads
//! that moment from the file, and the [`ReplayCamera`] says which part of it is looked at.

mod board;
mod camera;
mod captions;
mod clip;
mod clip_picture;
mod gif_encoder;
mod still;
#[cfg(test)]
mod tests;
mod transport;

pub use camera::{CameraMode, CameraSetting};
pub use captions::describe_result;
pub use clip::{ClipPlan, save_clip};
pub use clip_picture::read_clip_picture;
pub use still::ReplayStill;
pub use transport::Transport;

use crate::arena::{Owner, TICKS_PER_SECOND};
use crate::assets::Translations;
use crate::client::PredictedState;
use crate::draw::Rect;
use crate::gui::Ui;
use crate::replay::{RecordedDeath, ReplayCursor, ReplayError, ReplaySummary};
use crate::sound::Sound;
use crate::view::{ArenaView, SnakeLooks, StageLook, ViewingDistance};
use camera::ReplayCamera;
use glam::Vec2;

/// A jump to a death lands this long before it.
const RUN_UP_TICKS: f64 = 2.5 * TICKS_PER_SECOND as f64;
/// A jump back passes over a death whose run-up has only just begun.
const JUMP_BACK_GRACE_TICKS: f64 = 1.0 * TICKS_PER_SECOND as f64;
/// After a jump the view is given this long, so that nothing is caught fading in.
const SETTLING_SECONDS: f32 = 1.0;
/// How near a snake a click must be to pick it.
const PICK_RANGE_POINTS: f32 = 70.0;

/// A recording that is being watched.
pub struct Playback {
    pub transport: Transport,
    pub camera: ReplayCamera,
    cursor: ReplayCursor,
    view: ArenaView,
    /// The moment of the last update, in ticks.
    shown_moment: f64,
}

impl Playback {
    /// Playing from the start, with the camera as it was recorded.
    pub fn new(cursor: ReplayCursor) -> Playback {
        let summary = cursor.summary();
        Playback {
            transport: Transport::new(summary.last_tick),
            camera: ReplayCamera::new(summary.viewer().is_none()),
            cursor,
            view: ArenaView::default(),
            shown_moment: 0.0,
        }
    }

    pub fn summary(&self) -> &ReplaySummary {
        self.cursor.summary()
    }

    pub fn state(&self) -> &PredictedState {
        self.cursor.state()
    }

    /// Moves on by a frame, and returns what there is to hear. The arena is to fill `viewport`.
    pub fn update(
        &mut self,
        viewport: Rect,
        translations: &Translations,
        ui: &Ui,
    ) -> Result<Vec<Sound>, ReplayError> {
        let has_jumped = self.transport.take_jump();
        if !has_jumped {
            self.transport.advance(ui.elapsed_seconds);
        }
        let moment = self.transport.moment();
        self.cursor.move_to(moment)?;

        let state = self.cursor.state();
        let mut seconds = (moment - self.shown_moment) as f32 / TICKS_PER_SECOND as f32;
        self.shown_moment = moment;
        if has_jumped {
            self.view = ArenaView::default();
            self.camera.cut(state);
            seconds = SETTLING_SECONDS;
        } else {
            self.camera.update(state, seconds);
        }

        self.view
            .camera
            .set_framing(Some(self.camera.framing(state, viewport)));
        let sounds = self
            .view
            .update(state, &looks(&self.cursor, translations), seconds, ui);
        Ok(if has_jumped { Vec::new() } else { sounds })
    }

    /// Draws the arena, with the names over the snakes.
    pub fn draw(
        &self,
        look: StageLook,
        distance: ViewingDistance,
        translations: &Translations,
        ui: &mut Ui,
    ) {
        let looks = looks(&self.cursor, translations);
        self.view.draw(self.state(), &looks, look, ui);
        self.view.draw_name_tags(self.state(), &looks, distance, ui);
    }

    /// Goes to just before the next death that was seen. False if there is none.
    pub fn jump_to_next_death(&mut self) -> bool {
        let moment = self.transport.moment();
        let next = self
            .summary()
            .seen_deaths()
            .find(|death| run_up_to(death) > moment)
            .copied();
        next.inspect(|death| self.jump_to(death, RUN_UP_TICKS))
            .is_some()
    }

    /// Goes to just before an earlier death that was seen, or else to the start.
    pub fn jump_to_earlier_death(&mut self) {
        let moment = self.transport.moment() - JUMP_BACK_GRACE_TICKS;
        let earlier = self
            .summary()
            .seen_deaths()
            .rfind(|death| run_up_to(death) < moment)
            .copied();
        match earlier {
            Some(death) => self.jump_to(&death, RUN_UP_TICKS),
            None => self.transport.seek(0.0),
        }
    }

    /// Goes to `lead_ticks` before a death, with the camera on its victim unless it is the viewer's.
    pub fn jump_to(&mut self, death: &RecordedDeath, lead_ticks: f64) {
        self.transport.seek(f64::from(death.tick) - lead_ticks);

        let viewer = self.summary().viewer().map(Owner::Player);
        let parties = [Some(death.victim.into()), death.killer()];
        self.camera.setting.mode = match parties.into_iter().flatten().find_map(Owner::player) {
            Some(player) if viewer.is_none() || !parties.contains(&viewer) => {
                CameraMode::Player(player)
            }
            _ => CameraMode::AsRecorded,
        };
    }

    /// Has the camera follow the snake at a place on the screen. False if there is none.
    pub fn follow_snake_at(&mut self, point: Vec2) -> bool {
        let snakes = self.cursor.state().snakes.iter().map(|snake| {
            let places = snake
                .body
                .iter()
                .map(|&at| crate::client::to_vec2(at))
                .chain([snake.at]);
            let distances = places.map(|place| self.view.camera.to_screen(place).distance(point));
            (snake, distances.fold(f32::MAX, f32::min))
        });
        let nearest = snakes.min_by(|(_, one), (_, other)| one.total_cmp(other));
        let picked = nearest.filter(|&(_, distance)| distance < PICK_RANGE_POINTS);
        picked
            .inspect(|(snake, _)| self.camera.follow(snake))
            .is_some()
    }

    pub fn follow_next_snake(&mut self) {
        self.camera.follow_next(self.cursor.state());
    }
}

fn looks<'a>(cursor: &'a ReplayCursor, translations: &'a Translations) -> SnakeLooks<'a> {
    SnakeLooks {
        roster: cursor.roster(),
        me: cursor.summary().viewer(),
        translations,
    }
}

fn run_up_to(death: &RecordedDeath) -> f64 {
    (f64::from(death.tick) - RUN_UP_TICKS).max(0.0)
}
