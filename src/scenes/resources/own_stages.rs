//! The player's folder of stages, as the menus know it. It is read and written on worker threads.

use super::{FileWork, Presenter, SavedData};
use crate::assets::{Msg, OwnStage, Stage, read_own_stages};
use crate::scenes::failure::{Failure, Task};
use crate::scenes::store_notices::describe_store_error;
use crate::scenes::worker::Worker;
use crate::store::{AddedStage, StoreError, add_stage_file, trash};
use std::path::PathBuf;

/// What the folder held when it was last read, and the work on it that is under way.
pub struct OwnStages {
    folder: PathBuf,
    listing: StageListing,
    /// Counts the changes to `listing`, so that a screen can tell when to show them anew.
    generation: u32,
    /// The file that was last added, saved or moved, until a picker has selected it.
    touched: Option<PathBuf>,
    reader: Option<Worker<StageListing>>,
    works: Vec<FileWork>,
    additions: Vec<Worker<Result<StageAddition, Failure>>>,
}

/// What the folder and its trash hold.
#[derive(Default, PartialEq)]
struct StageListing {
    stages: Vec<OwnStage>,
    /// The latest first.
    deleted: Vec<OwnStage>,
}

/// A stage, and what came of putting it into the folder.
struct StageAddition {
    stage: Stage,
    outcome: Result<AddedStage, StoreError>,
}

impl OwnStages {
    pub(super) fn new(folder: PathBuf) -> OwnStages {
        let mut own_stages = OwnStages {
            folder,
            listing: StageListing::default(),
            generation: 0,
            touched: None,
            works: Vec::new(),
            reader: None,
            additions: Vec::new(),
        };
        own_stages.read_again();
        own_stages
    }

    pub fn all(&self) -> &[OwnStage] {
        &self.listing.stages
    }

    pub fn deleted(&self) -> &[OwnStage] {
        &self.listing.deleted
    }

    pub fn generation(&self) -> u32 {
        self.generation
    }

    /// The file that was last added, saved or moved. It is given once, when the folder has been read.
    pub fn take_touched(&mut self) -> Option<PathBuf> {
        self.touched.take_if(|_| self.reader.is_none())
    }

    /// Starts to read the folder, which the player may have changed by hand.
    pub fn read_again(&mut self) {
        let folder = self.folder.clone();
        self.reader = Some(Worker::start(move |_| StageListing {
            stages: read_own_stages(&folder),
            deleted: trash::deleted_files(&folder)
                .into_iter()
                .map(OwnStage::read)
                .collect(),
        }));
    }

    /// Takes note that the game has changed this file.
    pub fn touch(&mut self, path: PathBuf) {
        self.touched = Some(path);
        self.read_again();
    }

    /// Takes in what `work` does to one of the files, once it is done.
    pub fn follow(&mut self, work: FileWork) {
        self.works.push(work);
    }

    /// Adds a copy of a file from anywhere, if that is a valid stage.
    pub fn add_file(&mut self, path: PathBuf) {
        self.add(move || Stage::read(&path).map_err(Failure::NotAdded));
    }

    /// Adds a stage that a host has sent.
    pub fn keep(&mut self, stage: Stage) {
        self.add(|| Ok(stage));
    }

    /// Takes in the work that has finished, and tells the player of it.
    pub fn update(&mut self, saved: &mut SavedData, presenter: &mut Presenter) {
        for worker in std::mem::take(&mut self.additions) {
            match worker.poll() {
                Some(Ok(Ok(addition))) => self.finish_addition(addition, presenter),
                Some(Ok(Err(failure))) => presenter.report(failure),
                Some(Err(cause)) => presenter.report(Task::Stages.failed(cause)),
                None => self.additions.push(worker),
            }
        }

        for file in FileWork::take_finished(&mut self.works, presenter) {
            self.touch(file.path);
        }

        let Some(outcome) = self.reader.as_ref().and_then(Worker::poll) else {
            return;
        };
        self.reader = None;
        match outcome {
            Ok(listing) => {
                saved.hand_down(&listing.stages);
                if listing != self.listing {
                    self.listing = listing;
                    self.generation += 1;
                }
            }
            Err(cause) => presenter.report(Task::Stages.failed(cause)),
        }
    }

    fn add(&mut self, get_stage: impl FnOnce() -> Result<Stage, Failure> + Send + 'static) {
        let folder = self.folder.clone();
        self.additions.push(Worker::start(move |_| {
            let stage = get_stage()?;
            let outcome = add_stage_file(&folder, &stage.id, &stage.source);
            Ok(StageAddition { stage, outcome })
        }));
    }

    fn finish_addition(&mut self, addition: StageAddition, presenter: &mut Presenter) {
        let translations = &presenter.translations;
        let text = match addition.outcome {
            Ok(AddedStage { path, is_new }) => {
                let message = if is_new {
                    Msg::StageAdded
                } else {
                    Msg::StageHadAlready
                };
                let name = addition.stage.name.get(translations.language);
                let file = Stage::id_of_file(&path);
                self.touch(path);
                translations.with(message, [("name", name.into()), ("file", file.into())])
            }
            Err(error) => describe_store_error(&error, translations),
        };
        presenter.toast(text);
    }
}
