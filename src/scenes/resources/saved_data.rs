//! The player's results on disk: campaign progress, the ranking, and the rules last hosted with.

use crate::store::{BestResult, CampaignProgress, SaveThread, SavedRules, Store, StoreError};

/// The thread that writes files, and what it has been told to write that the menus show.
pub struct SavedData {
    save_thread: SaveThread,
    progress: CampaignProgress,
    rules: SavedRules,
}

impl SavedData {
    pub(super) fn load(save_thread: SaveThread) -> SavedData {
        SavedData {
            progress: save_thread.store.progress(),
            rules: save_thread.store.rules(),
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

    pub fn rules(&self) -> &SavedRules {
        &self.rules
    }

    pub fn remember_rules(&mut self, rules: SavedRules) {
        self.store().remember_rules(rules.clone());
        self.rules = rules;
    }

    /// The oldest failure to read or write a file that has not been taken yet.
    pub fn take_error(&self) -> Option<StoreError> {
        self.save_thread.errors.try_recv().ok()
    }
}
