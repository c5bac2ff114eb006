//! LAN discovery: broadcasts a probe every so often, and lists the servers that reply.

use crate::net::{Bind, DiscoverySocket};
use crate::protocol::{ConnectionlessPacket, Nonce, ServerInfo, VERSION};
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;
use web_time::Instant;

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

    fn is_same_as(&self, other: &FoundGame) -> bool {
        self.info.server_id == other.info.server_id || self.address == other.address
    }
}

/// The list of the LAN's games. It probes only for as long as someone calls [`Self::poll`].
pub struct ServerBrowser {
    socket: DiscoverySocket,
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
            socket: DiscoverySocket::open(bind)?,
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
        self.socket.receive(|from, datagram, arrived| {
            if let Some(found) = parse_reply(&self.probes, from, datagram, arrived) {
                add_or_update(&mut self.games, found);
            }
        });
        self.games
            .retain(|game| now - game.last_reply < GAME_TIMEOUT);

        let last_probe = self.probes.first();
        let is_due = last_probe.is_none_or(|probe| now - probe.sent_at >= PROBE_INTERVAL);
        if is_due && self.socket.knows_networks() {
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

        let packet = ConnectionlessPacket::Discover(nonce);
        self.socket.broadcast(&packet.to_bytes());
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

/// A server that is heard at several addresses is listed once, by the handiest of them. One that
/// has been restarted keeps its row.
fn add_or_update(games: &mut Vec<FoundGame>, found: FoundGame) {
    let Some(row) = games.iter().position(|game| game.is_same_as(&found)) else {
        if games.len() < MAX_LISTED_GAMES {
            log::debug!("found={}", found.address);
            games.push(found);
        }
        return;
    };

    // A restarted server has a second row if it was first heard at another address.
    let mut later_rows = games.split_off(row + 1);
    later_rows.retain(|game| !game.is_same_as(&found));
    games.append(&mut later_rows);

    let listed = &mut games[row];
    let is_handier = Handiness::of(found.address) > Handiness::of(listed.address);
    if listed.address == found.address || is_handier {
        let ping = listed.ping.min(found.ping);
        *listed = FoundGame { ping, ..found };
    }
}

/// How good an address is to show and to pass on to a friend, the worst first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Handiness {
    Loopback,
    Ipv6,
    Ipv4,
}

impl Handiness {
    fn of(address: SocketAddr) -> Handiness {
        match address.ip() {
            ip if ip.is_loopback() => Handiness::Loopback,
            IpAddr::V6(_) => Handiness::Ipv6,
            IpAddr::V4(_) => Handiness::Ipv4,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The addresses in the list after replies from these servers, each an id and an address.
    fn listed_after(replies: &[(u8, &str)]) -> Vec<String> {
        let mut games = Vec::new();
        for &(id, address) in replies {
            let info = ServerInfo {
                server_id: Nonce(std::array::from_fn(|_| id)),
                name: String::from("Den").into(),
                stage: String::from("meadow").into(),
                players: 0,
                max_players: 8,
                locked: false,
                stage_name: Box::default(),
            };
            let found = FoundGame {
                address: address.parse().unwrap(),
                version: VERSION,
                info,
                ping: Duration::ZERO,
                last_reply: Instant::now(),
            };
            add_or_update(&mut games, found);
        }
        games.iter().map(|game| game.address.to_string()).collect()
    }

    #[test]
    fn a_server_with_many_addresses_is_listed_once_by_the_first_of_the_handiest() {
        let listed = listed_after(&[
            (1, "127.0.0.1:81"),
            (1, "[fe80::1%2]:81"),
            (1, "10.0.0.4:81"),
            (1, "172.17.0.1:81"),
            (1, "[fe80::1%2]:81"),
        ]);
        assert_eq!(listed, ["10.0.0.4:81"]);
    }

    #[test]
    fn a_restarted_server_keeps_its_one_row() {
        let listed = listed_after(&[
            (1, "10.0.0.4:81"),
            (2, "10.0.0.4:82"),
            (3, "[fe80::1%2]:81"),
            (3, "10.0.0.4:81"),
        ]);
        assert_eq!(listed, ["10.0.0.4:81", "10.0.0.4:82"]);
    }
}
