//! Whose tickets let them into a game that this machine has taken over.
//!
//! A ticket stands in for the password, which may have changed since its holder joined. So it
//! counts only for those who were in the game when it moved, and who have not been removed since.

use crate::game::{Match, PlayerToken};
use crate::protocol::{Password, TicketHolder, TicketId};
use crate::server::handover::HeldAppointments;

/// Empty on a game's first host.
#[derive(Default)]
pub struct ValidTickets {
    appointments: HeldAppointments,
    holders: Vec<PlayerToken>,
    has_password_changed: bool,
}

impl ValidTickets {
    pub fn new(appointments: HeldAppointments, holders: Vec<PlayerToken>) -> ValidTickets {
        ValidTickets {
            appointments,
            holders,
            has_password_changed: false,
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

    /// Those who are still in the match keep theirs, since they may be on their way here.
    pub fn note_new_password(&mut self, game: &Match) {
        self.has_password_changed = true;
        self.holders
            .retain(|&token| game.players().any(|player| player.token == token));
    }

    /// Someone who has never arrived may still come, unless the password has changed.
    pub fn note_departure(&mut self, player: PlayerToken, has_arrived: bool) {
        if has_arrived || self.has_password_changed {
            self.holders.retain(|&token| token != player);
        }
    }
}
