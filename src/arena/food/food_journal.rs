//! The latest changes to the food, so that a list of some of it can be kept without a new search.

use crate::arena::Food;
use std::collections::VecDeque;

/// Several ticks' worth among 500 snakes.
const MAX_CHANGES: usize = 512;

/// Food is never moved or altered.
#[derive(Clone, Copy)]
pub enum FoodChange {
    Added(Food),
    Removed(Food),
}

/// A moment in one world's history of food: how many changes there had been.
#[derive(Clone, Copy, Default)]
pub struct FoodRevision(u64);

pub struct FoodJournal {
    /// Oldest first.
    changes: VecDeque<FoodChange>,
    revision: FoodRevision,
}

impl Default for FoodJournal {
    fn default() -> FoodJournal {
        FoodJournal {
            changes: VecDeque::with_capacity(MAX_CHANGES),
            revision: FoodRevision::default(),
        }
    }
}

impl FoodJournal {
    pub fn record(&mut self, change: FoodChange) {
        if self.changes.len() == MAX_CHANGES {
            self.changes.pop_front();
        }
        self.changes.push_back(change);
        self.revision.0 += 1;
    }

    pub fn revision(&self) -> FoodRevision {
        self.revision
    }

    /// Oldest first. `None` if they are no longer all kept.
    pub fn changes_since(
        &self,
        earlier: FoodRevision,
    ) -> Option<impl Iterator<Item = &FoodChange>> {
        let count = self.revision.0.checked_sub(earlier.0)?;
        let first = self.changes.len().checked_sub(count.try_into().ok()?)?;
        Some(self.changes.range(first..))
    }
}
