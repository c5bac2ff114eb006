//! What every command needs of its process: the log, signals, and a record of a crash.

use log::LevelFilter;
use signal_hook::consts::{SIGINT, SIGTERM};
use std::backtrace::Backtrace;
use std::ffi::c_int;
use std::fs::{self, File};
use std::io::{self, Write};
use std::panic;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// A flag that Ctrl+C, `SIGTERM` or the closing of the terminal sets. Every long loop polls it, so
/// that the process ends in good order, with its peers told and its files saved.
pub struct StopSignal {
    is_requested: Arc<AtomicBool>,
}

impl StopSignal {
    /// Takes over those signals, which then no longer end the process by themselves.
    pub fn install() -> io::Result<StopSignal> {
        let is_requested = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM].into_iter().chain(hang_up_signal()) {
            signal_hook::flag::register(signal, Arc::clone(&is_requested))?;
        }
        Ok(StopSignal { is_requested })
    }

    pub fn is_requested(&self) -> bool {
        self.is_requested.load(Ordering::Relaxed)
    }
}

/// The signal of a closed terminal, unless the process was started to ignore it, as by `nohup`.
#[cfg(unix)]
fn hang_up_signal() -> Option<c_int> {
    use signal_hook::consts::SIGHUP;

    let ignored = ignored_signals().unwrap_or(0);
    (ignored & (1 << (SIGHUP - 1)) == 0).then_some(SIGHUP)
}

#[cfg(not(unix))]
fn hang_up_signal() -> Option<c_int> {
    None
}

/// A bit for each signal that the process ignores, signal 1 lowest. Only Linux tells this way.
#[cfg(unix)]
fn ignored_signals() -> Option<u128> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let mask = status
        .lines()
        .find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(mask.trim(), 16).ok()
}

/// Starts the log on standard error. `verbosity` is how often `--verbose` was given.
pub fn start_log(verbosity: u8) {
    let level = match verbosity {
        0 => LevelFilter::Warn,
        1 => LevelFilter::Info,
        _ => LevelFilter::Debug,
    };

    // Only the game's own lines: laminar logs each malformed packet, and a stranger could flood the
    // log with that. It fails only if there is a logger already.
    let _ = env_logger::Builder::new()
        .filter_module("toguro", level)
        .format_target(false)
        .format_timestamp_millis()
        .try_init();
}

/// Makes every later panic also append a report, with a backtrace, to the file at `path`.
pub fn log_crashes_to(path: PathBuf) {
    let previous_hook = panic::take_hook();
    panic::set_hook(Box::new(move |crash| {
        previous_hook(crash);

        let version = env!("CARGO_PKG_VERSION");
        let time = jiff::Timestamp::now();
        let backtrace = Backtrace::force_capture();
        let report = format!("toguro {version} at {time}\n{crash}\n{backtrace}\n");
        if append(&path, &report).is_ok() {
            let path = path.display();
            let _ = writeln!(io::stderr(), "toguro crashed; the details are in {path}");
        }
    }));
}

fn append(path: &Path, text: &str) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut file = File::options().create(true).append(true).open(path)?;
    file.write_all(text.as_bytes())
}

#[cfg(test)]
mod tests {
    use std::process::Command;
    use std::{env, fs};

    #[test]
    fn a_crash_leaves_a_log_and_says_where() {
        // The test runs itself again in a child process, and the child crashes here.
        if let Some(path) = env::var_os("TOGURO_CRASH_LOG") {
            super::log_crashes_to(path.into());
            panic!("on purpose");
        }

        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/crash.log");
        let child = Command::new(env::current_exe().unwrap())
            .args(["a_crash_leaves_a_log", "--nocapture"])
            .env("TOGURO_CRASH_LOG", &path)
            .output()
            .unwrap();

        let stderr = String::from_utf8_lossy(&child.stderr);
        assert!(stderr.contains(path.to_str().unwrap()), "{stderr}");
        let crash_log = fs::read_to_string(path).unwrap();
        assert!(crash_log.contains("on purpose"), "{crash_log}");
    }
}
