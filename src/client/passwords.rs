//! The passwords that a player has given, and which key exchanges they lead to.

use super::ConnectionError;
use crate::protocol::{Challenge, Credential, Password, Ticket};

/// What a client knows of a game's passwords. Either may be unset.
#[derive(Clone, Default)]
pub struct GivenPasswords {
    /// The game's password, or its admin password.
    pub game: Password,
    pub admin: Password,
    pub if_open: OpenGamePolicy,
    pub purpose: JoinPurpose,
}

/// Why a client asks to join.
#[derive(Clone, Copy, Default)]
pub enum JoinPurpose {
    /// Its player wants to.
    #[default]
    Asked,
    /// It follows its game to a new host, whose ticket it tries first if it has one. A host can
    /// make that happen at will, so nothing is ever tried as the admin password.
    Move(Option<Ticket>),
}

/// What a client that has a password does if the host says that the game has none. Anyone can say
/// that, so it may be another game than the one that was meant.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum OpenGamePolicy {
    /// It joins only if the host proves the password as its admin password.
    #[default]
    Refuse,
    /// For a command that has nobody to ask.
    Accept,
}

impl GivenPasswords {
    pub fn of_game(password: &str, if_open: OpenGamePolicy) -> GivenPasswords {
        GivenPasswords {
            game: Password::new(password),
            admin: Password::default(),
            if_open,
            purpose: JoinPurpose::Asked,
        }
    }

    pub fn is_any_set(&self) -> bool {
        self.game.is_set() || self.admin.is_set()
    }

    /// The first exchange to run that has not been `tried`. Each is a guess for a false host, so
    /// none is ever run twice.
    pub(super) fn next_credential(
        &self,
        challenge: &Challenge,
        tried: &[Credential],
    ) -> Result<Credential, ConnectionError> {
        let accepts_open_game = !challenge.has_password && self.if_open == OpenGamePolicy::Accept;
        let mut usable = Vec::new();
        usable.extend(self.ticket().map(|ticket| Credential::Ticket(ticket.id)));
        let may_try_admin = challenge.has_admin_password && !self.is_move();
        if !self.is_any_set() || accepts_open_game {
            usable.push(Credential::Anonymous);
        } else if challenge.has_password && self.game.is_set() {
            usable.push(Credential::Game);
            // A lone password may be the admin's.
            if may_try_admin && !self.admin.is_set() {
                usable.push(Credential::Admin);
            }
        } else if may_try_admin {
            usable.push(Credential::Admin);
        }

        match usable.into_iter().find(|one| !tried.contains(one)) {
            Some(credential) => Ok(credential),
            None if self.is_any_set() && !challenge.has_password => {
                Err(ConnectionError::PasswordNotProved)
            }
            None => Err(ConnectionError::WrongPassword),
        }
    }

    pub(super) fn of(&self, credential: Credential) -> Password {
        match credential {
            Credential::Anonymous => Password::default(),
            Credential::Ticket(_) => self
                .ticket()
                .map(|ticket| ticket.password())
                .unwrap_or_default(),
            Credential::Admin if self.admin.is_set() => self.admin.clone(),
            Credential::Game | Credential::Admin => self.game.clone(),
        }
    }

    /// What is still to be tried as the admin password, after joining with `credential`.
    pub(super) fn for_login(&self, credential: Credential) -> Option<Password> {
        let password = match credential {
            Credential::Anonymous => self.of(Credential::Admin),
            Credential::Game => self.admin.clone(),
            Credential::Admin | Credential::Ticket(_) => return None,
        };
        (password.is_set() && !self.is_move()).then_some(password)
    }

    /// Forgets all but the game's password, and that too unless `proved` shows that it is one.
    pub(super) fn keep_for_other_hosts(&mut self, proved: Credential) {
        self.admin = Password::default();
        if matches!(proved, Credential::Anonymous | Credential::Admin) {
            self.game = Password::default();
        }
    }

    fn is_move(&self) -> bool {
        matches!(self.purpose, JoinPurpose::Move(_))
    }

    fn ticket(&self) -> Option<Ticket> {
        match self.purpose {
            JoinPurpose::Move(ticket) => ticket,
            JoinPurpose::Asked => None,
        }
    }
}
