//! The interfaces that a [`Bind`] allows, and which of their addresses to tell friends.

use super::address_rank::likeliest_first;
use super::interface_list::OWN_INTERFACES;
use super::interfaces::NetworkInterface;
use crate::net::Bind;
use std::net::IpAddr;

impl Bind {
    /// The IP addresses at which friends can join, the likeliest to work first. Never empty. It
    /// waits for the system, so no frame or tick may call it.
    pub fn ips_for_guests(self) -> Vec<IpAddr> {
        self.rank_ips(&self.fresh_interfaces())
    }

    /// Like [`Self::ips_for_guests`], but it never waits. `None` until the system has first answered.
    pub fn known_ips_for_guests(self) -> Option<Vec<IpAddr>> {
        Some(self.rank_ips(&self.known_interfaces()?))
    }

    /// Waits until the system has listed the interfaces that the game may use.
    pub fn wait_for_interfaces(self) {
        self.fresh_interfaces();
    }

    /// The interfaces that the game may use, each with only the addresses that it may use. It never
    /// waits, and is `None` until the system has first answered.
    pub(super) fn known_interfaces(self) -> Option<Vec<NetworkInterface>> {
        if self.is_loopback() {
            return Some(Vec::new());
        }
        Some(self.allowed_of(&OWN_INTERFACES.known()?))
    }

    /// Like [`Self::known_interfaces`], but it waits for the system's present answer.
    pub(super) fn fresh_interfaces(self) -> Vec<NetworkInterface> {
        if self.is_loopback() {
            return Vec::new();
        }
        self.allowed_of(&OWN_INTERFACES.wait_for_fresh())
    }

    /// The interface of the one address that the game is confined to, which a socket needs before it
    /// opens. It waits only if the system has never answered, and such a window opens after that.
    pub(super) fn sole_interface(self) -> Option<NetworkInterface> {
        if self == Bind::Everywhere {
            return None;
        }
        let known = self.known_interfaces();
        known.unwrap_or_else(|| self.fresh_interfaces()).pop()
    }

    fn allowed_of(self, interfaces: &[NetworkInterface]) -> Vec<NetworkInterface> {
        match self {
            Bind::Everywhere => interfaces.to_vec(),
            Bind::Only(ip) => {
                let owner = interfaces.iter().find_map(|each| each.narrowed_to(ip));
                owner.into_iter().collect()
            }
        }
    }

    fn rank_ips(self, interfaces: &[NetworkInterface]) -> Vec<IpAddr> {
        let mut ips = likeliest_first(interfaces);
        if ips.is_empty() {
            ips.push(self.own_address());
        }
        ips
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_server_on_loopback_shows_only_that() {
        assert_eq!(
            Bind::LOOPBACK.ips_for_guests(),
            [IpAddr::from([127, 0, 0, 1])]
        );
    }
}
