//! A network of computers on virtual time, with firewalls, one-way links and changes of address.

use crate::arena::GameRng;
use crate::net::{Datagram, MAX_DATAGRAM_BYTES};
use crate::net_tests::network::{CLEAN, InFlightDatagrams, LinkConditions, RoutedDatagram};
use rand::SeedableRng;
use std::collections::{BTreeMap, BTreeSet};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;
use web_time::Instant;

/// The shortest time for which a real firewall remembers what has gone out.
const FIREWALL_MEMORY: Duration = Duration::from_secs(30);

/// Computers on one network. A computer is named by its index.
pub struct Lan {
    pub computers: Vec<Computer>,
    pub link: LinkConditions,
    /// The pairs of computers, sender first, between which nothing passes.
    pub cut: BTreeSet<(usize, usize)>,
    /// How many datagrams each computer has sent into a cut link.
    pub lost_counts: BTreeMap<usize, usize>,
    address_count: u8,
    rng: GameRng,
    in_flight: InFlightDatagrams,
}

/// One computer's network card.
pub struct Computer {
    pub ip: IpAddr,
    pub firewall: Option<Firewall>,
}

/// Lets in only what comes from an address to which the same port has lately sent.
#[derive(Default)]
pub struct Firewall {
    last_sent: BTreeMap<(u16, SocketAddr), Instant>,
}

/// A datagram that has got through to a port.
#[derive(Clone)]
pub struct Delivery {
    pub computer: usize,
    pub port: u16,
    pub from: SocketAddr,
    pub bytes: Vec<u8>,
}

impl Lan {
    pub fn new(link: LinkConditions, seed: u64) -> Lan {
        Lan {
            computers: Vec::new(),
            link,
            cut: BTreeSet::new(),
            lost_counts: BTreeMap::new(),
            address_count: 0,
            rng: GameRng::seed_from_u64(seed),
            in_flight: InFlightDatagrams::default(),
        }
    }

    pub fn add_computer(&mut self, firewall: Option<Firewall>) -> usize {
        let ip = self.next_ip();
        self.computers.push(Computer { ip, firewall });
        self.computers.len() - 1
    }

    /// Whatever is sent to the computer's old address is lost from now on.
    pub fn change_address(&mut self, computer: usize) {
        self.computers[computer].ip = self.next_ip();
    }

    /// Cuts every link between `side` and the other computers.
    pub fn isolate(&mut self, side: &[usize]) {
        for &inside in side {
            for outside in (0..self.computers.len()).filter(|other| !side.contains(other)) {
                self.cut.extend([(inside, outside), (outside, inside)]);
            }
        }
    }

    /// Cuts every link, as a router does that is switched off.
    pub fn cut_all(&mut self) {
        for computer in 0..self.computers.len() {
            self.isolate(&[computer]);
        }
    }

    pub fn send(&mut self, computer: usize, port: u16, datagram: Datagram, now: Instant) {
        let Datagram { peer, bytes } = datagram;
        assert!(bytes.len() <= MAX_DATAGRAM_BYTES, "{} bytes", bytes.len());
        let sender = &mut self.computers[computer];
        if let Some(firewall) = &mut sender.firewall {
            firewall.last_sent.insert((port, peer), now);
        }

        // On its way, a datagram over loopback is addressed to the computer that it stays in.
        let mut from = SocketAddr::new(sender.ip, port);
        let mut to = peer;
        if peer.ip().is_loopback() {
            from.set_ip(peer.ip());
            to.set_ip(sender.ip);
        }
        let Some(receiver) = self.computer_at(to) else {
            return;
        };
        if self.cut.contains(&(computer, receiver)) {
            *self.lost_counts.entry(computer).or_default() += 1;
        } else {
            let link = if receiver == computer {
                CLEAN
            } else {
                self.link
            };
            let routed = RoutedDatagram { from, to, bytes };
            self.in_flight.send(routed, link, now, &mut self.rng);
        }
    }

    /// The next datagram that has arrived by `now`, and that no firewall has dropped.
    pub fn next_delivery(&mut self, now: Instant) -> Option<Delivery> {
        loop {
            let RoutedDatagram { from, to, bytes } = self.in_flight.take_arrived(now)?;
            if let Some(computer) = self.computer_at(to)
                && self.computers[computer].lets_in(from, to.port(), now)
            {
                let port = to.port();
                return Some(Delivery {
                    computer,
                    port,
                    from,
                    bytes,
                });
            }
        }
    }

    fn computer_at(&self, address: SocketAddr) -> Option<usize> {
        self.computers.iter().position(|one| one.ip == address.ip())
    }

    fn next_ip(&mut self) -> IpAddr {
        self.address_count += 1;
        Ipv4Addr::new(10, 0, 0, self.address_count).into()
    }
}

impl Computer {
    fn lets_in(&self, from: SocketAddr, port: u16, now: Instant) -> bool {
        let Some(firewall) = &self.firewall else {
            return true;
        };
        let sent_at = firewall.last_sent.get(&(port, from));
        let is_own = from.ip().is_loopback() || from.ip() == self.ip;
        is_own || sent_at.is_some_and(|&sent_at| now - sent_at < FIREWALL_MEMORY)
    }
}
