//! The lines that wait for one output stream, and the thread that writes them.

use super::escaping::printable;
use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{mem, thread};
use web_time::Instant;

/// Past this much that nobody has read, the oldest lines make way.
const MAX_QUEUED_BYTES: usize = 4 << 20;
/// A stream that has been busy with one line for this long has no reader.
const STALL_TIME: Duration = Duration::from_secs(1);
/// How long a brief flush waits for a reader who is merely slow.
const MAX_BRIEF_WAIT: Duration = Duration::from_secs(3);
const WAIT_POLL_PERIOD: Duration = Duration::from_millis(50);

/// Lines on their way to a stream that may block.
pub struct LineQueue {
    backlog: Mutex<Backlog>,
    has_lines: Condvar,
    is_written: Condvar,
}

/// What the thread has yet to write.
struct Backlog {
    lines: VecDeque<String>,
    /// The memory that `lines` take.
    bytes: usize,
    /// How many lines have made way since the last one was written.
    dropped_count: u64,
    /// When the thread began the line that it is writing, if it is writing one.
    writing_since: Option<Instant>,
    /// The latest failure to write that nobody has been told of.
    error: Option<io::Error>,
}

impl LineQueue {
    pub const fn new() -> LineQueue {
        LineQueue {
            backlog: Mutex::new(Backlog {
                lines: VecDeque::new(),
                bytes: 0,
                dropped_count: 0,
                writing_since: None,
                error: None,
            }),
            has_lines: Condvar::new(),
            is_written: Condvar::new(),
        }
    }

    /// Starts the thread. It is never joined, since a write cannot be cut short.
    pub fn start(
        &'static self,
        name: &str,
        mut stream: impl Write + Send + 'static,
    ) -> io::Result<()> {
        thread::Builder::new().name(name.into()).spawn(move || {
            allow_writes_in_background();
            loop {
                let line = self.wait_for_line();
                let outcome = stream.write_all(line.as_bytes());
                self.finish_line(outcome);
            }
        })?;
        Ok(())
    }

    /// Queues a text, and never waits. If too much is unread, the oldest lines are dropped.
    pub fn offer(&self, text: &str) {
        let mut backlog = self.lock();
        for line in text.lines() {
            backlog.push(line);
            while backlog.bytes > MAX_QUEUED_BYTES {
                backlog.pop();
                backlog.dropped_count += 1;
            }
        }
        self.has_lines.notify_one();
    }

    /// Queues all of a text, and waits until it is written. Once `is_impatient`, it waits only briefly.
    pub fn write(&self, text: &str, is_impatient: impl Fn() -> bool) -> io::Result<()> {
        let mut backlog = self.lock();
        for line in text.lines() {
            backlog.push(line);
        }
        drop(backlog);
        self.has_lines.notify_one();

        self.wait_unless(|_| is_impatient());
        self.flush_briefly();
        self.lock().error.take().map_or(Ok(()), Err)
    }

    /// Waits for the queued lines for as long as they are being read, up to a few seconds.
    pub fn flush_briefly(&self) {
        let started = Instant::now();
        self.wait_unless(|backlog| backlog.is_stalled() || started.elapsed() >= MAX_BRIEF_WAIT);
    }

    fn wait_unless(&self, gives_up: impl Fn(&Backlog) -> bool) {
        let mut backlog = self.lock();
        while !backlog.is_written() && !gives_up(&backlog) {
            let woken = self.is_written.wait_timeout(backlog, WAIT_POLL_PERIOD);
            backlog = woken.unwrap_or_else(PoisonError::into_inner).0;
        }
    }

    fn wait_for_line(&self) -> String {
        let mut backlog = self.lock();
        loop {
            if let Some(line) = backlog.next_to_write() {
                backlog.writing_since = Some(Instant::now());
                return line;
            }
            let woken = self.has_lines.wait(backlog);
            backlog = woken.unwrap_or_else(PoisonError::into_inner);
        }
    }

    fn finish_line(&self, outcome: io::Result<()>) {
        let mut backlog = self.lock();
        backlog.writing_since = None;
        if let Err(error) = outcome {
            backlog.error = Some(error);
        }
        if backlog.is_written() {
            self.is_written.notify_all();
        }
    }

    fn lock(&self) -> MutexGuard<'_, Backlog> {
        self.backlog.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Backlog {
    fn push(&mut self, line: &str) {
        let line = [&printable(line), "\n"].concat();
        self.bytes += size_of::<String>() + line.len();
        self.lines.push_back(line);
    }

    fn pop(&mut self) -> Option<String> {
        let line = self.lines.pop_front()?;
        self.bytes -= size_of::<String>() + line.len();
        Some(line)
    }

    /// The oldest line, or a word in the place of those that were dropped before it.
    fn next_to_write(&mut self) -> Option<String> {
        match mem::take(&mut self.dropped_count) {
            0 => self.pop(),
            count => Some(format!("({count} lines left out: nobody was reading)\n")),
        }
    }

    fn is_written(&self) -> bool {
        self.lines.is_empty() && self.writing_since.is_none()
    }

    fn is_stalled(&self) -> bool {
        self.writing_since
            .is_some_and(|since| since.elapsed() >= STALL_TIME)
    }
}

/// After `stty tostop`, a process in a shell's background that writes to its terminal is stopped,
/// and its game with it. With the signal blocked in this thread, the write goes through.
#[cfg(unix)]
fn allow_writes_in_background() {
    use nix::sys::signal::{SigSet, Signal};
    // It fails only for a signal that does not exist.
    let _ = SigSet::from(Signal::SIGTTOU).thread_block();
}

#[cfg(not(unix))]
fn allow_writes_in_background() {}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::{BufRead, BufReader, ErrorKind, PipeReader};

    /// More than the queue and a pipe hold together.
    const FLOOD_LINES: usize = 6000;

    fn queue_into_pipe() -> (&'static LineQueue, PipeReader) {
        let queue = Box::leak(Box::new(LineQueue::new()));
        let (reader, writer) = io::pipe().unwrap();
        queue.start("test", writer).unwrap();
        (queue, reader)
    }

    fn long_line(number: usize) -> String {
        format!("{number:01000}")
    }

    fn flood() -> Vec<String> {
        (0..FLOOD_LINES).map(long_line).collect()
    }

    fn read_to_last_line(reader: PipeReader) -> Vec<String> {
        let lines = BufReader::new(reader).lines().map(Result::unwrap);
        lines.take_while(|line| line != "last").collect()
    }

    #[test]
    fn without_a_reader_it_keeps_the_newest_lines_and_counts_the_others() {
        let (queue, reader) = queue_into_pipe();

        for line in flood() {
            queue.offer(&line);
        }
        queue.offer("last");
        queue.flush_briefly();
        assert!(queue.lock().bytes <= MAX_QUEUED_BYTES);

        let (notices, kept): (Vec<_>, Vec<_>) = read_to_last_line(reader)
            .into_iter()
            .partition(|line| line.starts_with('('));
        let count_in = |notice: &String| notice[1..].split(' ').next()?.parse::<usize>().ok();
        let dropped_count: usize = notices.iter().filter_map(count_in).sum();
        assert!(dropped_count > 0);
        assert_eq!(kept.len() + dropped_count, FLOOD_LINES);
        assert_eq!(kept.last(), Some(&long_line(FLOOD_LINES - 1)));
    }

    #[test]
    fn a_result_of_any_size_arrives_whole() {
        let (queue, reader) = queue_into_pipe();
        let reading = thread::spawn(|| read_to_last_line(reader));

        let text = flood().join("\n") + "\nlast";
        queue.write(&text, || false).unwrap();

        assert!(reading.join().unwrap() == flood());
    }

    #[test]
    fn a_result_that_nobody_reads_is_given_up_on_request() {
        let (queue, _reader) = queue_into_pipe();
        queue.write(&flood().join("\n"), || true).unwrap();
        assert!(!queue.lock().is_written());
    }

    #[test]
    fn a_failed_write_is_told() {
        let queue = Box::leak(Box::new(LineQueue::new()));
        queue.start("test", io::Cursor::new([0; 3])).unwrap();

        let error = queue.write("result", || false).unwrap_err();

        assert_eq!(error.kind(), ErrorKind::WriteZero);
    }
}
