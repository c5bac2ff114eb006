//! The stages that have results here and are not built in, so that they keep a name without a file.
//!
//! An earlier release kept such results under the name of the stage's file. They are *handed down*
//! once to the files that are in the player's folder of stages, and after that only to a file from
//! elsewhere that the player starts. A stage that is made or kept later is another one, whatever its
//! file is called. Until they have an heir, the file's name serves as their key.

use super::json_file::JsonFile;
use super::{CampaignProgress, Folders, PersonalRecords, Ranking, StoreError};
use crate::assets::{Stage, StageIdentity, StageName};
use serde::{Deserialize, Serialize};

/// The contents of `stages.json`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct StageIndex {
    /// In the order in which they were first played.
    stages: Vec<IndexedStage>,
    /// Whether the player's own files have had what was theirs. It is set only if results were left.
    #[serde(default)]
    have_own_files_inherited: bool,
}

impl JsonFile for StageIndex {
    const NAME: &str = "stages.json";
}

/// A stage as it was last played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct IndexedStage {
    key: String,
    file: String,
    name: StageName,
}

impl StageIndex {
    pub fn identities(&self) -> impl Iterator<Item = StageIdentity> {
        self.stages.iter().map(|stage| StageIdentity {
            key: stage.key.clone(),
            id: stage.file.clone(),
            name: stage.name.clone(),
        })
    }

    /// Adds a stage, in the place of any with its key.
    pub fn note(&mut self, stage: StageIdentity) {
        let StageIdentity { key, id, name } = stage;
        let noted = IndexedStage {
            key,
            file: id,
            name,
        };
        match self.stages.iter_mut().find(|known| known.key == noted.key) {
            Some(known) => *known = noted,
            None => self.stages.push(noted),
        }
    }
}

impl Folders {
    /// Adds `noted` to the index, unless it has them all.
    pub(super) fn note_stages(&self, noted: &StageIndex) -> Result<(), StoreError> {
        let has_all = |saved: StageIndex| noted.stages.iter().all(|one| saved.stages.contains(one));
        if self.read().is_ok_and(has_all) {
            return Ok(());
        }
        self.update_unannounced(|index: &mut StageIndex| {
            for stage in noted.identities() {
                index.note(stage);
            }
        })
    }

    /// Whether the files that are in the player's folder now get the results under their names.
    pub fn may_own_files_inherit(&self) -> bool {
        !self
            .read()
            .is_ok_and(|index: StageIndex| index.have_own_files_inherited)
    }

    /// Keeps the results that have found no heir from the files that the player's folder gets later.
    pub(super) fn close_inheritance(&self) -> Result<(), StoreError> {
        let ranking: Ranking = self.read().unwrap_or_default();
        let records: PersonalRecords = self.read().unwrap_or_default();
        let progress: CampaignProgress = self.read().unwrap_or_default();
        let ranked = ranking.runs.iter().map(|run| run.key());
        let mut keys = ranked
            .chain(records.bests.keys().map(String::as_str))
            .chain(progress.keys());
        if keys.all(Stage::is_key) {
            return Ok(());
        }
        self.update_unannounced(|index: &mut StageIndex| index.have_own_files_inherited = true)
    }

    /// Gives `heirs` the results under their files' names. Of two with one name, the first has them.
    pub(super) fn hand_down(&self, heirs: &[StageIdentity]) -> Result<(), StoreError> {
        // The names are saved first, so that no result is ever left under a key without one.
        let ranking: Ranking = self.read().unwrap_or_default();
        let records: PersonalRecords = self.read().unwrap_or_default();
        let mut named = StageIndex::default();
        for heir in heirs {
            if records.bests.contains_key(&heir.id) || ranking.of_stage(&heir.id).next().is_some() {
                named.note(heir.clone());
            }
        }
        let naming = self.note_stages(&named);
        if let Err(StoreError::CannotSave { .. }) = naming {
            return naming;
        }

        self.migrate(|ranking: &mut Ranking| ranking.hand_down(heirs))?;
        self.migrate(|records: &mut PersonalRecords| records.hand_down(heirs))?;
        self.migrate(|progress: &mut CampaignProgress| progress.hand_down(heirs))?;
        naming
    }

    /// Saves a file only if it can be read, and `change` says that it has changed it.
    fn migrate<T: JsonFile>(&self, change: impl Fn(&mut T) -> bool) -> Result<(), StoreError> {
        if !self.read().is_ok_and(|mut content| change(&mut content)) {
            return Ok(());
        }
        self.update_unannounced(|content| {
            change(content);
        })
    }
}
