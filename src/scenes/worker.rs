//! Slow work on a thread of its own, while the window goes on drawing.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;

/// A thread that makes one `T`. Poll it once a frame.
///
/// Dropping it cancels the work. The thread is not joined, since a name lookup cannot be cut short.
pub struct Worker<T> {
    progress: Arc<WorkProgress>,
    result: Receiver<T>,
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
        thread::spawn(move || {
            let value = work(&thread_progress);
            // If nobody waits for the value any more, it is dropped here.
            sender.send(value).ok();
        });
        Worker { progress, result }
    }

    /// How far the work is, from 0 to 1.
    pub fn progress(&self) -> f32 {
        f32::from_bits(self.progress.fraction.load(Ordering::Relaxed))
    }

    /// The result, once.
    pub fn poll(&self) -> Option<T> {
        self.result.try_recv().ok()
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.progress.is_cancelled.store(true, Ordering::Relaxed);
    }
}
