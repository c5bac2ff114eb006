//! What the tests of several modules share: their long form, a bounded wait, a process of their
//! own, and damaged input.

use proptest::test_runner::{Config, RngSeed};
use rand::RngExt;
use std::ffi::OsStr;
use std::process::Command;
use std::thread;
use std::time::Duration;
use web_time::Instant;

const TIMEOUT: Duration = Duration::from_secs(60);

/// A TV's recording of a short team round, in the first version of the format.
pub const SAMPLE_REPLAY: &[u8] = include_bytes!("../tests/fixtures/replay-1.replay");

/// Has a property test try the same cases in every run.
pub fn repeatable_config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Waits for what another thread brings about.
pub fn wait_until(mut condition: impl FnMut() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(started.elapsed() < TIMEOUT);
        thread::sleep(Duration::from_millis(1));
    }
}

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
    // Not a pipe: under Wine, a service that the process starts would keep that open.
    let log = tempfile::NamedTempFile::new().unwrap();
    this_test_alone("yes")
        .envs(environment.iter().copied())
        .stdout(log.as_file().try_clone().unwrap())
        .stderr(log.as_file().try_clone().unwrap())
        .status()
        .unwrap();
    let printed = std::fs::read_to_string(log.path()).unwrap();
    assert!(printed.contains(" 1 passed"), "{printed}");
}

/// `u32::MAX` as postcard writes it: a huge number or length in a datagram.
const LARGE_VARINT: &[u8] = &[0xff, 0xff, 0xff, 0xff, 0x0f];
/// A huge number in text.
const LARGE_DECIMAL: &[u8] = b"9999";

/// A copy of `bytes` with a few of them changed, added or dropped.
pub fn mangle(bytes: &[u8], rng: &mut impl RngExt) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..rng.random_range(1..4) {
        let start = rng.random_range(0..=bytes.len());
        let end = (start + rng.random_range(0..3)).min(bytes.len());
        let replacement = match rng.random_range(0..12) {
            0 => {
                bytes.truncate(start);
                continue;
            }
            1..4 => LARGE_VARINT,
            4..6 => LARGE_DECIMAL,
            _ => &[rng.random()],
        };
        bytes.splice(start..end, replacement.iter().copied());
    }
    bytes
}
