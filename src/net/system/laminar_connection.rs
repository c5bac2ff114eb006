//! One laminar connection, driven without a socket or a clock.
//!
//! Every packet is unreliable and sequenced: it may be lost, and is dropped if a later one has
//! overtaken it. laminar's reliable packets have no resend timer, and drop the connection when they
//! are answered by unreliable ones. So the protocol itself repeats what must arrive.
//!
//! ```text
//! laminar's header:   protocol id | type | delivery | ordering | sequence number | stream
//! ```
//!
//! Only the sequence number travels, and the receiver puts the rest back. That saves six bytes, and
//! no other kind of packet can reach laminar: ordered ones behind a gap would hold megabytes.

use crate::net::sequenced_packet::SequencedPacket;
use laminar::{Config, Connection, ConnectionMessenger, Packet, SocketEvent, VirtualConnection};
use std::net::{Ipv4Addr, SocketAddr};
use web_time::Instant;

/// The length of the header before the sequence number.
const PREFIX_BYTES: usize = 5;
const STREAM: u8 = 0;

/// Numbers the packets that one end sends, and drops those that reach it out of order.
pub struct LaminarConnection {
    connection: VirtualConnection,
    messenger: CapturingMessenger,
    /// The header before the sequence number, which is the same in every packet.
    prefix: Vec<u8>,
}

impl LaminarConnection {
    pub fn new(now: Instant) -> LaminarConnection {
        let config = Config {
            fragment_reassembly_buffer_size: 1,
            // This limits what it sends, and allocates nothing.
            receive_buffer_max_size: usize::MAX,
            ..Config::default()
        };
        let mut messenger = CapturingMessenger {
            config,
            output: None,
        };
        // The address is only a label, and a peer's real one may change.
        let peer = SocketAddr::from((Ipv4Addr::UNSPECIFIED, 0));
        let connection = VirtualConnection::create_connection(&mut messenger, peer, now);
        let mut laminar = LaminarConnection {
            connection,
            messenger,
            prefix: Vec::new(),
        };

        // laminar tells its protocol id only by writing it.
        laminar.prefix = laminar.with_header(Vec::new(), now).unwrap_or_default();
        laminar.prefix.truncate(PREFIX_BYTES);
        laminar
    }

    /// Gives `payload` the next number. `None` if laminar refuses it.
    pub fn send(&mut self, payload: Vec<u8>, now: Instant) -> Option<SequencedPacket> {
        let packet = self.with_header(payload, now)?;
        let (&[high, low, _stream], payload) = packet.get(PREFIX_BYTES..)?.split_first_chunk()?;
        Some(SequencedPacket {
            sequence: u16::from_be_bytes([high, low]),
            payload: payload.to_vec(),
        })
    }

    /// The packet's payload, or `None` if a later packet has overtaken it.
    pub fn receive(&mut self, packet: &SequencedPacket, now: Instant) -> Option<Vec<u8>> {
        let [high, low] = packet.sequence.to_be_bytes();
        let whole = [&self.prefix[..], &[high, low, STREAM], &packet.payload].concat();
        self.connection
            .process_packet(&mut self.messenger, &whole, now);
        self.messenger.output.take()
    }

    fn with_header(&mut self, payload: Vec<u8>, now: Instant) -> Option<Vec<u8>> {
        let peer = self.connection.remote_address;
        let packet = Packet::unreliable_sequenced(peer, payload, Some(STREAM));
        self.connection
            .process_event(&mut self.messenger, packet, now);
        self.messenger.output.take()
    }
}

/// Stands in for laminar's socket and its event queue, and keeps the last bytes put into either.
struct CapturingMessenger {
    config: Config,
    output: Option<Vec<u8>>,
}

impl ConnectionMessenger<SocketEvent> for CapturingMessenger {
    fn config(&self) -> &Config {
        &self.config
    }

    fn send_event(&mut self, _: &SocketAddr, event: SocketEvent) {
        if let SocketEvent::Packet(packet) = event {
            self.output = Some(packet.payload().to_vec());
        }
    }

    fn send_packet(&mut self, _: &SocketAddr, payload: &[u8]) {
        self.output = Some(payload.to_vec());
    }
}
