//! The machines that may have taken the game over without the host's knowing.
//!
//! A host whose link was cut cannot tell that from its guests' leaving. So it goes on asking
//! everyone whom it has lately named, and a successor that was named beside it.

use crate::arena::PlayerId;
use crate::net::Datagram;
use crate::protocol::{
    Appointment, ConnectionlessPacket, MovedGame, NewHost, ProbeReply, SuccessorContact,
    TicketHolder,
};
use std::collections::VecDeque;
use std::net::SocketAddr;
use std::time::Duration;
use web_time::Instant;

const MAX_RIVALS: usize = 8;
/// A guest on its way to a rival is still heard during its handshake there.
const TIME_TO_FOLLOW: Duration = Duration::from_secs(3);

/// The machines to ask, the latest to be named first.
#[derive(Default)]
pub struct Rivals {
    list: VecDeque<Rival>,
    probe_count: u32,
}

/// A machine that is, or was, a successor.
#[derive(Clone)]
pub struct Rival {
    contact: SuccessorContact,
    /// `None` if another host named it.
    named: Option<Appointment>,
    /// When it first said that its player had chosen to carry on.
    carries_on_since: Option<Instant>,
}

impl Rival {
    /// Where the game is, if this rival has taken it over.
    pub fn address_of(&self, game: MovedGame) -> SocketAddr {
        let mut address = self.contact.address;
        address.set_port(game.port);
        address
    }

    /// What sends one of the host's clients there.
    pub fn as_new_host(&self, game: MovedGame, holder: TicketHolder) -> NewHost {
        NewHost {
            name: self.contact.name.clone(),
            epoch: game.epoch,
            address: self.address_of(game),
            ticket: self.named.map(|appointment| appointment.ticket(holder)),
        }
    }
}

impl Rivals {
    /// The last host's other successors.
    pub fn among(successors: Vec<SuccessorContact>) -> Rivals {
        let rivals = successors.into_iter().map(|contact| Rival {
            contact,
            named: None,
            carries_on_since: None,
        });
        Rivals {
            list: rivals.take(MAX_RIVALS).collect(),
            probe_count: 0,
        }
    }

    pub fn add(&mut self, contact: SuccessorContact, appointment: Appointment) {
        self.list
            .retain(|other| other.contact.address != contact.address);
        self.list.truncate(MAX_RIVALS - 1);
        self.list.push_front(Rival {
            contact,
            named: Some(appointment),
            carries_on_since: None,
        });
    }

    /// Call when a player has said goodbye, or has been removed.
    pub fn remove(&mut self, player: PlayerId) {
        self.list
            .retain(|rival| rival.named.is_none_or(|named| named.player != player));
    }

    /// Call when the sender of `reply` has chosen to carry on, and this host still has a guest,
    /// who was last heard at `guest_heard_at`.
    ///
    /// Once a guest has played on here regardless, there are two games, and that rival is asked no
    /// more. Its first reply cannot show that: a host that wakes has just heard all its guests.
    pub fn decline(&mut self, reply: &ProbeReply, guest_heard_at: Instant, now: Instant) {
        self.list.retain_mut(|rival| {
            let ticket = rival.contact.ticket;
            if !ticket.has_signed_reply(reply, self.probe_count) {
                return true;
            }
            guest_heard_at <= *rival.carries_on_since.get_or_insert(now) + TIME_TO_FOLLOW
        });
    }

    /// Whether any of the last host's other successors is still asked.
    pub fn has_inherited(&self) -> bool {
        self.list.iter().any(|rival| rival.named.is_none())
    }

    /// The last host has made their tickets, so it could answer for them for as long as they are asked.
    pub fn forget_inherited(&mut self) {
        self.list.retain(|rival| rival.named.is_some());
    }

    pub fn probe(&mut self, outgoing: &mut Vec<Datagram>) {
        self.probe_count = self.probe_count.wrapping_add(1);
        for Rival { contact, .. } in &self.list {
            let probe = contact.ticket.probe(self.probe_count, false);
            outgoing.push(Datagram {
                peer: contact.address,
                bytes: ConnectionlessPacket::Probe(probe).to_bytes(),
            });
        }
    }

    pub fn sender_of(&self, reply: &ProbeReply) -> Option<&Rival> {
        let mut rivals = self.list.iter();
        rivals.find(|rival| {
            rival
                .contact
                .ticket
                .has_signed_reply(reply, self.probe_count)
        })
    }
}
