//! The things that a stage puts in particular places.

use crate::arena::{FoodKind, Item, Point, PrizeKind};

/// What a placed pellet is worth: about a segment of a new snake.
const PLACED_PELLET: FoodKind = FoodKind::Pellet { value: 5, hue: 1 };

/// Each may be missing, and is then left to chance or to the mode.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Places {
    /// Where a race or a lone player starts. What is walled off from it is out of play.
    pub start: Option<Point>,
    pub finish: Option<Point>,
    pub food: Vec<PlacedFood>,
    /// The lantern stays at each of these in turn.
    pub lanterns: Vec<Point>,
    /// Those that Red and Blue defend.
    pub goals: Option<[Point; 2]>,
}

/// A pellet or an item that is there from the start, and comes back when it has been taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlacedFood {
    pub at: Point,
    /// `None` for a pellet.
    pub item: Option<Item>,
}

impl PlacedFood {
    pub fn kind(self) -> FoodKind {
        self.item.map_or(PLACED_PELLET, FoodKind::Item)
    }
}

impl Places {
    /// Whether the stage was made for this prize.
    pub fn are_for(&self, prize: PrizeKind) -> bool {
        match prize {
            PrizeKind::Lantern => !self.lanterns.is_empty(),
            PrizeKind::Ball => self.goals.is_some(),
            PrizeKind::Crown => false,
        }
    }

    pub fn items(&self) -> impl Iterator<Item = Item> {
        self.food.iter().filter_map(|food| food.item)
    }

    pub fn points_mut(&mut self) -> impl Iterator<Item = &mut Point> {
        let food = self.food.iter_mut().map(|food| &mut food.at);
        let goals = self.goals.iter_mut().flatten();
        let ends = self.start.iter_mut().chain(&mut self.finish);
        ends.chain(food).chain(&mut self.lanterns).chain(goals)
    }
}
