//! The rules. No clock, socket, thread, file or screen.
//!
//! One seed and one list of orders give one world on every machine: numbers are whole, the
//! generator is portable, and nothing iterates over a hash map.

mod boss;
mod collision;
mod feel;
mod field;
mod food;
mod geometry;
mod goal;
mod grid;
mod motion;
mod npc;
mod pack;
mod population;
mod rules;
mod snake;
#[cfg(test)]
mod tests;
mod tick;
mod venom;
mod world;

pub use feel::{Build, MAX_SEGMENTS, MIN_SEGMENTS, SEGMENT_SPACING, START_SEGMENTS};
pub use field::{Field, Rock};
pub use food::{Morsel, Treat};
pub use geometry::{Angle, Area, Heading, Point, UNIT};
pub use goal::{Goal, GoalProgress, Par, Referee, Verdict};
pub use motion::{Head, Input, Steer};
pub use npc::{Brain, Rival, Senses, Sight};
pub use pack::{BAG_PLACES, Effect, Effects, Item, Pack};
pub use rules::{
    ArenaSize, BossRules, Difficulty, MAX_POPULATION, MAX_RADIUS, Mode, Options, Rules, Shrink,
    Temper, Tempers,
};
pub use snake::{Life, PlayerId, Snake, SnakeId, Who};
pub use tick::{TICKS_PER_SECOND, Tick, seconds};
pub use venom::Venom;
pub use world::{Cause, Event, Order, Totals, World};

/// The generator behind every random choice that must repeat from a seed.
pub type Dice = rand::rngs::Xoshiro256PlusPlus;
