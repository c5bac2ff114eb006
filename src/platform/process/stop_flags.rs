//! Where a handler of signals or console events leaves its news.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// One flag for each kind of request to stop. A clone shares them.
#[derive(Clone, Default)]
pub struct StopFlags {
    /// Someone has pressed Ctrl+C.
    pub is_interrupted: Arc<AtomicBool>,
    /// The terminal has been closed, the user is logging off, or the system is shutting down.
    pub is_terminated: Arc<AtomicBool>,
}
