//! Turns an order into places, as in sport: two who tie for second are followed by a fourth.

use std::cmp::Reverse;

/// Sorts `entries` with the highest `merit` first, and gives each its place, counted from one.
/// Equals keep their order.
pub(super) fn ranked<T, M: Ord>(
    mut entries: Vec<T>,
    merit: impl Fn(&T) -> M,
) -> impl Iterator<Item = (u16, T)> {
    entries.sort_by_key(|entry| Reverse(merit(entry)));

    let mut places = Vec::with_capacity(entries.len());
    for equals in entries.chunk_by(|one, other| merit(one) == merit(other)) {
        let place = places.len() as u16 + 1;
        places.extend(std::iter::repeat_n(place, equals.len()));
    }
    places.into_iter().zip(entries)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equals_share_the_better_place() {
        let places: Vec<_> = ranked(vec![5, 9, 1, 5], |&score| score).collect();
        assert_eq!(places, [(1, 9), (2, 5), (2, 5), (4, 1)]);
    }
}
