//! The moments of a round that everyone is told of.

use crate::arena::Owner;
use serde::{Deserialize, Serialize};

/// Something that a contender has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Feat {
    TookLantern(Owner),
    TookCrown(Owner),
    Goal(Owner),
    /// With the length of the shot.
    OwnGoal {
        by: Owner,
        units: u16,
    },
    WonBounty(Owner),
    /// With the time of their race.
    Finished {
        by: Owner,
        ticks: u32,
    },
}

impl Feat {
    pub fn owner(self) -> Owner {
        match self {
            Feat::TookLantern(owner)
            | Feat::TookCrown(owner)
            | Feat::Goal(owner)
            | Feat::OwnGoal { by: owner, .. }
            | Feat::Finished { by: owner, .. }
            | Feat::WonBounty(owner) => owner,
        }
    }
}
