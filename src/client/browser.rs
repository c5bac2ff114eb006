//! LAN discovery: broadcasts a probe every so often, and lists the servers that reply.

use crate::net::{Bind, Datagram, PORTS, Socket};
use crate::protocol::{ConnectionlessPacket, Nonce, ServerInfo, VERSION};
use std::io;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

const PROBE_INTERVAL: Duration = Duration::from_millis(400);
/// How many of the latest probes may still be answered.
const MAX_OPEN_PROBES: usize = 2;
/// The silence after which a game leaves the list: long enough for several probes to be lost.
const GAME_TIMEOUT: Duration = Duration::from_secs(3);
const MAX_LISTED_GAMES: usize = 128;

/// A server that has replied to a probe.
#[derive(Clone, Debug, PartialEq)]
pub struct FoundGame {
    pub address: SocketAddr,
    /// The version of the protocol that it speaks.
    pub version: u16,
    pub info: ServerInfo,
    /// The shortest round trip so far.
    pub ping: Duration,
    last_reply: Instant,
}

impl FoundGame {
    /// Whether this release can join it.
    pub fn is_compatible(&self) -> bool {
        self.version == VERSION
    }
}

/// The list of the LAN's games. It probes only for as long as someone calls [`Self::poll`].
pub struct ServerBrowser {
    bind: Bind,
    socket: Socket,
    /// Newest first.
    probes: Vec<DiscoveryProbe>,
    games: Vec<FoundGame>,
}

/// A `Discover` packet that has been sent.
struct DiscoveryProbe {
    nonce: Nonce,
    sent_at: Instant,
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

    /// The games in the order in which they were found, so that no row moves under the pointer.
    pub fn games(&self) -> &[FoundGame] {
        &self.games
    }

    /// Reads the replies, forgets silent games, and probes again if that is due. Never blocks.
    pub fn poll(&mut self) {
        let now = Instant::now();
        self.socket.receive(|from, datagram| {
            if let Some(found) = parse_reply(&self.probes, from, datagram, now) {
                add_or_update(&mut self.games, found);
            }
        });
        self.games
            .retain(|game| now - game.last_reply < GAME_TIMEOUT);

        let last_probe = self.probes.first();
        if last_probe.is_none_or(|probe| now - probe.sent_at >= PROBE_INTERVAL) {
            self.send_probe(now);
        }
    }

    fn send_probe(&mut self, now: Instant) {
        let nonce = Nonce(rand::random());
        let probe = DiscoveryProbe {
            nonce,
            sent_at: now,
        };
        self.probes.insert(0, probe);
        self.probes.truncate(MAX_OPEN_PROBES);

        for ip in self.bind.discovery_targets() {
            for port in PORTS {
                self.socket.send(&Datagram {
                    peer: SocketAddr::new(ip, port),
                    bytes: ConnectionlessPacket::Discover(nonce).to_bytes(),
                });
            }
        }
    }
}

/// The game that a datagram describes, if it is a reply to one of `probes`.
fn parse_reply(
    probes: &[DiscoveryProbe],
    from: SocketAddr,
    datagram: &[u8],
    now: Instant,
) -> Option<FoundGame> {
    let parsed = ConnectionlessPacket::parse(datagram)?;
    let ConnectionlessPacket::Info(nonce, info) = parsed.packet? else {
        return None;
    };
    let probe = probes.iter().find(|probe| probe.nonce == nonce)?;
    Some(FoundGame {
        address: from,
        version: parsed.version,
        info,
        ping: now - probe.sent_at,
        last_reply: now,
    })
}

/// A server heard on several interfaces is listed once, by an address that others can use too.
fn add_or_update(games: &mut Vec<FoundGame>, found: FoundGame) {
    let listed = games
        .iter_mut()
        .find(|game| game.info.server_id == found.info.server_id || game.address == found.address);
    let Some(listed) = listed else {
        if games.len() < MAX_LISTED_GAMES {
            log::debug!("found={}", found.address);
            games.push(found);
        }
        return;
    };

    if listed.address == found.address || listed.address.ip().is_loopback() {
        let ping = listed.ping.min(found.ping);
        *listed = FoundGame { ping, ..found };
    }
}
