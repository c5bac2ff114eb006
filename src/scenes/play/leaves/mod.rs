//! The leaves of a game, and the parts that only they use.

mod arena_controls;
mod clear;
mod game_over;
mod host_addresses;
mod load;
mod pause;
mod playing;
mod podium;
mod watch;

pub use clear::{ClearExit, ClearLeaf};
pub use game_over::{GameOverExit, GameOverLeaf};
pub use load::{LoadEnvironment, LoadExit, LoadLeaf};
pub use pause::{PauseExit, PauseLeaf};
pub use playing::{PlayExit, PlayLeaf};
pub use watch::{WatchExit, WatchLeaf};
