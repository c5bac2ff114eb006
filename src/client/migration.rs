//! How a client follows its game to a new host.
//!
//! It learns of the move from the old host, or from a successor that it probes while the host is
//! silent. It then runs a handshake with the new host, and puts the new link under the same
//! [`Session`], so that the screen keeps all that it shows.

use super::join::JoinAttempt;
use super::session::HostNews;
use super::successors::{KnownSuccessors, on_link_of};
use super::{ConnectionError, JoinRequest, OpenGamePolicy, Session};
use crate::net::Datagram;
use crate::protocol::{
    ClientCommand, ConnectionlessPacket, Epoch, NewHost, RECONNECTING_AFTER, SecretKey,
};
use std::net::SocketAddr;
use std::time::Instant;

/// All of a connected client that concerns other hosts than its present one.
pub struct Migration {
    /// What the client first joined with.
    request: JoinRequest,
    seed: SecretKey,
    attempt_count: u64,
    successors: KnownSuccessors,
    moving: Option<MoveAttempt>,
}

/// A handshake with a new host.
struct MoveAttempt {
    join: JoinAttempt,
    address: SocketAddr,
    /// Set if a probe found that host. The attempt then lasts only while it answers probes.
    found_as: Option<Epoch>,
}

impl Migration {
    pub fn new(request: JoinRequest, seed: SecretKey) -> Migration {
        Migration {
            request,
            seed,
            attempt_count: 0,
            successors: KnownSuccessors::default(),
            moving: None,
        }
    }

    /// While it is, nothing that becomes of the old connection matters.
    pub fn is_moving(&self) -> bool {
        self.moving.is_some()
    }

    /// Whether the host has named anyone who could take the game over.
    pub fn has_successors(&self) -> bool {
        !self.successors.is_empty()
    }

    /// Acts on what the present host has said of other hosts.
    pub fn follow_news(&mut self, news: HostNews, session: &mut Session, now: Instant) {
        let server = session.server_address();
        match news {
            HostNews::Successors(list) => self.successors.set(list, server, now),
            HostNews::Moved(mut new_host) => {
                new_host.address = on_link_of(server, new_host.address);
                self.start_move(new_host, None, session, now);
            }
        }
    }

    /// Takes in a datagram that may be a successor's or a new host's. An error ends the connection.
    pub fn receive(
        &mut self,
        session: &mut Session,
        from: SocketAddr,
        datagram: &[u8],
        now: Instant,
    ) -> Result<(), ConnectionError> {
        let packet = ConnectionlessPacket::parse(datagram).and_then(|parsed| parsed.packet);
        if let Some(ConnectionlessPacket::ProbeReply(reply)) = packet
            && let Some(epoch) = self.successors.receive(&reply, now)
        {
            session.send_command(&ClientCommand::ReachedSuccessor(epoch));
        }

        if let Some(attempt) = &mut self.moving
            && let Some(link) = attempt.join.receive(from, datagram, now)?
        {
            log::info!("host={}", link.server);
            if let Some(epoch) = attempt.found_as {
                self.successors.follow(epoch, now);
            }
            session.finish_move(link);
            self.moving = None;
        }
        Ok(())
    }

    pub fn update(
        &mut self,
        session: &mut Session,
        now: Instant,
        outgoing: &mut Vec<Datagram>,
    ) -> Result<(), ConnectionError> {
        self.successors.update(session.silence(), now, outgoing);
        self.follow_probes(session, now);
        match &mut self.moving {
            Some(attempt) => attempt.join.update(now, outgoing),
            None => Ok(()),
        }
    }

    /// A guest who still hears the host stays with it, until that host finds the move itself.
    fn follow_probes(&mut self, session: &mut Session, now: Instant) {
        let found = self.successors.new_host(now);
        let is_outdated = |attempt: &mut MoveAttempt| match (attempt.found_as, found) {
            (Some(sought), _) => found.is_none_or(|(epoch, _)| epoch != sought),
            (None, Some((_, contact))) => contact.address != attempt.address,
            (None, None) => false,
        };
        if self.moving.take_if(is_outdated).is_some() {
            session.abandon_move();
        }

        if let Some((epoch, contact)) = found
            && self.moving.is_none()
            && session.silence() > RECONNECTING_AFTER
        {
            let new_host = NewHost {
                name: contact.name.clone(),
                address: contact.address,
                ticket: Some(contact.ticket),
            };
            self.start_move(new_host, Some(epoch), session, now);
        }
    }

    fn start_move(
        &mut self,
        new_host: NewHost,
        found_as: Option<Epoch>,
        session: &mut Session,
        now: Instant,
    ) {
        let mut request = self.request.clone();
        request.servers = vec![new_host.address];
        request.seats.seats_to_follow = 0;
        request.passwords.ticket = new_host.ticket;
        if session.is_game_open() {
            request.passwords.if_open = OpenGamePolicy::Accept;
        }
        if let Some(own) = session.roster.player(session.me) {
            request.profile = own.profile.clone();
            request.role = own.state.role;
        }

        self.attempt_count += 1;
        let seed = self.seed.derive(&("move", self.attempt_count));
        let join = JoinAttempt::new(request, Some(session.resumption()), seed, now);
        self.moving = Some(MoveAttempt {
            join,
            address: new_host.address,
            found_as,
        });
        session.start_move(new_host.name);
    }
}
