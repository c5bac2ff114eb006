//! What a successor holds besides its copy of the match, and keeps once it has taken over.

use crate::game::Run;
use crate::protocol::{Appointment, Nonce, SecretKey, SuccessorProbe, Ticket, TicketId};
use std::collections::{BTreeMap, VecDeque};
use std::net::SocketAddr;

const MAX_HELD_APPOINTMENTS: usize = 16;

/// What a machine brings to a game that it takes over.
#[derive(Clone)]
pub struct StandbySetup {
    /// Where the machine reaches its own standby.
    pub address: SocketAddr,
    /// Must be random.
    pub secret: SecretKey,
    /// Its own best runs of each stage.
    pub rankings: BTreeMap<String, Vec<Run>>,
}

impl StandbySetup {
    /// What its server knows its own seats by. Earlier hosts have seen the one that they joined with.
    pub fn machine(&self) -> Nonce {
        self.secret.nonce(&"machine")
    }
}

/// The latest appointments of one machine. Someone who was long away may have a ticket of any.
#[derive(Clone, Default)]
pub struct HeldAppointments(VecDeque<Appointment>);

impl HeldAppointments {
    /// Keeps an appointment, and returns whether it is new.
    pub fn insert(&mut self, appointment: Appointment) -> bool {
        if self.0.contains(&appointment) {
            return false;
        }
        self.0.truncate(MAX_HELD_APPOINTMENTS - 1);
        self.0.push_front(appointment);
        true
    }

    pub fn ticket(&self, id: TicketId) -> Option<Ticket> {
        let appointment = self.0.iter().find(|one| one.epoch == id.epoch)?;
        Some(appointment.ticket(id.holder))
    }

    /// The ticket that `probe` is signed with.
    pub fn verify(&self, probe: &SuccessorProbe) -> Option<Ticket> {
        self.ticket(probe.ticket)
            .filter(|ticket| ticket.has_signed_probe(probe))
    }
}
