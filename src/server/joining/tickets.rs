//! Whose tickets let them into a game that this machine has taken over.
//!
//! A ticket stands in for the password, which may have changed since its holder joined. So it
//! counts only for those who were in the game when it moved, and who have not been removed since.

use crate::game::PlayerToken;
use crate::protocol::{Password, TicketHolder, TicketId};
use crate::server::handover::HeldAppointments;

/// Empty on a game's first host.
#[derive(Default)]
pub struct ValidTickets {
    appointments: HeldAppointments,
    holders: Vec<PlayerToken>,
}

impl ValidTickets {
    pub fn new(appointments: HeldAppointments, holders: Vec<PlayerToken>) -> ValidTickets {
        ValidTickets {
            appointments,
            holders,
        }
    }

    /// The one whom a ticket lets in, if anyone.
    pub fn holder_of(&self, id: TicketId) -> Option<PlayerToken> {
        match id.holder {
            TicketHolder::Guest(_, token) => self.holders.contains(&token).then_some(token),
            TicketHolder::Host => None,
        }
    }

    /// What the key exchange of a valid ticket is run with.
    pub fn password_of(&self, id: TicketId) -> Option<Password> {
        self.holder_of(id)?;
        Some(self.appointments.ticket(id)?.password())
    }

    pub fn revoke_where(&mut self, is_revoked: impl Fn(PlayerToken) -> bool) {
        self.holders.retain(|&token| !is_revoked(token));
    }
}
