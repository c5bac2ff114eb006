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
//! | Folder | Its subject |
//! | --- | --- |
//! | [`world`] | The whole arena, and each part of its tick |
//! | [`snakes`] | One snake: its head, its body and its venom |
//! | [`npc`] | The brain that steers an NPC |
//! | [`food`], [`items`] | What a snake eats, and what it carries |
//! | [`fireflies`] | The players who are out of a round |
//! | [`prize`] | The lantern, the crown or the ball that some rounds are played for |
//! | [`round`] | The rules, the field, the teams and the goal |
//! | [`terrain`] | The rocks and the walls, and what they wall off |
//! | [`geometry`] | Positions and directions |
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

mod fireflies;
mod food;
mod geometry;
mod items;
mod npc;
mod prize;
mod round;
mod snakes;
mod terrain;
#[cfg(test)]
mod tests;
mod tick;
mod world;

pub use fireflies::firefly::Firefly;
pub use fireflies::mist::Mist;
pub use food::food_group::FoodGroup;
pub use food::food_journal::{FoodChange, FoodRevision};
pub use food::piece::{Food, FoodKind};
pub use food::prey::{Gait, MAX_PREY, Prey, PreyId};
pub use geometry::angle::{Angle, Heading};
pub use geometry::point::{Area, Point, UNIT, to_units};
pub use items::effect::{Effect, Effects};
pub use items::inventory::{BAG_SLOTS, Inventory};
pub use items::item::Item;
pub use npc::{Brain, ObservedSnake, Senses, Surroundings};
pub use prize::ball::{Ball, Cushion, Pitch};
pub use prize::kind::PrizeKind;
pub use prize::state::{Crown, Lantern, Prize};
pub use round::field::{Field, PLACE_CLEARANCE};
pub use round::goal::{Goal, GoalRequirement, Par};
pub use round::goal_tracker::{GoalProgress, GoalTracker, RoundOutcome};
pub use round::places::{PlacedFood, Places};
pub use round::rules::{
    BossRules, Difficulty, MAX_CHALLENGERS, MAX_POPULATION, MAX_RADIUS_UNITS, MIN_WALL_WIDTH_UNITS,
    Rules, Shrink, Temper, Tempers, default_radius_units,
};
pub use round::team::{Team, TeamCount};
pub use round::team_starts::TeamStarts;
pub use round::twist::{Twist, Twists};
pub use snakes::bumper_state::BumperState;
pub use snakes::bumpers::Hazards;
pub use snakes::identity::{Allegiance, DeathCause, Owner, PlayerId, SnakeId};
pub use snakes::motion::{Head, Input, Steer};
pub use snakes::pace::Pace;
pub use snakes::recent_deaths::DeadSnake;
pub use snakes::snake::{RunStats, Snake};
pub use snakes::tuning::{
    BOOST_SPEED, MAX_SEGMENTS, MIN_SEGMENTS, SEGMENT_SPACING, START_SEGMENTS, SizeStats, mass_of,
};
pub use snakes::venom::Venom;
pub use snakes::view_shape::ViewShape;
pub use terrain::{Capsule, Course, Regions, Rock, Terrain, Wall, WallPath};
pub use tick::{TICKS_PER_SECOND, Tick, seconds};
pub use world::collision::KILL_SCORE;
pub use world::event::ArenaEvent;
pub use world::order::{Order, SnakeOrder};
pub use world::population::Entrant;
pub use world::restore::UncheckedWorld;
pub use world::{Totals, World};

/// The generator behind every random choice that must repeat from a seed.
pub type GameRng = rand::rngs::Xoshiro256PlusPlus;
