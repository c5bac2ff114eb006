//! The main menu, over the arena.

use super::exit::PauseExit;
use super::items::ItemsPage;
use super::status::StatusPage;
use crate::assets::{LessonGoal, Msg};
use crate::draw::Rect;
use crate::gui::theme::{self, GAP, MARGIN};
use crate::gui::{Form, Layer, Reply, Rows};
use crate::input::{Control, InputEvent, Nav, PointerPhase};
use crate::protocol::ClientCommand;
use crate::scenes::dialogs;
use crate::scenes::panels::SettingsPanel;
use crate::scenes::play::connected_game::ConnectedGame;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::node::MenuOrigin;
use crate::scenes::play::overlays::{PlayersPage, SharePage, confirm_leaving};
use crate::scenes::resources::{PAGE_FRAME_HEIGHT, Presenter};
use crate::sound::Cue;
use crate::text::Text;
use glam::vec2;
use strum::VariantArray;

const WIDTH: f32 = 420.0;
const NOTE_HEIGHT: f32 = 50.0;
/// What the page's heading takes above the buttons.
const HEADING_HEIGHT: f32 = 48.0;

/// A button of the main menu, from top to bottom.
#[derive(Clone, Copy, Debug, VariantArray)]
enum MenuEntry {
    /// With several seats, each has these two in its own menu, and this one has the next instead.
    Items,
    Status,
    Resume,
    /// Only while a seat has no device.
    RemoveEmptySeats,
    Players,
    /// Only for a host, and beside Players.
    Share,
    /// Only for a guest on a stage of the host's own, and beside Players.
    KeepStage,
    Settings,
    Leave,
    /// In the place of Leave, while the editor's stage is being tried.
    ToEditor,
    /// Only in solo, and beside Leave.
    Restart,
}

impl MenuEntry {
    fn label(self) -> Msg {
        match self {
            MenuEntry::Items => Msg::Items,
            MenuEntry::Status => Msg::Status,
            MenuEntry::Resume => Msg::Resume,
            MenuEntry::RemoveEmptySeats => Msg::RemoveEmptySeats,
            MenuEntry::Players => Msg::Players,
            MenuEntry::Share => Msg::ShareGame,
            MenuEntry::KeepStage => Msg::KeepStage,
            MenuEntry::Settings => Msg::Settings,
            MenuEntry::Leave => Msg::Leave,
            MenuEntry::ToEditor => Msg::ToEditor,
            MenuEntry::Restart => Msg::Restart,
        }
    }

    fn open(self, cx: &mut InArena) -> Reply<ArenaEnvironment<PauseExit>> {
        let presenter = &cx.resources.presenter;
        match self {
            MenuEntry::Items => Reply::open(ItemsPage::new(PauseExit::back_to_arena)),
            MenuEntry::Resume => Reply::End(PauseExit::back_to_arena(&cx.game.seats[cx.seat])),
            MenuEntry::RemoveEmptySeats => {
                for seat in cx.resources.seats.empty_seats() {
                    cx.resources.seats.leave(seat);
                }
                Reply::Stay
            }
            MenuEntry::Status => Reply::open(StatusPage::new()),
            MenuEntry::Players => Reply::open(PlayersPage::new(|cx| {
                Reply::End(PauseExit::back_to_arena(&cx.game.seats[cx.seat]))
            })),
            MenuEntry::Share => SharePage::open(cx),
            MenuEntry::KeepStage => {
                cx.resources.own_stages.keep(cx.game.stage().stage.clone());
                Reply::Stay
            }
            MenuEntry::Settings => {
                Reply::open(SettingsPanel::new(cx.resources.preferences, || {
                    Reply::Close
                }))
            }
            MenuEntry::Leave => confirm_leaving(|| PauseExit::Leave, cx.game, presenter),
            MenuEntry::ToEditor => Reply::End(PauseExit::Leave),
            MenuEntry::Restart if cx.game.seats.has_any_snake() => {
                let question = presenter.translate(Msg::RestartQuestion);
                dialogs::open_confirmation(question, Msg::LeaveKeepsScore, presenter, restart)
            }
            MenuEntry::Restart => restart(cx),
        }
    }
}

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
            Some(MenuEntry::Resume) => {
                Reply::End(PauseExit::back_to(&self.origin, &cx.game.seats[cx.seat]))
            }
            Some(entry) => entry.open(cx),
            None => Reply::Stay,
        }
    }

    fn draw(&mut self, cx: &mut InArena) {
        let rows = rows(cx);
        let presenter = &mut cx.resources.presenter;
        let heading = if cx.game.menu_pauses_arena() || cx.game.is_held_for_all() {
            presenter.translate(Msg::Paused)
        } else {
            presenter.translate(Msg::Menu)
        };
        let height = rows.height(WIDTH, &mut presenter.ui) + NOTE_HEIGHT + PAGE_FRAME_HEIGHT;
        let mut area = presenter.draw_page(heading, vec2(WIDTH, height));
        self.bounds = area.inset_by(-MARGIN, -MARGIN - HEADING_HEIGHT);

        let note = arena_note(cx.game, presenter).wrapped();
        let note_area = area.cut_top(NOTE_HEIGHT).moved(vec2(0.0, -GAP));
        presenter.ui.text(&note, note_area);
        self.form.draw(&rows, area, &mut presenter.ui);
        presenter.draw_menu_hints();
    }
}

fn restart(cx: &mut InArena) -> Reply<ArenaEnvironment<PauseExit>> {
    cx.game.seats[cx.seat].client.send(ClientCommand::Restart);
    Reply::End(PauseExit::back_to_arena(&cx.game.seats[cx.seat]))
}

fn entries(cx: &InArena) -> Vec<MenuEntry> {
    let game = &cx.game;
    let mut entries = MenuEntry::VARIANTS.to_vec();
    entries.retain(|entry| match entry {
        MenuEntry::Items | MenuEntry::Status => !game.seats.are_several(),
        MenuEntry::Resume => game.seats.are_several(),
        MenuEntry::RemoveEmptySeats => !cx.resources.seats.empty_seats().is_empty(),
        MenuEntry::Share => game.server.is_host(),
        MenuEntry::KeepStage => game.server.is_guest() && !game.stage().stage.is_built_in(),
        MenuEntry::Restart => game.server.is_solo(),
        MenuEntry::Leave => !game.server.is_trial(),
        MenuEntry::ToEditor => game.server.is_trial(),
        MenuEntry::Players | MenuEntry::Settings => true,
    });
    entries
}

fn rows(cx: &InArena) -> Rows<MenuEntry> {
    let mut rows = Rows::new();
    for entry in entries(cx) {
        let button = cx.resources.presenter.button(entry.label(), entry);
        if matches!(
            entry,
            MenuEntry::Share | MenuEntry::KeepStage | MenuEntry::Restart
        ) {
            rows.beside(entry, button);
        } else {
            rows.row(entry, button);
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
