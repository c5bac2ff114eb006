//! A relay on loopback that delays one guest's datagrams, and counts them.

use crate::net::{Bind, Datagram, ListenError, Socket};
use std::collections::VecDeque;
use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::thread;
use std::time::Duration;
use web_time::Instant;

/// Each way.
const DELAY: Duration = Duration::from_millis(25);
const POLL_PERIOD: Duration = Duration::from_millis(1);

/// What a guest joins in the place of the server.
pub struct SlowLink {
    socket: Socket,
    server: SocketAddr,
    guest_datagrams: AtomicU32,
    is_closed: AtomicBool,
}

impl SlowLink {
    pub fn to(server: SocketAddr) -> Result<SlowLink, ListenError> {
        Ok(SlowLink {
            socket: Socket::listen(Bind::LOOPBACK, Some(0))?,
            server,
            guest_datagrams: AtomicU32::new(0),
            is_closed: AtomicBool::new(false),
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.socket.local_address()
    }

    /// How many datagrams the guest has sent so far.
    pub fn guest_datagrams(&self) -> u32 {
        self.guest_datagrams.load(Ordering::Relaxed)
    }

    pub fn close(&self) {
        self.is_closed.store(true, Ordering::Relaxed);
    }

    /// Forwards until another thread closes it.
    pub fn run(&self) {
        let mut guest = self.server;
        let mut in_flight = VecDeque::new();
        while !self.is_closed.load(Ordering::Relaxed) {
            let now = Instant::now();
            self.socket.receive(|from, bytes| {
                let peer = if from == self.server {
                    guest
                } else {
                    guest = from;
                    self.guest_datagrams.fetch_add(1, Ordering::Relaxed);
                    self.server
                };
                let bytes = bytes.to_vec();
                in_flight.push_back((now + DELAY, Datagram { peer, bytes }));
            });
            while let Some((_, datagram)) = in_flight.pop_front_if(|(due, _)| *due <= now) {
                self.socket.send(&datagram);
            }
            thread::sleep(POLL_PERIOD);
        }
    }
}
