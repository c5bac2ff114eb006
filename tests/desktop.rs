//! The game on other people's desktops: layouts, clipboards, small screens, and a dying X server.

#![cfg(target_os = "linux")]

mod common;

use common::process::GameProcess;
use common::window::{HEIGHT, WIDTH, XServer, XvfbWindow};
use common::{elements, toguro, wait_for};
use glam::{ivec2, uvec2};
use std::fs;
use std::path::Path;
use std::sync::Mutex;

/// The tests share a small machine's cores.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

/// X's keycodes, which name places. The letters are those of a US keyboard.
const CTRL_A: &str = "37+38";
const CTRL_B: &str = "37+56";
const CTRL_V: &str = "37+55";
const CAPS_LOCK: &str = "66";
const KEYPAD_2: &str = "88";

/// The title, on a keyboard that `setxkbmap` has set up with these arguments.
fn title_with_layout(layout: &str) -> XvfbWindow {
    let x_server = XServer::start(uvec2(WIDTH, HEIGHT));
    x_server.run(&format!("setxkbmap {layout}"));
    XvfbWindow::open_on(x_server, |folder| toguro(folder, "--name Old"))
}

fn focus_the_name_field(window: &mut XvfbWindow) {
    window.press_until("Up", "text_input=on");
}

#[track_caller]
fn wait_for_setting(game: &GameProcess, line: &str) {
    wait_for(line, || {
        let settings = fs::read_to_string(game.folder().join("settings.toml"));
        settings.is_ok_and(|text| text.lines().any(|saved| saved == line))
    });
}

#[test]
fn a_russian_keyboard_selects_all_and_pastes_a_clipboard_that_is_not_utf8() {
    let _lock = ONE_AT_A_TIME.lock();
    let mut window = title_with_layout("ru");
    let _clipboard = window.x_server.copy(b"Mi\xe9o");

    focus_the_name_field(&mut window);
    window.press(&format!("{CTRL_A} {CTRL_V} {CTRL_B} Down"));
    wait_for_setting(&window.game, "name = \"Mio\"");
}

#[test]
fn keypad_arrows_and_a_remapped_escape_work_in_menus() {
    let _lock = ONE_AT_A_TIME.lock();
    let mut window = title_with_layout("us -option caps:escape");
    window.press_until(&format!("{KEYPAD_2} {KEYPAD_2} z"), "scene=Root/Join");
    window.press_until(CAPS_LOCK, "scene=Root/Title");
}

#[test]
fn alt_enter_toggles_full_screen_and_presses_no_button() {
    let _lock = ONE_AT_A_TIME.lock();
    let window = title_with_layout("us");
    window.press("alt+Return");
    wait_for_setting(&window.game, "full_screen = true");
    assert_eq!(window.game.last_logged("scene=").unwrap(), "Root/Title");
}

#[test]
fn the_window_and_its_title_bar_fit_a_small_screen() {
    const MIN_TITLE_BAR_PIXELS: i32 = 10;

    let _lock = ONE_AT_A_TIME.lock();
    for screen in [uvec2(1024, 600), uvec2(800, 480), uvec2(640, 400)] {
        let mut x_server = XServer::start(screen);
        x_server.start_window_manager();
        let window = XvfbWindow::open_on(x_server, |folder| toguro(folder, ""));

        let geometry = window.geometry();
        let far_corner = geometry.position + geometry.size;
        assert!(geometry.position.x >= 0, "{geometry:?}");
        assert!(geometry.position.y >= MIN_TITLE_BAR_PIXELS, "{geometry:?}");
        assert!(far_corner.cmple(screen.as_ivec2()).all(), "{geometry:?}");
    }
}

#[test]
fn the_window_opens_at_the_size_that_it_had_when_a_signal_ended_it() {
    let _lock = ONE_AT_A_TIME.lock();
    let mut first = XvfbWindow::open(|folder| toguro(folder, ""));
    first.xdotool("search --name Toguro windowsize --sync 900 520");
    first.finish_frame();
    first.game.stop();

    let second = XvfbWindow::open(|_| toguro(first.game.folder(), ""));
    assert_eq!(second.geometry().size, ivec2(900, 520));
}

#[test]
fn the_window_opens_where_it_was_left_and_maximised_if_it_was() {
    let _lock = ONE_AT_A_TIME.lock();
    let open = |folder: Option<&Path>| {
        let mut x_server = XServer::start(uvec2(1920, 1080));
        x_server.start_window_manager();
        XvfbWindow::open_on(x_server, |own| toguro(folder.unwrap_or(own), ""))
    };
    let mut first = open(None);
    first.xdotool("search --name Toguro windowmove --sync 100 200");
    first.finish_frame();
    let moved = first.geometry();
    first.game.stop();

    let mut second = open(Some(first.game.folder()));
    wait_for("the same place", || {
        second.geometry().position == moved.position
    });
    let title_bar = moved.position + ivec2(400, -8);
    second.xdotool(&format!(
        "mousemove {} {} click --repeat 2 --delay 50 1",
        title_bar.x, title_bar.y
    ));
    wait_for_setting(&first.game, "window_maximised = true");
    let maximised = second.geometry();
    assert!(maximised.size.x > moved.size.x);
    second.game.stop();

    let third = open(Some(first.game.folder()));
    wait_for("the same size", || third.geometry().size == maximised.size);
}

#[test]
fn the_pointer_stays_in_the_window_while_it_steers_and_a_menu_frees_it() {
    let _lock = ONE_AT_A_TIME.lock();
    let mut x_server = XServer::start(uvec2(1920, 1080));
    x_server.start_window_manager();
    let mut window = XvfbWindow::open_on(x_server, |folder| {
        toguro(folder, "play --stage endless-large")
    });
    window.game.expect("focus=snake");
    let geometry = window.geometry();
    let escapes = |window: &XvfbWindow| {
        window.xdotool("mousemove 5 5");
        window.pointer().cmplt(geometry.position).any()
    };

    wait_for("the pointer to be kept in", || {
        window.xdotool("mousemove 900 500 mousemove 1000 600");
        window.finish_frame();
        !escapes(&window)
    });
    window.press_until("s", "scene=Root/Play/Pause");
    wait_for("the pointer to be freed", || escapes(&window));
}

#[test]
fn when_the_x_server_dies_under_a_game_that_cannot_move_its_guest_is_told_and_both_save_the_score()
{
    /// Food is so dense, and the boundary so far, that a snake soon has a score and lives on.
    const FEAST: &str = "version = 1
name = \"Feast\"
field.radius = 5000
snakes.population = 1
food.pellets = 12000";

    let _lock = ONE_AT_A_TIME.lock();
    let mut host = XvfbWindow::open(|folder| {
        fs::write(folder.join("feast.toml"), FEAST).unwrap();
        toguro(
            folder,
            "host --port 0 --stage feast.toml --seed 1 --no-handover",
        )
    });
    let address = host.game.expect("listening=");
    let join = format!("join {address} --name Guest");
    let mut guest = XvfbWindow::open(|folder| toguro(folder, &join));
    guest.game.expect("scene=Root/Play/Watch");
    guest.press_until("z", "focus=snake");
    guest.press("Right");
    wait_for("the guest to score", || {
        let status = host.game.query(&format!("status {address}"));
        let mut players = elements(&status["players"]).iter();
        players.any(|player| player["score"].as_u64() > Some(0))
    });

    host.x_server.kill();
    host.game.expect("the connection to the display was lost");
    guest.game.expect("the host has left");
    for window in [&host, &guest] {
        wait_for("the guest's run in the ranking", || {
            let ranking = window.game.query("ranking");
            elements(&ranking).iter().any(|run| run["name"] == "Guest")
        });
    }
}
