//! A seat's recordings, and the ways from its screens to the latest.

use super::best_kill::BestKillShowing;
use super::player::ReplayPlayer;
use super::request::{ReplayRequest, ReplayStart};
use crate::assets::Msg;
use crate::client::Session;
use crate::gui::Reply;
use crate::protocol::ServerEvent;
use crate::replay::{Recorder, RecordingPolicy};
use crate::scenes::environment::LendsResources;
use crate::scenes::resources::{Presenter, Resources};
use crate::store::{Folders, StoreError};

/// Records what one seat sees.
pub struct SeatRecording(Recorder);

impl SeatRecording {
    pub fn new(folders: &Folders) -> SeatRecording {
        SeatRecording(Recorder::new(folders.clone()))
    }

    /// Passes on what has arrived in this frame, and says so if a recording has failed.
    pub fn update(
        &mut self,
        session: &Session,
        events: &[ServerEvent],
        policy: RecordingPolicy,
        presenter: &mut Presenter,
    ) {
        self.0.update(session, events, policy);
        if let Some(StoreError::CannotSave { why, .. }) = self.0.take_error() {
            let cause = [("what", why.into())];
            presenter.toast(presenter.translations.with(Msg::RecordingFailed, cause));
        }
    }

    pub fn has_recorded(&self) -> bool {
        self.0.has_recorded()
    }

    /// Opens the latest recording: at the player's run with this id, or else at its beginning.
    pub fn watch<E: LendsResources>(
        &mut self,
        run: Option<u32>,
        resources: &Resources,
    ) -> Reply<E> {
        let start = run.map_or(ReplayStart::Beginning, ReplayStart::Run);
        let request = ReplayRequest::Latest(self.0.latest(), start);
        Reply::open(ReplayPlayer::new(request, resources))
    }

    /// `None` if nothing has been recorded.
    pub fn show_best_kill(&mut self, intermission_seconds: u16) -> Option<BestKillShowing> {
        self.has_recorded()
            .then(|| BestKillShowing::start(self.0.latest(), intermission_seconds))
    }
}
