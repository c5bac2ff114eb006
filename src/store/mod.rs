//! What is kept on disk: settings, the ranking, progress, and a host's rules and results.
//!
//! Start a [`SaveThread`], and hand clones of its [`Store`] to whatever reads or saves. Reading
//! happens on the caller's thread. Saving is queued, so neither a frame nor a tick waits for the
//! disk. No call fails: a read falls back to the default, and each [`StoreError`] is logged and
//! sent to the owner of the `SaveThread`.
//!
//! Several copies of the game may share the files, so a save never writes what is in memory. It
//! applies one change to what the file holds by then.

mod binding_clashes;
mod drafts;
mod error;
#[cfg_attr(web, path = "file_web.rs")]
mod file;
#[cfg(not(web))]
mod file_names;
mod folders;
mod identity;
mod json_file;
mod known_stages;
mod local_time;
mod mouse_table;
mod pads;
mod picker;
mod progress;
mod ranking;
mod records;
mod replay_index;
mod results;
mod rules;
#[cfg_attr(web, path = "save_thread_web.rs")]
mod save_thread;
mod seats;
mod settings;
mod settings_file;
mod settings_text;
#[cfg(not(web))]
mod stage_files;
mod stage_index;
#[cfg(test)]
mod tests;
#[cfg(not(web))]
pub mod trash;
mod unsaved;
#[cfg(any(web, test))]
mod visit;
mod written_value;

pub use drafts::{DraftChange, DraftId, SavedDraft, SavedDrafts};
pub use error::StoreError;
#[cfg(web)]
pub use file::{TextStorage, keep_files_in};
#[cfg(not(web))]
pub use file_names::{MAX_FILE_NAME_CHARS, rename_file};
pub use folders::Folders;
pub use known_stages::KnownStages;
pub use local_time::local_minute;
pub use picker::PickerPlace;
pub use progress::{BestResult, CampaignProgress};
pub use ranking::{Ranking, RankingEntry};
pub use records::{PersonalRecords, PersonalRun, RunFate, RunMeasure};
pub use replay_index::{IndexedRecording, ReplayIndex};
pub use results::{SavedAward, SavedPlacing, SavedResults, SavedRound, SavedSeries, SavedStanding};
pub use rules::SavedRules;
#[cfg(web)]
pub use save_thread::QueuedSaves;
pub use save_thread::SaveThread;
pub use seats::{SavedPerson, SavedSeats};
pub use settings::{EffectsQuality, LanguageChoice, Settings};
#[cfg(not(web))]
pub use stage_files::{AddedStage, add_stage_file, file_stem, replace_stage_file};
#[cfg(any(web, test))]
pub use visit::SavedVisit;

use json_file::JsonFile;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use unsaved::UnsavedChanges;

/// How long a flush waits for a disk that does not answer.
const MAX_FLUSH_WAIT: Duration = Duration::from_secs(5);

/// A handle that reads the files, and queues changes to them without waiting for the disk.
#[derive(Clone)]
pub struct Store {
    pub folders: Folders,
    jobs: Sender<SaveJob>,
    errors: Sender<StoreError>,
}

impl Store {
    /// A store, with the far ends of its two queues: the jobs for whatever saves, and the errors.
    fn with_queues(folders: Folders) -> (Store, Receiver<SaveJob>, Receiver<StoreError>) {
        let (jobs, job_queue) = mpsc::channel();
        let (errors, error_queue) = mpsc::channel();
        let store = Store {
            folders,
            jobs,
            errors,
        };
        (store, job_queue, error_queue)
    }

    /// Reads the settings. One that is missing or wrong has its default.
    pub fn settings(&self) -> Settings {
        let parsed = self.or_default(settings_file::read(&self.folders.settings()));
        for error in parsed.problems {
            self.report(error);
        }
        parsed.settings
    }

    /// Reads one of the JSON files.
    pub fn read<T: JsonFile>(&self) -> T {
        self.or_default(self.folders.read())
    }

    /// Reads the ranking. It first waits for what is queued, so call it off the main thread.
    pub fn ranking(&self) -> Ranking {
        self.flush();
        self.read()
    }

    /// Waits until everything queued so far has been saved, or has failed for now.
    pub fn flush(&self) {
        self.queue_and_wait(SaveJob::Flush, MAX_FLUSH_WAIT);
    }

    /// Queues a job that answers, and waits for the answer for at most `timeout`.
    fn queue_and_wait(&self, job: fn(Sender<()>) -> SaveJob, timeout: Duration) {
        let (done_sender, done) = mpsc::channel();
        self.queue(job(done_sender));
        // After an error the thread has stopped or is stuck, and there is nothing to wait for.
        let _ = done.recv_timeout(timeout);
    }

    /// Hands a job to the save thread. Once that has stopped, the job is dropped.
    fn queue(&self, job: SaveJob) {
        let _ = self.jobs.send(job);
    }

    fn report(&self, error: StoreError) {
        log::warn!("{error}");
        let _ = self.errors.send(error);
    }

    /// What was read, or else the default, with the error reported.
    fn or_default<T: Default>(&self, read: Result<T, StoreError>) -> T {
        read.unwrap_or_else(|error| {
            self.report(error);
            T::default()
        })
    }
}

/// A request from a [`Store`] to the save thread.
enum SaveJob {
    /// Merges one change with those that wait to be saved.
    Change(Box<dyn FnOnce(&mut UnsavedChanges) + Send>),
    /// Asks for an answer once every job before it has been tried.
    Flush(Sender<()>),
    /// Ends the thread, and asks for an answer when it has done all that it can.
    Stop(Sender<()>),
}
