//! A web page has no thread to save on, and no disk to wait for. It saves between two frames.

use super::unsaved::UnsavedChanges;
use super::{Folders, SaveJob, Store, StoreError};
use std::sync::mpsc::Receiver;

/// The game's end, which is the same as on a desktop.
pub struct SaveThread {
    pub store: Store,
    /// The errors of reading and of saving, to be shown to the player.
    pub errors: Receiver<StoreError>,
}

/// The page loop's end.
pub struct QueuedSaves {
    store: Store,
    jobs: Receiver<SaveJob>,
    unsaved: UnsavedChanges,
    has_reported: bool,
}

impl SaveThread {
    pub fn with_queue(folders: Folders) -> (SaveThread, QueuedSaves) {
        let (store, jobs, errors) = Store::with_queues(folders);
        let queue = QueuedSaves {
            store: store.clone(),
            jobs,
            unsaved: UnsavedChanges::default(),
            has_reported: false,
        };
        (SaveThread { store, errors }, queue)
    }
}

impl QueuedSaves {
    /// Saves what has changed. What fails is tried again with the next change, and told only once.
    pub fn save(&mut self) {
        let mut has_news = false;
        for job in self.jobs.try_iter() {
            if let SaveJob::Change(merge) = job {
                merge(&mut self.unsaved);
                has_news = true;
            }
        }
        if !has_news {
            return;
        }
        for error in self.unsaved.save(&self.store.folders) {
            if !std::mem::replace(&mut self.has_reported, true) {
                self.store.report(error);
            }
        }
    }
}
