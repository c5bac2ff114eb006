//! The ways in which a connection fails or ends.

use crate::assets::StageError;
use crate::net::ClientSocket;
use crate::protocol::{CONNECTION_TIMEOUT, DisconnectReason, Refusal, VERSION};
use std::fmt;
use std::net::SocketAddr;

/// Why a client could not join a game, or is no longer in it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ConnectionError {
    #[error("nobody answered at {0}: check the address, the port and the host's firewall")]
    NoAnswer(TriedAddresses),
    #[error("this machine cannot send to {tried}: {why}")]
    CannotSend {
        tried: TriedAddresses,
        /// In the system's words.
        why: String,
    },
    #[error(
        "the host speaks version {0} of the protocol and this game version {VERSION}: \
         use the same release on both"
    )]
    OtherVersion(u16),
    #[error("the game is full")]
    Full,
    #[error("the game has room for only {free} of this machine's seats")]
    TooFewPlaces { free: u8 },
    #[error("the password is wrong or missing")]
    WrongPassword,
    #[error("a password was given, but this game has none: it may not be the game that was meant")]
    PasswordNotProved,
    #[error("there have been too many wrong passwords: try again in {seconds} s")]
    TooManyGuesses { seconds: u16 },
    #[error("too many are joining at once: try again")]
    Busy,
    #[error("the host has removed you from this game")]
    Kicked,
    #[error("the host has banned you from this game")]
    Banned,
    #[error("the host lets no guest be a TV")]
    TvForbidden,
    #[error("the game has as many TVs as it can take")]
    TooManyTvs,
    #[error("the host has left")]
    HostLeft,
    #[error("the game has moved to a machine that this one cannot reach")]
    LeftBehind,
    #[error("the connection was silent for {} seconds or more", CONNECTION_TIMEOUT.as_secs())]
    Lost,
    #[error(
        "the host no longer knows this player: it was restarted, or the link was down too long"
    )]
    Dropped,
    #[error(
        "a message between this game and the host could not be read: use the same release on both"
    )]
    BadMessage,
    #[error("the host's stage cannot be read: {0}")]
    BadStage(StageError),
}

impl ConnectionError {
    /// Whether the game may well go on, so that joining it again is worth offering.
    pub fn allows_rejoining(&self) -> bool {
        matches!(self, ConnectionError::Lost | ConnectionError::Dropped)
    }

    /// Whether the host has put this one player out, and the game goes on for those beside them.
    pub fn is_removal(&self) -> bool {
        matches!(self, ConnectionError::Kicked | ConnectionError::Banned)
    }

    /// Names the real cause of a silence, if it is that `socket` could send nothing.
    pub(super) fn explained_by(self, socket: &ClientSocket) -> ConnectionError {
        match (self, socket.send_failure()) {
            (ConnectionError::NoAnswer(tried), Some(failure)) => ConnectionError::CannotSend {
                tried,
                why: failure.to_string(),
            },
            (error, _) => error,
        }
    }
}

/// The addresses, with their ports, at which a client looked for its server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TriedAddresses(pub Vec<SocketAddr>);

impl fmt::Display for TriedAddresses {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let addresses: Vec<String> = self.0.iter().map(SocketAddr::to_string).collect();
        out.write_str(&addresses.join(", "))
    }
}

impl From<DisconnectReason> for ConnectionError {
    fn from(reason: DisconnectReason) -> ConnectionError {
        match reason {
            DisconnectReason::HostLeft => ConnectionError::HostLeft,
            DisconnectReason::Kicked => ConnectionError::Kicked,
            DisconnectReason::Banned => ConnectionError::Banned,
            DisconnectReason::Dropped => ConnectionError::Dropped,
            DisconnectReason::BadMessage => ConnectionError::BadMessage,
        }
    }
}

impl From<Refusal> for ConnectionError {
    fn from(refusal: Refusal) -> ConnectionError {
        match refusal {
            Refusal::Full => ConnectionError::Full,
            Refusal::TooFewPlaces { free } => ConnectionError::TooFewPlaces { free },
            Refusal::PasswordNeeded => ConnectionError::WrongPassword,
            Refusal::AskAgain => ConnectionError::Busy,

            Refusal::Banned => ConnectionError::Banned,
            Refusal::TvForbidden => ConnectionError::TvForbidden,
            Refusal::TooManyTvs => ConnectionError::TooManyTvs,
        }
    }
}
