//! The transport: UDP sockets, their framing, addresses and this machine's network interfaces.
//!
//! It carries bytes and knows nothing of what they mean. It is the only module that names laminar.

mod adapter_kind;
mod address;
mod address_rank;
mod bind;
mod client_socket;
mod discovery;
mod framing;
mod interface_list;
mod interfaces;
mod laminar_connection;
mod port_choice;
mod port_sharing;
mod server_socket;
mod socket;
mod socket_outbox;
mod socket_waiter;
mod tcp_listener;
mod timed_socket;

pub use address::{Address, AddressError};
pub use bind::Bind;
pub use client_socket::ClientSocket;
pub use discovery::DiscoverySocket;
pub use framing::{FrameError, UdpFraming};
pub use port_choice::ListenError;
pub use server_socket::ServerSocket;
pub use socket::Socket;
pub use socket_outbox::SocketOutbox;
pub use socket_waiter::{SocketWaiter, WaitInterrupter};
pub use tcp_listener::listen_on_tcp;
pub use timed_socket::ArrivalTiming;

use serde::{Deserialize, Serialize};
use std::net::SocketAddr;
use std::ops::RangeInclusive;

/// The port of an address that names none.
pub const DEFAULT_PORT: u16 = 10960;
/// The game's ports. A host takes the first that is free, and discovery asks on all of them.
pub const PORTS: RangeInclusive<u16> = DEFAULT_PORT..=DEFAULT_PORT + 7;
/// The port that all open servers of a machine share, to hear discovery. No game is played on it.
pub const DISCOVERY_PORT: u16 = DEFAULT_PORT - 1;
/// The size of the largest datagram. It fits every network without being split on its way.
pub const MAX_DATAGRAM_BYTES: usize = 1200;

/// The payload of one UDP datagram, and the address of the other end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Datagram {
    /// Where it is going, or where it came from.
    pub peer: SocketAddr,
    pub bytes: Vec<u8>,
}

/// What carries a client's datagrams.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LinkKind {
    Udp,
    /// A web page's. It reaches only a machine that hosts, since a successor which listened on TCP
    /// would have its firewall ask its player a question in the middle of a game.
    WebSocket,
}
