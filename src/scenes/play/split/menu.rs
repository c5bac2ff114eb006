//! One seat's menu, in its own part of the window. The arena goes on meanwhile.

use crate::assets::{LessonGoal, Msg};
use crate::draw::Rect;
use crate::gui::theme::{self, GAP, LINE_HEIGHT};
use crate::gui::{Form, Layer, Reply, Rows};
use crate::input::{Control, InputEvent, Nav};
use crate::scenes::dialogs;
use crate::scenes::panels::AssistsPanel;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::leaves::{ItemsPage, StatusPage};
use crate::scenes::play::seat::play_hints;
use crate::scenes::seats::{CardPurpose, SeatCard};
use crate::sound::Cue;
use crate::text::Align;
use glam::vec2;

const WIDTH: f32 = 480.0;
/// What the page's margins and heading add to its contents.
const FRAME_HEIGHT: f32 = 56.0;

/// The ways out of a seat's menu.
pub enum SeatMenuExit {
    Resume,
    /// The one that covers the window.
    OpenMainMenu,
}

/// A button of the menu.
#[derive(Clone, Copy, Debug)]
enum SeatMenuEntry {
    Items,
    Status,
    NameAndSkin,
    Assists,
    MainMenu,
    Resume,
    LeaveSeat,
}

/// The menu's screen.
pub struct SeatMenuLeaf {
    form: Form,
}

type SeatMenuEnvironment = ArenaEnvironment<SeatMenuExit>;

impl SeatMenuLeaf {
    pub fn new(cx: &mut InArena) -> SeatMenuLeaf {
        cx.game.seats[cx.seat].tutorial.achieve(LessonGoal::Menu);
        cx.resources.presenter.ui.play(Cue::Confirm);
        SeatMenuLeaf { form: Form::new() }
    }
}

fn rows(cx: &InArena) -> Rows<SeatMenuEntry> {
    let presenter = &cx.resources.presenter;
    let main_menu = if cx.game.menu_pauses_arena() {
        Msg::PauseTheGame
    } else {
        Msg::MainMenu
    };
    let buttons = [
        (Msg::Items, SeatMenuEntry::Items),
        (Msg::Status, SeatMenuEntry::Status),
        (main_menu, SeatMenuEntry::MainMenu),
        (Msg::NameAndSkin, SeatMenuEntry::NameAndSkin),
        (Msg::Back, SeatMenuEntry::Resume),
        (Msg::LeaveSeat, SeatMenuEntry::LeaveSeat),
        (Msg::Assists, SeatMenuEntry::Assists),
    ];
    let mut rows = Rows::new();
    rows.in_columns(
        2,
        buttons.map(|(label, entry)| (entry, presenter.button(label, entry))),
    );
    rows
}

fn open(entry: SeatMenuEntry, cx: &mut InArena) -> Reply<SeatMenuEnvironment> {
    let presenter = &cx.resources.presenter;
    match entry {
        SeatMenuEntry::Items => Reply::open(ItemsPage::new(|_| SeatMenuExit::Resume)),
        SeatMenuEntry::Status => Reply::open(StatusPage::new()),
        SeatMenuEntry::NameAndSkin => {
            let card = SeatCard::new(CardPurpose::Change(cx.seat), &cx.resources, || Reply::Close);
            card.map_or(Reply::Stay, Reply::open)
        }
        SeatMenuEntry::Assists => Reply::open(AssistsPanel::of_seat(cx.seat)),
        SeatMenuEntry::MainMenu => Reply::End(SeatMenuExit::OpenMainMenu),
        SeatMenuEntry::Resume => Reply::End(SeatMenuExit::Resume),
        SeatMenuEntry::LeaveSeat => {
            let question = presenter.translate(Msg::LeaveSeatQuestion);
            dialogs::open_confirmation(
                question,
                Msg::LeaveSeatConsequence,
                presenter,
                |cx: &mut InArena| {
                    cx.resources.seats.leave(cx.seat);
                    Reply::Close
                },
            )
        }
    }
}

impl Layer<SeatMenuEnvironment> for SeatMenuLeaf {
    fn handle(&mut self, event: &InputEvent, cx: &mut InArena) -> Reply<SeatMenuEnvironment> {
        let rows = rows(cx);
        let ui = &mut cx.resources.presenter.ui;
        if let InputEvent::Control(Control::Menu) | InputEvent::Nav(Nav::Cancel) = event {
            ui.play(Cue::Cancel);
            return Reply::End(SeatMenuExit::Resume);
        }
        match self.form.handle(&rows, event, ui) {
            Some(entry) => open(entry, cx),
            None => Reply::Stay,
        }
    }

    fn draw(&mut self, cx: &mut InArena) {
        let rows = rows(cx);
        let session = cx.game.seats[cx.seat].client.session();
        let name = session
            .roster
            .player(session.me)
            .map(|me| me.profile.name.to_string());
        let presenter = &mut cx.resources.presenter;
        let height = rows.height(WIDTH, &mut presenter.ui) + LINE_HEIGHT + 2.0 * GAP + FRAME_HEIGHT;
        let mut area = presenter.draw_page(name.unwrap_or_default(), vec2(WIDTH, height));

        if session.state().own().is_some() {
            let note = presenter.text(Msg::AutopilotSteers, theme::SMALL.colored(theme::ACCENT));
            let heading = Rect::at(
                area.min - vec2(0.0, LINE_HEIGHT + GAP),
                vec2(area.width(), LINE_HEIGHT + GAP / 2.0),
            );
            presenter.ui.text(&note.aligned(Align::Right), heading);
        }
        let keys = area.cut_bottom(LINE_HEIGHT + GAP);
        presenter.draw_hints_in(&play_hints(&cx.game.stage().rules), keys);
        self.form.draw(&rows, area, &mut presenter.ui);
        presenter.draw_menu_hints();
    }
}
