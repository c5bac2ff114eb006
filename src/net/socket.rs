//! A UDP socket that never blocks, for a server or for discovery.

use super::interfaces::broadcast_address;
use super::{Bind, Datagram, MAX_DATAGRAM_BYTES, PORTS};
use socket2::{Domain, Type};
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};

/// The most datagrams that one call reads, so that a flood cannot hold up a tick.
const MAX_READS_PER_CALL: usize = 1024;
const RECEIVE_BUFFER_BYTES: usize = 4 * 1024 * 1024;

/// Why a server cannot open its socket.
#[derive(Debug, thiserror::Error)]
pub enum ListenError {
    #[error("port {0} is in use by another program")]
    PortTaken(u16),
    #[error("ports {} to {} are all in use", PORTS.start(), PORTS.end())]
    AllPortsTaken,
    #[error("cannot listen on {0}: {1}")]
    Other(SocketAddr, io::Error),
}

/// A non-blocking UDP socket. One that listens on every IPv6 address carries IPv4 too.
pub struct Socket {
    udp: UdpSocket,
    local_address: SocketAddr,
}

impl Socket {
    /// Opens a server's socket on `port`, or else on the first of [`PORTS`] that is free.
    pub fn listen(bind: Bind, port: Option<u16>) -> Result<Socket, ListenError> {
        let ip = match bind {
            Bind::Only(ip) => ip,
            Bind::Everywhere if is_ipv6_available() => Ipv6Addr::UNSPECIFIED.into(),
            Bind::Everywhere => Ipv4Addr::UNSPECIFIED.into(),
        };
        let candidates = port.map_or(PORTS, |port| port..=port);

        for candidate in candidates {
            let address = SocketAddr::new(ip, candidate);
            match Socket::open(address) {
                Ok(socket) => return Ok(socket),
                Err(error) if error.kind() == ErrorKind::AddrInUse => continue,
                Err(error) => return Err(ListenError::Other(address, error)),
            }
        }
        Err(port.map_or(ListenError::AllPortsTaken, ListenError::PortTaken))
    }

    /// Opens a second socket for the broadcasts of this one's network, if it needs one: a socket
    /// that is bound to a single address hears none.
    pub fn broadcast_listener(&self) -> Option<Socket> {
        let interface = Bind::Only(self.local_address.ip()).interfaces().pop()?;
        let ip = broadcast_address(&interface)?;
        Socket::open(SocketAddr::new(ip, self.local_address.port())).ok()
    }

    /// Opens a socket that may broadcast, on any free port.
    pub fn for_discovery(bind: Bind) -> io::Result<Socket> {
        let ip = match bind {
            Bind::Only(ip) => ip,
            Bind::Everywhere => Ipv4Addr::UNSPECIFIED.into(),
        };
        let socket = Socket::open_on_any_port(ip)?;
        socket.udp.set_broadcast(true)?;
        Ok(socket)
    }

    pub(super) fn open_on_any_port(ip: IpAddr) -> io::Result<Socket> {
        Socket::open(SocketAddr::new(ip, 0))
    }

    fn open(address: SocketAddr) -> io::Result<Socket> {
        let socket = socket2::Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
        if address.is_ipv6() {
            socket.set_only_v6(false)?;
        }
        // A smaller buffer than asked for still works.
        let _ = socket.set_recv_buffer_size(RECEIVE_BUFFER_BYTES);
        socket.set_nonblocking(true)?;
        socket.bind(&address.into())?;

        let udp = UdpSocket::from(socket);
        let local_address = udp.local_addr()?;
        Ok(Socket { udp, local_address })
    }

    pub fn local_address(&self) -> SocketAddr {
        self.local_address
    }

    /// Sends a datagram. One that cannot be sent counts as lost, which the protocol expects.
    pub fn send(&self, datagram: &Datagram) {
        let _ = self.try_send(datagram);
    }

    /// Sends a datagram, or says why the system would not.
    pub(super) fn try_send(&self, datagram: &Datagram) -> io::Result<()> {
        let mut peer = datagram.peer;
        if let IpAddr::V4(ip) = peer.ip()
            && self.local_address.is_ipv6()
        {
            peer.set_ip(ip.to_ipv6_mapped().into());
        }
        self.udp.send_to(&datagram.bytes, peer)?;
        Ok(())
    }

    /// Calls `handle` with the sender and the bytes of each datagram that has arrived. Oversized
    /// ones are dropped.
    pub fn receive(&self, mut handle: impl FnMut(SocketAddr, &[u8])) {
        // The spare byte tells an oversized datagram from one of the largest size.
        let mut buffer = [0; MAX_DATAGRAM_BYTES + 1];
        for _ in 0..MAX_READS_PER_CALL {
            match self.udp.recv_from(&mut buffer) {
                Ok((length, _)) if length > MAX_DATAGRAM_BYTES => continue,
                Ok((length, mut from)) => {
                    from.set_ip(from.ip().to_canonical());
                    handle(from, &buffer[..length]);
                }
                Err(error) if error.kind() == ErrorKind::WouldBlock => return,
                // Windows reports a departed peer as a failed read.
                Err(_) => continue,
            }
        }
    }
}

fn is_ipv6_available() -> bool {
    Socket::open_on_any_port(Ipv6Addr::UNSPECIFIED.into()).is_ok()
}
