//! Slow work on a thread of its own, while the window goes on drawing.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread;

/// Dropping it cancels the work. It is not waited for, since a name lookup cannot be cut short.
pub struct Worker<T> {
    progress: Arc<Progress>,
    result: Receiver<T>,
}

#[derive(Default)]
pub struct Progress {
    share: AtomicU32,
    cancelled: AtomicBool,
}

impl Progress {
    /// Says how far the work is, from 0 to 1, and returns whether to go on.
    pub fn reach(&self, share: f32) -> bool {
        self.share.store(share.to_bits(), Ordering::Relaxed);
        !self.cancelled.load(Ordering::Relaxed)
    }
}

impl<T: Send + 'static> Worker<T> {
    pub fn start(work: impl FnOnce(&Progress) -> T + Send + 'static) -> Worker<T> {
        let (progress, (sender, result)) = (Arc::<Progress>::default(), mpsc::channel());
        let shared = Arc::clone(&progress);
        // If nobody waits for the result any more, it is dropped there.
        thread::spawn(move || _ = sender.send(work(&shared)));
        Worker { progress, result }
    }

    pub fn share(&self) -> f32 {
        f32::from_bits(self.progress.share.load(Ordering::Relaxed))
    }

    /// The result, once.
    pub fn poll(&self) -> Option<T> {
        self.result.try_recv().ok()
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.progress.cancelled.store(true, Ordering::Relaxed);
    }
}
