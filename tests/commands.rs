//! The commands without a window, as real processes on loopback.

mod common;

use assert_cmd::assert::OutputAssertExt;
use common::server::ServedGame;
use common::{EXECUTABLE, download, json, toguro};
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::net::UdpSocket;

#[test]
fn each_failure_is_one_plain_line() {
    let ServedGame { process, address } = ServedGame::start("--max-players 1 --password tea");
    let folder = process.folder();
    let silent_socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    let silent = silent_socket.local_addr().unwrap();
    let misspelt_stage = "version = 1\nname = \"x\"\nsnakes.populaton = 3";
    fs::write(folder.join("bad.toml"), misspelt_stage).unwrap();

    let assert_fails = |arguments: &str, reason: &str| {
        let mut command = toguro(folder, arguments);
        let failure = command.env("XDG_RUNTIME_DIR", folder).assert().code(1);
        let stderr = String::from_utf8_lossy(&failure.get_output().stderr);
        assert_eq!(stderr.lines().count(), 1, "{arguments}: {stderr}");
        assert!(stderr.contains(reason), "{arguments}: {stderr}");
    };
    // However short their time, bots wait for the answer to their request to join.
    let bots = format!("bots {address} --seconds 1");
    assert_fails(&format!("status {silent}"), "nobody answered");
    assert_fails(&format!("serve --port {}", silent.port()), "is in use");
    assert_fails(
        &format!("{bots} --count 2 --password TEA"),
        "the game is full",
    );
    assert_fails(&format!("{bots} --count 1 --password coffee"), "password");
    assert_fails("join 127.0.0.256", "256 is too large");
    assert_fails(
        "serve --stage bad.toml",
        "bad.toml, line 3, snakes.populaton",
    );
    assert_fails("play --stage nowhere", "meadow, first-strike");
    // There is no display, which on other systems there always is.
    if cfg!(target_os = "linux") {
        assert_fails("", "`toguro serve`");
    }
}

#[test]
fn a_number_out_of_range_is_answered_with_the_range() {
    let folder = tempfile::tempdir().unwrap();
    let options = [
        "serve --snakes",
        "serve --port",
        "serve --max-players",
        "host --round-seconds",
        "play --seed",
        "bots 127.0.0.1 --seconds 1 --count",
        "bots 127.0.0.1 --count 1 --seconds",
        "bench sim --snakes",
        "bench length --seconds",
        "bench server --clients",
        "bench frame --snakes",
    ];

    for option in options {
        for number in ["-1", "-0.5", "99999999999999999999999"] {
            let arguments = format!("{option} {number}");
            let failure = toguro(folder.path(), &arguments).assert().code(2);
            let stderr = String::from_utf8_lossy(&failure.get_output().stderr);
            assert!(
                stderr.contains("a whole number from"),
                "{arguments}: {stderr}"
            );
        }
    }
    toguro(folder.path(), "serve --max-players 257")
        .assert()
        .code(2);
}

#[test]
fn a_failure_that_nobody_can_read_is_no_crash() {
    let folder = tempfile::tempdir().unwrap();
    let (reader, closed_pipe) = std::io::pipe().unwrap();
    drop(reader);

    let mut command = toguro(folder.path(), "serve --stage nowhere");
    let status = command.stderr(closed_pipe).status().unwrap();

    assert_eq!(status.code(), Some(1));
}

#[test]
fn licences_prints_the_file_that_the_packages_hold() {
    let folder = tempfile::tempdir().unwrap();
    let output = toguro(folder.path(), "licences").output().unwrap();

    assert!(output.status.success());
    assert!(output.stdout == include_bytes!("../assets/licences.txt"));
}

#[test]
fn a_server_that_shares_the_game_sends_its_own_executable() {
    let mut server = ServedGame::start("--share");
    let page_address = server.process.expect("sharing=");
    assert!(page_address.starts_with("127.0.0.1:"), "{page_address}");
    server
        .process
        .wait_for_output(&format!("http://{page_address}"));

    let downloaded = download(&page_address, &format!("/toguro{EXE_SUFFIX}"));

    assert!(downloaded == fs::read(EXECUTABLE).unwrap());
}

#[test]
fn a_server_shares_nothing_unasked() {
    let server = ServedGame::start("");
    server.status();
    assert_eq!(server.process.count_in_log("sharing="), 0);
}

#[test]
fn the_benchmarks_report_what_they_ran() {
    let folder = tempfile::tempdir().unwrap();

    let sim = json(folder.path(), "bench sim --snakes 50 --seconds 1");
    let walls = json(folder.path(), "bench walls --seconds 1");
    assert!(walls["cpu_ms_with_far_walls"].is_number());
    assert_eq!(sim["snakes"], 50);
    assert!(sim["food"].as_u64().unwrap() > 3000);
    assert!(sim["cpu_ms_per_game_second"].is_number());

    let server = json(folder.path(), "bench server --clients 3 --seconds 1");
    assert_eq!(server["clients"], 3);
    assert!(server["down_bytes_per_client_second"].as_f64().unwrap() > 0.0);
}

#[test]
fn the_benchmarks_that_play_in_a_window_save_nothing_of_it() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments| {
        let mut command = toguro(folder.path(), arguments);
        let success = command.env("SDL_VIDEODRIVER", "dummy").assert().success();
        serde_json::from_slice::<serde_json::Value>(&success.get_output().stdout).unwrap()
    };

    let key = run("bench key --seconds 3 --json");
    assert!(key["solo_keys"].as_u64().unwrap() > 0);
    assert!(key["guest_keys"].as_u64().unwrap() > 0);
    let series = run("bench series --seconds 1 --json");
    assert!(series["frames_in_play"].as_u64().unwrap() > 0);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn check_gives_each_error_s_line_and_fails_only_for_an_error() {
    let folder = tempfile::TempDir::new().unwrap();
    let folder = folder.path();
    let start = "version = 1\nname = 'x'\n[snakes]\n";
    for (name, rest) in [
        ("good.toml", "population = 3"),
        (
            "lonely.toml",
            "population = 1\n[goal]\nkind = 'kills'\ntarget = 1",
        ),
        ("bad.toml", "population = 0\nvenon = true"),
    ] {
        fs::write(folder.join(name), format!("{start}{rest}")).unwrap();
    }
    let check = |files: &str, status: i32| {
        let outcome = toguro(folder, &format!("check {files}"))
            .assert()
            .code(status);
        String::from_utf8(outcome.get_output().stdout.clone()).unwrap()
    };

    let valid = check("good.toml lonely.toml", 0);
    assert!(
        valid.starts_with("good.toml: ok\nlonely.toml: warning: "),
        "{valid}"
    );

    let mixed = check("bad.toml gone.toml good.toml", 1);
    let starts = [
        "bad.toml, line 4, ",
        "bad.toml, line 5, ",
        "gone.toml cannot be read",
        "good.toml: ok",
    ];
    assert_eq!(mixed.lines().count(), starts.len(), "{mixed}");
    for (line, start) in mixed.lines().zip(starts) {
        assert!(line.starts_with(start), "{line}");
    }
}

#[test]
fn replay_describes_the_first_version_s_sample_and_makes_a_clip_of_it() {
    let folder = tempfile::TempDir::new().unwrap();
    let folder = folder.path();
    let sample = include_bytes!("fixtures/replay-1.replay");
    fs::write(folder.join("sample.replay"), sample).unwrap();

    let replay = json(folder, "replay sample.replay");
    assert_eq!(
        (&replay["stage"], &replay["seconds"]),
        (&"scrum.toml".into(), &24.97.into())
    );
    let winner = serde_json::json!({ "name": "Bot 6", "score": 536, "kills": 2, "team": "red" });
    assert_eq!(replay["players"][0], winner);
    let first_kill = serde_json::json!({ "second": 4.3, "killer": "Wara", "victim": "Bot 3" });
    assert_eq!(replay["kills"][0], first_kill);

    toguro(
        folder,
        "replay sample.replay --gif clip.gif --from ４ --seconds 0.2",
    )
    .assert()
    .success();
    assert!(
        fs::read(folder.join("clip.gif"))
            .unwrap()
            .starts_with(b"GIF89a")
    );

    for mistake in [
        "--gif sample.replay",
        "--gif late.gif --from 26",
        "--gif no/folder.gif",
    ] {
        toguro(folder, &format!("replay sample.replay {mistake}"))
            .assert()
            .code(1);
    }
    assert_eq!(fs::read(folder.join("sample.replay")).unwrap(), sample);
}

#[test]
fn the_replay_benchmark_records_for_as_long_as_it_is_asked() {
    let folder = tempfile::TempDir::new().unwrap();
    let result = json(folder.path(), "bench replay --minutes 1");
    assert_eq!(result["bytes"], result["bytes_per_minute"]);
    assert!(
        (50_000..333_000).contains(&result["bytes"].as_u64().unwrap()),
        "{result}"
    );
}
