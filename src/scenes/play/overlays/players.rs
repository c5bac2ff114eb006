//! Who is here and who is banned, with an admin's commands.

use super::admin_login::AdminLoginPanel;
use super::player::{PlayerPanel, handicap_name};
use super::{ChatPanel, open_rules};
use crate::arena::PlayerId;
use crate::assets::{Art, Msg, Translations};
use crate::bounded_text::Name;
use crate::client::RosterEntry;
use crate::draw::{Color, Rect};
use crate::game::{Handicap, Role};
use crate::gui::theme::{self, GAP, LINE_HEIGHT};
use crate::gui::{
    Cell, Column, Form, Layer, Note, Reply, RowKey, Rows, Space, Table, TableRow, Toggle,
};
use crate::input::InputEvent;
use crate::protocol::AdminCommand;
use crate::scenes::dialogs;
use crate::scenes::fitting_button::fitting_button;
use crate::scenes::play::connected_game::ConnectedGame;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::resources::Presenter;
use crate::text::Align;
use crate::view::{KeyHint, team_color};
use glam::{Vec2, vec2};

const PAGE_SIZE: Vec2 = vec2(860.0, 600.0);

/// What the page's form answers with.
#[derive(Clone)]
enum PlayersAction {
    OpenPlayer(PlayerId),
    Unban(Name),
    PauseForAll(bool),
    ChangeRules,
    BeTv,
    LogIn,
    Chat,
    Back,
}

/// The Players page.
pub struct PlayersPage<Exit: 'static> {
    form: Form,
    /// Leaves every menu, when the game is about to go on or the window to become a TV.
    close_menus: fn(&InArena) -> Reply<ArenaEnvironment<Exit>>,
}

impl<Exit> PlayersPage<Exit> {
    pub fn new(close_menus: fn(&InArena) -> Reply<ArenaEnvironment<Exit>>) -> PlayersPage<Exit> {
        PlayersPage {
            form: Form::new(),
            close_menus,
        }
    }
}

fn heading(game: &ConnectedGame, translations: &Translations) -> String {
    match game.join_addresses().first() {
        Some(address) => translations.with(Msg::PlayersAt, [("address", address.into())]),
        None => translations.get(Msg::Players),
    }
}

fn rows(cx: &InArena) -> Rows<PlayersAction> {
    let game = &*cx.game;
    let presenter = &cx.resources.presenter;
    let mut rows = Rows::new();
    rows.row("players", table(game, presenter.translations));
    if game
        .session()
        .roster
        .players()
        .any(|player| player.state.has_bumpers())
    {
        rows.row("legend", Space::fixed(LINE_HEIGHT));
    }
    if game.is_admin() {
        let label = presenter.translate(Msg::PauseForAll);
        let pause = Toggle::new(label, game.is_held_for_all(), PlayersAction::PauseForAll);
        rows.row("pause", pause);
    }
    if let Some(line) = game.outlook_line(presenter.translations) {
        rows.row("outlook", Note::new(line));
    }
    if let Some(advice) = game.firewall_advice.note(presenter.translations) {
        rows.row("firewall", Note::of_text(advice));
    }

    let button = |label, action| fitting_button(label, action, presenter);
    rows.footer("back", button(Msg::Back, PlayersAction::Back))
        .on_cancel(PlayersAction::Back);
    if game.server.is_solo() {
        return rows;
    }
    rows.beside("chat", button(Msg::Chat, PlayersAction::Chat));
    if game.may_be_tv() && !game.seats.is_tv() && !game.seats[cx.seat].has_snake() {
        rows.beside("tv", button(Msg::BigScreen, PlayersAction::BeTv));
    }
    if game.is_admin() {
        rows.beside(
            "rules",
            button(Msg::ChangeRules, PlayersAction::ChangeRules),
        );
    } else if game.session().access.has_admin_password {
        rows.beside("log in", button(Msg::LogIn, PlayersAction::LogIn));
    }
    rows
}

fn draw_legend(mut area: Rect, presenter: &mut Presenter) {
    let words = presenter.text(Msg::WithBumpers, theme::NOTE);
    let icon = area.cut_left(LINE_HEIGHT + 2.0 * GAP).centre();
    presenter
        .ui
        .icon(Art::Bumper, icon, LINE_HEIGHT, Color::WHITE);
    presenter.ui.text(&words, area);
}

impl<Exit> Layer<ArenaEnvironment<Exit>> for PlayersPage<Exit> {
    fn handle(&mut self, event: &InputEvent, cx: &mut InArena) -> Reply<ArenaEnvironment<Exit>> {
        let rows = rows(cx);
        let presenter = &mut cx.resources.presenter;
        let Some(action) = self.form.handle(&rows, event, &mut presenter.ui) else {
            return Reply::Stay;
        };
        match action {
            PlayersAction::OpenPlayer(id) => match cx.game.session().roster.player(id) {
                Some(player) => Reply::open(PlayerPanel::new(player, cx)),
                None => Reply::Stay,
            },
            PlayersAction::Unban(name) => confirm_unban(name, presenter),
            PlayersAction::PauseForAll(is_paused) => {
                cx.game.command(AdminCommand::Pause(is_paused));
                if !is_paused && cx.game.seats.has_any_snake() {
                    return (self.close_menus)(cx);
                }
                Reply::Stay
            }
            PlayersAction::ChangeRules => open_rules(cx),
            PlayersAction::BeTv => {
                cx.game.seats[cx.seat].set_role(Role::Tv);
                (self.close_menus)(cx)
            }
            PlayersAction::LogIn => Reply::open(AdminLoginPanel::new()),
            PlayersAction::Chat => Reply::open(ChatPanel::new()),
            PlayersAction::Back => Reply::Close,
        }
    }

    fn draw(&mut self, cx: &mut InArena) {
        let rows = rows(cx);
        let presenter = &mut cx.resources.presenter;
        let area = presenter.draw_page(heading(cx.game, presenter.translations), PAGE_SIZE);
        self.form.draw(&rows, area, &mut presenter.ui);
        presenter.draw_in(&self.form, "legend", draw_legend);

        let confirm_hint = if cx.game.is_admin() {
            Msg::HintManage
        } else {
            Msg::HintChoose
        };
        presenter.draw_hints(&[
            KeyHint::CONFIRM.labelled(confirm_hint),
            KeyHint::CANCEL.labelled(Msg::Back),
        ]);
    }
}

fn table(game: &ConnectedGame, translations: &Translations) -> Table<PlayersAction> {
    let session = game.session();
    // In the order of arrival, so that a row does not move away under the host's finger.
    let players = session
        .roster
        .players()
        .map(|player| player_row(player, game, translations));
    let banned = session
        .access
        .banned
        .iter()
        .map(|name| banned_row(name, translations));
    let rows: Vec<_> = players.chain(banned).collect();
    Table::new(columns(translations), rows, String::new())
}

fn columns(translations: &Translations) -> Vec<Column> {
    vec![
        Column::new(String::new(), 0.55, Align::Centre),
        Column::new(translations.get(Msg::Name), 3.0, Align::Left),
        Column::new(String::new(), 0.55, Align::Centre),
        Column::new(translations.get(Msg::Status), 1.9, Align::Left).detail(),
        Column::new(translations.get(Msg::Score), 1.5, Align::Right),
        Column::new(translations.get(Msg::Kills), 1.1, Align::Right).detail(),
        Column::new(translations.get(Msg::Handicap), 1.7, Align::Right).detail(),
        Column::new(translations.get(Msg::Ping), 1.5, Align::Right).detail(),
    ]
}

fn player_row(
    player: &RosterEntry,
    game: &ConnectedGame,
    translations: &Translations,
) -> TableRow<PlayersAction> {
    // As a number, so that a narrow table's second line begins under the name.
    let blank = || Cell::Number(String::new());
    let state = player.state;
    let life = player.live_standing();
    let status = match life {
        Some(_) => String::new(),
        None if state.role == Role::Tv => translations.get(Msg::IsTv),
        None if state.is_away => translations.get(Msg::IsAway),
        None if state.is_ready() && !game.phase().is_between_rounds() => {
            translations.get(Msg::IsOut)
        }
        None if state.is_ready() => translations.get(Msg::IsReady),
        None if state.is_sitting_out() => translations.get(Msg::IsSittingOut),
        None => translations.get(Msg::Watching),
    };
    let handicap = if state.handicap == Handicap::None {
        blank()
    } else {
        Cell::Text(translations.get(handicap_name(state.handicap)))
    };
    let bumpers = if state.has_bumpers() {
        Cell::Icon(Art::Bumper.into())
    } else {
        blank()
    };
    let ping = player
        .standing
        .map(|standing| format!("{} ms", standing.ping_ms));

    let is_me = game.session().roster.seat_mates.contains(&player.id);
    let may_choose_team =
        state.team.is_some() && life.is_none() && game.round_facts().may_choose_team();
    let may_open = game.is_admin() || (is_me && may_choose_team);
    let own_color = if is_me { theme::ACCENT } else { theme::TEXT };
    TableRow {
        key: RowKey::new(player.id),
        cells: vec![
            state
                .team
                .map_or_else(blank, |team| Cell::Icon(Art::TeamMark(team).into())),
            Cell::Text(player.profile.name.to_string()),
            bumpers,
            Cell::Text(status),
            life.map_or_else(blank, |life| Cell::number(life.score)),
            life.map_or_else(blank, |life| Cell::number(life.kills)),
            handicap,
            ping.map_or_else(blank, Cell::Number),
        ],
        color: state.team.map_or(own_color, team_color),
        message: may_open.then_some(PlayersAction::OpenPlayer(player.id)),
    }
}

fn banned_row(name: &Name, translations: &Translations) -> TableRow<PlayersAction> {
    TableRow {
        key: RowKey::new(name),
        cells: vec![
            Cell::Icon(Art::Lock.into()),
            Cell::Text(name.to_string()),
            Cell::Text(String::new()),
            Cell::Text(translations.get(Msg::IsBanned)),
        ],
        color: theme::MUTED,
        message: Some(PlayersAction::Unban(name.clone())),
    }
}

fn confirm_unban<Exit: 'static>(
    name: Name,
    presenter: &Presenter,
) -> Reply<ArenaEnvironment<Exit>> {
    let argument = [("name", name.to_string().into())];
    let question = presenter.translations.with(Msg::UnbanQuestion, argument);
    dialogs::open_confirmation(
        question,
        Msg::UnbanConsequence,
        presenter,
        move |cx: &mut InArena| {
            cx.game.command(AdminCommand::Unban(name.clone()));
            Reply::Close
        },
    )
}
