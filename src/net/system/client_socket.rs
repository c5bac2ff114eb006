//! A client's way to a server, and to any machine that its game may move to.

use super::Socket;
use super::socket::listening_ip;
use super::timed_socket::TimedSocket;
use crate::net::{ArrivalTiming, Bind, Datagram, LinkKind};
use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use web_time::Instant;

/// A port that the system has chosen, from which a client sends first.
///
/// It is the same port toward every machine and in both address families, so a host can tell a
/// successor where its guests will come from. Only on loopback does each family need its own.
pub struct ClientSocket {
    sockets: Vec<TimedSocket>,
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
    pub const LINK: LinkKind = LinkKind::Udp;

    /// With a loopback `bind`, nothing that is sent from it leaves this machine.
    pub fn open(bind: Bind, timing: ArrivalTiming) -> io::Result<ClientSocket> {
        let open = |ip| TimedSocket::new(Socket::open_on_any_port(ip)?, timing);
        let mut sockets = Vec::new();
        if bind.is_loopback() {
            sockets.push(open(Ipv4Addr::LOCALHOST.into())?);
            // A machine without IPv6 still plays over IPv4.
            sockets.extend(open(Ipv6Addr::LOCALHOST.into()));
        } else {
            sockets.push(open(listening_ip(Bind::Everywhere))?);
        }
        Ok(ClientSocket {
            sockets,
            sending: SendRecord::NothingTried,
        })
    }

    fn socket_for(&self, peer: SocketAddr) -> Option<&TimedSocket> {
        self.sockets.iter().find(|socket| {
            let own = socket.local_address();
            own.ip().is_unspecified()
                || (own.is_ipv4() == peer.is_ipv4() && peer.ip().is_loopback())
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
        let mut socket = ClientSocket::open(Bind::LOOPBACK, ArrivalTiming::WhenRead).unwrap();

        socket.send(&datagram_to(refused));
        assert!(socket.send_failure().is_some());

        socket.send(&datagram_to(reachable));
        socket.send(&datagram_to(refused));
        assert!(socket.send_failure().is_none());
    }
}
