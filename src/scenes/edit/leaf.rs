//! The editor's leaf: gives each event to the canvas or the panel, and carries out what they ask.

use super::action::EditorAction;
use super::canvas::EditorCanvas;
use super::labels::describe_refusal;
use super::layout::EditorLayout;
use super::open::OpenStagePanel;
use super::panel::EditorPanel;
use super::saving::StageSave;
use super::status::EditorStatus;
use super::typing::{name_question, value_question};
use crate::assets::{Msg, Stage};
use crate::draw::Rect;
use crate::editor::{EditSession, FieldPiece, StageEdit, Tool};
use crate::gui::{Focus, Layer, Reply, Ui};
use crate::input::{Control, Device, InputEvent, InputMode, Nav, PointerPhase, Shortcut};
use crate::scenes::atlas_loader::AtlasLoader;
use crate::scenes::dialogs;
use crate::scenes::environment::MenuEnvironment;
use crate::scenes::prompt::ValuePrompt;
use crate::scenes::resources::{HINTS_HEIGHT, Presenter, Resources};
use crate::sound::Cue;
use crate::store::DraftChange;
use crate::view::{DetailLevel, Hint, KeyHint, StageLook};
use strum::VariantArray;

const CANVAS_FOCUS: Focus = Focus {
    name: "canvas",
    mode: InputMode::Canvas,
};

const TRY_HINT: Hint = KeyHint::Shortcut(Shortcut::Try).labelled(Msg::TryStage);
const UNDO_HINT: Hint = KeyHint::Shortcut(Shortcut::Undo).labelled(Msg::Undo);
const DELETE_HINT: Hint = KeyHint::Shortcut(Shortcut::Delete).labelled(Msg::HintDelete);
const POINTER_HINTS: &[Hint] = &[
    KeyHint::Pan.labelled(Msg::HintPan),
    DELETE_HINT,
    UNDO_HINT,
    TRY_HINT,
];
/// A narrow field has room for only the first, which are those that nobody can do without.
const CURSOR_HINTS: &[Hint] = &[
    KeyHint::Escape.labelled(Msg::HintPanel),
    KeyHint::CONFIRM.labelled(Msg::HintHoldToDrag),
    DELETE_HINT,
    TRY_HINT,
];
const PANEL_HINTS: &[Hint] = &[
    KeyHint::Control(Control::Menu).labelled(Msg::HintField),
    KeyHint::CONFIRM.labelled(Msg::HintChoose),
    KeyHint::CANCEL.labelled(Msg::Back),
];

type EditorReply = Reply<MenuEnvironment<EditExit>>;

/// The ways out of the editor.
pub enum EditExit {
    /// To play the stage, and come back to this session.
    Try(Box<EditSession>),
    Back,
}

/// The part of the editor that gets the keys.
#[derive(Clone, Copy, PartialEq)]
enum EditorPart {
    Canvas,
    Panel,
}

/// The stage editor.
pub struct EditLeaf {
    session: EditSession,
    canvas: EditorCanvas,
    panel: EditorPanel,
    focused: EditorPart,
    status: EditorStatus,
    art: AtlasLoader,
    save: Option<StageSave>,
    /// What has been asked for during the save, and waits for it to end.
    postponed: Option<EditorAction>,
}

impl EditLeaf {
    pub fn new(session: EditSession, resources: &mut Resources) -> EditLeaf {
        EditLeaf {
            art: AtlasLoader::of_stage(session.stage().palette),
            canvas: EditorCanvas::new(canvas_area(&resources.presenter.ui)),
            panel: EditorPanel::new(),
            focused: EditorPart::Canvas,
            status: EditorStatus::default(),
            save: None,
            postponed: None,
            session,
        }
    }

    /// The pointer takes the focus with it, except during a drag.
    fn follow_pointer(&mut self, event: &InputEvent, ui: &Ui) {
        if let InputEvent::Pointer(PointerPhase::Move | PointerPhase::Press, at) = *event
            && !self.canvas.is_dragging()
            && !self.panel.holds_pointer()
        {
            let is_on_panel = EditorLayout::of(ui.screen).panel.contains(at);
            self.focused = if is_on_panel {
                EditorPart::Panel
            } else {
                EditorPart::Canvas
            };
        }
    }

    /// What an event asks for, if that is more than the canvas or the panel does by itself.
    fn action_for(
        &mut self,
        event: &InputEvent,
        presenter: &mut Presenter,
    ) -> Option<EditorAction> {
        let leaves_canvas = matches!(
            event,
            InputEvent::Nav(Nav::Cancel | Nav::Next) | InputEvent::Control(Control::Menu)
        );
        match (event, self.focused) {
            (InputEvent::Shortcut(Shortcut::Space), EditorPart::Canvas) => {
                self.canvas
                    .handle(&InputEvent::Nav(Nav::Confirm), &mut self.session, presenter);
            }
            (&InputEvent::Shortcut(shortcut), _) => {
                return self.action_of_shortcut(shortcut, &presenter.ui);
            }
            (_, EditorPart::Canvas) if leaves_canvas && self.canvas.is_dragging() => {
                self.canvas.cancel_drag(&mut self.session);
            }
            (_, EditorPart::Canvas) if leaves_canvas => self.focused = EditorPart::Panel,
            (_, EditorPart::Canvas) => self.canvas.handle(event, &mut self.session, presenter),
            (InputEvent::Control(Control::Menu), EditorPart::Panel) => {
                self.focused = EditorPart::Canvas
            }
            (_, EditorPart::Panel) => return self.panel.handle(event, &self.session, presenter),
        }
        None
    }

    fn action_of_shortcut(&mut self, shortcut: Shortcut, ui: &Ui) -> Option<EditorAction> {
        if self.canvas.is_dragging() {
            return None;
        }
        match shortcut {
            Shortcut::Undo => Some(EditorAction::Undo),
            Shortcut::Redo => Some(EditorAction::Redo),
            Shortcut::Save => Some(EditorAction::Save),
            Shortcut::Open => Some(EditorAction::ChooseStageToOpen),
            Shortcut::Try => Some(EditorAction::Try),
            Shortcut::Space => None,
            Shortcut::Tool(index) => Tool::VARIANTS
                .get(index)
                .copied()
                .map(EditorAction::PickTool),
            Shortcut::Delete | Shortcut::Smaller | Shortcut::Larger => self
                .canvas
                .edit_for(shortcut, &mut self.session, ui)
                .map(EditorAction::Edit),
        }
    }

    fn perform(&mut self, action: EditorAction, resources: &mut Resources) -> EditorReply {
        // The session must learn where it has been saved, before anything else is done with it.
        if self.save.is_some() {
            self.postponed = Some(action);
            return Reply::Stay;
        }

        let presenter = &mut resources.presenter;
        let session = &mut self.session;
        match action {
            EditorAction::Edit(edit) => self.edit(edit, presenter),
            EditorAction::Type(value) => {
                let question = value_question(value, session.stage(), presenter.translations);
                return Reply::open(ValuePrompt::new(question, answer));
            }
            EditorAction::Undo => session.history.undo(),
            EditorAction::Redo => session.history.redo(),
            EditorAction::AskToRevert if session.has_unsaved_changes() => {
                let words = [Msg::RevertQuestion, Msg::RevertDropsChanges];
                return confirm(words, EditorAction::Revert, presenter);
            }
            EditorAction::AskToRevert | EditorAction::Revert => session.revert(),

            EditorAction::PickTool(tool) => {
                session.brush.tool = tool;
                if matches!(presenter.ui.device, Device::Keyboard | Device::Pad) {
                    self.focused = EditorPart::Canvas;
                }
            }
            EditorAction::SetBrush(brush) => session.brush = brush,
            EditorAction::RepeatTerrain => {
                let mut terrain = FieldPiece::all_of(&session.stage().rules);
                terrain.retain(|piece| !matches!(piece, FieldPiece::Marker(..)));
                let edit = StageEdit::AddPieces(terrain, session.brush.symmetry);
                self.edit(edit, presenter);
            }
            EditorAction::SetStarts(has_starts) => {
                let edit = session
                    .brush
                    .starts_edit(has_starts, &session.stage().rules);
                self.edit(edit, presenter);
            }
            EditorAction::ShowWholeField => session.viewpoint = None,
            EditorAction::ShowPage(page) => self.panel.show_page(page),
            EditorAction::ListPages(is_listing) => self.panel.list_pages(is_listing),
            EditorAction::ShowColor(key) => self.panel.selection.color = key,
            EditorAction::MixColor(mixed) => {
                self.panel.selection.mixed = mixed;
                self.edit(
                    StageEdit::SetColor(self.panel.selection.color, mixed.into()),
                    presenter,
                );
            }
            EditorAction::ShowLesson(index) => self.panel.selection.lesson = index,

            EditorAction::ChooseStageToOpen => {
                return Reply::open(OpenStagePanel::new(resources, answer));
            }
            EditorAction::Open(other) => self.session = *other,
            EditorAction::Save if session.file().is_some() => {
                self.save = StageSave::to_its_file(session)
            }
            EditorAction::Save | EditorAction::SaveCopy => {
                let question = name_question(
                    session.stage(),
                    |named| EditorAction::SaveAs(Box::new(named)),
                    presenter.translations,
                );
                return Reply::open(ValuePrompt::new(question, answer));
            }
            EditorAction::SaveAs(named) => self.save_as(*named, resources),
            EditorAction::Try => return Reply::End(EditExit::Try(Box::new(session.clone()))),
            EditorAction::Back if session.has_unsaved_changes() => {
                let words = [Msg::LeaveEditorQuestion, Msg::DraftIsKept];
                return confirm(words, EditorAction::Leave, presenter);
            }
            EditorAction::Back | EditorAction::Leave => return Reply::End(EditExit::Back),
        }
        Reply::Stay
    }

    fn edit(&mut self, edit: StageEdit, presenter: &mut Presenter) {
        if edit == StageEdit::AddLesson {
            self.panel.selection.lesson = self.session.stage().lessons.len();
        }
        if let Err(refusal) = self.session.history.apply(edit) {
            presenter.ui.play(Cue::Refuse);
            presenter.toast(describe_refusal(&refusal, presenter.translations));
        }
    }

    fn save_as(&mut self, named: Stage, resources: &mut Resources) {
        let name = named.name.get(resources.presenter.language()).to_owned();
        if named != *self.session.stage() {
            self.session.history.replace(named);
        }
        let folder = resources.saved.store().folders.stages();
        self.save = Some(StageSave::to_new_file(name, &self.session, folder));
    }

    /// Brings the draft up to date. Call after anything that may change the stage.
    fn keep_draft(&self, resources: &mut Resources) {
        resources.saved.change_draft(DraftChange {
            id: self.session.draft_id(),
            draft: self.session.draft(),
        });
    }

    fn hints(&self, device: Device) -> &'static [Hint] {
        match (device, self.focused) {
            (Device::Mouse | Device::Touch, _) => POINTER_HINTS,
            (Device::Keyboard | Device::Pad, EditorPart::Canvas) => CURSOR_HINTS,
            (Device::Keyboard | Device::Pad, EditorPart::Panel) => PANEL_HINTS,
        }
    }
}

impl Layer<MenuEnvironment<EditExit>> for EditLeaf {
    fn focus(&self) -> Focus {
        match self.focused {
            EditorPart::Canvas => CANVAS_FOCUS,
            EditorPart::Panel => Focus::MENU,
        }
    }

    fn handle(&mut self, event: &InputEvent, resources: &mut Resources) -> EditorReply {
        self.follow_pointer(event, &resources.presenter.ui);
        let action = self.action_for(event, &mut resources.presenter);
        let reply = action.map_or(Reply::Stay, |action| self.perform(action, resources));
        self.keep_draft(resources);
        reply
    }

    fn update(&mut self, resources: &mut Resources) -> EditorReply {
        let presenter = &mut resources.presenter;
        let area = canvas_area(&presenter.ui);
        self.canvas.set_area(area);
        if resources.input.focus() == CANVAS_FOCUS {
            self.canvas
                .update(&resources.input.mapper, &mut self.session, presenter);
        }
        self.art.follow_palette(self.session.stage().palette);
        self.art
            .update(presenter, resources.graphics.device_generation);
        self.status.update(&self.session.history);

        self.save
            .take_if(|save| save.poll(&mut self.session, resources));

        let action = self.postponed.take();
        let reply = action.map_or(Reply::Stay, |action| self.perform(action, resources));
        self.keep_draft(resources);
        reply
    }

    fn draw(&mut self, resources: &mut Resources) {
        let look = StageLook {
            palette: self.session.stage().palette,
            sprites: self.art.sprites(),
            // Low detail does not smooth the ground, which is seen from much further off here.
            detail: DetailLevel::High,
        };
        let is_on_top = resources.input.is_leaf_on_top();
        let has_focus = |part| is_on_top && self.focused == part;
        let presenter = &mut resources.presenter;

        let is_drawing = has_focus(EditorPart::Canvas);
        self.canvas.draw(
            &self.session,
            look,
            self.status.regions(),
            is_drawing,
            &mut presenter.ui,
        );
        let area = canvas_area(&presenter.ui);
        let cursor = is_drawing.then(|| {
            self.session
                .brush
                .snap(self.canvas.cursor_place(&self.session))
        });
        self.status.draw(&self.session, cursor, area, presenter);
        // On a small field the hints cover much, and only keys and buttons cannot be guessed.
        let is_pointing = matches!(presenter.ui.device, Device::Mouse | Device::Touch);
        if is_on_top && !(is_pointing && presenter.hints_height() == 0.0) {
            presenter.draw_hints_in(
                self.hints(presenter.ui.device),
                area.bottom_part(HINTS_HEIGHT),
            );
        }
        self.panel
            .draw(&self.session, has_focus(EditorPart::Panel), presenter);
    }
}

/// What a dialog over the editor replies when it has an action for it.
fn answer(action: EditorAction) -> EditorReply {
    Reply::answer(action, EditLeaf::perform)
}

fn confirm(
    [question, consequence]: [Msg; 2],
    action: EditorAction,
    presenter: &Presenter,
) -> EditorReply {
    let question = presenter.translate(question);
    dialogs::open_confirmation(question, consequence, presenter, move |_| {
        answer(action.clone())
    })
}

fn canvas_area(ui: &Ui) -> Rect {
    EditorLayout::of(ui.screen).canvas
}
