//! The sockets with which games are found: the one that asks, and those on which a server listens.
//!
//! A probe is broadcast on every network, loopback included, since only a broadcast reaches all
//! the servers that share [`DISCOVERY_PORT`]. It also goes to each of [`PORTS`], which shows a host
//! that its game's own port can be reached.

use super::Socket;
use super::address_rank::likeliest_first;
use super::interfaces::{ALL_NODES, NetworkInterface};
use super::socket::SocketRole;
use super::timed_socket::TimedSocket;
use crate::net::{ArrivalTiming, Bind, DISCOVERY_PORT, Datagram, PORTS};
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use web_time::Instant;

/// Reaches every listener on this machine, and no other machine.
const LOOPBACK_BROADCAST: Ipv4Addr = Ipv4Addr::new(127, 255, 255, 255);

/// Sends probes to every network that the game may use, and receives the answers.
pub struct DiscoverySocket {
    bind: Bind,
    /// One for each address family, on the same port.
    sockets: Vec<TimedSocket>,
}

impl DiscoverySocket {
    pub fn open(bind: Bind) -> io::Result<DiscoverySocket> {
        let (first_ip, ipv6) = match bind {
            Bind::Everywhere => (Ipv4Addr::UNSPECIFIED.into(), Some(Ipv6Addr::UNSPECIFIED)),
            Bind::Only(ip) if ip.is_loopback() => {
                (Ipv4Addr::LOCALHOST.into(), Some(Ipv6Addr::LOCALHOST))
            }
            Bind::Only(ip) => (ip, None),
        };
        let first = open_prober(SocketAddr::new(first_ip, 0))?;
        let port = first.local_address().port();

        let mut sockets = vec![first];
        if let Some(ip) = ipv6 {
            // A machine without IPv6 still finds games over IPv4.
            sockets.extend(open_prober((ip, port).into()).ok());
        }
        Ok(DiscoverySocket { bind, sockets })
    }

    /// False until the system has listed this machine's networks. A probe then reaches none of them.
    pub fn knows_networks(&self) -> bool {
        self.bind.known_interfaces().is_some()
    }

    /// Sends `probe` to every port at which a server may hear it.
    pub fn broadcast(&self, probe: &[u8]) {
        let interfaces = self.bind.known_interfaces().unwrap_or_default();
        for target in probe_targets(self.bind, &interfaces) {
            for port in PORTS.chain([DISCOVERY_PORT]) {
                let mut peer = target;
                peer.set_port(port);
                let bytes = probe.to_vec();
                self.send(&Datagram { peer, bytes });
            }
        }
    }

    /// Calls `handle` with the sender, the bytes and the time of each datagram that has arrived.
    pub fn receive(&self, mut handle: impl FnMut(SocketAddr, &[u8], Instant)) {
        for socket in &self.sockets {
            socket.receive(&mut handle);
        }
    }

    fn send(&self, datagram: &Datagram) {
        for socket in &self.sockets {
            if socket.local_address().is_ipv4() == datagram.peer.is_ipv4() {
                // A probe that cannot be sent finds nothing.
                let _ = socket.try_send(datagram);
            }
        }
    }
}

fn open_prober(address: SocketAddr) -> io::Result<TimedSocket> {
    let socket = Socket::open(address, SocketRole::Prober)?;
    TimedSocket::new(socket, ArrivalTiming::Exact)
}

/// Each network's own broadcast address, since 255.255.255.255 is unreachable on a switch with no
/// router, and then this machine itself. Their ports mean nothing.
fn probe_targets(bind: Bind, interfaces: &[NetworkInterface]) -> Vec<SocketAddr> {
    // The likeliest network is asked first, so that our own games are listed by that address.
    let ranked_ips = likeliest_first(interfaces);
    let mut interfaces: Vec<_> = interfaces.iter().filter(|each| each.is_up()).collect();
    interfaces.sort_by_key(|interface| best_position(interface, &ranked_ips));

    let broadcasts = interfaces
        .iter()
        .flat_map(|interface| interface.broadcast_addresses(0));
    let mut own_ips = vec![bind.own_address()];
    // A game that is confined to loopback broadcasts nothing at all.
    if bind == Bind::Everywhere {
        own_ips.push(LOOPBACK_BROADCAST.into());
    }

    let mut targets = Vec::new();
    for target in broadcasts.chain(own_ips.into_iter().map(|ip| SocketAddr::new(ip, 0))) {
        if !targets.contains(&target) {
            targets.push(target);
        }
    }
    targets
}

/// How many of `ranked_ips` come before the first that belongs to `interface`.
fn best_position(interface: &NetworkInterface, ranked_ips: &[IpAddr]) -> usize {
    let is_foreign = |ip: &&IpAddr| interface.addresses.iter().all(|net| net.addr() != **ip);
    ranked_ips.iter().take_while(is_foreign).count()
}

/// Opens the sockets on which the server at `game_address` hears probes. It does without any that
/// cannot be opened, since its game can still be joined.
pub fn open_listeners(game_address: SocketAddr) -> Vec<Socket> {
    let interface = Bind::to(Some(game_address.ip())).sole_interface();
    let mut listeners = Vec::new();
    for address in listener_addresses(game_address, interface.as_slice()) {
        match Socket::open(address, SocketRole::SharedListener) {
            Ok(listener) => listeners.push(listener),
            Err(error) => log::warn!("cannot listen for discovery on {address}: {error}"),
        }
    }
    listeners
}

/// Has the listeners hear the probes that come over IPv6 on each of `interfaces`.
pub fn join_probe_groups(listeners: &[Socket], interfaces: &[NetworkInterface]) {
    for listener in listeners {
        if listener.local_address().is_ipv6() {
            for interface in interfaces.iter().filter(|each| each.has_ipv6()) {
                // Linux delivers this group to a socket that has not joined it, too.
                let _ = listener
                    .udp()
                    .join_multicast_v6(&ALL_NODES, interface.index);
            }
        }
    }
}

/// Where the server at `game_address` must listen, besides there. None of them is an address at
/// which a game is played, so no listener takes a game's datagrams.
fn listener_addresses(
    game_address: SocketAddr,
    interfaces: &[NetworkInterface],
) -> Vec<SocketAddr> {
    let mut shared = game_address;
    shared.set_port(DISCOVERY_PORT);
    let game_ip = game_address.ip();

    if game_ip == Ipv6Addr::UNSPECIFIED {
        return vec![(Ipv4Addr::UNSPECIFIED, DISCOVERY_PORT).into(), shared];
    }
    // On Windows even a socket that is bound to one address hears its network's broadcasts.
    if game_ip.is_unspecified() || cfg!(windows) {
        return vec![shared];
    }
    if game_ip.is_loopback() {
        return vec![
            (LOOPBACK_BROADCAST, DISCOVERY_PORT).into(),
            (Ipv4Addr::LOCALHOST, DISCOVERY_PORT).into(),
        ];
    }

    let mut broadcasts = interfaces
        .iter()
        .flat_map(|interface| interface.broadcast_addresses(DISCOVERY_PORT));
    let broadcast = broadcasts.find(|address| address.ip() != game_ip);
    vec![broadcast.unwrap_or(shared)]
}

/// Where the server at `game_address` answers a probe from `prober`.
///
/// IPv6 has no broadcast on loopback, so a server on `::1` hears probes over IPv4. It answers to
/// the prober's IPv6 socket, which has the same port.
pub fn answer_address(game_address: SocketAddr, prober: SocketAddr) -> SocketAddr {
    if game_address.ip() == Ipv6Addr::LOCALHOST {
        return (Ipv6Addr::LOCALHOST, prober.port()).into();
    }
    prober
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::system::adapter_kind::AdapterKind;
    use crate::net::system::interfaces::LinkState;

    fn shown(addresses: Vec<SocketAddr>) -> String {
        let texts: Vec<String> = addresses.iter().map(SocketAddr::to_string).collect();
        texts.join(" ")
    }

    fn listeners(game_address: &str, interface_addresses: &str) -> String {
        let interface = NetworkInterface::made_up(AdapterKind::Hardware, interface_addresses);
        let game_address = game_address.parse().unwrap();
        shown(listener_addresses(game_address, &[interface]))
    }

    #[test]
    fn a_loopback_bind_asks_nowhere_else() {
        let targets = probe_targets(Bind::LOOPBACK, &Bind::LOOPBACK.fresh_interfaces());
        assert_eq!(shown(targets), "127.0.0.1:0");
    }

    #[test]
    fn each_network_that_is_up_is_asked_once_and_the_likeliest_first() {
        let lan = "10.0.0.4/24 10.0.0.5/24 fd00::4/64 fe80::4/64";
        let interfaces = [
            NetworkInterface::made_up(AdapterKind::Bridge, "172.17.0.1/16"),
            NetworkInterface::made_up(AdapterKind::Hardware, lan),
            NetworkInterface {
                link: LinkState::Down,
                ..NetworkInterface::made_up(AdapterKind::Hardware, "192.168.1.7/24")
            },
        ];
        assert_eq!(
            shown(probe_targets(Bind::Everywhere, &interfaces)),
            "10.0.0.255:0 [ff02::1%2]:0 172.17.255.255:0 127.0.0.1:0 127.255.255.255:0"
        );
    }

    #[test]
    fn a_server_on_every_address_listens_in_both_families() {
        assert_eq!(
            listeners("[::]:7000", "10.0.0.4/24"),
            "0.0.0.0:10959 [::]:10959"
        );
    }

    #[test]
    #[cfg(unix)]
    fn a_server_on_one_address_listens_to_that_network_only() {
        assert_eq!(
            listeners("10.0.0.4:7000", "10.0.0.4/24"),
            "10.0.0.255:10959"
        );
        assert_eq!(
            listeners("[fd00::4]:7000", "fd00::4/64"),
            "[ff02::1%2]:10959"
        );
        assert_eq!(
            listeners("127.0.0.1:7000", "10.0.0.4/24"),
            "127.255.255.255:10959 127.0.0.1:10959"
        );
    }

    #[test]
    fn no_listener_shares_the_address_of_the_game() {
        assert_eq!(listeners("10.0.0.4:10960", "10.0.0.4/32"), "10.0.0.4:10959");
    }
}
