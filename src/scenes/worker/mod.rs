//! Slow work in the background, while the screen goes on being drawn.
//!
//! A desktop gives each piece of work a thread. A web page has none, and does a little of the work in
//! each frame. So work that a page needs too is an `async` function, which says where it can pause.

mod progress;
#[cfg_attr(web, path = "runner_web.rs")]
mod runner;

pub use progress::{WorkError, WorkProgress};
pub use runner::Worker;
