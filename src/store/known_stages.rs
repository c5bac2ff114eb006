//! What the stages that have results are called, in a ranking or among the records.

use super::Folders;
use super::stage_index::StageIndex;
use crate::assets::{Language, Stage, StageIdentity, read_own_stages};

/// Every stage that this machine knows a name for.
pub struct KnownStages {
    /// One for each key: the built-in ones, the player's own, and then those that were played here.
    stages: Vec<StageIdentity>,
    /// Each of the player's own files.
    own: Vec<StageIdentity>,
}

impl KnownStages {
    pub fn built_in() -> KnownStages {
        let stages = Stage::ids().filter_map(Stage::built_in);
        KnownStages {
            stages: stages.map(|stage| stage.identity()).collect(),
            own: Vec::new(),
        }
    }

    /// Waits for the disk, so call it off the main thread.
    pub fn read(folders: &Folders) -> KnownStages {
        let index: StageIndex = folders.read().unwrap_or_default();
        let played: Vec<StageIdentity> = index.identities().collect();
        let files = read_own_stages(&folders.stages());
        let own: Vec<StageIdentity> = files.iter().filter_map(|own| own.identity()).collect();

        // Of several files that hold one stage, the one that was played last names it.
        let mut candidates = own.clone();
        candidates.sort_by_key(|stage| !played.contains(stage));
        candidates.extend(played);

        let mut stages = KnownStages::built_in().stages;
        for candidate in candidates {
            if stages.iter().all(|known| known.key != candidate.key) {
                stages.push(candidate);
            }
        }
        KnownStages { stages, own }
    }

    pub fn own(&self) -> &[StageIdentity] {
        &self.own
    }

    /// The name of the stage with this key, and a number if it is not the first of that name.
    pub fn label(&self, key: &str, language: Language) -> String {
        let Some(index) = self.stages.iter().position(|stage| stage.key == key) else {
            return name_of_unlisted(key, language);
        };
        let name = self.stages[index].name.get(language);
        let earlier = self.stages[..index].iter();
        match earlier.filter(|one| one.name.get(language) == name).count() {
            0 => name.into(),
            namesakes => format!("{name} ({})", namesakes + 1),
        }
    }

    /// The name of the stage with this id, unless stages of several names have had it.
    pub fn name_of_id(&self, id: &str, language: Language) -> String {
        let with_id = self
            .stages
            .iter()
            .chain(&self.own)
            .filter(|one| one.id == id);
        let mut names = with_id.map(|stage| stage.name.get(language));
        match names.next() {
            Some(first) if names.all(|name| name == first) => first.into(),
            Some(_) | None => name_of_unlisted(id, language),
        }
    }
}

/// The name of a daily stage, or else that of a file.
fn name_of_unlisted(id: &str, language: Language) -> String {
    match Stage::built_in(id) {
        Some(daily) => daily.name.get(language).into(),
        None => id.trim_end_matches(".toml").into(),
    }
}
