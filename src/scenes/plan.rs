//! What the player has chosen to play, before any of it exists.

use crate::game::Role;
use crate::server::Hosting;

/// The game to start or to join. It is kept, so that a failure can return to the screen that it
/// was made on with nothing lost.
#[derive(Clone)]
pub enum Plan {
    /// A solo or hosted game, on this machine's own server.
    Local(Box<Hosting>),
    /// Someone else's game.
    Join(Joining),
}

impl Plan {
    /// What this machine's window is to be in the game.
    pub fn role(&self) -> Role {
        match self {
            Plan::Local(hosting) => hosting.role(),
            Plan::Join(joining) => joining.role,
        }
    }
}

/// The choices for joining a game. The texts are as typed.
#[derive(Clone, Default)]
pub struct Joining {
    pub address: String,
    pub password: String,
    pub admin_password: String,
    pub role: Role,
}
