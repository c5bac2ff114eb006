//! The one thread that writes the files.
//!
//! It takes everything that is queued as one batch. So a burst, such as all the players leaving at
//! once or a slider being dragged, is one write.

use super::settings_file::{self, SettingsChange};
use super::{
    BestResult, CampaignProgress, Folders, Ranking, RankingEntry, Store, StoreError, json_file,
};
use std::collections::HashSet;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::{io, iter, mem};

/// The owner of the thread that saves. Dropping it waits for what is queued.
pub struct SaveThread {
    pub store: Store,
    /// The errors of reading and of saving, to be shown to the player.
    pub errors: Receiver<StoreError>,
    thread: Option<JoinHandle<()>>,
}

/// A request from a [`Store`] to the save thread.
pub(super) enum SaveJob {
    RecordRun(RankingEntry),
    RecordClear {
        stage: String,
        result: BestResult,
    },
    ChangeSettings(Box<SettingsChange>),
    /// Asks for an answer once every job before it is done.
    Flush(Sender<()>),
    Stop,
}

impl SaveThread {
    pub fn start(folders: Folders) -> io::Result<SaveThread> {
        let (job_sender, jobs) = mpsc::channel();
        let (error_sender, errors) = mpsc::channel();
        let store = Store {
            folders,
            jobs: job_sender,
            errors: error_sender,
        };

        let thread_store = store.clone();
        let thread = thread::Builder::new()
            .name("save".into())
            .spawn(move || save_until_stopped(&thread_store, &jobs))?;

        Ok(SaveThread {
            store,
            errors,
            thread: Some(thread),
        })
    }
}

impl Drop for SaveThread {
    fn drop(&mut self) {
        self.store.queue(SaveJob::Stop);
        if let Some(thread) = self.thread.take() {
            // If the thread panicked, the panic hook has already said so.
            let _ = thread.join();
        }
    }
}

fn save_until_stopped(store: &Store, jobs: &Receiver<SaveJob>) {
    let mut reported_kinds = HashSet::new();

    while let Ok(first) = jobs.recv() {
        let mut batch = SaveBatch::default();
        for job in iter::once(first).chain(jobs.try_iter()) {
            batch.add(job, &store.folders);
        }
        batch.save(&store.folders);

        // A full disk fails every save, and once is enough to hear of it. But each file that is set
        // aside has a new name, which the player needs.
        for error in batch.errors {
            let is_new_kind = reported_kinds.insert(mem::discriminant(&error));
            if is_new_kind || matches!(error, StoreError::SetAside { .. }) {
                store.report(error);
            }
        }

        for done in batch.flushes {
            let _ = done.send(());
        }
        if batch.is_last {
            return;
        }
    }
}

/// The jobs that were queued together, merged.
#[derive(Default)]
struct SaveBatch {
    runs: Vec<RankingEntry>,
    settings_change: Option<Box<SettingsChange>>,
    flushes: Vec<Sender<()>>,
    is_last: bool,
    errors: Vec<StoreError>,
}

impl SaveBatch {
    /// Merges a job into the batch. A cleared stage never comes in a burst, and is saved at once.
    fn add(&mut self, job: SaveJob, folders: &Folders) {
        match job {
            SaveJob::RecordRun(entry) => self.runs.push(entry),
            SaveJob::RecordClear { stage, result } => {
                let record = |progress: &mut CampaignProgress| progress.record(&stage, result);
                self.keep_error(json_file::update(&folders.progress(), record));
            }
            SaveJob::ChangeSettings(change) => match &mut self.settings_change {
                Some(earlier) => earlier.after = change.after,
                None => self.settings_change = Some(change),
            },
            SaveJob::Flush(done) => self.flushes.push(done),
            SaveJob::Stop => self.is_last = true,
        }
    }

    fn save(&mut self, folders: &Folders) {
        if !self.runs.is_empty() {
            let add_runs = |ranking: &mut Ranking| ranking.add(&self.runs);
            let outcome = json_file::update(&folders.ranking(), add_runs);
            self.keep_error(outcome);
        }

        if let Some(change) = &self.settings_change {
            let outcome = settings_file::update(&folders.settings(), change);
            self.keep_error(outcome);
        }
    }

    fn keep_error(&mut self, outcome: Result<(), StoreError>) {
        if let Err(error) = outcome {
            self.errors.push(error);
        }
    }
}
