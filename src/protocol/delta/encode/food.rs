//! Chooses the changes to the food that fit in a delta, and writes them.
//!
//! Food never moves or changes, so it is only ever added or removed.

use crate::arena::{Food, Point};
use crate::protocol::delta::format::{AddedFood, MAX_SNAPSHOT_FOOD};
use crate::protocol::delta::removals::Removals;
use crate::protocol::delta::{Delta, DeltaChange};

// The most that each part can take on the wire.
const ADDED_FOOD_BYTES: usize = 9;
const REMOVED_FOOD_BYTES: usize = 2;

/// The changes that take the baseline's food toward the food that a client should see. All of its
/// lists are sorted.
pub struct FoodDiff<'a> {
    baseline: &'a [Food],
    wanted: Vec<Food>,
    /// Indices into `baseline`.
    removed: Vec<usize>,
    added: Vec<Food>,
    /// Whether the changes lead all the way to `wanted`.
    is_complete: bool,
}

impl<'a> FoodDiff<'a> {
    /// The changes that fit in `budget` bytes: removals first, and of each kind those nearest to
    /// `centre`.
    pub fn fitted(
        baseline: &'a [Food],
        mut wanted: Vec<Food>,
        centre: Point,
        budget: usize,
    ) -> FoodDiff<'a> {
        let distance = |food: &Food| (food.at - centre).length_squared();
        keep_nearest(&mut wanted, MAX_SNAPSHOT_FOOD, distance);

        let mut diff = FoodDiff::complete(baseline, wanted);
        let changes_wanted = diff.change_count();

        let max_removed = budget / REMOVED_FOOD_BYTES;
        keep_nearest(&mut diff.removed, max_removed, |&index| {
            distance(&baseline[index])
        });

        let bytes_left = budget - diff.removed.len() * REMOVED_FOOD_BYTES;
        let slots_left = MAX_SNAPSHOT_FOOD + diff.removed.len() - baseline.len();
        let max_added = slots_left.min(bytes_left / ADDED_FOOD_BYTES);
        keep_nearest(&mut diff.added, max_added, distance);

        diff.is_complete = diff.change_count() == changes_wanted;
        diff
    }

    /// Finds all the changes in one walk along the two sorted lists.
    fn complete(baseline: &'a [Food], wanted: Vec<Food>) -> FoodDiff<'a> {
        let mut removed = Vec::new();
        let mut added = Vec::new();
        let mut baseline_index = 0;
        let mut wanted_index = 0;
        while baseline_index < baseline.len() && wanted_index < wanted.len() {
            let old = &baseline[baseline_index];
            let new = &wanted[wanted_index];
            // Nearly all are equal, which is quicker to test than their order.
            if old == new {
                baseline_index += 1;
                wanted_index += 1;
            } else if old < new {
                removed.push(baseline_index);
                baseline_index += 1;
            } else {
                added.push(*new);
                wanted_index += 1;
            }
        }
        removed.extend(baseline_index..baseline.len());
        added.extend(&wanted[wanted_index..]);

        FoodDiff {
            baseline,
            wanted,
            removed,
            added,
            is_complete: true,
        }
    }

    fn change_count(&self) -> usize {
        self.removed.len() + self.added.len()
    }

    /// Adds the changes to `delta`. The first added food is written as a step from `origin`.
    pub fn write(&self, delta: &mut Delta, origin: Point) {
        if !self.removed.is_empty() {
            let removals = Removals::from_indices(self.removed.iter().copied());
            delta.changes.push(DeltaChange::FoodRemoved(removals));
        }
        if !self.added.is_empty() {
            let steps = as_steps(&self.added, origin);
            delta.changes.push(DeltaChange::FoodAdded(steps));
        }
    }

    /// The food that the client will have once it has made the changes.
    pub fn into_client_food(self) -> Vec<Food> {
        if self.is_complete {
            return self.wanted;
        }
        let mut food = self.added;
        for (index, &old) in self.baseline.iter().enumerate() {
            if self.removed.binary_search(&index).is_err() {
                food.push(old);
            }
        }
        food.sort_unstable();
        food
    }
}

fn as_steps(added: &[Food], origin: Point) -> Vec<AddedFood> {
    let mut steps = Vec::with_capacity(added.len());
    let mut previous = origin;
    for food in added {
        let (dx, dy) = (food.at - previous).to_units();
        steps.push(AddedFood {
            dx,
            dy,
            kind: food.kind.into(),
        });
        previous = food.at;
    }
    steps
}

/// Cuts a sorted list down to the `count` entries of least `distance`, and leaves it sorted.
fn keep_nearest<T: Ord>(sorted: &mut Vec<T>, count: usize, distance: impl FnMut(&T) -> u64) {
    if sorted.len() > count {
        sorted.select_nth_unstable_by_key(count, distance);
        sorted.truncate(count);
        sorted.sort_unstable();
    }
}
