//! Standard input and output, each on a thread of its own.

use super::command::{ConsoleError, MAX_LINE_BYTES};
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

/// Past this many texts that nobody has read, new ones are dropped.
const MAX_UNPRINTED_TEXTS: usize = 1024;

/// How long the end of the game waits for its last texts to be read.
const MAX_EXIT_WAIT: Duration = Duration::from_secs(1);

/// How often a server in a shell's background looks whether it has been brought to the front.
const BACKGROUND_RETRY_PERIOD: Duration = Duration::from_millis(500);

/// The lines of standard input.
pub struct ConsoleInput {
    lines: Receiver<Result<String, ConsoleError>>,
}

impl ConsoleInput {
    /// The thread is never joined, since a read cannot be cut short.
    pub fn start() -> io::Result<ConsoleInput> {
        let (sender, lines) = mpsc::sync_channel(1);
        let reader = thread::Builder::new().name("stdin".into());
        reader.spawn(move || forward_lines(&sender))?;
        Ok(ConsoleInput { lines })
    }

    /// Waits for a line. After the end of the input it only waits.
    pub fn next_line(&self, timeout: Duration) -> Option<Result<String, ConsoleError>> {
        match self.lines.recv_timeout(timeout) {
            Ok(line) => return Some(line),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => thread::sleep(timeout),
        }
        None
    }
}

fn forward_lines(sender: &SyncSender<Result<String, ConsoleError>>) {
    if fail_reads_in_background().is_err() {
        return;
    }
    let mut input = io::stdin().lock();
    loop {
        match read_line(&mut input) {
            Ok(Some(line)) => {
                if sender.send(line).is_err() {
                    return;
                }
            }
            Err(_) if input.is_terminal() => thread::sleep(BACKGROUND_RETRY_PERIOD),
            Ok(None) | Err(_) => return,
        }
    }
}

/// `None` at the end of the input.
pub(super) fn read_line(
    input: &mut impl BufRead,
) -> io::Result<Option<Result<String, ConsoleError>>> {
    let mut bytes = Vec::new();
    let mut bounded = input.by_ref().take(MAX_LINE_BYTES as u64 + 1);
    if bounded.read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() > MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(ConsoleError::LineTooLong)));
    }
    Ok(Some(Ok(String::from_utf8_lossy(&bytes).into_owned())))
}

/// A process in a shell's background that reads its terminal is stopped, and its game with it.
/// With the signal blocked in this thread, the read fails instead.
#[cfg(unix)]
fn fail_reads_in_background() -> io::Result<()> {
    use nix::sys::signal::{SigSet, Signal};
    Ok(SigSet::from(Signal::SIGTTIN).thread_block()?)
}

#[cfg(not(unix))]
fn fail_reads_in_background() -> io::Result<()> {
    Ok(())
}

/// A handle that queues text for standard output, and never waits.
#[derive(Clone)]
pub struct Printer(SyncSender<String>);

/// The thread that prints. Drop it after every [`Printer`], and it waits briefly for what is queued.
pub struct PrinterThread {
    /// Nothing is sent on it: it closes when the thread ends.
    ended: Receiver<()>,
}

impl Printer {
    pub fn print(&self, text: String) {
        if !text.is_empty() {
            // A server goes on even if nobody reads its output.
            let _ = self.0.try_send(text);
        }
    }
}

impl PrinterThread {
    pub fn start() -> io::Result<(PrinterThread, Printer)> {
        let (sender, texts) = mpsc::sync_channel::<String>(MAX_UNPRINTED_TEXTS);
        let (running, ended) = mpsc::channel();
        thread::Builder::new()
            .name("stdout".into())
            .spawn(move || {
                for text in texts {
                    let _ = writeln!(io::stdout(), "{text}");
                }
                drop(running);
            })?;
        Ok((PrinterThread { ended }, Printer(sender)))
    }
}

impl Drop for PrinterThread {
    fn drop(&mut self) {
        let _ = self.ended.recv_timeout(MAX_EXIT_WAIT);
    }
}
