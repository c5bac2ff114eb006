//! Before a round: the rules in a sentence, who is here and who is ready.

use super::WatchExit;
use super::host_addresses::HostAddresses;
use crate::arena::Team;
use crate::assets::{Msg, Translations};
use crate::draw::Rect;
use crate::game::{Phase, Role};
use crate::gui::theme::{self, GAP, LINE_HEIGHT, MARGIN, PAD};
use crate::gui::{Chooser, Form, Layer, Newest, Reply, Rows, Ui};
use crate::input::{Control, InputEvent, PointerPhase, SeatId};
use crate::protocol::ClientCommand;
use crate::scenes::play::connected_game::ConnectedGame;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::overlays::{ChatPanel, PlayersPage, SharePage, open_rules, start_round};
use crate::scenes::play::seat::Seat;
use crate::scenes::resources::Presenter;
use crate::text::{Align, Text};
use crate::view::hud::pause_message;
use crate::view::standings::{draw_attendance, ready_line};
use crate::view::{
    KeyHint, SHARE_CARD_HEIGHT_POINTS, SnakeLooks, ViewingDistance, draw_share_card,
    playlist_names, round_label, rules_sentence, team_name,
};
use glam::{Vec2, vec2};

const SIZE: Vec2 = vec2(1020.0, 600.0);
const BUTTONS_WIDTH: f32 = 330.0;
const TITLE_HEIGHT: f32 = 38.0;
const CHAT_HEIGHT: f32 = 72.0;
const MIN_PEOPLE_HEIGHT: f32 = 64.0;

/// What the lobby's form answers with.
#[derive(Clone, Copy)]
enum LobbyAction {
    Ready,
    SitOut,
    Start,
    ChooseTeam(SeatId, Team),
    OpenPlayers,
    ChangeRules,
    BeTv,
    Share,
    Chat,
    OpenMenu,
}

/// The lobby's screen.
pub struct LobbyLeaf {
    title: Text,
    rules: Text,
    addresses: HostAddresses,
    form: Form,
    /// A guest who takes the game over keeps Ready, or Start would take its place under a tapped key.
    came_as_guest: bool,
}

impl LobbyLeaf {
    pub fn new(cx: &InArena) -> LobbyLeaf {
        let presenter = &cx.resources.presenter;
        let translations = &presenter.translations;
        let stage = cx.game.stage();
        let rules = rules_sentence(&stage.rules, &stage.options, translations);
        LobbyLeaf {
            title: Text::new(playlist_names(stage, translations), theme::LEAD).elided(),
            rules: Text::new(rules, theme::BODY.colored(theme::ACCENT)).wrapped(),
            addresses: HostAddresses::default(),
            form: Form::new(),
            came_as_guest: cx.game.server.is_guest(),
        }
    }

    fn draw_people(&self, mut area: Rect, cx: &mut InArena) {
        let game = &cx.game;
        let presenter = &mut cx.resources.presenter;
        let translations = &presenter.translations;
        let ui = &mut presenter.ui;
        ui.text(&self.title, area.cut_top(TITLE_HEIGHT));
        ui.paragraph(&self.rules, &mut area);
        area.cut_top(GAP);
        let status = Text::new(status_line(game, translations), theme::NOTE);
        ui.text(&status.elided(), area.cut_top(LINE_HEIGHT + GAP));

        if let Some(text) = game.firewall_advice.note(translations) {
            let height = ui.measure(&text, area.width()).y;
            ui.text(&text, area.cut_bottom(height));
            area.cut_bottom(GAP);
        }
        // In a low window, the list of people comes first.
        if let Some(shared) = game.sharing.shared()
            && area.height() >= SHARE_CARD_HEIGHT_POINTS + MIN_PEOPLE_HEIGHT
        {
            let card = area.cut_bottom(SHARE_CARD_HEIGHT_POINTS);
            draw_share_card(shared, card, translations, ui);
            area.cut_bottom(GAP);
        }

        if let Some(line) = game.outlook_line(translations) {
            draw_note_under_people(line, &mut area, ui);
        }

        ui.list
            .rounded(area, theme::CORNER_RADIUS, theme::BACKGROUND.faded(0.55));
        let inside = area.inset_by(PAD, GAP);
        let looks = SnakeLooks::of(game.session(), translations);
        draw_attendance(&looks, ViewingDistance::Near, inside, ui);
        let chat = area.inset(GAP / 2.0).bottom_part(CHAT_HEIGHT);
        game.seats[cx.seat]
            .hud
            .chat
            .draw(chat, Align::Right, Newest::AtBottom, ui);
    }
}

impl Layer<ArenaEnvironment<WatchExit>> for LobbyLeaf {
    fn handle(
        &mut self,
        event: &InputEvent,
        cx: &mut InArena,
    ) -> Reply<ArenaEnvironment<WatchExit>> {
        let rows = rows(self.came_as_guest, cx.game, &cx.resources.presenter);
        let presenter = &mut cx.resources.presenter;
        let action = match *event {
            InputEvent::Control(Control::Menu) => Some(LobbyAction::OpenMenu),
            InputEvent::Control(Control::Chat) => Some(LobbyAction::Chat),
            InputEvent::Pointer(PointerPhase::Release, at)
                if self.addresses.copy_at(at, presenter) =>
            {
                None
            }
            _ => self.form.handle(&rows, event, &mut presenter.ui),
        };

        let seats = &mut cx.game.seats;
        match action {
            Some(LobbyAction::Ready) => seats.send_from_all(&ClientCommand::Enter),
            Some(LobbyAction::SitOut) => seats.send_from_all(&ClientCommand::Watch),
            Some(LobbyAction::ChooseTeam(seat, team)) => {
                seats[seat].client.send(ClientCommand::ChooseTeam(team));
            }
            Some(LobbyAction::Start) => return start_round(cx),
            Some(LobbyAction::BeTv) => cx.game.seats[cx.seat].set_role(Role::Tv),
            Some(LobbyAction::OpenPlayers) => {
                return Reply::open(PlayersPage::new(|_| Reply::Close));
            }
            Some(LobbyAction::Share) => return SharePage::open(cx),
            Some(LobbyAction::ChangeRules) => return open_rules(cx),
            Some(LobbyAction::Chat) => return Reply::open(ChatPanel::new()),
            Some(LobbyAction::OpenMenu) => return Reply::End(WatchExit::OpenMenu),
            None => {}
        }
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut InArena) {
        let rows = rows(self.came_as_guest, cx.game, &cx.resources.presenter);
        let presenter = &mut cx.resources.presenter;
        let mut column = presenter.content_area().centred(SIZE.x, SIZE.y);
        self.addresses.follow(cx.game);
        let banner = self.addresses.draw_banner(column, presenter);
        column.cut_top(banner);

        let mut area = presenter.ui.panel(column);
        self.form
            .draw(&rows, area.cut_right(BUTTONS_WIDTH), &mut presenter.ui);
        area.cut_right(MARGIN);
        self.draw_people(area, cx);
        cx.resources.presenter.draw_hints(&[
            KeyHint::Navigate.labelled(Msg::HintMove),
            KeyHint::CONFIRM.labelled(Msg::HintChoose),
            KeyHint::Control(Control::Chat).labelled(Msg::Chat),
        ]);
    }
}

/// Cuts a note off the bottom of the list's area, unless that would leave the list too little.
fn draw_note_under_people(note: String, area: &mut Rect, ui: &mut Ui) {
    let text = Text::new(note, theme::NOTE).wrapped();
    let height = ui.measure(&text, area.width()).y;
    if area.height() >= height + GAP + MIN_PEOPLE_HEIGHT {
        ui.text(&text, area.cut_bottom(height));
        area.cut_bottom(GAP);
    }
}

fn rows(came_as_guest: bool, game: &ConnectedGame, presenter: &Presenter) -> Rows<LobbyAction> {
    let button = |label, action| presenter.button(label, action);
    let mut rows = Rows::new();
    // A host who starts a round is in it, and need not say so first.
    if came_as_guest || game.server.is_guest() {
        let label = if game.seats.are_all_ready() {
            Msg::YouAreReady
        } else {
            Msg::Ready
        };
        rows.row("ready", button(label, LobbyAction::Ready));
    }
    if game.server.is_guest() {
        let label = if game.seats.are_all_sitting_out() {
            Msg::YouSitOut
        } else {
            Msg::SitOut
        };
        rows.beside("sit out", button(label, LobbyAction::SitOut));
    }
    if game.is_admin() {
        rows.row("start", button(Msg::StartRound, LobbyAction::Start));
    }
    if game.round_facts().may_choose_team() {
        for seat in game.seats.iter() {
            if let Some(chooser) = team_chooser(seat, game, presenter) {
                rows.row(("team", seat.id), chooser);
            }
        }
    }
    if game.is_admin() {
        rows.row("rules", button(Msg::ChangeRules, LobbyAction::ChangeRules))
            .row(
                "players",
                button(Msg::ManagePlayers, LobbyAction::OpenPlayers),
            );
    }
    if game.may_be_tv() {
        rows.row("tv", button(Msg::BigScreen, LobbyAction::BeTv));
    }
    if game.server.is_host() {
        rows.row("share", button(Msg::ShareGame, LobbyAction::Share));
    }
    rows.footer("chat", button(Msg::Chat, LobbyAction::Chat))
        .beside("menu", button(Msg::Menu, LobbyAction::OpenMenu))
        .on_cancel(LobbyAction::OpenMenu);
    rows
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

/// What the round is waiting for.
fn status_line(game: &ConnectedGame, translations: &Translations) -> String {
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
