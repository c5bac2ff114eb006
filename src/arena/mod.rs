//! The rules of the game, as a deterministic simulation with no clock, socket, thread, file or
//! screen.
//!
//! A [`World`] is made from [`Rules`] and a seed. Each [`World::step`] takes the players'
//! [`Order`]s, runs one [`Tick`] and leaves [`ArenaEvent`]s to be read. A [`GoalTracker`] then says
//! whether the round is over. Start reading at [`World::step`], which lists the parts of a tick.
//! To add an item, see [`Item`].
//!
//! One seed and one list of orders give the same world on every machine: the state is all
//! integers, floats meet only the operations that IEEE 754 fixes, the random generator is portable,
//! and nothing iterates over a hash map. A world that is serialised and restored continues with the
//! same states.
//!
//! # Distances
//!
//! Distances are fixed-point numbers, so they have two scales:
//!
//! - A *unit* is what stage files and people measure in. It is about one pixel at the starting
//!   zoom, and a new snake is 31 units wide.
//! - A *subunit* is 1/256 of a unit ([`UNIT`] is the number of subunits in a unit). The
//!   simulation counts in subunits, because a head moves only about three units in a tick.
//!
//! Every coordinate, radius and range is in subunits, and every speed in subunits per tick, unless
//! its name or its doc comment says units. So `24 * UNIT` is a distance of 24 units.

mod angle;
mod body_grid;
mod boss;
mod clearing;
mod collision;
mod death_sites;
mod effect;
mod event;
mod field;
mod food;
mod food_grid;
mod food_group;
mod food_journal;
mod geometry;
mod goal;
mod goal_tracker;
mod grid;
mod inventory;
mod item;
mod motion;
mod npc;
mod npc_names;
mod order;
mod population;
mod prefetch;
mod prey;
mod recent_deaths;
mod restock;
mod rules;
mod snake;
mod spawn_fit;
mod spawn_search;
mod team;
mod team_starts;
#[cfg(test)]
mod tests;
mod tick;
mod tuning;
mod venom;
mod view_shape;
mod world;

pub use angle::{Angle, Heading};
pub use collision::KILL_SCORE;
pub use effect::{Effect, Effects};
pub use event::{ArenaEvent, DeathCause};
pub use field::{Field, Rock};
pub use food::{Food, FoodKind};
pub use food_group::FoodGroup;
pub use food_journal::{FoodChange, FoodRevision};
pub use geometry::{Area, Point, UNIT, to_units};
pub use goal::{Goal, GoalRequirement, Par};
pub use goal_tracker::{GoalProgress, GoalTracker, RoundOutcome};
pub use inventory::{BAG_SLOTS, Inventory};
pub use item::Item;
pub use motion::{Head, Input, Steer};
pub use npc::{Brain, ObservedSnake, Senses, Surroundings};
pub use order::{Order, SnakeOrder};
pub use population::Entrant;
pub use prey::{Gait, MAX_PREY, Prey, PreyId};
pub use recent_deaths::DeadSnake;
pub use rules::{
    BossRules, Difficulty, MAX_POPULATION, MAX_RADIUS_UNITS, Rules, Shrink, Temper, Tempers,
    default_radius_units,
};
pub use snake::{Allegiance, Owner, PlayerId, RunStats, Snake, SnakeId};
pub use team::{Team, TeamCount};
pub use team_starts::TeamStarts;
pub use tick::{TICKS_PER_SECOND, Tick, seconds};
pub use tuning::{MAX_SEGMENTS, MIN_SEGMENTS, SEGMENT_SPACING, START_SEGMENTS, SizeStats, mass_of};
pub use venom::Venom;
pub use view_shape::ViewShape;
pub use world::{Totals, World};

/// The generator behind every random choice that must repeat from a seed.
pub type GameRng = rand::rngs::Xoshiro256PlusPlus;
