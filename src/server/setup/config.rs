//! What a server is started with.

use crate::arena::Tick;
use crate::assets::Stage;
use crate::bounded_text::Name;
use crate::game::{HostOptions, MatchKind, Playlist, Run};
use crate::protocol::{Credential, Nonce, Password};
use std::collections::BTreeMap;

/// Who runs a server, and who may join it.
#[derive(Clone)]
pub struct ServerConfig {
    /// The name that the game is listed under.
    pub name: Name,
    pub host_kind: HostKind,
    pub passwords: Passwords,
    /// Watchers count too.
    pub max_players: u16,
    /// Whether it keeps successors.
    pub allows_handover: bool,
    /// Whether the executable is offered for download, as it then is at the next host.
    pub shares_game: bool,
    pub seed: u64,
    pub first_tick: Tick,
}

/// A game's two passwords. Either may be unset.
#[derive(Clone, Default, PartialEq)]
pub struct Passwords {
    /// Needed to join.
    pub game: Password,
    /// Makes a guest an admin, and lets them into a locked game too.
    pub admin: Password,
}

impl Passwords {
    /// The password that a key exchange is run with. `None` if the game has no such password.
    pub(in crate::server) fn of(&self, credential: Credential) -> Option<Password> {
        let password = match credential {
            Credential::Anonymous => return Some(Password::default()),
            Credential::Game => &self.game,
            Credential::Admin => &self.admin,
            Credential::Ticket(_) => return None,
        };
        password.is_set().then(|| password.clone())
    }

    /// Whether someone who has proved `credential` may join, and see who plays.
    pub(in crate::server) fn admit(&self, credential: Credential) -> bool {
        credential != Credential::Anonymous || !self.game.is_set()
    }
}

/// Who runs the server. The seats of a window that does are known by its machine's number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HostKind {
    Solo(Nonce),
    Hosted(Nonce),
    /// `toguro serve`, where rounds start by themselves.
    Dedicated,
}

impl HostKind {
    pub(in crate::server) fn match_kind(self) -> MatchKind {
        match self {
            HostKind::Solo(_) => MatchKind::Solo,
            HostKind::Hosted(_) => MatchKind::Hosted,
            HostKind::Dedicated => MatchKind::Dedicated,
        }
    }

    pub(in crate::server) fn host_machine(self) -> Option<Nonce> {
        match self {
            HostKind::Solo(nonce) | HostKind::Hosted(nonce) => Some(nonce),
            HostKind::Dedicated => None,
        }
    }
}

/// What is to be played, and the rankings so far.
#[derive(Clone)]
pub struct GameSetup {
    pub stage: Stage,
    /// The rest of the playlist.
    pub later_stages: Vec<Stage>,
    pub options: HostOptions,
    /// The best runs of each stage, by its key.
    pub rankings: BTreeMap<String, Vec<Run>>,
}

impl GameSetup {
    /// One stage, with the default options and no rankings.
    pub fn of_stage(stage: Stage) -> GameSetup {
        GameSetup {
            stage,
            later_stages: Vec::new(),
            options: HostOptions::default(),
            rankings: BTreeMap::new(),
        }
    }

    pub(in crate::server) fn playlist(&self) -> Playlist {
        Playlist::new(&self.stage, &self.later_stages, self.options)
    }
}
