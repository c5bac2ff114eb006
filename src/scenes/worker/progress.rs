//! What work in the background tells its owner: how far it is, and why it has failed.

use std::future;
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::task::{Context, Poll, Waker};

/// A longer cause is cut to this length, so that it fits in a dialog.
const MAX_CAUSE_LETTERS: usize = 240;

/// Why a worker has no result: the message of its panic, or of another error.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct WorkError(String);

impl WorkError {
    pub fn new(cause: &str) -> WorkError {
        let words: Vec<&str> = cause.split_whitespace().collect();
        WorkError(words.join(" ").chars().take(MAX_CAUSE_LETTERS).collect())
    }
}

impl From<anyhow::Error> for WorkError {
    fn from(error: anyhow::Error) -> WorkError {
        WorkError::new(&format!("{error:#}"))
    }
}

/// What a worker shares with its work: how far that is, and whether it is still wanted.
#[derive(Default)]
pub struct WorkProgress {
    /// The bits of an `f32` from 0 to 1.
    fraction: AtomicU32,
    is_cancelled: AtomicBool,
    is_waiting: AtomicBool,
}

/// How work stands after one step.
pub(super) enum WorkStep<T> {
    Done(T),
    /// It can go on at once.
    Paused,
    /// It can do nothing until some time has passed.
    Waiting,
}

impl WorkProgress {
    /// Says how far the work is, from 0 to 1, and returns whether to go on.
    pub fn report(&self, fraction: f32) -> bool {
        self.fraction.store(fraction.to_bits(), Ordering::Relaxed);
        self.is_wanted()
    }

    /// Says how far the work is, and lets a frame be drawn if one is due. Work that has been cancelled
    /// ends here.
    pub async fn pause(&self, fraction: f32) {
        self.report(fraction);
        let mut has_paused = false;
        future::poll_fn(|_| {
            if std::mem::replace(&mut has_paused, true) {
                return Poll::Ready(());
            }
            Poll::Pending
        })
        .await;
    }

    /// Like [`Self::pause`], for work that waits for the network.
    pub async fn wait(&self, fraction: f32) {
        self.is_waiting.store(true, Ordering::Relaxed);
        self.pause(fraction).await;
    }

    /// Runs `work`, which has been given this progress, up to its next pause.
    pub(super) fn step<T>(&self, work: Pin<&mut dyn Future<Output = T>>) -> WorkStep<T> {
        match work.poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(value) => WorkStep::Done(value),
            Poll::Pending if self.is_waiting.swap(false, Ordering::Relaxed) => WorkStep::Waiting,
            Poll::Pending => WorkStep::Paused,
        }
    }

    pub(super) fn fraction(&self) -> f32 {
        f32::from_bits(self.fraction.load(Ordering::Relaxed))
    }

    pub(super) fn is_wanted(&self) -> bool {
        !self.is_cancelled.load(Ordering::Relaxed)
    }

    pub(super) fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_cause_is_cut_to_one_short_paragraph() {
        let error = WorkError::new(&"line\n".repeat(1000)).to_string();
        assert_eq!(error.len(), MAX_CAUSE_LETTERS);
        assert!(!error.contains('\n'));
    }
}
