//! Finding and joining games on a LAN of two machines, each a network namespace.
//!
//! The namespaces have no way to any real network. Not every system lets them be made, so these
//! tests are ignored unless asked for, which `scripts/test` does wherever they can run.

#![cfg(target_os = "linux")]

mod common;

use common::namespaces::{Namespaces, output_of};
use common::process::GameProcess;
use common::{elements, eventually, wait_for};
use serde_json::Value;
use std::fs;
use tempfile::TempDir;

/// Makes the machines `host` and `guest`. The cable between them is `eth0` at the host and
/// `enp1` at the guest.
const MAKE_MACHINES: &str = "
    for machine in host guest; do
        ip netns add $machine
        ip netns exec $machine sh -c 'echo 0 > /proc/sys/net/ipv6/conf/default/accept_dad'
        ip -n $machine link set lo up
    done
    ip link add eth0 netns host type veth peer name enp1 netns guest
    ip -n host link set eth0 up
    ip -n guest link set enp1 up
";

/// Two machines on one cable, with no router, and at first with only `fe80::` addresses.
struct Lan {
    machines: Namespaces,
    folder: TempDir,
}

impl Lan {
    fn new() -> Lan {
        let lan = Lan {
            machines: Namespaces::make(MAKE_MACHINES),
            folder: TempDir::new().unwrap(),
        };
        for machine in ["host", "guest"] {
            wait_for("the link", || lan.ip(machine, "address").contains("fe80::"));
        }
        lan
    }

    /// The host is 10.77.0.1, and the guest 10.77.0.2.
    fn with_ipv4() -> Lan {
        let lan = Lan::new();
        lan.ip("host", "address add 10.77.0.1/24 dev eth0");
        lan.ip("guest", "address add 10.77.0.2/24 dev enp1");
        lan
    }

    #[track_caller]
    fn ip(&self, machine: &str, arguments: &str) -> String {
        self.machines.run(machine, "ip", arguments)
    }

    #[track_caller]
    fn query(&self, machine: &str, arguments: &str) -> Value {
        let arguments = format!("{arguments} --json");
        let command = self
            .machines
            .toguro(machine, &arguments, self.folder.path());
        serde_json::from_str(&output_of(command)).unwrap()
    }

    /// Starts a server on the host.
    fn serve(&self, options: &str) -> GameProcess {
        let arguments = format!("serve --snakes 2 {options}");
        let mut server =
            GameProcess::start(|folder| self.machines.toguro("host", &arguments, folder));
        server.expect("listening=");
        server
    }

    /// Waits until `list` shows exactly the games with these names, which are in order.
    #[track_caller]
    fn expect_listed(&self, machine: &str, expected: &[&str]) {
        wait_for(&format!("{machine} to list {expected:?}"), || {
            let games = self.query(machine, "list");
            let names = elements(&games).iter().map(|game| game["name"].as_str());
            let mut names: Vec<&str> = names.flatten().collect();
            names.sort_unstable();
            names == expected
        });
    }

    /// Waits until a bot on the guest has joined `server` at `address`.
    fn expect_join(&self, server: &mut GameProcess, address: &str) {
        let arguments = format!("bots {address} --count 1 --seconds 3600");
        let _bot = GameProcess::start(|folder| self.machines.toguro("guest", &arguments, folder));
        server.expect("joined=");
    }
}

/// The addresses that `server` tells its players.
fn shown_addresses(server: &GameProcess) -> Vec<String> {
    eventually("the addresses", || {
        let stdout = fs::read_to_string(server.folder().join("stdout")).unwrap();
        let (addresses, _) = stdout.strip_prefix("Join at ")?.split_once(". ")?;
        Some(addresses.split(" or ").map(str::to_owned).collect())
    })
}

#[test]
#[ignore = "needs network namespaces"]
fn the_routed_address_is_shown_first_and_an_unplugged_one_not_at_all() {
    let lan = Lan::with_ipv4();
    for change in [
        "route add default via 10.77.0.2",
        "link add ztabc123 up type veth peer name ztpeer netns guest",
        "address add 192.168.192.5/24 dev ztabc123",
        "link add eth1 up type veth peer name unplugged",
        "address add 192.168.1.7/24 dev eth1",
    ] {
        lan.ip("host", change);
    }
    lan.ip("guest", "link set ztpeer up");
    wait_for("the second link", || {
        lan.ip("host", "link show ztabc123").contains("state UP")
    });

    let server = lan.serve("");
    assert_eq!(shown_addresses(&server), ["10.77.0.1", "192.168.192.5"]);
}

#[test]
#[ignore = "needs network namespaces"]
fn every_server_is_listed_once_wherever_it_can_be_joined() {
    let lan = Lan::with_ipv4();
    lan.ip("host", "address add fd00::1/64 dev eth0");
    lan.ip("guest", "address add fd00::2/64 dev enp1");
    let _servers = [
        "--name a",
        "--name b --port 7000",
        "--name c --port 0",
        "--name d --port 0",
        "--name e --bind 10.77.0.1",
        "--name f --bind 10.77.0.1 --port 0",
        "--name g --bind fd00::1 --port 0",
        "--name x --bind 127.0.0.1 --port 0",
        "--name y --bind 127.0.0.1 --port 0",
        "--name z --bind ::1 --port 0",
    ]
    .map(|options| lan.serve(options));

    let open = ["a", "b", "c", "d", "e", "f", "g"];
    lan.expect_listed("guest", &open);
    lan.expect_listed("host", &[&open[..], &["x", "y", "z"]].concat());
}

#[test]
#[ignore = "needs network namespaces"]
fn a_lan_with_only_fe80_addresses_works() {
    let lan = Lan::new();
    lan.ip("guest", "link add decoy up type veth peer name decoy-peer");
    lan.ip("guest", "link set decoy-peer up");
    lan.ip("guest", "route add fe80::/64 dev decoy metric 1");
    let mut server = lan.serve("--name Den");

    let shown = shown_addresses(&server).remove(0);
    assert!(shown.starts_with("fe80::"), "{shown}");
    lan.expect_listed("guest", &["Den"]);
    lan.expect_join(&mut server, &shown);
    lan.expect_join(&mut server, &format!("{shown}%eth0"));
}

#[test]
#[ignore = "needs network namespaces"]
fn a_lan_with_only_169_254_addresses_works() {
    let lan = Lan::new();
    lan.ip("host", "address add 169.254.3.4/16 dev eth0 scope link");
    lan.ip("guest", "address add 169.254.9.9/16 dev enp1 scope link");
    let mut server = lan.serve("--name Den");

    assert_eq!(shown_addresses(&server), ["169.254.3.4"]);
    lan.expect_listed("guest", &["Den"]);
    lan.expect_join(&mut server, "169.254.3.4");
}

#[test]
#[ignore = "needs network namespaces"]
fn a_server_answers_from_the_address_that_it_was_asked_at() {
    let lan = Lan::with_ipv4();
    lan.ip("host", "address add 10.77.0.9/24 dev eth0");
    lan.ip("host", "address add fd00::1/64 dev eth0");
    lan.ip("host", "address add fd00::9/64 dev eth0");
    lan.ip("guest", "address add fd00::2/64 dev enp1");
    let _server = lan.serve("--port 7000");

    for ip in ["10.77.0.1", "10.77.0.9", "[fd00::1]", "[fd00::9]"] {
        let asked = format!("{ip}:7000");
        let status = lan.query("guest", &format!("status {asked}"));
        assert_eq!(status["address"], asked);
    }
}
