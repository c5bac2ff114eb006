//! An admin's page for giving the round up: to play it again, or another in its place.

use crate::assets::Msg;
use crate::gui::{Form, Layer, Note, Reply, Rows};
use crate::input::InputEvent;
use crate::protocol::AdminCommand;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::leaves::PauseExit;

const WIDTH: f32 = 540.0;

/// What the page's form answers with.
#[derive(Clone)]
enum GiveUpAction {
    Send(AdminCommand),
    Back,
}

/// The page. It starts on Back, so that it is its own confirmation.
pub struct GiveUpPage {
    form: Form,
}

impl GiveUpPage {
    pub fn new() -> GiveUpPage {
        GiveUpPage { form: Form::new() }
    }
}

fn rows(cx: &InArena) -> Rows<GiveUpAction> {
    let presenter = &cx.resources.presenter;
    let button = |label, command| presenter.button(label, GiveUpAction::Send(command));
    let stage = cx.game.stage();

    let mut rows = Rows::new();
    rows.header("note", Note::new(presenter.translate(Msg::GiveUpRoundNote)))
        .row(
            "restart",
            button(Msg::RestartRound, AdminCommand::RestartRound),
        );
    if stage.hosts_options.mode.is_mix() || stage.playlist.len() > 1 {
        rows.beside("skip", button(Msg::SkipRound, AdminCommand::SkipRound));
    }
    rows.footer("back", presenter.back_button(GiveUpAction::Back))
        .focused()
        .on_cancel(GiveUpAction::Back);
    rows
}

impl Layer<ArenaEnvironment<PauseExit>> for GiveUpPage {
    fn handle(
        &mut self,
        event: &InputEvent,
        cx: &mut InArena,
    ) -> Reply<ArenaEnvironment<PauseExit>> {
        let rows = rows(cx);
        match self
            .form
            .handle(&rows, event, &mut cx.resources.presenter.ui)
        {
            Some(GiveUpAction::Send(command)) => {
                cx.game.command(command);
                Reply::End(PauseExit::back_to_arena(&cx.game.seats[cx.seat]))
            }
            Some(GiveUpAction::Back) => Reply::Close,
            None => Reply::Stay,
        }
    }

    fn draw(&mut self, cx: &mut InArena) {
        let rows = rows(cx);
        let presenter = &mut cx.resources.presenter;
        presenter.draw_fitted_page(
            presenter.translate(Msg::SkipOrRestart),
            &mut self.form,
            &rows,
            WIDTH,
        );
    }
}
