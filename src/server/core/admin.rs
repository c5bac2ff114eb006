//! What an admin may do to a server.
//!
//! The host's window, an admin among the guests and the console all end up in [`Server::apply`].

use super::Server;
use crate::arena::PlayerId;
use crate::assets::Stage;
use crate::bounded_text::Name;
use crate::game::{MAX_PLAYERS, MAX_PLAYLIST_STAGES, MatchInput};
use crate::protocol::{
    AdminCommand, AdminRefusal, BanScope, Credential, DisconnectReason, ServerEvent,
};
use crate::server::clients::long_messages::LongMessage;
use crate::server::joining::bans::Visitor;
use crate::server::{HostKind, Passwords};
use web_time::Instant;

impl Server {
    /// Carries out a command, or says why not.
    pub fn apply(&mut self, command: AdminCommand, now: Instant) -> Result<(), AdminRefusal> {
        match command {
            AdminCommand::StartRound => self.start_round()?,
            AdminCommand::StartRoundWithAll => self.start_round_with_all()?,
            AdminCommand::RestartRound => self.give_up_round(MatchInput::RestartRound)?,
            AdminCommand::SkipRound => self.give_up_round(MatchInput::SkipRound)?,
            AdminCommand::Reorder(mut ids) => {
                ids.truncate(MAX_PLAYLIST_STAGES);
                self.step(MatchInput::Reorder(ids));
            }
            AdminCommand::OpenLobby => self.step(MatchInput::OpenLobby),
            AdminCommand::Pause(is_paused) => {
                self.is_paused_by_client = false;
                if !is_paused {
                    self.outage.waive();
                }
                self.step(MatchInput::SetPaused(is_paused));
            }
            AdminCommand::Kick(player) => self.kick(player, now)?,
            AdminCommand::Ban(player, scope) => self.ban(player, scope, now)?,
            AdminCommand::Unban(name) => {
                self.admission.bans.unban(&name)?;
                self.connections.mark_due(LongMessage::Access);
            }
            AdminCommand::MoveToTeam(player, team) => {
                self.step(MatchInput::MoveToTeam(player, team));
            }
            AdminCommand::SetHandicap(player, handicap) => {
                self.step(MatchInput::SetHandicap(player, handicap));
            }
            AdminCommand::Say(line) => self.connections.broadcast(&ServerEvent::Announcement(line)),
            AdminCommand::ChangeRules { playlist, options } => {
                let playlist = self.library.playlist(&playlist, options)?;
                self.step(MatchInput::ChangeRules(Box::new(playlist)));
                self.connections.mark_due(LongMessage::Access);
            }
            AdminCommand::AllowBumpers(is_allowed) => {
                self.step(MatchInput::AllowBumpers(is_allowed));
                self.connections.mark_due(LongMessage::Access);
            }
            AdminCommand::ChangeStage(id) => {
                let stage = self.library.stage(&id, self.game.playlist().options())?;
                self.step(MatchInput::ChangeStage(Box::new(stage)));
            }
            AdminCommand::SetMaxPlayers(limit) => {
                self.config.max_players = limit.clamp(1, MAX_PLAYERS);
                self.connections.mark_due(LongMessage::Access);
            }
        }
        Ok(())
    }

    /// Lets admins choose a stage that was read from a file.
    pub fn add_stage(&mut self, stage: Stage) {
        self.library.add(stage);
    }

    /// Those who are in the game stay in it, with the rights that they have.
    pub fn set_passwords(&mut self, passwords: Passwords) {
        if passwords.game != self.config.passwords.game {
            self.admission.exchanges.revoke(Credential::Game);
            self.admission.tickets.note_new_password(&self.game);
        }
        if passwords.admin != self.config.passwords.admin {
            self.admission.exchanges.revoke(Credential::Admin);
            self.cancel_logins();
        }
        self.config.passwords = passwords;
        self.connections.mark_due(LongMessage::Access);
    }

    /// The host has opened or closed a menu, which stops the game while nobody else is connected.
    pub fn set_host_in_menu(&mut self, is_in_menu: bool) {
        self.step(MatchInput::SetHostInMenu(is_in_menu));
    }

    /// The player who has this name, or else the last who had it and has lately gone.
    pub fn find_visitor(&self, name: &Name) -> Option<Visitor> {
        let players = self.game.players();
        let present = players.filter_map(|one| self.connections.visitor(one.id, &self.game));
        let mut everyone = present.chain(self.admission.bans.recent_visitors().cloned());
        everyone.find(|visitor| visitor.name.matches(name))
    }

    pub fn banned_names(&self) -> impl Iterator<Item = &Name> {
        self.admission.bans.names()
    }

    /// Carries out a client's command if it is an admin, and tells it of a refusal.
    pub(super) fn apply_for(&mut self, player: PlayerId, command: AdminCommand, now: Instant) {
        let connection = self.connections.get(player);
        let outcome = if connection.is_some_and(|connection| connection.is_admin) {
            let is_pause = command == AdminCommand::Pause(true);
            let outcome = self.apply(command, now);
            self.is_paused_by_client |= is_pause;
            outcome
        } else {
            Err(AdminRefusal::NotAdmin)
        };
        if let Err(refusal) = outcome {
            self.connections
                .send(player, &ServerEvent::Refused(refusal));
        }
    }

    /// Resumes a game that an admin has paused, once no admin is left who could. A host's window
    /// that leaves abandons nothing, since the next host is an admin too.
    pub(super) fn lift_abandoned_pause(&mut self) {
        if self.is_paused_by_client
            && self.config.host_kind == HostKind::Dedicated
            && self
                .connections
                .players_where(|one| one.is_admin)
                .is_empty()
        {
            self.is_paused_by_client = false;
            self.step(MatchInput::SetPaused(false));
        }
    }

    fn start_round(&mut self) -> Result<(), AdminRefusal> {
        if !self.game.round_facts().phase.is_between_rounds() {
            return Err(AdminRefusal::RoundUnderWay);
        }
        let entrants = self.game.entrants_on_command();
        if entrants.is_empty() {
            return Err(AdminRefusal::NobodyToPlay);
        }
        if entrants.len() < self.game.round_facts().min_entrants() {
            return Err(AdminRefusal::NoOpponent);
        }
        self.step(MatchInput::StartRound);
        Ok(())
    }

    fn give_up_round(&mut self, input: MatchInput) -> Result<(), AdminRefusal> {
        if !self.game.round_facts().is_under_way() {
            return Err(AdminRefusal::NoRoundUnderWay);
        }
        self.step(input);
        Ok(())
    }

    fn start_round_with_all(&mut self) -> Result<(), AdminRefusal> {
        if self.game.round_facts().phase.is_between_rounds() {
            for player in self.game.players_where(|one| one.state.is_awaited()) {
                self.step(MatchInput::Enter(player));
            }
        }
        self.start_round()
    }

    fn kick(&mut self, player: PlayerId, now: Instant) -> Result<(), AdminRefusal> {
        if self.game.is_host(player) {
            return Err(AdminRefusal::IsHost);
        }
        if self.connections.get(player).is_none() {
            return Err(AdminRefusal::NoSuchPlayer);
        }
        self.disconnect(player, DisconnectReason::Kicked, now);
        Ok(())
    }

    fn ban(&mut self, player: PlayerId, scope: BanScope, now: Instant) -> Result<(), AdminRefusal> {
        if self.game.is_host(player) {
            return Err(AdminRefusal::IsHost);
        }
        let bans = &mut self.admission.bans;
        let present = self.connections.visitor(player, &self.game);
        let departed = bans.recent_visitors().find(|one| one.player == player);
        let visitor = present
            .or(departed.cloned())
            .ok_or(AdminRefusal::NoSuchPlayer)?;
        let token = visitor.token;
        bans.ban(visitor, scope)?;
        self.successors.rivals.remove(player);

        // Someone who had left may be back by now, with another id.
        let returned = self
            .game
            .players()
            .find(|one| !one.is_host && one.token == token);
        if let Some(id) = self
            .game
            .player(player)
            .or(returned)
            .map(|present| present.id)
        {
            self.disconnect(id, DisconnectReason::Banned, now);
        }
        self.connections.mark_due(LongMessage::Access);
        Ok(())
    }
}
