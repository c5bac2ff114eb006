//! Whether a snake has bumpers.

use serde::{Deserialize, Serialize};

/// Whether a snake's bumpers are on, or have been in its life.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum BumperState {
    #[default]
    Unused,
    On,
    /// Off, after having been on.
    Used,
}

impl BumperState {
    pub fn is_on(self) -> bool {
        self == BumperState::On
    }

    pub fn has_been_on(self) -> bool {
        self != BumperState::Unused
    }

    pub(in crate::arena) fn switched(self, is_on: bool) -> BumperState {
        match (is_on, self) {
            (true, _) => BumperState::On,
            (false, BumperState::Unused) => BumperState::Unused,
            (false, BumperState::On | BumperState::Used) => BumperState::Used,
        }
    }
}
