//! The pellets and items that lie on the field.

use crate::arena::{GameRng, Item, Point};
use rand::RngExt;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// The values of pellets that appear by themselves. Each entry is as likely as another.
const NATURAL_PELLET_VALUES: [u8; 6] = [1, 1, 1, 2, 2, 3];
/// One more than any natural pellet is worth.
const MIN_RICH_VALUE: u8 = 4;
/// An item attracts a brain as much as a pellet of this value.
const ITEM_WORTH: u8 = 14;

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

pub fn random_hue(rng: &mut GameRng) -> u8 {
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
