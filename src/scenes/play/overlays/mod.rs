//! The layers that leaves open over the arena. Each works under any leaf, whatever its exits.

mod chat;
mod ending;
mod host_ranking;
mod openers;

pub use chat::ChatPanel;
pub use ending::EndingPanel;
pub use host_ranking::HostRankingPanel;
pub use openers::{confirm_leaving, leave, open_stage_picker};
