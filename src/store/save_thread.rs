//! The one thread that writes the files.
//!
//! It takes everything that is queued as one batch. So a burst, such as all the players leaving at
//! once or a slider being dragged, is one write. A change that cannot be saved is kept, and tried
//! again until it is saved or the game ends.

use super::unsaved::UnsavedChanges;
use super::{Folders, SaveJob, Store, StoreError, trash};
use crate::atomic_file::remove_leftovers;
use jiff::Timestamp;
use std::sync::mpsc::Receiver;
use std::time::Duration;
use std::{io, thread};
use web_time::Instant;

const RETRY_PERIOD: Duration = Duration::from_secs(2);
/// On Windows, a virus scanner opens each new file for a moment, and meanwhile none can replace it.
const QUICK_RETRY_DELAY: Duration = Duration::from_millis(150);
/// How long a fault may be a passing one. The end of the game waits for a fault that is younger.
const PASSING_FAULT_DURATION: Duration = Duration::from_secs(3);
const EXIT_RETRY_PERIOD: Duration = Duration::from_millis(200);
/// How long the end of the game waits for a disk that does not answer at all.
const MAX_EXIT_WAIT: Duration = Duration::from_secs(10);

/// The owner of the thread that saves. Dropping it waits for a last try at all that is unsaved.
pub struct SaveThread {
    pub store: Store,
    /// The errors of reading and of saving, to be shown to the player.
    pub errors: Receiver<StoreError>,
}

impl SaveThread {
    pub fn start(folders: Folders) -> io::Result<SaveThread> {
        let (store, jobs, errors) = Store::with_queues(folders);

        let saver = Saver {
            store: store.clone(),
            unsaved: UnsavedChanges::default(),
            failing_since: None,
            has_reported_newer: false,
        };
        thread::Builder::new()
            .name("save".into())
            .spawn(move || saver.run(&jobs))?;

        Ok(SaveThread { store, errors })
    }
}

impl Drop for SaveThread {
    fn drop(&mut self) {
        self.store.queue_and_wait(SaveJob::Stop, MAX_EXIT_WAIT);
    }
}

/// The state of the save thread.
struct Saver {
    store: Store,
    unsaved: UnsavedChanges,
    /// When saves began to fail, if the last one did.
    failing_since: Option<Instant>,
    has_reported_newer: bool,
}

impl Saver {
    fn run(mut self, jobs: &Receiver<SaveJob>) {
        remove_all_leftovers(&self.store.folders);
        erase_old_trash(&self.store.folders);
        loop {
            let mut flushes = Vec::new();
            let mut stop = None;
            for job in self.wait_for_job(jobs).into_iter().chain(jobs.try_iter()) {
                match job {
                    SaveJob::Change(merge) => merge(&mut self.unsaved),
                    SaveJob::Flush(done) => flushes.push(done),
                    SaveJob::Stop(done) => stop = Some(done),
                }
            }

            self.save();

            for done in flushes {
                let _ = done.send(());
            }
            if let Some(done) = stop {
                self.outlast_passing_fault();
                let _ = done.send(());
                return;
            }
        }
    }

    /// The next job, or `None` when it is time to try a failed save again.
    fn wait_for_job(&self, jobs: &Receiver<SaveJob>) -> Option<SaveJob> {
        if self.unsaved.is_empty() {
            jobs.recv().ok()
        } else {
            jobs.recv_timeout(RETRY_PERIOD).ok()
        }
    }

    fn save(&mut self) {
        let mut save_all = || self.unsaved.save(&self.store.folders);
        let errors = match self.failing_since {
            None => with_one_quick_retry(save_all),
            Some(_) => save_all(),
        };

        for error in errors {
            self.report_once(error);
        }
        if self.unsaved.is_empty() {
            self.failing_since = None;
        }
    }

    /// Reports an error, unless it goes on from one that has been reported: a full disk fails every
    /// save, and once is enough to hear of it.
    fn report_once(&mut self, error: StoreError) {
        if let StoreError::CannotSave { .. } = error {
            if self.failing_since.is_some() {
                return;
            }
            self.failing_since = Some(Instant::now());
        }
        if let StoreError::Newer { .. } = error {
            if self.has_reported_newer {
                return;
            }
            self.has_reported_newer = true;
        }
        self.store.report(error);
    }

    /// Keeps trying for as long as the fault, if there is one, may still pass.
    fn outlast_passing_fault(&mut self) {
        while let Some(since) = self.failing_since {
            if since.elapsed() >= PASSING_FAULT_DURATION {
                log::warn!("the game ends with changes that could not be saved");
                return;
            }
            thread::sleep(EXIT_RETRY_PERIOD);
            self.save();
        }
    }
}

/// Clears away what a game that was killed during a save has left in any of its folders.
fn remove_all_leftovers(folders: &Folders) {
    let files = [folders.settings(), folders.crash_log()];
    for folder in files.iter().filter_map(|file| file.parent()) {
        remove_leftovers(folder);
    }
    for folder in [
        folders.stages(),
        folders.replays(),
        folders.clips(),
        folders.screenshots(),
        folders.older_results(),
    ] {
        remove_leftovers(&folder);
    }
}

fn erase_old_trash(folders: &Folders) {
    for folder in [folders.stages(), folders.replays(), folders.clips()] {
        trash::erase_old(&folder, Timestamp::now());
    }
}

/// Calls `save` a second time if it has failed, and returns the errors that are worth telling.
fn with_one_quick_retry(mut save: impl FnMut() -> Vec<StoreError>) -> Vec<StoreError> {
    let is_failure = |error: &StoreError| matches!(error, StoreError::CannotSave { .. });

    let mut errors = save();
    if errors.iter().any(is_failure) {
        errors.retain(|error| !is_failure(error));
        thread::sleep(QUICK_RETRY_DELAY);
        errors.extend(save());
    }
    errors
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::path::Path;

    fn errors_told(attempts: [Vec<StoreError>; 2]) -> Vec<StoreError> {
        let mut attempts = attempts.into_iter();
        with_one_quick_retry(|| attempts.next().unwrap())
    }

    fn in_use() -> StoreError {
        StoreError::cannot_save(Path::new("ranking.json"), "in use by another process")
    }

    #[test]
    fn a_start_clears_away_what_a_killed_game_has_left() {
        let folder = tempfile::TempDir::new().unwrap();
        let leftovers = ["", "stages", "replays", "clips", "screenshots"].map(|name| {
            let subfolder = folder.path().join(name);
            std::fs::create_dir_all(&subfolder).unwrap();
            let leftover = subfolder.join(".toguro-unfinished-0123456789ab.tmp");
            std::fs::write(&leftover, "half").unwrap();
            leftover
        });

        drop(SaveThread::start(
            Folders::new(Some(folder.path())).unwrap(),
        ));

        assert!(!leftovers.iter().any(|path| path.exists()));
    }

    #[test]
    fn a_file_that_is_in_use_for_a_moment_troubles_nobody() {
        assert_eq!(errors_told([vec![in_use()], vec![]]), []);
    }

    #[test]
    fn a_failure_that_lasts_is_told_with_the_other_errors() {
        let newer = StoreError::Newer { path: "a".into() };
        let told = errors_told([vec![in_use(), newer.clone()], vec![in_use()]]);
        assert_eq!(told, [newer, in_use()]);
    }
}
