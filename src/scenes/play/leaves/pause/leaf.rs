//! The main menu, over the arena.

use super::entry::{MenuEntry, lines};
use super::exit::PauseExit;
use crate::assets::{LessonGoal, Msg};
use crate::draw::Rect;
use crate::gui::theme::{self, MARGIN};
use crate::gui::{ButtonLook, Form, Layer, Note, Reply, Rows, Ui};
use crate::input::{Control, InputEvent, Nav, PointerPhase};
use crate::scenes::fitting_button::fitting_button;
use crate::scenes::play::connected_game::ConnectedGame;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::node::MenuOrigin;
use crate::scenes::resources::Presenter;
use crate::sound::Cue;
use crate::text::Text;

const WIDTH: f32 = 540.0;
/// Beside two other buttons, Resume has half of its line.
const RESUME_WEIGHT: f32 = 2.0;
/// What the page's heading takes above its rows.
const HEADING_HEIGHT: f32 = 48.0;

/// The main menu's screen. Whether it really pauses the arena is up to the server.
pub struct PauseLeaf {
    origin: MenuOrigin,
    form: Form,
    /// Around where the menu was last drawn. A press outside it closes the menu.
    bounds: Rect,
}

impl PauseLeaf {
    pub fn new(origin: MenuOrigin, cx: &mut InArena) -> PauseLeaf {
        let presenter = &mut cx.resources.presenter;
        cx.game.seats[cx.seat].tutorial.achieve(LessonGoal::Menu);
        presenter.ui.play(Cue::Confirm);
        PauseLeaf {
            origin,
            form: Form::new(),
            bounds: presenter.ui.screen,
        }
    }

    fn closes_menu(&self, event: &InputEvent) -> bool {
        match *event {
            InputEvent::Control(Control::Menu) | InputEvent::Nav(Nav::Cancel) => true,
            InputEvent::Pointer(PointerPhase::Press, at) => !self.bounds.contains(at),
            _ => false,
        }
    }

    /// Notes where the form has just been drawn, from its note down to its footer.
    fn follow_bounds(&mut self, footer: MenuEntry, ui: &mut Ui) {
        let mut rows = self.bounds;
        self.form.draw_in("note", ui, |area, _| rows = area);
        self.form
            .draw_in(footer, ui, |area, _| rows.max.y = area.max.y);
        rows.min.y -= HEADING_HEIGHT;
        self.bounds = rows.inset(-MARGIN);
    }
}

impl Layer<ArenaEnvironment<PauseExit>> for PauseLeaf {
    fn handle(
        &mut self,
        event: &InputEvent,
        cx: &mut InArena,
    ) -> Reply<ArenaEnvironment<PauseExit>> {
        let rows = rows(cx);
        let ui = &mut cx.resources.presenter.ui;
        if self.closes_menu(event) {
            ui.play(Cue::Cancel);
            return Reply::End(PauseExit::back_to(&self.origin, &cx.game.seats[cx.seat]));
        }
        match self.form.handle(&rows, event, ui) {
            Some(entry) => entry.open(&self.origin, cx),
            None => Reply::Stay,
        }
    }

    fn draw(&mut self, cx: &mut InArena) {
        let rows = rows(cx);
        let last_entry = lines(cx).concat().pop();
        let presenter = &mut cx.resources.presenter;
        let heading = if cx.game.menu_pauses_arena() || cx.game.is_held_for_all() {
            presenter.translate(Msg::Paused)
        } else {
            presenter.translate(Msg::Menu)
        };
        presenter.draw_fitted_page(heading, &mut self.form, &rows, WIDTH);
        if let Some(last_entry) = last_entry {
            self.follow_bounds(last_entry, &mut presenter.ui);
        }
    }
}

/// The lines never break, so that the arrows do the same in a window of any size.
fn rows(cx: &InArena) -> Rows<MenuEntry> {
    let presenter = &cx.resources.presenter;
    let mut rows = Rows::new();
    rows.header(
        "note",
        Note::of_text(arena_note(cx.game, presenter).wrapped()),
    );

    let lines = lines(cx);
    for (number, line) in lines.iter().enumerate() {
        for (column, &entry) in line.iter().enumerate() {
            let mut button = fitting_button(entry.label(cx), entry, presenter);
            if matches!(entry, MenuEntry::PauseForAll) && cx.game.is_held_for_all() {
                button = button.with_look(ButtonLook::Selected);
            }
            if column > 0 {
                rows.beside(entry, button);
            } else if number + 1 < lines.len() {
                rows.row(entry, button).unbroken();
            } else {
                rows.footer(entry, button).unbroken();
            }
            if matches!(entry, MenuEntry::Resume) && line.len() > 2 {
                rows.weighted(RESUME_WEIGHT);
            }
        }
    }
    rows
}

/// Says what the arena does while the menu is open.
fn arena_note(game: &ConnectedGame, presenter: &Presenter) -> Text {
    if game.is_held_for_all() {
        let reason = if game.is_paused_by_host() {
            Msg::PausedForAllNote
        } else if game.is_admin() {
            Msg::AwaitingGuestsNote
        } else {
            Msg::AwaitingGuests
        };
        return presenter.text(reason, theme::SMALL.colored(theme::ACCENT));
    }
    if game.menu_pauses_arena() {
        return presenter.text(Msg::PausedNote, theme::SMALL.colored(theme::MUTED));
    }
    let warning = if game.seats.has_any_snake() {
        Msg::AutopilotNote
    } else {
        Msg::GoesOnNote
    };
    presenter.text(warning, theme::SMALL.colored(theme::ACCENT))
}
