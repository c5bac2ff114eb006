//! Standard input, read on a thread of its own.

use super::command::{ConsoleError, MAX_LINE_BYTES};
use std::io::{self, BufRead, IsTerminal, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

/// How often an input that has nothing to give for now is read again.
const RETRY_PERIOD: Duration = Duration::from_millis(100);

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
    // A named pipe ends whenever its writer leaves, and a terminal at Ctrl+D or in a shell's
    // background. Each goes on afterwards.
    let may_go_on = input.is_terminal() || is_input_a_pipe();
    loop {
        match read_line(&mut input) {
            Ok(Some(line)) => {
                if sender.send(line).is_err() {
                    return;
                }
            }
            Ok(None) | Err(_) if may_go_on => thread::sleep(RETRY_PERIOD),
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

#[cfg(unix)]
fn is_input_a_pipe() -> bool {
    use std::os::fd::AsFd;
    use std::os::unix::fs::FileTypeExt;
    let input = io::stdin().as_fd().try_clone_to_owned();
    let metadata = input.and_then(|input| std::fs::File::from(input).metadata());
    metadata.is_ok_and(|metadata| metadata.file_type().is_fifo())
}

/// On Windows a pipe that has ended takes no new writer.
#[cfg(not(unix))]
fn is_input_a_pipe() -> bool {
    false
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
