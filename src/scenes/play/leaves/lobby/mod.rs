//! Before a round: the rules in a sentence, who is here and who is ready.
//!
//! What it tells is in `board` and `invitation`, and what can be chosen in `buttons`.

mod action;
mod board;
mod buttons;
mod invitation;

use super::WatchExit;
use crate::assets::Msg;
use crate::game::Role;
use crate::gui::{Form, Layer, Reply, Rows};
use crate::input::{Control, InputEvent};
use crate::protocol::ClientCommand;
use crate::scenes::how_to_play::HowToPlayPage;
use crate::scenes::panels::AssistsPanel;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::overlays::{
    ChatPanel, EarlierSeriesPage, PlayersPage, ProfilePanel, SharePage, open_rules, start_round,
};
use crate::scenes::play::screen::LobbyView;
use crate::view::KeyHint;
use action::LobbyAction;
use glam::{Vec2, vec2};

pub(super) use board::status_line;

const SIZE: Vec2 = vec2(1020.0, 640.0);
/// In an upright window, where the buttons are under the board.
const UPRIGHT_SIZE: Vec2 = vec2(640.0, 960.0);
const MIN_BOARD_WIDTH: f32 = 320.0;
const MIN_BUTTONS_WIDTH: f32 = 256.0;

/// The lobby's screen.
pub struct LobbyLeaf {
    form: Form,
    /// A guest who takes the game over keeps Ready, or Start would take its place under a tapped key.
    came_as_guest: bool,
}

impl LobbyLeaf {
    pub fn new(cx: &InArena) -> LobbyLeaf {
        LobbyLeaf {
            form: Form::new(),
            came_as_guest: cx.game.server.is_guest(),
        }
    }

    fn rows(&self, cx: &InArena) -> Rows<LobbyAction> {
        let presenter = &cx.resources.presenter;
        let mut rows = Rows::new();
        invitation::add_pane(&mut rows, cx.game, &presenter.ui);
        rows.pane(MIN_BOARD_WIDTH, 5.0);
        board::add_rows(&mut rows, cx.game, presenter);
        if !presenter.ui.screen.is_upright() {
            rows.pane(MIN_BUTTONS_WIDTH, 1.0);
            buttons::add_own_snakes(&mut rows);
        }
        buttons::add_choices(&mut rows, cx.game, cx.resources.platform, presenter);
        buttons::add_footer(&mut rows, self.came_as_guest, cx.game, presenter);
        rows
    }
}

impl Layer<ArenaEnvironment<WatchExit>> for LobbyLeaf {
    fn handle(
        &mut self,
        event: &InputEvent,
        cx: &mut InArena,
    ) -> Reply<ArenaEnvironment<WatchExit>> {
        let rows = self.rows(cx);
        let ui = &mut cx.resources.presenter.ui;
        let action = match *event {
            InputEvent::Control(Control::Menu) => Some(LobbyAction::OpenMenu),
            InputEvent::Control(Control::Chat) => Some(LobbyAction::Chat),
            _ => self.form.handle(&rows, event, ui),
        };
        action.map_or(Reply::Stay, |action| perform(action, cx))
    }

    fn draw(&mut self, cx: &mut InArena) {
        let rows = self.rows(cx);
        let presenter = &mut cx.resources.presenter;
        let size = if presenter.ui.screen.is_upright() {
            UPRIGHT_SIZE
        } else if invitation::has_pane(cx.game, &presenter.ui) {
            SIZE + Vec2::X * invitation::PANE_WIDTH
        } else {
            SIZE
        };
        let area = presenter.draw_panel(size);
        self.form.draw(&rows, area, &mut presenter.ui);
        board::draw(&self.form, cx.game, presenter);
        invitation::draw(&self.form, cx.game, presenter);
        buttons::draw_own_snakes(&self.form, cx.game, &mut presenter.ui);

        presenter.draw_hints(&[
            KeyHint::Navigate.labelled(Msg::HintMove),
            KeyHint::CONFIRM.labelled(Msg::HintChoose),
            KeyHint::Control(Control::Chat).labelled(Msg::Chat),
        ]);
    }
}

fn perform(action: LobbyAction, cx: &mut InArena) -> Reply<ArenaEnvironment<WatchExit>> {
    let seats = &mut cx.game.seats;
    match action {
        LobbyAction::Ready => {
            seats.send_from_all(&ClientCommand::Enter);
            cx.game.lobby_view = LobbyView::Pond;
        }
        LobbyAction::Swim => cx.game.lobby_view = LobbyView::Pond,
        LobbyAction::SitOut => seats.send_from_all(&ClientCommand::Watch),
        LobbyAction::ChooseTeam(seat, team) => {
            seats[seat].client.send(ClientCommand::ChooseTeam(team));
        }
        LobbyAction::BeTv => seats[cx.seat].set_role(Role::Tv),
        LobbyAction::CopyAddress(address) => cx.resources.presenter.copy_address(&address),
        LobbyAction::Start => return start_round(cx),
        LobbyAction::OpenProfile => return Reply::open(ProfilePanel::new(cx.seat)),
        LobbyAction::OpenAssists => return Reply::open(AssistsPanel::new()),
        LobbyAction::HowToPlay => return Reply::open(HowToPlayPage::new()),
        LobbyAction::OpenPlayers => return Reply::open(PlayersPage::new(|_| Reply::Close)),
        LobbyAction::OpenEarlierSeries => return Reply::open(EarlierSeriesPage::new(cx)),
        LobbyAction::Share => return SharePage::open(cx),
        LobbyAction::ChangeRules => return open_rules(cx),
        LobbyAction::Chat => return Reply::open(ChatPanel::new()),
        LobbyAction::OpenMenu => return Reply::End(WatchExit::OpenMenu),
    }
    Reply::Stay
}
