//! From an [`Address`] to the socket addresses that it stands for.

use super::interfaces::{NetworkInterface, needs_zone};
use crate::net::Bind;
use crate::net::address::{Address, AddressError, AddressHost, without_zone};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};

impl Address {
    /// Every socket address that the host has. Looking up a name can take seconds, so call this
    /// off the main thread.
    pub fn resolve(&self, bind: Bind) -> Result<Vec<SocketAddr>, AddressError> {
        match &self.host {
            AddressHost::Ip(ip) if bind.is_loopback() && !ip.is_loopback() => {
                Err(AddressError::Confined)
            }
            AddressHost::Ip(IpAddr::V6(ip)) if ip.is_unicast_link_local() => {
                Ok(on_every_link(*ip, self.port, &bind.fresh_interfaces()))
            }
            AddressHost::Ip(ip) => Ok(vec![SocketAddr::new(*ip, self.port)]),
            AddressHost::Name(name) if name == "localhost" => Ok(vec![
                SocketAddr::new(Ipv4Addr::LOCALHOST.into(), self.port),
                SocketAddr::new(Ipv6Addr::LOCALHOST.into(), self.port),
            ]),
            // Even the lookup would leave this machine.
            AddressHost::Name(_) if bind.is_loopback() => Err(AddressError::Confined),
            AddressHost::Name(name) => match (name.as_str(), self.port).to_socket_addrs() {
                Ok(addresses) => Ok(addresses.collect()),
                // The zone may be the host's name for its interface, which means nothing here.
                Err(_) => match without_zone(name) {
                    Some(ip) if needs_zone(ip.into()) => {
                        Ok(on_every_link(ip, self.port, &bind.fresh_interfaces()))
                    }
                    Some(_) | None => Err(AddressError::UnknownName(name.clone())),
                },
            },
        }
    }
}

/// A link-local address does not say which interface leads to it, so each one is tried. With no
/// interface to try it stays as it is, and the system says why it cannot be reached.
fn on_every_link(ip: Ipv6Addr, port: u16, interfaces: &[NetworkInterface]) -> Vec<SocketAddr> {
    let mut addresses: Vec<SocketAddr> = interfaces
        .iter()
        .filter(|interface| interface.is_up() && interface.has_ipv6())
        .map(|interface| interface.on_link(ip, port))
        .collect();
    if addresses.is_empty() {
        addresses.push(SocketAddr::new(ip.into(), port));
    }
    addresses
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::system::adapter_kind::AdapterKind;

    #[test]
    fn a_link_local_address_is_tried_on_each_interface_with_ipv6() {
        let interface = |index, addresses| NetworkInterface {
            index,
            ..NetworkInterface::made_up(AdapterKind::Hardware, addresses)
        };
        let interfaces = [
            interface(2, "fe80::2/64"),
            interface(3, "10.0.0.3/24"),
            interface(4, "fe80::4/64"),
        ];
        let tried = on_every_link("fe80::1".parse().unwrap(), 81, &interfaces);
        let tried: Vec<String> = tried.iter().map(SocketAddr::to_string).collect();
        assert_eq!(tried, ["[fe80::1%2]:81", "[fe80::1%4]:81"]);
    }
}
