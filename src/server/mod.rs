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
//! The first line is in [`joining`], the connections are in [`clients`], and the last line is in
//! [`snapshots`]. A lost snapshot is never sent again; `snapshot_history` says why it need not be.

mod clients;
mod core;
mod handover;
mod joining;
mod outlook_text;
mod records;
mod setup;
mod snapshots;
mod threads;

pub use core::Server;
#[cfg(test)]
pub use handover::{Checkpoint, LogEntry, MAX_MATCH_BYTES, MatchCopy, Standby, StandbySetup};
pub use handover::{HandoverOutlook, OwnGame, StandbyOrder, StandbyReport, SuccessorCandidate};
pub use records::reports::ServerReport;
pub use setup::config::{GameSetup, HostKind, Passwords, ServerConfig};
pub use setup::game_kind::{GameKind, LanOptions};
pub use setup::hosting::{Hosting, RuleChange, StageChoice, ranking_entry, save_report, save_run};
pub use threads::carry_on_offer::CarryOnOffer;
pub use threads::handover_control::HandoverControl;
pub use threads::server_thread::ServerThread;
#[cfg(not(web))]
pub use threads::standby_thread::StandbyThread;
