//! A browser's side of the network: it lets a page open WebSockets, and nothing else.

pub use super::ordered_numbering::OrderedNumbering as PacketNumbering;

use crate::net::address::{Address, AddressError, AddressHost};
use crate::net::{ArrivalTiming, Bind, Datagram, LinkKind};
use std::cell::OnceCell;
use std::io;
use std::net::{IpAddr, SocketAddr};
use web_time::Instant;

type LinkOpener = Box<dyn Fn() -> Box<dyn PageLink>>;

thread_local! {
    static OPENER: OnceCell<LinkOpener> = const { OnceCell::new() };
}

/// What the platform makes a client's socket of. It may lose a datagram, but keeps their order.
pub trait PageLink {
    fn send(&mut self, datagram: &Datagram);

    /// What has come since the last call, each with the time of its arrival.
    fn take_received(&self) -> Vec<(Datagram, Instant)>;
}

/// Installs the platform's links, as a logger is installed: once, before anything needs one.
pub fn open_links_with(opener: LinkOpener) {
    OPENER.with(|installed| installed.set(opener).ok());
}

/// A client's way to a server, and to any machine that its game may move to.
pub struct ClientSocket(Box<dyn PageLink>);

impl ClientSocket {
    pub const LINK: LinkKind = LinkKind::WebSocket;

    pub fn open(_: Bind, _: ArrivalTiming) -> io::Result<ClientSocket> {
        let link = OPENER.with(|opener| opener.get().map(|open| open()));
        link.map(ClientSocket)
            .ok_or(io::ErrorKind::Unsupported.into())
    }

    pub fn send(&mut self, datagram: &Datagram) {
        self.0.send(datagram);
    }

    /// A browser never says why a socket has failed.
    pub fn send_failure(&self) -> Option<&io::Error> {
        None
    }

    /// Calls `handle` with the sender, the bytes and the time of each datagram that has arrived.
    pub fn receive(&self, mut handle: impl FnMut(SocketAddr, &[u8], Instant)) {
        for (datagram, arrived) in self.0.take_received() {
            handle(datagram.peer, &datagram.bytes, arrived);
        }
    }
}

impl Bind {
    /// A page is not told its computer's addresses.
    pub fn known_ips_for_guests(self) -> Option<Vec<IpAddr>> {
        None
    }
}

impl Address {
    /// A page can look no name up.
    pub fn resolve(&self, _: Bind) -> Result<Vec<SocketAddr>, AddressError> {
        match &self.host {
            AddressHost::Ip(ip) => Ok(vec![SocketAddr::new(*ip, self.port)]),
            AddressHost::Name(name) => Err(AddressError::UnknownName(name.clone())),
        }
    }
}
