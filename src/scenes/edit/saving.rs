//! Saves the editor's stage on a worker, and tells the author how that has gone.

use crate::assets::{Msg, Stage};
use crate::editor::EditSession;
use crate::scenes::failure::Task;
use crate::scenes::resources::Resources;
use crate::scenes::worker::{WorkError, Worker};
use crate::store::{StoreError, add_stage_file, replace_stage_file};
use std::path::PathBuf;

/// A save that is under way.
pub struct StageSave {
    text: String,
    /// The file that is to be replaced. `None` for a new one.
    replaced: Option<PathBuf>,
    worker: Worker<Result<PathBuf, StoreError>>,
}

impl StageSave {
    /// `None` if the session has no file yet.
    pub fn to_its_file(session: &EditSession) -> Option<StageSave> {
        let path = session.file()?.to_owned();
        let last_read = session.saved_text().to_owned();
        let text = session.stage().source.clone();
        Some(StageSave {
            text: text.clone(),
            replaced: Some(path.clone()),
            worker: Worker::start(move |_| replace_stage_file(&path, &last_read, &text)),
        })
    }

    pub fn to_new_file(name: String, session: &EditSession, folder: PathBuf) -> StageSave {
        let text = session.stage().source.clone();
        StageSave {
            text: text.clone(),
            replaced: None,
            worker: Worker::start(move |_| Ok(add_stage_file(&folder, &name, &text)?.path)),
        }
    }

    /// Returns whether it is over, for better or worse.
    pub fn poll(&self, session: &mut EditSession, resources: &mut Resources) -> bool {
        let Some(outcome) = self.worker.poll() else {
            return false;
        };
        let presenter = &mut resources.presenter;
        match outcome.and_then(|saved| saved.map_err(|error| WorkError::new(&error.to_string()))) {
            Ok(path) => {
                let is_beside = self
                    .replaced
                    .as_ref()
                    .is_some_and(|replaced| *replaced != path);
                let message = if is_beside {
                    Msg::SavedBeside
                } else {
                    Msg::StageSaved
                };
                let file = [("file", Stage::id_of_file(&path).into())];
                presenter.toast(presenter.translations.with(message, file));
                session.mark_saved(&path, self.text.clone());
                resources.own_stages.touch(path);
            }
            Err(cause) => presenter.report(Task::Stages.failed(cause)),
        }
        true
    }
}
