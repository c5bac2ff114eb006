//! The player's results on disk: campaign progress, the ranking, a host's rules, and drafts.

use crate::assets::{OwnStage, StageIdentity};
use crate::store::{
    BestResult, CampaignProgress, DraftChange, PickerPlace, SaveThread, SavedDrafts, SavedRules,
    Store, StoreError,
};
use std::cell::OnceCell;

/// The thread that writes files, and what it has been told to write that the menus show.
pub struct SavedData {
    save_thread: SaveThread,
    /// Whether the player's own stages have yet to get an earlier release's results.
    may_own_files_inherit: bool,
    progress: CampaignProgress,
    rules: SavedRules,
    picker_place: PickerPlace,
    /// Read when the editor first asks, since most games never do.
    drafts: OnceCell<SavedDrafts>,
}

impl SavedData {
    pub(super) fn load(save_thread: SaveThread) -> SavedData {
        SavedData {
            may_own_files_inherit: save_thread.store.folders.may_own_files_inherit(),
            progress: save_thread.store.read(),
            rules: save_thread.store.read(),
            picker_place: save_thread.store.read(),
            drafts: OnceCell::new(),
            save_thread,
        }
    }

    pub fn store(&self) -> &Store {
        &self.save_thread.store
    }

    pub fn progress(&self) -> &CampaignProgress {
        &self.progress
    }

    /// Returns whether it has bettered the stage's stars, time or score.
    pub fn record_clear(&mut self, stage_key: &str, result: BestResult) -> bool {
        let before = self.progress.best(stage_key);
        self.progress.record(stage_key, result);
        self.store().record_clear(stage_key, result);
        self.progress.best(stage_key) != before
    }

    /// Gives the player's own stages what an earlier release kept under their files' names, if these are the
    /// first that have been read since.
    pub fn hand_down(&mut self, own_stages: &[OwnStage]) {
        if !std::mem::take(&mut self.may_own_files_inherit) {
            return;
        }
        let heirs: Vec<StageIdentity> = own_stages.iter().filter_map(OwnStage::identity).collect();
        self.progress.hand_down(&heirs);
        self.store().hand_down_to_own_files(heirs);
    }

    pub fn rules(&self) -> &SavedRules {
        &self.rules
    }

    pub fn remember_rules(&mut self, rules: SavedRules) {
        self.store().remember_rules(rules.clone());
        self.rules = rules;
    }

    pub fn picker_place(&self) -> &PickerPlace {
        &self.picker_place
    }

    pub fn remember_picker_place(&mut self, place: PickerPlace) {
        if place != self.picker_place {
            self.store().remember_picker_place(place.clone());
            self.picker_place = place;
        }
    }

    pub fn drafts(&self) -> &SavedDrafts {
        self.drafts.get_or_init(|| self.store().read())
    }

    /// Does nothing if the draft is like this already.
    pub fn change_draft(&mut self, change: DraftChange) {
        if self.drafts().get(change.id) == change.draft.as_ref() {
            return;
        }
        if let Some(drafts) = self.drafts.get_mut() {
            drafts.apply(&change);
        }
        self.store().change_draft(change);
    }

    /// The oldest failure to read or write a file that has not been taken yet.
    pub fn take_error(&self) -> Option<StoreError> {
        self.save_thread.errors.try_recv().ok()
    }
}
