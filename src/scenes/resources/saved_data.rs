//! The player's results on disk: campaign progress and the ranking.

use crate::store::{BestResult, CampaignProgress, SaveThread, Store, StoreError};

/// The thread that writes files, and the campaign's progress as it has been told to write it.
pub struct SavedData {
    save_thread: SaveThread,
    progress: CampaignProgress,
}

impl SavedData {
    pub(super) fn load(save_thread: SaveThread) -> SavedData {
        SavedData {
            progress: save_thread.store.progress(),
            save_thread,
        }
    }

    pub fn store(&self) -> &Store {
        &self.save_thread.store
    }

    pub fn progress(&self) -> &CampaignProgress {
        &self.progress
    }

    pub fn record_clear(&mut self, stage_id: &str, result: BestResult) {
        self.progress.record(stage_id, result);
        self.store().record_clear(stage_id, result);
    }

    /// The oldest failure to read or write a file that has not been taken yet.
    pub fn take_error(&self) -> Option<StoreError> {
        self.save_thread.errors.try_recv().ok()
    }
}
