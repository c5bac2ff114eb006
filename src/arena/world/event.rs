//! The output of a step: what happened that cannot be read from the world's state afterwards.

use crate::arena::{DeathCause, Item, Owner, Point, RunStats, SnakeId};
use serde::{Deserialize, Serialize};

/// Something that happened in one step of the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ArenaEvent {
    /// A snake crashed, and its body has become food.
    Died {
        snake: SnakeId,
        owner: Owner,
        /// Where its head was.
        at: Point,
        stats: RunStats,
        cause: DeathCause,
    },
    /// A snake picked up an item and put it in its bag.
    ItemPickedUp { owner: Owner, item: Item },
    /// A snake used an item from its bag.
    ItemUsed { owner: Owner, item: Item },
}
