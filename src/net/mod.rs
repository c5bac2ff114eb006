//! The transport: UDP sockets, their framing, addresses and this machine's network interfaces.
//!
//! It carries bytes and knows nothing of what they mean. It is the only module that names laminar.

mod address;
mod bind;
mod framing;
#[cfg(any(web, test))]
mod ordered_numbering;
mod port_choice;
mod sequenced_packet;
mod socket_outbox;
#[cfg_attr(web, path = "system_web.rs")]
mod system;

pub use address::{Address, AddressError};
pub use bind::Bind;
pub use framing::{FrameError, UdpFraming};
pub use port_choice::ListenError;
pub use socket_outbox::SocketOutbox;
pub use system::ClientSocket;
#[cfg(not(web))]
pub use system::{
    DiscoverySocket, ServerSocket, Socket, SocketWaiter, WaitInterrupter, listen_on_tcp,
};
#[cfg(web)]
pub use system::{PageLink, open_links_with};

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

/// How exactly the arrivals at a socket are timed.
#[derive(Clone, Copy)]
pub enum ArrivalTiming {
    /// By a thread of the socket's own.
    Exact,
    /// By when they are asked for. It suits those who have many sockets, or show no ping.
    WhenRead,
}
