//! Starts the real executable, on loopback only, and follows its log.
//!
//! A test waits for a condition with [`eventually`], and never for a time, so that it passes on a
//! slow or busy machine too.

#![allow(dead_code, reason = "each test file uses its own part")]

pub mod namespaces;
pub mod process;
pub mod relay;
pub mod server;
pub mod window;

use serde_json::Value;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

pub const EXECUTABLE: &str = env!("CARGO_BIN_EXE_toguro");
/// Only a test that is failing waits this long.
const TIMEOUT: Duration = Duration::from_secs(90);
const POLL_PERIOD: Duration = Duration::from_millis(30);

/// The executable with `arguments`, [`confined`] to `folder`.
pub fn toguro(folder: &Path, arguments: &str) -> Command {
    confined(Command::new(EXECUTABLE), folder, arguments)
}

/// Adds `arguments`, and keeps the game to loopback, to `folder`, and off the desktop and speakers.
pub fn confined(mut command: Command, folder: &Path, arguments: &str) -> Command {
    command
        .args(arguments.split_whitespace())
        .args(["--bind", "127.0.0.1", "--lang", "en", "--data-dir"])
        .arg(folder)
        .current_dir(folder)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("SDL_VIDEODRIVER")
        .env("SDL_AUDIODRIVER", "dummy");
    command
}

/// Runs a command that must succeed, and returns what it prints with `--json`.
#[track_caller]
pub fn json(folder: &Path, arguments: &str) -> Value {
    let output = toguro(folder, arguments).arg("--json").output().unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{arguments}: {stderr}");
    serde_json::from_slice(&output.stdout).unwrap()
}

/// The body of the answer to a GET.
pub fn download(address: &str, path: &str) -> Vec<u8> {
    const END_OF_HEAD: &[u8] = b"\r\n\r\n";

    let mut stream = TcpStream::connect(address).unwrap();
    write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
    let mut response = Vec::new();
    stream.read_to_end(&mut response).unwrap();

    let mut windows = response.windows(END_OF_HEAD.len());
    let head_bytes = windows.position(|window| window == END_OF_HEAD).unwrap();
    response.split_off(head_bytes + END_OF_HEAD.len())
}

/// The elements of a JSON array.
#[track_caller]
pub fn elements(array: &Value) -> &[Value] {
    array.as_array().unwrap()
}

/// Polls until there is a value. `what` names it if there never is.
#[track_caller]
pub fn eventually<T>(what: &str, mut poll: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(value) = poll() {
            return value;
        }
        assert!(start.elapsed() < TIMEOUT, "timed out waiting for {what}");
        std::thread::sleep(POLL_PERIOD);
    }
}

/// Polls until `condition` holds. `what` names it if it never does.
#[track_caller]
pub fn wait_for(what: &str, mut condition: impl FnMut() -> bool) {
    eventually(what, || condition().then_some(()));
}
