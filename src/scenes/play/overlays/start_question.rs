//! Starts a round for an admin, and asks first if that would leave someone out.

use crate::assets::{Msg, Translations};
use crate::bounded_text::Name;
use crate::gui::{DialogPanel, Focus, Form, Layer, Reply, Rows};
use crate::input::InputEvent;
use crate::protocol::{AdminCommand, ClientCommand};
use crate::scenes::play::connected_game::ConnectedGame;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};

/// How many letters of names the dialog lists. It fits a low window even if all are wide.
const MAX_LISTED_LETTERS: usize = 96;

/// What the dialog's form answers with.
#[derive(Clone, Copy)]
enum StartAnswer {
    TakeAlong,
    StartWithout,
    Wait,
}

/// The dialog that names those who are not ready. It follows the game while it is open, and the
/// round starts if the last of them gets ready.
struct StartQuestion {
    form: Form,
}

/// Call when an admin has chosen to start the next round.
pub fn start_round<Exit: 'static>(cx: &mut InArena) -> Reply<ArenaEnvironment<Exit>> {
    if left_out(cx.game).is_empty() {
        cx.game.command(AdminCommand::StartRoundWithAll);
        return Reply::Stay;
    }
    let mut form = Form::new();
    form.focus_on("wait");
    Reply::open(StartQuestion { form })
}

/// Enters every seat, or gets them ready for the next round. A host starts that round instead.
pub fn enter_or_start<Exit: 'static>(cx: &mut InArena) -> Reply<ArenaEnvironment<Exit>> {
    if cx.game.server.is_host() && cx.game.phase().is_between_rounds() {
        return start_round(cx);
    }
    cx.game.seats.send_from_all(&ClientCommand::Enter);
    Reply::Stay
}

/// Those at other machines whom a start would leave watching, though they do not sit out. If nobody
/// at all is ready, a start takes everyone.
fn left_out(game: &ConnectedGame) -> Vec<&Name> {
    let roster = &game.session().roster;
    let is_host_playing = game.server.is_host() && !game.seats.is_tv();
    if !is_host_playing && !roster.people().any(|player| player.state.is_entrant()) {
        return Vec::new();
    }
    roster
        .people()
        .filter(|player| player.state.is_awaited() && !roster.seat_mates.contains(&player.id))
        .map(|player| &player.profile.name)
        .collect()
}

/// Such as "Ann, Bob and 3 more".
fn list(names: &[&Name], translations: &Translations) -> String {
    let mut letters = 0;
    let listed: Vec<String> = names
        .iter()
        .map(|name| name.to_string())
        .take_while(|name| {
            letters += name.chars().count();
            letters <= MAX_LISTED_LETTERS
        })
        .collect();
    let unlisted = names.len() - listed.len();

    let joined = listed.into_iter().reduce(|first, then| {
        translations.with(
            Msg::ListComma,
            [("first", first.into()), ("then", then.into())],
        )
    });
    let joined = joined.unwrap_or_default();
    if unlisted == 0 {
        return joined;
    }
    translations.with(
        Msg::NamesAndMore,
        [("names", joined.into()), ("n", unlisted.into())],
    )
}

fn rows(cx: &InArena) -> Rows<StartAnswer> {
    let presenter = &cx.resources.presenter;
    let translations = &presenter.translations;
    let names = list(&left_out(cx.game), translations);
    let body = translations.with(Msg::NotReadyNames, [("names", names.into())]);

    let button = |label, answer| presenter.button(label, answer);
    let mut rows = DialogPanel::new(translations.get(Msg::NotReadyTitle), &body).rows();
    rows.footer("wait", button(Msg::WaitForThem, StartAnswer::Wait))
        .beside(
            "without",
            button(Msg::StartWithout, StartAnswer::StartWithout),
        )
        .beside("along", button(Msg::TakeAlong, StartAnswer::TakeAlong))
        .on_cancel(StartAnswer::Wait);
    rows
}

/// Whoever starts a round is in it, unless they sit out.
fn start_without_others(game: &mut ConnectedGame) {
    for seat in game.seats.iter_mut() {
        if seat.client.session().own_state().is_awaited() {
            seat.client.send(ClientCommand::Enter);
        }
    }
    game.command(AdminCommand::StartRound);
}

impl<Exit: 'static> Layer<ArenaEnvironment<Exit>> for StartQuestion {
    fn focus(&self) -> Focus {
        Focus::CONFIRM
    }

    fn handle(&mut self, event: &InputEvent, cx: &mut InArena) -> Reply<ArenaEnvironment<Exit>> {
        let rows = rows(cx);
        match self
            .form
            .handle(&rows, event, &mut cx.resources.presenter.ui)
        {
            Some(StartAnswer::TakeAlong) => cx.game.command(AdminCommand::StartRoundWithAll),
            Some(StartAnswer::StartWithout) => start_without_others(cx.game),
            Some(StartAnswer::Wait) => {}
            None => return Reply::Stay,
        }
        Reply::Close
    }

    fn update(&mut self, cx: &mut InArena) -> Reply<ArenaEnvironment<Exit>> {
        if !cx.game.phase().is_between_rounds() {
            return Reply::Close;
        }
        if left_out(cx.game).is_empty() {
            cx.game.command(AdminCommand::StartRoundWithAll);
            return Reply::Close;
        }
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut InArena) {
        let rows = rows(cx);
        DialogPanel::draw(&mut self.form, &rows, &mut cx.resources.presenter.ui);
    }

    fn covers(&self) -> bool {
        false
    }
}
