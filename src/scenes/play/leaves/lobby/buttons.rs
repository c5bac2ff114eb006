//! What can be chosen in the lobby: first what concerns oneself, and then the host's powers.

use super::action::LobbyAction;
use crate::arena::Team;
use crate::assets::Msg;
use crate::client::RosterEntry;
use crate::draw::Rect;
use crate::gui::theme::{self, GAP, LINE_HEIGHT};
use crate::gui::{Chooser, Form, Rows, Space, Ui};
use crate::scenes::fitting_button::fitting_button;
use crate::scenes::play::connected_game::ConnectedGame;
use crate::scenes::play::leaves::readiness::{ready_button, sit_out_button};
use crate::scenes::play::seat::Seat;
use crate::scenes::resources::{PlatformKind, Presenter};
use crate::text::Text;
use crate::view::{WornSkin, draw_snake_preview, team_name};

/// A seat's snake is shown only if it has this much room.
const MIN_SNAKE_HEIGHT: f32 = 36.0;
const MAX_SNAKE_HEIGHT: f32 = 64.0;
/// Against a footer's other buttons.
const MAIN_BUTTON_WEIGHT: f32 = 2.0;

/// Whatever room the buttons leave goes to a picture of this machine's snakes.
pub fn add_own_snakes(rows: &mut Rows<LobbyAction>) {
    rows.row("own snakes", Space::at_least(0.0));
}

pub fn add_choices(
    rows: &mut Rows<LobbyAction>,
    game: &ConnectedGame,
    platform: PlatformKind,
    presenter: &Presenter,
) {
    if game.round_facts().may_choose_team() {
        for seat in game.seats.iter() {
            if let Some(chooser) = team_chooser(seat, game, presenter) {
                rows.row(("team", seat.id), chooser);
            }
        }
    }

    let is_admin = game.is_admin();
    let is_host = game.server.is_host();
    let has_earlier_series = !game.evening.series().is_empty();
    let lines: [&[(bool, Msg, LobbyAction)]; 5] = [
        &[
            (true, Msg::NameAndSkin, LobbyAction::OpenProfile),
            (true, Msg::Assists, LobbyAction::OpenAssists),
        ],
        &[
            (true, Msg::HowToPlay, LobbyAction::HowToPlay),
            (true, Msg::Swim, LobbyAction::Swim),
        ],
        &[(
            has_earlier_series,
            Msg::EarlierSeries,
            LobbyAction::OpenEarlierSeries,
        )],
        &[
            (is_admin, Msg::ChangeRules, LobbyAction::ChangeRules),
            (is_admin, Msg::ManagePlayers, LobbyAction::OpenPlayers),
        ],
        &[
            (is_host, Msg::ShareGame, LobbyAction::Share),
            (
                game.may_be_tv() && !platform.is_phone(),
                Msg::BigScreen,
                LobbyAction::BeTv,
            ),
            (
                !is_chat_in_footer(game, presenter),
                Msg::Chat,
                LobbyAction::Chat,
            ),
        ],
    ];
    for line in lines {
        let offered = line.iter().filter(|(is_offered, ..)| *is_offered);
        let buttons = offered
            .map(|(_, label, action)| (action, fitting_button(*label, action.clone(), presenter)));
        rows.in_columns(line.len(), buttons);
    }
}

/// On a narrow screen, Sit out needs its place.
fn is_chat_in_footer(game: &ConnectedGame, presenter: &Presenter) -> bool {
    !(game.server.is_guest() && presenter.ui.is_narrow())
}

/// Menu is where a page has Back, since that is what Cancel opens.
pub fn add_footer(
    rows: &mut Rows<LobbyAction>,
    came_as_guest: bool,
    game: &ConnectedGame,
    presenter: &Presenter,
) {
    let button = |label, action| fitting_button(label, action, presenter);
    rows.footer("menu", button(Msg::Menu, LobbyAction::OpenMenu))
        .on_cancel(LobbyAction::OpenMenu);
    if is_chat_in_footer(game, presenter) {
        rows.beside(LobbyAction::Chat, button(Msg::Chat, LobbyAction::Chat));
    }

    let is_guest = game.server.is_guest();
    if is_guest {
        let sit_out = sit_out_button(game, presenter, LobbyAction::SitOut);
        rows.beside("sit out", sit_out);
    }
    let start = presenter.button(Msg::StartRound, LobbyAction::Start);
    // A host who starts a round is in it, and need not say so first.
    if !came_as_guest && !is_guest {
        rows.beside("start", start)
            .weighted(MAIN_BUTTON_WEIGHT)
            .focused();
        return;
    }

    let ready = ready_button(game, presenter, LobbyAction::Ready);
    if presenter.ui.is_narrow() {
        rows.row("ready", ready).focused();
    } else {
        rows.beside("ready", ready)
            .weighted(MAIN_BUTTON_WEIGHT)
            .focused();
    }
    if game.is_admin() {
        rows.row("start", start);
    }
}

/// The chooser of a seat that is in a team. Among several seats, each has its seat's name.
fn team_chooser(
    seat: &Seat,
    game: &ConnectedGame,
    presenter: &Presenter,
) -> Option<Chooser<Team, LobbyAction>> {
    let session = seat.client.session();
    let player = session.roster.player(session.me)?;
    let label = if game.seats.are_several() {
        player.profile.name.to_string()
    } else {
        presenter.translate(Msg::Team)
    };
    let teams = game.stage().options.teams().iter();
    let options = teams.map(|&team| (presenter.translate(team_name(team)), team));

    let id = seat.id;
    let choose = move |team| LobbyAction::ChooseTeam(id, team);
    Some(Chooser::new(label, options, &player.state.team?, choose).elided())
}

/// Draws each seat's snake as the others will see it, once `form` has been drawn.
pub fn draw_own_snakes(form: &Form, game: &ConnectedGame, ui: &mut Ui) {
    form.draw_in("own snakes", ui, |area, ui| {
        let count = game.seats.iter().count() as f32;
        let height = (area.height() / count).min(MAX_SNAKE_HEIGHT + LINE_HEIGHT + GAP);
        if height < MIN_SNAKE_HEIGHT {
            return;
        }
        let mut column = area.centred(area.width(), count * height);
        for seat in game.seats.iter() {
            let session = seat.client.session();
            if let Some(player) = session.roster.player(session.me) {
                draw_named_snake(player, column.cut_top(height), ui);
            }
        }
    });
}

/// The name is left out where it would leave the snake too little room.
fn draw_named_snake(player: &RosterEntry, mut area: Rect, ui: &mut Ui) {
    if area.height() >= MIN_SNAKE_HEIGHT + LINE_HEIGHT + GAP {
        let name = Text::new(player.profile.name.as_str(), theme::BODY.bold());
        ui.text(&name.centred().elided(), area.cut_bottom(LINE_HEIGHT + GAP));
    }
    let snake = area.inset_by(GAP, 0.0);
    draw_snake_preview(WornSkin::of(&player.profile), player.state.team, snake, ui);
}
