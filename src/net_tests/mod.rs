//! Server and clients together, on an in-memory network and on virtual time.

mod admission;
mod balance;
mod golden;
mod links;
mod network;
mod rounds;
pub mod stress;

use std::ffi::OsStr;
use std::process::Command;

/// `quick` in an ordinary run, and `long` when `TOGURO_LONG` is set.
pub fn scale<T>(quick: T, long: T) -> T {
    if std::env::var_os("TOGURO_LONG").is_some() {
        long
    } else {
        quick
    }
}

/// Runs the calling test again in a new process, which finds `note` in `TOGURO_ALONE`.
pub fn this_test_alone(note: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command
        .args([
            std::thread::current().name().unwrap(),
            "--exact",
            "--nocapture",
        ])
        .env("TOGURO_ALONE", note);
    command
}

/// For a test that needs SDL, or counts what its process holds.
pub fn in_a_process_of_its_own(environment: &[(&str, &str)], test: impl FnOnce()) {
    if std::env::var_os("TOGURO_ALONE").is_some() {
        return test();
    }
    let output = this_test_alone("yes")
        .envs(environment.iter().copied())
        .output()
        .unwrap();
    assert!(
        String::from_utf8_lossy(&output.stdout).contains(" 1 passed"),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
}
