//! A seat that is not steering: it has no snake, or it asks for a device.

use crate::assets::Msg;
use crate::gui::theme::{self, GAP, PAD};
use crate::gui::{Button, Form, Layer, Note, Reply, Rows};
use crate::input::{Control, InputEvent, Nav, SeatDevice};
use crate::protocol::ClientCommand;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::leaves::{WatchExit, handle_arena_control};
use crate::scenes::play::seat::{draw_foot_card, draw_foot_hints};
use crate::scenes::resources::Resources;
use crate::scenes::seats::joining_key;
use crate::text::Text;
use crate::view::hud::HudRoom;
use crate::view::{Hint, KeyHint, SnakeLooks};
use glam::vec2;

const WIDTH: f32 = 420.0;
const HINTS: &[Hint] = &[
    KeyHint::CONFIRM.labelled(Msg::HintChoose),
    KeyHint::Control(Control::Menu).labelled(Msg::Menu),
];

/// What the form answers with.
#[derive(Clone, Copy)]
enum WaitingAction {
    Enter,
    FollowNext,
}

/// Whom the seat is watching, and a button to enter.
pub struct WaitingLeaf {
    form: Form,
}

impl WaitingLeaf {
    pub fn new(cx: &mut InArena) -> WaitingLeaf {
        // To follow someone is to choose to watch, which would stop the count.
        if cx.game.seats[cx.seat].is_going_back_in() {
            return WaitingLeaf { form: Form::new() };
        }
        // Otherwise the seats of people who only watch would all show the same snake.
        if !cx.game.seats[cx.seat].has_lived_in_this_arena()
            && let Some(index) = cx.resources.seats.index_of(cx.seat)
        {
            cx.game.seats[cx.seat]
                .client
                .send(ClientCommand::FollowNext(index as i8));
        } else if cx.game.seats[cx.seat].state().subject().is_none() {
            cx.game.seats[cx.seat]
                .client
                .send(ClientCommand::FollowNext(0));
        }
        WaitingLeaf { form: Form::new() }
    }
}

fn enter_label(cx: &InArena) -> Msg {
    if !cx.game.is_round_closed() {
        Msg::Enter
    } else if cx.game.round_facts().has_fireflies() {
        Msg::FlyAsFirefly
    } else if cx.game.seats[cx.seat]
        .client
        .session()
        .own_state()
        .is_ready()
    {
        Msg::InNextRound
    } else {
        Msg::Ready
    }
}

fn rows(cx: &InArena) -> Rows<WaitingAction> {
    let translations = &cx.resources.presenter.translations;
    let session = cx.game.seats[cx.seat].client.session();
    let looks = SnakeLooks::of(session, translations);
    let status = session.state().subject().map_or(String::new(), |snake| {
        translations.with(Msg::NowWatching, [("name", looks.name(snake.owner).into())])
    });

    let button = |label, action| Button::small(translations.get(label), action);
    let status = Text::new(status, theme::NOTE).centred().elided();
    let mut rows = Rows::new();
    rows.row("status", Note::of_text(status))
        .footer("next", button(Msg::WatchNext, WaitingAction::FollowNext))
        .beside("enter", button(enter_label(cx), WaitingAction::Enter))
        .focused();
    rows
}

impl Layer<ArenaEnvironment<WatchExit>> for WaitingLeaf {
    fn handle(
        &mut self,
        event: &InputEvent,
        cx: &mut InArena,
    ) -> Reply<ArenaEnvironment<WatchExit>> {
        if let Some(reply) = handle_arena_control(event, WatchExit::OpenMenu, cx) {
            return reply;
        }
        let action = match event {
            InputEvent::Nav(Nav::Cancel) => return Reply::End(WatchExit::OpenMenu),
            // Tab is the scoreboard here.
            InputEvent::Nav(Nav::Next | Nav::Previous) => None,
            _ => self
                .form
                .handle(&rows(cx), event, &mut cx.resources.presenter.ui),
        };

        let client = &mut cx.game.seats[cx.seat].client;
        match action {
            Some(WaitingAction::Enter) => client.send(ClientCommand::Enter),
            Some(WaitingAction::FollowNext) => client.send(ClientCommand::FollowNext(1)),
            None => {}
        }
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut InArena) {
        let room = &mut cx.game.seats[cx.seat].hud_room();
        if cx.resources.seats.router.device_of(cx.seat).is_some() {
            let rows = rows(cx);
            let presenter = &mut cx.resources.presenter;
            draw_foot_hints(HINTS, room, presenter);
            draw_foot_card(&mut self.form, &rows, WIDTH, room, &mut presenter.ui);
        } else {
            draw_request_for_device(room, &mut cx.resources);
        }
        cx.game.seats[cx.seat].draw_messages(room, cx.game.stage(), &mut cx.resources.presenter);
    }
}

fn draw_request_for_device(room: &mut HudRoom, resources: &mut Resources) {
    let translations = &resources.presenter.translations;
    let mut ways = translations.get(Msg::PressAPad);
    if let Some(key) = joining_key(resources) {
        ways += &translations.with(Msg::OrPressKey, [("key", key.into())]);
    } else if resources
        .seats
        .router
        .owner_of(SeatDevice::Pointer)
        .is_none()
    {
        ways += &translations.get(Msg::OrClick);
    }
    let text = Text::new(
        translations.get(Msg::SeatNeedsDevice),
        theme::BODY.bold().colored(theme::ACCENT),
    )
    .then(format!("\n{ways}"), theme::SMALL)
    .centred()
    .wrapped();

    let ui = &mut resources.presenter.ui;
    let width = WIDTH.min(room.foot_width());
    let height = ui.measure(&text, width - 2.0 * PAD).y + 2.0 * GAP;
    let area = room.take_foot(vec2(width, height));
    ui.backing(area);
    ui.text(&text, area.inset_by(PAD, GAP));
}
