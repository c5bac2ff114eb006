//! Before a round: the rules in a sentence, who is here and who is ready.

use super::WatchExit;
use super::host_addresses::HostAddresses;
use crate::arena::Team;
use crate::assets::{Msg, Translations};
use crate::draw::Rect;
use crate::game::{Phase, Role};
use crate::gui::Chooser;
use crate::gui::theme::{self, GAP, LINE_HEIGHT, MARGIN, PAD};
use crate::gui::{Form, Layer, Newest, Reply};
use crate::input::SeatId;
use crate::input::{Control, InputEvent, PointerPhase};
use crate::protocol::{AdminCommand, ClientCommand};
use crate::scenes::play::connected_game::ConnectedGame;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::overlays::{ChatPanel, PlayersPage, SharePage, open_rules};
use crate::scenes::play::seat::Seat;
use crate::scenes::resources::Presenter;
use crate::text::{Align, Text};
use crate::view::standings::{draw_attendance, ready_line};
use crate::view::team_name;
use crate::view::{
    KeyHint, SHARE_CARD_HEIGHT_POINTS, SnakeLooks, ViewingDistance, draw_share_card, firewall_text,
    playlist_names, round_label, rules_sentence,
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
    ChooseTeam((SeatId, Team)),
    OpenPlayers,
    ChangeRules,
    BeTv,
    Share,
    Chat,
    OpenMenu,
}

/// What the form depends on.
#[derive(PartialEq)]
struct LobbyButtons {
    is_host: bool,
    is_admin: bool,
    is_ready: bool,
    /// Empty unless teams may be chosen.
    teams: Vec<SeatTeam>,
    may_be_tv: bool,
}

/// A seat, and the team that it is in.
#[derive(PartialEq)]
struct SeatTeam {
    seat: SeatId,
    name: String,
    team: Team,
}

impl SeatTeam {
    fn of(seat: &Seat) -> Option<SeatTeam> {
        let session = seat.client.session();
        let player = session.roster.player(session.me)?;
        Some(SeatTeam {
            seat: seat.id,
            name: player.profile.name.to_string(),
            team: player.state.team?,
        })
    }

    /// Among several seats, each chooser has its seat's name.
    fn chooser(
        &self,
        game: &ConnectedGame,
        presenter: &Presenter,
    ) -> Chooser<(SeatId, Team), LobbyAction> {
        let label = if game.seats.are_several() {
            self.name.clone()
        } else {
            presenter.translate(Msg::Team)
        };
        let teams = game.stage().options.teams().iter();
        let options = teams.map(|&team| (presenter.translate(team_name(team)), (self.seat, team)));
        Chooser::new(
            label,
            options,
            &(self.seat, self.team),
            LobbyAction::ChooseTeam,
        )
        .elided()
    }
}

/// The lobby's screen.
pub struct LobbyLeaf {
    title: Text,
    rules: Text,
    addresses: HostAddresses,
    buttons: LobbyButtons,
    form: Form<LobbyAction>,
}

impl LobbyButtons {
    fn of(game: &ConnectedGame) -> LobbyButtons {
        let mut teams = Vec::new();
        if game.round_facts().may_choose_team() {
            teams.extend(game.seats.iter().filter_map(SeatTeam::of));
        }
        LobbyButtons {
            is_host: game.server.is_host(),
            is_admin: game.is_admin(),
            is_ready: game.seats.are_all_ready(),
            teams,
            may_be_tv: game.may_be_tv(),
        }
    }

    fn form(&self, game: &ConnectedGame, presenter: &Presenter) -> Form<LobbyAction> {
        let mut form = Form::new();
        // A host who starts a round is in it, and need not say so first.
        if !self.is_host {
            let label = if self.is_ready {
                Msg::YouAreReady
            } else {
                Msg::Ready
            };
            form = form
                .row(presenter.button(label, LobbyAction::Ready))
                .beside(presenter.button(Msg::SitOut, LobbyAction::SitOut));
        }
        if self.is_admin {
            form = form.row(presenter.button(Msg::StartRound, LobbyAction::Start));
        }
        for seat_team in &self.teams {
            form = form.row(seat_team.chooser(game, presenter));
        }
        if self.is_admin {
            form = form
                .row(presenter.button(Msg::ChangeRules, LobbyAction::ChangeRules))
                .row(presenter.button(Msg::ManagePlayers, LobbyAction::OpenPlayers));
        }
        if self.may_be_tv {
            form = form.row(presenter.button(Msg::BigScreen, LobbyAction::BeTv));
        }
        if self.is_host {
            form = form.row(presenter.button(Msg::ShareGame, LobbyAction::Share));
        }
        form.footer(presenter.button(Msg::Chat, LobbyAction::Chat))
            .beside(presenter.button(Msg::Menu, LobbyAction::OpenMenu))
    }
}

impl LobbyLeaf {
    pub fn new(cx: &InArena) -> LobbyLeaf {
        let presenter = &cx.resources.presenter;
        let translations = &presenter.translations;
        let stage = cx.game.stage();
        let rules = rules_sentence(&stage.rules, &stage.options, translations);
        let buttons = LobbyButtons::of(cx.game);
        LobbyLeaf {
            title: Text::new(playlist_names(stage, translations), theme::LEAD).elided(),
            rules: Text::new(rules, theme::BODY.colored(theme::ACCENT)).wrapped(),
            addresses: HostAddresses::of(cx),
            form: buttons.form(cx.game, presenter),
            buttons,
        }
    }

    fn draw_people(&self, mut area: Rect, game: &ConnectedGame, presenter: &mut Presenter) {
        let translations = &presenter.translations;
        let ui = &mut presenter.ui;
        ui.text(&self.title, area.cut_top(TITLE_HEIGHT));
        ui.paragraph(&self.rules, &mut area);
        area.cut_top(GAP);
        let status = Text::new(status_line(game, translations), theme::NOTE);
        ui.text(&status.elided(), area.cut_top(LINE_HEIGHT + GAP));

        if let Some(advice) = game.firewall_advice.text(translations) {
            let text = firewall_text(&advice, ViewingDistance::Near, translations);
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

        ui.list
            .rounded(area, theme::CORNER_RADIUS, theme::BACKGROUND.faded(0.55));
        let inside = area.inset_by(PAD, GAP);
        let looks = SnakeLooks::of(game.session(), translations);
        draw_attendance(&looks, ViewingDistance::Near, inside, ui);
        let chat = area.inset(GAP / 2.0).bottom_part(CHAT_HEIGHT);
        game.seats
            .first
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
        let presenter = &mut cx.resources.presenter;
        let action = match *event {
            InputEvent::Control(Control::Menu) => Some(LobbyAction::OpenMenu),
            InputEvent::Control(Control::Chat) => Some(LobbyAction::Chat),
            InputEvent::Pointer(PointerPhase::Release, at)
                if self.addresses.copy_at(at, presenter) =>
            {
                None
            }
            _ => presenter.handle_form(&mut self.form, event, LobbyAction::OpenMenu),
        };

        let seats = &mut cx.game.seats;
        match action {
            Some(LobbyAction::Ready) => seats.send_from_all(&ClientCommand::Enter),
            Some(LobbyAction::SitOut) => seats.send_from_all(&ClientCommand::Watch),
            Some(LobbyAction::ChooseTeam((seat, team))) => {
                seats[seat].client.send(ClientCommand::ChooseTeam(team));
            }
            Some(LobbyAction::Start) => cx.game.command(AdminCommand::StartRound),
            Some(LobbyAction::BeTv) => cx.game.seats.first.set_role(Role::Tv),
            Some(LobbyAction::OpenPlayers) => {
                return Reply::open(PlayersPage::new(cx, |_| Reply::Close));
            }
            Some(LobbyAction::Share) => return SharePage::open(cx),
            Some(LobbyAction::ChangeRules) => return open_rules(cx),
            Some(LobbyAction::Chat) => return Reply::open(ChatPanel::new(presenter)),
            Some(LobbyAction::OpenMenu) => return Reply::End(WatchExit::OpenMenu),
            None => {}
        }
        Reply::Stay
    }

    fn update(&mut self, cx: &mut InArena) -> Reply<ArenaEnvironment<WatchExit>> {
        let buttons = LobbyButtons::of(cx.game);
        if self.buttons != buttons {
            self.form
                .replace(buttons.form(cx.game, &cx.resources.presenter));
            self.buttons = buttons;
        }
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut InArena) {
        let presenter = &mut cx.resources.presenter;
        let mut column = presenter.content_area().centred(SIZE.x, SIZE.y);
        let banner = self.addresses.draw_banner(column, presenter);
        column.cut_top(banner);

        let mut area = presenter.ui.panel(column);
        self.form
            .draw(area.cut_right(BUTTONS_WIDTH), &mut presenter.ui);
        area.cut_right(MARGIN);
        self.draw_people(area, cx.game, presenter);
        presenter.draw_hints(&[
            KeyHint::Navigate.labelled(Msg::HintMove),
            KeyHint::CONFIRM.labelled(Msg::HintChoose),
            KeyHint::Control(Control::Chat).labelled(Msg::Chat),
        ]);
    }
}

/// What the round is waiting for.
fn status_line(game: &ConnectedGame, translations: &Translations) -> String {
    let session = game.session();
    let ready = ready_line(&session.roster, translations);
    let facts = game.round_facts();
    let status = match facts.phase {
        _ if game.is_paused_by_host() => translations.get(Msg::PausedByHost),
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
