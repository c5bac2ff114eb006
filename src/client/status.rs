//! Asks a server for its status, without joining its game.

use super::handshake::{AgreedKey, Handshake};
use super::{ConnectionError, GivenPasswords};
use crate::game::{MAX_PLAYERS, SeriesTable};
use crate::net::{ClientSocket, Datagram};
use crate::protocol::{HandshakeReply, HandshakeRequest, SecretKey, ServerStatus};
use std::net::SocketAddr;
use std::thread;
use std::time::Duration;
use web_time::Instant;

const POLL_INTERVAL: Duration = Duration::from_millis(1);

/// Every player in the arena, and every line of the table.
const MAX_ENTRIES: usize = MAX_PLAYERS as usize + SeriesTable::MAX_ROWS;

/// A server's status, with every page of its entries.
#[derive(Clone)]
pub struct StatusReply {
    /// The address that answered.
    pub server: SocketAddr,
    pub status: ServerStatus,
}

/// Returns the status of the first of `servers` to answer, or `None` once `should_stop` says so.
///
/// It blocks for a few seconds if nobody answers.
pub fn ask_status(
    servers: &[SocketAddr],
    passwords: GivenPasswords,
    socket: &mut ClientSocket,
    should_stop: impl Fn() -> bool,
) -> Result<Option<StatusReply>, ConnectionError> {
    let mut query = StatusQuery::new(servers, passwords, SecretKey::random(), Instant::now());
    while !should_stop() {
        let mut outgoing = Vec::new();
        query
            .update(Instant::now(), &mut outgoing)
            .map_err(|error| error.explained_by(socket))?;
        for datagram in &outgoing {
            socket.send(datagram);
        }

        thread::sleep(POLL_INTERVAL);
        let mut outcome = Ok(None);
        socket.receive(|from, datagram, arrived| {
            if matches!(outcome, Ok(None)) {
                outcome = query.receive(from, datagram, arrived);
            }
        });
        if let Some(reply) = outcome? {
            return Ok(Some(reply));
        }
    }
    Ok(None)
}

/// Asks for one page of a status after another, with no socket or clock of its own.
pub struct StatusQuery {
    handshake: Handshake,
    /// The first page, with the entries of all pages so far.
    gathered: Option<ServerStatus>,
}

impl StatusQuery {
    pub fn new(
        servers: &[SocketAddr],
        passwords: GivenPasswords,
        seed: SecretKey,
        now: Instant,
    ) -> StatusQuery {
        StatusQuery {
            handshake: Handshake::new(servers.to_vec(), passwords, seed, now),
            gathered: None,
        }
    }

    pub fn update(
        &mut self,
        now: Instant,
        outgoing: &mut Vec<Datagram>,
    ) -> Result<(), ConnectionError> {
        let first_entry = self.entry_count();
        let ask_for_page = |_: &AgreedKey| HandshakeRequest::Status { first_entry };
        self.handshake.update(now, ask_for_page, outgoing)
    }

    /// Takes in a datagram, and returns the status if it holds the last page.
    pub fn receive(
        &mut self,
        from: SocketAddr,
        datagram: &[u8],
        now: Instant,
    ) -> Result<Option<StatusReply>, ConnectionError> {
        let Some(HandshakeReply::Status(page)) = self.handshake.receive(from, datagram, now)?
        else {
            return Ok(None);
        };
        if page.first_entry != self.entry_count() {
            return Ok(None);
        }

        let is_last = page.entries.is_empty();
        let status = match &mut self.gathered {
            Some(status) => {
                status.entries.extend(page.entries);
                status
            }
            None => self.gathered.insert(page),
        };
        if !is_last && status.entries.len() < MAX_ENTRIES {
            self.handshake.send_next();
            return Ok(None);
        }
        Ok(self.handshake.agreed_key().map(|agreed| StatusReply {
            server: agreed.sent.server,
            status: status.clone(),
        }))
    }

    fn entry_count(&self) -> u16 {
        let gathered = self.gathered.as_ref();
        gathered.map_or(0, |status| status.entries.len() as u16)
    }
}
