//! The AI that steers NPCs, players on autopilot and test bots.
//!
//! Each of them has a [`Brain`], which decides about four times a second, in three stages:
//!
//! 1. [`surroundings`]: collect the nearby obstacles and snakes that the [`Senses`] show.
//! 2. [`intent`]: choose where it wants to go, by [`foraging`], [`hunting`], [`contesting`] a prize
//!    or fleeing.
//! 3. [`avoidance`]: find the direction nearest to that one that hits nothing.
//!
//! The result is an ordinary [`Input`](super::Input), so NPCs and players have the same controls.

mod avoidance;
mod brain;
mod contesting;
mod foraging;
mod hunting;
mod intent;
pub mod names;
mod obstacles;
mod senses;
mod surroundings;

pub(super) use avoidance::guard;
pub use brain::Brain;
pub use senses::{ObservedSnake, Senses};
pub use surroundings::Surroundings;

/// How often each brain decides. In between, its snake holds the same input.
pub(super) const THINK_PERIOD_TICKS: u32 = 16;

/// The side that a signed turn or sideways offset points to: -1 for left and 1 for right. Unlike
/// `signum`, it picks a side for zero too.
fn side_of(value: i32) -> i32 {
    if value < 0 { -1 } else { 1 }
}
