//! The layers that leaves open over the arena. Each works under any leaf, whatever its exits.

mod admin_login;
mod chat;
mod earlier_series;
mod ending;
mod host_ranking;
mod openers;
mod player;
mod players;
mod profile;
mod share;
mod start_question;

pub use chat::ChatPanel;
pub use earlier_series::EarlierSeriesPage;
pub use ending::EndingPanel;
pub use host_ranking::HostRankingPanel;
pub use openers::{confirm_leaving, leave, open_rules};
pub use players::PlayersPage;
pub use profile::ProfilePanel;
pub use share::SharePage;
pub use start_question::{enter_or_start, start_round};
