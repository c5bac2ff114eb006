//! Sequence numbers, by which an ack names what has arrived.

use serde::{Deserialize, Serialize};

/// The number of a snapshot, or of a byte in a reliable channel.
///
/// It wraps, so two of them have a distance but no order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sequence(pub u32);

impl Sequence {
    /// The distance from `earlier`, which is negative when `earlier` is in fact later.
    pub fn since(self, earlier: Sequence) -> i32 {
        self.0.wrapping_sub(earlier.0) as i32
    }
}
