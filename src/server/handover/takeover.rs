//! The moment at which a successor becomes the host, and the signpost that it leaves behind.

use super::match_copy::MatchCopy;
use crate::arena::PlayerId;
use crate::net::{DEFAULT_PORT, PORTS};
use crate::protocol::{Epoch, HostName, MovedGame, OUTAGE_TIMEOUT, TakeoverCause};
use std::net::SocketAddr;
use std::time::Duration;
use web_time::Instant;

/// For how long a new host keeps its firewall open to the old one, whose lid may be closed.
pub const OLD_HOST_AWAITED_FOR: Duration = Duration::from_secs(30 * 60);

/// A copy that is due to become a server. It still needs a port.
pub struct Takeover {
    /// Its addresses are this machine's, and no longer the old host's.
    pub(in crate::server) copy: MatchCopy,
    /// The seat that was appointed.
    pub(super) player: PlayerId,
    pub(in crate::server) epoch: Epoch,
    pub(in crate::server) cause: TakeoverCause,
    pub(super) old_host: SocketAddr,
}

impl Takeover {
    /// Whether the game belongs on one of its usual ports. Otherwise any port will do.
    pub fn wants_usual_port(&self) -> bool {
        PORTS.contains(&self.old_host.port())
    }

    /// Whether the old host let guests play in a browser.
    pub fn offers_page(&self) -> bool {
        self.copy.facts.offers_page
    }

    /// What the new host is called.
    pub(in crate::server) fn name(&self) -> HostName {
        let appointed = self.copy.state.game.player(self.player);
        appointed.map_or(HostName::BigScreen, HostName::of)
    }

    /// Everyone who may come looking for the game.
    pub(in crate::server) fn awaited(&self) -> Vec<SocketAddr> {
        let facts = &self.copy.facts;
        let old_host = (self.cause != TakeoverCause::HandedOver).then_some(self.old_host);
        let earlier = old_host.into_iter().chain(facts.awaited.iter().copied());
        earlier.chain(facts.udp_addresses()).collect()
    }
}

/// What is left on a successor's own port once it hosts. It tells those who probe where to go.
pub struct Signpost {
    pub game: MovedGame,
    put_up_at: Instant,
    guests: Vec<SocketAddr>,
    /// The servers that may still think that the game is theirs.
    hosts: Vec<SocketAddr>,
}

impl Signpost {
    /// `last_host` is the takeover's old host, or a later one that went before it had successors.
    pub fn new(takeover: &Takeover, port: u16, last_host: SocketAddr, now: Instant) -> Signpost {
        let facts = &takeover.copy.facts;
        let mut hosts = facts.awaited.clone();
        if takeover.cause != TakeoverCause::HandedOver {
            hosts.extend([takeover.old_host, last_host]);
        }
        // The other successor may have been cut off too. Its port can only be guessed.
        if takeover.cause != TakeoverCause::HandedOver && takeover.wants_usual_port() {
            for contact in &facts.successors {
                let mut address = contact.address;
                address.set_port(DEFAULT_PORT);
                hosts.push(address);
            }
        }

        Signpost {
            game: MovedGame {
                epoch: takeover.epoch,
                cause: takeover.cause,
                port,
            },
            put_up_at: now,
            guests: facts.udp_addresses().collect(),
            hosts,
        }
    }

    /// The addresses from which a probe may still come.
    pub fn awaited(&self, now: Instant) -> Vec<SocketAddr> {
        let age = now - self.put_up_at;
        let mut awaited = Vec::new();
        if age < OUTAGE_TIMEOUT {
            awaited.extend(&self.guests);
        }
        if age < OLD_HOST_AWAITED_FOR {
            awaited.extend(&self.hosts);
        }
        awaited
    }
}
