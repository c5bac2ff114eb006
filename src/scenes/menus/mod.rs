//! The root's leaves: the screens outside a game.

mod clip_card;
mod file_menu;
mod join;
mod library_card;
mod ranking;
mod records;
mod replay_card;
mod replay_files;
mod replays;
mod select_stage;
mod settings;
mod title;

pub use join::{JoinExit, JoinLeaf};
pub use ranking::{RankingExit, RankingLeaf};
pub use records::{RecordsExit, RecordsLeaf};
pub use replays::{ReplaysExit, ReplaysLeaf};
pub use select_stage::{SelectStageExit, SelectStageLeaf};
pub use settings::{SettingsExit, SettingsLeaf};
pub use title::{TitleButton, TitleExit, TitleLeaf};
