//! What the lobby tells: how to join, what will be played, and who is here.

use super::action::LobbyAction;
use super::invitation;
use crate::assets::{Msg, Translations};
use crate::draw::Rect;
use crate::game::Phase;
use crate::gui::theme::{self, GAP};
use crate::gui::{Form, Newest, Note, Rows, Space};
use crate::scenes::play::connected_game::ConnectedGame;
use crate::scenes::play::leaves::host_addresses::{AddressButton, addresses_to_tell};
use crate::scenes::resources::Presenter;
use crate::text::{Align, Text};
use crate::view::hud::pause_message;
use crate::view::standings::{draw_attendance, ready_line};
use crate::view::{SnakeLooks, ViewingDistance, playlist_names, round_label, rules_sentence};
use glam::vec2;

const MIN_PEOPLE_HEIGHT: f32 = 76.0;
const MAX_CHAT_HEIGHT: f32 = 108.0;
/// The chat leaves at least this much of the list of people.
const ONE_PERSON_HEIGHT: f32 = 30.0;

pub fn add_rows(rows: &mut Rows<LobbyAction>, game: &ConnectedGame, presenter: &Presenter) {
    let translations = &presenter.translations;
    let is_compact = presenter.ui.is_compact();
    let addresses = addresses_to_tell(game);
    let (likeliest, others) = addresses.split_at(addresses.len().min(1));

    for address in likeliest {
        let heading = presenter.translate(Msg::TellFriends);
        rows.row("address", address_button(address).headed(heading));
    }
    invitation::add_card(rows, game, &presenter.ui);
    if !is_compact {
        add_other_addresses(rows, others);
    }
    if let Some(advice) = game.firewall_advice.note(translations) {
        rows.row("firewall", Note::of_text(advice));
    }

    let (title_style, rules_style) = if is_compact {
        (theme::BODY.bold(), theme::SMALL)
    } else {
        (theme::LEAD, theme::BODY)
    };
    let stage = game.stage();
    let title = Text::new(playlist_names(stage, translations), title_style).elided();
    let rules = rules_sentence(&stage.rules, &stage.options, translations);
    let rules = Text::new(rules, rules_style.colored(theme::ACCENT));
    rows.row("title", Note::of_text(title))
        .row("rules", Note::of_text(rules.wrapped()))
        .row("status", Note::new(status_line(game, translations)))
        .row("people", Space::at_least(MIN_PEOPLE_HEIGHT));

    // The Players page has the outlook too.
    if is_compact {
        add_other_addresses(rows, others);
    } else if let Some(line) = game.outlook_line(translations) {
        rows.row("outlook", Note::new(line));
    }
}

fn add_other_addresses(rows: &mut Rows<LobbyAction>, addresses: &[String]) {
    let buttons = addresses.iter().map(|address| address_button(address));
    rows.in_columns(addresses.len(), buttons.enumerate());
}

fn address_button(address: &str) -> AddressButton<LobbyAction> {
    AddressButton::new(address, LobbyAction::CopyAddress(address.to_owned()))
}

/// Fills the spaces of the rows, once `form` has been drawn.
pub fn draw(form: &Form, game: &ConnectedGame, presenter: &mut Presenter) {
    presenter.draw_in(form, "people", |area, presenter| {
        draw_people(game, area, presenter);
    });
}

/// The latest chat is under the list, for as long as it shows.
fn draw_people(game: &ConnectedGame, area: Rect, presenter: &mut Presenter) {
    let ui = &mut presenter.ui;
    ui.inset_background(area);
    let mut inside = area.inset_by(GAP, GAP / 2.0);

    let chat = &game.seats[game.seats.window_seat()].hud.chat;
    let room = MAX_CHAT_HEIGHT.min(inside.height() - ONE_PERSON_HEIGHT);
    let lines = inside.bottom_part(room);
    chat.draw(lines, Align::Left, Newest::AtBottom, ui);
    inside.cut_bottom(chat.height_in(vec2(lines.width(), room), ui));

    let looks = SnakeLooks::of(game.session(), presenter.translations);
    draw_attendance(&looks, ViewingDistance::Near, inside, ui);
}

/// What the round is waiting for.
pub fn status_line(game: &ConnectedGame, translations: &Translations) -> String {
    let session = game.session();
    let ready = ready_line(&session.roster, translations);
    let facts = game.round_facts();
    let status = match facts.phase {
        _ if game.is_paused_by_host() => translations.get(pause_message(session)),
        Phase::Lobby(Some(seconds)) => translations.with(
            Msg::StartsIn,
            [("n", seconds.into()), ("ready", ready.into())],
        ),
        Phase::Lobby(None) | Phase::Countdown(_) | Phase::Running | Phase::Over(_) => ready,
    };
    match round_label(facts.round, facts.options, translations) {
        Some(round) if facts.round > 1 => format!("{round} · {status}"),
        Some(_) | None => status,
    }
}
