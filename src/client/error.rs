//! The ways in which a connection fails or ends.

use crate::protocol::{CONNECTION_TIMEOUT, DisconnectReason, Refusal, VERSION};

/// Why a client could not join a game, or is no longer in it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ConnectionError {
    #[error("nobody answered: check the address, the port and the host's firewall")]
    NoAnswer,
    #[error(
        "the host speaks version {0} of the protocol and this game version {VERSION}: \
         use the same release on both"
    )]
    OtherVersion(u16),
    #[error("the game is full")]
    Full,
    #[error("the password is wrong or missing")]
    WrongPassword,
    #[error("the host has removed you from this game")]
    Kicked,
    #[error("the host has left")]
    HostLeft,
    #[error("the connection was silent for {} seconds", CONNECTION_TIMEOUT.as_secs())]
    Lost,
    #[error("the host's stage cannot be read: {0}")]
    BadStage(String),
}

impl From<DisconnectReason> for ConnectionError {
    fn from(reason: DisconnectReason) -> ConnectionError {
        match reason {
            DisconnectReason::HostLeft => ConnectionError::HostLeft,
            DisconnectReason::Kicked => ConnectionError::Kicked,
        }
    }
}

impl From<Refusal> for ConnectionError {
    fn from(refusal: Refusal) -> ConnectionError {
        match refusal {
            Refusal::Full => ConnectionError::Full,
            Refusal::WrongPassword | Refusal::Wait => ConnectionError::WrongPassword,
            Refusal::Kicked => ConnectionError::Kicked,
        }
    }
}
