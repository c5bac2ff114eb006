//! Food: the pellets and items that lie on the field, and how snakes eat and drop them.

use super::food_grid::FoodGrid;
use crate::arena::{Angle, Field, GameRng, Item, Point, Snake, UNIT};
use rand::RngExt;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// Food is not placed this near to a rock or the boundary, where no snake could reach it.
const HAZARD_MARGIN: i32 = 16 * UNIT;
/// The values of pellets that appear by themselves. Each entry is as likely as another.
const NATURAL_PELLET_VALUES: [u8; 6] = [1, 1, 1, 2, 2, 3];
/// One more than any natural pellet is worth.
const MIN_RICH_VALUE: u8 = 4;
/// An item attracts a brain as much as a pellet of this value.
const ITEM_WORTH: u8 = 14;
/// How much of the mass that a snake loses to a death or a hit is left as pellets.
const REMAINS_PERCENT: u32 = 75;

/// What a piece of food is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum FoodKind {
    /// Adds `value` to the mass and the score of the snake that eats it. `hue` is its colour,
    /// which in an arena is below [`FoodKind::HUES`].
    Pellet { value: u8, hue: u8 },
    /// Goes into the snake's bag.
    Item(Item),
}

impl FoodKind {
    /// How many colours pellets come in.
    pub const HUES: u8 = 6;

    /// Whether this is a pellet of high value. Only remains are, and they are worth a race.
    pub fn is_rich(self) -> bool {
        matches!(self, FoodKind::Pellet { value, .. } if value >= MIN_RICH_VALUE)
    }

    /// How much it attracts a brain. It is never zero.
    pub(in crate::arena) fn worth(self) -> u8 {
        match self {
            FoodKind::Pellet { value, .. } => value.max(1),
            FoodKind::Item(_) => ITEM_WORTH,
        }
    }

    /// A pellet of the kind that appears by itself.
    pub(in crate::arena) fn random_pellet(rng: &mut GameRng) -> FoodKind {
        let index = rng.random_range(0..NATURAL_PELLET_VALUES.len() as u8);
        FoodKind::Pellet {
            value: NATURAL_PELLET_VALUES[usize::from(index)],
            hue: random_hue(rng),
        }
    }
}

fn random_hue(rng: &mut GameRng) -> u8 {
    rng.random::<u8>() % FoodKind::HUES
}

/// A piece of food on the field. It lies on whole units and never changes, so it needs no id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Food {
    pub at: Point,
    pub kind: FoodKind,
}

/// By x, then y, then kind. Snapshots sort much food, so the place is compared as one number.
impl Ord for Food {
    fn cmp(&self, other: &Food) -> Ordering {
        let place = |food: &Food| {
            i64::from(food.at.x) << i32::BITS | i64::from(food.at.y.abs_diff(i32::MIN))
        };
        let by_place = place(self).cmp(&place(other));
        by_place.then_with(|| self.kind.cmp(&other.kind))
    }
}

impl PartialOrd for Food {
    fn partial_cmp(&self, other: &Food) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl FoodGrid {
    /// Puts food on the field, unless no snake could reach it there.
    pub fn place(&mut self, at: Point, kind: FoodKind, field: &Field) {
        if field.is_open(at, HAZARD_MARGIN) {
            let at = at.rounded();
            self.insert(Food { at, kind });
        }
    }

    /// Gives `snake` all the food in its reach, and calls `on_pick_up` for each item that goes
    /// into its bag. Items that do not fit stay where they are.
    pub fn feed(&mut self, snake: &mut Snake, mut on_pick_up: impl FnMut(Item)) {
        let mut eaten = 0;
        let reach = snake.head.food_reach();
        self.take_within(reach, snake.head.at, |food| match food.kind {
            FoodKind::Pellet { value, .. } => {
                eaten += u32::from(value);
                true
            }
            FoodKind::Item(item) => {
                let fits = snake.inventory.add(item);
                if fits {
                    on_pick_up(item);
                }
                fits
            }
        });

        if eaten > 0 {
            snake.eat(eaten);
        }
    }

    /// Leaves most of `lost_mass` as pellets along a body, from `first_segment` to the tail.
    pub fn scatter_remains(
        &mut self,
        snake: &Snake,
        first_segment: usize,
        lost_mass: u32,
        field: &Field,
        rng: &mut GameRng,
    ) {
        let segment_count = snake.trail.len().saturating_sub(first_segment);
        let mut mass_left = lost_mass * REMAINS_PERCENT / 100;

        // One pellet for each segment, as far as every pellet's value then lies in 1..=255.
        let min_pellets = mass_left.div_ceil(u8::MAX.into());
        let pellet_count = (segment_count as u32).clamp(min_pellets, mass_left);

        let hue = random_hue(rng);
        for index in 0..pellet_count {
            let segment = first_segment + segment_count * index as usize / pellet_count as usize;
            let centre = snake.trail.get(segment).copied().unwrap_or(snake.tail());
            let at = random_point_in_circle(centre, snake.head.radius(), rng);

            let value = mass_left / (pellet_count - index);
            mass_left -= value;
            let pellet = FoodKind::Pellet {
                value: value as u8,
                hue,
            };
            self.place(at, pellet, field);
        }
    }
}

/// A point in a circle, each as likely as any other.
pub fn random_point_in_circle(centre: Point, radius: i32, rng: &mut GameRng) -> Point {
    // The larger of two uniform numbers favours the rim exactly as much as the area does.
    let first = rng.random_range(0..=radius.max(0));
    let second = rng.random_range(0..=radius.max(0));
    centre + Angle(rng.random()).offset(first.max(second))
}
