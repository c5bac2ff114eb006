//! The game in real windows under Xvfb, driven by real key and mouse events.
//!
//! Z confirms and attacks, X cancels, S opens the menu and T opens the chat.
//!
//! Nearly every player has a GPU, and Xvfb has none, so the main tests run with each [`Renderer`].

#![cfg(target_os = "linux")]

mod common;

use common::process::GameProcess;
use common::window::{HEIGHT, Renderer, WIDTH, XvfbWindow};
use common::{elements, eventually, toguro, wait_for};
use glam::Vec2;
use serde_json::Value;
use std::fs;
use std::sync::Mutex;

/// The tests share the default ports, and a small machine's cores.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

/// Where a server's status has a player's head. `None` if the player has no snake.
fn head_of(status: &Value, name: &str) -> Option<Vec2> {
    let players = elements(&status["players"]);
    let player = players.iter().find(|player| player["name"] == name)?;
    Some(Vec2::new(
        player["x"].as_f64()? as f32,
        player["y"].as_f64()? as f32,
    ))
}

/// Steers with the mouse. The head is in the middle of the window.
fn steer(window: &XvfbWindow, direction: Vec2) {
    let middle = Vec2::new(WIDTH as f32, HEIGHT as f32) / 2.0;
    let pointer = middle + 250.0 * direction.normalize_or_zero();
    window.xdotool(&format!("mousemove {:.0} {:.0}", pointer.x, pointer.y));
}

/// Steers one player toward the other and then around them, and enters again after a death.
fn keep_in_view(window: &XvfbWindow, own: Option<Vec2>, other: Option<Vec2>) {
    const NEAR_UNITS: f32 = 330.0;

    match (own, other) {
        (None, _) => window.press("z"),
        (Some(own), None) => steer(window, -own),
        (Some(own), Some(other)) if own.distance(other) > NEAR_UNITS => steer(window, other - own),
        (Some(own), Some(other)) => steer(window, (other - own).perp()),
    }
}

/// What a `sees=` line of the log says about a player that the window drew.
struct DrawnPlayer<'a> {
    position: &'a str,
    score: u32,
}

fn parse_drawn_player<'a>(line: &'a str, name: &str) -> Option<DrawnPlayer<'a>> {
    let (_, details) = line.split_once(&format!("sees={name:?} "))?;
    let (position, rest) = details.split_once(" score=")?;
    let score = rest.split(' ').next()?.parse().ok()?;
    Some(DrawnPlayer { position, score })
}

/// Whether a window drew a player in two places in a row, the second time with a higher score.
fn saw_move_and_eat(log: &str, name: &str) -> bool {
    let drawn: Vec<DrawnPlayer> = log
        .lines()
        .filter_map(|line| parse_drawn_player(line, name))
        .collect();
    drawn
        .windows(2)
        .any(|pair| pair[0].position != pair[1].position && pair[0].score < pair[1].score)
}

fn shows_game_over_menu(window: &XvfbWindow) -> bool {
    let scene = window.game.last_logged("scene=");
    let focus = window.game.last_logged("focus=");
    scene.as_deref() == Some("Root/Play/GameOver") && focus.as_deref() == Some("menu")
}

/// A host and a guest, who have those names and play in a window each.
struct TwoWindowGame {
    host: XvfbWindow,
    guest: XvfbWindow,
    address: String,
}

impl TwoWindowGame {
    /// Goes through the menus until both have a snake.
    fn start(renderer: Renderer) -> TwoWindowGame {
        let mut host = XvfbWindow::open_with(renderer, |folder| toguro(folder, "--name Host"));
        let mut guest = XvfbWindow::open_with(renderer, |folder| toguro(folder, "--name Guest"));

        host.press_until("Down z", "scene=Root/SelectStage");
        // The last of the modes' tabs is an endless arena, which no clock cuts short.
        let address = host.press_until("Down Left Up z", "listening=");
        host.game.expect("scene=Root/Play/Watch");
        host.press_until("z", "focus=snake");

        // The title's Join button.
        guest.xdotool("mousemove 950 430 click 1");
        guest.game.expect("scene=Root/Join");
        guest.type_text(&address);
        guest.press_until("Return", "scene=Root/Play/Watch");
        guest.press_until("z", "focus=snake");

        TwoWindowGame {
            host,
            guest,
            address,
        }
    }

    fn status(&self) -> Value {
        self.host.game.query(&format!("status {}", self.address))
    }

    fn play_until_each_sees_the_other_move_and_eat(&self) {
        // What the guest saw as a watcher does not count.
        let guest_entered_at = self.guest.game.log().len();
        wait_for("each to see the other move and eat", || {
            let status = self.status();
            let host_head = head_of(&status, "Host");
            let guest_head = head_of(&status, "Guest");
            keep_in_view(&self.host, host_head, guest_head);
            keep_in_view(&self.guest, guest_head, host_head);

            saw_move_and_eat(&self.host.game.log(), "Guest")
                && saw_move_and_eat(&self.guest.game.log()[guest_entered_at..], "Host")
        });
    }

    /// Leaves both at Game Over, where nothing more can happen to them between two keys.
    fn crash_both_into_the_boundary(&self) {
        // A press of Z that is still on its way would start another life.
        self.host.finish_frame();
        self.guest.finish_frame();

        wait_for("Game Over in both windows", || {
            let status = self.status();
            for (window, name) in [(&self.host, "Host"), (&self.guest, "Guest")] {
                if let Some(outward) = head_of(&status, name) {
                    steer(window, outward);
                }
            }
            elements(&status["players"]).is_empty()
                && shows_game_over_menu(&self.host)
                && shows_game_over_menu(&self.guest)
        });
    }
}

#[test]
fn one_window_hosts_and_another_joins_plays_dies_and_is_told_when_the_host_leaves() {
    host_join_play_die_and_leave(Renderer::Software);
}

#[test]
fn one_window_hosts_and_another_joins_through_opengl() {
    host_join_play_die_and_leave(Renderer::OpenGl);
}

fn host_join_play_die_and_leave(renderer: Renderer) {
    let _lock = ONE_AT_A_TIME.lock();
    let game = TwoWindowGame::start(renderer);
    game.play_until_each_sees_the_other_move_and_eat();
    game.crash_both_into_the_boundary();
    let TwoWindowGame {
        mut host,
        mut guest,
        address,
    } = game;
    host.game.skip_log();
    guest.game.skip_log();

    // The guest looks at the ranking, and plays again.
    let to_ranking = "shift+Tab shift+Tab shift+Tab z";
    assert_ne!(guest.press_until(to_ranking, "own_place="), "0");
    guest.press_until("x Tab Tab Tab z", "scene=Root/Play/Play");
    wait_for("the guest's run in the host's file", || {
        let ranking = host.game.query("ranking");
        elements(&ranking).iter().any(|run| run["name"] == "Guest")
    });

    // The host leaves for the title.
    host.press_until("Escape", "scene=Root/Play/Watch");
    host.press_until("Escape", "scene=Root/Play/Pause");
    host.game.wait_for_count("successor=", 1);
    host.press_until("Up z Left z", "scene=Root/Title");
    guest.game.expect("the host has left");
    guest.game.expect("focus=notice");

    // The port is free again.
    assert_eq!(host.press_until("Down z z", "listening="), address);
    host.game.stop();
}

#[test]
fn an_item_is_used_once_from_a_menu_that_stops_the_world() {
    use_an_item_from_the_menu(Renderer::Software);
}

#[test]
fn an_item_is_used_from_the_menu_through_opengl() {
    use_an_item_from_the_menu(Renderer::OpenGl);
}

fn use_an_item_from_the_menu(renderer: Renderer) {
    const FULL_OF_ITEMS: &str = "version = 1
name = \"Bag\"
field.radius = 5000
snakes.population = 1
food = { pellets = 0, items = 6000 }";
    /// A `sees=` line is logged at most every ten ticks, so these outlast the delay of key repeat.
    const SEES_LINES_WHILE_HELD: usize = 8;

    let _lock = ONE_AT_A_TIME.lock();
    let mut window = XvfbWindow::open_with(renderer, |folder| {
        fs::write(folder.join("bag.toml"), FULL_OF_ITEMS).unwrap();
        toguro(folder, "play --stage bag.toml --seed 1")
    });
    let ask_status = format!("status {}", window.game.expect("listening="));
    window.game.expect("focus=snake");
    window.press("Right");
    window.game.wait_for_count("stowed=", 2);

    // Nothing moves while the player looks through the bag.
    window.press_until("s", "scene=Root/Play/Pause");
    let paused_status = eventually("the world to stop", || {
        let status = window.game.query(&ask_status);
        (status["paused"] == true).then_some(status)
    });
    window.press_until("z", "focus=items");
    window.press("Down Right Up");
    window.finish_frame();
    assert_eq!(window.game.query(&ask_status), paused_status);

    // The key that uses an item, held on into play, neither uses another nor attacks.
    window.xdotool("keydown z");
    window.game.expect("focus=snake");
    window.game.wait_for_count("used=", 1);
    for _ in 0..SEES_LINES_WHILE_HELD {
        window.game.expect("sees=");
    }
    window.xdotool("keyup z");
    assert_eq!(window.game.count_in_log("used="), 1);
    assert_eq!(window.game.count_in_log("reloading=true"), 0);
    window.press_until("z", "reloading=true");

    // The status page, and back to play.
    window.press_until("s Down z", "focus=status");
    window.press_until("x x", "focus=snake");

    // Leaving must be confirmed, and the default is to stay.
    window.press_until("s Up z", "focus=confirm");
    window.press_until("z", "focus=menu");
    window.press_until("z", "focus=confirm");
    window.press_until("Right z", "scene=Root/Title");

    let screenshot = fs::read(window.screenshot()).unwrap();
    assert!(screenshot.starts_with(b"\x89PNG"));
}

#[test]
fn a_window_finds_a_served_game_and_plays_timed_rounds_with_bots_and_chat() {
    let _lock = ONE_AT_A_TIME.lock();
    let serve = "serve --name Den --mode timed --round-seconds 4 --snakes 3 --size roomy";
    let mut server = GameProcess::start(|folder| toguro(folder, serve));
    let address = server.expect("listening=");

    let games = server.query("list");
    let mut games = elements(&games).iter();
    let listed = games.find(|game| game["address"] == address).unwrap();
    assert_eq!(listed["name"], "Den");
    assert_eq!(listed["compatible"], true);
    assert_eq!(listed["locked"], false);

    let mut window = XvfbWindow::open(|folder| toguro(folder, "--name Finder"));
    window.press_until("Down Down z", "scene=Root/Join");
    window.game.expect(&format!("found={address}"));
    window.press_until("Down z", "scene=Root/Play/Watch");

    // In the chat, letters that are otherwise controls are text.
    window.press_until("t", "focus=text");
    window.type_text("zxs");
    let chat = window.press_until("Return", "chat=");
    assert_eq!(chat, "\"zxs\" from=\"Finder\"");

    let _bots = GameProcess::bots(&address, "--count 2");
    window.press_until("z", "scene=Root/Play/Play");
    server.wait_for_count("joined=", 3);
    window.game.expect("scene=Root/Play/Clear");
    window.game.expect("scene=Root/Play/Play");
    assert_eq!(server.count_in_log("joined="), 3);
}

#[test]
fn two_people_hold_keys_of_one_keyboard_at_once() {
    steer_two_seats_at_once(Renderer::Software);
}

#[test]
fn two_people_share_a_split_screen_through_opengl() {
    steer_two_seats_at_once(Renderer::OpenGl);
}

fn steer_two_seats_at_once(renderer: Renderer) {
    const OPEN_FIELD: &str = "version = 1
name = \"Open\"
field.radius = 20000
snakes.population = 1";
    const TRAVEL_UNITS: f32 = 500.0;

    let _lock = ONE_AT_A_TIME.lock();
    let mut window = XvfbWindow::open_with(renderer, |folder| {
        fs::write(folder.join("open.toml"), OPEN_FIELD).unwrap();
        toguro(
            folder,
            "host --port 0 --seats 2 --stage open.toml --name Ann",
        )
    });
    let ask_status = format!("status {}", window.game.expect("listening="));
    window.game.expect("scene=Root/Play/Watch");
    window.press("Return");
    window.game.wait_for_count("seat=1 focus=snake", 1);
    window.game.wait_for_count("seat=2 focus=snake", 1);

    let heads = || {
        let status = window.game.query(&ask_status);
        let second = status["players"][1]["name"].as_str().unwrap().to_owned();
        ["Ann", &second].map(|name| head_of(&status, name).unwrap())
    };
    // Toward the middle, on two different axes.
    let start = heads();
    let (arrow, across) = if start[0].x > 0.0 {
        ("Left", -1.0)
    } else {
        ("Right", 1.0)
    };
    let (letter, along) = if start[1].y > 0.0 {
        ("w", -1.0)
    } else {
        ("s", 1.0)
    };
    window.xdotool(&format!("keydown {arrow} keydown {letter}"));

    wait_for("each snake to go its own way", || {
        let now = heads();
        let first = (now[0] - start[0]) * across;
        let second = (now[1] - start[1]) * along;
        first.x > TRAVEL_UNITS.max(3.0 * first.y.abs())
            && second.y > TRAVEL_UNITS.max(3.0 * second.x.abs())
    });
}

/// What the mixer's limiter lets no sample exceed.
const LIMITER_CEILING: f32 = 0.9;

/// The level that went into the limiter, from the one that came out: the inverse of its `tanh`.
fn level_before_limiter(level: f32) -> f32 {
    LIMITER_CEILING * (level / LIMITER_CEILING).min(1.0).atanh()
}

#[test]
fn the_sound_of_play_is_heard_and_is_not_driven_into_the_limiter() {
    /// Two channels of `f32`.
    const BYTES_PER_SECOND: u64 = 44_100 * 8;
    const MIN_AUDIBLE_LEVEL: f32 = 0.02;

    let _lock = ONE_AT_A_TIME.lock();
    let mut window = XvfbWindow::open(|folder| {
        let mut command = toguro(folder, "play --stage endless-small");
        command.env("SDL_AUDIODRIVER", "disk");
        command.env("SDL_DISKAUDIOFILE", folder.join("sound.raw"));
        command
    });
    window.game.expect("focus=snake");
    let recording = window.game.folder().join("sound.raw");
    wait_for("three seconds of sound", || {
        window.xdotool("key z space Left Down");
        fs::metadata(&recording).is_ok_and(|file| file.len() > 3 * BYTES_PER_SECOND)
    });
    window.game.stop();

    let bytes = fs::read(recording).unwrap();
    let (samples, _) = bytes.as_chunks();
    let levels = samples.iter().map(|&raw| f32::from_ne_bytes(raw).abs());
    let peak = level_before_limiter(levels.fold(0.0, f32::max));
    println!("the mix peaks at {peak} before the limiter");
    assert!(peak > MIN_AUDIBLE_LEVEL);
    assert!(peak < LIMITER_CEILING);
}

#[test]
fn a_game_outlives_its_killed_host_and_then_its_killed_successor() {
    let _lock = ONE_AT_A_TIME.lock();
    let mut host =
        GameProcess::start(|folder| toguro(folder, "serve --port 0 --stage endless-small"));
    let address = host.expect("listening=");
    let join = |name: &str| {
        let mut window =
            XvfbWindow::open(|folder| toguro(folder, &format!("join {address} --name {name}")));
        window.game.expect("scene=Root/Play/Watch");
        window
    };
    let mut first = join("Ann");
    host.expect("successor=\"Ann\"");
    let mut bots = GameProcess::bots(&address, "--count 3");
    host.wait_for_count("joined=", 4);
    let mut second = join("Ben");
    host.expect("successor=\"Ben\"");

    host.signal("KILL");
    let first_address = first.game.expect("listening=");
    assert_eq!(second.game.expect("host="), first_address);
    first.game.expect("successor=\"Ben\"");

    first.game.signal("KILL");
    let second_address = second.game.expect("listening=");
    bots.wait_for_count(&format!("host={second_address}"), 3);
    let status = second.game.query(&format!("status {second_address}"));
    assert_eq!(status["name"], "Ben");

    bots.stop_with("INT");
    assert_eq!(bots.report()["dropped"], 0);
    assert_eq!(bots.report()["mismatches"], 0);
}
