//! The rules. No clock, socket, thread, file or screen.
//!
//! One seed and one list of orders give one world on every machine: numbers are whole, the
//! generator is portable, and nothing iterates over a hash map.

mod boss;
mod collision;
mod field;
mod food;
mod geometry;
mod goal;
mod grid;
mod inventory;
mod motion;
mod npc;
mod population;
mod rules;
mod snake;
#[cfg(test)]
mod tests;
mod tick;
mod tuning;
mod venom;
mod world;

pub use field::{Field, Rock};
pub use food::{Food, FoodKind};
pub use geometry::{Angle, Area, Heading, Point, UNIT};
pub use goal::{Goal, GoalProgress, GoalTracker, Par, RoundOutcome};
pub use inventory::{BAG_SLOTS, Effect, Effects, Inventory, Item};
pub use motion::{Head, Input, Steer};
pub use npc::{Brain, ObservedSnake, Senses, Surroundings};
pub use rules::{
    ArenaSize, BossRules, Difficulty, HostOptions, MAX_POPULATION, MAX_RADIUS, Mode, Rules, Shrink,
    Temper, Tempers,
};
pub use snake::{Owner, PlayerId, RunStats, Snake, SnakeId};
pub use tick::{TICKS_PER_SECOND, Tick, seconds};
pub use tuning::{MAX_SEGMENTS, MIN_SEGMENTS, SEGMENT_SPACING, START_SEGMENTS, SizeStats};
pub use venom::Venom;
pub use world::{ArenaEvent, DeathCause, Order, Totals, World};

/// The generator behind every random choice that must repeat from a seed.
pub type GameRng = rand::rngs::Xoshiro256PlusPlus;
