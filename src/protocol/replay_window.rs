//! Remembers which counters have arrived, so that a copy of a datagram is read only once.

/// How far a datagram may be overtaken, in counters. An input takes two seconds to fall so far back.
const WINDOW: u64 = u128::BITS as u64;

/// The counters that have arrived, among the last [`WINDOW`].
#[derive(Default)]
pub struct ReplayWindow {
    newest: u64,
    /// Bit `n` is set if the counter `n` before the newest has arrived.
    seen: u128,
}

impl ReplayWindow {
    /// The first counter, from the window's start on, that ends in these bits.
    ///
    /// Only they travel. A datagram from before the window is thus taken for one from the future,
    /// and does not decrypt.
    pub fn expand(&self, low_bits: u16) -> u64 {
        let oldest = self.newest.saturating_sub(WINDOW - 1);
        oldest + u64::from(low_bits.wrapping_sub(oldest as u16))
    }

    /// Notes an expanded counter, and returns whether it is new. Call it only for a datagram that
    /// has decrypted, or a forger could move the window.
    pub fn insert(&mut self, counter: u64) -> bool {
        if counter > self.newest {
            self.seen = self.seen.unbounded_shl((counter - self.newest) as u32);
            self.newest = counter;
        }
        let bit = 1 << (self.newest - counter);
        let is_new = self.seen & bit == 0;
        self.seen |= bit;
        is_new
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::GameRng;
    use rand::{RngExt, SeedableRng};
    use std::collections::HashSet;

    #[test]
    fn each_counter_is_new_once_in_any_order_and_across_long_gaps() {
        let mut rng = GameRng::seed_from_u64(1);
        let mut window = ReplayWindow::default();
        let mut arrived = HashSet::new();
        let mut sent: u64 = 0;

        for _ in 0..50_000 {
            let longest_gap = if rng.random_ratio(1, 500) { 60_000 } else { 2 };
            sent += rng.random_range(0..=longest_gap);
            let counter = sent.saturating_sub(rng.random_range(0..WINDOW));

            assert_eq!(window.expand(counter as u16), counter);
            assert_eq!(window.insert(counter), arrived.insert(counter));
        }
        assert!(sent > 10 * u64::from(u16::MAX));
    }

    #[test]
    fn a_counter_from_before_the_window_is_not_taken_for_itself() {
        let mut window = ReplayWindow::default();
        window.insert(1000);
        let too_old = 1000 - WINDOW;
        assert_ne!(window.expand(too_old as u16), too_old);
    }
}
