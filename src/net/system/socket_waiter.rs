//! Lets a thread sleep until a datagram arrives, a time passes, or another thread wakes it.

use super::Socket;
use mio::net::UdpSocket;
use mio::{Events, Interest, Poll, Token, Waker};
use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::time::Duration;

/// Whoever is woken reads all of its sockets, so nothing needs telling apart.
const ANY: Token = Token(0);
const MAX_EVENTS: usize = 8;

/// Waits on any number of sockets. It keeps their ports open until it is dropped.
pub struct SocketWaiter {
    poll: Poll,
    events: Events,
    sockets: Vec<UdpSocket>,
    waker: WaitInterrupter,
}

/// Ends the present or the next wait of a [`SocketWaiter`], from any thread.
#[derive(Clone)]
pub struct WaitInterrupter(Arc<Waker>);

impl SocketWaiter {
    pub fn new() -> io::Result<SocketWaiter> {
        let poll = Poll::new()?;
        let waker = Waker::new(poll.registry(), ANY)?;
        Ok(SocketWaiter {
            poll,
            events: Events::with_capacity(MAX_EVENTS),
            sockets: Vec::new(),
            waker: WaitInterrupter(Arc::new(waker)),
        })
    }

    pub fn interrupter(&self) -> WaitInterrupter {
        self.waker.clone()
    }

    pub(super) fn watch(&mut self, socket: &Socket) -> io::Result<()> {
        let mut socket = UdpSocket::from_std(socket.udp().try_clone()?);
        let registry = self.poll.registry();
        registry.register(&mut socket, ANY, Interest::READABLE)?;
        self.sockets.push(socket);
        Ok(())
    }

    /// Sleeps for at most `timeout`, rounded up to a millisecond. Only a datagram that is new is
    /// sure to end the wait, so read the sockets after each.
    pub fn wait(&mut self, timeout: Option<Duration>) {
        for socket in &self.sockets {
            // On Windows, mio watches a socket again only once it has seen a read come up empty.
            let _ = socket.try_io(|| Err::<(), _>(ErrorKind::WouldBlock.into()));
        }
        // A signal makes it fail, which is only an early end.
        let _ = self.poll.poll(&mut self.events, timeout);
    }
}

impl WaitInterrupter {
    pub fn interrupt(&self) {
        // Nothing else could wake the thread, so there is nothing to do about a failure.
        let _ = self.0.wake();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::{Bind, Datagram};

    #[test]
    fn each_datagram_ends_an_endless_wait() {
        let socket = Socket::listen(Bind::LOOPBACK, Some(0)).unwrap();
        let mut waiter = SocketWaiter::new().unwrap();
        waiter.watch(&socket).unwrap();

        let mut received = Vec::new();
        for number in 0..3 {
            socket.send(&Datagram {
                peer: socket.local_address(),
                bytes: vec![number],
            });
            while received.len() <= number.into() {
                waiter.wait(None);
                socket.receive(|_, bytes| received.extend_from_slice(bytes));
            }
        }

        assert_eq!(received, [0, 1, 2]);
    }
}
