//! The editor's panel: the stage's name, a form in pages, and the commands under it.

use super::action::{EditorAction, EditorPage};
use super::labels;
use super::pages::{PageBuilder, PageSelection, available};
use crate::assets::Msg;
use crate::draw::Rect;
use crate::editor::EditSession;
use crate::gui::theme::{self, GAP, PAD};
use crate::gui::{ButtonLook, Form, Rows, Ui};
use crate::input::{InputEvent, Nav};
use crate::scenes::resources::Presenter;
use crate::text::{Align, Text};
use strum::VariantArray;

const WIDTH: f32 = 440.0;
const HEADING_HEIGHT: f32 = 34.0;
/// The page that begins the second row of tabs.
const SECOND_ROW_START: EditorPage = EditorPage::Boss;

/// The right-hand part of the editor.
pub struct EditorPanel {
    pub selection: PageSelection,
    form: Form,
}

impl EditorPanel {
    pub fn new() -> EditorPanel {
        EditorPanel {
            selection: PageSelection::default(),
            form: Form::new(),
        }
    }

    /// Its part of the screen.
    pub fn area(ui: &Ui) -> Rect {
        ui.screen.inset(GAP).right_part(WIDTH)
    }

    pub fn holds_pointer(&self) -> bool {
        self.form.holds_pointer()
    }

    pub fn show_page(&mut self, page: EditorPage) {
        self.selection.page = page;
        self.form.focus_on(("page", page));
    }

    pub fn handle(
        &mut self,
        event: &InputEvent,
        session: &EditSession,
        presenter: &mut Presenter,
    ) -> Option<EditorAction> {
        if *event == InputEvent::Nav(Nav::Cancel) {
            return Some(EditorAction::Back);
        }
        let rows = self.rows(session, presenter);
        self.form.handle(&rows, event, &mut presenter.ui)
    }

    pub fn draw(&mut self, session: &EditSession, has_focus: bool, presenter: &mut Presenter) {
        let name = session.stage().name.get(presenter.language());
        let name = Text::new(name, theme::BODY.bold()).elided();
        let state = file_state(session, presenter)
            .aligned(Align::Right)
            .elided();

        let rows = self.rows(session, presenter);
        let ui = &mut presenter.ui;
        let panel = EditorPanel::area(ui);
        ui.panel(panel);
        let mut area = panel.inset_by(PAD, 1.5 * GAP);
        let mut heading = area.cut_top(HEADING_HEIGHT).inset_by(GAP, 0.0);
        heading.max.x = ui
            .text(&state, heading.right_part(heading.width() / 2.0))
            .min
            .x
            - GAP;
        ui.text(&name, heading);
        self.form.draw_beside_other(&rows, has_focus, area, ui);
    }

    fn rows(&self, session: &EditSession, presenter: &Presenter) -> Rows<EditorAction> {
        let builder = PageBuilder {
            stage: session.stage(),
            brush: session.brush,
            selection: self.selection,
            presenter,
        };

        let mut rows = Rows::new();
        for &page in EditorPage::VARIANTS {
            let is_open = page == self.selection.page;
            let tab = builder.button(labels::page_name(page), EditorAction::ShowPage(page));
            let tab = tab.with_look(ButtonLook::Tab { is_open });
            if page == SECOND_ROW_START {
                rows.row(("page", page), tab);
            } else {
                rows.beside(("page", page), tab);
            }
        }
        let pages = EditorPage::VARIANTS;
        let turn = |step| pages[(self.selection.page as usize + step) % pages.len()];
        rows.on_page_turn(
            EditorAction::ShowPage(turn(pages.len() - 1)),
            EditorAction::ShowPage(turn(1)),
        );
        builder.add_rows(&mut rows);

        let history = &session.history;
        let command =
            |label, action, can_act| builder.button(label, action).with_look(available(can_act));
        let undo = command(Msg::Undo, EditorAction::Undo, history.can_undo());
        let redo = command(Msg::Redo, EditorAction::Redo, history.can_redo());
        let revert = command(
            Msg::Revert,
            EditorAction::AskToRevert,
            session.has_unsaved_changes(),
        );
        let open = builder.button(Msg::OpenStage, EditorAction::ChooseStageToOpen);
        let copy = builder.button(Msg::SaveCopy, EditorAction::SaveCopy);
        rows.footer("undo", undo)
            .beside("redo", redo)
            .beside("revert", revert)
            .row("open", open)
            .beside("save", builder.button(Msg::Save, EditorAction::Save))
            .beside("copy", copy)
            .row("try", presenter.button(Msg::TryStage, EditorAction::Try))
            .beside("back", presenter.button(Msg::Back, EditorAction::Back));
        rows
    }
}

/// The name of the stage's file, or that there is something to save.
fn file_state(session: &EditSession, presenter: &Presenter) -> Text {
    match session.file().and_then(|path| path.file_name()) {
        _ if session.has_unsaved_changes() => {
            presenter.text(Msg::NotSaved, theme::SMALL.colored(theme::ACCENT))
        }
        Some(name) => Text::new(name.to_string_lossy(), theme::NOTE),
        None => presenter.text(Msg::NoFileYet, theme::NOTE),
    }
}
