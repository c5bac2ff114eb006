//! The live arena before you enter it.

use super::arena_controls::handle_arena_control;
use super::host_addresses::HostAddresses;
use crate::arena::{SnakeId, UNIT};
use crate::assets::{Msg, Translations};
use crate::draw::Rect;
use crate::game::Phase;
use crate::gui::theme::{self, GAP, LINE_HEIGHT, PAD, ROW_HEIGHT};
use crate::gui::{Form, Layer, Reply, Rows};
use crate::input::{Control, InputEvent, Nav, PointerPhase};
use crate::protocol::ClientCommand;
use crate::scenes::play::connected_game::ConnectedGame;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::overlays::{enter_or_start, open_rules};
use crate::scenes::play::seat::Seat;
use crate::scenes::resources::Presenter;
use crate::text::Text;
use crate::view::hud::STATUS_BAR_HEIGHT_POINTS;
use crate::view::standings::ready_line;
use crate::view::{KeyHint, SHARE_CARD_HEIGHT_POINTS, SnakeLooks, draw_share_card};
use glam::Vec2;

const WIDTH: f32 = 540.0;
const BUTTON_WIDTH: f32 = 200.0;
/// How much narrower than the panel the host's notices are, on each side.
const NOTICE_INSET: f32 = 16.0;
/// What the HUD's goal takes at the top of the screen.
const HUD_GOAL_HEIGHT: f32 = 64.0;
/// A click this far outside a head still picks that snake.
const CLICK_MARGIN_POINTS: f32 = 40.0;

/// The ways out of Watch, the lobby and the TV that the player can choose.
pub enum WatchExit {
    OpenMenu,
}

/// What Watch's form answers with.
#[derive(Clone, Copy)]
enum WatchAction {
    Enter,
    FollowNext,
    ChangeRules,
}

/// The Watch screen.
pub struct WatchLeaf {
    form: Form,
    addresses: HostAddresses,
}

impl WatchLeaf {
    pub fn new() -> WatchLeaf {
        WatchLeaf {
            form: Form::new(),
            addresses: HostAddresses::default(),
        }
    }

    /// Gives an event to the buttons, and a click that they do not take to what is behind them.
    fn handle_form(
        &mut self,
        event: &InputEvent,
        cx: &mut InArena,
    ) -> Reply<ArenaEnvironment<WatchExit>> {
        let rows = rows(cx);
        match self
            .form
            .handle(&rows, event, &mut cx.resources.presenter.ui)
        {
            Some(WatchAction::Enter) => return enter_or_start(cx),
            Some(WatchAction::FollowNext) => cx.game.seats[cx.seat]
                .client
                .send(ClientCommand::FollowNext(1)),
            Some(WatchAction::ChangeRules) => return open_rules(cx),
            None => {
                if let InputEvent::Pointer(PointerPhase::Release, at) = *event {
                    self.click(at, &mut cx.game.seats[cx.seat], &mut cx.resources.presenter);
                }
            }
        }
        Reply::Stay
    }

    /// Copies the address, or follows the snake, that is under the pointer.
    fn click(&self, at: Vec2, seat: &mut Seat, presenter: &mut Presenter) {
        if !self.addresses.copy_at(at, presenter)
            && let Some(snake) = snake_at(at, seat)
        {
            seat.client.send(ClientCommand::Follow(snake));
        }
    }

    /// Draws the stage's name and the round's status, beside the buttons and above the hints.
    fn draw_panel(
        &mut self,
        rows: &Rows<WatchAction>,
        panel: Rect,
        game: &ConnectedGame,
        presenter: &mut Presenter,
    ) {
        let mut inside = presenter.ui.panel(panel).inset(-GAP);

        let mut hints = vec![
            KeyHint::CONFIRM.labelled(Msg::HintChoose),
            KeyHint::Sideways.labelled(Msg::HintFollow),
        ];
        if !game.server.is_solo() {
            hints.push(KeyHint::Control(Control::Chat).labelled(Msg::Chat));
        }
        presenter.draw_hints_in(&hints, inside.cut_bottom(LINE_HEIGHT + 4.0));
        inside.cut_bottom(PAD);

        self.form
            .draw(rows, inside.cut_right(BUTTON_WIDTH), &mut presenter.ui);
        inside.cut_right(GAP);

        let translations = &presenter.translations;
        let name = game.stage().stage.name.get(translations.language);
        let goal = game.stage().terms().objective.text(translations);
        let status = status_line(game, translations);

        let ui = &mut presenter.ui;
        ui.text(&Text::new(name, theme::LEAD).elided(), inside.cut_top(36.0));
        let goal_style = theme::BODY.colored(theme::ACCENT);
        ui.text(&Text::new(goal, goal_style).elided(), inside.cut_top(30.0));
        ui.text(&Text::new(status, theme::NOTE).elided(), inside);
    }
}

impl Layer<ArenaEnvironment<WatchExit>> for WatchLeaf {
    fn handle(
        &mut self,
        event: &InputEvent,
        cx: &mut InArena,
    ) -> Reply<ArenaEnvironment<WatchExit>> {
        if let Some(reply) = handle_arena_control(event, WatchExit::OpenMenu, cx) {
            return reply;
        }
        let client = &mut cx.game.seats[cx.seat].client;
        match *event {
            InputEvent::Nav(Nav::Cancel) => return Reply::End(WatchExit::OpenMenu),
            InputEvent::Nav(Nav::Left | Nav::PageBack) => {
                client.send(ClientCommand::FollowNext(-1))
            }
            InputEvent::Nav(Nav::Right | Nav::PageForward) => {
                client.send(ClientCommand::FollowNext(1));
            }
            // Tab is the scoreboard here.
            InputEvent::Nav(Nav::Next | Nav::Previous) => {}
            _ => return self.handle_form(event, cx),
        }
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut InArena) {
        let rows = rows(cx);
        let presenter = &mut cx.resources.presenter;
        let mut content = presenter.content_area();
        content.max.y = presenter.ui.screen.max.y - STATUS_BAR_HEIGHT_POINTS - PAD;
        let mut column = content.centred(WIDTH, content.height());

        let is_in_lobby = matches!(cx.game.phase(), Phase::Lobby(_));
        let hud_shows_goal = !cx.game.stage().terms().is_endless && !is_in_lobby;
        if hud_shows_goal {
            column.cut_top(HUD_GOAL_HEIGHT + GAP);
        }
        let panel = column
            .cut_bottom(rows.height(column.width(), &mut presenter.ui) + ROW_HEIGHT + 2.0 * PAD);
        let mut notices = column.inset_by(NOTICE_INSET, 0.0);
        self.addresses.follow(cx.game);
        self.addresses.draw(&mut notices, presenter);
        draw_host_notices(notices, cx.game, presenter);
        self.draw_panel(&rows, panel, cx.game, presenter);
    }
}

fn rows(cx: &InArena) -> Rows<WatchAction> {
    let game = &*cx.game;
    let button = |label, action| cx.resources.presenter.button(label, action);
    let is_between_rounds = game.phase().is_between_rounds();
    let enter_label = if is_between_rounds && game.server.is_solo() {
        Msg::PlayAgain
    } else if is_between_rounds && game.server.is_host() {
        Msg::StartRound
    } else if !is_between_rounds && !game.is_round_closed() {
        Msg::Enter
    } else if game.session().own_state().is_ready() {
        Msg::YouAreReady
    } else {
        Msg::Ready
    };

    let mut rows = Rows::new();
    rows.row("enter", button(enter_label, WatchAction::Enter));
    if is_between_rounds && game.is_admin() {
        rows.row("rules", button(Msg::ChangeRules, WatchAction::ChangeRules));
    } else {
        rows.row("next", button(Msg::WatchNext, WatchAction::FollowNext));
    }
    rows
}

/// Draws, from the top of `area` down, what a host has to tell friends who are not here yet.
fn draw_host_notices(mut area: Rect, game: &ConnectedGame, presenter: &mut Presenter) {
    let ui = &mut presenter.ui;
    if let Some(text) = game.firewall_advice.note(presenter.translations) {
        let height = ui.measure(&text, area.width() - 2.0 * PAD).y + 2.0 * GAP;
        let note = area.cut_bottom(height + GAP).cut_top(height);
        ui.backing(note);
        ui.text(&text, note.inset_by(PAD, GAP));
    }
    // In a low window, the advice comes first: the page cannot be reached either.
    if let Some(shared) = game.sharing.shared()
        && area.height() >= SHARE_CARD_HEIGHT_POINTS + 3.0 * GAP
    {
        area.cut_top(GAP);
        let card = area.cut_top(SHARE_CARD_HEIGHT_POINTS + 2.0 * GAP);
        ui.backing(card);
        draw_share_card(shared, card.inset(GAP), presenter.translations, ui);
    }
}

/// The snake whose head is under a point of the screen.
fn snake_at(point: Vec2, seat: &Seat) -> Option<SnakeId> {
    for snake in &seat.state().snakes {
        let reach = CLICK_MARGIN_POINTS + (snake.head.radius() / UNIT) as f32;
        if seat.display.view.camera.to_screen(snake.at).distance(point) < reach {
            return Some(snake.id);
        }
    }
    None
}

/// What is being waited for, or who is being watched.
fn status_line(game: &ConnectedGame, translations: &Translations) -> String {
    let session = game.session();
    let facts = game.round_facts();
    if facts.phase == Phase::Running || facts.is_solo {
        let Some(watched) = session.state().subject() else {
            return String::new();
        };
        let name = SnakeLooks::of(session, translations).name(watched.owner);
        return translations.with(Msg::NowWatching, [("name", name.into())]);
    }

    let ready = ready_line(&session.roster, translations);
    match facts.seconds_left(0) {
        Some(seconds) => translations.with(
            Msg::StartsIn,
            [("n", seconds.into()), ("ready", ready.into())],
        ),
        None => ready,
    }
}
