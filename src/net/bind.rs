//! Which of this machine's addresses the game may use.

use std::net::{IpAddr, Ipv4Addr};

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
        match address.map(|ip| ip.to_canonical()) {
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
}
