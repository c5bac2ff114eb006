//! What can go wrong, in the player's own language.

use crate::assets::{Msg, StageError, Translations};
use crate::client::ConnectionError;
use crate::net::{AddressError, ListenError, PORTS};
use crate::protocol::VERSION;
use crate::store::StoreError;
use std::path::Path;

/// Why a game could not start, or did not go on.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Address(#[from] AddressError),
    #[error(transparent)]
    Stage(#[from] StageError),
    #[error(transparent)]
    Listen(#[from] ListenError),
    #[error(transparent)]
    Connection(#[from] ConnectionError),
    #[error("the network cannot be used: {0}")]
    System(#[from] std::io::Error),
}

/// A dialog's title and body.
pub fn explain(failure: &Failure, words: &Translations) -> (String, String) {
    let with =
        |message, what: &dyn ToString| words.with(message, [("what", what.to_string().into())]);
    let (title, body) = match failure {
        Failure::Address(error) => (
            Msg::CannotJoin,
            match error {
                AddressError::Empty => words.get(Msg::AddressEmpty),
                AddressError::Port(port) => with(Msg::AddressPort, port),
                AddressError::NumberTooLarge(number) => with(Msg::AddressTooLarge, number),
                AddressError::NotFourNumbers => words.get(Msg::AddressFourNumbers),
                AddressError::Unspecified => words.get(Msg::AddressUnspecified),
                AddressError::Malformed => words.get(Msg::AddressMalformed),
                AddressError::UnknownName(name) => with(Msg::AddressUnknown, name),
                AddressError::Confined => words.get(Msg::AddressConfined),
            },
        ),
        Failure::Stage(error) => (Msg::CannotStart, with(Msg::StageBroken, error)),
        Failure::Listen(ListenError::PortTaken(port)) => {
            (Msg::CannotStart, with(Msg::PortTaken, port))
        }
        Failure::Listen(ListenError::AllPortsTaken) => (
            Msg::CannotStart,
            with(
                Msg::PortsTaken,
                &format!("{}–{}", PORTS.start(), PORTS.end()),
            ),
        ),
        Failure::Listen(ListenError::Other(_, error)) | Failure::System(error) => {
            (Msg::CannotStart, with(Msg::NetworkFailed, error))
        }
        Failure::Connection(ending) => match ending {
            ConnectionError::NoAnswer => (Msg::CannotJoin, words.get(Msg::NoAnswer)),
            ConnectionError::OtherVersion(theirs) => (
                Msg::CannotJoin,
                words.with(
                    Msg::OtherVersion,
                    [("theirs", theirs.into()), ("ours", VERSION.into())],
                ),
            ),
            ConnectionError::Full => (Msg::CannotJoin, words.get(Msg::GameFull)),
            ConnectionError::WrongPassword => (Msg::CannotJoin, words.get(Msg::WrongPassword)),
            ConnectionError::BadStage(why) => (Msg::CannotJoin, with(Msg::StageBroken, why)),
            ConnectionError::Kicked => (Msg::Disconnected, words.get(Msg::Kicked)),
            ConnectionError::HostLeft => (Msg::Disconnected, words.get(Msg::HostLeft)),
            ConnectionError::Lost => (Msg::Disconnected, words.get(Msg::ConnectionLost)),
        },
    };
    (words.get(title), body)
}

pub fn tell(trouble: &StoreError, words: &Translations) -> String {
    let about =
        |message, path: &Path| words.with(message, [("path", path.display().to_string().into())]);
    match trouble {
        StoreError::Unreadable { path, .. } => about(Msg::FileUnreadable, path),
        StoreError::SetAside { path } => about(Msg::FileSetAside, path),
        StoreError::Newer { path } => about(Msg::FileNewer, path),
        StoreError::CannotSave { path, .. } => about(Msg::FileCannotSave, path),
        StoreError::BadValue { line, key, why, .. } => words.with(
            Msg::FileBadValue,
            [
                ("line", line.into()),
                ("key", key.into()),
                ("why", why.into()),
            ],
        ),
    }
}
