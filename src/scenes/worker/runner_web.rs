//! Runs work on a web page's only thread, a little each time that it is polled.

use super::progress::{WorkError, WorkProgress, WorkStep};
use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;
use std::time::Duration;
use web_time::Instant;

/// No further step is begun after this long in one frame.
const TIME_PER_POLL: Duration = Duration::from_millis(6);

/// Work that makes one `T`. Poll it once a frame. Dropping it cancels the work.
pub struct Worker<T> {
    progress: Rc<WorkProgress>,
    /// `None` once it is done.
    work: RefCell<Option<Pin<Box<dyn Future<Output = T>>>>>,
}

impl<T: 'static> Worker<T> {
    /// For work that is done in one go.
    pub fn start(work: impl FnOnce(&WorkProgress) -> T + 'static) -> Worker<T> {
        Worker::in_steps(async |progress| work(progress))
    }

    /// For work that pauses at its progress.
    pub fn in_steps(work: impl AsyncFnOnce(&WorkProgress) -> T + 'static) -> Worker<T> {
        let progress = Rc::new(WorkProgress::default());
        let shared = Rc::clone(&progress);
        Worker {
            progress,
            work: RefCell::new(Some(Box::pin(async move { work(&shared).await }))),
        }
    }

    /// How far the work is, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.progress.fraction()
    }

    /// The result, once. It is never an error, since a panic ends the page.
    pub fn poll(&self) -> Option<Result<T, WorkError>> {
        let started = Instant::now();
        let mut work = self.work.borrow_mut();
        loop {
            match self.progress.step(work.as_mut()?.as_mut()) {
                WorkStep::Done(value) => {
                    *work = None;
                    return Some(Ok(value));
                }
                WorkStep::Paused if started.elapsed() < TIME_PER_POLL => {}
                WorkStep::Paused | WorkStep::Waiting => return None,
            }
        }
    }
}
