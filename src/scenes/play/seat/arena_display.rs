//! The arena as one seat sees it: live, or as the replay of a death.

use crate::arena::ViewShape;
use crate::client::{DeathReplay, PredictedState, Session};
use crate::scenes::resources::Presenter;
use crate::sound::Sound;
use crate::view::{ArenaView, Framing, SnakeLooks, StageLook, ViewingDistance};
use glam::Vec2;
use std::time::Duration;

/// A camera with its effects, and what it is pointed at.
#[derive(Default)]
pub struct ArenaDisplay {
    view: ArenaView,
    /// While there is one, it is shown instead of the session's state.
    replay: Option<DeathReplay>,
}

impl ArenaDisplay {
    pub fn is_replaying(&self) -> bool {
        self.replay.is_some()
    }

    pub fn zoom_by(&mut self, factor: f32) {
        self.view.camera.zoom_by(factor);
    }

    /// Where a position in the arena is on the screen, in points.
    pub fn to_screen(&self, position: Vec2) -> Vec2 {
        self.view.camera.to_screen(position)
    }

    pub(super) fn view(&self) -> &ArenaView {
        &self.view
    }

    pub(super) fn shown_state<'a>(&'a self, session: &'a Session) -> &'a PredictedState {
        match &self.replay {
            Some(replay) => replay.state(),
            None => session.state(),
        }
    }

    pub(super) fn start_replay(&mut self, replay: DeathReplay, offset: Vec2) {
        self.replay = Some(replay);
        self.view.camera.subject_offset = offset;
    }

    pub(super) fn set_framing(&mut self, framing: Option<Framing>) {
        self.view.camera.set_framing(framing);
    }

    pub(super) fn set_shape(&mut self, shape: ViewShape) {
        self.view.camera.shape = shape;
    }

    pub(super) fn stop_replay(&mut self) {
        self.replay = None;
        self.view.camera.subject_offset = Vec2::ZERO;
    }

    /// Moves on by a frame, and returns what there is to hear. `live_seconds` is the time that has
    /// passed in the live arena; a replay keeps its own.
    pub(super) fn update(
        &mut self,
        session: &Session,
        live_seconds: f32,
        presenter: &Presenter,
    ) -> Vec<Sound> {
        let looks = SnakeLooks::of(session, &presenter.translations);
        let ui = &presenter.ui;
        match &mut self.replay {
            Some(replay) => {
                let seconds = replay.advance(Duration::from_secs_f32(ui.elapsed_seconds));
                self.view.update(replay.state(), &looks, seconds, ui)
            }
            None => self.view.update(session.state(), &looks, live_seconds, ui),
        }
    }

    /// `tags` is the size of the names over the snakes, if they are shown.
    pub(super) fn draw(
        &self,
        session: &Session,
        look: StageLook,
        tags: Option<ViewingDistance>,
        presenter: &mut Presenter,
    ) {
        let state = self.shown_state(session);
        let looks = SnakeLooks::of(session, &presenter.translations);
        self.view.draw(state, &looks, look, &mut presenter.ui);
        if let Some(distance) = tags {
            self.view
                .draw_name_tags(state, &looks, distance, &mut presenter.ui);
        }
    }
}
