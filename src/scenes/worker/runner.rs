//! Runs work on a thread of its own.

use super::progress::{WorkError, WorkProgress, WorkStep};
use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::pin::pin;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

const WAIT_TIME: Duration = Duration::from_millis(2);

/// A thread that makes one `T`. Poll it once a frame.
///
/// Dropping it cancels the work. The thread is not joined, since a name lookup cannot be cut short.
pub struct Worker<T> {
    progress: Arc<WorkProgress>,
    result: Receiver<Result<T, WorkError>>,
}

impl<T: Send + 'static> Worker<T> {
    /// For work that is done in one go.
    pub fn start(work: impl FnOnce(&WorkProgress) -> T + Send + 'static) -> Worker<T> {
        Worker::spawn(|progress| Some(work(progress)))
    }

    /// For work that pauses at its progress.
    pub fn in_steps(work: impl AsyncFnOnce(&WorkProgress) -> T + Send + 'static) -> Worker<T> {
        Worker::spawn(|progress| {
            let mut work = pin!(work(progress));
            while progress.is_wanted() {
                match progress.step(work.as_mut()) {
                    WorkStep::Done(value) => return Some(value),
                    WorkStep::Paused => {}
                    WorkStep::Waiting => thread::sleep(WAIT_TIME),
                }
            }
            None
        })
    }

    /// How far the work is, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.progress.fraction()
    }

    /// The result, once. It is an error if the thread panicked or could not be started.
    pub fn poll(&self) -> Option<Result<T, WorkError>> {
        self.result.try_recv().ok()
    }

    /// `work` gives `None` if it has been cancelled.
    fn spawn(work: impl FnOnce(&WorkProgress) -> Option<T> + Send + 'static) -> Worker<T> {
        let progress = Arc::new(WorkProgress::default());
        let (sender, result) = mpsc::channel();

        let thread_progress = Arc::clone(&progress);
        let thread_sender = sender.clone();
        let spawned = thread::Builder::new().spawn(move || {
            let outcome = panic::catch_unwind(AssertUnwindSafe(|| work(&thread_progress)));
            if let Some(outcome) = outcome.map_err(error_of_panic).transpose() {
                // If nobody waits for the value any more, it is dropped here.
                thread_sender.send(outcome).ok();
            }
        });
        if let Err(error) = spawned {
            sender.send(Err(WorkError::new(&error.to_string()))).ok();
        }
        Worker { progress, result }
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

fn error_of_panic(payload: Box<dyn Any + Send>) -> WorkError {
    match payload.downcast_ref::<String>() {
        Some(message) => WorkError::new(message),
        None => WorkError::new(payload.downcast_ref::<&str>().unwrap_or(&"a panic")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_error_with_its_message() {
        let worker = Worker::<()>::start(|_| panic!("on purpose"));
        let error = worker.result.recv().unwrap().unwrap_err();
        assert_eq!(error.to_string(), "on purpose");
    }

    #[test]
    fn work_in_steps_ends_at_a_pause_once_it_is_cancelled() {
        let (is_alive, end) = mpsc::channel::<()>();
        let worker = Worker::<()>::in_steps(async move |progress| {
            let _held = is_alive;
            loop {
                progress.wait(0.5).await;
            }
        });

        drop(worker);

        assert!(end.recv().is_err());
    }
}
