//! Simulated links, which delay, reorder, lose and duplicate datagrams.

use crate::arena::GameRng;
use rand::RngExt;
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;
use web_time::Instant;

/// The delay and loss of a simulated link, in each direction.
#[derive(Clone, Copy)]
pub struct LinkConditions {
    pub delay_ms: f64,
    /// The most by which one datagram's delay differs from `delay_ms`.
    pub jitter_ms: f64,
    /// The share of datagrams that never arrive.
    pub loss: f64,
    /// The share of the others that arrive twice.
    pub duplicates: f64,
}

pub const CLEAN: LinkConditions = LinkConditions {
    delay_ms: 1.0,
    jitter_ms: 0.0,
    loss: 0.0,
    duplicates: 0.0,
};
pub const POOR: LinkConditions = LinkConditions {
    delay_ms: 25.0,
    jitter_ms: 10.0,
    loss: 0.05,
    duplicates: 0.0,
};
pub const AWFUL: LinkConditions = LinkConditions {
    delay_ms: 75.0,
    jitter_ms: 25.0,
    loss: 0.2,
    duplicates: 0.05,
};
pub const SILENT: LinkConditions = LinkConditions { loss: 1.0, ..CLEAN };

impl LinkConditions {
    fn random_copies(self, rng: &mut GameRng) -> usize {
        if rng.random_bool(self.loss) {
            0
        } else if rng.random_bool(self.duplicates) {
            2
        } else {
            1
        }
    }

    fn random_delay(self, rng: &mut GameRng) -> Duration {
        let jitter_ms = rng.random_range(-self.jitter_ms..=self.jitter_ms);
        Duration::from_secs_f64((self.delay_ms + jitter_ms) / 1e3)
    }
}

/// A datagram with both of its addresses.
#[derive(Clone)]
pub struct RoutedDatagram {
    pub from: SocketAddr,
    pub to: SocketAddr,
    pub bytes: Vec<u8>,
}

/// When a datagram arrives. Those of one instant arrive in the order in which they were sent.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct DatagramArrival {
    at: Instant,
    order: u64,
}

/// The datagrams that are on their way, on all links.
#[derive(Default)]
pub struct InFlightDatagrams {
    queue: BTreeMap<DatagramArrival, RoutedDatagram>,
    sent_count: u64,
}

impl InFlightDatagrams {
    pub fn send(
        &mut self,
        datagram: RoutedDatagram,
        link: LinkConditions,
        now: Instant,
        rng: &mut GameRng,
    ) {
        for copy in std::iter::repeat_n(datagram, link.random_copies(rng)) {
            self.send_for(now + link.random_delay(rng), copy);
        }
    }

    /// Has a datagram arrive at this time.
    pub fn send_for(&mut self, at: Instant, datagram: RoutedDatagram) {
        self.sent_count += 1;
        let order = self.sent_count;
        self.queue.insert(DatagramArrival { at, order }, datagram);
    }

    pub fn next_arrival(&self) -> Option<Instant> {
        self.queue.keys().next().map(|arrival| arrival.at)
    }

    /// Takes the first datagram that has arrived by `now`.
    pub fn take_arrived(&mut self, now: Instant) -> Option<RoutedDatagram> {
        if self.next_arrival()? > now {
            return None;
        }
        self.queue.pop_first().map(|(_, datagram)| datagram)
    }
}
