//! A server's sockets: the game's own, and those on which it hears discovery.
//!
//! Left to itself, a socket that listens on every address answers from the one that the routes
//! prefer. A joiner who asked at another would have a firewall drop that answer, so each answer
//! here leaves from the address at which its peer last asked.

use super::discovery::{answer_address, join_probe_groups, open_listeners};
use super::socket::{MAX_READS_PER_CALL, canonical};
use super::{Socket, SocketWaiter};
use crate::net::{Bind, Datagram, MAX_DATAGRAM_BYTES};
use quinn_udp::{RecvMeta, Transmit, UdpSocketState};
use std::collections::HashMap;
use std::io::{self, ErrorKind, IoSliceMut};
use std::mem;
use std::net::{IpAddr, SocketAddr};
use std::time::{Duration, UNIX_EPOCH};

/// The system may hand over this much of one peer's datagrams in one read.
const MAX_READ_BYTES: usize = 1 << 16;
/// The most reads that one system call does, where the system can do several.
const READS_PER_BATCH: usize = 16;
/// Several reads' worth of new peers, so that a flood does not push out a player.
const PEERS_PER_GENERATION: usize = 4 * MAX_READS_PER_CALL;

/// The socket of a game, which answers from the address that it was asked at.
pub struct ServerSocket {
    socket: Socket,
    /// Reads in batches, and reads and sets the local address of each datagram. `None` if the
    /// system refuses, as Wine does for IPv4.
    packet_info: Option<UdpSocketState>,
    asked_addresses: AskedAddresses,
    /// Room for a batch of reads. The system gives memory only to the little of it that is used.
    buffer: Vec<u8>,
    discovery_listeners: Vec<Socket>,
    /// Whether the listeners still wait for the system to list this machine's interfaces.
    awaits_interfaces: bool,
    /// This machine's addresses other than loopback, once the listeners have their interfaces.
    own_ips: Vec<IpAddr>,
    is_reached: bool,
    /// Whether a datagram from another machine shows that anyone could send one.
    shows_reach: fn(&[u8]) -> bool,
}

impl ServerSocket {
    pub fn new(socket: Socket) -> ServerSocket {
        ServerSocket {
            packet_info: UdpSocketState::new(socket.udp().into()).ok(),
            socket,
            asked_addresses: AskedAddresses::default(),
            buffer: vec![0; READS_PER_BATCH * MAX_READ_BYTES],
            discovery_listeners: Vec::new(),
            awaits_interfaces: false,
            own_ips: Vec::new(),
            is_reached: false,
            shows_reach: |_| true,
        }
    }

    /// Starts to hear the probes of those who look for games, whatever the game's own port.
    pub fn listen_for_probes(&mut self) {
        self.discovery_listeners = open_listeners(self.socket.local_address());
        self.awaits_interfaces = true;
        self.take_interfaces();
    }

    /// Does what needs this machine's interfaces, if they are known by now.
    fn take_interfaces(&mut self) {
        let bind = Bind::to(Some(self.socket.local_address().ip()));
        let Some(interfaces) = bind.known_interfaces() else {
            return;
        };
        self.awaits_interfaces = false;

        join_probe_groups(&self.discovery_listeners, &interfaces);
        for interface in interfaces {
            let ips = interface.addresses.iter().map(|network| network.addr());
            self.own_ips.extend(ips);
        }
    }

    /// Has a datagram to any of its sockets end `waiter`'s waits.
    pub fn watch_with(&self, waiter: &mut SocketWaiter) -> io::Result<()> {
        waiter.watch(&self.socket)?;
        for listener in &self.discovery_listeners {
            waiter.watch(listener)?;
        }
        Ok(())
    }

    /// Whether another machine has sent anything to the game's own port, which shows that no
    /// firewall is in the way. Opening the Join screen is enough.
    pub fn is_reached(&self) -> bool {
        self.is_reached
    }

    /// For a server that sends first to some, so that a firewall would let their datagrams in too.
    pub fn count_as_reach_only(&mut self, shows_reach: fn(&[u8]) -> bool) {
        self.shows_reach = shows_reach;
    }

    /// Calls `handle` with each datagram that has come to a discovery listener, and with the
    /// address at which to answer it.
    pub fn receive_probes(&self, mut handle: impl FnMut(SocketAddr, &[u8])) {
        let game_address = self.socket.local_address();
        for listener in &self.discovery_listeners {
            listener.receive(|from, datagram| handle(answer_address(game_address, from), datagram));
        }
    }

    /// Calls `handle` with the sender and the bytes of each datagram that has come to the game's
    /// own port, and for how long it has waited to be read, where the system tells that. Oversized ones
    /// are dropped.
    pub fn receive(&mut self, mut handle: impl FnMut(SocketAddr, &[u8], Duration)) {
        if self.awaits_interfaces {
            self.take_interfaces();
        }

        let has_many_addresses = self.socket.local_address().ip().is_unspecified();
        let mut batch = [RecvMeta::default(); READS_PER_BATCH];
        let mut reads = 0;
        while reads < MAX_READS_PER_CALL {
            let count = match self.read(&mut batch) {
                Ok(count) => count,
                Err(error) if error.kind() == ErrorKind::WouldBlock => return,
                // Windows reports a departed peer as a failed read.
                Err(_) => 0,
            };
            reads += count.max(1);
            let unix_time = UNIX_EPOCH.elapsed().unwrap_or_default();

            for (received, bytes) in batch[..count]
                .iter()
                .zip(self.buffer.chunks(MAX_READ_BYTES))
            {
                if !(1..=MAX_DATAGRAM_BYTES).contains(&received.stride) {
                    continue;
                }
                let from = canonical(received.addr);
                if !self.is_reached
                    && !self.awaits_interfaces
                    && is_another_machine(from.ip(), &self.own_ips)
                {
                    self.is_reached = (self.shows_reach)(&bytes[..received.len]);
                }
                if has_many_addresses && let Some(asked) = received.dst_ip {
                    self.asked_addresses.insert(from, asked);
                }
                let wait = unix_time.saturating_sub(received.timestamp.unwrap_or(unix_time));
                for datagram in bytes[..received.len].chunks(received.stride) {
                    handle(from, datagram, wait);
                }
                // Datagrams that came in one read count one by one.
                reads += received.len.saturating_sub(1) / received.stride;
            }
        }
    }

    /// Sends a datagram. One that cannot be sent counts as lost, which the protocol expects.
    pub fn send(&self, datagram: &Datagram) {
        let asked = self.asked_addresses.get(datagram.peer);
        let Some((packet_info, asked)) = self.packet_info.as_ref().zip(asked) else {
            // There is no address to choose, so the system's will do.
            return self.socket.send(datagram);
        };
        let transmit = Transmit {
            destination: self.socket.in_own_family(datagram.peer),
            ecn: None,
            contents: &datagram.bytes,
            segment_size: None,
            src_ip: Some(asked),
        };
        let udp = self.socket.udp();
        if packet_info.try_send(udp.into(), &transmit).is_err() {
            // Nothing can come from a broadcast address, or from one that has been taken away.
            self.socket.send(datagram);
        }
    }

    /// Returns how many reads it has done. Each fills its part of the buffer with one or more
    /// datagrams of one peer.
    fn read(&mut self, batch: &mut [RecvMeta; READS_PER_BATCH]) -> io::Result<usize> {
        let udp = self.socket.udp();
        if let Some(packet_info) = &self.packet_info {
            let mut parts = self.buffer.chunks_mut(MAX_READ_BYTES);
            let mut parts: [IoSliceMut; READS_PER_BATCH] =
                std::array::from_fn(|_| IoSliceMut::new(parts.next().unwrap_or_default()));
            return packet_info.recv(udp.into(), &mut parts, batch);
        }

        let (length, from) = udp.recv_from(&mut self.buffer[..MAX_READ_BYTES])?;
        batch[0].addr = from;
        batch[0].len = length;
        batch[0].stride = length;
        Ok(1)
    }
}

/// A firewall lets this machine's own datagrams through, whichever address they come from.
fn is_another_machine(ip: IpAddr, own_ips: &[IpAddr]) -> bool {
    !ip.is_loopback() && !own_ips.contains(&ip)
}

/// The local address at which each recent peer last asked.
///
/// Its size is bounded: when the newer generation is full, the older one is forgotten.
#[derive(Default)]
struct AskedAddresses {
    newer: HashMap<SocketAddr, IpAddr>,
    older: HashMap<SocketAddr, IpAddr>,
}

impl AskedAddresses {
    fn insert(&mut self, peer: SocketAddr, asked: IpAddr) {
        if self.newer.len() >= PEERS_PER_GENERATION {
            mem::swap(&mut self.newer, &mut self.older);
            self.newer.clear();
        }
        self.newer.insert(peer, asked);
    }

    fn get(&self, peer: SocketAddr) -> Option<IpAddr> {
        let asked = self.newer.get(&peer).or_else(|| self.older.get(&peer));
        asked.copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_window_on_this_machine_does_not_show_that_others_can_reach_it() {
        let own_ips = [IpAddr::from([10, 0, 0, 2])];

        assert!(!is_another_machine([127, 0, 0, 1].into(), &own_ips));
        assert!(!is_another_machine([10, 0, 0, 2].into(), &own_ips));
        assert!(is_another_machine([10, 0, 0, 7].into(), &own_ips));
    }

    #[test]
    fn a_flood_of_peers_pushes_out_only_the_silent() {
        let asked = IpAddr::from([10, 0, 0, 2]);
        let player = SocketAddr::from(([10, 0, 0, 7], 1));
        let silent = SocketAddr::from(([10, 0, 0, 8], 1));
        let mut addresses = AskedAddresses::default();
        addresses.insert(silent, asked);

        for port in 0..=u16::MAX {
            if usize::from(port) % PEERS_PER_GENERATION == 0 {
                addresses.insert(player, asked);
            }
            addresses.insert(SocketAddr::from(([10, 0, 0, 9], port)), asked);
            assert_eq!(addresses.get(player), Some(asked));
        }
        assert_eq!(addresses.get(silent), None);
    }
}
