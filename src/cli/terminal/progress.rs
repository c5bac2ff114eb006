//! The progress bar of a long command, which shows only on a terminal.

use indicatif::ProgressBar;
use std::cell::Cell;
use std::io;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

const STEPS: u64 = 100;
/// How long the end of the work waits for the bar to be cleared away.
const MAX_CLEAR_WAIT: Duration = Duration::from_secs(1);

/// A bar that a thread of its own draws, so that the work goes on while the terminal stalls.
/// Dropping it clears it away.
pub struct TerminalProgress {
    /// Dropping this is what ends the thread.
    positions: Option<SyncSender<u64>>,
    shown: Cell<Option<u64>>,
    /// Nothing is sent on it: it closes when the thread ends.
    ended: Receiver<()>,
}

impl TerminalProgress {
    pub fn start() -> io::Result<TerminalProgress> {
        let (sender, positions) = mpsc::sync_channel(1);
        let (running, ended) = mpsc::channel();
        thread::Builder::new().name("bar".into()).spawn(move || {
            let bar = ProgressBar::new(STEPS);
            for position in positions {
                bar.set_position(position);
            }
            bar.finish_and_clear();
            drop(running);
        })?;
        Ok(TerminalProgress {
            positions: Some(sender),
            shown: Cell::default(),
            ended,
        })
    }

    /// Shows that this share of the work is done, unless the last is still being drawn.
    pub fn show(&self, share: f32) {
        let position = (STEPS as f32 * share) as u64;
        // The thread is woken only for news, which keeps it out of what a benchmark measures.
        if self.shown.replace(Some(position)) != Some(position)
            && let Some(positions) = &self.positions
        {
            let _ = positions.try_send(position);
        }
    }
}

impl Drop for TerminalProgress {
    fn drop(&mut self) {
        self.positions = None;
        let _ = self.ended.recv_timeout(MAX_CLEAR_WAIT);
    }
}
