//! A stage with its past and its future, for undo and redo.

use super::{EditRefusal, StageEdit};
use crate::assets::Stage;
use std::collections::VecDeque;
use std::rc::Rc;

/// A stage of a thousand walls takes some 100 KB, with its text.
const MAX_UNDO_STEPS: usize = 1000;

/// Every step is a whole stage, so whatever an edit does can be undone.
#[derive(Clone)]
pub struct EditHistory {
    /// Oldest first.
    past: VecDeque<Rc<Stage>>,
    present: Rc<Stage>,
    /// The next to redo is last.
    future: Vec<Rc<Stage>>,
    /// What a drag would make of the present, until it ends. Its text is still the present's, since
    /// writing a long file takes longer than a frame.
    preview: Option<Rc<Stage>>,
    /// The edit that made the present, while another may still join its step.
    last_edit: Option<StageEdit>,
}

impl EditHistory {
    pub fn new(stage: Stage) -> EditHistory {
        EditHistory {
            past: VecDeque::new(),
            present: Rc::new(stage),
            future: Vec::new(),
            preview: None,
            last_edit: None,
        }
    }

    /// The stage to show, with the effect of a drag that is under way.
    pub fn stage(&self) -> &Stage {
        self.preview.as_ref().unwrap_or(&self.present)
    }

    /// The stage without that.
    pub fn settled_stage(&self) -> &Stage {
        &self.present
    }

    /// Why an edit would be refused, if it would.
    pub fn refusal_of(&self, edit: &StageEdit) -> Option<EditRefusal> {
        self.edited(edit).err()
    }

    /// Makes an edit. A run of steps of one number or one colour is undone as one.
    pub fn apply(&mut self, edit: StageEdit) -> Result<(), EditRefusal> {
        if let (StageEdit::SetGoal(_), Some(StageEdit::SetGoal(_))) = (&edit, &self.last_edit) {
            return self.replace_last_edit(edit);
        }

        let edited = self.edited(&edit)?;
        if edited.source == self.present.source {
            return Ok(());
        }

        if self
            .last_edit
            .as_ref()
            .is_some_and(|last| edit.continues(last))
        {
            self.show(Rc::new(edited));
        } else {
            self.replace(edited);
        }
        self.last_edit = Some(edit);
        Ok(())
    }

    /// Goes to any other stage, as one step.
    pub fn replace(&mut self, stage: Stage) {
        self.push(Rc::new(stage));
    }

    /// Shows what an edit would do, in the place of the last preview. A refusal leaves that one.
    pub fn preview(&mut self, edit: &StageEdit) -> Result<(), EditRefusal> {
        let mut wanted = Stage::clone(&self.present);
        edit.apply(&mut wanted)?;
        self.preview = Some(Rc::new(wanted));
        Ok(())
    }

    /// Makes the preview a step.
    pub fn accept_preview(&mut self) -> Result<(), EditRefusal> {
        if let Some(preview) = self.preview.take() {
            let written = self.written(&preview)?;
            self.push(Rc::new(written));
        }
        Ok(())
    }

    pub fn drop_preview(&mut self) {
        self.show(Rc::clone(&self.present));
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.past.pop_back() {
            self.future.push(Rc::clone(&self.present));
            self.show(earlier);
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push_back(Rc::clone(&self.present));
            self.show(later);
        }
    }

    /// So a goal that is only stepped past takes away none of the settings that it cannot have.
    fn replace_last_edit(&mut self, edit: StageEdit) -> Result<(), EditRefusal> {
        let mut earlier = self.clone();
        earlier.undo();
        earlier.future.clear();
        earlier.apply(edit)?;
        *self = earlier;
        Ok(())
    }

    fn edited(&self, edit: &StageEdit) -> Result<Stage, EditRefusal> {
        let mut wanted = Stage::clone(&self.present);
        edit.apply(&mut wanted)?;
        self.written(&wanted)
    }

    /// The present's file, changed to say what `wanted` does.
    fn written(&self, wanted: &Stage) -> Result<Stage, EditRefusal> {
        if *wanted == *self.present {
            return Ok(wanted.clone());
        }
        self.present.rewritten_as(wanted).map_err(EditRefusal::File)
    }

    fn push(&mut self, stage: Rc<Stage>) {
        if stage.source != self.present.source {
            if self.past.len() == MAX_UNDO_STEPS {
                self.past.pop_front();
            }
            self.past.push_back(Rc::clone(&self.present));
            self.future.clear();
        }
        self.show(stage);
    }

    fn show(&mut self, stage: Rc<Stage>) {
        self.present = stage;
        self.preview = None;
        self.last_edit = None;
    }
}
