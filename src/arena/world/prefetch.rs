//! The arena's memory that is asked for ahead of its use.
//!
//! A large arena does not fit in the cache, and a small one has left it while the server slept.

use crate::arena::{Area, SEGMENT_SPACING, Snake, SnakeId, World};
use crate::prefetch::{prefetch, prefetch_queue, prefetch_whole};

/// How many snakes before its turn a snake's memory is asked for, when all of them move.
const MOVE_LEAD_SNAKES: usize = 24;
/// The same when they decide, which takes much longer.
const THINK_LEAD_SNAKES: usize = 3;

impl World {
    /// Fetches the grid's cells that [`World::body_parts_near`] will read for `area`.
    pub fn prefetch_cells(&self, area: Area) {
        self.bodies.prefetch_cells(area);
    }

    /// Fetches what those cells list. It reads the cells, so call it after [`World::prefetch_cells`].
    pub fn prefetch_links(&self, area: Area) {
        self.bodies.prefetch_links(area);
    }

    /// Fetches a snake without its trail.
    pub fn prefetch_snake(&self, id: SnakeId) {
        if let Some(snake) = self.snakes.get(usize::from(id.slot)) {
            prefetch_whole(snake);
        }
    }

    /// Fetches a snake's trail. It reads the snake, so call it after [`World::prefetch_snake`].
    pub fn prefetch_trail(&self, id: SnakeId) {
        if let Some(snake) = self.snake(id) {
            prefetch_queue(&snake.trail);
        }
    }

    /// Call as the snake in `slot` moves.
    #[inline]
    pub(super) fn prefetch_later_moves(&self, slot: usize) {
        if let Some(snake) = self.snakes.get(slot + 2 * MOVE_LEAD_SNAKES) {
            prefetch_moving_parts(snake);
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
            prefetch_moving_parts(snake);
            prefetch(&snake.inventory);
        }
        if let Some(snake) = self.snakes.get(slot + lead) {
            self.food
                .prefetch(snake.brain.food_search_area(&snake.head));
        }
    }
}

fn prefetch_moving_parts(snake: &Snake) {
    prefetch(&snake.head);
    prefetch(&snake.trail);
}
