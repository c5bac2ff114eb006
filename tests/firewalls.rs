//! A game that moves among laptops whose firewalls drop all that arrives unasked.
//!
//! Each machine is a network namespace, so this is ignored unless asked for, as `lan.rs` is.

#![cfg(target_os = "linux")]

mod common;

use common::namespaces::Namespaces;
use common::process::GameProcess;
use common::{elements, eventually};

/// Makes `h1` to `h5`, at 10.77.0.1 to 10.77.0.5. All but the first have a firewall, which makes no
/// exception even for loopback.
const MAKE_MACHINES: &str = "
    PATH=$PATH:/usr/sbin
    ip link add switch up type bridge
    for n in 1 2 3 4 5; do
        ip netns add h$n
        ip link add port$n up master switch type veth peer name eth0 netns h$n
        ip -n h$n address add 10.77.0.$n/24 dev eth0
        ip -n h$n link set eth0 up
        ip -n h$n link set lo up
    done
    for n in 2 3 4 5; do
        ip netns exec h$n nft '
            add table inet laptop
            add chain inet laptop input { type filter hook input priority 0; policy drop; }
            add rule inet laptop input ct state established,related accept'
    done
";

/// Starts the game on a machine. A window is drawn nowhere.
fn start(machines: &Namespaces, machine: &str, arguments: &str) -> GameProcess {
    GameProcess::start(|folder| {
        std::fs::write(folder.join("settings.toml"), "version = 1\nframe_cap = 30").unwrap();
        let mut command = machines.toguro(machine, arguments, folder);
        command
            .env("SDL_VIDEODRIVER", "dummy")
            .env("SDL_AUDIODRIVER", "dummy");
        command
    })
}

/// Kills the host, and returns the guest that takes over, once it has successors of its own.
fn kill_host(host: &GameProcess, guests: &mut Vec<GameProcess>) -> GameProcess {
    host.signal("KILL");
    let index = eventually("a new host", || {
        guests
            .iter()
            .position(|guest| guest.count_in_log("listening=") > 0)
    });
    let new_host = guests.remove(index);
    new_host.wait_for_count("successor=", guests.len());
    new_host
}

#[test]
#[ignore = "needs network namespaces"]
fn with_every_guest_behind_a_firewall_a_series_outlives_two_killed_hosts() {
    let machines = Namespaces::make(MAKE_MACHINES);
    let rules =
        "--stage endless-small --mode timed --rounds 3 --round-seconds 10 --intermission-seconds 6";
    let mut first_host = start(&machines, "h1", &format!("serve {rules}"));
    first_host.expect("listening=");
    let mut guests = Vec::from([("h2", "Ann"), ("h3", "Ben"), ("h4", "Cai")].map(
        |(machine, name)| start(&machines, machine, &format!("join 10.77.0.1 --name {name}")),
    ));
    let mut bots = start(
        &machines,
        "h5",
        "bots 10.77.0.1 --count 3 --seconds 3600 --json",
    );
    first_host.wait_for_count("joined=", 6);
    first_host.wait_for_count("successor=", 2);
    first_host.type_line("start");
    first_host.expect("finished=");
    for machine in ["h2", "h3", "h4"] {
        assert!(!machines.run(machine, "ss", "-Hnul").contains(":1096"));
    }

    let mut second_host = kill_host(&first_host, &mut guests);
    second_host.expect("finished=");
    let third_host = kill_host(&second_host, &mut guests);

    let series = eventually("the podium", || {
        let saved = third_host.query("results");
        let series = elements(&saved).first()?;
        (elements(&series["results"]).len() == 3).then(|| series.clone())
    });
    for standing in elements(&series["standings"]) {
        let rounds = elements(&series["results"]).iter();
        let placings = rounds.flat_map(|round| elements(&round["players"]));
        let own = placings.filter(|placing| placing["name"] == standing["name"]);
        let points: u64 = own.map(|placing| placing["points"].as_u64().unwrap()).sum();
        assert_eq!(standing["points"], points);
    }
    assert_eq!(elements(&series["standings"]).len(), 3);
    assert_eq!(guests[0].count_in_log("host="), 2);

    bots.stop_with("INT");
    assert_eq!(bots.report()["dropped"], 0);
    assert_eq!(bots.report()["mismatches"], 0);
}
