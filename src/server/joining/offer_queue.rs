//! The offers of key exchanges that wait for an update with time to spare.
//!
//! Each IP address has one place in the queue, however often it asks. So a flood delays a newcomer
//! by one exchange for each address in it, and cannot keep them out.

use crate::protocol::KeyOffer;
use std::collections::{HashMap, VecDeque};
use std::net::{IpAddr, SocketAddr};

/// The last of these is served after 17 s, which is within a client's patience.
const MAX_QUEUED_ADDRESSES: usize = 4096;

/// An offer whose cookie has been checked, and where it came from.
#[derive(Clone, Copy)]
pub struct ReceivedOffer {
    pub from: SocketAddr,
    pub offer: KeyOffer,
}

/// The latest offer of each waiting address, in the order in which the addresses first asked.
#[derive(Default)]
pub struct OfferQueue {
    order: VecDeque<IpAddr>,
    latest: HashMap<IpAddr, ReceivedOffer>,
}

impl OfferQueue {
    /// An offer that finds the queue full is dropped, and its client sends it again.
    pub fn push(&mut self, received: ReceivedOffer) {
        let ip = received.from.ip();
        if !self.latest.contains_key(&ip) {
            if self.order.len() == MAX_QUEUED_ADDRESSES {
                return;
            }
            self.order.push_back(ip);
        }
        self.latest.insert(ip, received);
    }

    pub fn is_empty(&self) -> bool {
        self.order.is_empty()
    }

    pub fn pop(&mut self) -> Option<ReceivedOffer> {
        let ip = self.order.pop_front()?;
        self.latest.remove(&ip)
    }
}
