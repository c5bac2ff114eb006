//! A seat that is not steering: it has no snake, or it asks for a device.

use crate::assets::Msg;
use crate::gui::theme::{self, COMPACT_MARGIN, GAP, LINE_HEIGHT, PAD, ROW_HEIGHT};
use crate::gui::{Button, Form, Layer, Reply, Rows};
use crate::input::{Control, InputEvent, Nav, SeatDevice};
use crate::protocol::ClientCommand;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::leaves::{WatchExit, handle_arena_control};
use crate::scenes::resources::{HINTS_HEIGHT, Resources};
use crate::scenes::seats::joining_key;
use crate::text::Text;
use crate::view::hud::split::BOTTOM_ROW_HEIGHT_POINTS;
use crate::view::{KeyHint, SnakeLooks};

const WIDTH: f32 = 380.0;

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
    let button = |label, action| Button::small(cx.resources.presenter.translate(label), action);
    let mut rows = Rows::new();
    rows.row("enter", button(enter_label(cx), WaitingAction::Enter))
        .beside("next", button(Msg::WatchNext, WaitingAction::FollowNext));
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
        if cx.resources.seats.router.device_of(cx.seat).is_none() {
            draw_request_for_device(&mut cx.resources);
            return;
        }

        let rows = rows(cx);
        let presenter = &mut cx.resources.presenter;
        let session = cx.game.seats[cx.seat].client.session();
        let looks = SnakeLooks::of(session, presenter.translations);
        let watched = session.state().subject();
        let status = watched.map_or(String::new(), |snake| {
            let name = [("name", looks.name(snake.owner).into())];
            presenter.translations.with(Msg::NowWatching, name)
        });

        let ui = &mut presenter.ui;
        let mut column = ui.screen.centred(WIDTH, ui.screen.height());
        column.cut_bottom(HINTS_HEIGHT);
        let height = LINE_HEIGHT + GAP / 2.0 + ROW_HEIGHT + 2.0 * COMPACT_MARGIN;
        let mut inside = ui.panel(column.cut_bottom(height));
        ui.text(
            &Text::new(status, theme::NOTE).centred().elided(),
            inside.cut_top(LINE_HEIGHT),
        );
        self.form.draw(&rows, inside.cut_bottom(ROW_HEIGHT), ui);
        presenter.draw_hints(&[
            KeyHint::CONFIRM.labelled(Msg::HintChoose),
            KeyHint::Control(Control::Menu).labelled(Msg::Menu),
        ]);
    }
}

fn draw_request_for_device(resources: &mut Resources) {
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
    let mut column = ui.screen.centred(WIDTH, ui.screen.height());
    column.cut_bottom(BOTTOM_ROW_HEIGHT_POINTS + GAP / 2.0);
    let height = ui.measure(&text, WIDTH - 2.0 * PAD).y + 2.0 * GAP;
    let area = column.cut_bottom(height);
    ui.backing(area);
    ui.text(&text, area.inset_by(PAD, GAP));
}
