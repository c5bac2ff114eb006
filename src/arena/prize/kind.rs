//! The kinds of prize, as the rules name them.

use serde::{Deserialize, Serialize};

/// Which prize a round has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PrizeKind {
    Lantern,
    Crown,
    Ball,
}
