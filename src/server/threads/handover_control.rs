//! What a host knows and decides about the handover of its game, from outside the server's thread.

use crate::arena::PlayerId;
use crate::server::core::Server;
use crate::server::handover::HandoverOutlook;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A handle on what becomes of a game when its server stops. No call waits for the server's work.
///
/// The game is handed over unless [`Self::end_for_all`] has been called, so that a way of stopping
/// which nobody has foreseen costs the guests nothing.
#[derive(Clone, Default)]
pub struct HandoverControl(Arc<Mutex<ControlState>>);

/// What each side has left for the other. It is locked only to read or replace a field.
#[derive(Default)]
struct ControlState {
    outlook: Arc<HandoverOutlook>,
    has_moved: bool,
    choice: Option<PlayerId>,
    ends_for_all: bool,
}

impl HandoverControl {
    /// What the server last published, which it does a few times a second.
    pub fn outlook(&self) -> Arc<HandoverOutlook> {
        Arc::clone(&self.state().outlook)
    }

    /// Whether the server has found that its game goes on elsewhere, and has stopped.
    pub fn has_moved(&self) -> bool {
        self.state().has_moved
    }

    /// Asks for a guest as the next host, or with `None` leaves that to the server. The outlook
    /// shows when it has come about.
    pub fn choose(&self, player: Option<PlayerId>) {
        self.state().choice = player;
    }

    /// Has the game end when its server stops, even if a guest could take it over.
    pub fn end_for_all(&self) {
        self.state().ends_for_all = true;
    }

    fn state(&self) -> MutexGuard<'_, ControlState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

// The server's side.
impl HandoverControl {
    /// Gives the server the host's choice, and publishes its outlook.
    pub(super) fn exchange_with(&self, server: &mut Server) {
        server.choose_successor(self.choice());
        self.publish(server.handover_outlook());
    }

    pub(crate) fn publish(&self, outlook: HandoverOutlook) {
        let outlook = Arc::new(outlook);
        self.state().outlook = outlook;
    }

    pub(crate) fn choice(&self) -> Option<PlayerId> {
        self.state().choice
    }

    pub(crate) fn report_move(&self) {
        self.state().has_moved = true;
    }

    pub(crate) fn ends_for_all(&self) -> bool {
        self.state().ends_for_all
    }
}
