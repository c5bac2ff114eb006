//! The Windows package under Wine, with the Linux build as its guest or its host.
//!
//! `scripts/test-windows` runs these, and names the zip in `TOGURO_WINDOWS_ZIP`.

#![cfg(target_os = "linux")]

mod common;

use common::process::{GameProcess, KillOnDrop};
use common::relay::UdpRelay;
use common::server::ServedGame;
use common::window::{XServer, XvfbWindow};
use common::{confined, download, elements, eventually, toguro, wait_for};
use glam::{IVec2, ivec2, uvec2};
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};
use tempfile::TempDir;

const WINE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/wine");
/// Every 32nd carries a checksum.
const SNAPSHOTS: usize = 200;
/// With spaces and Japanese in it, as a player's folder may have.
const GAME_FOLDER: &str = "drive_c/My Games/へび の ゲーム";

/// A new Wine prefix, into which the zip has been unpacked.
struct WindowsMachine {
    prefix: TempDir,
    executable: PathBuf,
}

impl WindowsMachine {
    fn new() -> WindowsMachine {
        let zip = PathBuf::from(env::var("TOGURO_WINDOWS_ZIP").expect("the zip is named"));
        let prefix = TempDir::new().unwrap();
        let folder = prefix.path().join(GAME_FOLDER);
        let mut machine = WindowsMachine {
            executable: PathBuf::new(),
            prefix,
        };

        succeed(machine.wine().args(["cmd", "/c", "exit"]));
        fs::create_dir_all(&folder).unwrap();
        succeed(Command::new("unzip").arg(zip).arg("-d").arg(&folder));
        let package = fs::read_dir(folder).unwrap().next().unwrap().unwrap();
        machine.executable = package.path().join("toguro.exe");
        // Wine's services take the display that the first program has.
        machine.stop_all();
        machine
    }

    fn wine(&self) -> Command {
        let mut wine = Command::new(WINE);
        wine.env("WINEPREFIX", self.prefix.path())
            .env("SDL_AUDIODRIVER", "dummy")
            .env_remove("DISPLAY");
        wine
    }

    fn stop_all(&self) {
        succeed(self.wine().arg("--stop"));
    }

    fn executable(&self) -> Command {
        let mut wine = self.wine();
        wine.arg(&self.executable);
        wine
    }

    /// The game, with its files in `folder`.
    fn toguro(&self, folder: &Path, arguments: &str) -> Command {
        confined(self.executable(), folder, arguments)
    }

    /// The game, with its files where Windows keeps them.
    fn installed(&self, arguments: &str) -> Command {
        let mut command = self.executable();
        command.args(arguments.split_whitespace());
        command.args(["--bind", "127.0.0.1", "--lang", "en"]);
        command
    }

    fn window(&self, arguments: &str) -> XvfbWindow {
        XvfbWindow::open_on(large_screen(), |_| self.installed(arguments))
    }

    /// Starts the game as Explorer does, in a console of its own.
    fn double_click(&self, x_server: &XServer, arguments: &str) -> KillOnDrop {
        let mut wine = self.wine();
        wine.args(["start", "/wait", "/unix"])
            .arg(&self.executable)
            .args(arguments.split_whitespace())
            .args(["--bind", "127.0.0.1"])
            .env("DISPLAY", x_server.display());
        KillOnDrop(silenced(&mut wine).spawn().unwrap())
    }
}

impl Drop for WindowsMachine {
    fn drop(&mut self) {
        self.stop_all();
    }
}

/// Wine's services would hold a pipe open.
fn silenced(command: &mut Command) -> &mut Command {
    command
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
}

#[track_caller]
fn succeed(command: &mut Command) {
    assert!(silenced(command).status().unwrap().success(), "{command:?}");
}

/// Leaves room for a title bar, and for a drag.
fn large_screen() -> XServer {
    let x_server = XServer::start(uvec2(1600, 1000));
    // A pointer that starts in the window would steer on its way out, and so be kept in.
    x_server.run("xdotool mousemove 0 0");
    x_server
}

/// Lets bots play over a relay that counts their snapshots, and returns their report.
fn play_bots(server: &ServedGame, start_bots: impl FnOnce(&str) -> GameProcess) -> Value {
    let relay = UdpRelay::to(&server.address);
    let mut bots = start_bots(&relay.address);
    server.process.wait_for_count("joined=", 3);
    relay.wait_until_clients_read(SNAPSHOTS);
    // Wine turns this signal into Ctrl+C.
    bots.stop_with("INT");
    bots.report()
}

#[track_caller]
fn assert_replicas_matched(report: &Value) {
    assert_eq!(report["joined"], 3);
    assert_eq!(report["dropped"], 0);
    assert_eq!(report["mismatches"], 0);
    assert!(report["checksums"].as_u64().unwrap() > 0);
}

#[test]
#[ignore = "needs Wine and the Windows package"]
fn a_windows_server_hosts_linux_guests_shares_itself_and_saves_on_ctrl_c() {
    let windows = WindowsMachine::new();
    let mut server = ServedGame::listening(GameProcess::start(|folder| {
        windows.toguro(folder, "serve --port 0 --stage endless-small --share")
    }));

    let page = server.process.expect("sharing=");
    assert!(download(&page, "/toguro.exe") == fs::read(&windows.executable).unwrap());

    let report = play_bots(&server, |address| GameProcess::bots(address, "--count 3"));
    assert_replicas_matched(&report);

    let mut last_guest = GameProcess::bots(&server.address, "--count 1 --name へび");
    server.process.wait_for_output("へび 1 joined.");
    wait_for("the last guest to enter", || {
        server.status()["players"][0]["name"] == "へび 1"
    });
    server.process.stop_with("INT");
    last_guest.expect("the host has left");
    let ranking = server.process.query("ranking");
    assert!(elements(&ranking).iter().any(|run| run["name"] == "へび 1"));
}

#[test]
#[ignore = "needs Wine and the Windows package"]
fn windows_guests_play_at_a_linux_server() {
    let windows = WindowsMachine::new();
    let server = ServedGame::start("--stage endless-small");

    let report = play_bots(&server, |address| {
        let arguments = format!("bots {address} --count 3 --seconds 3600 --json");
        GameProcess::start(|folder| windows.toguro(folder, &arguments))
    });

    assert_replicas_matched(&report);
}

#[test]
#[ignore = "needs Wine and the Windows package"]
fn the_unpacked_zip_hosts_joins_saves_and_reopens_its_files() {
    let windows = WindowsMachine::new();

    let mut host = windows.window("host --port 0 --stage endless-small --name ミオ");
    let address = host.game.expect("listening=");
    host.game.expect("scene=Root/Play/Watch");
    host.press_until("z", "focus=snake");
    let _guest = GameProcess::bots(&address, "--count 1 --name Tux");
    wait_for("the guest to enter", || {
        let status = host.game.query(&format!("status {address}"));
        elements(&status["players"])
            .iter()
            .any(|player| player["name"] == "Tux 1")
    });
    host.game.stop_with("INT");
    let saved = host.game.last_logged("saved=").unwrap();
    assert!(saved.contains(r"\AppData\Roaming\toguro\"), "{saved}");
    windows.stop_all();

    let server = ServedGame::start("--stage endless --snakes 4");
    let mut guest = windows.window(&format!("join {} --name レン", server.address));
    guest.game.expect("scene=Root/Play/Watch");
    guest.press_until("z", "sees=\"レン\"");
    guest.game.stop_with("INT");
    assert_eq!(guest.game.count_in_log("cannot"), 0);
    windows.stop_all();

    let output = windows.installed("ranking --json").output().unwrap();
    let ranking: Value = serde_json::from_slice(&output.stdout).unwrap();
    for name in ["ミオ", "Tux 1", "レン"] {
        let is_ranked = elements(&ranking).iter().any(|run| run["name"] == name);
        assert!(is_ranked, "{name} is not in {ranking}");
    }
}

#[test]
#[ignore = "needs Wine and the Windows package"]
fn a_game_moves_from_a_killed_linux_host_to_a_windows_guest() {
    let windows = WindowsMachine::new();
    let mut host =
        GameProcess::start(|folder| toguro(folder, "serve --port 0 --stage endless-small"));
    let address = host.expect("listening=");
    let mut bots = GameProcess::bots(&address, "--count 3");
    host.wait_for_count("joined=", 3);
    let mut successor = windows.window(&format!("join {address} --name レン"));
    host.expect("successor=");
    // The copy on Windows is checked against the host's every 60 ticks.
    let tick = || {
        host.query(&format!("status {address}"))["tick"]
            .as_u64()
            .unwrap()
    };
    let confirmed_at = tick();
    wait_for("some checksums", || tick() > confirmed_at + 300);

    host.signal("KILL");

    let new_address = successor.game.expect("listening=");
    bots.wait_for_count(&format!("host={new_address}"), 3);
    bots.stop_with("INT");
    assert_replicas_matched(&bots.report());
    assert_eq!(successor.game.count_in_log("differs"), 0);
}

/// The head of the only player.
fn head(server: &ServedGame) -> IVec2 {
    let status = server.status();
    let coordinate = |axis| status["players"][0][axis].as_f64().unwrap() as i32;
    ivec2(coordinate("x"), coordinate("y"))
}

#[test]
#[ignore = "needs Wine and the Windows package"]
fn a_guest_steers_while_their_window_is_dragged() {
    /// Further than the snake's turning circle is wide.
    const TRAVEL_UNITS: i32 = 400;
    const EMPTY_STAGE: &str = "version = 1
name = \"Empty\"
field.radius = 20000
snakes.population = 1";

    let windows = WindowsMachine::new();
    let server = ServedGame::listening(GameProcess::start(|folder| {
        fs::write(folder.join("empty.toml"), EMPTY_STAGE).unwrap();
        common::toguro(folder, "serve --port 0 --stage empty.toml")
    }));
    let mut window = windows.window(&format!("join {}", server.address));
    window.game.expect("scene=Root/Play/Watch");
    window.press_until("z", "focus=snake");
    server.wait_for_a_player();

    let corner = window.geometry().position;
    let title_bar = corner + ivec2(400, 12);
    window.xdotool(&format!("mousemove {} {}", title_bar.x, title_bar.y));
    window.xdotool("mousedown 1");
    wait_for("the window to follow the mouse", || {
        window.xdotool("mousemove_relative 3 1");
        window.geometry().position != corner
    });

    // The autopilot would follow one of these only by chance.
    let inward = -head(&server).signum();
    let turns = [
        (
            if inward.x < 0 { "Left" } else { "Right" },
            ivec2(inward.x, 0),
        ),
        (if inward.y < 0 { "Up" } else { "Down" }, ivec2(0, inward.y)),
    ];
    for (key, direction) in turns {
        window.xdotool(&format!("keydown {key}"));
        let mut leg_start = head(&server);
        wait_for(key, || {
            let leg = head(&server) - leg_start;
            if leg.dot(direction.perp()).abs() > TRAVEL_UNITS / 10 {
                leg_start += leg;
                return false;
            }
            leg.dot(direction) > TRAVEL_UNITS
        });
        window.xdotool(&format!("keyup {key}"));
    }
    window.game.skip_log();
    window.game.expect("sees=");
    window.xdotool("mouseup 1");
}

#[test]
#[ignore = "needs Wine and the Windows package"]
fn a_double_click_leaves_no_console_and_shows_a_failure_in_a_box() {
    let windows = WindowsMachine::new();
    let x_server = large_screen();

    let mut failing = windows.double_click(&x_server, "play --stage nowhere");
    wait_for("the box alone", || x_server.window_titles() == ["Toguro"]);
    // A key that is sent to a window by name would be released after the box has gone, and fail.
    x_server.run("xdotool search --name ^Toguro$ windowfocus --sync");
    x_server.run("xdotool key Return");
    let status = eventually("the game to end", || failing.0.try_wait().unwrap());
    assert_eq!(status.code(), Some(1));

    let _game = windows.double_click(&x_server, "");
    wait_for("the game's window alone", || {
        x_server.window_titles() == ["Toguro"]
    });
}
