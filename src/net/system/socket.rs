//! A UDP socket that never blocks.

use super::interfaces::needs_zone;
use super::port_sharing::{keep_port, share_port};
use crate::net::port_choice::{ListenError, open_on_chosen_port};
use crate::net::{Bind, Datagram, MAX_DATAGRAM_BYTES};
use socket2::{Domain, Type};
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};

/// The most datagrams that one call reads, so that a flood cannot hold up a tick.
pub(super) const MAX_READS_PER_CALL: usize = 1024;
const RECEIVE_BUFFER_BYTES: usize = 4 * 1024 * 1024;
/// What is sent to a computer that has left the network stays in it for seconds.
const SEND_BUFFER_BYTES: usize = 1024 * 1024;

/// What a socket is for, which decides its options.
#[derive(Clone, Copy)]
pub(super) enum SocketRole {
    /// An end of a game's connections. It has its port to itself, and on the unspecified IPv6
    /// address it carries IPv4 too.
    Game,
    /// Broadcasts discovery probes.
    Prober,
    /// Hears probes, on a port that it shares with the listeners of other servers.
    SharedListener,
}

/// A non-blocking UDP socket.
pub struct Socket {
    udp: UdpSocket,
    local_address: SocketAddr,
}

impl Socket {
    /// Opens a server's socket on `port`, or else on the first of the game's ports that is free.
    pub fn listen(bind: Bind, port: Option<u16>) -> Result<Socket, ListenError> {
        open_on_chosen_port(listening_ip(bind), port, |address| {
            Socket::open(address, SocketRole::Game)
        })
    }

    pub(super) fn open_on_any_port(ip: IpAddr) -> io::Result<Socket> {
        Socket::open(SocketAddr::new(ip, 0), SocketRole::Game)
    }

    pub(super) fn open(address: SocketAddr, role: SocketRole) -> io::Result<Socket> {
        let socket = socket2::Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
        if address.is_ipv6() {
            socket.set_only_v6(!matches!(role, SocketRole::Game))?;
        }
        match role {
            SocketRole::Game => keep_port(&socket)?,
            SocketRole::Prober => socket.set_broadcast(address.is_ipv4())?,
            SocketRole::SharedListener => share_port(&socket)?,
        }
        // A smaller buffer than asked for still works.
        let _ = socket.set_recv_buffer_size(RECEIVE_BUFFER_BYTES);
        let _ = socket.set_send_buffer_size(SEND_BUFFER_BYTES);
        socket.set_nonblocking(true)?;
        socket.bind(&with_own_zone(address).into())?;

        let udp = UdpSocket::from(socket);
        let local_address = udp.local_addr()?;
        Ok(Socket { udp, local_address })
    }

    pub fn local_address(&self) -> SocketAddr {
        self.local_address
    }

    pub(super) fn udp(&self) -> &UdpSocket {
        &self.udp
    }

    /// `peer` as this socket must name it: an IPv6 socket takes IPv4 addresses in mapped form.
    pub(super) fn in_own_family(&self, peer: SocketAddr) -> SocketAddr {
        match peer.ip() {
            IpAddr::V4(ip) if self.local_address.is_ipv6() => {
                SocketAddr::new(ip.to_ipv6_mapped().into(), peer.port())
            }
            IpAddr::V4(_) | IpAddr::V6(_) => peer,
        }
    }

    /// Sends a datagram. One that cannot be sent counts as lost, which the protocol expects.
    pub fn send(&self, datagram: &Datagram) {
        let _ = self.try_send(datagram);
    }

    /// Sends a datagram, or says why the system would not.
    pub(super) fn try_send(&self, datagram: &Datagram) -> io::Result<()> {
        let peer = self.in_own_family(datagram.peer);
        self.udp.send_to(&datagram.bytes, peer)?;
        Ok(())
    }

    /// Calls `handle` with the sender and the bytes of each datagram that has arrived. Oversized
    /// ones are dropped. Returns false if there were too many to read them all.
    pub fn receive(&self, mut handle: impl FnMut(SocketAddr, &[u8])) -> bool {
        // The spare byte tells an oversized datagram from one of the largest size.
        let mut buffer = [0; MAX_DATAGRAM_BYTES + 1];
        for _ in 0..MAX_READS_PER_CALL {
            match self.udp.recv_from(&mut buffer) {
                Ok((length, _)) if length > MAX_DATAGRAM_BYTES => continue,
                Ok((length, from)) => handle(canonical(from), &buffer[..length]),
                Err(error) if error.kind() == ErrorKind::WouldBlock => return true,
                // Windows reports a departed peer as a failed read.
                Err(_) => continue,
            }
        }
        false
    }
}

/// Turns an IPv4 address that is mapped into IPv6 back into itself.
pub(super) fn canonical(mut address: SocketAddr) -> SocketAddr {
    address.set_ip(address.ip().to_canonical());
    address
}

/// A link-local IPv6 address can be bound only together with the interface that has it.
pub(super) fn with_own_zone(address: SocketAddr) -> SocketAddr {
    if let IpAddr::V6(ip) = address.ip()
        && needs_zone(address.ip())
        && let Some(interface) = Bind::Only(address.ip()).sole_interface()
    {
        return interface.on_link(ip, address.port());
    }
    address
}

/// The one address on which a server hears all that `bind` allows.
pub(super) fn listening_ip(bind: Bind) -> IpAddr {
    match bind {
        Bind::Only(ip) => ip,
        Bind::Everywhere if is_ipv6_available() => Ipv6Addr::UNSPECIFIED.into(),
        Bind::Everywhere => Ipv4Addr::UNSPECIFIED.into(),
    }
}

fn is_ipv6_available() -> bool {
    Socket::open_on_any_port(Ipv6Addr::UNSPECIFIED.into()).is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::DISCOVERY_PORT;

    #[test]
    fn no_game_takes_the_discovery_port() {
        let result = Socket::listen(Bind::LOOPBACK, Some(DISCOVERY_PORT));
        assert!(matches!(result, Err(ListenError::Other(..))));
    }

    #[test]
    fn the_port_of_a_game_is_taken() {
        let first = Socket::listen(Bind::LOOPBACK, Some(0)).unwrap();
        let second = Socket::listen(Bind::LOOPBACK, Some(first.local_address().port()));
        assert!(matches!(second, Err(ListenError::PortTaken(_))));
    }
}
