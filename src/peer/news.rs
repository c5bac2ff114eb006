//! What a running peer and its owner tell each other.

use crate::server::{OwnGame, ServerThread};
use crate::site::PageFiles;
use crate::store::Store;

/// Whether a machine would take its game over.
#[derive(Clone, Copy)]
pub enum Willingness<'a> {
    Unwilling,
    /// It would save the results in this store, and could serve this page.
    Willing(&'a Store, Option<&'static PageFiles>),
}

/// A step of a handover that concerns a machine's player.
pub enum PeerNews {
    /// This machine runs the game from now on. Its seats are on their way there.
    TookOver(Box<ServerThread>, Box<OwnGame>),
    /// The first seat has arrived at the new host, which may be this machine.
    Moved,
}
