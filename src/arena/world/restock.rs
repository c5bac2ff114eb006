//! Keeps the field supplied with as much food as the rules ask for.

use crate::arena::geometry::grid::CELL_SIZE;
use crate::arena::geometry::point::random_point_in_circle;
use crate::arena::{Area, FoodKind, Point, UNIT, World, seconds};
use rand::seq::IndexedRandom;

/// How long it takes to fill a field that has been eaten bare.
const TOP_UP_TICKS: u32 = seconds(20) as u32;
/// How often each cell is checked for being empty.
const REFILL_PERIOD_TICKS: usize = seconds(60) as usize;
const PELLETS_PER_REFILL: usize = 2;
/// A placed pellet or item that has been taken is back within this time.
const PLACED_FOOD_PERIOD_TICKS: u32 = seconds(10) as u32;
/// How often the food outside a shrinking field is removed.
const CLEAN_UP_PERIOD_TICKS: u32 = seconds(2) as u32;

impl World {
    /// Places all the food of a new round at once.
    pub(super) fn stock_food(&mut self) {
        self.replace_placed_food();
        self.top_up_pellets(self.rules.pellets);
        self.top_up_items(self.rules.items);
    }

    /// Does one tick's share of replacing the food that has been eaten.
    pub(super) fn restock_food(&mut self) {
        if self.now.is_every(PLACED_FOOD_PERIOD_TICKS, 0) {
            self.replace_placed_food();
        }
        if self.rules.refill && self.rules.pellets > 0 {
            self.refill_empty_cells();
        }
        self.top_up_pellets(self.rules.pellets.div_ceil(TOP_UP_TICKS));
        self.top_up_items(self.rules.items.div_ceil(TOP_UP_TICKS));

        if self.rules.shrink.is_some() && self.now.is_every(CLEAN_UP_PERIOD_TICKS, 0) {
            self.food.remove_beyond(self.field.radius);
        }
    }

    fn replace_placed_food(&mut self) {
        for placed in &self.rules.places.food {
            let mut is_there = false;
            self.food_in(Area::around(placed.at.rounded(), 0), |food| {
                is_there |= food.kind == placed.kind()
            });
            if !is_there {
                self.food.place(placed.at, placed.kind(), &self.field);
            }
        }
    }

    fn top_up_pellets(&mut self, max_attempts: u32) {
        let placed = self.rules.places.food.len() - self.rules.places.items().count();
        let wanted = self.scaled_to_field(self.rules.pellets) + placed;
        for _ in 0..max_attempts {
            if self.food.pellet_count() >= wanted {
                return;
            }
            self.place_random_pellet(Point::ZERO, self.field.radius);
        }
    }

    fn top_up_items(&mut self, max_attempts: u32) {
        let wanted = self.scaled_to_field(self.rules.items) + self.rules.places.items().count();
        for _ in 0..max_attempts {
            if self.food.item_count() >= wanted {
                return;
            }
            let Some(&item) = self.rules.item_kinds.choose(&mut self.rng) else {
                return;
            };
            let at = random_point_in_circle(Point::ZERO, self.field.radius, &mut self.rng);
            self.food.place(at, FoodKind::Item(item), &self.field);
        }
    }

    /// Scales an amount of food by the area that is left, so that a field which has shrunk, or is
    /// partly walled off, keeps the same density.
    fn scaled_to_field(&self, count: u32) -> usize {
        let radius = u64::from(self.field.radius.unsigned_abs());
        let radius_percent = radius * 100 / u64::from(self.rules.radius_units) / UNIT as u64;
        let in_circle = u64::from(count) * radius_percent.pow(2) / (100 * 100);
        (in_circle * self.field.terrain.reachable_percent()).div_ceil(100) as usize
    }

    /// Puts pellets in empty cells, whatever the total, so that no part of the field stays bare.
    /// Each tick checks a different few cells.
    fn refill_empty_cells(&mut self) {
        let first = self.now.0 as usize % REFILL_PERIOD_TICKS;
        let grid = self.food.grid();
        for index in (first..grid.cell_count()).step_by(REFILL_PERIOD_TICKS) {
            let cell = grid.cell(index);
            if !self.food.is_cell_empty(cell) {
                continue;
            }
            for _ in 0..PELLETS_PER_REFILL {
                // One unit short of the edge, so that rounding keeps the pellet in this cell.
                self.place_random_pellet(cell.centre(), CELL_SIZE / 2 - UNIT);
            }
        }
    }

    fn place_random_pellet(&mut self, centre: Point, radius: i32) {
        let at = random_point_in_circle(centre, radius, &mut self.rng);
        let pellet = FoodKind::random_pellet(&mut self.rng);
        self.food.place(at, pellet, &self.field);
    }
}
