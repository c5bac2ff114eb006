//! This machine's network interfaces: which the game may use, and which to tell friends.

use if_addrs::{IfAddr, Interface};
use std::net::{IpAddr, Ipv4Addr};

/// How the names of bridges and tunnels start. Friends on the LAN cannot reach those.
const VIRTUAL_INTERFACE_PREFIXES: [&str; 9] = [
    "docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "wg",
];
const LOOPBACK_IP: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

/// The local addresses that the game may use, as `--bind` sets them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bind {
    Everywhere,
    Only(IpAddr),
}

impl Bind {
    /// Keeps the game on this machine.
    pub const LOOPBACK: Bind = Bind::Only(LOOPBACK_IP);

    /// Binds to `address`, or everywhere if there is none or it is the unspecified address.
    pub fn to(address: Option<IpAddr>) -> Bind {
        match address {
            Some(ip) if !ip.is_unspecified() => Bind::Only(ip),
            Some(_) | None => Bind::Everywhere,
        }
    }

    pub fn is_loopback(self) -> bool {
        matches!(self, Bind::Only(ip) if ip.is_loopback())
    }

    /// The address at which this machine reaches its own server.
    pub fn own_address(self) -> IpAddr {
        match self {
            Bind::Everywhere => LOOPBACK_IP,
            Bind::Only(ip) => ip,
        }
    }

    /// The addresses to tell friends, the likeliest to work first. Never empty.
    pub fn lan_addresses(self) -> Vec<IpAddr> {
        let mut interfaces = self.interfaces();
        interfaces.retain(|interface| !(interface.ip().is_ipv6() && interface.is_link_local()));
        if interfaces.is_empty() {
            return vec![self.own_address()];
        }
        interfaces.sort_by_key(|interface| AddressRank::of(&interface.name, interface.ip()));
        interfaces.iter().map(Interface::ip).collect()
    }

    /// The addresses at which to ask for games: each interface's own broadcast address, since
    /// 255.255.255.255 is unreachable on a switch with no router, and this machine itself.
    pub fn discovery_targets(self) -> Vec<IpAddr> {
        let interfaces = self.interfaces();
        let broadcasts = interfaces.iter().filter_map(broadcast_address);
        broadcasts.chain([self.own_address()]).collect()
    }

    /// The interfaces that the game may use, other than loopback.
    pub(super) fn interfaces(self) -> Vec<Interface> {
        let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        interfaces.retain(|interface| !interface.is_loopback() && self.allows(interface.ip()));
        interfaces
    }

    fn allows(self, ip: IpAddr) -> bool {
        match self {
            Bind::Everywhere => true,
            Bind::Only(only) => ip == only,
        }
    }
}

/// The address that reaches every machine on an interface's network. IPv6 has none.
pub(super) fn broadcast_address(interface: &Interface) -> Option<IpAddr> {
    match &interface.addr {
        IfAddr::V4(v4) => Some(IpAddr::V4(v4.ip | !v4.netmask)),
        IfAddr::V6(_) => None,
    }
}

/// A sort key that puts first the addresses that friends are likeliest to reach.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct AddressRank {
    is_virtual: bool,
    range: AddressRange,
}

/// The kind of network that an address is on, the likeliest to be the LAN first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum AddressRange {
    HomeRouter,
    OtherPrivate,
    Public,
    LinkLocal,
    Ipv6,
}

impl AddressRank {
    fn of(interface_name: &str, ip: IpAddr) -> AddressRank {
        let is_virtual = VIRTUAL_INTERFACE_PREFIXES
            .iter()
            .any(|prefix| interface_name.starts_with(prefix));
        let range = match ip {
            IpAddr::V4(v4) if v4.octets().starts_with(&[192, 168]) => AddressRange::HomeRouter,
            IpAddr::V4(v4) if v4.is_private() => AddressRange::OtherPrivate,
            IpAddr::V4(v4) if v4.is_link_local() => AddressRange::LinkLocal,
            IpAddr::V4(_) => AddressRange::Public,
            IpAddr::V6(_) => AddressRange::Ipv6,
        };
        AddressRank { is_virtual, range }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_home_network_is_likelier_than_ipv6_or_a_container_bridge() {
        let mut interfaces = [
            ("docker0", "172.17.0.1"),
            ("eth0", "fd00::2"),
            ("eth1", "10.0.0.4"),
            ("wlan0", "192.168.1.7"),
        ];
        interfaces.sort_by_key(|(name, ip)| AddressRank::of(name, ip.parse().unwrap()));
        assert_eq!(
            interfaces.map(|(_, ip)| ip),
            ["192.168.1.7", "10.0.0.4", "fd00::2", "172.17.0.1"]
        );
    }

    #[test]
    fn a_loopback_bind_asks_nowhere_else() {
        assert_eq!(Bind::LOOPBACK.discovery_targets(), [LOOPBACK_IP]);
    }
}
