//! The two kinds of link by which guests reach a machine. Above this file, a guest is an address.

use crate::net::{Datagram, ServerSocket};
use crate::site::WebSockets;
use std::net::SocketAddr;
use std::time::Duration;

/// A UDP socket, and the WebSockets of the TCP port beside it, if there is one.
pub struct GuestLinks {
    pub udp: ServerSocket,
    pub web: Option<WebSockets>,
}

impl GuestLinks {
    /// Calls `handle` with the sender and the bytes of each datagram that has arrived, and with its wait
    /// as far as that is known.
    pub fn receive(&mut self, mut handle: impl FnMut(SocketAddr, &[u8], Duration)) {
        let Some(web) = &mut self.web else {
            return self.udp.receive(handle);
        };
        self.udp.receive(|from, datagram, wait| {
            web.note_udp_sender(from);
            handle(from, datagram, wait);
        });
        web.receive(|from, datagram| handle(from, datagram, Duration::ZERO));
    }

    /// Sends each datagram by the link on which its peer was last heard. Never blocks.
    pub fn send(&self, datagrams: impl Iterator<Item = Datagram>) {
        let by_udp = match &self.web {
            Some(web) => web.send(datagrams),
            None => datagrams.collect(),
        };
        for datagram in &by_udp {
            self.udp.send(datagram);
        }
    }
}
