//! What a browser has been told by its address and its page, and where the game can send it.

use crate::game::Role;
use std::net::SocketAddr;
use std::sync::mpsc::Sender;

/// One load of the page.
#[derive(Clone)]
pub struct PageVisit {
    /// Where the page has come from.
    pub host: SocketAddr,
    /// The id of the game that was running there.
    pub game: String,
    pub role: Role,
    /// From `?name=`.
    pub name: Option<String>,
    /// Whether the host offers an executable for this system.
    pub has_downloads: bool,
    pub navigations: Sender<Navigation>,
}

/// Where the browser is to go. Each of these ends the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Navigation {
    /// The page is stale: its host runs another game, or another release.
    Reload,
    Downloads,
    /// The same page at the machine that the game has moved to, with all that this one remembers.
    NewHost(SocketAddr),
}

impl PageVisit {
    pub(super) fn navigate(&self, navigation: Navigation) {
        // Without a receiver the page has ended already.
        let _ = self.navigations.send(navigation);
    }
}
