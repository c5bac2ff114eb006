//! The editor's panel: a form in pages, between a header that turns them and a footer of commands.
//!
//! ```text
//! with room                         without
//! | name                 state |    | page v | Undo | Redo |
//! | five tabs                  |    | the page's rows, or  |
//! | five tabs                  |    | a list of the pages  |
//! | the page's rows            |    | Back | Save | Try it |
//! | Undo   | Redo   | Save     |
//! | Back        | Try it       |
//! ```

use super::action::{EditorAction, EditorPage};
use super::labels;
use super::layout::EditorLayout;
use super::pages::{BUTTONS_PER_ROW, PageBuilder, PageSelection, available};
use crate::assets::Msg;
use crate::draw::Rect;
use crate::editor::EditSession;
use crate::gui::theme::{self, COMPACT_MARGIN, GAP, PAD};
use crate::gui::{Button, ButtonLook, Form, Rows, Space, Ui};
use crate::input::{InputEvent, Nav};
use crate::scenes::resources::Presenter;
use crate::text::{Align, Text};
use glam::{Vec2, vec2};
use strum::VariantArray;

const HEADING_HEIGHT: f32 = 28.0;
const TABS_PER_ROW: usize = 5;
/// In a smaller panel, tabs and two rows of commands would leave the page no room.
const MIN_TABBED_SIZE: Vec2 = vec2(420.0, 620.0);
/// A lower panel has the stage's name only on its File page.
const MIN_HEADED_HEIGHT: f32 = 480.0;

type PanelRows = Rows<EditorAction>;

/// The part of the editor that is a form.
pub struct EditorPanel {
    pub selection: PageSelection,
    /// Whether a panel without tabs shows the list of pages, in the place of the open one's rows.
    is_listing_pages: bool,
    form: Form,
}

impl EditorPanel {
    pub fn new() -> EditorPanel {
        EditorPanel {
            selection: PageSelection::default(),
            is_listing_pages: false,
            form: Form::new(),
        }
    }

    pub fn holds_pointer(&self) -> bool {
        self.form.holds_pointer()
    }

    pub fn show_page(&mut self, page: EditorPage) {
        self.selection.page = page;
        self.list_pages(false);
    }

    /// What then shows starts at its top, so the form is a new one.
    pub fn list_pages(&mut self, is_listing: bool) {
        self.is_listing_pages = is_listing;
        self.form = Form::new();
        let part = if is_listing { "listed page" } else { "page" };
        self.form.focus_on((part, self.selection.page));
    }

    pub fn handle(
        &mut self,
        event: &InputEvent,
        session: &EditSession,
        presenter: &mut Presenter,
    ) -> Option<EditorAction> {
        if *event == InputEvent::Nav(Nav::Cancel) {
            if self.is_listing_pages && !has_tabs(&presenter.ui) {
                return Some(EditorAction::ListPages(false));
            }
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
        let toasts_height = presenter.toast_strip_height();
        let ui = &mut presenter.ui;
        let mut panel = EditorLayout::of(ui.screen).panel;
        panel.cut_bottom(toasts_height);
        ui.panel(panel);
        let margin = if has_tabs(ui) { PAD } else { COMPACT_MARGIN };
        let area = panel.inset_by(margin, COMPACT_MARGIN);
        self.form.draw_beside_other(&rows, has_focus, area, ui);
        self.form.draw_in("heading", ui, |area, ui| {
            draw_heading(&name, &state, area, ui)
        });
    }

    fn rows(&self, session: &EditSession, presenter: &Presenter) -> PanelRows {
        let builder = PageBuilder {
            session,
            selection: self.selection,
            presenter,
        };

        let mut rows = Rows::new();
        let is_headed = EditorLayout::of(presenter.ui.screen).panel.height() >= MIN_HEADED_HEIGHT;
        if is_headed {
            rows.header("heading", Space::fixed(HEADING_HEIGHT));
        }
        if has_tabs(&presenter.ui) {
            self.add_tabbed_rows(&mut rows, &builder);
        } else {
            self.add_compact_rows(&mut rows, is_headed, &builder);
        }

        let pages = EditorPage::VARIANTS;
        let turn = |step| pages[(self.selection.page as usize + step) % pages.len()];
        rows.on_page_turn(
            EditorAction::ShowPage(turn(pages.len() - 1)),
            EditorAction::ShowPage(turn(1)),
        );
        rows
    }

    fn add_tabbed_rows(&self, rows: &mut PanelRows, builder: &PageBuilder) {
        for (index, &page) in EditorPage::VARIANTS.iter().enumerate() {
            let is_open = page == self.selection.page;
            let tab = builder.button(labels::page_name(page), EditorAction::ShowPage(page));
            let tab = tab.with_look(ButtonLook::Tab { is_open });
            if index.is_multiple_of(TABS_PER_ROW) {
                rows.header(("page", page), tab);
            } else {
                rows.beside(("page", page), tab);
            }
        }
        builder.add_rows(rows);

        let presenter = builder.presenter;
        let [undo, redo] = history_buttons(builder);
        rows.footer("undo", undo)
            .beside("redo", redo)
            .beside("save", builder.button(Msg::Save, EditorAction::Save))
            .row("back", presenter.back_button(EditorAction::Back))
            .beside("try", presenter.button(Msg::TryStage, EditorAction::Try));
    }

    fn add_compact_rows(&self, rows: &mut PanelRows, is_headed: bool, builder: &PageBuilder) {
        let presenter = builder.presenter;
        let open_page = self.selection.page;
        let [undo, redo] = history_buttons(builder);
        rows.header(("page", open_page), self.page_list_button(presenter))
            .weighted(1.6)
            .beside("undo", undo)
            .beside("redo", redo);

        if self.is_listing_pages {
            let pages = EditorPage::VARIANTS.iter().map(|&page| {
                let show = EditorAction::ShowPage(page);
                let button =
                    builder.choice_button(labels::page_name(page), page == open_page, show);
                (("listed page", page), button)
            });
            rows.in_columns(BUTTONS_PER_ROW, pages);
        } else {
            if open_page == EditorPage::File && !is_headed {
                rows.row("heading", Space::fixed(HEADING_HEIGHT));
            }
            builder.add_rows(rows);
        }

        rows.footer("back", presenter.back_button(EditorAction::Back))
            .beside("save", presenter.button(Msg::Save, EditorAction::Save))
            .beside("try", presenter.button(Msg::TryStage, EditorAction::Try));
    }

    /// It names the open page, and opens or closes the list of them all.
    fn page_list_button(&self, presenter: &Presenter) -> Button<EditorAction> {
        let label = if self.is_listing_pages {
            Msg::PageListOpen
        } else {
            Msg::PageListClosed
        };
        let page = presenter.translate(labels::page_name(self.selection.page));
        let label = presenter.translations.with(label, [("page", page.into())]);
        Button::small(label, EditorAction::ListPages(!self.is_listing_pages))
            .with_look(ButtonLook::Tab { is_open: true })
    }
}

fn has_tabs(ui: &Ui) -> bool {
    let panel = EditorLayout::of(ui.screen).panel;
    panel.size().cmpge(MIN_TABBED_SIZE).all()
}

/// Undo and Redo.
fn history_buttons(builder: &PageBuilder) -> [Button<EditorAction>; 2] {
    let history = &builder.session.history;
    let undo = builder.button(Msg::Undo, EditorAction::Undo);
    let redo = builder.button(Msg::Redo, EditorAction::Redo);
    [
        undo.with_look(available(history.can_undo())),
        redo.with_look(available(history.can_redo())),
    ]
}

fn draw_heading(name: &Text, state: &Text, area: Rect, ui: &mut Ui) {
    let mut line = area.inset_by(GAP, 0.0);
    let state_area = ui.text(state, line.right_part(line.width() / 2.0));
    line.max.x = state_area.min.x - GAP;
    ui.text(name, line);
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
