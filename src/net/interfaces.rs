//! Which of this machine's addresses the game may use.

use if_addrs::{IfAddr, Interface};
use std::net::{IpAddr, Ipv4Addr};

/// Bridges and tunnels that friends in the room cannot reach.
const VIRTUAL_PREFIXES: [&str; 9] = [
    "docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "wg",
];
const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bind {
    Everywhere,
    Only(IpAddr),
}

impl Bind {
    pub const LOOPBACK: Bind = Bind::Only(LOOPBACK);

    pub fn to(address: Option<IpAddr>) -> Bind {
        address
            .filter(|ip| !ip.is_unspecified())
            .map_or(Bind::Everywhere, Bind::Only)
    }

    pub fn is_loopback(self) -> bool {
        matches!(self, Bind::Only(ip) if ip.is_loopback())
    }

    /// Where this machine reaches its own server.
    pub fn own_address(self) -> IpAddr {
        match self {
            Bind::Everywhere => LOOPBACK,
            Bind::Only(ip) => ip,
        }
    }

    /// The addresses to tell friends, the likeliest first. Never empty.
    pub fn lan_addresses(self) -> Vec<IpAddr> {
        let mut interfaces = self.interfaces();
        interfaces.retain(|interface| !(interface.ip().is_ipv6() && interface.is_link_local()));
        interfaces.sort_by_key(|interface| unlikeliness(&interface.name, interface.ip()));
        let addresses: Vec<IpAddr> = interfaces.iter().map(Interface::ip).collect();
        if addresses.is_empty() {
            vec![self.own_address()]
        } else {
            addresses
        }
    }

    /// Where to ask for games: each interface's own broadcast address, since 255.255.255.255 is
    /// unreachable on a switch with no router, and this machine itself.
    pub fn discovery_targets(self) -> Vec<IpAddr> {
        let broadcasts =
            self.interfaces()
                .into_iter()
                .filter_map(|interface| match interface.addr {
                    IfAddr::V4(v4) => Some(IpAddr::V4(v4.ip | !v4.netmask)),
                    IfAddr::V6(_) => None,
                });
        broadcasts.chain([self.own_address()]).collect()
    }

    pub(super) fn interfaces(self) -> Vec<Interface> {
        let mut all = if_addrs::get_if_addrs().unwrap_or_default();
        all.retain(|interface| {
            !interface.is_loopback()
                && (self == Bind::Everywhere || self == Bind::Only(interface.ip()))
        });
        all
    }
}

fn unlikeliness(interface: &str, ip: IpAddr) -> (bool, u8) {
    let kind = match ip {
        IpAddr::V4(v4) if v4.octets()[..2] == [192, 168] => 0,
        IpAddr::V4(v4) if v4.is_private() => 1,
        IpAddr::V4(v4) if !v4.is_link_local() => 2,
        IpAddr::V4(_) => 3,
        IpAddr::V6(_) => 4,
    };
    (
        VIRTUAL_PREFIXES
            .iter()
            .any(|prefix| interface.starts_with(prefix)),
        kind,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_home_network_is_likelier_than_ipv6_or_a_container_bridge() {
        let mut found = [
            ("docker0", "172.17.0.1"),
            ("eth0", "fd00::2"),
            ("eth1", "10.0.0.4"),
            ("wlan0", "192.168.1.7"),
        ];
        found.sort_by_key(|(name, ip)| unlikeliness(name, ip.parse().unwrap()));
        assert_eq!(
            found.map(|(_, ip)| ip),
            ["192.168.1.7", "10.0.0.4", "fd00::2", "172.17.0.1"]
        );
    }

    #[test]
    fn a_loopback_bind_asks_nowhere_else() {
        assert_eq!(Bind::LOOPBACK.discovery_targets(), [LOOPBACK]);
    }
}
