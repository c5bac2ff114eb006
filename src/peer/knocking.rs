//! Shows a new host whether newcomers could reach it.
//!
//! Its guests get in through holes that it has punched for them, which says nothing of anyone else.
//! So each of their machines also asks for the game from a port that the host has never heard of.

use crate::net::Datagram;
use crate::protocol::{ConnectionlessPacket, Nonce};
use std::net::SocketAddr;
use std::time::Duration;
use web_time::Instant;

const KNOCK_INTERVAL: Duration = Duration::from_secs(5);
/// Ten minutes, in which the host's player may get round to the firewall's question.
const KNOCK_COUNT: u32 = 120;

/// The knocks that are still to be made at one host.
pub struct Knocking {
    host: SocketAddr,
    next_at: Instant,
    left: u32,
}

impl Knocking {
    /// `None` for a host on this computer, which no firewall keeps from it.
    pub fn at(host: SocketAddr, now: Instant) -> Option<Knocking> {
        (!host.ip().is_loopback()).then_some(Knocking {
            host,
            next_at: now,
            left: KNOCK_COUNT,
        })
    }

    pub fn take_due(&mut self, now: Instant) -> Option<Datagram> {
        if now < self.next_at {
            return None;
        }
        self.left = self.left.checked_sub(1)?;
        self.next_at = now + KNOCK_INTERVAL;
        Some(Datagram {
            peer: self.host,
            bytes: ConnectionlessPacket::Discover(Nonce([0; 8])).to_bytes(),
        })
    }
}
