//! The shell that gives a client its socket and its clock.

use super::handshake::{PATIENCE, REPEAT};
use super::{Client, ConnectionError, JoinRequest, PredictedState};
use crate::arena::Input;
use crate::net::{ClientSocket, Datagram};
use crate::protocol::{ConnectionlessPacket, Nonce, ServerStatus, VERSION};
use std::net::SocketAddr;
use std::time::{Duration, Instant};
use std::{io, thread};

/// Dropping it says goodbye.
pub struct SocketClient {
    pub client: Client,
    dialer: ClientSocket,
}

impl SocketClient {
    pub fn open(ticket: JoinRequest) -> io::Result<SocketClient> {
        Ok(SocketClient {
            dialer: ClientSocket::toward(&ticket.servers)?,
            client: Client::new(ticket, Instant::now()),
        })
    }

    /// Reads, runs the ticks that are due, and sends.
    pub fn update(&mut self, held: impl FnMut(&PredictedState) -> Option<Input>) {
        let now = Instant::now();
        self.dialer
            .receive(|from, datagram| self.client.receive(from, datagram, now));
        self.client.update(now, held);
        self.flush();
    }

    fn flush(&mut self) {
        self.client
            .take_datagrams()
            .for_each(|datagram| self.dialer.send(&datagram));
    }
}

impl Drop for SocketClient {
    fn drop(&mut self) {
        self.client.disconnect(Instant::now());
        self.flush();
    }
}

/// Asks a server how it stands, page by page. Blocks for a few seconds if nobody answers.
pub fn ask_status(
    servers: &[SocketAddr],
    dialer: &ClientSocket,
    stop: impl Fn() -> bool,
) -> Result<(SocketAddr, ServerStatus), ConnectionError> {
    let nonce = Nonce(rand::random());
    let ask = |peers: &[SocketAddr], question: ConnectionlessPacket| {
        let (began, mut asked) = (Instant::now(), None);
        while began.elapsed() < PATIENCE && !stop() {
            if asked.is_none_or(|asked: Instant| asked.elapsed() > REPEAT) {
                asked = Some(Instant::now());
                peers.iter().for_each(|&peer| {
                    dialer.send(&Datagram {
                        peer,
                        bytes: question.to_bytes(),
                    })
                });
            }
            thread::sleep(Duration::from_millis(1));
            let mut answer = None;
            dialer.receive(|from, datagram| {
                let Some(heard) = ConnectionlessPacket::parse(datagram) else {
                    return;
                };
                match heard.packet {
                    _ if heard.version != VERSION => {
                        answer = Some(Err(ConnectionError::OtherVersion(heard.version)))
                    }
                    Some(greeting) if answers(&greeting, &question) => {
                        answer = Some(Ok((from, greeting)))
                    }
                    _ => {}
                }
            });
            if let Some(answer) = answer {
                return answer;
            }
        }
        Err(ConnectionError::NoAnswer)
    };
    let (server, ConnectionlessPacket::Challenge { cookie, .. }) =
        ask(servers, ConnectionlessPacket::Hello(nonce))?
    else {
        return Err(ConnectionError::NoAnswer);
    };
    let mut players = Vec::new();
    loop {
        let question = ConnectionlessPacket::StatusRequest {
            nonce,
            cookie,
            first_player: players.len() as u16,
        };
        let (_, ConnectionlessPacket::Status(_, page)) = ask(&[server], question)? else {
            return Err(ConnectionError::NoAnswer);
        };
        if page.players.is_empty() || players.len() >= crate::protocol::MAX_PLAYERS.into() {
            return Ok((server, ServerStatus { players, ..page }));
        }
        players.extend(page.players);
    }
}

fn answers(answer: &ConnectionlessPacket, question: &ConnectionlessPacket) -> bool {
    match (answer, question) {
        (ConnectionlessPacket::Challenge { nonce, .. }, ConnectionlessPacket::Hello(asked)) => {
            nonce == asked
        }
        (
            ConnectionlessPacket::Status(nonce, page),
            ConnectionlessPacket::StatusRequest {
                nonce: asked,
                first_player,
                ..
            },
        ) => nonce == asked && page.first_player == *first_player,
        _ => false,
    }
}
