//! What the player has chosen to play, before any of it exists.

use crate::server::Hosting;

/// The game to start or to join. It is kept, so that a failure can return to the screen that it
/// was made on with nothing lost.
#[derive(Clone)]
pub enum Plan {
    /// A solo or hosted game, on this machine's own server.
    Local(Box<Hosting>),
    /// Someone else's game. Both texts are as typed.
    Join { address: String, password: String },
}
