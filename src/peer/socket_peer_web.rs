//! Runs a [`Peer`] on a web page, which follows its game but can never take it over.

use super::news::{PeerNews, Willingness};
use super::{Peer, PeerSeat};
use crate::net::Bind;
use crate::server::CarryOnOffer;
use web_time::Instant;

/// A peer that stays a guest. Its seats have their own sockets.
pub struct SocketPeer<Seat> {
    pub peer: Peer<Seat>,
}

impl<Seat: PeerSeat> SocketPeer<Seat> {
    pub fn new(peer: Peer<Seat>, _: Bind) -> SocketPeer<Seat> {
        SocketPeer { peer }
    }

    /// Call in each frame, before the seats' clients are run.
    pub fn update(&mut self, _: Willingness) -> Vec<PeerNews> {
        let has_moved = self.peer.update(false, Instant::now());
        // These can only be knocks. A page's own arrival has shown that the host's TCP port is open.
        self.peer.take_orders();
        Vec::from_iter(has_moved.then_some(PeerNews::Moved))
    }

    pub fn carry_on_offer(&self) -> Option<CarryOnOffer> {
        None
    }
}
