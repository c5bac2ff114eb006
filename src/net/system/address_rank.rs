//! Puts this machine's addresses in the order in which friends on the LAN are likely to reach them.
//!
//! It goes by routes, link state and the kind of adapter, and never by an interface's name.

use super::adapter_kind::AdapterKind;
use super::interfaces::{DefaultRoute, LinkState, NetworkInterface, needs_zone};
use std::net::IpAddr;

/// The addresses that are worth telling, the likeliest to work first.
pub fn likeliest_first(interfaces: &[NetworkInterface]) -> Vec<IpAddr> {
    let mut ranked = Vec::new();
    for interface in interfaces.iter().filter(|interface| interface.is_up()) {
        for ip in addresses_worth_telling(interface) {
            ranked.push((AddressRank::of(interface, ip), ip));
        }
    }
    ranked.sort_by_key(|&(rank, _)| rank);

    let mut ips = Vec::new();
    for (_, ip) in ranked {
        if !ips.contains(&ip) {
            ips.push(ip);
        }
    }
    ips
}

/// Nearly every interface has an `fe80::` address. It is long, so it is told only if it is alone.
fn addresses_worth_telling(interface: &NetworkInterface) -> Vec<IpAddr> {
    let mut ips: Vec<IpAddr> = interface.addresses.iter().map(|net| net.addr()).collect();
    if interface.kind == AdapterKind::Tunnel || !ips.iter().copied().all(needs_zone) {
        ips.retain(|&ip| !needs_zone(ip));
    }
    ips
}

/// A sort key for an address. Each field only breaks the ties of those above it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct AddressRank {
    network: NetworkGuess,
    /// An IPv6 address beside an IPv4 one reaches hardly anyone new.
    is_spare: bool,
    route: DefaultRoute,
    kind: AdapterKind,
    link: LinkState,
    range: AddressRange,
}

/// Where an interface probably leads, the best for friends in the same room first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum NetworkGuess {
    Lan,
    InsideThisMachine,
    Faraway,
}

/// The block that an address is from, the likeliest to be the LAN first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum AddressRange {
    HomeRouter,
    OtherPrivate,
    Public,
    LinkLocal,
    Ipv6,
    Ipv6LinkLocal,
}

impl AddressRank {
    fn of(interface: &NetworkInterface, ip: IpAddr) -> AddressRank {
        let has_ipv4 = interface.addresses.iter().any(|net| net.addr().is_ipv4());
        AddressRank {
            network: NetworkGuess::of(interface),
            is_spare: ip.is_ipv6() && has_ipv4,
            route: interface.route,
            kind: interface.kind,
            link: interface.link,
            range: AddressRange::of(ip),
        }
    }
}

impl NetworkGuess {
    fn of(interface: &NetworkInterface) -> NetworkGuess {
        match interface.kind {
            AdapterKind::Hardware | AdapterKind::Virtual => NetworkGuess::Lan,
            // A bridge with a router behind it has the machine's real adapter as a port.
            AdapterKind::Bridge if interface.route != DefaultRoute::Absent => NetworkGuess::Lan,
            AdapterKind::Bridge => NetworkGuess::InsideThisMachine,
            AdapterKind::Tunnel => NetworkGuess::Faraway,
        }
    }
}

impl AddressRange {
    fn of(ip: IpAddr) -> AddressRange {
        match ip {
            IpAddr::V4(v4) if v4.octets().starts_with(&[192, 168]) => AddressRange::HomeRouter,
            IpAddr::V4(v4) if v4.is_private() => AddressRange::OtherPrivate,
            IpAddr::V4(v4) if v4.is_link_local() => AddressRange::LinkLocal,
            IpAddr::V4(_) => AddressRange::Public,
            IpAddr::V6(v6) if v6.is_unicast_link_local() => AddressRange::Ipv6LinkLocal,
            IpAddr::V6(_) => AddressRange::Ipv6,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::AdapterKind::{Bridge, Hardware, Tunnel, Virtual};
    use super::*;

    fn unrouted(kind: AdapterKind, addresses: &str) -> NetworkInterface {
        NetworkInterface::made_up(kind, addresses)
    }

    fn routed(kind: AdapterKind, addresses: &str, route: DefaultRoute) -> NetworkInterface {
        NetworkInterface {
            route,
            ..unrouted(kind, addresses)
        }
    }

    fn told(interfaces: &[NetworkInterface]) -> Vec<String> {
        let ips = likeliest_first(interfaces);
        ips.iter().map(IpAddr::to_string).collect()
    }

    #[test]
    fn the_default_route_comes_first_and_another_router_next() {
        let interfaces = [
            unrouted(Hardware, "192.168.192.5/24"),
            routed(Hardware, "192.168.1.7/24", DefaultRoute::Standby),
            routed(Virtual, "10.77.0.1/24", DefaultRoute::InUse),
        ];
        assert_eq!(
            told(&interfaces),
            ["10.77.0.1", "192.168.1.7", "192.168.192.5"]
        );
    }

    #[test]
    fn a_vpn_comes_last_even_with_the_default_route() {
        let interfaces = [
            routed(Tunnel, "192.168.9.2/24", DefaultRoute::InUse),
            unrouted(Hardware, "10.0.0.4/24"),
        ];
        assert_eq!(told(&interfaces), ["10.0.0.4", "192.168.9.2"]);
    }

    #[test]
    fn without_a_router_the_kind_of_adapter_and_its_link_decide() {
        let without_carrier_sense = NetworkInterface {
            link: LinkState::Unreported,
            ..unrouted(Virtual, "192.168.56.1/24")
        };
        let interfaces = [
            unrouted(Tunnel, "192.168.192.5/24"),
            unrouted(Bridge, "192.168.122.1/24"),
            without_carrier_sense,
            unrouted(Virtual, "10.0.5.1/24"),
            unrouted(Hardware, "169.254.3.4/16"),
        ];
        let expected = "169.254.3.4 10.0.5.1 192.168.56.1 192.168.122.1 192.168.192.5";
        assert_eq!(told(&interfaces).join(" "), expected);
    }

    #[test]
    fn a_bridge_that_leads_to_the_router_is_the_lan() {
        let interfaces = [
            unrouted(Hardware, "192.168.50.1/24"),
            routed(Bridge, "10.0.0.4/24", DefaultRoute::InUse),
        ];
        assert_eq!(told(&interfaces), ["10.0.0.4", "192.168.50.1"]);
    }

    #[test]
    fn an_adapter_that_is_down_is_not_told() {
        let unplugged = NetworkInterface {
            link: LinkState::Down,
            ..routed(Hardware, "192.168.1.7/24", DefaultRoute::InUse)
        };
        let interfaces = [unplugged, unrouted(Hardware, "10.0.0.4/24")];
        assert_eq!(told(&interfaces), ["10.0.0.4"]);
    }

    #[test]
    fn ipv6_follows_the_ipv4_of_every_lan() {
        let addresses = "fe80::1/64 fd00::2/64 10.0.0.4/24";
        let interfaces = [
            unrouted(Bridge, "172.17.0.1/16"),
            routed(Hardware, addresses, DefaultRoute::InUse),
            unrouted(Hardware, "192.168.1.7/24"),
        ];
        assert_eq!(
            told(&interfaces),
            ["10.0.0.4", "192.168.1.7", "fd00::2", "172.17.0.1"]
        );
    }

    #[test]
    fn a_cable_with_only_an_fe80_address_comes_before_a_bridge() {
        let interfaces = [
            unrouted(Tunnel, "fe80::9/64"),
            unrouted(Bridge, "172.17.0.1/16 fe80::8/64"),
            unrouted(Hardware, "fe80::1/64"),
        ];
        assert_eq!(told(&interfaces), ["fe80::1", "172.17.0.1"]);
    }
}
