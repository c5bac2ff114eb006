//! The commands without a window, as real processes on loopback.

#![cfg(unix)]

mod common;

use assert_cmd::assert::OutputAssertExt;
use common::*;
use std::net::UdpSocket;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

fn serve(options: &str) -> (Running, String) {
    let mut server = Running::start(|folder| toguro(folder, &format!("serve --port 0 {options}")));
    let address = server.expect("listening=");
    (server, address)
}

/// The executable under one of the shell's limits.
fn limited(limit: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args([
        "-c",
        &format!("trap '' XFSZ; ulimit {limit}; exec \"$0\" \"$@\""),
        EXECUTABLE,
    ]);
    shell
}

#[test]
fn bots_play_status_shows_them_and_a_signal_records_their_scores() {
    let (mut server, address) = serve("--stage ENDLESS-small --name Den");
    let folder = server.folder.path().to_owned();
    let report = json(&folder, &format!("bots {address} --count 3 --seconds 3"));
    assert!(
        report["joined"] == 3
            && report["mismatches"] == 0
            && report["checksums"].as_u64() > Some(0)
    );
    let mut bots = Running::start(|folder| {
        toguro(
            folder,
            &format!("bots {address} --count 20 --seconds 100 --name へび"),
        )
    });
    let status = eventually("more players than one page holds", || {
        Some(json(&folder, &format!("status {address}")))
            .filter(|status| status["players"].as_array().unwrap().len() > 15)
    });
    assert!(
        status["name"] == "Den"
            && status["stage"] == "endless-small"
            && status["players"][0]["name"]
                .as_str()
                .unwrap()
                .starts_with("へび")
    );
    assert!(server.process.terminate().success());
    bots.expect("the host has left");
    let ranking = json(&folder, "ranking --stage endless-small");
    assert!(
        ranking.as_array().unwrap().len() > 15
            && ranking[0]["time"].as_str().unwrap().ends_with('Z')
    );
}

#[test]
fn each_failure_is_one_plain_line() {
    let (server, address) = serve("--max-players 1 --password tea");
    let (folder, deaf) = (
        server.folder.path(),
        UdpSocket::bind("127.0.0.1:0").unwrap(),
    );
    std::fs::write(
        folder.join("bad.toml"),
        "version = 1\nname = \"x\"\nsnakes.populaton = 3",
    )
    .unwrap();
    for (arguments, told) in [
        (
            format!("status {}", deaf.local_addr().unwrap()),
            "nobody answered",
        ),
        (
            format!("serve --port {}", deaf.local_addr().unwrap().port()),
            "is in use",
        ),
        (
            format!("bots {address} --count 2 --seconds 1 --password TEA"),
            "the game is full",
        ),
        (
            format!("bots {address} --count 1 --seconds 1 --password coffee"),
            "password",
        ),
        ("join 127.0.0.256".into(), "256 is too large"),
        (
            "serve --stage bad.toml".into(),
            "bad.toml, line 3, snakes.populaton",
        ),
        ("play --stage nowhere".into(), "meadow, first-strike"),
        (String::new(), "`toguro serve`"),
    ] {
        let failed = toguro(folder, &arguments)
            .env("XDG_RUNTIME_DIR", folder)
            .assert()
            .code(1);
        let said = String::from_utf8_lossy(&failed.get_output().stderr);
        assert!(
            said.lines().count() == 1 && said.contains(told),
            "{arguments}: {said}"
        );
    }
    toguro(folder, "serve --max-players 257").assert().code(2);
}

#[test]
fn a_client_outlasts_an_outage_and_comes_back_from_another_port() {
    let (server, address) = serve("--snakes 4");
    let [front, old, new] = [(); 3].map(|()| UdpSocket::bind("127.0.0.1:0").unwrap());
    [&front, &old, &new]
        .iter()
        .for_each(|socket| socket.set_nonblocking(true).unwrap());
    let (folder, relay) = (server.folder.path().to_owned(), front.local_addr().unwrap());
    let bots = thread::spawn(move || json(&folder, &format!("bots {relay} --count 1 --seconds 9")));
    let (began, mut buffer, mut client, mut through_new) = (Instant::now(), [0; 1500], None, 0);
    while !bots.is_finished() {
        let (back, is_up) = (
            if began.elapsed().as_secs() < 3 {
                &old
            } else {
                &new
            },
            !(3..5).contains(&began.elapsed().as_secs()),
        );
        if let (Ok((length, from)), true) = (front.recv_from(&mut buffer), is_up) {
            client = Some(from);
            back.send_to(&buffer[..length], &address).unwrap();
        }
        if let (Ok(length), Some(client)) = (back.recv(&mut buffer), client) {
            through_new += usize::from(std::ptr::eq(back, &new));
            front.send_to(&buffer[..length], client).unwrap();
        }
        thread::sleep(Duration::from_millis(1));
    }
    assert!(
        bots.join().unwrap()["dropped"] == 0
            && through_new > 30
            && server.log().matches("joined=").count() == 1
    );
}

#[test]
fn a_flood_from_thousands_of_ports_disturbs_nobody_under_a_memory_cap() {
    let mut server = Running::start(|folder| {
        confined(limited("-d 65536"), folder, "serve --port 0 --snakes 20")
    });
    let (address, folder) = (server.expect("listening="), server.folder.path().to_owned());
    thread::scope(|scope| {
        let players =
            scope.spawn(|| json(&folder, &format!("bots {address} --count 2 --seconds 5")));
        server.expect("joined=");
        let newcomer = scope.spawn(|| {
            thread::sleep(Duration::from_secs(1));
            json(&folder, &format!("bots {address} --count 1 --seconds 1"))
        });
        let hello = [b"TOGURO\x01\x00\x00".as_slice(), &[7; 55]].concat();
        for _ in 0..5000 {
            let stranger = UdpSocket::bind("127.0.0.1:0").unwrap();
            for datagram in [
                &hello[..],
                &hello[..11],
                &[],
                &[1, 0, 9, 9, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8],
                &[0xff; 5000],
            ] {
                stranger.send_to(datagram, &address).unwrap();
            }
            thread::sleep(Duration::from_micros(500));
        }
        assert!(
            players.join().unwrap()["mismatches"] == 0 && newcomer.join().unwrap()["joined"] == 1
        );
    });
    assert!(server.process.terminate().success());
}

#[test]
fn a_full_disk_leaves_the_old_file_whole_and_the_game_running() {
    let old = include_str!("fixtures/ranking-1.json");
    let mut server = Running::start(|folder| {
        std::fs::write(
            folder.join("ranking.json"),
            old.replace("Zoë", &"z".repeat(70_000)),
        )
        .unwrap();
        confined(limited("-f 64"), folder, "serve --port 0 --snakes 4")
    });
    let (address, folder) = (server.expect("listening="), server.folder.path().to_owned());
    (0..2).for_each(|_| _ = json(&folder, &format!("bots {address} --count 1 --seconds 2")));
    assert!(server.process.terminate().success());
    assert_eq!(
        (
            server.log().matches("cannot save").count(),
            json(&folder, "ranking").as_array().map(Vec::len)
        ),
        (1, Some(1))
    );
}

#[test]
fn the_benchmarks_report_what_they_ran() {
    let folder = tempfile::tempdir().unwrap();
    let sim = json(folder.path(), "bench sim --snakes 50 --seconds 1");
    assert!(
        sim["snakes"] == 50
            && sim["food"].as_u64() > Some(3000)
            && sim["cpu_ms_per_game_second"].is_number()
    );
    let server = json(folder.path(), "bench server --clients 3 --seconds 1");
    assert!(server["clients"] == 3 && server["down_bytes_per_client_second"].as_f64() > Some(0.0));
}
