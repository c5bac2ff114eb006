//! What outlasts a game: its runs, its ranking and its series, and the reports that get them saved.

pub mod open_runs;
pub mod ranking;
pub mod reports;
pub mod series_log;
