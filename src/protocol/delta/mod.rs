//! Delta encoding: a snapshot travels as its difference from a baseline that both sides hold.
//!
//! # How a lost snapshot is repaired
//!
//! 1. The client keeps the snapshots that it has received, in `ReceivedSnapshots`, and acks the
//!    newest in every input packet.
//! 2. The server keeps the snapshots that it has sent, in `SentSnapshots`, and picks the acked one
//!    as the baseline.
//! 3. [`Delta::encode`] writes all that has changed since the baseline, and the packet says which
//!    baseline that is.
//! 4. The client finds that baseline, and [`Replica::apply`] rebuilds the snapshot from it.
//!
//! ```text
//! server sends   5 (against 4)   6 (against 5)   7 (against 5)   8 (against 7)
//! client         acks 5          lost            acks 7          acks 8
//! ```
//!
//! So nothing is sent again: 6 is never acked, and 7 holds all that 6 did. If the two sides have
//! no baseline in common, the server sends a full snapshot, which is a delta against an empty one.
//!
//! # What a delta holds
//!
//! - **A head** travels as its difference from where the motion function would have taken it,
//!   which is nothing unless the snake changed course.
//! - **A body** is sent once, and after that only the segments laid since the baseline.
//! - **Food** is sent once, and removed by its index in the baseline.
//! - **Deaths** since the baseline are listed, because a snake also drops out of a snapshot when it
//!   leaves the view or there is no room for it.

mod apply;
mod encode;
mod format;
mod removals;
mod snake_fields;
#[cfg(test)]
mod tests;

pub use apply::Replica;
pub use encode::Interest;
pub use format::{Delta, DeltaChange, MAX_SNAPSHOT_SNAKES};
