//! Asks the processor for memory a little before it is needed. This changes no result.
//!
//! A large arena does not fit in the cache, and a small one has left it while the server slept.
//! Reads that are asked for ahead overlap, where a tick would wait for one after another.

use crate::arena::{SEGMENT_SPACING, Snake, World};
use prefetch_index::prefetch_index;
use std::slice;

/// How many snakes before its turn a snake's memory is asked for, when all of them move.
const MOVE_LEAD_SNAKES: usize = 24;
/// The same when they decide, which takes much longer.
const THINK_LEAD_SNAKES: usize = 3;

impl World {
    /// Call as the snake in `slot` moves.
    #[inline]
    pub(super) fn prefetch_later_moves(&self, slot: usize) {
        if let Some(snake) = self.snakes.get(slot + 2 * MOVE_LEAD_SNAKES) {
            prefetch_snake(snake);
        }
        if let Some(snake) = self.snakes.get(slot + MOVE_LEAD_SNAKES)
            && snake.head.since_segment + snake.head.speed >= SEGMENT_SPACING
        {
            // It is about to lay one segment and lift another.
            for end in snake.trail.front().into_iter().chain(snake.trail.back()) {
                prefetch(end);
            }
        }
    }

    /// Call as the snake in `slot` decides. The next to decide is `stride` slots further on.
    pub(super) fn prefetch_later_decisions(&self, slot: usize, stride: usize) {
        let lead = THINK_LEAD_SNAKES * stride;
        if let Some(snake) = self.snakes.get(slot + 2 * lead) {
            prefetch_snake(snake);
            prefetch(&snake.inventory);
        }
        if let Some(snake) = self.snakes.get(slot + lead) {
            self.food
                .prefetch(snake.brain.food_search_area(&snake.head));
        }
    }
}

fn prefetch_snake(snake: &Snake) {
    prefetch(&snake.head);
    prefetch(&snake.trail);
}

fn prefetch<T>(value: &T) {
    prefetch_index(slice::from_ref(value), 0);
}
