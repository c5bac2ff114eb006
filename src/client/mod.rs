//! A player's end of the connection: it sends inputs, receives snapshots, and predicts the present.
//!
//! [`Client`] takes datagrams and a time and gives datagrams back, so tests run it on any link and
//! any clock. [`SocketClient`] gives it a real socket and the real time. It starts with a
//! [`handshake`], and then holds a [`Session`], which ties together:
//!
//! - [`snapshot_history`]: applies each delta to its baseline, and says what to ack;
//! - [`clock`]: keeps the client's tick just ahead of the server's;
//! - [`prediction`]: takes the newest snapshot forward to that tick, as a [`PredictedState`].
//!
//! If the game moves to another machine, [`handover`] takes the session there.

mod active_stage;
mod bot;
#[cfg(not(web))]
mod browser;
mod clock;
mod death_replay;
mod director;
mod error;
mod handover;
mod handshake;
#[cfg(any(web, test))]
mod host_watch;
mod join;
mod link;
mod login;
mod passwords;
mod predicted_state;
mod prediction;
mod roster;
mod send_schedule;
mod session;
mod snapshot_history;
mod socket_client;
#[cfg(not(web))]
mod status;
mod traffic;

pub use active_stage::ActiveStage;
pub use bot::Bot;
#[cfg(test)]
pub use bot::haunt;
#[cfg(not(web))]
pub use browser::{FoundGame, ServerBrowser};
pub use death_replay::DeathReplay;
#[cfg(test)]
pub use director::is_in_frame;
pub use director::{CLOSE_SHOT_REACH_UNITS, Director, MIN_SHOT_SECONDS, Shot};
pub use error::{ConnectionError, TriedAddresses};

#[cfg(any(web, test))]
pub use host_watch::{HostAnswer, HostWatch};
pub use join::JoinRequest;
#[cfg(test)]
pub use passwords::JoinPurpose;
pub use passwords::{GivenPasswords, OpenGamePolicy};
pub use predicted_state::{
    PredictedFirefly, PredictedPrey, PredictedPrize, PredictedSnake, PredictedState,
    PredictedVenom, radians, to_vec2,
};
pub use roster::{Roster, RosterEntry};
pub use session::Session;
pub use snapshot_history::ReceivedSnapshot;
pub use socket_client::SocketClient;
#[cfg(test)]
pub use status::StatusQuery;
#[cfg(not(web))]
pub use status::{StatusReply, ask_status};
pub use traffic::Traffic;

use crate::arena::Input;
use crate::net::Datagram;
use crate::protocol::{NewHost, Nonce, Password, SecretKey, SuccessorDuties};
use handover::ClientHandover;
use join::JoinAttempt;
use std::net::SocketAddr;
use web_time::Instant;

/// One connection to a server, with no socket or clock of its own.
///
/// Each frame:
///
/// 1. pass it what has arrived, with [`Self::receive`];
/// 2. call [`Self::advance`], which says how many ticks have begun;
/// 3. give [`Self::send_inputs`] an input for each of them;
/// 4. send what [`Self::take_datagrams`] gives.
pub struct Client {
    phase: ClientPhase,
    handover: Box<ClientHandover>,
    /// What ended the connection. From then on the client does nothing.
    error: Option<ConnectionError>,
    outgoing: Vec<Datagram>,
}

/// How far a client has got.
enum ClientPhase {
    Connecting(Box<JoinAttempt>),
    /// The session outlives an error, so that its last state can stay on the screen.
    Connected(Box<Session>),
}

impl Client {
    /// Starts to connect. `seed` must be random and new: the client's keys are made from it.
    pub fn new(request: JoinRequest, seed: SecretKey, now: Instant) -> Client {
        Client {
            handover: Box::new(ClientHandover::new(request.clone(), seed)),
            phase: ClientPhase::Connecting(Box::new(JoinAttempt::new(request, None, seed, now))),
            error: None,
            outgoing: Vec::new(),
        }
    }

    /// Takes in a datagram that has arrived.
    pub fn receive(&mut self, from: SocketAddr, datagram: &[u8], now: Instant) {
        if self.error.is_some() {
            return;
        }
        match &mut self.phase {
            ClientPhase::Connecting(attempt) => match attempt.receive(from, datagram, now) {
                Ok(Some(link)) => {
                    self.phase = ClientPhase::Connected(Box::new(Session::new(link, now)))
                }
                Ok(None) => {}
                Err(error) => self.error = Some(error),
            },
            ClientPhase::Connected(session) => {
                let mut session_error = None;
                match session.receive(from, datagram, self.handover.has_successors(), now) {
                    Ok(all_news) => {
                        for news in all_news {
                            self.handover.follow_news(news, session, now);
                        }
                    }
                    Err(error) => session_error = Some(error),
                }

                self.error = self.handover.receive(session, from, datagram, now).err();
                if self.error.is_none() && !self.handover.is_moving() {
                    self.error = session_error;
                }
            }
        }
    }

    /// Starts a frame at `now`, and returns how many ticks have begun since the last. A fast
    /// display has frames with none, and a slow one has frames with several.
    #[must_use = "each of these ticks needs an input"]
    pub fn advance(&mut self, now: Instant) -> usize {
        if self.error.is_some() {
            return 0;
        }
        match &mut self.phase {
            ClientPhase::Connecting(attempt) => {
                self.error = attempt.update(now, &mut self.outgoing).err();
                0
            }
            ClientPhase::Connected(session) => {
                let new_ticks = session.advance(now);
                self.error = self.handover.update(session, now, &mut self.outgoing).err();
                new_ticks
            }
        }
    }

    /// Ends the frame, with an input for each tick that began in it. `None` leaves a tick to the
    /// autopilot.
    pub fn send_inputs(&mut self, inputs: &[Option<Input>]) {
        if let ClientPhase::Connected(session) = &mut self.phase
            && self.error.is_none()
        {
            session.send_inputs(inputs, &mut self.outgoing);
        }
    }

    /// Queues the packets that tell the server that the player is leaving.
    pub fn disconnect(&mut self, now: Instant) {
        // After any other error the server has gone, or has removed the player itself.
        let is_known_to_server = matches!(
            self.error,
            None | Some(ConnectionError::BadStage(_) | ConnectionError::BadMessage)
        );
        if !is_known_to_server {
            return;
        }
        if let ClientPhase::Connected(session) = &mut self.phase {
            session.disconnect(now, &mut self.outgoing);
        }
    }

    /// Takes the datagrams that wait to be sent.
    pub fn take_datagrams(&mut self) -> impl Iterator<Item = Datagram> {
        self.outgoing.drain(..)
    }

    /// Why the connection failed or ended, if it has.
    pub fn error(&self) -> Option<&ConnectionError> {
        self.error.as_ref()
    }

    /// While the server makes this client wait because of wrong passwords, for how much longer.
    pub fn password_wait_seconds(&self) -> Option<u16> {
        match &self.phase {
            ClientPhase::Connecting(attempt) => attempt.password_wait_seconds(),
            ClientPhase::Connected(_) => None,
        }
    }

    /// What another seat of this machine would join with now, but for its own profile and token.
    pub fn seat_mate_request(&self) -> Option<JoinRequest> {
        Some(self.handover.seat_mate_request(self.session()?))
    }

    /// Replaces the game's password, which this client's own machine has set or taken over.
    pub fn set_password(&mut self, password: Password) {
        self.handover.set_password(password);
    }

    /// Goes to the server that this machine has become, which knows its own seats by `machine`.
    pub fn move_to_own_server(&mut self, host: NewHost, machine: Nonce, now: Instant) {
        if let ClientPhase::Connected(session) = &mut self.phase {
            self.handover
                .move_to_own_server(host, machine, session, now);
        }
    }

    /// True once after each move to a new host.
    pub fn take_move(&mut self) -> bool {
        self.handover.take_move()
    }

    /// What the hosts have asked of this client's machine, once the handshake is done.
    pub fn successor_duties(&self) -> Option<SuccessorDuties> {
        Some(self.handover.duties(self.session()?))
    }

    /// The session, once the handshake is done.
    pub fn session(&self) -> Option<&Session> {
        match &self.phase {
            ClientPhase::Connected(session) => Some(session),
            ClientPhase::Connecting(_) => None,
        }
    }

    pub fn session_mut(&mut self) -> Option<&mut Session> {
        match &mut self.phase {
            ClientPhase::Connected(session) => Some(session),
            ClientPhase::Connecting(_) => None,
        }
    }
}
