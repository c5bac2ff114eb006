//! The stages that have been edited and not saved, so that no closed window or crash loses them.

use super::json_file::JsonFile;
use serde::{Deserialize, Serialize};

/// The contents of `drafts.json`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedDrafts {
    /// The one that was edited last comes first.
    pub drafts: Vec<SavedDraft>,
}

impl JsonFile for SavedDrafts {
    const NAME: &str = "drafts.json";
}

/// A random number that tells one run of edits from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DraftId(pub u32);

/// A stage with changes that its file does not have.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedDraft {
    pub id: DraftId,
    /// The file's path. `None` if it has never been saved.
    pub file: Option<String>,
    /// The stage's text before the changes.
    pub saved_text: String,
    pub text: String,
}

/// A draft as it is now. `None` once it has been saved or given up.
#[derive(Clone)]
pub struct DraftChange {
    pub id: DraftId,
    pub draft: Option<SavedDraft>,
}

impl SavedDrafts {
    pub fn get(&self, id: DraftId) -> Option<&SavedDraft> {
        self.drafts.iter().find(|draft| draft.id == id)
    }

    pub fn apply(&mut self, change: &DraftChange) {
        self.drafts.retain(|draft| draft.id != change.id);
        self.drafts.splice(..0, change.draft.clone());
    }
}
