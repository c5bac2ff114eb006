//! UDP sockets that never block.

use super::{Bind, Datagram, MAX_DATAGRAM_BYTES, PORTS};
use if_addrs::IfAddr;
use socket2::{Domain, Type};
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};

/// Per call, so that a flood cannot hold up a tick.
const MOST_READS: usize = 1024;
const RECEIVE_BUFFER: usize = 4 << 20;

#[derive(Debug, thiserror::Error)]
pub enum ListenError {
    #[error("port {0} is in use by another program")]
    PortTaken(u16),
    #[error("ports {} to {} are all in use", PORTS.start(), PORTS.end())]
    AllPortsTaken,
    #[error("cannot listen on {0}: {1}")]
    Other(SocketAddr, io::Error),
}

pub struct Socket {
    udp: UdpSocket,
    local: SocketAddr,
}

impl Socket {
    /// Listens on `port`, or else on the first free one of the game's range.
    pub fn listen(bind: Bind, port: Option<u16>) -> Result<Socket, ListenError> {
        let ip = match bind {
            Bind::Only(ip) => ip,
            Bind::Everywhere if Socket::open((Ipv6Addr::UNSPECIFIED, 0).into()).is_ok() => {
                Ipv6Addr::UNSPECIFIED.into()
            }
            Bind::Everywhere => Ipv4Addr::UNSPECIFIED.into(),
        };
        for candidate in port.map_or(PORTS, |port| port..=port) {
            match Socket::open((ip, candidate).into()) {
                Err(error) if error.kind() == ErrorKind::AddrInUse => {}
                other => {
                    return other
                        .map_err(|error| ListenError::Other((ip, candidate).into(), error));
                }
            }
        }
        Err(port.map_or(ListenError::AllPortsTaken, ListenError::PortTaken))
    }

    /// A socket bound to one address hears no broadcasts, so such a host listens for them apart.
    pub fn broadcast_listener(&self) -> Option<Socket> {
        let IfAddr::V4(v4) = Bind::Only(self.local.ip()).interfaces().pop()?.addr else {
            return None;
        };
        Socket::open((v4.ip | !v4.netmask, self.local.port()).into()).ok()
    }

    pub fn for_discovery(bind: Bind) -> io::Result<Socket> {
        let ip = if let Bind::Only(ip) = bind {
            ip
        } else {
            Ipv4Addr::UNSPECIFIED.into()
        };
        let socket = Socket::open((ip, 0).into())?;
        socket.udp.set_broadcast(true)?;
        Ok(socket)
    }

    fn open(address: SocketAddr) -> io::Result<Socket> {
        let socket = socket2::Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
        if address.is_ipv6() {
            socket.set_only_v6(false)?;
        }
        // A smaller buffer than asked for still works.
        let _ = socket.set_recv_buffer_size(RECEIVE_BUFFER);
        socket.set_nonblocking(true)?;
        socket.bind(&address.into())?;
        let udp = UdpSocket::from(socket);
        Ok(Socket {
            local: udp.local_addr()?,
            udp,
        })
    }

    pub fn local_address(&self) -> SocketAddr {
        self.local
    }

    /// A datagram that cannot be sent is as good as lost, which the protocol expects.
    pub fn send(&self, datagram: &Datagram) {
        let peer = match datagram.peer {
            SocketAddr::V4(v4) if self.local.is_ipv6() => {
                (v4.ip().to_ipv6_mapped(), v4.port()).into()
            }
            peer => peer,
        };
        let _ = self.udp.send_to(&datagram.bytes, peer);
    }

    /// Hands over what has arrived, less anything oversized.
    pub fn receive(&self, mut take: impl FnMut(SocketAddr, &[u8])) {
        let mut buffer = [0; MAX_DATAGRAM_BYTES + 1];
        for _ in 0..MOST_READS {
            match self.udp.recv_from(&mut buffer) {
                Ok((length, mut from)) if length <= MAX_DATAGRAM_BYTES => {
                    from.set_ip(from.ip().to_canonical());
                    take(from, &buffer[..length]);
                }
                Err(error) if error.kind() == ErrorKind::WouldBlock => return,
                // Windows reports a departed peer as a failed read.
                Ok(_) | Err(_) => {}
            }
        }
    }
}

/// A client's sockets: one for each address family that its server may have.
pub struct ClientSocket(Vec<Socket>);

impl ClientSocket {
    pub fn toward(servers: &[SocketAddr]) -> io::Result<ClientSocket> {
        let families: [(IpAddr, IpAddr); 2] = [
            (Ipv4Addr::LOCALHOST.into(), Ipv4Addr::UNSPECIFIED.into()),
            (Ipv6Addr::LOCALHOST.into(), Ipv6Addr::UNSPECIFIED.into()),
        ];
        let (mut sockets, mut failure) = (Vec::new(), ErrorKind::AddrNotAvailable.into());
        for (loopback, anywhere) in families {
            let mut of_family = servers
                .iter()
                .filter(|server| server.is_ipv4() == loopback.is_ipv4())
                .peekable();
            if of_family.peek().is_some() {
                let ip = if of_family.all(|server| server.ip().is_loopback()) {
                    loopback
                } else {
                    anywhere
                };
                match Socket::open((ip, 0).into()) {
                    Ok(socket) => sockets.push(socket),
                    Err(error) => failure = error,
                }
            }
        }
        if sockets.is_empty() {
            Err(failure)
        } else {
            Ok(ClientSocket(sockets))
        }
    }

    pub fn send(&self, datagram: &Datagram) {
        if let Some(socket) = self
            .0
            .iter()
            .find(|socket| socket.local.is_ipv4() == datagram.peer.is_ipv4())
        {
            socket.send(datagram);
        }
    }

    pub fn receive(&self, mut take: impl FnMut(SocketAddr, &[u8])) {
        self.0.iter().for_each(|socket| socket.receive(&mut take));
    }
}
