//! The player's folder of stages, as the menus know it. It is read and written on worker threads.

use super::{Presenter, SavedData};
use crate::assets::{Msg, OwnStage, Stage, read_own_stages};
use crate::scenes::failure::{Failure, Task};
use crate::scenes::store_notices::describe_store_error;
use crate::scenes::worker::Worker;
use crate::store::{AddedStage, StoreError, add_stage_file};
use std::path::PathBuf;

/// What the folder held when it was last read, and the work on it that is under way.
pub struct OwnStages {
    folder: PathBuf,
    stages: Vec<OwnStage>,
    /// Counts the changes to `stages`, so that a screen can tell when to show them anew.
    generation: u32,
    /// The file that was added last, for a picker to select.
    last_added: Option<PathBuf>,
    reader: Option<Worker<Vec<OwnStage>>>,
    additions: Vec<Worker<Result<StageAddition, Failure>>>,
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
            stages: Vec::new(),
            generation: 0,
            last_added: None,
            reader: None,
            additions: Vec::new(),
        };
        own_stages.read_again();
        own_stages
    }

    pub fn all(&self) -> &[OwnStage] {
        &self.stages
    }

    pub fn generation(&self) -> u32 {
        self.generation
    }

    pub fn last_added(&self) -> Option<&PathBuf> {
        self.last_added.as_ref()
    }

    /// Starts to read the folder, which the player may have changed by hand.
    pub fn read_again(&mut self) {
        let folder = self.folder.clone();
        self.reader = Some(Worker::start(move |_| read_own_stages(&folder)));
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

        match self.reader.as_ref().and_then(Worker::poll) {
            Some(Ok(stages)) => {
                saved.hand_down(&stages);
                if stages != self.stages {
                    self.stages = stages;
                    self.generation += 1;
                }
            }
            Some(Err(cause)) => presenter.report(Task::Stages.failed(cause)),
            None => {}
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
                self.last_added = Some(path);
                translations.with(message, [("name", name.into()), ("file", file.into())])
            }
            Err(error) => describe_store_error(&error, translations),
        };
        presenter.toast(text);
        self.read_again();
    }
}
