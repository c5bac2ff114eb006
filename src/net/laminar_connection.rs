//! One laminar connection, driven without a socket or a clock.
//!
//! Only unreliable packets are used. laminar's reliable ones have no resend timer, and drop the
//! connection when they are answered by unreliable ones; its sequenced ones let duplicates through.
//! So the protocol numbers its own messages and repeats what must arrive.

use laminar::{Config, Connection, ConnectionMessenger, Packet, SocketEvent, VirtualConnection};
use std::net::SocketAddr;
use std::time::Instant;

/// laminar's header after its protocol id: a whole packet, unreliable, in no order.
const PLAIN_PACKET: [u8; 3] = [0, 0, 0];

/// Costs almost 2 MB, so make one only after a handshake.
pub struct LaminarConnection {
    connection: VirtualConnection,
    tray: Tray,
}

/// Catches what the connection puts out.
struct Tray {
    config: Config,
    bytes: Option<Vec<u8>>,
}

impl LaminarConnection {
    pub const OVERHEAD: usize = 5;

    pub fn new(peer: SocketAddr, now: Instant) -> LaminarConnection {
        let mut tray = Tray {
            config: Config {
                fragment_reassembly_buffer_size: 1,
                ..Config::default()
            },
            bytes: None,
        };
        LaminarConnection {
            connection: VirtualConnection::create_connection(&mut tray, peer, now),
            tray,
        }
    }

    pub fn wrap(&mut self, payload: Vec<u8>, now: Instant) -> Vec<u8> {
        let packet = Packet::unreliable(self.connection.remote_address, payload);
        self.connection.process_event(&mut self.tray, packet, now);
        self.tray.bytes.take().unwrap_or_default()
    }

    /// Lets only plain packets reach laminar: ordered ones behind a gap would hold megabytes.
    pub fn unwrap(&mut self, packet: &[u8], now: Instant) -> Option<Vec<u8>> {
        if packet.get(2..LaminarConnection::OVERHEAD)? != PLAIN_PACKET {
            return None;
        }
        self.connection.process_packet(&mut self.tray, packet, now);
        self.tray.bytes.take()
    }
}

impl ConnectionMessenger<SocketEvent> for Tray {
    fn config(&self) -> &Config {
        &self.config
    }

    fn send_event(&mut self, _: &SocketAddr, event: SocketEvent) {
        if let SocketEvent::Packet(packet) = event {
            self.bytes = Some(packet.payload().to_vec());
        }
    }

    fn send_packet(&mut self, _: &SocketAddr, payload: &[u8]) {
        self.bytes = Some(payload.to_vec());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_packets_pass_and_no_other_kind_does() {
        let (peer, now) = (SocketAddr::from(([127, 0, 0, 1], 1)), Instant::now());
        let (mut sender, mut receiver) = (
            LaminarConnection::new(peer, now),
            LaminarConnection::new(peer, now),
        );
        let packet = sender.wrap(vec![7; 1100], now);
        assert_eq!(packet.len(), 1100 + LaminarConnection::OVERHEAD);
        assert_eq!(receiver.unwrap(&packet, now), Some(vec![7; 1100]));
        for byte in 2..LaminarConnection::OVERHEAD {
            let mut other = packet.clone();
            other[byte] = 1;
            assert_eq!(receiver.unwrap(&other, now), None);
        }
    }
}
