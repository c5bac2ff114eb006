//! Sockets, addresses and broadcast. Carries bytes, and is the only room that names laminar.

mod address;
mod interfaces;
mod laminar_connection;
mod socket;

pub use address::{Address, AddressError};
pub use interfaces::Bind;
pub use laminar_connection::LaminarConnection;
pub use socket::{ClientSocket, ListenError, Socket};

use std::net::SocketAddr;
use std::ops::RangeInclusive;

pub const DEFAULT_PORT: u16 = 10960;
/// A host takes the first of these that is free, and discovery asks on all of them.
pub const PORTS: RangeInclusive<u16> = DEFAULT_PORT..=DEFAULT_PORT + 7;
/// Fits every network without fragments, which laminar corrupts when they are reordered.
pub const MAX_DATAGRAM_BYTES: usize = 1200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Datagram {
    /// Where it is going, or where it came from.
    pub peer: SocketAddr,
    pub bytes: Vec<u8>,
}
