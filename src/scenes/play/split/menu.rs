//! One seat's menu, in its own part of the window. The arena goes on meanwhile.

use crate::assets::{LessonGoal, Msg};
use crate::gui::{Form, Layer, Note, Reply, Rows, theme};
use crate::input::{Control, InputEvent, Nav};
use crate::scenes::dialogs;
use crate::scenes::how_to_play::HowToPlayPage;
use crate::scenes::panels::AssistsPanel;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::leaves::{ItemsPage, StatusPage};
use crate::scenes::seats::{CardPurpose, SeatCard};
use crate::sound::Cue;
use crate::text::Text;

const WIDTH: f32 = 480.0;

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
    HowToPlay,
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
        (Msg::Assists, SeatMenuEntry::Assists),
        (Msg::HowToPlay, SeatMenuEntry::HowToPlay),
    ];

    let mut rows = Rows::new();
    if cx.game.seats[cx.seat].has_snake() {
        let note = presenter.translate(Msg::AutopilotSteers);
        let note = Text::new(note, theme::SMALL.colored(theme::ACCENT)).wrapped();
        rows.header("autopilot", Note::of_text(note));
    }
    rows.in_columns(
        2,
        buttons.map(|(label, entry)| (entry, presenter.button(label, entry))),
    )
    .footer("back", presenter.button(Msg::Back, SeatMenuEntry::Resume))
    .beside(
        "leave",
        presenter.button(Msg::LeaveSeat, SeatMenuEntry::LeaveSeat),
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
        SeatMenuEntry::HowToPlay => Reply::open(HowToPlayPage::new()),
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
        presenter.draw_fitted_page(name.unwrap_or_default(), &mut self.form, &rows, WIDTH);
    }
}
