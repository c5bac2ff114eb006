//! The kinds of game that a machine's own server runs.

use crate::game::Role;
use crate::protocol::Password;
use crate::server::Passwords;

/// Whom a game on this machine is for.
#[derive(Clone)]
pub enum GameKind {
    /// The people at this machine. It listens on loopback alone.
    Solo,
    /// The same, but they begin by watching the NPCs.
    Exhibition,
    /// The editor, which is trying its stage. Nothing of such a game is recorded.
    Trial,
    /// Anyone on the network.
    Lan(LanOptions),
}

/// How a game that others can join is opened to them.
#[derive(Clone)]
pub struct LanOptions {
    /// What the host's own window is.
    pub role: Role,
    /// `None` takes the first free one of the game's range.
    pub port: Option<u16>,
    /// As typed. Empty for an open game.
    pub password: String,
    /// As typed. Empty if no guest can become an admin.
    pub admin_password: String,
    pub max_players: u16,
    /// Whether the page that offers the game is served from the start.
    pub shares_game: bool,
}

impl GameKind {
    /// `None` for a game that nobody else can join.
    pub fn lan(&self) -> Option<&LanOptions> {
        match self {
            GameKind::Lan(lan) => Some(lan),
            GameKind::Solo | GameKind::Exhibition | GameKind::Trial => None,
        }
    }

    pub fn lan_mut(&mut self) -> Option<&mut LanOptions> {
        match self {
            GameKind::Lan(lan) => Some(lan),
            GameKind::Solo | GameKind::Exhibition | GameKind::Trial => None,
        }
    }

    /// Whether its runs, stars and replays are saved.
    pub fn is_recorded(&self) -> bool {
        match self {
            GameKind::Solo | GameKind::Exhibition | GameKind::Lan(_) => true,
            GameKind::Trial => false,
        }
    }

    /// Whether its players go straight into the arena, without being asked.
    pub fn enters_at_once(&self) -> bool {
        match self {
            GameKind::Solo | GameKind::Trial => true,
            GameKind::Exhibition | GameKind::Lan(_) => false,
        }
    }
}

impl LanOptions {
    pub const DEFAULT_MAX_PLAYERS: u16 = 64;

    pub fn passwords(&self) -> Passwords {
        Passwords {
            game: Password::new(&self.password),
            admin: Password::new(&self.admin_password),
        }
    }
}

impl Default for LanOptions {
    fn default() -> LanOptions {
        LanOptions {
            role: Role::Player,
            port: None,
            password: String::new(),
            admin_password: String::new(),
            max_players: LanOptions::DEFAULT_MAX_PLAYERS,
            shares_game: false,
        }
    }
}
