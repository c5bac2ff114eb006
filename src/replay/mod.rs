//! Recordings of runs and rounds: their format, and how they are made, kept and read.
//!
//! A recording holds what was seen, and never the inputs that caused it. So no change to the rules,
//! the motion function or the wire format can break one. `docs/replay-format.md` gives the format.
//!
//! ```text
//! Session → Recorder → its thread → ReplayWriter → file → Replay → ReplayCursor → PredictedState
//! ```
//!
//! - [`frame`] is one moment of the arena, and [`notes`] are who played and who got whom.
//! - [`codec`] turns a few seconds of frames into numbers that compress well.
//! - [`blocks`] lays those out in a file, and [`salvage`] finds the sound ones again in a damaged one.
//! - [`library`] is the folder of recordings, and its budget.

mod blocks;
mod codec;
mod cursor;
mod error;
mod field;
mod frame;
pub mod library;
mod note_taker;
mod notes;
mod reader;
mod recorder;
mod salvage;
mod scores;
mod summary;
#[cfg(test)]
mod tests;
mod thread;
mod writer;

pub use cursor::ReplayCursor;
pub use error::ReplayError;
pub use frame::ReplayFrame;
#[cfg(test)]
pub use notes::RecordedOwner;
pub use notes::{RecordedCause, RecordedDeath, RecordedResult, ReplayIntro};
pub use reader::Replay;
pub use recorder::{Recorder, RecordingPolicy};
pub use scores::{MAX_BOARD_LINES, RecordedScore, ScoringSide};
pub use summary::ReplaySummary;
pub use thread::PendingRecording;
pub use writer::ReplayWriter;
