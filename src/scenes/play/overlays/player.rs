//! What an admin can do about one player: their team, their handicap, a kick and a ban.

use crate::arena::{PlayerId, Team};
use crate::assets::{Msg, Translations};
use crate::client::RosterEntry;
use crate::game::{Handicap, Role};
use crate::gui::{Chooser, Form, Layer, Note, Reply, Rows};
use crate::input::InputEvent;
use crate::protocol::{AdminCommand, BanScope, ClientCommand};
use crate::scenes::dialogs;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::resources::Presenter;
use crate::view::team_name;

const WIDTH: f32 = 620.0;

/// What the panel's form answers with.
#[derive(Clone, Copy)]
enum PlayerAction {
    SetTeam(Team),
    SetHandicap(Handicap),
    Kick,
    Ban(BanScope),
    Back,
}

/// A form for one player. An ordinary guest has it only for themselves, and only with their team.
pub struct PlayerPanel {
    player: PlayerId,
    name: String,
    /// As chosen here, before the server has confirmed it. `None` in a game without teams.
    team: Option<Team>,
    /// As chosen here. `None` if it is not this machine's to choose.
    handicap: Option<Handicap>,
    form: Form,
}

impl PlayerPanel {
    pub fn new(player: &RosterEntry, cx: &InArena) -> PlayerPanel {
        let has_handicap = cx.game.is_admin() && player.state.role == Role::Player;
        PlayerPanel {
            player: player.id,
            name: player.profile.name.to_string(),
            team: player.state.team,
            handicap: has_handicap.then_some(player.state.handicap),
            form: Form::new(),
        }
    }

    fn rows(&self, cx: &InArena) -> Rows<PlayerAction> {
        let presenter = &cx.resources.presenter;
        let mut rows = Rows::new();
        if let Some(team) = self.team {
            let teams = cx.game.stage().options.teams();
            rows.row("team", team_chooser(teams, team, presenter));
        }
        if let Some(handicap) = self.handicap {
            let chooser = presenter.chooser(
                Msg::Handicap,
                handicap_name,
                handicap,
                PlayerAction::SetHandicap,
            );
            let effect = handicap_effect(handicap, presenter.translations);
            rows.row("handicap", chooser)
                .row("effect", Note::new(effect));
        }
        let is_own = is_at_this_machine(self.player, cx);
        if cx.game.is_admin() && (!is_own || cx.game.seats.are_several()) {
            rows.row("kick", presenter.button(Msg::Kick, PlayerAction::Kick));
        }
        if cx.game.is_admin() && !is_own {
            let ban = |label, scope| presenter.button(label, PlayerAction::Ban(scope));
            rows.row("ban", ban(Msg::Ban, BanScope::Player))
                .beside("ban address", ban(Msg::BanAddress, BanScope::Address));
        }
        rows.footer("back", presenter.back_button(PlayerAction::Back))
            .on_cancel(PlayerAction::Back);
        rows
    }

    fn confirm<Exit: 'static>(
        &self,
        [question, consequence]: [Msg; 2],
        on_yes: impl Fn(&mut InArena) + 'static,
        presenter: &Presenter,
    ) -> Reply<ArenaEnvironment<Exit>> {
        let name = [("name", self.name.clone().into())];
        let question = presenter.translations.with(question, name);
        dialogs::open_confirmation(question, consequence, presenter, move |cx: &mut InArena| {
            on_yes(cx);
            Reply::Close
        })
    }
}

impl<Exit: 'static> Layer<ArenaEnvironment<Exit>> for PlayerPanel {
    fn handle(&mut self, event: &InputEvent, cx: &mut InArena) -> Reply<ArenaEnvironment<Exit>> {
        let rows = self.rows(cx);
        let presenter = &mut cx.resources.presenter;
        let player = self.player;
        match self.form.handle(&rows, event, &mut presenter.ui) {
            Some(PlayerAction::SetTeam(team)) if cx.game.is_admin() => {
                self.team = Some(team);
                cx.game.command(AdminCommand::MoveToTeam(player, team));
            }
            Some(PlayerAction::SetTeam(team)) => {
                self.team = Some(team);
                let mut seats = cx.game.seats.iter_mut();
                if let Some(seat) = seats.find(|seat| seat.client.session().me == player) {
                    seat.client.send(ClientCommand::ChooseTeam(team));
                }
            }
            Some(PlayerAction::SetHandicap(handicap)) => {
                self.handicap = Some(handicap);
                cx.game.command(AdminCommand::SetHandicap(player, handicap));
            }
            Some(PlayerAction::Kick) => {
                let texts = [Msg::KickQuestion, Msg::KickConsequence];
                return self.confirm(texts, move |cx| kick(player, cx), presenter);
            }
            Some(PlayerAction::Ban(scope)) => {
                let texts = match scope {
                    BanScope::Player => [Msg::BanQuestion, Msg::BanConsequence],
                    BanScope::Address => [Msg::BanAddressQuestion, Msg::BanAddressConsequence],
                };
                let ban = move |cx: &mut InArena| cx.game.command(AdminCommand::Ban(player, scope));
                return self.confirm(texts, ban, presenter);
            }
            Some(PlayerAction::Back) => return Reply::Close,
            None => {}
        }
        Reply::Stay
    }

    fn update(&mut self, cx: &mut InArena) -> Reply<ArenaEnvironment<Exit>> {
        let mut present = cx.game.session().roster.players();
        if present.any(|player| player.id == self.player) {
            Reply::Stay
        } else {
            Reply::Close
        }
    }

    fn draw(&mut self, cx: &mut InArena) {
        let rows = self.rows(cx);
        let presenter = &mut cx.resources.presenter;
        presenter.draw_fitted_page(self.name.clone(), &mut self.form, &rows, WIDTH);
    }
}

fn is_at_this_machine(player: PlayerId, cx: &InArena) -> bool {
    cx.game.session().roster.seat_mates.contains(&player)
}

/// A server removes none of its host's seats, so a machine frees its own.
fn kick(player: PlayerId, cx: &mut InArena) {
    if is_at_this_machine(player, cx) {
        cx.game.seats.kick_own(player, &mut cx.resources);
    } else {
        cx.game.command(AdminCommand::Kick(player));
    }
}

fn team_chooser(
    teams: &[Team],
    current: Team,
    presenter: &Presenter,
) -> Chooser<Team, PlayerAction> {
    let options = teams
        .iter()
        .map(|&team| (presenter.translate(team_name(team)), team));
    Chooser::new(
        presenter.translate(Msg::Team),
        options,
        &current,
        PlayerAction::SetTeam,
    )
}

pub fn handicap_name(handicap: Handicap) -> Msg {
    match handicap {
        Handicap::None => Msg::None,
        Handicap::Small => Msg::HandicapSmall,
        Handicap::Medium => Msg::HandicapMedium,
        Handicap::Large => Msg::HandicapLarge,
    }
}

fn handicap_effect(handicap: Handicap, translations: &Translations) -> String {
    let effects = [
        ("factor", handicap.score_factor().to_string().into()),
        ("n", handicap.shields().into()),
    ];
    translations.with(Msg::HandicapEffect, effects)
}
