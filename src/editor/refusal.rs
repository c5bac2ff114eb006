//! What stands in the way of an edit.

use crate::assets::StageError;

/// Why an edit has not been made.
#[derive(Clone, Debug, PartialEq)]
pub enum EditRefusal {
    TooManyRocks,
    TooManyWalls,
    TooMuchFood,
    TooManyLanterns,
    TooManyLessons,
    EmptyName,
    TextTooLong {
        max_chars: usize,
    },
    /// The goal needs the boss, or needs that nobody respawns.
    GoalNeedsIt,
    /// The file would not be valid, as when it has grown too large.
    File(StageError),
}
