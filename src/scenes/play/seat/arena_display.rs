//! The arena as one seat sees it: live, or as the replay of a death.

use crate::client::{ActiveStage, DeathReplay, PredictedState, Session};
use crate::gui::Ui;
use crate::scenes::resources::Presenter;
use crate::sound::Sound;
use crate::view::hud::HudContext;
use crate::view::{ArenaView, SnakeLooks, StageLook, ViewingDistance};
use glam::Vec2;
use std::time::Duration;

/// A camera with its effects, and what it is pointed at.
#[derive(Default)]
pub struct ArenaDisplay {
    pub view: ArenaView,
    /// While there is one, it is shown instead of the session's state.
    replay: Option<DeathReplay>,
}

impl ArenaDisplay {
    pub fn is_replaying(&self) -> bool {
        self.replay.is_some()
    }

    fn shown_state<'a>(&'a self, session: &'a Session) -> &'a PredictedState {
        match &self.replay {
            Some(replay) => replay.state(),
            None => session.state(),
        }
    }

    pub(super) fn start_replay(&mut self, replay: DeathReplay, offset: Vec2) {
        self.replay = Some(replay);
        self.view.camera.subject_offset = offset;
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
        let looks = SnakeLooks::of(session, presenter.translations);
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
        let looks = SnakeLooks::of(session, presenter.translations);
        self.view.draw(state, &looks, look, &mut presenter.ui);
        if let Some(distance) = tags {
            self.view
                .draw_name_tags(state, &looks, distance, &mut presenter.ui);
        }
    }

    /// Calls `draw` with what a HUD over this arena is drawn from.
    pub(super) fn draw_hud(
        &self,
        session: &Session,
        stage: &ActiveStage,
        presenter: &mut Presenter,
        draw: impl FnOnce(&HudContext, &mut Ui),
    ) {
        let translations = &presenter.translations;
        let key_names = &presenter.key_names;
        let context = HudContext {
            session,
            state: self.shown_state(session),
            stage,
            visible: self.view.camera.visible(0.0),
            looks: &SnakeLooks::of(session, translations),
            hints: &key_names.hint_bar(presenter.ui.device, translations),
        };
        draw(&context, &mut presenter.ui);
    }
}
