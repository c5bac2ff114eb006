//! The leaves of a game, and the parts that only they use.

mod arena_controls;
mod clear;
mod finishers;
mod flying;
mod game_over;
mod host_addresses;
mod knockout;
mod load;
mod lobby;
mod next_round;
mod pause;
mod playing;
mod readiness;
mod results;
mod swim;
mod tv;
mod vote;
mod watch;

pub use arena_controls::handle_arena_control;
pub use clear::{ClearExit, ClearLeaf};
pub use flying::FlyingLeaf;
pub use game_over::{GameOverExit, GameOverLeaf};
pub use knockout::{KnockoutExit, KnockoutLeaf};
pub use load::{LoadEnvironment, LoadExit, LoadLeaf};
pub use lobby::LobbyLeaf;
pub use pause::{ItemsPage, PauseExit, PauseLeaf, StatusPage};
pub use playing::{PlayExit, PlayLeaf};
pub use results::{ResultsExit, ResultsLeaf};
pub use swim::SwimLeaf;
pub use tv::TvLeaf;
pub use watch::{WatchExit, WatchLeaf};
