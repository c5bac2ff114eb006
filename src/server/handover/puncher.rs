//! Opens a machine's own firewall to those who are about to send to it.
//!
//! A laptop's firewall lets a datagram in only from an address that its socket has lately sent to,
//! and asks its owner nothing about those. So two guests can reach each other if both send. The
//! first datagram need not even arrive.

use crate::net::Datagram;
use crate::protocol::ConnectionlessPacket;
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;
use web_time::Instant;

/// Well within the half minute for which firewalls remember. A punch that is made while the network
/// is down opens nothing, so this is also how long an opening can be missing afterwards.
const PUNCH_INTERVAL: Duration = Duration::from_secs(3);

/// When each address was last sent a punch.
#[derive(Default)]
pub struct HolePuncher(BTreeMap<SocketAddr, Instant>);

impl HolePuncher {
    /// Sends to each of `addresses` that is new, or is due again.
    pub fn keep_open(
        &mut self,
        addresses: impl IntoIterator<Item = SocketAddr>,
        now: Instant,
        outgoing: &mut Vec<Datagram>,
    ) {
        self.0
            .retain(|_, &mut sent_at| now - sent_at < PUNCH_INTERVAL);
        for peer in addresses {
            self.0.entry(peer).or_insert_with(|| {
                let bytes = ConnectionlessPacket::Punch.to_bytes();
                outgoing.push(Datagram { peer, bytes });
                now
            });
        }
    }
}
