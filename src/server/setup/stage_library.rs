//! The stages that an admin can choose by id: the built-in ones, and files that the host has read.
//!
//! An id from the network is only ever looked up here, and never names a path.

use crate::assets::Stage;
use crate::bounded_text::StageId;
use crate::game::{HostOptions, MAX_PLAYLIST_STAGES, MatchStage, Playlist};
use crate::protocol::AdminRefusal;
use std::collections::BTreeMap;

/// The stages that this server has been given, by their ids.
#[derive(Default)]
pub struct StageLibrary(BTreeMap<String, Stage>);

impl StageLibrary {
    /// Adds a stage, in the place of any with its id.
    pub fn add(&mut self, stage: Stage) {
        self.0.insert(StageId::new(&stage.id).to_string(), stage);
    }

    /// One stage, set up to be played under `options`.
    pub fn stage(&self, id: &StageId, options: &HostOptions) -> Result<MatchStage, AdminRefusal> {
        let stage = MatchStage::new(&self.find(id)?, options);
        check_playable(&stage, options)?;
        Ok(stage)
    }

    pub fn playlist(
        &self,
        ids: &[StageId],
        options: HostOptions,
    ) -> Result<Playlist, AdminRefusal> {
        let ids = ids.iter().take(MAX_PLAYLIST_STAGES);
        let stages: Vec<Stage> = ids.map(|id| self.find(id)).collect::<Result<_, _>>()?;
        let (first, later) = stages.split_first().ok_or(AdminRefusal::UnknownStage)?;

        let playlist = Playlist::new(first, later, options);
        for stage in playlist.stages() {
            check_playable(stage, &options)?;
        }
        Ok(playlist)
    }

    fn find(&self, id: &StageId) -> Result<Stage, AdminRefusal> {
        let given = self.0.get(id.as_str()).cloned();
        let stage = given.or_else(|| Stage::built_in(id.as_str()));
        stage.ok_or(AdminRefusal::UnknownStage)
    }
}

fn check_playable(stage: &MatchStage, options: &HostOptions) -> Result<(), AdminRefusal> {
    if options.mode.terms(&stage.rules).is_endless && options.is_series() {
        Err(AdminRefusal::EndlessStage)
    } else if stage.rules.has_nothing_to_defeat() {
        Err(AdminRefusal::NothingToDefeat)
    } else {
        Ok(())
    }
}
