//! What every command needs of its process: the log, and a record of a crash.

use super::terminal::{self, printable};
use crate::platform::process::show_if_unread;
use env_logger::Target;
use log::{LevelFilter, Log, Metadata, Record};
use std::backtrace::{Backtrace, BacktraceStatus};
use std::fs::{self, File};
use std::io::{self, Write};
use std::panic::{self, PanicHookInfo};
use std::path::{Path, PathBuf};
use std::thread;

/// A log that never waits for standard error. Flush it before the process exits without unwinding.
struct QueuedLog(env_logger::Logger);

impl Log for QueuedLog {
    fn enabled(&self, metadata: &Metadata) -> bool {
        self.0.enabled(metadata)
    }

    fn log(&self, record: &Record) {
        self.0.log(record);
    }

    fn flush(&self) {
        terminal::flush_briefly();
    }
}

/// Takes a formatted record with each write, and queues it as one line.
struct LogLines;

impl Write for LogLines {
    fn write(&mut self, record: &[u8]) -> io::Result<usize> {
        let text = String::from_utf8_lossy(record);
        terminal::print_to_log(&printable(text.trim_end_matches('\n')));
        Ok(record.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Starts the log on standard error. `verbosity` is how often `--verbose` was given.
pub fn start_log(verbosity: u8) {
    let level = match verbosity {
        0 => LevelFilter::Warn,
        1 => LevelFilter::Info,
        _ => LevelFilter::Debug,
    };

    // Only the game's own lines: laminar logs each malformed packet, and a stranger could flood the
    // log with that.
    let logger = env_logger::Builder::new()
        .filter_module("toguro", level)
        .format_target(false)
        .format_indent(None)
        .format_timestamp_millis()
        .target(Target::Pipe(Box::new(LogLines)))
        .build();
    log::set_max_level(level);
    // It fails only if there is a logger already.
    let _ = log::set_boxed_logger(Box::new(QueuedLog(logger)));
}

/// Makes every later panic append a report, with a backtrace, to the file at `path`. It replaces the
/// standard hook, which would wait for standard error.
pub fn log_crashes_to(path: PathBuf) {
    panic::set_hook(Box::new(move |crash| {
        terminal::print_to_log(&describe_panic(crash));

        let version = env!("CARGO_PKG_VERSION");
        let time = jiff::Timestamp::now();
        let backtrace = Backtrace::force_capture();
        let report = format!("toguro {version} at {time}\n{crash}\n{backtrace}\n");
        let is_saved = append(&path, &report).is_ok();

        let message = format!("toguro crashed; the details are in {}", path.display());
        if is_saved {
            terminal::print_to_log(&printable(&message));
        }
        terminal::flush_briefly();
        // The game outlives the crash of any other thread, and tells of that in its own window.
        if is_saved && thread::current().name() == Some("main") {
            show_if_unread(&message);
        }
    }));
}

/// What the standard hook prints, with a backtrace if `RUST_BACKTRACE` asks for one.
fn describe_panic(crash: &PanicHookInfo) -> String {
    let thread = thread::current();
    let mut text = format!("thread '{}' {crash}", thread.name().unwrap_or("<unnamed>"));
    let backtrace = Backtrace::capture();
    if backtrace.status() == BacktraceStatus::Captured {
        text += &format!("\n{backtrace}");
    }
    text
}

fn append(path: &Path, text: &str) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut file = File::options().create(true).append(true).open(path)?;
    let written = file.write_all(text.as_bytes());
    if written.is_err() && file.metadata()?.len() == 0 && !path.is_symlink() {
        fs::remove_file(path)?;
    }
    written
}

#[cfg(test)]
mod tests {
    use crate::cli::terminal::{Terminal, print_to_log};
    use crate::test_support::{this_test_alone, wait_until};
    use std::process::{Command, Stdio};
    use std::{env, fs};

    #[test]
    fn a_crash_ends_the_process_though_nobody_reads_standard_error() {
        /// More than a pipe holds.
        const UNREAD_LINES: usize = 100_000;

        if let Some(path) = env::var_os("TOGURO_ALONE") {
            let _terminal = Terminal::start().unwrap();
            super::log_crashes_to(path.into());
            print_to_log(&"unread\n".repeat(UNREAD_LINES));
            panic!("on purpose");
        }

        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("crash.log");
        let mut command = this_test_alone(&path);
        command.stdout(Stdio::null()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();

        wait_until(|| child.try_wait().unwrap().is_some());
        assert!(!child.wait().unwrap().success());
        assert!(fs::read_to_string(path).unwrap().contains("on purpose"));
    }

    #[test]
    fn a_crash_leaves_a_log_and_says_where() {
        // The test runs itself again in a child process, and the child crashes here.
        if let Some(path) = env::var_os("TOGURO_CRASH_LOG") {
            let _terminal = Terminal::start().unwrap();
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
        assert!(stderr.contains("on purpose"), "{stderr}");
        let crash_log = fs::read_to_string(path).unwrap();
        assert!(crash_log.contains("on purpose"), "{crash_log}");
    }
}
