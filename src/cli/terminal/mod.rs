//! The one way to standard output and standard error.
//!
//! ```text
//! a command's result, the console's news → STDOUT → its thread → standard output
//! the log, a failure, a panic's message  → STDERR → its thread → standard error
//! ```
//!
//! A terminal may stop taking text at any time: someone presses Ctrl+S, or a pipe is full. So only
//! those two threads and a progress bar's write, and no game ever waits for them. Every line is made
//! [`printable`] here, wherever it comes from.

mod escaping;
mod line_queue;
mod progress;

pub use escaping::{printable, printable_json};
pub use progress::TerminalProgress;

use crate::platform::process::StopSignal;
use line_queue::LineQueue;
use std::io::{self, ErrorKind};
use std::sync::OnceLock;

static STDOUT: LineQueue = LineQueue::new();
static STDERR: LineQueue = LineQueue::new();
static STOP: OnceLock<StopSignal> = OnceLock::new();

/// The threads that write. Dropping it waits briefly for what they have yet to write.
pub struct Terminal(());

impl Terminal {
    pub fn start() -> io::Result<Terminal> {
        STDOUT.start("stdout", io::stdout())?;
        STDERR.start("stderr", io::stderr())?;
        Ok(Terminal(()))
    }

    /// Has this signal end every wait for a reader.
    pub fn stop_waiting_at(&self, stop: StopSignal) {
        STOP.get_or_init(|| stop);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        flush_briefly();
    }
}

/// Prints a command's result, all of it. Waits until it is read, or the process is asked to stop.
pub fn print_result(text: &str) -> io::Result<()> {
    // A reader such as `head` may close the pipe early, which is no failure.
    match STDOUT.write(text, is_stop_requested) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}

/// Prints why a command has failed, and waits as [`print_result`] does.
pub fn print_failure(text: &str) {
    STDOUT.flush_briefly();
    // There is nowhere left to say that standard error is closed.
    let _ = STDERR.write(text, is_stop_requested);
}

/// Queues news for standard output, and never waits.
pub fn print_news(text: &str) {
    STDOUT.offer(text);
}

/// Queues lines for standard error, and never waits.
pub fn print_to_log(text: &str) {
    STDERR.offer(text);
}

/// Waits for what is queued for as long as it is being read, up to a few seconds.
pub fn flush_briefly() {
    STDOUT.flush_briefly();
    STDERR.flush_briefly();
}

fn is_stop_requested() -> bool {
    STOP.get().is_some_and(StopSignal::is_requested)
}
