//! The way in: what the server does for those who have no connection yet.
//!
//! `core::connectionless` answers discovery and each step of the handshake. Here, [`exchanges`] makes
//! the keys, and [`join_check`] decides who may join. The rest keep what those need to remember.

pub mod admission;
pub mod bans;
pub mod exchanges;
pub mod guesses;
pub mod join_check;
pub mod offer_queue;
pub mod queries;
pub mod reservations;
pub mod tickets;
