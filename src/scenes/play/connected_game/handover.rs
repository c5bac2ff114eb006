//! A window's part in a move of its game: it stands by as a successor, becomes the host, or stops
//! being the host.

use super::ConnectedGame;
use crate::assets::Msg;
use crate::input::SeatId;
use crate::net::{Address, PORTS, Socket};
use crate::protocol::{Appointment, ClientCommand, HandoverOutlook, Password, ServerEvent};
use crate::scenes::failure::Failure;
use crate::scenes::game_status::HandoverOffer;
use crate::scenes::plan::Joining;
use crate::scenes::play::game_server::GameServer;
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

impl SuccessorRole {
    /// `None` unless the host is lost, and this machine could carry the game on.
    pub fn carry_on_offer(&self) -> Option<CarryOnOffer> {
        self.standby.as_ref()?.carry_on_offer()
    }
}

impl ConnectedGame {
    /// `None` unless this machine hosts, and has a successor.
    pub fn handover_offer(&self) -> Option<HandoverOffer> {
        let GameServer::Local { thread, .. } = &self.server else {
            return None;
        };
        let HandoverOutlook::Successor(name) = &self.session().handover_outlook else {
            return None;
        };
        Some(HandoverOffer {
            successor: name.clone(),
            switch: thread.handover_switch(),
        })
    }

    /// True once after each move. A leaf that shows the game's address is outdated then.
    pub fn take_move(&mut self) -> bool {
        std::mem::take(&mut self.successor.has_moved)
    }

    /// Call in each frame, before the seats' events are handled.
    pub(super) fn update_succession(&mut self, resources: &mut Resources) {
        let standby = &mut self.successor.standby;
        if let Some(password) = standby.as_mut().and_then(StandbyThread::poll)
            && let Some(standby) = standby.take()
        {
            self.become_host(standby, password);
        }
        // The seats can find a rival's game a moment before this machine's own server does.
        if let GameServer::Local { thread, .. } = &self.server
            && thread.has_moved()
            && self.session().server_address()
                != SocketAddr::new(resources.bind.own_address(), thread.address().port())
        {
            self.become_guest();
        }
        self.volunteer(resources);
        self.tell_of_size(resources);
    }

    /// Acts on one of the first seat's events, if it concerns a move.
    pub(super) fn follow_succession(&mut self, event: &ServerEvent, resources: &mut Resources) {
        if let ServerEvent::Appointed(appointment) = event
            && self.successor.willing_seat.is_some()
            && let Err(failure) = self.stand_by(*appointment, resources)
        {
            log::warn!("this machine cannot be a successor: {failure}");
        }
        if let ServerEvent::HostChanged { .. } = event {
            self.follow_new_host(resources);
        }
    }

    fn volunteer(&mut self, resources: &Resources) {
        let is_willing = self.server.is_guest()
            && resources.allows_handover
            && resources.preferences.settings().take_over_games;
        let seat = is_willing.then_some(self.seats.first.id);
        if seat != self.successor.willing_seat {
            self.successor.willing_seat = seat;
            self.seats
                .first
                .client
                .send(ClientCommand::SetWillingToHost(is_willing));
        }
        if !is_willing {
            self.successor.standby = None;
        }
    }

    fn stand_by(&mut self, appointment: Appointment, resources: &Resources) -> Result<(), Failure> {
        let running = self
            .successor
            .standby
            .take()
            .filter(StandbyThread::is_running);
        let standby = match running {
            Some(standby) => standby,
            None => {
                // A firewall that was opened for the game lets its usual ports in.
                let is_usual = PORTS.contains(&self.session().server_address().port());
                let any_port = 0;
                let socket = Socket::listen(resources.bind, (!is_usual).then_some(any_port))?;
                StandbyThread::start(socket, self.seats.machine(), self.store.clone())?
            }
        };

        standby.accept(appointment);
        let address = SocketAddr::new(resources.bind.own_address(), standby.address().port());
        self.seats
            .first
            .client
            .send(ClientCommand::StandBy(appointment.epoch, address));
        self.successor.standby = Some(standby);
        Ok(())
    }

    fn become_host(&mut self, standby: StandbyThread, password: Password) {
        let mut hosting = self.present_rules();
        if let Some(lan) = hosting.kind.lan_mut() {
            lan.password = password.as_str().into();
            lan.role = self.session().own_state().role;
        }
        self.seats.set_password(password);
        self.server = GameServer::Local {
            hosting: Box::new(hosting),
            thread: standby.into_server(),
        };
        self.set_screen(self.screen);
    }

    fn follow_new_host(&mut self, resources: &Resources) {
        self.successor.willing_seat = None;
        self.successor.has_moved = true;
        let translations = &resources.presenter.translations;
        let line = if matches!(&self.server, GameServer::Local { thread, .. } if !thread.has_moved())
        {
            translations.get(Msg::YouAreHost)
        } else {
            self.become_guest();
            let name = self.session().host_name().cloned().unwrap_or_default();
            translations.with(Msg::NewHost, [("name", name.to_string().into())])
        };
        self.seats.first.show_announcement(line);
    }

    /// Notes where the game is now, which is where joining again would lead.
    fn become_guest(&mut self) {
        let password = match &self.server {
            GameServer::Local { hosting, .. } => hosting.passwords().game.as_str().into(),
            GameServer::Remote(joining) => joining.password.clone(),
        };
        let session = self.session();
        self.server = GameServer::Remote(Joining {
            address: Address::from(session.server_address()).to_string(),
            password,
            admin_password: String::new(),
            role: session.own_state().role,
        });
    }

    fn tell_of_size(&mut self, resources: &mut Resources) {
        let is_too_large = self.session().handover_outlook == HandoverOutlook::ArenaTooLarge;
        if is_too_large && self.server.is_host() && !self.successor.has_told_of_size {
            let presenter = &mut resources.presenter;
            presenter.toast(presenter.translate(Msg::TooLargeToMove));
        }
        self.successor.has_told_of_size = is_too_large;
    }
}
