//! What a player can have done to a stage, a replay or a clip of theirs, and the worker that does it.

use super::Presenter;
use crate::assets::{Msg, Stage};
use crate::replay::library;
use crate::scenes::worker::{WorkError, Worker};
use crate::store::{Folders, add_stage_file, rename_file, replace_stage_file, trash};
use jiff::Timestamp;
use std::path::PathBuf;

/// A file that has a card.
#[derive(Clone)]
pub struct PlayerFile {
    pub path: PathBuf,
    /// What its card calls it.
    pub name: String,
}

/// What is to be done to a [`PlayerFile`].
#[derive(Clone)]
pub enum FileTask {
    /// A stage's name is in its file, which keeps its own.
    RenameStage {
        renamed: Box<Stage>,
        last_read: String,
    },
    /// Adds this stage beside it.
    CopyStage(Box<Stage>),
    RenameReplay(String),
    RenameClip(String),
    Delete,
    Restore,
    Erase,
}

/// A task that is under way. It runs to its end even if this is dropped.
pub struct FileWork {
    name: String,
    /// What the player is told when it is done. A new name speaks for itself.
    news: Option<Msg>,
    worker: Worker<anyhow::Result<PathBuf>>,
}

impl FileWork {
    pub fn start(file: PlayerFile, task: FileTask, folders: Folders) -> FileWork {
        FileWork {
            name: file.name,
            news: task.news(),
            worker: Worker::start(move |_| task.perform(file.path, &folders)),
        }
    }

    /// Takes what has ended out of `works`, tells the player of it, and returns the files as they are now.
    pub fn take_finished(works: &mut Vec<FileWork>, presenter: &mut Presenter) -> Vec<PlayerFile> {
        let mut files = Vec::new();
        for work in std::mem::take(works) {
            match work.worker.poll() {
                Some(outcome) => {
                    files.extend(work.finish(outcome.and_then(|done| Ok(done?)), presenter))
                }
                None => works.push(work),
            }
        }
        files
    }

    fn finish(
        self,
        outcome: Result<PathBuf, WorkError>,
        presenter: &mut Presenter,
    ) -> Option<PlayerFile> {
        let name = ("name", self.name.as_str().into());
        match outcome {
            Ok(path) => {
                if let Some(news) = self.news {
                    presenter.toast(presenter.translations.with(news, [name]));
                }
                Some(PlayerFile {
                    path,
                    name: self.name,
                })
            }
            Err(cause) => {
                let what = ("what", cause.to_string().into());
                presenter.toast(
                    presenter
                        .translations
                        .with(Msg::FileUnchanged, [name, what]),
                );
                None
            }
        }
    }
}

impl FileTask {
    fn perform(self, path: PathBuf, folders: &Folders) -> anyhow::Result<PathBuf> {
        Ok(match self {
            FileTask::RenameStage { renamed, last_read } => {
                replace_stage_file(&path, &last_read, &renamed.source)?
            }
            FileTask::CopyStage(copy) => {
                add_stage_file(&folders.stages(), &copy.name.en, &copy.source)?.path
            }
            FileTask::RenameReplay(name) => library::rename(folders, &path, &name)?,
            FileTask::RenameClip(name) => rename_file(&path, &name)?,
            FileTask::Delete => trash::delete(&path, Timestamp::now())?,
            FileTask::Restore => {
                let restored = trash::restore(&path)?;
                library::note_restored(folders, &restored);
                restored
            }
            FileTask::Erase => trash::erase(&path).map(|()| path)?,
        })
    }

    fn news(&self) -> Option<Msg> {
        match self {
            FileTask::Delete => Some(Msg::FileDeleted),
            FileTask::Restore => Some(Msg::FileRestored),
            FileTask::RenameStage { .. }
            | FileTask::CopyStage(_)
            | FileTask::RenameReplay(_)
            | FileTask::RenameClip(_)
            | FileTask::Erase => None,
        }
    }
}
