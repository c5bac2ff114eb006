//! This machine's network interfaces, as plain values that a test can make up.

use super::adapter_kind::{AdapterKind, is_bridge_port};
use netdev::prelude::{IpNet, OperState};
use std::net::{IpAddr, Ipv6Addr, SocketAddr, SocketAddrV6};

/// The multicast group of every machine on a link. IPv6 has it in place of a broadcast address.
pub const ALL_NODES: Ipv6Addr = Ipv6Addr::new(0xff02, 0, 0, 0, 0, 0, 0, 1);

/// A network adapter other than loopback.
#[derive(Clone, Debug)]
pub struct NetworkInterface {
    /// The system's number for it, which is the zone of its link-local IPv6 addresses.
    pub index: u32,
    pub kind: AdapterKind,
    pub link: LinkState,
    pub route: DefaultRoute,
    /// Each with the length of its network's prefix.
    pub addresses: Vec<IpNet>,
}

/// Whether an interface is connected to anything, the surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LinkState {
    Connected,
    /// It is switched on, and its driver does not look for a carrier.
    Unreported,
    /// It is switched off, or has no carrier.
    Down,
}

/// An interface's part in the way to other networks, the largest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DefaultRoute {
    /// Traffic for other networks leaves by it.
    InUse,
    /// It has a router, but another interface is preferred.
    Standby,
    Absent,
}

impl NetworkInterface {
    /// Asks the system, which may take seconds: only `OWN_INTERFACES` calls this. The ports of a
    /// bridge are left out, since only the bridge itself can be reached.
    pub fn all() -> Vec<NetworkInterface> {
        netdev::get_interfaces()
            .iter()
            .filter(|adapter| !adapter.is_loopback() && !is_bridge_port(adapter))
            .map(NetworkInterface::describe)
            .collect()
    }

    /// This interface without its other addresses, if it has `ip`.
    pub fn narrowed_to(&self, ip: IpAddr) -> Option<NetworkInterface> {
        let mut interface = self.clone();
        interface.addresses.retain(|address| address.addr() == ip);
        (!interface.addresses.is_empty()).then_some(interface)
    }

    fn describe(adapter: &netdev::Interface) -> NetworkInterface {
        let mut addresses: Vec<IpNet> = adapter.ipv4.iter().copied().map(IpNet::V4).collect();
        for (&address, flags) in adapter.ipv6.iter().zip(&adapter.ipv6_addr_flags) {
            if !flags.duplicated {
                addresses.push(IpNet::V6(address));
            }
        }
        NetworkInterface {
            index: adapter.index,
            kind: AdapterKind::of(adapter),
            link: LinkState::of(adapter),
            route: DefaultRoute::of(adapter),
            addresses,
        }
    }

    pub fn is_up(&self) -> bool {
        self.link != LinkState::Down
    }

    /// For each of its addresses, the one that reaches every machine on that network.
    pub fn broadcast_addresses(&self, port: u16) -> impl Iterator<Item = SocketAddr> {
        self.addresses.iter().map(move |address| match address {
            IpNet::V4(network) => SocketAddr::new(network.broadcast().into(), port),
            IpNet::V6(_) => self.on_link(ALL_NODES, port),
        })
    }

    /// The link-local address `ip`, with this interface as its zone.
    pub fn on_link(&self, ip: Ipv6Addr, port: u16) -> SocketAddr {
        SocketAddrV6::new(ip, port, 0, self.index).into()
    }

    pub fn has_ipv6(&self) -> bool {
        let mut addresses = self.addresses.iter();
        addresses.any(|address| address.addr().is_ipv6())
    }
}

impl LinkState {
    fn of(adapter: &netdev::Interface) -> LinkState {
        if !adapter.is_up() || !adapter.is_running() {
            LinkState::Down
        } else if adapter.oper_state == OperState::Up {
            LinkState::Connected
        } else {
            LinkState::Unreported
        }
    }
}

impl DefaultRoute {
    fn of(adapter: &netdev::Interface) -> DefaultRoute {
        if adapter.default {
            DefaultRoute::InUse
        } else if adapter.gateway.is_some() {
            DefaultRoute::Standby
        } else {
            DefaultRoute::Absent
        }
    }
}

/// Whether `ip` is an IPv6 address that has a meaning only together with an interface.
pub fn needs_zone(ip: IpAddr) -> bool {
    matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local())
}

#[cfg(test)]
impl NetworkInterface {
    /// A connected interface with no router. `addresses` is like `"10.0.0.1/24 fe80::1/64"`.
    pub fn made_up(kind: AdapterKind, addresses: &str) -> NetworkInterface {
        let addresses = addresses.split(' ').map(|text| text.parse().unwrap());
        NetworkInterface {
            index: 2,
            kind,
            link: LinkState::Connected,
            route: DefaultRoute::Absent,
            addresses: addresses.collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::system::address_rank::likeliest_first;
    use netdev::prelude::InterfaceType;

    /// `IFF_UP` and `IFF_RUNNING`.
    const CONNECTED_FLAGS: u32 = 0x41;

    /// An adapter as Windows describes it: whatever its driver, it is an Ethernet card.
    fn windows_adapter(driver: &str, address: &str, state: OperState) -> NetworkInterface {
        let mut adapter = netdev::Interface::dummy();
        adapter.description = Some(driver.into());
        adapter.if_type = InterfaceType::Ethernet;
        adapter.oper_state = state;
        if state == OperState::Up {
            adapter.flags = CONNECTED_FLAGS;
        }
        adapter.ipv4 = vec![address.parse().unwrap()];
        NetworkInterface::describe(&adapter)
    }

    #[test]
    fn a_windows_laptop_on_a_bare_cable_tells_and_probes_that_cable_first() {
        use OperState::{Down, Up};
        let interfaces = [
            windows_adapter(
                "VirtualBox Host-Only Ethernet Adapter",
                "192.168.56.1/24",
                Up,
            ),
            windows_adapter("Hyper-V Virtual Ethernet Adapter #2", "172.20.0.1/20", Up),
            windows_adapter("TAP-Windows Adapter V9", "10.8.0.6/24", Up),
            windows_adapter("Bluetooth Device", "169.254.9.9/16", Down),
            windows_adapter("USB GbE Family Controller", "169.254.3.4/16", Up),
        ];

        let told = likeliest_first(&interfaces);
        let told: Vec<String> = told.iter().map(IpAddr::to_string).collect();
        assert_eq!(
            told,
            ["169.254.3.4", "192.168.56.1", "172.20.0.1", "10.8.0.6"]
        );

        let broadcast = interfaces[4].broadcast_addresses(1).next().unwrap();
        assert_eq!(broadcast.to_string(), "169.254.255.255:1");
    }
}
