//! A player's end of the connection: the replica of what the server sent, and prediction.
//!
//! [`Client`] takes datagrams and a time and gives datagrams back. [`Connection`] gives it a socket.

mod bot;
mod browser;
mod clock;
mod death_replay;
mod handshake;
mod predicted_state;
mod prediction;
mod roster;
mod session;
mod snapshot_history;
mod socket_client;
mod status;
mod traffic;

pub use bot::Bot;
pub use browser::{FoundGame, ServerBrowser};
pub use death_replay::DeathReplay;
pub use handshake::JoinRequest;
pub use predicted_state::{PredictedSnake, PredictedState, radians, to_vec2};
pub use roster::{Roster, RosterEntry};
pub use session::{ActiveStage, Session};
pub use socket_client::SocketClient;
pub use status::ask_status;
pub use traffic::Traffic;

use crate::arena::Input;
use crate::net::Datagram;
use crate::protocol::{CONNECTION_TIMEOUT, DisconnectReason, Refusal, VERSION};
use handshake::Handshake;
use std::net::SocketAddr;
use std::time::Instant;

/// Why there is no game, or no longer one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ConnectionError {
    #[error("nobody answered: check the address, the port and the host's firewall")]
    NoAnswer,
    #[error(
        "the host speaks version {0} of the protocol and this game version {VERSION}: use the same release on both"
    )]
    OtherVersion(u16),
    #[error("the game is full")]
    Full,
    #[error("the password is wrong or missing")]
    WrongPassword,
    #[error("the host has removed you from this game")]
    Kicked,
    #[error("the host has left")]
    HostLeft,
    #[error("the connection was silent for {} seconds", CONNECTION_TIMEOUT.as_secs())]
    Lost,
    #[error("the host's stage cannot be read: {0}")]
    BadStage(String),
}

impl From<DisconnectReason> for ConnectionError {
    fn from(farewell: DisconnectReason) -> ConnectionError {
        match farewell {
            DisconnectReason::HostLeft => ConnectionError::HostLeft,
            DisconnectReason::Kicked => ConnectionError::Kicked,
        }
    }
}

impl From<Refusal> for ConnectionError {
    fn from(refusal: Refusal) -> ConnectionError {
        match refusal {
            Refusal::Full => ConnectionError::Full,
            Refusal::WrongPassword | Refusal::Wait => ConnectionError::WrongPassword,
            Refusal::Kicked => ConnectionError::Kicked,
        }
    }
}

pub struct Client {
    state: State,
    ending: Option<ConnectionError>,
    outgoing: Vec<Datagram>,
}

enum State {
    Knocking(Box<Handshake>),
    /// Kept after an ending, so that the last picture can stay on the screen.
    Joined(Box<Session>),
}

impl Client {
    pub fn new(ticket: JoinRequest, now: Instant) -> Client {
        Client {
            state: State::Knocking(Box::new(Handshake::new(ticket, now))),
            ending: None,
            outgoing: Vec::new(),
        }
    }

    pub fn receive(&mut self, from: SocketAddr, datagram: &[u8], now: Instant) {
        if self.ending.is_some() {
            return;
        }
        let outcome = match &mut self.state {
            State::Knocking(handshake) => handshake.receive(from, datagram, now),
            State::Joined(session) => session.receive(datagram, now).map(|()| None),
        };
        match outcome {
            Ok(Some(session)) => self.state = State::Joined(Box::new(session)),
            Ok(None) => {}
            Err(ending) => self.ending = Some(ending),
        }
    }

    /// Runs the ticks that are due. `held` is asked once for each; `None` leaves it to the autopilot.
    pub fn update(&mut self, now: Instant, held: impl FnMut(&PredictedState) -> Option<Input>) {
        if self.ending.is_none() {
            self.ending = match &mut self.state {
                State::Knocking(handshake) => handshake.update(now, &mut self.outgoing),
                State::Joined(session) => session.update(now, held, &mut self.outgoing),
            }
            .err();
        }
    }

    pub fn disconnect(&mut self, now: Instant) {
        if let (State::Joined(session), None) = (&mut self.state, &self.ending) {
            session.say_goodbye(now, &mut self.outgoing);
        }
    }

    pub fn take_datagrams(&mut self) -> impl Iterator<Item = Datagram> {
        self.outgoing.drain(..)
    }

    pub fn error(&self) -> Option<&ConnectionError> {
        self.ending.as_ref()
    }

    pub fn session(&self) -> Option<&Session> {
        match &self.state {
            State::Joined(session) => Some(session),
            State::Knocking(_) => None,
        }
    }

    pub fn session_mut(&mut self) -> Option<&mut Session> {
        match &mut self.state {
            State::Joined(session) => Some(session),
            State::Knocking(_) => None,
        }
    }
}
