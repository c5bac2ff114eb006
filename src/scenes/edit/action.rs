//! What the editor's panel, its keys and its dialogs can ask for.

use crate::assets::{Language, Stage};
use crate::draw::Hsv;
use crate::editor::{Brush, ColorKey, EditSession, NumberKey, StageEdit, TextKey, Tool};
use strum::VariantArray;

/// One command to the editor.
#[derive(Clone)]
pub enum EditorAction {
    Edit(StageEdit),
    /// Asks for a value in a dialog.
    Type(TypedValue),
    Undo,
    Redo,
    /// Asks first, since the undo history does not outlast the editor.
    AskToRevert,
    Revert,

    PickTool(Tool),
    SetBrush(Brush),
    /// Repeats every rock and wall as the brush would repeat a new one.
    RepeatTerrain,
    /// Adds or removes the start points for the brush's number of teams.
    SetStarts(bool),
    ShowWholeField,
    ShowPage(EditorPage),
    /// Opens or closes the list of pages that a small panel has in the place of tabs.
    ListPages(bool),
    ShowColor(ColorKey),
    /// Changes the colour that is shown.
    MixColor(Hsv),
    ShowLesson(usize),

    ChooseStageToOpen,
    Open(Box<EditSession>),
    /// To its file, or else to a new one once it has been named.
    Save,
    SaveCopy,
    /// Gives the stage this name, and saves it to a new file.
    SaveAs(Box<Stage>),
    Try,
    /// Asks first if there are unsaved changes.
    Back,
    Leave,
}

/// A value that is typed.
#[derive(Clone, Copy)]
pub enum TypedValue {
    Number(NumberKey),
    /// In English, it is for every language while there is no translation.
    Text(TextKey, Language),
    Color(ColorKey),
}

/// A page of the panel.
#[derive(Clone, Copy, Debug, Default, PartialEq, VariantArray)]
pub enum EditorPage {
    #[default]
    Draw,
    Field,
    Snakes,
    Food,
    Boss,
    Goal,
    Look,
    Texts,
    Lessons,
    File,
}
