//! What each client is sent thirty times a second.
//!
//! [`source`] builds the packet. [`interest`] chooses the part of the arena that goes in it, and
//! [`snapshot_history`] the baseline that it is a delta from.

pub mod board_pages;
pub mod food_in_view;
pub mod interest;
pub mod leaderboard;
mod lookahead;
pub mod snapshot_history;
pub mod source;
pub mod standings;
pub mod whole_arena;
