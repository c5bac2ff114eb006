//! Runs a [`Peer`] with real sockets, real threads and the real clock.

use super::news::{PeerNews, Willingness};
use super::{Peer, PeerOrder, PeerSeat};
use crate::net::{ArrivalTiming, Bind, ClientSocket};
use crate::server::{CarryOnOffer, StandbyReport, StandbyThread};
use web_time::Instant;

/// A peer with its standby's thread. Its seats have their own sockets.
pub struct SocketPeer<Seat> {
    pub peer: Peer<Seat>,
    bind: Bind,
    standby: Option<StandbyThread>,
}

impl<Seat: PeerSeat> SocketPeer<Seat> {
    pub fn new(peer: Peer<Seat>, bind: Bind) -> SocketPeer<Seat> {
        SocketPeer {
            peer,
            bind,
            standby: None,
        }
    }

    /// Call in each frame, before the seats' clients are run. Never blocks.
    pub fn update(&mut self, willingness: Willingness) -> Vec<PeerNews> {
        let mut news = Vec::new();
        let is_willing = matches!(willingness, Willingness::Willing(..));
        if self.peer.update(is_willing, Instant::now()) {
            news.push(PeerNews::Moved);
        }
        for order in self.peer.take_orders() {
            self.carry_out(order, willingness);
        }

        while let Some(standby) = &self.standby
            && let Some(report) = standby.next_report()
        {
            if let StandbyReport::TookOver(game) = &report
                && let Some(server) = standby.take_server()
            {
                news.push(PeerNews::TookOver(Box::new(server), Box::new(game.clone())));
            }
            self.peer.receive_report(report, Instant::now());
        }
        news
    }

    /// `None` unless the host is lost, and this machine could carry the game on.
    pub fn carry_on_offer(&self) -> Option<CarryOnOffer> {
        let standby = self.standby.as_ref()?;
        self.peer.may_carry_on().then(|| standby.carry_on_offer())
    }

    fn carry_out(&mut self, order: PeerOrder, willingness: Willingness) {
        match order {
            PeerOrder::StartStandby(duties) => {
                let Willingness::Willing(store, page) = willingness else {
                    return;
                };
                match StandbyThread::start(duties, self.bind, store.clone(), page) {
                    Ok(standby) => self.standby = Some(standby),
                    Err(error) => log::warn!("this machine cannot be a successor: {error}"),
                }
            }
            PeerOrder::TellStandby(order) => {
                if let Some(standby) = &self.standby {
                    standby.order(order);
                }
            }
            PeerOrder::StopStandby => self.standby = None,
            PeerOrder::Knock(datagram) => {
                if let Ok(mut socket) = ClientSocket::open(self.bind, ArrivalTiming::WhenRead) {
                    socket.send(&datagram);
                }
            }
        }
    }
}
