//! How a delta says which entries of one of the baseline's lists are gone.

use serde::{Deserialize, Serialize};
use std::iter;

/// Indices to remove from a list.
///
/// Each is stored as the number of entries kept since the removal before it, which is smaller than
/// the index and so takes fewer bytes: the indices 2, 3 and 7 are stored as 2, 0 and 3.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Removals {
    gaps: Vec<u16>,
}

impl Removals {
    /// The `indices` must be in ascending order.
    pub fn from_indices(indices: impl Iterator<Item = usize>) -> Removals {
        let mut gaps = Vec::with_capacity(indices.size_hint().0);
        let mut gap_start = 0;
        for index in indices {
            gaps.push((index - gap_start) as u16);
            gap_start = index + 1;
        }
        Removals { gaps }
    }

    pub fn is_empty(&self) -> bool {
        self.gaps.is_empty()
    }

    /// Removes the entries from `list`. Indices past its end are ignored.
    pub fn remove_from<T>(&self, list: &mut Vec<T>) {
        let mut is_kept = self
            .gaps
            .iter()
            .flat_map(|&gap| iter::repeat_n(true, gap.into()).chain([false]));
        list.retain(|_| is_kept.next().unwrap_or(true));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn indices_are_stored_as_gaps_and_removed_again() {
        let removals = Removals::from_indices([2, 3, 7].into_iter());
        assert_eq!(removals.gaps, [2, 0, 3]);

        let mut list: Vec<usize> = (0..9).collect();
        removals.remove_from(&mut list);
        assert_eq!(list, [0, 1, 4, 5, 6, 8]);
    }
}
