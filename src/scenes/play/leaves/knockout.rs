//! A death in a round that goes on. The HUD stays, with its clock and its standings.

use super::arena_controls::handle_arena_control;
use super::game_over::describe_cause;
use crate::assets::{Msg, Translations};
use crate::gui::theme::{self, GAP, LINE_HEIGHT, ROW_HEIGHT};
use crate::gui::{Form, Layer, Reply, Rows};
use crate::input::{InputEvent, Nav};
use crate::protocol::ClientCommand;
use crate::scenes::play::connected_game::ConnectedGame;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::seat::Seat;
use crate::text::Text;
use crate::view::KeyHint;

const WIDTH: f32 = 520.0;
const COMPACT_WIDTH: f32 = 470.0;
const HEADING_HEIGHT: f32 = 38.0;
const BOTTOM_MARGIN: f32 = 32.0;

/// The ways out that the player can choose. Getting a snake leads out too, as does the round's end.
pub enum KnockoutExit {
    OpenMenu,
    Watch,
}

/// What the form answers with.
#[derive(Clone, Copy)]
enum KnockoutAction {
    Enter,
    Watch,
}

/// A small panel that says who got you, and what that means for the round.
pub struct KnockoutLeaf {
    cause: Text,
    form: Form,
}

impl KnockoutLeaf {
    pub fn new(cx: &InArena) -> KnockoutLeaf {
        let presenter = &cx.resources.presenter;
        let cause = describe_cause(&cx.game.seats[cx.seat], presenter.translations);
        KnockoutLeaf {
            cause: Text::new(cause, theme::LEAD).centred().elided(),
            form: Form::new(),
        }
    }
}

impl Layer<ArenaEnvironment<KnockoutExit>> for KnockoutLeaf {
    fn handle(
        &mut self,
        event: &InputEvent,
        cx: &mut InArena,
    ) -> Reply<ArenaEnvironment<KnockoutExit>> {
        if let Some(reply) = handle_arena_control(event, KnockoutExit::OpenMenu, cx) {
            return reply;
        }
        // Tab is the scoreboard here.
        if let InputEvent::Nav(Nav::Next | Nav::Previous) = event {
            return Reply::Stay;
        }

        let action = self
            .form
            .handle(&rows(cx), event, &mut cx.resources.presenter.ui);
        let client = &mut cx.game.seats[cx.seat].client;
        match action {
            Some(KnockoutAction::Enter) => client.send(ClientCommand::Enter),
            Some(KnockoutAction::Watch) => {
                client.send(ClientCommand::FollowNext(0));
                return Reply::End(KnockoutExit::Watch);
            }
            None => {}
        }
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut InArena) {
        let rows = rows(cx);
        let presenter = &mut cx.resources.presenter;
        let content = presenter.content_area();
        let is_compact = presenter.ui.is_compact();
        let mut column = content.centred(
            if is_compact { COMPACT_WIDTH } else { WIDTH },
            content.height(),
        );
        if is_compact {
            presenter.draw_hints(&[KeyHint::CONFIRM.labelled(Msg::HintChoose)]);
        } else {
            column.cut_bottom(BOTTOM_MARGIN);
        }

        let margin = presenter.ui.panel_margin();
        let height = HEADING_HEIGHT + LINE_HEIGHT + 2.0 * GAP + ROW_HEIGHT + 2.0 * margin;
        let note = consequence(cx.game, &cx.game.seats[cx.seat], presenter.translations);
        let note = Text::new(note, theme::NOTE);
        let ui = &mut presenter.ui;
        let mut area = ui.panel(column.cut_bottom(height));
        ui.text(&self.cause, area.cut_top(HEADING_HEIGHT));
        ui.text(&note.centred(), area.cut_top(LINE_HEIGHT));
        self.form.draw(&rows, area.cut_bottom(ROW_HEIGHT), ui);
    }
}

fn rows(cx: &InArena) -> Rows<KnockoutAction> {
    let presenter = &cx.resources.presenter;
    let mut rows = Rows::new();
    if !cx.game.is_round_closed() {
        rows.beside(
            "enter",
            presenter.button(Msg::BackIn, KnockoutAction::Enter),
        );
    }
    rows.beside("watch", presenter.button(Msg::Watch, KnockoutAction::Watch))
        .on_cancel(KnockoutAction::Watch);
    rows
}

fn consequence(game: &ConnectedGame, seat: &Seat, translations: &Translations) -> String {
    if game.is_round_closed() {
        return translations.get(Msg::YouAreOut);
    }
    // A seat has no Game Over screen to give its numbers.
    if game.seats.are_several()
        && !game.stage().options.is_contest()
        && let Some(run) = &seat.events.run
    {
        let numbers = [("score", run.score.into()), ("kills", run.kills.into())];
        return translations.with(Msg::RunSummary, numbers);
    }

    let session = seat.client.session();
    let roster = &session.roster;
    let Some(own) = roster.player(session.me).and_then(|me| me.in_round) else {
        return translations.get(Msg::RoundGoesOn);
    };
    let contestants = roster.people().filter(|player| player.in_round.is_some());
    let arguments = [
        ("score", own.performance.score.into()),
        ("n", own.performance.place.into()),
        (
            "of",
            contestants.count().max(own.performance.place.into()).into(),
        ),
    ];
    translations.with(game.stage().terms().board.after_death, arguments)
}
