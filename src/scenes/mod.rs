//! The game's screens, as a [`crate::sequence`] tree. They wire modules together and hold no rules.
//!
//! ```text
//! RootNode ─┬─ TitleLeaf, SelectStageLeaf, JoinLeaf, SettingsLeaf, EditLeaf
//!           ├─ RankingLeaf, RecordsLeaf, ReplaysLeaf
//!           ├─ WelcomeLeaf, which a web page has in the place of those
//!           └─ PlayNode ─┬─ LoadLeaf, WatchLeaf, PlayLeaf, PauseLeaf, ClearLeaf, GameOverLeaf
//!                        ├─ LobbyLeaf, KnockoutLeaf, ResultsLeaf, TvLeaf
//!                        └─ SplitScene ── for each seat, a SeatNode with a leaf of its own
//! ```
//!
//! A leaf knows no other leaf. It ends with a value of its own `Exit` enum, and its node's routing
//! file says where that leads: `desktop_routes.rs` for the root, and `play/routes.rs` for a game.
//!
//! Each frame, [`App`] hands the tree its input, updates it and draws it. Drawing advances nothing.

mod alerts;
mod app;
mod atlas_loader;
mod backdrop;
mod carry_on;
#[cfg(not(web))]
mod desktop_routes;
mod dialogs;
#[cfg(not(web))]
mod edit;
mod environment;
mod fade_in;
mod failure;
mod fitting_button;
mod game_status;
mod handover_dialog;
mod how_to_play;
mod idle;
mod leaf;
mod logo;
#[cfg(not(web))]
mod menus;
mod pad_setup;
mod panels;
mod plan;
mod play;
#[cfg(not(web))]
mod prompt;
#[cfg_attr(web, path = "replay_web.rs")]
mod replay;
mod resources;
mod root;
mod routes;
#[cfg_attr(web, path = "screenshots_web.rs")]
mod screenshots;
mod seats;
mod store_notices;
#[cfg(test)]
mod tests;
#[cfg(any(web, test))]
mod web_routes;
mod widgets;
mod worker;

pub use app::{App, FrameOutput};
#[cfg(not(web))]
pub use desktop_routes::DesktopRoutes;
pub use plan::{Joining, Plan};
pub use resources::{LaunchOptions, PlatformKind};
pub use root::RootRoute;
#[cfg(any(web, test))]
pub use web_routes::{Navigation, PageVisit, WebRoutes};
