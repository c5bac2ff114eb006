//! The stages that have been edited and not saved, so that no closed window or crash loses them.

use super::json_file::JsonFile;
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::path::Path;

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
    /// `None` if it has never been saved.
    pub file: Option<DraftPath>,
    /// The stage's text before the changes.
    pub saved_text: String,
    pub text: String,
}

/// The path of a draft's file. JSON has strings only for the paths that are Unicode.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum DraftPath {
    Unicode(String),
    // serde has no form for this on the web, where there are no drafts.
    #[cfg_attr(web, serde(skip))]
    Other(OsString),
}

impl From<&Path> for DraftPath {
    fn from(path: &Path) -> DraftPath {
        match path.to_str() {
            Some(text) => DraftPath::Unicode(text.into()),
            None => DraftPath::Other(path.into()),
        }
    }
}

impl SavedDraft {
    pub fn path(&self) -> Option<&Path> {
        match self.file.as_ref()? {
            DraftPath::Unicode(text) => Some(text.as_ref()),
            DraftPath::Other(bytes) => Some(bytes.as_ref()),
        }
    }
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
