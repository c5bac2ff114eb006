//! The root's leaves: the screens outside a game.

mod join;
mod ranking;
mod select_stage;
mod settings;
mod title;

pub use join::{JoinExit, JoinLeaf};
pub use ranking::{RankingExit, RankingLeaf};
pub use select_stage::{SelectStageExit, SelectStageLeaf};
pub use settings::{SettingsExit, SettingsLeaf};
pub use title::{TitleExit, TitleLeaf};
