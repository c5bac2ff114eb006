//! One game, from its loading screen to the moment the player leaves it.
//!
//! [`PlayNode`] is either connecting or connected. Once connected it is a `ConnectedGame`: the
//! server, the loaded stage, and a `Seat` for each person here. `LoadLeaf` sees both states;
//! every other leaf is lent an `InArena`, which exists only in the second.

mod connect;
mod connected_game;
pub(super) mod discard_times;
mod display;
mod evening;
mod firewall_advice;
mod follow;
mod game_seats;
mod game_server;
mod in_arena;
mod inviting;
mod leaves;
mod loaded_stage;
mod machine_news;
mod node;
mod outlook;
mod overlays;
mod own_machine;
#[cfg_attr(web, path = "own_server_web.rs")]
mod own_server;
mod position_log;
mod record_keeper;
mod routes;
mod rule_change;
mod screen;
mod seat;
mod sharing;
mod split;

pub use node::{LoadReason, PlayNode, PlayRoute};
