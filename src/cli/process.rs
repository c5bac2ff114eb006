//! What every command needs of its process: the log, signals, and a record of a crash.

use log::LevelFilter;
use signal_hook::consts::{SIGINT, SIGTERM};
use std::backtrace::Backtrace;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, panic};

#[derive(Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn on_signals() -> io::Result<Stop> {
        let stop = Stop::default();
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register(signal, Arc::clone(&stop.0))?;
        }
        Ok(stop)
    }

    pub fn is_asked(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Only the game's own lines: laminar logs each malformed packet, and a stranger could flood with that.
pub fn start_log(verbosity: u8) {
    let level =
        [LevelFilter::Warn, LevelFilter::Info, LevelFilter::Debug][usize::from(verbosity.min(2))];
    let _ = env_logger::Builder::new()
        .filter_module("toguro", level)
        .format_target(false)
        .format_timestamp_millis()
        .try_init();
}

pub fn log_crashes_to(path: PathBuf) {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |crash| {
        usual(crash);
        let report = format!(
            "toguro {} at {}\n{crash}\n{}\n",
            env!("CARGO_PKG_VERSION"),
            jiff::Timestamp::now(),
            Backtrace::force_capture()
        );
        let file = path
            .parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::File::options().create(true).append(true).open(&path));
        if file
            .and_then(|mut file| file.write_all(report.as_bytes()))
            .is_ok()
        {
            eprintln!("toguro crashed; the details are in {}", path.display());
        }
    }));
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    #[test]
    fn a_crash_leaves_a_log_and_says_where() {
        if let Some(path) = std::env::var_os("TOGURO_CRASH_LOG") {
            super::log_crashes_to(path.into());
            panic!("on purpose");
        }
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/crash.log");
        let again = Command::new(std::env::current_exe().unwrap())
            .args(["a_crash_leaves_a_log", "--nocapture"])
            .env("TOGURO_CRASH_LOG", &path)
            .output()
            .unwrap();
        assert!(String::from_utf8_lossy(&again.stderr).contains(path.to_str().unwrap()));
        assert!(
            std::fs::read_to_string(path)
                .unwrap()
                .contains("on purpose")
        );
    }
}
