//! The authority: who is connected, what they ask for, and what each of them is sent.
//!
//! [`Server`](core::Server) puts connections around a [`crate::game::Match`], which holds all the
//! rules. It takes datagrams and a time and gives datagrams back, so tests run hours of bad network
//! in seconds. [`ServerThread`] gives it a socket and a clock.
//!
//! ```text
//! datagram ─┬→ connectionless → exchanges → join_check    discovery and the handshake
//!           └→ connection ─┬→ input_buffer ─┐
//!                          └→ commands ─────┤
//!                                           ↓
//!                                         Match ─┬→ events → each connection's reliable channel
//!                                                └→ snapshots → interest → a delta for each client
//! ```
//!
//! A lost snapshot is never sent again; `snapshot_history` says why it need not be.

mod admission;
mod bans;
mod board_pages;
mod config;
mod connection;
mod connectionless;
mod connections;
mod core;
mod exchanges;
mod food_in_view;
mod game_kind;
mod guesses;
mod hosting;
mod input_buffer;
mod interest;
mod join_check;
mod long_messages;
mod offer_queue;
mod open_runs;
mod player_states;
mod queries;
mod ranking;
mod reports;
mod reservations;
mod series_log;
mod snapshot_history;
mod snapshots;
mod stage_library;
mod standby_thread;
mod standings;
mod succession;
mod thread;
mod watcher_camera;
mod whole_arena;

pub use config::{GameSetup, HostKind, Passwords, ServerConfig};
pub use core::Server;
pub use game_kind::{GameKind, LanOptions};
pub use hosting::{Hosting, RuleChange, StageChoice, ranking_entry, save_report};
pub use reports::ServerReport;
pub use standby_thread::{CarryOnOffer, StandbyThread};
#[cfg(test)]
pub use succession::{MAX_MATCH_BYTES, Standby, StandbySetup};
pub use thread::{HandoverSwitch, ServerThread};
