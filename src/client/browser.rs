//! Finds the LAN's games. It probes only for as long as someone holds it and polls it.

use crate::net::{Bind, Datagram, PORTS, Socket};
use crate::protocol::{ConnectionlessPacket, Nonce, ServerInfo, VERSION, VersionedPacket};
use std::io;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

const PROBE_PERIOD: Duration = Duration::from_millis(400);
/// Long enough for several probes in a row to be lost.
const FORGOTTEN_AFTER: Duration = Duration::from_secs(3);
const MOST_GAMES: usize = 128;

#[derive(Clone, Debug, PartialEq)]
pub struct FoundGame {
    pub address: SocketAddr,
    pub version: u16,
    pub info: ServerInfo,
    pub ping: Duration,
    heard: Instant,
}

impl FoundGame {
    pub fn is_compatible(&self) -> bool {
        self.version == VERSION
    }
}

pub struct ServerBrowser {
    bind: Bind,
    socket: Socket,
    /// The last two, newest first.
    probes: Vec<(Nonce, Instant)>,
    games: Vec<FoundGame>,
}

impl ServerBrowser {
    pub fn open(bind: Bind) -> io::Result<ServerBrowser> {
        Ok(ServerBrowser {
            bind,
            socket: Socket::for_discovery(bind)?,
            probes: Vec::new(),
            games: Vec::new(),
        })
    }

    /// In the order in which they were found, so that a list does not move under the pointer.
    pub fn games(&self) -> &[FoundGame] {
        &self.games
    }

    pub fn poll(&mut self) {
        let now = Instant::now();
        self.socket.receive(|address, datagram| {
            if let Some(VersionedPacket {
                version,
                packet: Some(ConnectionlessPacket::Info(nonce, advert)),
            }) = ConnectionlessPacket::parse(datagram)
                && let Some(&(_, sent)) = self.probes.iter().find(|(asked, _)| *asked == nonce)
            {
                note(
                    &mut self.games,
                    FoundGame {
                        address,
                        version,
                        info: advert,
                        ping: now - sent,
                        heard: now,
                    },
                );
            }
        });
        self.games.retain(|game| now - game.heard < FORGOTTEN_AFTER);
        if self
            .probes
            .first()
            .is_none_or(|&(_, sent)| now - sent >= PROBE_PERIOD)
        {
            let nonce = Nonce(rand::random());
            self.probes.truncate(1);
            self.probes.insert(0, (nonce, now));
            for ip in self.bind.discovery_targets() {
                PORTS.for_each(|port| {
                    self.socket.send(&Datagram {
                        peer: (ip, port).into(),
                        bytes: ConnectionlessPacket::Discover(nonce).to_bytes(),
                    })
                });
            }
        }
    }
}

/// A server heard on several interfaces is listed once, by an address that others can use too.
fn note(games: &mut Vec<FoundGame>, found: FoundGame) {
    let has_room = games.len() < MOST_GAMES;
    match games
        .iter_mut()
        .find(|game| game.info.server_id == found.info.server_id || game.address == found.address)
    {
        Some(game) if game.address == found.address || game.address.ip().is_loopback() => {
            *game = FoundGame {
                ping: game.ping.min(found.ping),
                ..found
            }
        }
        None if has_room => games.push(found),
        _ => {}
    }
}
