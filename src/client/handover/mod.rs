//! How a client follows its game to a new host.
//!
//! It learns of the move from the old host, or from a successor that it probes while the host is
//! silent. It then runs a handshake with the new host, and puts the new link under the same
//! [`Session`], so that the screen keeps all that it shows.

mod patience;
mod successors;

use super::join::JoinAttempt;
use super::passwords::JoinPurpose;
use super::session::HostNews;
use super::{ConnectionError, GivenPasswords, JoinRequest, OpenGamePolicy, Session};
use crate::net::{Datagram, LinkKind};
use crate::protocol::{
    CONNECTION_TIMEOUT, ConnectionlessPacket, Credential, NewHost, Nonce, Password,
    RECONNECTING_AFTER, SecretKey, SuccessorDuties, locate,
};
use patience::Patience;
use std::collections::VecDeque;
use std::net::SocketAddr;
use std::time::Duration;
use successors::KnownSuccessors;
use web_time::Instant;

/// Each handshake costs a client time, and tells whoever answers it something.
const MAX_RECENT_MOVES: usize = 10;
const RECENT_MOVE_TIME: Duration = Duration::from_secs(60);

/// All of a connected client that concerns other hosts than its present one.
pub struct ClientHandover {
    /// What the client would join with again.
    request: JoinRequest,
    /// Whether `request` holds no password but one that is known to be the game's.
    are_passwords_proved: bool,
    seed: SecretKey,
    attempt_count: u64,
    /// When the latest attempts began, the oldest first.
    recent_attempts: VecDeque<Instant>,
    successors: KnownSuccessors,
    patience: Patience,
    moving: Option<MoveAttempt>,
    has_moved: bool,
}

/// A handshake with a new host.
struct MoveAttempt {
    join: JoinAttempt,
    new_host: NewHost,
    source: MoveSource,
}

/// How a client has learnt of a new host.
#[derive(Clone, Copy, PartialEq)]
enum MoveSource {
    OldHost,
    /// The attempt then lasts only while that host answers probes.
    Probe,
    /// Its own machine has taken over, and nothing that another says changes that.
    OwnMachine,
}

impl ClientHandover {
    pub fn new(request: JoinRequest, seed: SecretKey) -> ClientHandover {
        ClientHandover {
            request,
            seed,
            are_passwords_proved: false,
            attempt_count: 0,
            recent_attempts: VecDeque::new(),
            successors: KnownSuccessors::default(),
            patience: Patience::default(),
            moving: None,
            has_moved: false,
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

    pub fn duties(&self, session: &Session) -> SuccessorDuties {
        self.successors.duties(session.server_address())
    }

    pub fn take_move(&mut self) -> bool {
        std::mem::take(&mut self.has_moved)
    }

    pub fn set_password(&mut self, password: Password) {
        self.are_passwords_proved = true;
        self.request.passwords = GivenPasswords {
            game: password,
            ..GivenPasswords::default()
        };
    }

    pub fn seat_mate_request(&self, session: &Session) -> JoinRequest {
        let mut request = self.request.clone();
        request.servers = vec![session.server_address()];
        request.seats.seats_to_follow = 0;
        // The password may have been taken off since. A host that was known by its admin password
        // must prove that again.
        if session.is_game_open() && session.credential() != Credential::Admin {
            request.passwords.if_open = OpenGamePolicy::Accept;
        }
        request
    }

    /// A host's seats know of no successors, so `machine` is shown to no other server while this
    /// one runs.
    pub fn move_to_own_server(
        &mut self,
        host: NewHost,
        machine: Nonce,
        session: &mut Session,
        now: Instant,
    ) {
        self.request.seats.machine = machine;
        self.successors = KnownSuccessors::default();
        self.start_move(host, MoveSource::OwnMachine, session, now);
    }

    /// Acts on what the present host has said of other hosts.
    pub fn follow_news(&mut self, news: HostNews, session: &mut Session, now: Instant) {
        let source = self.moving.as_ref().map(|attempt| attempt.source);
        if source == Some(MoveSource::OwnMachine) {
            return;
        }
        let server = session.server_address();
        match news {
            HostNews::Successors(list) => {
                self.patience.host_waits_out_outage = list.waits_out_outage;
                self.successors.set(list, server, now);
            }
            HostNews::Moved(mut new_host) => {
                new_host.address = locate(new_host.address, server);
                self.forget_unproved_passwords(session);
                self.start_move(new_host, MoveSource::OldHost, session, now);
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
        if let Some(ConnectionlessPacket::ProbeReply(reply)) = packet {
            self.successors.receive(&reply, now);
        }

        if let Some(attempt) = &mut self.moving
            && let Some(link) = attempt.join.receive(from, datagram, now)?
        {
            log::info!("host={}", link.server);
            self.successors.follow(attempt.new_host.epoch, now);
            session.finish_move(link);
            self.moving = None;
            self.has_moved = true;
        }
        Ok(())
    }

    /// Sends what is due. An error ends the connection.
    pub fn update(
        &mut self,
        session: &mut Session,
        now: Instant,
        outgoing: &mut Vec<Datagram>,
    ) -> Result<(), ConnectionError> {
        self.successors.update(session, now);
        // Until the host is gone, no successor has a WebSocket for a page to probe.
        if self.request.link == LinkKind::Udp || session.silence() > RECONNECTING_AFTER {
            self.successors.probe(session, now, outgoing);
        }
        self.patience
            .update(self.successors.is_any_heard_elsewhere(now), now);
        self.follow_probes(session, now);
        let Some(attempt) = &mut self.moving else {
            if self.patience.has_run_out(session.silence(), now) {
                return Err(ConnectionError::Lost);
            }
            return Ok(());
        };
        match attempt.join.update(now, outgoing) {
            // The link to the new host gets as long to come back as one to the old host would.
            Err(ConnectionError::NoAnswer(_)) if session.silence() < CONNECTION_TIMEOUT => {
                let new_host = attempt.new_host.clone();
                let source = attempt.source;
                self.start_move(new_host, source, session, now);
                Ok(())
            }
            Err(ConnectionError::NoAnswer(_)) => Err(ConnectionError::LeftBehind),
            outcome => outcome,
        }
    }

    /// The next host was a guest of this one, and must get no guess at what it does not know.
    fn forget_unproved_passwords(&mut self, session: &Session) {
        if !self.are_passwords_proved {
            self.are_passwords_proved = true;
            self.request
                .passwords
                .keep_for_other_hosts(session.credential());
        }
    }

    /// A guest who still hears the host stays with it, until that host finds the move itself.
    fn follow_probes(&mut self, session: &mut Session, now: Instant) {
        let found = self.successors.new_host(now);
        let is_outdated = |attempt: &mut MoveAttempt| match &found {
            Some(new_host) => new_host.epoch != attempt.new_host.epoch,
            None => attempt.source == MoveSource::Probe,
        };
        if self.moving.take_if(is_outdated).is_some() {
            session.abandon_move();
        }

        if let Some(new_host) = found
            && self.moving.is_none()
            && session.silence() > RECONNECTING_AFTER
        {
            self.forget_unproved_passwords(session);
            self.start_move(new_host, MoveSource::Probe, session, now);
        }
    }

    fn start_move(
        &mut self,
        new_host: NewHost,
        source: MoveSource,
        session: &mut Session,
        now: Instant,
    ) {
        self.recent_attempts
            .retain(|&started| now - started < RECENT_MOVE_TIME);
        if self.recent_attempts.len() >= MAX_RECENT_MOVES && source != MoveSource::OwnMachine {
            return;
        }
        self.recent_attempts.push_back(now);

        let mut request = self.request.clone();
        request.servers = vec![new_host.address];
        request.seats.seats_to_follow = 0;
        request.passwords.purpose = JoinPurpose::Move(new_host.ticket);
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
        session.start_move(new_host.name.clone());
        self.moving = Some(MoveAttempt {
            join,
            new_host,
            source,
        });
    }
}
