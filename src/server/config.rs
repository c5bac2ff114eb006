//! What a server is started with, and what its host can tell it afterwards.

use crate::arena::{HostOptions, PlayerId, Team, Tick};
use crate::assets::Stage;
use crate::game::MatchKind;
use crate::protocol::{Handicap, Name, Nonce, Password, Run};

/// What holds for the whole life of a server.
#[derive(Clone)]
pub struct ServerConfig {
    /// The name that the game is listed under.
    pub name: Name,
    pub host_kind: HostKind,
    pub password: Password,
    /// Watchers count too.
    pub max_players: u16,
    pub seed: u64,
    pub first_tick: Tick,
}

/// Who runs the server. A player who does is known by the nonce of their own client's handshake.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HostKind {
    Solo(Nonce),
    Hosted(Nonce),
    /// `toguro serve`, where rounds start by themselves.
    Dedicated,
}

impl HostKind {
    pub(super) fn match_kind(self) -> MatchKind {
        match self {
            HostKind::Solo(_) => MatchKind::Solo,
            HostKind::Hosted(_) => MatchKind::Hosted,
            HostKind::Dedicated => MatchKind::Dedicated,
        }
    }

    pub(super) fn host_nonce(self) -> Option<Nonce> {
        match self {
            HostKind::Solo(nonce) | HostKind::Hosted(nonce) => Some(nonce),
            HostKind::Dedicated => None,
        }
    }
}

/// What is to be played: a stage, the host's options, and the stage's ranking so far.
#[derive(Clone)]
pub struct StageSetup {
    pub stage: Stage,
    pub options: HostOptions,
    pub ranking: Vec<Run>,
}

/// Something that only the host may do. It travels inside the process, never over the network.
pub enum AdminCommand {
    /// The host has opened or closed a menu, which stops the game while nobody else is connected.
    InMenu(bool),
    /// Pauses or resumes the game for everyone.
    Pause(bool),
    /// Disconnects a player, and bans their IP address from this game.
    Kick(PlayerId),
    MoveToTeam(PlayerId, Team),
    SetHandicap(PlayerId, Handicap),
    StartRound,
    ChangeStage(Box<StageSetup>),
}
