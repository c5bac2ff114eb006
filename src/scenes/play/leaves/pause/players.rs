//! Who is here, with the host's admin commands.

use super::exit::PauseExit;
use crate::arena::{Owner, PlayerId};
use crate::assets::Msg;
use crate::gui::{Form, Layer, Reply, Shared, Table, Toggle, share};
use crate::input::InputEvent;
use crate::protocol::AdminCommand;
use crate::scenes::dialogs;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::overlays::{ChatPanel, open_stage_picker};
use crate::view::hud::{scoreboard_columns, scoreboard_row};
use crate::view::{KeyHint, SnakeLooks};
use glam::{Vec2, vec2};

const PAGE_SIZE: Vec2 = vec2(760.0, 540.0);

/// What the page's form answers with.
#[derive(Clone, Copy)]
enum PlayersAction {
    Kick(PlayerId),
    PauseForAll(bool),
    ChangeStage,
    Chat,
    Back,
}

/// The main menu's Players page.
pub struct PlayersPage {
    heading: String,
    table: Shared<Table<PlayersAction>>,
    /// In the form only for the host.
    pause_toggle: Shared<Toggle<PlayersAction>>,
    /// As the server last said. The toggle is ahead of this while a command is on its way.
    is_paused: bool,
    form: Form<PlayersAction>,
}

impl PlayersPage {
    pub fn new(cx: &InArena) -> PlayersPage {
        let presenter = &cx.resources.presenter;
        let server = &cx.game.server;
        let columns = scoreboard_columns(&presenter.translations);
        let table = share(Table::new(columns, String::new()));

        let is_paused = cx.game.is_paused_by_host();
        let label = presenter.translate(Msg::PauseForAll);
        let pause_toggle = share(Toggle::new(label, is_paused, PlayersAction::PauseForAll));

        let mut form = Form::new().row(table.clone());
        if server.is_host() {
            form = form
                .row(pause_toggle.clone())
                .row(presenter.button(Msg::ChangeStage, PlayersAction::ChangeStage));
        }
        let back = presenter.button(Msg::Back, PlayersAction::Back);
        form = if server.is_solo() {
            form.row(back)
        } else {
            let chat = presenter.button(Msg::Chat, PlayersAction::Chat);
            form.row(chat).beside(back)
        };

        let translations = &presenter.translations;
        let heading = match server.addresses_for_guests(cx.resources.bind).first() {
            Some(address) => translations.with(Msg::PlayersAt, [("address", address.into())]),
            None => translations.get(Msg::Players),
        };
        PlayersPage {
            heading,
            table,
            pause_toggle,
            is_paused,
            form,
        }
    }
}

impl Layer<ArenaEnvironment<PauseExit>> for PlayersPage {
    fn handle(
        &mut self,
        event: &InputEvent,
        cx: &mut InArena,
    ) -> Reply<ArenaEnvironment<PauseExit>> {
        let presenter = &mut cx.resources.presenter;
        match presenter.handle_form(&mut self.form, event, PlayersAction::Back) {
            Some(PlayersAction::Kick(player)) => confirm_kick(player, cx),
            Some(PlayersAction::PauseForAll(is_paused)) => {
                cx.game.command(AdminCommand::Pause(is_paused));
                Reply::Stay
            }
            Some(PlayersAction::ChangeStage) => open_stage_picker(PauseExit::ChangeStage, cx),
            Some(PlayersAction::Chat) => Reply::open(ChatPanel::new(presenter)),
            Some(PlayersAction::Back) => Reply::Close,
            None => Reply::Stay,
        }
    }

    fn update(&mut self, cx: &mut InArena) -> Reply<ArenaEnvironment<PauseExit>> {
        if self.is_paused != cx.game.is_paused_by_host() {
            self.is_paused = cx.game.is_paused_by_host();
            self.pause_toggle.borrow_mut().set_on(self.is_paused);
        }

        let session = cx.game.session();
        let looks = SnakeLooks::of(session, &cx.resources.presenter.translations);
        // In the order of arrival, so that a row does not move away under the host's finger.
        let rows = session.roster.players().map(|player| {
            let can_kick = cx.game.server.is_host() && player.id != session.me;
            let action = can_kick.then_some(PlayersAction::Kick(player.id));
            scoreboard_row(player, &looks, action)
        });
        self.table.borrow_mut().set_rows(rows);
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut InArena) {
        let presenter = &mut cx.resources.presenter;
        let area = presenter.draw_page(self.heading.clone(), PAGE_SIZE);
        self.form.draw(area, &mut presenter.ui);

        let confirm_hint = if cx.game.server.is_host() {
            Msg::HintKick
        } else {
            Msg::HintChoose
        };
        presenter.draw_hints(&[
            KeyHint::CONFIRM.labelled(confirm_hint),
            KeyHint::CANCEL.labelled(Msg::Back),
        ]);
    }
}

fn confirm_kick(player: PlayerId, cx: &InArena) -> Reply<ArenaEnvironment<PauseExit>> {
    let presenter = &cx.resources.presenter;
    let translations = &presenter.translations;
    let name = SnakeLooks::of(cx.game.session(), translations).name(Owner::Player(player));
    let question = translations.with(Msg::KickQuestion, [("name", name.into())]);

    let kick = move |cx: &mut InArena| {
        cx.game.command(AdminCommand::Kick(player));
        Reply::Close
    };
    dialogs::open_confirmation(question, Msg::KickConsequence, presenter, kick)
}
