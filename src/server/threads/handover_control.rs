//! What a host decides about the handover of its game, from outside the server's thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// A handle on what becomes of a game when its server stops. No call waits for the server.
///
/// The game is handed over unless [`Self::end_for_all`] has been called, so that a way of stopping
/// which nobody has foreseen costs the guests nothing.
#[derive(Clone, Default)]
pub struct HandoverControl {
    ends_for_all: Arc<AtomicBool>,
}

impl HandoverControl {
    /// Has the game end when its server stops, even if a guest could take it over.
    pub fn end_for_all(&self) {
        self.ends_for_all.store(true, Ordering::Relaxed);
    }

    pub(super) fn ends_for_all(&self) -> bool {
        self.ends_for_all.load(Ordering::Relaxed)
    }
}
