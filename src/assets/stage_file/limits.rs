//! The limits of the stage format. The reader refuses what breaks them, and the editor keeps to
//! them.

use crate::arena::{
    MAX_RADIUS_UNITS, MAX_SEGMENTS, MIN_SEGMENTS, MIN_WALL_WIDTH_UNITS, Point, UNIT,
};
use std::ops::RangeInclusive;

/// The newest version of the format. Each has only added keys, so all are read alike.
pub const NEWEST_VERSION: i32 = 3;

pub const MAX_FILE_BYTES: usize = 128 * 1024;
pub const MAX_NAME_CHARS: usize = 24;
pub const MAX_TEXT_CHARS: usize = 400;
pub const MAX_LESSONS: usize = 12;

pub const MIN_RADIUS: i32 = 700;
pub const MAX_RADIUS: i32 = MAX_RADIUS_UNITS as i32;
pub const MAX_ROCKS: usize = 200;
pub const MIN_ROCK_RADIUS: i32 = 20;
pub const MAX_ROCK_RADIUS: i32 = 600;
pub const MAX_WALLS: usize = 1000;
pub const MIN_WALL_WIDTH: i32 = MIN_WALL_WIDTH_UNITS;
pub const MAX_WALL_WIDTH: i32 = 400;
pub const USUAL_WALL_WIDTH: i32 = 40;
pub const MAX_PLACED_FOOD: usize = 500;
pub const MAX_LANTERNS: usize = 16;

pub const MAX_TEMPER_ODDS: i32 = 1000;
pub const MIN_SNAKE_SEGMENTS: i32 = MIN_SEGMENTS as i32;
pub const MAX_SNAKE_SEGMENTS: i32 = MAX_SEGMENTS as i32;
pub const MAX_BOSS_LIVES: i32 = 20;
pub const MAX_ESCORTS: i32 = 30;

pub const MAX_PELLETS: i32 = 1_600_000;
pub const MAX_ITEMS: i32 = 20_000;

/// The longest time that a stage may name: ten hours.
pub const MAX_SECONDS: i32 = 36_000;
pub const MAX_SCORE: i32 = 10_000_000;

pub const LENGTH_TARGETS: RangeInclusive<i32> = 11..=MAX_SNAKE_SEGMENTS;
pub const KILL_TARGETS: RangeInclusive<i32> = 1..=10_000;
pub const SCORE_TARGETS: RangeInclusive<i32> = 1..=MAX_SCORE;
pub const SECONDS_TARGETS: RangeInclusive<i32> = 1..=MAX_SECONDS;

const MIN_SQUARE_UNITS_PER_SNAKE: u64 = 100_000;
const MIN_SQUARE_UNITS_PER_FOOD: u64 = 2_000;

pub fn is_in_field(at: Point, radius_units: u32) -> bool {
    at.is_within(radius_units as i32 * UNIT, Point::ZERO)
}

/// How far a wall may bend: enough for a ring as large as the field.
pub fn max_bend(radius_units: u32) -> i32 {
    2 * radius_units as i32
}

/// How many snakes a field of this radius holds.
pub fn snake_capacity(radius_units: u32) -> u64 {
    area(radius_units) / MIN_SQUARE_UNITS_PER_SNAKE
}

/// How many pellets a field of this radius holds, and how many items beside them.
pub fn food_capacity(radius_units: u32) -> u64 {
    area(radius_units) / MIN_SQUARE_UNITS_PER_FOOD
}

/// Pi is taken as 3.
fn area(radius_units: u32) -> u64 {
    3 * u64::from(radius_units).pow(2)
}
