//! What can go wrong, and how to say it in the player's language.

use super::worker::WorkError;
use crate::assets::{Msg, StageError, Translations};
use crate::client::ConnectionError;
use crate::net::{AddressError, ListenError, PORTS};
use crate::protocol::{AdminRefusal, VERSION};
use crate::replay::ReplayError;
use std::path::{Path, PathBuf};

/// Why a game could not start or did not go on, or why work in the background came to nothing.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Address(#[from] AddressError),
    #[error(transparent)]
    Stage(#[from] StageError),
    /// A file that was dropped on the window is no stage.
    #[error(transparent)]
    NotAdded(StageError),
    #[error(transparent)]
    Listen(#[from] ListenError),
    #[error(transparent)]
    Connection(#[from] ConnectionError),
    #[error("{path} {1}", path = .0.display())]
    Replay(PathBuf, ReplayError),
    #[error("nothing could be recorded")]
    NotRecorded,
    #[error("the network cannot be used: {0}")]
    System(#[from] std::io::Error),
    #[error("the task {0:?} has failed: {1}")]
    Task(Task, WorkError),
}

/// What a worker thread is used for.
#[derive(Clone, Copy, Debug)]
pub enum Task {
    /// Connecting, or reading a stage.
    Loading,
    Art,
    Sounds,
    Ranking,
    Screenshot,
    /// Reading or writing the player's own stages.
    Stages,
    /// Starting the page that offers the game.
    Sharing,
    /// Reading or keeping replays.
    Replays,
    Clip,
}

impl Task {
    /// The failure of this task for a cause.
    pub fn failed(self, cause: WorkError) -> Failure {
        Failure::Task(self, cause)
    }

    fn failure_message(self) -> Msg {
        match self {
            Task::Loading => Msg::LoadingFailed,
            Task::Art => Msg::ArtFailed,
            Task::Sounds => Msg::SoundsFailed,
            Task::Ranking => Msg::RankingFailed,
            Task::Screenshot => Msg::ScreenshotFailed,
            Task::Stages => Msg::StagesFailed,
            Task::Sharing => Msg::SharingFailed,
            Task::Replays => Msg::ReplaysFailed,
            Task::Clip => Msg::ClipFailed,
        }
    }
}

impl Failure {
    /// Whether it can end a game on any of its screens, even while a stage is loading.
    pub fn can_interrupt_play(&self) -> bool {
        matches!(
            self,
            Failure::Connection(
                ConnectionError::Kicked
                    | ConnectionError::Banned
                    | ConnectionError::HostLeft
                    | ConnectionError::LeftBehind
                    | ConnectionError::Lost
                    | ConnectionError::Dropped
                    | ConnectionError::BadMessage
                    | ConnectionError::BadStage(_)
            )
        )
    }

    /// The heading of the dialog that reports it.
    pub fn title(&self) -> Msg {
        match self {
            Failure::Address(_) => Msg::CannotJoin,
            Failure::Stage(_) | Failure::Listen(_) | Failure::System(_) => Msg::CannotStart,
            Failure::NotAdded(_) => Msg::NotAdded,
            Failure::Replay(..) | Failure::NotRecorded => Msg::CannotPlayReplay,
            Failure::Task(..) => Msg::TaskFailed,
            Failure::Connection(error) => match error {
                ConnectionError::NoAnswer(_)
                | ConnectionError::CannotSend { .. }
                | ConnectionError::OtherVersion(_)
                | ConnectionError::Full
                | ConnectionError::TooFewPlaces { .. }
                | ConnectionError::WrongPassword
                | ConnectionError::TooManyGuesses { .. }
                | ConnectionError::Busy
                | ConnectionError::TvForbidden
                | ConnectionError::TooManyTvs
                | ConnectionError::BadStage(_) => Msg::CannotJoin,
                ConnectionError::PasswordNotProved => Msg::NoPasswordHere,
                ConnectionError::Kicked | ConnectionError::Banned => Msg::Removed,
                ConnectionError::HostLeft => Msg::Disconnected,
                ConnectionError::LeftBehind => Msg::MovedAway,
                ConnectionError::Lost | ConnectionError::Dropped | ConnectionError::BadMessage => {
                    Msg::LinkEnded
                }
            },
        }
    }

    /// The cause, for the player.
    pub fn describe(&self, translations: &Translations) -> String {
        match self {
            Failure::Address(error) => describe_address_error(error, translations),
            Failure::Stage(error) | Failure::NotAdded(error) => {
                with_detail(Msg::StageBroken, error.describe(translations), translations)
            }
            Failure::Replay(path, error) => describe_replay_error(path, error, translations),
            Failure::NotRecorded => translations.get(Msg::NotRecorded),
            Failure::Listen(error) => describe_listen_error(error, translations),
            Failure::Connection(error) => describe_connection_error(error, translations),
            Failure::System(error) => with_detail(Msg::NetworkFailed, error, translations),
            Failure::Task(task, cause) => with_detail(task.failure_message(), cause, translations),
        }
    }
}

/// Why a file cannot be played as a replay, for the player.
pub fn describe_replay_error(
    path: &Path,
    error: &ReplayError,
    translations: &Translations,
) -> String {
    let (message, detail) = match error {
        ReplayError::Unreadable(why) => (Msg::ReplayUnreadable, why.as_str()),
        ReplayError::NotAReplay => (Msg::ReplayNotOne, ""),
        ReplayError::Newer(_) => (Msg::ReplayNewer, ""),
        ReplayError::Damaged => (Msg::ReplayDamaged, ""),
        ReplayError::Empty => (Msg::ReplayEmpty, ""),
        ReplayError::TooLarge => (Msg::ReplayTooLarge, ""),
    };
    let file = path.file_name().unwrap_or_default().to_string_lossy();
    translations.with(
        message,
        [("file", file.as_ref().into()), ("what", detail.into())],
    )
}

fn describe_address_error(error: &AddressError, translations: &Translations) -> String {
    match error {
        AddressError::Empty => translations.get(Msg::AddressEmpty),
        AddressError::Port(port) => with_detail(Msg::AddressPort, port, translations),
        AddressError::NumberTooLarge(number) => {
            with_detail(Msg::AddressTooLarge, number, translations)
        }
        AddressError::NotFourNumbers => translations.get(Msg::AddressFourNumbers),
        AddressError::Unspecified => translations.get(Msg::AddressUnspecified),
        AddressError::Malformed => translations.get(Msg::AddressMalformed),
        AddressError::UnknownName(name) => with_detail(Msg::AddressUnknown, name, translations),
        AddressError::Confined => translations.get(Msg::AddressConfined),
    }
}

fn describe_listen_error(error: &ListenError, translations: &Translations) -> String {
    match error {
        ListenError::PortTaken(port) => with_detail(Msg::PortTaken, port, translations),
        ListenError::PortReserved(port) => with_detail(Msg::PortReserved, port, translations),
        ListenError::AllPortsTaken => {
            let range = format!("{}–{}", PORTS.start(), PORTS.end());
            with_detail(Msg::PortsTaken, range, translations)
        }
        ListenError::Other(_, error) => with_detail(Msg::NetworkFailed, error, translations),
    }
}

fn describe_connection_error(error: &ConnectionError, translations: &Translations) -> String {
    match error {
        ConnectionError::NoAnswer(tried) => with_detail(Msg::NoAnswer, tried, translations),
        ConnectionError::CannotSend { tried, why } => {
            let arguments = [("what", tried.to_string().into()), ("why", why.into())];
            translations.with(Msg::CannotSend, arguments)
        }
        ConnectionError::OtherVersion(theirs) => {
            let versions = [("theirs", theirs.into()), ("ours", VERSION.into())];
            translations.with(Msg::OtherVersion, versions)
        }
        ConnectionError::Full => translations.get(Msg::GameFull),
        ConnectionError::TooFewPlaces { free } => {
            translations.with(Msg::TooFewPlaces, [("n", free.into())])
        }
        ConnectionError::WrongPassword => translations.get(Msg::WrongPassword),
        ConnectionError::PasswordNotProved => translations.get(Msg::PasswordNotProved),
        ConnectionError::BadStage(error) => {
            with_detail(Msg::StageBroken, error.describe(translations), translations)
        }
        ConnectionError::Kicked => translations.get(Msg::Kicked),
        ConnectionError::Banned => translations.get(Msg::Banned),
        ConnectionError::TvForbidden => translations.get(Msg::TvForbidden),
        ConnectionError::TooManyTvs => translations.get(Msg::TvsFull),
        ConnectionError::HostLeft => translations.get(Msg::HostLeft),
        ConnectionError::LeftBehind => translations.get(Msg::GameOutOfReach),
        ConnectionError::Lost => translations.get(Msg::ConnectionLost),
        ConnectionError::Dropped => translations.get(Msg::Dropped),
        ConnectionError::BadMessage => translations.get(Msg::BadMessage),
        ConnectionError::Busy => translations.get(Msg::HostBusy),
        ConnectionError::TooManyGuesses { seconds } => {
            with_detail(Msg::TooManyGuesses, seconds, translations)
        }
    }
}

/// Why the server has not done what an admin asked, for the player.
pub fn describe_refusal(refusal: AdminRefusal, translations: &Translations) -> String {
    let message = match refusal {
        AdminRefusal::TooManyGuesses { seconds } => {
            return with_detail(Msg::TooManyGuesses, seconds, translations);
        }
        AdminRefusal::NotAdmin => Msg::RefusedNotAdmin,
        AdminRefusal::WrongPassword => Msg::RefusedPassword,
        AdminRefusal::NoSuchPlayer => Msg::RefusedNoPlayer,
        AdminRefusal::IsHost => Msg::RefusedIsHost,
        AdminRefusal::NotBanned => Msg::RefusedNotBanned,
        AdminRefusal::TooManyBans => Msg::RefusedBansFull,
        AdminRefusal::UnknownStage => Msg::RefusedStage,
        AdminRefusal::EndlessStage => Msg::RefusedEndless,
        AdminRefusal::NothingToDefeat => Msg::NothingToDefeat,
        AdminRefusal::NoRoundUnderWay => Msg::NoRoundUnderWay,
        AdminRefusal::RoundUnderWay => Msg::RefusedUnderWay,
        AdminRefusal::NobodyToPlay => Msg::RefusedNobody,
        AdminRefusal::NoOpponent => Msg::RefusedNoOpponent,
        AdminRefusal::NoFreePlace => Msg::GameFull,
        AdminRefusal::TooManyTvs => Msg::TvsFull,
    };
    translations.get(message)
}

fn with_detail(message: Msg, detail: impl ToString, translations: &Translations) -> String {
    translations.with(message, [("what", detail.to_string().into())])
}
