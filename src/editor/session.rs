//! One stage being edited: its history, its file, and where the author is in it.

use super::{Brush, EditHistory, StageEdit, TextKey};
use crate::assets::{Language, Stage};
use crate::store::{DraftId, SavedDraft};
use glam::Vec2;
use std::path::{Path, PathBuf};

const EMPTY_STAGE: &str = include_str!("../../assets/stages/empty.toml");
/// The id of a stage that has no file yet. Being no built-in one's, it unlocks nothing.
const UNSAVED_ID: &str = "unsaved.toml";

/// The part of the field that is on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    /// In units.
    pub centre: Vec2,
    /// Points for each unit.
    pub scale: f32,
}

/// All that the editor must find again after a trial of the stage.
#[derive(Clone)]
pub struct EditSession {
    pub history: EditHistory,
    pub brush: Brush,
    /// `None` shows the whole field.
    pub viewpoint: Option<Viewpoint>,
    /// `None` until it has been saved.
    file: Option<PathBuf>,
    /// The text that the file holds, or else the one that the session began with.
    saved_text: String,
    draft_id: DraftId,
}

impl EditSession {
    /// A new stage with nothing on its field.
    pub fn empty() -> Option<EditSession> {
        let stage = Stage::parse(UNSAVED_ID, EMPTY_STAGE).ok()?;
        Some(EditSession::from_copy_of(stage))
    }

    /// A new stage that starts as another is.
    pub fn from_copy_of(mut stage: Stage) -> EditSession {
        stage.id = UNSAVED_ID.into();
        EditSession {
            saved_text: stage.source.clone(),
            history: EditHistory::new(stage),
            brush: Brush::default(),
            viewpoint: None,
            file: None,
            draft_id: DraftId(rand::random()),
        }
    }

    /// The same, to be saved at `path`. A draft is known by it, so it is made absolute.
    pub fn with_file(mut self, path: &Path) -> EditSession {
        self.file = Some(std::path::absolute(path).unwrap_or(path.into()));
        self
    }

    /// Goes on with unsaved work, which one undo takes back to what was saved.
    pub fn of_draft(draft: &SavedDraft) -> Option<EditSession> {
        let stage = Stage::parse(UNSAVED_ID, &draft.text).ok()?;
        let saved = Stage::parse(UNSAVED_ID, &draft.saved_text).unwrap_or(stage.clone());

        let mut session = EditSession::from_copy_of(saved);
        session.history.replace(stage);
        session.file = draft.path().map(PathBuf::from);
        session.saved_text.clone_from(&draft.saved_text);
        session.draft_id = draft.id;
        Some(session)
    }

    /// The draft that goes on from this session's file as it is now, if there is one.
    pub fn find_draft(&self, drafts: &[SavedDraft]) -> Option<EditSession> {
        let file = self.file.as_deref()?;
        let draft = drafts.iter().find(|draft| {
            let has_same_file = draft.path() == Some(file);
            has_same_file && draft.saved_text == self.saved_text && draft.id != self.draft_id
        });
        EditSession::of_draft(draft?)
    }

    pub fn stage(&self) -> &Stage {
        self.history.stage()
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    pub fn saved_text(&self) -> &str {
        &self.saved_text
    }

    pub fn has_unsaved_changes(&self) -> bool {
        self.history.settled_stage().source != self.saved_text
    }

    /// Notes that `text` is now what the file at `path` holds.
    pub fn mark_saved(&mut self, path: &Path, text: String) {
        self.file = Some(std::path::absolute(path).unwrap_or(path.into()));
        self.saved_text = text;
    }

    /// Goes on from the stage that its file now holds, which differs from the last only in its name.
    pub fn follow_renaming(&mut self, renamed: &Stage) {
        for language in [Language::En, Language::Ja] {
            let name = renamed.name.get(language).into();
            // A name that the file can hold is refused only by a draft that is at the limit of size.
            let _ = self
                .history
                .apply(StageEdit::SetText(TextKey::Name, Some(language), name));
        }
        self.saved_text.clone_from(&renamed.source);
    }

    /// Goes back to what was saved, as a step that can be undone.
    pub fn revert(&mut self) {
        if let Ok(saved) = Stage::parse(UNSAVED_ID, &self.saved_text) {
            self.history.replace(saved);
        }
    }

    pub fn draft_id(&self) -> DraftId {
        self.draft_id
    }

    /// What to keep in case the window closes. `None` if all is saved.
    pub fn draft(&self) -> Option<SavedDraft> {
        self.has_unsaved_changes().then(|| SavedDraft {
            id: self.draft_id,
            file: self.file().map(Into::into),
            saved_text: self.saved_text.clone(),
            text: self.history.settled_stage().source.clone(),
        })
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    #[test]
    fn a_saved_draft_leads_back_to_a_file_whose_path_is_not_utf_8() {
        let path = Path::new(OsStr::from_bytes(b"/caf\xe9/maze.toml"));
        let mut session = EditSession::empty().unwrap();
        session.mark_saved(path, "name = \"Older\"".into());

        let json = serde_json::to_string(&session.draft().unwrap()).unwrap();
        let restored = EditSession::of_draft(&serde_json::from_str(&json).unwrap());

        assert_eq!(restored.unwrap().file(), Some(path));
    }
}
