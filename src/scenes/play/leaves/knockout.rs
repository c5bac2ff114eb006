//! A death in a round that goes on. The HUD stays, with its clock and its standings.

use super::arena_controls::handle_arena_control;
use super::game_over::describe_cause;
use crate::assets::{Msg, Translations};
use crate::gui::{Button, Form, Layer, Note, Reply, Rows, theme};
use crate::input::{InputEvent, Nav};
use crate::protocol::ClientCommand;
use crate::scenes::play::connected_game::ConnectedGame;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::seat::{Seat, draw_foot_card, draw_foot_hints};
use crate::scenes::resources::Audience;
use crate::text::Text;
use crate::view::KeyHint;

const WIDTH: f32 = 480.0;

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
    form: Form,
}

impl KnockoutLeaf {
    pub fn new() -> KnockoutLeaf {
        KnockoutLeaf { form: Form::new() }
    }

    fn rows(&self, cx: &InArena) -> Rows<KnockoutAction> {
        let presenter = &cx.resources.presenter;
        let seat = &cx.game.seats[cx.seat];
        let style = if presenter.ui.is_compact() {
            theme::BODY.bold()
        } else {
            theme::LEAD
        };
        let cause = describe_cause(seat, presenter.translations);
        let cause = Text::new(cause, style).centred().elided();
        let note = consequence(cx.game, seat, presenter.translations);
        let note = Text::new(note, theme::NOTE).centred().wrapped();

        let mut rows = Rows::new();
        rows.row("cause", Note::of_text(cause))
            .row("consequence", Note::of_text(note))
            .footer("watch", presenter.button(Msg::Watch, KnockoutAction::Watch))
            .focused()
            .on_cancel(KnockoutAction::Watch);
        if cx.game.round_facts().has_fireflies() {
            rows.beside(
                "enter",
                presenter.button(Msg::FlyAsFirefly, KnockoutAction::Enter),
            )
            .focused();
        } else if !cx.game.is_round_closed() {
            let translations = &presenter.translations;
            let label = match seat.state().round_state.seconds_to_respawn {
                Some(seconds) => translations.with(Msg::BackInSeconds, [("n", seconds.into())]),
                None => translations.get(Msg::BackIn),
            };
            rows.beside("enter", Button::new(label, KnockoutAction::Enter))
                .focused();
        }
        rows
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

        let rows = self.rows(cx);
        let action = self
            .form
            .handle(&rows, event, &mut cx.resources.presenter.ui);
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
        let rows = self.rows(cx);
        let presenter = &mut cx.resources.presenter;
        let seat = &cx.game.seats[cx.seat];
        let room = &mut seat.hud_room();
        // A seat's keys may not be the usual ones.
        if presenter.audience == Audience::Seat {
            draw_foot_hints(
                &[KeyHint::CONFIRM.labelled(Msg::HintChoose)],
                room,
                presenter,
            );
        }
        draw_foot_card(&mut self.form, &rows, WIDTH, room, &mut presenter.ui);
        seat.draw_messages(room, cx.game.stage(), presenter);
    }
}

fn consequence(game: &ConnectedGame, seat: &Seat, translations: &Translations) -> String {
    if game.is_round_closed() {
        let facts = game.round_facts();
        let has_next_round = facts.round < facts.options.rounds;
        return translations.get(if has_next_round {
            Msg::YouAreOut
        } else {
            Msg::YouAreOutForGood
        });
    }
    // A seat has no Game Over screen to give its numbers.
    if game.seats.are_several()
        && !game.stage().has_places()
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

    let arguments = [
        ("score", own.performance.score.into()),
        ("n", own.performance.place.into()),
        (
            "of",
            roster
                .contestant_count()
                .max(own.performance.place.into())
                .into(),
        ),
    ];
    translations.with(game.stage().terms().board.after_death, arguments)
}
