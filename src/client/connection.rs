//! The shell that gives a client its socket and its clock.

use super::handshake::{PATIENCE, REPEAT};
use super::{Client, Ending, Picture, Ticket};
use crate::arena::Input;
use crate::net::{ClientSocket, Datagram};
use crate::protocol::{Greeting, Nonce, Status, VERSION};
use std::net::SocketAddr;
use std::time::{Duration, Instant};
use std::{io, thread};

/// Dropping it says goodbye.
pub struct Connection {
    pub client: Client,
    dialer: ClientSocket,
}

impl Connection {
    pub fn open(ticket: Ticket) -> io::Result<Connection> {
        Ok(Connection {
            dialer: ClientSocket::toward(&ticket.servers)?,
            client: Client::new(ticket, Instant::now()),
        })
    }

    /// Reads, runs the ticks that are due, and sends.
    pub fn pump(&mut self, held: impl FnMut(&Picture) -> Option<Input>) {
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

impl Drop for Connection {
    fn drop(&mut self) {
        self.client.say_goodbye(Instant::now());
        self.flush();
    }
}

/// Asks a server how it stands, page by page. Blocks for a few seconds if nobody answers.
pub fn ask_status(
    servers: &[SocketAddr],
    dialer: &ClientSocket,
    stop: impl Fn() -> bool,
) -> Result<(SocketAddr, Status), Ending> {
    let nonce = Nonce(rand::random());
    let ask = |peers: &[SocketAddr], question: Greeting| {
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
                let Some(heard) = Greeting::hear(datagram) else {
                    return;
                };
                match heard.greeting {
                    _ if heard.version != VERSION => {
                        answer = Some(Err(Ending::OtherVersion(heard.version)))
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
        Err(Ending::NoAnswer)
    };
    let (server, Greeting::Challenge { cookie, .. }) = ask(servers, Greeting::Hello(nonce))? else {
        return Err(Ending::NoAnswer);
    };
    let mut players = Vec::new();
    loop {
        let question = Greeting::AskStatus {
            nonce,
            cookie,
            first_player: players.len() as u16,
        };
        let (_, Greeting::Status(_, page)) = ask(&[server], question)? else {
            return Err(Ending::NoAnswer);
        };
        if page.players.is_empty() || players.len() >= crate::protocol::MAX_PLAYERS.into() {
            return Ok((server, Status { players, ..page }));
        }
        players.extend(page.players);
    }
}

fn answers(answer: &Greeting, question: &Greeting) -> bool {
    match (answer, question) {
        (Greeting::Challenge { nonce, .. }, Greeting::Hello(asked)) => nonce == asked,
        (
            Greeting::Status(nonce, page),
            Greeting::AskStatus {
                nonce: asked,
                first_player,
                ..
            },
        ) => nonce == asked && page.first_player == *first_player,
        _ => false,
    }
}
