//! The AI that steers NPCs, players on autopilot and test bots.
//!
//! Each of them has a [`Brain`], which decides about four times a second, in three stages:
//!
//! 1. [`surroundings`]: collect the nearby obstacles and snakes that the [`Senses`] show.
//! 2. [`intent`]: choose where it wants to go, by [`foraging`], [`hunting`] or fleeing.
//! 3. [`avoidance`]: find the direction nearest to that one that hits nothing.
//!
//! The result is an ordinary [`Input`](super::Input), so NPCs and players have the same controls.

mod avoidance;
mod brain;
mod foraging;
mod hunting;
mod intent;
pub mod names;
mod obstacles;
mod senses;
mod surroundings;

pub use brain::Brain;
pub use senses::{ObservedSnake, Senses};
pub use surroundings::Surroundings;

use super::{Order, World};
use crate::arena::snakes::clearing::Clearing;

/// How often each brain decides. In between, its snake holds the same input.
pub(super) const THINK_PERIOD_TICKS: u32 = 16;

impl World {
    /// Runs the brains whose turn it is. They take turns by slot, so every tick has the same load.
    pub(super) fn run_brains(&mut self) {
        // A brain reads the whole world, so what it changes is held outside the world meanwhile.
        let mut surroundings = std::mem::take(&mut self.surroundings);
        let mut rng = self.rng.clone();

        let first_slot = (self.now.0 % THINK_PERIOD_TICKS) as usize;
        for slot in (first_slot..self.snakes.len()).step_by(THINK_PERIOD_TICKS as usize) {
            self.prefetch_later_decisions(slot, THINK_PERIOD_TICKS as usize);
            let snake = &self.snakes[slot];
            if !snake.alive || !snake.is_brain_driving {
                continue;
            }
            let me = ObservedSnake::from(snake);
            let mut brain = snake.brain;
            let decision = brain.think(&me, &snake.inventory, self, &mut surroundings, &mut rng);

            let snake = &mut self.snakes[slot];
            snake.brain = brain;
            snake.clearing = Clearing::new(me.head.at, surroundings.clear_radius, self.now);
            snake.head.steer = decision.input.steer;
            snake.attack = decision.input.attack;
            if let Some(item) = decision.item {
                self.apply_order(me.id, Order::Use(item));
            }
        }

        self.surroundings = surroundings;
        self.rng = rng;
    }
}

/// The side that a signed turn or sideways offset points to: -1 for left and 1 for right. Unlike
/// `signum`, it picks a side for zero too.
fn side_of(value: i32) -> i32 {
    if value < 0 { -1 } else { 1 }
}
