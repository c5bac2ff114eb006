//! A window's part in a move of its game: it stands by as a successor, becomes the host, or stops
//! being the host.

use super::game_seats::GameSeats;
use super::game_server::GameServer;
use crate::assets::Msg;
use crate::client::{ActiveStage, Session};
use crate::input::SeatId;
use crate::net::{Address, PORTS, Socket};
use crate::protocol::{Appointment, ClientCommand, HandoverOutlook, Password, ServerEvent};
use crate::scenes::failure::Failure;
use crate::scenes::game_status::HandoverOffer;
use crate::scenes::plan::Joining;
use crate::scenes::resources::Resources;
use crate::server::{CarryOnOffer, StandbyThread};
use std::net::SocketAddr;

/// What a window keeps in order to be a successor.
#[derive(Default)]
pub struct SuccessorRole {
    /// Started at the first appointment, so that no other guest opens a port.
    standby: Option<StandbyThread>,
    /// The seat through which the present host has been told that this machine is willing.
    willing_seat: Option<SeatId>,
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
        self.standby.as_ref()?.carry_on_offer()
    }

    /// True once after each move. A leaf that shows the game's address is outdated then.
    pub fn take_move(&mut self) -> bool {
        std::mem::take(&mut self.has_moved)
    }

    /// Call in each frame, before the seats' events are handled.
    pub fn update(&mut self, game: &mut MovableGame, resources: &mut Resources) {
        let standby = &mut self.standby;
        if let Some(password) = standby.as_mut().and_then(StandbyThread::poll)
            && let Some(standby) = standby.take()
        {
            game.become_host(standby, password);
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
        self.tell_of_size(game, resources);
    }

    /// Acts on one of the machine's events, if it concerns a move.
    pub fn follow(
        &mut self,
        game: &mut MovableGame,
        event: &ServerEvent,
        resources: &mut Resources,
    ) {
        if let ServerEvent::Appointed(appointment) = event
            && self.willing_seat.is_some()
            && let Err(failure) = self.stand_by(game, *appointment, resources)
        {
            log::warn!("this machine cannot be a successor: {failure}");
        }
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
        if !is_willing {
            self.standby = None;
        }
    }

    fn stand_by(
        &mut self,
        game: &mut MovableGame,
        appointment: Appointment,
        resources: &Resources,
    ) -> Result<(), Failure> {
        let running = self.standby.take().filter(StandbyThread::is_running);
        let standby = match running {
            Some(standby) => standby,
            None => {
                // A firewall that was opened for the game lets its usual ports in.
                let is_usual = PORTS.contains(&game.seats.session().server_address().port());
                let any_port = 0;
                let socket = Socket::listen(resources.bind, (!is_usual).then_some(any_port))?;
                StandbyThread::start(
                    socket,
                    game.seats.machine(),
                    resources.saved.store().clone(),
                )?
            }
        };

        standby.accept(appointment);
        let address = SocketAddr::new(resources.bind.own_address(), standby.address().port());
        game.seats
            .send(ClientCommand::StandBy(appointment.epoch, address));
        self.standby = Some(standby);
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
    fn become_host(&mut self, standby: StandbyThread, password: Password) {
        let mut hosting = self.server.present_rules(self.stage, self.seats.session());
        if let Some(lan) = hosting.kind.lan_mut() {
            lan.password = password.as_str().into();
            lan.role = self.seats.session().own_state().role;
        }
        self.seats.set_password(password);
        *self.server = GameServer::Local {
            hosting: Box::new(hosting),
            thread: standby.into_server(),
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
