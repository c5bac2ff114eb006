//! One running copy of the game, in memory. It gives a `Peer` what `SocketPeer` gives it.

use super::lan::{Delivery, Lan};
use crate::client::Client;
use crate::net::DEFAULT_PORT;
use crate::net_tests::network::TestClient;
use crate::peer::{Peer, PeerOrder, PeerSeat};
use crate::protocol::SecretKey;
use crate::server::{Server, ServerReport, Standby, StandbySetup};
use std::collections::BTreeMap;
use std::net::{Ipv4Addr, SocketAddr};
use web_time::Instant;

/// Each program has this many of the ports that a system chooses from.
const PORTS_PER_PROGRAM: u16 = 100;
const FIRST_CHOSEN_PORT: u16 = 40_000;
const KNOCK_PORT: u16 = FIRST_CHOSEN_PORT - 1;

/// A window, a group of bots, or `toguro serve`.
pub struct Program {
    pub computer: usize,
    /// `None` for `toguro serve`.
    pub peer: Option<Peer<TestClient>>,
    pub server: Option<Server>,
    pub standby: Option<Standby>,
    /// False for bots, and for a player who declines.
    pub is_willing: bool,
    pub is_off: bool,
    /// What has come while it was off, if its sockets keep that for when it wakes.
    pub unread: Option<Vec<Delivery>>,
    /// Whether its standby gets no time to read, as on a slow machine.
    pub is_standby_stalled: bool,
    /// The port that it opens to host.
    pub game_port: u16,
    /// All that its servers have reported.
    pub reports: Vec<ServerReport>,
    /// The bytes that have come to its standby.
    pub received_bytes: usize,
    /// How many knocks have got through to its server.
    pub knock_count: usize,
    standby_port: u16,
    last_port: u16,
}

impl PeerSeat for TestClient {
    fn client(&self) -> &Client {
        &self.client
    }

    fn client_mut(&mut self) -> &mut Client {
        &mut self.client
    }
}

impl Program {
    /// `index` counts all programs, and `neighbours` those that the computer already runs.
    pub fn new(index: usize, computer: usize, neighbours: usize) -> Program {
        Program {
            computer,
            peer: None,
            server: None,
            standby: None,
            is_willing: true,
            is_off: false,
            unread: None,
            is_standby_stalled: false,
            game_port: DEFAULT_PORT + neighbours as u16,
            reports: Vec::new(),
            received_bytes: 0,
            knock_count: 0,
            standby_port: 0,
            last_port: FIRST_CHOSEN_PORT + index as u16 * PORTS_PER_PROGRAM,
        }
    }

    /// A new socket's address, as the program itself reaches it.
    pub fn open_port(&mut self) -> SocketAddr {
        self.last_port += 1;
        SocketAddr::from((Ipv4Addr::LOCALHOST, self.last_port))
    }

    pub fn seats(&self) -> impl Iterator<Item = &TestClient> {
        self.peer.iter().flat_map(Peer::seats)
    }

    pub fn seats_mut(&mut self) -> impl Iterator<Item = &mut TestClient> {
        self.peer.iter_mut().flat_map(Peer::seats_mut)
    }

    /// Takes a datagram that has come to its computer, if the port is one of its own.
    pub fn receive(&mut self, delivery: &Delivery, now: Instant) {
        let &Delivery {
            port,
            from,
            ref bytes,
            ..
        } = delivery;
        if port == self.game_port
            && let Some(server) = &mut self.server
        {
            self.knock_count += usize::from(from.port() == KNOCK_PORT);
            server.receive(from, bytes, now);
        }
        if port == self.standby_port
            && !self.is_standby_stalled
            && let Some(standby) = &mut self.standby
        {
            self.received_bytes += bytes.len();
            standby.receive(from, bytes, now);
        }
        if let Some(seat) = self.seats_mut().find(|seat| seat.address.port() == port) {
            seat.client.receive(from, bytes, now);
        }
    }

    /// Runs all of it for a tick. Returns whether it has taken the game over.
    pub fn update(&mut self, lan: &mut Lan, now: Instant) -> bool {
        for delivery in self.unread.take().unwrap_or_default() {
            self.receive(&delivery, now);
        }
        self.run_server(lan, now);
        let has_taken_over = self.run_standby(lan, now);
        self.run_peer(lan, now);

        let computer = self.computer;
        for seat in self.seats_mut() {
            for datagram in seat.run_frame(now) {
                lan.send(computer, seat.address.port(), datagram, now);
            }
        }
        has_taken_over
    }

    fn run_server(&mut self, lan: &mut Lan, now: Instant) {
        let Some(server) = &mut self.server else {
            return;
        };
        server.update(now, 0);
        for datagram in server.take_datagrams() {
            lan.send(self.computer, self.game_port, datagram, now);
        }
        self.reports.extend(server.take_reports());
        self.server.take_if(|server| server.has_ended());
    }

    fn run_standby(&mut self, lan: &mut Lan, now: Instant) -> bool {
        let Some(standby) = &mut self.standby else {
            return false;
        };
        let takeover = standby.update(now, 0);
        for datagram in standby.take_datagrams() {
            lan.send(self.computer, self.standby_port, datagram, now);
        }
        let Some(takeover) = takeover else {
            return false;
        };
        self.server = Some(standby.host(takeover, self.game_port, now));
        true
    }

    fn run_peer(&mut self, lan: &mut Lan, now: Instant) {
        let Some(peer) = &mut self.peer else {
            return;
        };
        peer.update(self.is_willing, now);
        for report in self.standby.iter_mut().flat_map(Standby::take_reports) {
            peer.receive_report(report, now);
        }
        for order in peer.take_orders() {
            self.carry_out(order, lan, now);
        }
    }

    fn carry_out(&mut self, order: PeerOrder, lan: &mut Lan, now: Instant) {
        match order {
            PeerOrder::StartStandby(duties) => {
                let address = self.open_port();
                let setup = StandbySetup {
                    address,
                    secret: SecretKey([8; 32]).derive(&address),
                    rankings: BTreeMap::new(),
                };
                self.standby_port = address.port();
                self.standby = Some(Standby::new(setup, duties, now));
            }
            PeerOrder::TellStandby(order) => self.standby.as_mut().unwrap().obey(order, now),
            PeerOrder::StopStandby => self.standby = None,
            PeerOrder::Knock(datagram) => lan.send(self.computer, KNOCK_PORT, datagram, now),
        }
    }
}
