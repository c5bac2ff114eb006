//! A delta as it is on the wire, which the encoder writes and a replica applies.

use super::removals::Removals;
use crate::arena::{FoodKind, Inventory, Item, Owner, Point, Prize, SnakeId};
use crate::game::RoundState;
use crate::protocol::SnakeState;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// The most snakes in a snapshot, however crowded the view.
pub const MAX_SNAPSHOT_SNAKES: usize = 160;
/// The most food in a snapshot.
pub const MAX_SNAPSHOT_FOOD: usize = 2500;

/// The difference between a baseline and a later snapshot.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Delta {
    pub(in crate::protocol) ticks_since_baseline: u32,
    /// For each snake of the new snapshot, in order:
    ///
    /// 1. a mask of the fields that differ from the extrapolated baseline;
    /// 2. the difference of each of those fields;
    /// 3. each segment that the client lacks, as an x and a y step from the one before.
    ///
    /// postcard writes a small number in one byte, and most of these are small.
    pub(in crate::protocol) snake_numbers: Vec<i32>,
    pub(in crate::protocol) changes: Vec<DeltaChange>,
}

/// A part of a delta that is left out when there is nothing to say.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum DeltaChange {
    RoundState(RoundState),
    Inventory(Inventory),
    SnakesRemoved(Removals),
    /// These follow the snakes that remain from the baseline.
    SnakesAdded(Vec<AddedSnake>),
    FoodRemoved(Removals),
    FoodAdded(Vec<AddedFood>),
    /// By id, since the client may know a snake from a snapshot that is newer than the baseline.
    SnakesDied(Vec<SnakeId>),
    Prize(Option<Prize>),
}

/// A snake that the baseline lacks. The rest of it is in [`Delta::snake_numbers`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct AddedSnake {
    pub id: SnakeId,
    pub owner: Owner,
}

/// Food that the baseline lacks. Its position is a step, in units, from the food before it in the
/// list, or for the first from [`food_origin`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct AddedFood {
    pub dx: i32,
    pub dy: i32,
    pub kind: AddedFoodKind,
}

/// A [`FoodKind`] on the wire, as one number that is small for all but the richest pellets. The
/// items come first, and then each value's hues.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct AddedFoodKind(u16);

impl AddedFoodKind {
    const FIRST_PELLET: u16 = Item::VARIANTS.len() as u16;
    const HUES: u16 = FoodKind::HUES as u16;
}

impl From<FoodKind> for AddedFoodKind {
    fn from(kind: FoodKind) -> AddedFoodKind {
        AddedFoodKind(match kind {
            FoodKind::Item(item) => item as u16,
            FoodKind::Pellet { value, hue } => {
                debug_assert!(hue < FoodKind::HUES);
                AddedFoodKind::FIRST_PELLET
                    + u16::from(value) * AddedFoodKind::HUES
                    + u16::from(hue)
            }
        })
    }
}

impl From<AddedFoodKind> for FoodKind {
    fn from(AddedFoodKind(number): AddedFoodKind) -> FoodKind {
        if let Some(&item) = Item::VARIANTS.get(usize::from(number)) {
            return FoodKind::Item(item);
        }
        let pellet = number - AddedFoodKind::FIRST_PELLET;
        FoodKind::Pellet {
            value: (pellet / AddedFoodKind::HUES).try_into().unwrap_or(u8::MAX),
            hue: (pellet % AddedFoodKind::HUES) as u8,
        }
    }
}

/// A position that both sides know, and near enough to the view for a step from it to be short.
pub fn food_origin(snakes: &[SnakeState]) -> Point {
    snakes
        .first()
        .map_or(Point::ZERO, |snake| snake.head.at.rounded())
}
