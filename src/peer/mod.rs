//! One machine's part in a game: its seats' clients, and whether it is a guest, a successor or
//! the host.
//!
//! A [`Peer`] has no socket, thread or clock. It gives [`PeerOrder`]s to whatever runs it, and is
//! passed its standby's reports. [`SocketPeer`] does that for a window and for bots, and the
//! network tests do it in memory, so all of them hand a game over by the same code.
//!
//! ```text
//!         appointed             takes over
//! Guest ────────────→ Standby ─────────────→ Host
//!   ↑    unwilling       │                    │
//!   └────────────────────┴────────────────────┘  its game turns out to have moved
//! ```

mod knocking;
mod news;
#[cfg_attr(web, path = "socket_peer_web.rs")]
mod socket_peer;

pub use news::{PeerNews, Willingness};
pub use socket_peer::SocketPeer;

use crate::client::{Client, Session};
use crate::net::Datagram;
use crate::protocol::{ClientCommand, Password, SuccessorDuties};
use crate::server::{OwnGame, StandbyOrder, StandbyReport};
use knocking::Knocking;
use std::iter;
use std::net::SocketAddr;
use web_time::Instant;

/// A client, with whatever its owner keeps beside it.
pub trait PeerSeat {
    fn client(&self) -> &Client;
    fn client_mut(&mut self) -> &mut Client;
}

/// The seats of one program, and its role in their game.
pub struct Peer<Seat> {
    /// Its connection speaks for the machine.
    first: Seat,
    others: Vec<Seat>,
    role: PeerRole,
    knocking: Option<Knocking>,
    orders: Vec<PeerOrder>,
}

/// What a machine is to its game.
enum PeerRole {
    Guest,
    /// It has been appointed, now or earlier. Someone who was long away may still ask it.
    Standby {
        /// As the standby was last told them.
        duties: SuccessorDuties,
        may_carry_on: bool,
    },
    /// With the address at which it reaches its own server.
    Host(SocketAddr),
}

/// What a peer needs done.
pub enum PeerOrder {
    /// Start a standby, on a port that the system chooses.
    StartStandby(SuccessorDuties),
    TellStandby(StandbyOrder),
    /// Stop the standby, if there is one.
    StopStandby,
    /// Send this from a port that has not been used before. No answer is needed.
    Knock(Datagram),
}

impl<Seat: PeerSeat> Peer<Seat> {
    /// `own_server` is where the seats have joined, if this machine hosts the game.
    pub fn new(first: Seat, others: Vec<Seat>, own_server: Option<SocketAddr>) -> Peer<Seat> {
        Peer {
            first,
            others,
            role: own_server.map_or(PeerRole::Guest, PeerRole::Host),
            knocking: None,
            orders: Vec::new(),
        }
    }

    /// Call in each frame. Returns whether the first seat has just arrived at a new host.
    pub fn update(&mut self, is_willing_to_host: bool, now: Instant) -> bool {
        let has_moved = self.first.client_mut().take_move();
        for seat in &mut self.others {
            seat.client_mut().take_move();
        }
        if has_moved {
            self.follow_move(now);
        }
        let knock = self.knocking.as_mut().and_then(|one| one.take_due(now));
        self.orders.extend(knock.map(PeerOrder::Knock));

        let is_willing = is_willing_to_host && !self.is_host();
        if let Some(session) = self.first.client_mut().session_mut() {
            session.set_willing_to_host(is_willing);
        }
        if is_willing {
            self.pass_duties_on();
        } else if let PeerRole::Standby { .. } = self.role {
            self.become_guest();
        }
        has_moved
    }

    pub fn receive_report(&mut self, report: StandbyReport, now: Instant) {
        let PeerRole::Standby { may_carry_on, .. } = &mut self.role else {
            return;
        };
        match report {
            StandbyReport::Accepted(epoch, address) => {
                if let Some(session) = self.first.client_mut().session_mut() {
                    session.send_command(&ClientCommand::StandBy(epoch, address));
                }
            }
            StandbyReport::Offers(is_offered) => *may_carry_on = is_offered,
            StandbyReport::TookOver(game) => self.become_host(&game, now),
        }
    }

    pub fn take_orders(&mut self) -> Vec<PeerOrder> {
        std::mem::take(&mut self.orders)
    }

    pub fn is_host(&self) -> bool {
        matches!(self.role, PeerRole::Host(_))
    }

    /// Whether the host is lost, and this machine's player may choose to take its place.
    pub fn may_carry_on(&self) -> bool {
        matches!(
            self.role,
            PeerRole::Standby {
                may_carry_on: true,
                ..
            }
        )
    }

    /// Call when this machine, as the host, has changed the password. Later seats must prove it.
    pub fn set_password(&mut self, password: &Password) {
        for seat in self.seats_mut() {
            seat.client_mut().set_password(password.clone());
        }
    }

    fn follow_move(&mut self, now: Instant) {
        let Some(host) = self.first.client().session().map(Session::server_address) else {
            return;
        };
        if matches!(self.role, PeerRole::Host(own) if own != host) {
            self.become_guest();
        }
        self.knocking = Knocking::at(host, now);
    }

    fn pass_duties_on(&mut self) {
        let Some(present) = self.first.client().successor_duties() else {
            return;
        };
        match &mut self.role {
            PeerRole::Guest if !present.appointments.is_empty() => {
                self.orders.push(PeerOrder::StartStandby(present.clone()));
                self.role = PeerRole::Standby {
                    duties: present,
                    may_carry_on: false,
                };
            }
            PeerRole::Standby { duties, .. } if *duties != present => {
                duties.clone_from(&present);
                self.orders
                    .push(PeerOrder::TellStandby(StandbyOrder::Hold(present)));
            }
            PeerRole::Guest | PeerRole::Standby { .. } | PeerRole::Host(_) => {}
        }
    }

    /// The standby runs on, to tell latecomers where the game is.
    fn become_host(&mut self, game: &OwnGame, now: Instant) {
        self.role = PeerRole::Host(game.host.address);
        for seat in self.seats_mut() {
            let client = seat.client_mut();
            client.set_password(game.password.clone());
            client.move_to_own_server(game.host.clone(), game.machine, now);
        }
    }

    fn become_guest(&mut self) {
        self.role = PeerRole::Guest;
        self.orders.push(PeerOrder::StopStandby);
    }
}

// The seats, of which there is always one.
impl<Seat> Peer<Seat> {
    pub fn first(&self) -> &Seat {
        &self.first
    }

    pub fn first_mut(&mut self) -> &mut Seat {
        &mut self.first
    }

    /// In the order in which they joined.
    pub fn seats(&self) -> impl Iterator<Item = &Seat> {
        iter::once(&self.first).chain(&self.others)
    }

    pub fn seats_mut(&mut self) -> impl Iterator<Item = &mut Seat> {
        iter::once(&mut self.first).chain(&mut self.others)
    }

    /// The seat that `is_wanted`, or else the first.
    pub fn seat_or_first(&mut self, is_wanted: impl Fn(&Seat) -> bool) -> &mut Seat {
        let mut others = self.others.iter_mut();
        others
            .find(|seat| is_wanted(seat))
            .unwrap_or(&mut self.first)
    }

    pub fn add_seat(&mut self, seat: Seat) {
        self.others.push(seat);
    }

    /// Takes out the seat that `has_left`, unless it is the only one.
    pub fn remove_seat(&mut self, has_left: impl Fn(&Seat) -> bool) -> Option<Seat> {
        if let Some(index) = self.others.iter().position(&has_left) {
            return Some(self.others.remove(index));
        }
        if self.others.is_empty() || !has_left(&self.first) {
            return None;
        }
        Some(std::mem::replace(&mut self.first, self.others.remove(0)))
    }
}
