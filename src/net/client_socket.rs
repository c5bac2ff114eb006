//! A client's way to a server that may have both IPv4 and IPv6 addresses.

use super::timed_socket::TimedSocket;
use super::{ArrivalTiming, Bind, Datagram, Socket};
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Instant;

/// One socket for each address family that the server has, used as if they were one.
pub struct ClientSocket {
    sockets: Vec<TimedSocket>,
    timing: ArrivalTiming,
    sending: SendRecord,
}

/// Whether the system has ever taken a datagram to be sent.
enum SendRecord {
    NothingTried,
    /// Every attempt has failed, the last for this reason.
    AlwaysFailed(io::Error),
    HasSent,
}

impl ClientSocket {
    /// Opens the sockets that it takes to reach `servers`. Fails only if none can be opened.
    pub fn toward(servers: &[SocketAddr], timing: ArrivalTiming) -> io::Result<ClientSocket> {
        let mut sockets = Vec::new();
        let mut last_error = ErrorKind::AddrNotAvailable.into();
        for is_of_family in [SocketAddr::is_ipv4, SocketAddr::is_ipv6] {
            // A socket that reaches another machine reaches this one too.
            let of_family = servers.iter().copied().filter(is_of_family);
            let Some(furthest) = of_family.min_by_key(|server| server.ip().is_loopback()) else {
                continue;
            };
            match open_toward(furthest, timing) {
                Ok(socket) => sockets.push(socket),
                Err(error) => last_error = error,
            }
        }

        if sockets.is_empty() {
            return Err(last_error);
        }
        Ok(ClientSocket {
            sockets,
            timing,
            sending: SendRecord::NothingTried,
        })
    }

    /// Opens another socket if it takes one to reach `peer`, as it may when the game moves. A game
    /// that `bind` keeps on this machine stays there.
    pub fn extend_to(&mut self, peer: SocketAddr, bind: Bind) {
        let is_allowed = peer.ip().is_loopback() || !bind.is_loopback();
        if is_allowed && self.socket_for(peer).is_none() {
            self.sockets.extend(open_toward(peer, self.timing));
        }
    }

    fn socket_for(&self, peer: SocketAddr) -> Option<&TimedSocket> {
        self.sockets.iter().find(|socket| {
            let own = socket.local_address();
            own.is_ipv4() == peer.is_ipv4() && (peer.ip().is_loopback() || !own.ip().is_loopback())
        })
    }

    /// Sends a datagram from a socket that reaches its peer. Without one, it is lost.
    pub fn send(&mut self, datagram: &Datagram) {
        let Some(socket) = self.socket_for(datagram.peer) else {
            return;
        };
        match (socket.try_send(datagram), &self.sending) {
            (Ok(()), _) => self.sending = SendRecord::HasSent,
            (Err(_), SendRecord::HasSent) => {}
            (Err(error), _) => self.sending = SendRecord::AlwaysFailed(error),
        }
    }

    /// The system's reason, if it has refused every datagram so far. Then it is no fault of the
    /// server's that nothing comes back.
    pub fn send_failure(&self) -> Option<&io::Error> {
        match &self.sending {
            SendRecord::AlwaysFailed(error) => Some(error),
            SendRecord::NothingTried | SendRecord::HasSent => None,
        }
    }

    /// Calls `handle` with the sender, the bytes and the time of each datagram that has arrived.
    pub fn receive(&self, mut handle: impl FnMut(SocketAddr, &[u8], Instant)) {
        for socket in &self.sockets {
            socket.receive(&mut handle);
        }
    }
}

/// Opens a socket of `peer`'s family. A game on this machine needs none that other machines can
/// reach.
fn open_toward(peer: SocketAddr, timing: ArrivalTiming) -> io::Result<TimedSocket> {
    let ip = match peer.ip() {
        IpAddr::V4(ip) if ip.is_loopback() => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(ip) if ip.is_loopback() => Ipv6Addr::LOCALHOST.into(),
        IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
        IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
    };
    TimedSocket::new(Socket::open_on_any_port(ip)?, timing)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn datagram_to(peer: SocketAddr) -> Datagram {
        Datagram {
            peer,
            bytes: vec![1],
        }
    }

    #[test]
    fn a_send_failure_is_reported_only_while_nothing_has_been_sent() {
        let listener = Socket::open_on_any_port(Ipv4Addr::LOCALHOST.into()).unwrap();
        let reachable = listener.local_address();
        // No system sends to port zero.
        let refused = SocketAddr::from((Ipv4Addr::LOCALHOST, 0));
        let mut socket = ClientSocket::toward(&[reachable], ArrivalTiming::WhenRead).unwrap();

        socket.send(&datagram_to(refused));
        assert!(socket.send_failure().is_some());

        socket.send(&datagram_to(reachable));
        socket.send(&datagram_to(refused));
        assert!(socket.send_failure().is_none());
    }
}
