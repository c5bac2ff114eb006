//! Tells a network card from the adapters that software makes. Each system gives other clues.

use netdev::prelude::InterfaceType;
use std::path::Path;

/// Where Linux has a folder for each interface.
const SYSFS_INTERFACES: &str = "/sys/class/net";

/// Windows gives these adapters the type of an Ethernet card. Only the descriptions of their
/// drivers tell them apart, and those are the same in every language.
const WINDOWS_DRIVERS: [(&str, AdapterKind); 7] = [
    ("Hyper-V Virtual Ethernet", AdapterKind::Bridge),
    ("VirtualBox Host-Only", AdapterKind::Bridge),
    ("VMware Virtual Ethernet", AdapterKind::Bridge),
    ("TAP-", AdapterKind::Tunnel),
    ("VPN", AdapterKind::Tunnel),
    ("ZeroTier", AdapterKind::Tunnel),
    ("Hamachi", AdapterKind::Tunnel),
];

/// What an interface is made of, the likeliest to lead to the LAN first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AdapterKind {
    Hardware,
    /// Such as a VLAN, or the adapter of a container.
    Virtual,
    /// A switch in software, usually for the containers and virtual machines on this machine.
    Bridge,
    /// A VPN, or another link to a faraway network.
    Tunnel,
}

impl AdapterKind {
    pub fn of(adapter: &netdev::Interface) -> AdapterKind {
        let has_tunnel_type = matches!(
            adapter.if_type,
            InterfaceType::Tunnel | InterfaceType::Ppp | InterfaceType::ProprietaryVirtual
        );
        // Linux gives both its bridges and its TAP tunnels the type of an Ethernet card.
        if has_tunnel_type || adapter.is_point_to_point() || has_sysfs_entry(adapter, "tun_flags") {
            AdapterKind::Tunnel
        } else if adapter.if_type == InterfaceType::Bridge || has_sysfs_entry(adapter, "bridge") {
            AdapterKind::Bridge
        } else if let Some(kind) = AdapterKind::of_windows_driver(adapter) {
            kind
        } else if adapter.is_physical() {
            AdapterKind::Hardware
        } else {
            AdapterKind::Virtual
        }
    }

    fn of_windows_driver(adapter: &netdev::Interface) -> Option<AdapterKind> {
        let description = adapter.description.as_ref()?;
        let mut drivers = WINDOWS_DRIVERS.into_iter();
        let (_, kind) = drivers.find(|(name, _)| description.contains(name))?;
        Some(kind)
    }
}

/// Whether the adapter belongs to a bridge of Linux, which alone can be reached.
pub fn is_bridge_port(adapter: &netdev::Interface) -> bool {
    has_sysfs_entry(adapter, "brport")
}

fn has_sysfs_entry(adapter: &netdev::Interface, entry: &str) -> bool {
    let folder = Path::new(SYSFS_INTERFACES).join(&adapter.name);
    cfg!(target_os = "linux") && folder.join(entry).exists()
}
