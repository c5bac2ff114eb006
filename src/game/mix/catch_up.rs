//! Keeps a mix close: those who trail get a shield, and the leader carries a bounty.

use serde::{Deserialize, Serialize};

/// The points in the series for the first to get the leader in a round: one place's worth.
pub const BOUNTY_POINTS: u16 = 3;

/// What a player's standing in a mix means for their round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum CatchUp {
    #[default]
    None,
    Helped,
    /// They lead, and nobody has got them yet in this round.
    Bounty,
}

impl CatchUp {
    /// The shields that each of the player's snakes starts with, beside those of a handicap.
    pub fn shields(self) -> u8 {
        match self {
            CatchUp::Helped => 1,
            CatchUp::None | CatchUp::Bounty => 0,
        }
    }
}
