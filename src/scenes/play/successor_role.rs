//! A window's part in a move of its game: it stands by as a successor, becomes the host, or stops
//! being the host.

use super::game_seats::GameSeats;
use super::game_server::GameServer;
use crate::assets::Msg;
use crate::client::{ActiveStage, Session};
use crate::input::SeatId;
use crate::net::Address;
use crate::protocol::{ClientCommand, HandoverOutlook, Password, ServerEvent, SuccessorDuties};
use crate::server::{CarryOnOffer, ServerThread, StandbyOrder, StandbyReport, StandbyThread};

use crate::scenes::game_status::HandoverOffer;
use crate::scenes::plan::Joining;
use crate::scenes::resources::Resources;
use std::net::SocketAddr;

/// What a window keeps in order to be a successor.
#[derive(Default)]
pub struct SuccessorRole {
    /// Started at the first appointment, so that no other guest opens a port.
    standby: Option<StandbyThread>,
    /// The seat through which the present host has been told that this machine is willing.
    willing_seat: Option<SeatId>,
    duties: Option<SuccessorDuties>,
    may_carry_on: bool,
    has_told_of_size: bool,
    /// Whether the game has moved since the routes last asked.
    has_moved: bool,
}

/// The parts of a game that a move reads or changes.
pub struct MovableGame<'a> {
    pub server: &'a mut GameServer,
    pub seats: &'a mut GameSeats,
    pub stage: &'a ActiveStage,
    pub is_in_menu: bool,
}

impl SuccessorRole {
    /// `None` unless the host is lost, and this machine could carry the game on.
    pub fn carry_on_offer(&self) -> Option<CarryOnOffer> {
        let standby = self.standby.as_ref()?;
        self.may_carry_on.then(|| standby.carry_on_offer())
    }

    /// True once after each move. A leaf that shows the game's address is outdated then.
    pub fn take_move(&mut self) -> bool {
        std::mem::take(&mut self.has_moved)
    }

    /// Call in each frame, before the seats' events are handled.
    pub fn update(&mut self, game: &mut MovableGame, resources: &mut Resources) {
        while let Some(standby) = &self.standby
            && let Some(report) = standby.next_report()
        {
            match report {
                StandbyReport::Accepted(epoch, address) => {
                    game.seats.send(ClientCommand::StandBy(epoch, address))
                }
                StandbyReport::Offers(is_offered) => self.may_carry_on = is_offered,
                StandbyReport::TookOver(own) => {
                    if let Some(thread) = standby.take_server() {
                        game.become_host(thread, own.password);
                    }
                }
            }
        }
        // The seats can find a rival's game a moment before this machine's own server does.
        if let GameServer::Local { thread, .. } = &*game.server
            && thread.has_moved()
            && game.seats.session().server_address()
                != SocketAddr::new(resources.bind.own_address(), thread.address().port())
        {
            game.become_guest();
        }
        self.volunteer(game, resources);
        if let Err(error) = self.stand_by(game, resources) {
            log::warn!("this machine cannot be a successor: {error}");
        }
        self.tell_of_size(game, resources);
    }

    /// Acts on one of the machine's events, if it concerns a move.
    pub fn follow(
        &mut self,
        game: &mut MovableGame,
        event: &ServerEvent,
        resources: &mut Resources,
    ) {
        if let ServerEvent::HostChanged { .. } = event {
            self.follow_new_host(game, resources);
        }
    }

    fn volunteer(&mut self, game: &mut MovableGame, resources: &Resources) {
        let is_willing = game.server.is_guest()
            && resources.allows_handover
            && resources.preferences.settings().take_over_games;
        let seat = is_willing.then_some(game.seats.window_seat());
        if seat != self.willing_seat {
            self.willing_seat = seat;
            game.seats.send(ClientCommand::SetWillingToHost(is_willing));
        }
        if !is_willing && game.server.is_guest() {
            self.standby = None;
        }
    }

    fn stand_by(&mut self, game: &mut MovableGame, resources: &Resources) -> std::io::Result<()> {
        let duties = game.seats[game.seats.window_seat()]
            .client
            .client()
            .successor_duties();
        if duties == self.duties || self.willing_seat.is_none() {
            return Ok(());
        }
        self.duties.clone_from(&duties);
        match (&self.standby, duties) {
            (Some(standby), Some(duties)) => standby.order(StandbyOrder::Hold(duties)),
            (None, Some(duties)) if !duties.appointments.is_empty() => {
                let store = resources.saved.store().clone();
                self.standby = Some(StandbyThread::start(
                    duties,
                    game.seats.machine(),
                    resources.bind,
                    store,
                )?);
            }
            _ => {}
        }
        Ok(())
    }

    fn follow_new_host(&mut self, game: &mut MovableGame, resources: &Resources) {
        self.willing_seat = None;
        self.has_moved = true;
        let translations = &resources.presenter.translations;
        let line = if matches!(&game.server, GameServer::Local { thread, .. } if !thread.has_moved())
        {
            translations.get(Msg::YouAreHost)
        } else {
            if !game.server.is_guest() {
                self.standby = None;
            }
            game.become_guest();
            let name = game
                .seats
                .session()
                .host_name()
                .cloned()
                .unwrap_or_default();
            translations.with(Msg::NewHost, [("name", name.to_string().into())])
        };
        for seat in game.seats.iter_mut() {
            seat.show_announcement(line.clone());
        }
    }

    fn tell_of_size(&mut self, game: &mut MovableGame, resources: &mut Resources) {
        let is_too_large = game.seats.session().handover_outlook == HandoverOutlook::ArenaTooLarge;
        if is_too_large && game.server.is_host() && !self.has_told_of_size {
            let presenter = &mut resources.presenter;
            presenter.toast(presenter.translate(Msg::TooLargeToMove));
        }
        self.has_told_of_size = is_too_large;
    }
}

impl MovableGame<'_> {
    fn become_host(&mut self, thread: ServerThread, password: Password) {
        let mut hosting = self.server.present_rules(self.stage, self.seats.session());
        if let Some(lan) = hosting.kind.lan_mut() {
            lan.password = password.as_str().into();
            lan.role = self.seats.session().own_state().role;
        }
        self.seats.set_password(password);
        *self.server = GameServer::Local {
            hosting: Box::new(hosting),
            thread,
        };
        self.server.set_host_in_menu(self.is_in_menu);
    }

    /// Notes where the game is now, which is where joining again would lead.
    fn become_guest(&mut self) {
        let password = match &self.server {
            GameServer::Local { hosting, .. } => hosting.passwords().game.as_str().into(),
            GameServer::Remote(joining) => joining.password.clone(),
        };
        let session = self.seats.session();
        *self.server = GameServer::Remote(Joining {
            address: Address::from(session.server_address()).to_string(),
            password,
            admin_password: String::new(),
            role: session.own_state().role,
        });
    }
}

/// `None` unless this machine hosts, and has a successor.
pub fn handover_offer(server: &GameServer, session: &Session) -> Option<HandoverOffer> {
    let GameServer::Local { thread, .. } = server else {
        return None;
    };
    let HandoverOutlook::Successor(name) = &session.handover_outlook else {
        return None;
    };
    Some(HandoverOffer {
        successor: name.clone(),
        switch: thread.handover_switch(),
    })
}
