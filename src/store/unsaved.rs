//! The changes that have yet to reach the disk: how each is queued, merged and saved.

use super::records::{PersonalRecords, PersonalRun};
use super::settings_file::{self, SettingsChange};
use super::stage_index::StageIndex;
use super::{
    BestResult, CampaignProgress, DraftChange, Folders, PickerPlace, Ranking, RankingEntry,
    SavedDrafts, SavedPerson, SavedResults, SavedRules, SavedSeats, SavedSeries, StoreError,
};
use super::{SaveJob, Settings, Store};
use crate::assets::StageIdentity;
use crate::input::{KnownPads, PadChange};

/// The changes to each file, merged. However long they wait, only results and runs add up.
#[derive(Default)]
pub struct UnsavedChanges {
    /// The stages that are to have the results under their files' names, the first in line first.
    heirs: Option<Vec<StageIdentity>>,
    /// Set once the player's own files are among the heirs.
    end_of_inheritance: Option<()>,
    stage_index: Option<StageIndex>,
    ranking: Option<Ranking>,
    /// Oldest first.
    personal_runs: Option<Vec<PersonalRun>>,
    results: Option<SavedResults>,
    rules: Option<SavedRules>,
    picker: Option<PickerPlace>,
    seats: Option<SavedSeats>,
    /// Oldest first.
    pads: Option<Vec<PadChange>>,
    /// The latest for each draft, oldest first.
    drafts: Option<Vec<DraftChange>>,
    progress: Option<CampaignProgress>,
    settings: Option<SettingsChange>,
}

impl Store {
    /// Queues the handing down of an earlier release's results to stages on this machine's disk.
    pub fn hand_down(&self, stages: Vec<StageIdentity>) {
        self.change(|unsaved| {
            for stage in stages.into_iter().filter(|stage| !stage.is_built_in()) {
                let heirs = unsaved.heirs.get_or_insert_default();
                if heirs.iter().all(|heir| heir.id != stage.id) {
                    heirs.push(stage);
                }
            }
        });
    }

    /// The same for all the files in the player's folder, after which no file there inherits.
    pub fn hand_down_to_own_files(&self, stages: Vec<StageIdentity>) {
        self.hand_down(stages);
        self.change(|unsaved| unsaved.end_of_inheritance = Some(()));
    }

    /// Queues the name of a stage that gets a result.
    pub fn note_stage(&self, stage: StageIdentity) {
        if !stage.is_built_in() {
            self.change(|unsaved| unsaved.stage_index.get_or_insert_default().note(stage));
        }
    }

    /// Queues a finished run for the ranking.
    pub fn record_run(&self, entry: RankingEntry) {
        self.change(|unsaved| unsaved.ranking.get_or_insert_default().add(&[entry]));
    }

    /// Queues a run of the player's own for their personal records.
    pub fn record_personal_run(&self, run: PersonalRun) {
        self.change(|unsaved| unsaved.personal_runs.get_or_insert_default().push(run));
    }

    /// Queues a series, as it stands after a round, for the results.
    pub fn record_series(&self, series: SavedSeries) {
        self.change(move |unsaved| unsaved.results.get_or_insert_default().add(&series));
    }

    /// Queues the rules that a game is hosted with, in the place of the last.
    pub fn remember_rules(&self, rules: SavedRules) {
        self.change(|unsaved| unsaved.rules = Some(rules));
    }

    /// Queues the place in the picker, in the place of the last.
    pub fn remember_picker_place(&self, place: PickerPlace) {
        self.change(|unsaved| unsaved.picker = Some(place));
    }

    /// Queues someone who has taken a seat.
    pub fn remember_person(&self, person: SavedPerson) {
        self.change(|unsaved| unsaved.seats.get_or_insert_default().remember(person));
    }

    /// Queues a change to what is known of gamepads.
    pub fn change_pads(&self, change: PadChange) {
        self.change(|unsaved| unsaved.pads.get_or_insert_default().push(change));
    }

    /// Queues a change to one draft.
    pub fn change_draft(&self, change: DraftChange) {
        self.change(|unsaved| {
            let changes = unsaved.drafts.get_or_insert_default();
            changes.retain(|earlier| earlier.id != change.id);
            changes.push(change);
        });
    }

    /// Queues a clear of the stage with this key.
    pub fn record_clear(&self, stage: &str, result: BestResult) {
        let stage = stage.to_owned();
        self.change(move |unsaved| {
            let progress = unsaved.progress.get_or_insert_default();
            progress.record(&stage, result);
        });
    }

    /// Queues the settings that differ. The others are not written, so another copy of the game
    /// keeps its own changes.
    pub fn change_settings(&self, before: &Settings, after: &Settings) {
        let change = SettingsChange {
            before: before.clone(),
            after: after.clone(),
        };
        self.change(|unsaved| match &mut unsaved.settings {
            Some(earlier) => earlier.after = change.after,
            None => unsaved.settings = Some(change),
        });
    }

    fn change(&self, merge: impl FnOnce(&mut UnsavedChanges) + Send + 'static) {
        self.queue(SaveJob::Change(Box::new(merge)));
    }
}

impl UnsavedChanges {
    pub fn is_empty(&self) -> bool {
        self.heirs.is_none()
            && self.end_of_inheritance.is_none()
            && self.stage_index.is_none()
            && self.ranking.is_none()
            && self.personal_runs.is_none()
            && self.results.is_none()
            && self.rules.is_none()
            && self.picker.is_none()
            && self.seats.is_none()
            && self.pads.is_none()
            && self.drafts.is_none()
            && self.progress.is_none()
            && self.settings.is_none()
    }

    /// Tries to save each file, and returns the errors. What could not be saved stays.
    pub fn save(&mut self, folders: &Folders) -> Vec<StoreError> {
        let errors = [
            save_or_keep(&mut self.heirs, |heirs| folders.hand_down(heirs)),
            // Heirs that could not be saved must still be heirs at the next start.
            self.heirs
                .is_none()
                .then(|| {
                    save_or_keep(&mut self.end_of_inheritance, |()| {
                        folders.close_inheritance()
                    })
                })
                .flatten(),
            save_or_keep(&mut self.stage_index, |noted| folders.note_stages(noted)),
            save_or_keep(&mut self.ranking, |unsaved| {
                folders.update(|ranking: &mut Ranking| ranking.add(&unsaved.runs))
            }),
            save_or_keep(&mut self.personal_runs, |unsaved| {
                folders.update(|records: &mut PersonalRecords| {
                    for run in unsaved {
                        records.add(run);
                    }
                })
            }),
            save_or_keep(&mut self.results, |unsaved| {
                folders.add_series(&unsaved.series)
            }),
            save_or_keep(&mut self.rules, |unsaved| {
                folders.update(|rules: &mut SavedRules| rules.clone_from(unsaved))
            }),
            save_or_keep(&mut self.picker, |unsaved| {
                folders.update_unannounced(|place: &mut PickerPlace| place.clone_from(unsaved))
            }),
            save_or_keep(&mut self.seats, |unsaved| {
                folders.update(|seats: &mut SavedSeats| {
                    for person in unsaved.people.iter().rev() {
                        seats.remember(person.clone());
                    }
                })
            }),
            save_or_keep(&mut self.pads, |unsaved| {
                folders.update(|pads: &mut KnownPads| {
                    for change in unsaved {
                        pads.apply(change.clone());
                    }
                })
            }),
            save_or_keep(&mut self.drafts, |unsaved| {
                folders.update(|drafts: &mut SavedDrafts| {
                    for change in unsaved {
                        drafts.apply(change);
                    }
                })
            }),
            save_or_keep(&mut self.progress, |unsaved| {
                folders.update(|progress: &mut CampaignProgress| progress.merge(unsaved))
            }),
            save_or_keep(&mut self.settings, |unsaved| {
                settings_file::update(&folders.settings(), unsaved)
            }),
        ];
        errors.into_iter().flatten().collect()
    }
}

/// Saves one file's change, if there is one, and forgets it unless a later try may do better.
fn save_or_keep<T>(
    change: &mut Option<T>,
    save: impl FnOnce(&T) -> Result<(), StoreError>,
) -> Option<StoreError> {
    let error = save(change.as_ref()?).err();
    if !matches!(error, Some(StoreError::CannotSave { .. })) {
        *change = None;
    }
    error
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::ranking::MAX_RANKED_RUNS;
    use crate::store::tests::entry;
    use std::path::Path;
    use std::sync::mpsc;

    #[test]
    fn no_more_runs_wait_than_the_ranking_would_keep() {
        let (jobs, queued) = mpsc::channel();
        let store = Store {
            folders: Folders::new(Some(Path::new("unused"))).unwrap(),
            jobs,
            errors: mpsc::channel().0,
        };
        for score in 0..1000 {
            store.record_run(entry("a", score));
        }

        let mut unsaved = UnsavedChanges::default();
        for job in queued.try_iter() {
            if let SaveJob::Change(merge) = job {
                merge(&mut unsaved);
            }
        }
        assert_eq!(unsaved.ranking.unwrap().runs.len(), MAX_RANKED_RUNS);
    }
}
