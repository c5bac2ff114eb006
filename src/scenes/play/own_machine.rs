//! What work in the background needs to know of this machine, to join a game or to host one.

use crate::bounded_text::Name;
use crate::net::Bind;
use crate::protocol::Nonce;
use crate::scenes::resources::Resources;
use crate::site::PageFiles;
use crate::store::Store;

/// This machine, for one game.
pub struct OwnMachine {
    /// A server knows the seats of one machine by this, and so its host's.
    pub nonce: Nonce,
    /// That of its first seat, under which a game that it hosts is listed.
    pub name: Name,
    pub bind: Bind,
    pub store: Store,
    pub allows_handover: bool,
    pub web_page: Option<&'static PageFiles>,
}

impl OwnMachine {
    pub fn new(name: Name, resources: &Resources) -> OwnMachine {
        OwnMachine {
            nonce: Nonce(rand::random()),
            name,
            bind: resources.bind,
            store: resources.saved.store().clone(),
            allows_handover: resources.allows_handover,
            web_page: resources.platform.web_page(),
        }
    }
}
