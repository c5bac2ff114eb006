//! Tests of a server and its clients together, on an in-memory network and on virtual time.
//!
//! [`network`] is the harness, and each other module tests one subject with it. The functions here
//! and in [`stress`] also serve the tests of other modules.

mod admission;
mod balance;
mod bandwidth;
mod fuzz;
mod golden;
mod lives;
mod network;
mod prediction;
mod reconnection;
mod reliability;
mod replication;
mod rounds;
mod soak;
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

/// A command that runs the calling test again in a new process, which finds `note` in
/// `TOGURO_ALONE`.
pub fn this_test_alone(note: impl AsRef<OsStr>) -> Command {
    // The test runner names each thread after its test.
    let thread = std::thread::current();
    let test_name = thread.name().unwrap();

    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args([test_name, "--exact", "--nocapture"]);
    command.env("TOGURO_ALONE", note);
    command
}

/// Runs `test` in a new process, because it needs SDL or counts what its process holds.
pub fn in_a_process_of_its_own(environment: &[(&str, &str)], test: impl FnOnce()) {
    if std::env::var_os("TOGURO_ALONE").is_some() {
        test();
        return;
    }
    let output = this_test_alone("yes")
        .envs(environment.iter().copied())
        .output()
        .unwrap();
    let stdout = String::from_utf8_lossy(&output.stdout);
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(stdout.contains(" 1 passed"), "{stderr}");
}
