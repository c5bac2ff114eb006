//! Which ways of stopping a host hand its game over, and which end it.

#![cfg(target_os = "linux")]

mod common;

use common::process::GameProcess;
use common::window::XvfbWindow;
use common::{EXECUTABLE, confined, toguro};
use std::path::Path;
use std::process::Command;
use std::sync::Mutex;

/// The tests share a small machine's cores.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

/// A host that hears SIGHUP, even if the tests run under `nohup`.
fn host_command(folder: &Path, verb: &str) -> Command {
    let mut env = Command::new("env");
    env.args(["--default-signal=HUP", EXECUTABLE]);
    let arguments = format!("{verb} --port 0 --stage endless-small");
    confined(env, folder, &arguments)
}

fn host_in_a_window() -> XvfbWindow {
    let window = XvfbWindow::open(|folder| host_command(folder, "host"));
    window.game.wait_for_count("scene=Root/Play/Watch", 1);
    window
}

/// Joins the host's game as Ann, and waits until she could take it over.
fn add_successor(host: &mut GameProcess) -> XvfbWindow {
    let join = format!("join {} --name Ann", host.expect("listening="));
    let mut ann = XvfbWindow::open(|folder| toguro(folder, &join));
    ann.game.expect("scene=Root/Play/Watch");
    host.expect("successor=\"Ann\"");
    ann
}

/// A lone guest does not take a game whose host merely falls silent, so this one was given it.
#[track_caller]
fn assert_is_host(ann: &mut XvfbWindow) {
    let address = ann.game.expect("listening=");
    assert_eq!(ann.game.query(&format!("status {address}"))["name"], "Ann");
}

#[test]
fn a_window_that_is_terminated_or_hung_up_on_hands_its_game_over() {
    let _lock = ONE_AT_A_TIME.lock();
    for signal in ["TERM", "HUP"] {
        let mut host = host_in_a_window();
        let mut ann = add_successor(&mut host.game);

        host.game.stop_with(signal);

        assert_is_host(&mut ann);
    }
}

#[test]
fn a_window_that_loses_its_x_server_hands_its_game_over() {
    let _lock = ONE_AT_A_TIME.lock();
    let mut host = host_in_a_window();
    let mut ann = add_successor(&mut host.game);

    host.x_server.kill();

    host.game.expect("the connection to the display was lost");
    assert_is_host(&mut ann);
}

#[test]
fn ctrl_c_ends_the_game_of_a_window() {
    let _lock = ONE_AT_A_TIME.lock();
    let mut host = host_in_a_window();
    let mut ann = add_successor(&mut host.game);

    host.game.stop_with("INT");

    ann.game.expect("the host has left");
}

#[test]
fn every_signal_ends_the_game_of_serve() {
    let _lock = ONE_AT_A_TIME.lock();
    for signal in ["INT", "TERM", "HUP"] {
        let mut host = GameProcess::start(|folder| host_command(folder, "serve"));
        let mut ann = add_successor(&mut host);

        host.stop_with(signal);

        ann.game.expect("the host has left");
    }
}

#[test]
fn the_console_names_the_successor() {
    let _lock = ONE_AT_A_TIME.lock();
    let mut host = GameProcess::start(|folder| host_command(folder, "serve"));
    let _ann = add_successor(&mut host);

    host.wait_for_output("The game can move to Ann, but that window is on this same computer.");
}
