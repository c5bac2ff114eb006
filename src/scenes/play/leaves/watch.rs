//! The live arena before you enter it.

use super::arena_controls::handle_arena_control;
use super::host_addresses::HostAddresses;
use super::readiness::ready_button;
use crate::arena::{SnakeId, UNIT};
use crate::assets::{Msg, Translations};
use crate::draw::Rect;
use crate::game::Phase;
use crate::gui::theme::{self, GAP, PAD};
use crate::gui::{Form, Layer, Reply, Rows, Space, Ui};
use crate::input::{Control, Device, InputEvent, Nav, PointerPhase};
use crate::protocol::ClientCommand;
use crate::scenes::play::connected_game::ConnectedGame;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::overlays::{enter_or_start, open_rules};
use crate::scenes::play::seat::{Seat, draw_foot_card, draw_foot_hints};
use crate::scenes::resources::Presenter;
use crate::scenes::seats::draw_seats_in_foot;
use crate::text::{Style, Text};
use crate::view::hud::HudRoom;
use crate::view::standings::ready_line;
use crate::view::{Invitation, KeyHint, SnakeLooks, line_height};
use glam::{Vec2, vec2};

const WIDTH: f32 = 540.0;
/// Where the words would be narrower beside the buttons, they are above them.
const MIN_WORDS_WIDTH: f32 = 220.0;
const BUTTON_WIDTH: f32 = 200.0;
/// The least that the host's address is shown in.
const MIN_ADDRESS_HEIGHT: f32 = 92.0;
const MIN_INVITATION_WIDTH: f32 = 480.0;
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

    /// Draws what a host has to tell friends who are not here yet, as far as there is room.
    fn draw_invitation(
        &mut self,
        room: &mut HudRoom,
        game: &ConnectedGame,
        presenter: &mut Presenter,
    ) {
        // The advice comes first: without it neither the game nor the page can be reached.
        if let Some(text) = game.firewall_advice.note(presenter.translations) {
            let ui = &mut presenter.ui;
            let width = room.foot_width().min(WIDTH);
            let height = ui.measure(&text, width - 2.0 * PAD).y + 2.0 * GAP;
            let note = room.take_foot(vec2(width, height));
            ui.backing(note);
            ui.text(&text, note.inset_by(PAD, GAP));
        }

        let all = room.middle().centred(WIDTH, room.middle().height());
        let mut area = all;
        self.addresses.follow(game);
        if area.height() >= MIN_ADDRESS_HEIGHT {
            self.addresses.draw(&mut area, presenter);
        }
        let card_height = Invitation::CARD_HEIGHT_POINTS + 2.0 * GAP;
        if let Some(invitation) = game.inviting.invitation()
            && game.server.is_host()
            && area.height() >= card_height + GAP
            && area.width() >= MIN_INVITATION_WIDTH
        {
            let card = area.cut_top(GAP + card_height).bottom_part(card_height);
            let ui = &mut presenter.ui;
            ui.backing(card);
            invitation.draw_card(card.inset(GAP), presenter.translations, ui);
        }
        if area != all {
            room.take(Rect::at(all.min, all.size() - Vec2::Y * area.height()));
        }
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
        let seat = &cx.game.seats[cx.seat];
        let room = &mut seat.hud_room();

        let mut hints = vec![
            KeyHint::CONFIRM.labelled(Msg::HintChoose),
            KeyHint::Sideways.labelled(Msg::HintFollow),
        ];
        if !cx.game.server.is_solo() {
            hints.push(KeyHint::Control(Control::Chat).labelled(Msg::Chat));
        }
        let presenter = &mut cx.resources.presenter;
        if room.is_large && presenter.ui.device != Device::Touch {
            draw_foot_hints(&hints, room, presenter);
        }
        draw_foot_card(&mut self.form, &rows, WIDTH, room, &mut presenter.ui);
        presenter.draw_in(&self.form, "words", |area, presenter| {
            draw_words(area, cx.game, presenter)
        });
        draw_seats_in_foot(WIDTH, room, &mut cx.resources);

        let presenter = &mut cx.resources.presenter;
        self.draw_invitation(room, cx.game, presenter);
        seat.draw_messages(room, cx.game.stage(), presenter);
    }
}

/// The styles of the stage's name, its goal and the round's status.
fn word_styles(ui: &Ui) -> [Style; 3] {
    let (name, goal) = if ui.is_compact() {
        (theme::BODY.bold(), theme::SMALL)
    } else {
        (theme::LEAD, theme::BODY)
    };
    [name, goal.colored(theme::ACCENT), theme::NOTE]
}

fn words_height(ui: &Ui) -> f32 {
    word_styles(ui).into_iter().map(line_height).sum()
}

fn draw_words(area: Rect, game: &ConnectedGame, presenter: &mut Presenter) {
    let translations = &presenter.translations;
    let lines = [
        game.stage()
            .stage
            .name
            .get(translations.language)
            .to_owned(),
        game.stage().terms().objective.text(translations),
        status_line(game, translations),
    ];
    let ui = &mut presenter.ui;
    let mut area = area.centred(area.width(), words_height(ui));
    for (line, style) in lines.into_iter().zip(word_styles(ui)) {
        ui.text(
            &Text::new(line, style).elided(),
            area.cut_top(line_height(style)),
        );
    }
}

fn rows(cx: &InArena) -> Rows<WatchAction> {
    let game = &*cx.game;
    let button = |label, action| cx.resources.presenter.button(label, action);
    let is_between_rounds = game.phase().is_between_rounds();
    // `None` for someone who can only be ready for the next round.
    let enter_label = if is_between_rounds && game.server.is_solo() {
        Some(Msg::PlayAgain)
    } else if is_between_rounds && game.server.is_host() {
        Some(Msg::StartRound)
    } else if !is_between_rounds && !game.is_round_closed() {
        Some(Msg::Enter)
    } else if game.round_facts().has_fireflies() {
        Some(Msg::FlyAsFirefly)
    } else {
        None
    };

    let mut rows = Rows::new();
    rows.pane(MIN_WORDS_WIDTH, 1.0)
        .row(
            "words",
            Space::at_least(words_height(&cx.resources.presenter.ui) + GAP),
        )
        .pane(BUTTON_WIDTH, 0.0);
    match enter_label {
        Some(label) => rows.row("enter", button(label, WatchAction::Enter)),
        None => rows.row(
            "enter",
            ready_button(game, &cx.resources.presenter, WatchAction::Enter),
        ),
    };
    rows.focused();
    if is_between_rounds && game.is_admin() {
        rows.row("rules", button(Msg::ChangeRules, WatchAction::ChangeRules));
    } else {
        rows.row("next", button(Msg::WatchNext, WatchAction::FollowNext));
    }
    rows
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
