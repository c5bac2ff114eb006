//! Real windows under Xvfb, driven by real key and mouse events.

#![cfg(target_os = "linux")]

mod common;

use common::*;
use serde_json::Value;
use std::sync::Mutex;
use std::time::Duration;

/// The tests share the default ports, and a small machine's cores.
static TURN: Mutex<()> = Mutex::new(());

fn place(status: &Value, name: &str) -> Option<[f64; 2]> {
    let player = status["players"]
        .as_array()?
        .iter()
        .find(|player| player["name"] == name)?;
    Some([player["x"].as_f64()?, player["y"].as_f64()?])
}

fn point(window: &Running, [x, y]: [f64; 2]) {
    let scale = 250.0 / x.hypot(y).max(1.0);
    window.xdotool(&format!(
        "mousemove {:.0} {:.0}",
        640.0 + x * scale,
        360.0 + y * scale
    ));
}

/// Whether a window drew this player in two places in a row, the second time with a higher score.
fn saw_move_and_eat(log: &str, name: &str) -> bool {
    let sighting = |line: &str| {
        let (place, rest) = line
            .split_once(&format!("sees={name:?} "))?
            .1
            .split_once(" score=")?;
        Some((
            place.to_owned(),
            rest.split(' ').next()?.parse::<u32>().ok()?,
        ))
    };
    let sightings: Vec<_> = log.lines().filter_map(sighting).collect();
    sightings
        .windows(2)
        .any(|pair| pair[0].0 != pair[1].0 && pair[0].1 < pair[1].1)
}

#[test]
fn one_window_hosts_and_another_joins_plays_dies_and_is_told_when_the_host_leaves() {
    let _turn = TURN.lock();
    let [mut host, mut guest] = ["Host", "Guest"]
        .map(|name| Running::window(|folder| toguro(folder, &format!("--name {name}"))));
    host.keys("Down z", "scene=Root/SelectStage");
    let address = host.keys("z", "listening=");
    host.expect("scene=Root/Play/Watch");
    host.keys("z", "focus=snake");
    guest.xdotool("mousemove 950 400 click 1");
    guest.expect("scene=Root/Join");
    guest.write(&address);
    guest.keys("Return", "scene=Root/Play/Watch");
    guest.keys("z", "focus=snake");

    let (status, entered) = (
        |host: &Running| json(host.folder.path(), &format!("status {address}")),
        guest.log().len(),
    );
    eventually("each see the other move and eat", || {
        let status = status(&host);
        for (window, me, other) in [(&host, "Host", "Guest"), (&guest, "Guest", "Host")] {
            match (place(&status, me), place(&status, other)) {
                (Some([x, y]), Some([to_x, to_y])) if (to_x - x).hypot(to_y - y) > 330.0 => {
                    point(window, [to_x - x, to_y - y])
                }
                (Some([x, y]), Some([to_x, to_y])) => point(window, [y - to_y, to_x - x]),
                (Some([x, y]), None) => point(window, [-x, -y]),
                (None, _) => window.xdotool("key z"),
            }
        }
        (saw_move_and_eat(&host.log(), "Guest")
            && saw_move_and_eat(&guest.log()[entered..], "Host"))
        .then_some(())
    });

    eventually("the guest crash", || {
        place(&status(&host), "Guest")
            .map(|outward| point(&guest, outward))
            .is_none()
            .then_some(())
    });
    eventually("Game Over", || {
        (guest.scene() == "Root/Play/GameOver"
            && guest.log().rsplit("focus=").next()?.starts_with("menu"))
        .then_some(())
    });
    assert_ne!(guest.keys("Up z", "own_place="), "0");
    guest.keys("x Down z", "scene=Root/Play/Play");
    assert!(
        json(host.folder.path(), "ranking")
            .as_array()
            .unwrap()
            .iter()
            .any(|run| run["name"] == "Guest")
    );

    // The host may have died meanwhile: from Game Over, Escape leads to Watch and then to the menu.
    eventually("the host's menu", || {
        (host.scene() == "Root/Play/Pause")
            .then_some(())
            .or_else(|| {
                host.xdotool("key Escape sleep 0.6");
                None
            })
    });
    host.keys("Up z Left z", "scene=Root/Title");
    guest.expect("the host has left");
    guest.expect("focus=notice");
    assert_eq!(host.keys("Down z z", "listening="), address);
    assert!(host.process.terminate().success());
}

#[test]
fn an_item_is_used_once_from_a_menu_that_stops_the_world() {
    let _turn = TURN.lock();
    let mut window = Running::window(|folder| {
        std::fs::write(folder.join("bag.toml"), "version = 1\nname = \"Bag\"\nfield.radius = 5000\nsnakes.population = 1\nfood = { pellets = 0, items = 6000 }").unwrap();
        toguro(folder, "play --stage bag.toml --seed 1")
    });
    let address = window.expect("listening=");
    (0..2).for_each(|_| _ = window.expect("stowed="));
    let folder = window.folder.path().to_owned();
    let status = || json(&folder, &format!("status {address}"));
    window.keys("s", "scene=Root/Play/Pause");
    let paused = eventually("the world stop", || {
        Some(status()).filter(|status| status["paused"] == true)
    });
    window.keys("z", "focus=items");
    window.xdotool("key --delay 60 Down Right Up sleep 0.5");
    assert_eq!(status(), paused);

    window.xdotool("keydown z sleep 1.2 keyup z");
    window.expect("focus=snake");
    assert!(window.log().matches("used=").count() == 1 && !window.log().contains("reloading=true"));
    window.keys("z", "reloading=true");

    window.keys("s Down z", "focus=status");
    window.keys("x x", "focus=snake");
    window.keys("s Up z", "focus=confirm");
    window.keys("z", "focus=menu");
    window.keys("z", "focus=confirm");
    window.keys("Left z", "scene=Root/Title");
    let screenshot = window.keys(
        "F12",
        &format!("saved={}", folder.join("screenshots").display()),
    );
    assert!(
        std::fs::read(format!(
            "{}{screenshot}",
            folder.join("screenshots").display()
        ))
        .unwrap()
        .starts_with(b"\x89PNG")
    );
}

#[test]
fn a_window_finds_a_served_game_and_plays_timed_rounds_with_bots_and_chat() {
    let _turn = TURN.lock();
    let mut server = Running::start(|folder| {
        toguro(
            folder,
            "serve --name Den --mode timed --round-seconds 4 --snakes 3 --size roomy",
        )
    });
    let address = server.expect("listening=");
    let games = json(server.folder.path(), "list");
    let game = games
        .as_array()
        .unwrap()
        .iter()
        .find(|game| game["address"] == address)
        .unwrap();
    assert!(game["name"] == "Den" && game["compatible"] == true && game["locked"] == false);

    let mut window = Running::window(|folder| toguro(folder, "--name Finder"));
    window.keys("Down Down z", "scene=Root/Join");
    std::thread::sleep(Duration::from_secs(2));
    window.keys("Down z", "scene=Root/Play/Watch");
    window.keys("t", "focus=text");
    window.write("zxs");
    assert_eq!(window.keys("Return", "chat="), "\"zxs\" from=\"Finder\"");
    let _bots =
        Running::start(|folder| toguro(folder, &format!("bots {address} --count 2 --seconds 60")));
    window.keys("z", "scene=Root/Play/Play");
    window.expect("scene=Root/Play/Clear");
    window.expect("scene=Root/Play/Play");
    assert_eq!(server.log().matches("joined=").count(), 3);
}

#[test]
fn the_sound_of_play_is_heard_and_does_not_clip() {
    let _turn = TURN.lock();
    let mut window = Running::window(|folder| {
        let mut command = toguro(folder, "play --stage endless-small");
        command
            .env("SDL_AUDIODRIVER", "disk")
            .env("SDL_DISKAUDIOFILE", folder.join("sound.raw"));
        command
    });
    window.expect("focus=snake");
    let recording = window.folder.path().join("sound.raw");
    eventually("three seconds of sound", || {
        window.xdotool("key z space Left Down");
        std::fs::metadata(&recording)
            .ok()
            .filter(|file| file.len() > 3 * 44_100 * 8)
    });
    assert!(window.process.terminate().success());
    let bytes = std::fs::read(recording).unwrap();
    let peak = bytes
        .as_chunks()
        .0
        .iter()
        .map(|sample| f32::from_ne_bytes(*sample).abs())
        .fold(0.0, f32::max);
    assert!((0.02..0.95).contains(&peak), "{peak}");
}
