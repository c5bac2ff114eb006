//! Ranking, progress and settings on disk. All writing happens on one thread of its own.

mod file;
mod progress;
mod ranking;
mod settings;
mod settings_file;
#[cfg(test)]
mod tests;

pub use file::StoreError;
pub use progress::{BestResult, CampaignProgress};
pub use ranking::{MAX_RANKED_RUNS, Ranking, RankingEntry};
pub use settings::{EffectsQuality, LanguageChoice, Settings};

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

#[derive(Clone, Debug)]
pub struct Folders {
    config: PathBuf,
    data: PathBuf,
}

impl Folders {
    /// `chosen` for everything, or else the platform's usual folders.
    pub fn new(chosen: Option<&Path>) -> Option<Folders> {
        let usual = || {
            directories::ProjectDirs::from("", "", "toguro").map(|dirs| Folders {
                config: dirs.config_dir().into(),
                data: dirs.data_dir().into(),
            })
        };
        chosen
            .map(|folder| Folders {
                config: folder.into(),
                data: folder.into(),
            })
            .or_else(usual)
    }

    pub fn crash_log(&self) -> PathBuf {
        self.data.join("crash.log")
    }

    pub fn screenshots(&self) -> PathBuf {
        self.data.join("screenshots")
    }

    pub fn read_ranking(&self) -> Result<Ranking, StoreError> {
        file::read_json(&self.ranking())
    }

    fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    fn ranking(&self) -> PathBuf {
        self.data.join("ranking.json")
    }

    fn progress(&self) -> PathBuf {
        self.data.join("progress.json")
    }
}

enum Job {
    Record(RankingEntry),
    Advance(String, BestResult),
    Change(Box<[Settings; 2]>),
    /// Answered once every job before it is done.
    Flush(Sender<()>),
    Stop,
}

/// Reads the files, and queues changes to them without waiting for the disk.
#[derive(Clone)]
pub struct Store {
    pub folders: Folders,
    jobs: Sender<Job>,
    errors: Sender<StoreError>,
}

/// The writing thread. Dropping it finishes what is queued.
pub struct SaveThread {
    pub store: Store,
    pub troubles: Receiver<StoreError>,
    thread: Option<JoinHandle<()>>,
}

impl SaveThread {
    pub fn start(folders: Folders) -> io::Result<SaveThread> {
        let ((jobs, queue), (reporter, troubles)) = (mpsc::channel(), mpsc::channel());
        let store = Store {
            folders,
            jobs,
            errors: reporter,
        };
        let writer = store.clone();
        let thread = thread::Builder::new()
            .name("scribe".into())
            .spawn(move || writer.work(&queue))?;
        Ok(SaveThread {
            store,
            troubles,
            thread: Some(thread),
        })
    }
}

impl Drop for SaveThread {
    fn drop(&mut self) {
        self.store.queue(Job::Stop);
        self.thread.take().map(JoinHandle::join);
    }
}

impl Store {
    pub fn settings(&self) -> Settings {
        let (settings, troubles) = self.or_default(settings_file::read(&self.folders.settings()));
        troubles
            .into_iter()
            .for_each(|trouble| self.report(trouble));
        settings
    }

    pub fn progress(&self) -> CampaignProgress {
        self.or_default(file::read_json(&self.folders.progress()))
    }

    /// Waits for what is queued, so call it off the main thread.
    pub fn ranking(&self) -> Ranking {
        self.flush();
        self.or_default(self.folders.read_ranking())
    }

    pub fn record_run(&self, entry: RankingEntry) {
        self.queue(Job::Record(entry));
    }

    pub fn record_clear(&self, stage: &str, result: BestResult) {
        self.queue(Job::Advance(stage.into(), result));
    }

    /// Writes only what differs, so another copy of the game keeps its own changes.
    pub fn change_settings(&self, before: &Settings, after: &Settings) {
        self.queue(Job::Change(Box::new([before.clone(), after.clone()])));
    }

    pub fn flush(&self) {
        let (done, wait) = mpsc::channel();
        self.queue(Job::Flush(done));
        // An error means that the thread has stopped, and then there is nothing to wait for.
        let _ = wait.recv();
    }

    fn queue(&self, job: Job) {
        let _ = self.jobs.send(job);
    }

    fn report(&self, trouble: StoreError) {
        log::warn!("{trouble}");
        let _ = self.errors.send(trouble);
    }

    fn or_default<T: Default>(&self, read: Result<T, StoreError>) -> T {
        read.map_err(|trouble| self.report(trouble))
            .unwrap_or_default()
    }

    fn work(&self, queue: &Receiver<Job>) {
        let (mut told, mut stopping) = (Vec::new(), false);
        while !stopping && let Ok(first) = queue.recv() {
            // A burst, such as a whole room leaving or a slider being dragged, is one write.
            let (mut entries, mut change, mut waiting, mut outcomes) =
                (Vec::new(), None::<[Settings; 2]>, Vec::new(), Vec::new());
            for job in std::iter::once(first).chain(queue.try_iter()) {
                match job {
                    Job::Record(entry) => entries.push(entry),
                    Job::Advance(stage, result) => outcomes.push(file::update_json(
                        &self.folders.progress(),
                        |progress: &mut CampaignProgress| progress.record(&stage, result),
                    )),
                    Job::Change(pair) => {
                        let [before, after] = *pair;
                        change = Some([change.map_or(before, |[first, _]| first), after]);
                    }
                    Job::Flush(done) => waiting.push(done),
                    Job::Stop => stopping = true,
                }
            }
            if !entries.is_empty() {
                outcomes.push(file::update_json(
                    &self.folders.ranking(),
                    |ranking: &mut Ranking| ranking.add(&entries),
                ));
            }
            outcomes.extend(change.map(|[before, after]| {
                settings_file::change(&self.folders.settings(), &before, &after)
            }));
            for trouble in outcomes.into_iter().filter_map(Result::err) {
                let kind = std::mem::discriminant(&trouble);
                if matches!(trouble, StoreError::SetAside { .. }) || !told.contains(&kind) {
                    told.push(kind);
                    self.report(trouble);
                }
            }
            waiting.iter().for_each(|done| _ = done.send(()));
        }
    }
}
