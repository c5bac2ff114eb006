//! Slow work on a thread of its own, while the window goes on drawing.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;

/// A longer cause is cut to this length, so that it fits in a dialog.
const MAX_CAUSE_LETTERS: usize = 240;

/// Why a [`Worker`] has no result: the message of its panic, or of another error.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct WorkError(String);

impl WorkError {
    pub fn new(cause: &str) -> WorkError {
        let words: Vec<&str> = cause.split_whitespace().collect();
        WorkError(words.join(" ").chars().take(MAX_CAUSE_LETTERS).collect())
    }

    fn of_panic(payload: Box<dyn Any + Send>) -> WorkError {
        match payload.downcast_ref::<String>() {
            Some(message) => WorkError::new(message),
            None => WorkError::new(payload.downcast_ref::<&str>().unwrap_or(&"a panic")),
        }
    }
}

impl From<anyhow::Error> for WorkError {
    fn from(error: anyhow::Error) -> WorkError {
        WorkError::new(&format!("{error:#}"))
    }
}

/// A thread that makes one `T`. Poll it once a frame.
///
/// Dropping it cancels the work. The thread is not joined, since a name lookup cannot be cut short.
pub struct Worker<T> {
    progress: Arc<WorkProgress>,
    result: Receiver<Result<T, WorkError>>,
}

/// What a [`Worker`] shares with its thread: how far the work is, and whether it is still wanted.
#[derive(Default)]
pub struct WorkProgress {
    /// The bits of an `f32` from 0 to 1.
    fraction: AtomicU32,
    is_cancelled: AtomicBool,
}

impl WorkProgress {
    /// Says how far the work is, from 0 to 1, and returns whether to go on.
    pub fn report(&self, fraction: f32) -> bool {
        self.fraction.store(fraction.to_bits(), Ordering::Relaxed);
        !self.is_cancelled.load(Ordering::Relaxed)
    }
}

impl<T: Send + 'static> Worker<T> {
    pub fn start(work: impl FnOnce(&WorkProgress) -> T + Send + 'static) -> Worker<T> {
        let progress = Arc::new(WorkProgress::default());
        let (sender, result) = mpsc::channel();

        let thread_progress = Arc::clone(&progress);
        let thread_sender = sender.clone();
        let spawned = thread::Builder::new().spawn(move || {
            let outcome = panic::catch_unwind(AssertUnwindSafe(|| work(&thread_progress)));
            // If nobody waits for the value any more, it is dropped here.
            thread_sender
                .send(outcome.map_err(WorkError::of_panic))
                .ok();
        });
        if let Err(error) = spawned {
            sender.send(Err(WorkError::new(&error.to_string()))).ok();
        }
        Worker { progress, result }
    }

    /// How far the work is, from 0 to 1.
    pub fn progress(&self) -> f32 {
        f32::from_bits(self.progress.fraction.load(Ordering::Relaxed))
    }

    /// The result, once. It is an error if the thread panicked or could not be started.
    pub fn poll(&self) -> Option<Result<T, WorkError>> {
        self.result.try_recv().ok()
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.progress.is_cancelled.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error_of(work: fn(&WorkProgress)) -> String {
        let result = Worker::start(work).result.recv().unwrap();
        result.unwrap_err().to_string()
    }

    #[test]
    fn a_panic_becomes_an_error_with_its_message() {
        assert_eq!(error_of(|_| panic!("on purpose")), "on purpose");
    }

    #[test]
    fn a_long_message_is_cut_to_one_short_paragraph() {
        let error = error_of(|_| panic!("{}", "line\n".repeat(1000)));
        assert_eq!(error.len(), MAX_CAUSE_LETTERS);
        assert!(!error.contains('\n'));
    }
}
