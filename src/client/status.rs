//! Asks a server for its status, without joining its game.

use super::handshake::{REPLY_TIMEOUT, RESEND_INTERVAL};
use super::{ConnectionError, TriedAddresses};
use crate::net::{ClientSocket, Datagram};
use crate::protocol::{
    ConnectionlessPacket, MAX_PLAYERS, Nonce, SeriesTable, ServerStatus, Tag, VERSION,
};
use std::net::SocketAddr;
use std::thread;
use std::time::{Duration, Instant};

const POLL_INTERVAL: Duration = Duration::from_millis(1);

/// Every player in the arena, and every line of the table.
const MAX_ENTRIES: usize = MAX_PLAYERS as usize + SeriesTable::MAX_ROWS;

/// A server's status, with every page of its entries.
pub struct StatusReply {
    /// The address that answered.
    pub server: SocketAddr,
    pub status: ServerStatus,
}

/// Returns the status of the first of `servers` to answer.
///
/// It blocks for a few seconds if nobody answers, or until `should_stop` returns true.
pub fn ask_status(
    servers: &[SocketAddr],
    socket: &mut ClientSocket,
    should_stop: impl Fn() -> bool,
) -> Result<StatusReply, ConnectionError> {
    let mut query = StatusQuery {
        socket,
        should_stop: &should_stop,
        nonce: Nonce(rand::random()),
    };
    let cookie = query.request_cookie(servers)?;

    let mut status = query.request_page(&cookie, 0)?;
    let mut has_more = !status.entries.is_empty();
    while has_more && status.entries.len() < MAX_ENTRIES {
        let page = query.request_page(&cookie, status.entries.len() as u16)?;
        has_more = !page.entries.is_empty();
        status.entries.extend(page.entries);
    }
    Ok(StatusReply {
        server: cookie.server,
        status,
    })
}

/// What the requests of one call to [`ask_status`] share.
struct StatusQuery<'a> {
    socket: &'a mut ClientSocket,
    should_stop: &'a dyn Fn() -> bool,
    nonce: Nonce,
}

/// A cookie, and the server that issued it.
struct IssuedCookie {
    server: SocketAddr,
    tag: Tag,
}

impl StatusQuery<'_> {
    fn request_cookie(&mut self, servers: &[SocketAddr]) -> Result<IssuedCookie, ConnectionError> {
        let own_nonce = self.nonce;
        let hello = ConnectionlessPacket::Hello(own_nonce);
        self.request(servers, &hello, |server, reply| {
            let ConnectionlessPacket::Challenge { nonce, cookie, .. } = reply else {
                return None;
            };
            let issued = IssuedCookie {
                server,
                tag: cookie,
            };
            (nonce == own_nonce).then_some(issued)
        })
    }

    fn request_page(
        &mut self,
        cookie: &IssuedCookie,
        first_entry: u16,
    ) -> Result<ServerStatus, ConnectionError> {
        let own_nonce = self.nonce;
        let request = ConnectionlessPacket::StatusRequest {
            nonce: own_nonce,
            cookie: cookie.tag,
            first_entry,
        };
        self.request(&[cookie.server], &request, |_, reply| {
            let ConnectionlessPacket::Status(nonce, page) = reply else {
                return None;
            };
            (nonce == own_nonce && page.first_entry == first_entry).then_some(page)
        })
    }

    /// Sends `request` to `servers` again and again, until `accept` makes something of a reply.
    fn request<T>(
        &mut self,
        servers: &[SocketAddr],
        request: &ConnectionlessPacket,
        accept: impl Fn(SocketAddr, ConnectionlessPacket) -> Option<T>,
    ) -> Result<T, ConnectionError> {
        let started_at = Instant::now();
        let mut last_send: Option<Instant> = None;
        while started_at.elapsed() < REPLY_TIMEOUT && !(self.should_stop)() {
            if last_send.is_none_or(|sent| sent.elapsed() > RESEND_INTERVAL) {
                last_send = Some(Instant::now());
                for &peer in servers {
                    let bytes = request.to_bytes();
                    self.socket.send(&Datagram { peer, bytes });
                }
            }

            thread::sleep(POLL_INTERVAL);
            if let Some(reply) = self.poll(&accept)? {
                return Ok(reply);
            }
        }
        let silence = ConnectionError::NoAnswer(TriedAddresses(servers.to_vec()));
        Err(silence.explained_by(self.socket))
    }

    /// Reads what has arrived. A packet of another version is an error.
    fn poll<T>(
        &self,
        accept: impl Fn(SocketAddr, ConnectionlessPacket) -> Option<T>,
    ) -> Result<Option<T>, ConnectionError> {
        let mut result = Ok(None);
        self.socket.receive(|from, datagram| {
            let Some(parsed) = ConnectionlessPacket::parse(datagram) else {
                return;
            };
            if parsed.version != VERSION {
                result = Err(ConnectionError::OtherVersion(parsed.version));
            } else if let Some(packet) = parsed.packet
                && let Some(reply) = accept(from, packet)
            {
                result = Ok(Some(reply));
            }
        });
        result
    }
}
