//! What lies on the field to be picked up: pellets and items.

use super::grid::{CELL_SIZE, Grid, GridCell, Positioned};
use super::{Angle, Area, Field, GameRng, Item, Point, Rules, Snake, Tick, UNIT, seconds};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

const REFILL_PERIOD: usize = seconds(60) as usize;
/// Deaths are remembered in squares of this side, for scavengers to find.
const SCENT_REGION: i32 = 4 * CELL_SIZE;
const SCENT_LASTS: i32 = seconds(8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum FoodKind {
    Pellet { value: u8, hue: u8 },
    Item(Item),
}

impl FoodKind {
    /// Only remains are this rich, and they are worth a race.
    pub fn is_rich(self) -> bool {
        matches!(self, FoodKind::Pellet { value: 4.., .. })
    }
}

/// A treat at rest. It lies on whole units and never changes, so it is its own id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Food {
    pub at: Point,
    pub kind: FoodKind,
}

impl Positioned for Food {
    fn at(&self) -> Point {
        self.at
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct FoodGrid {
    pub grid: Grid<Food>,
    items: usize,
    scent_side: i32,
    scents: Vec<Option<(Point, Tick)>>,
}

impl FoodGrid {
    pub fn new(radius: i32) -> FoodGrid {
        let scent_side = 2 * (radius / SCENT_REGION + 1);
        FoodGrid {
            grid: Grid::new(radius),
            items: 0,
            scent_side,
            scents: vec![None; (scent_side * scent_side) as usize],
        }
    }

    pub fn pellets(&self) -> usize {
        self.grid.len() - self.items
    }

    /// Lays a treat down, unless nobody could reach it there.
    pub fn place(&mut self, at: Point, treat: FoodKind, field: &Field) {
        if field.hazard(at, 16 * UNIT).is_none() {
            self.items += usize::from(matches!(treat, FoodKind::Item(_)));
            self.grid.insert(Food {
                at: at.rounded(),
                kind: treat,
            });
        }
    }

    /// Tops pellets and items up toward the stage's numbers, with one try for each `share` of them.
    pub fn sprinkle(&mut self, rules: &Rules, field: &Field, share: u32, dice: &mut GameRng) {
        // A field that has shrunk keeps the same thickness of food.
        let left =
            u64::from(field.radius.unsigned_abs()) * 100 / u64::from(rules.radius) / UNIT as u64;
        let wanted = |number: u32| (u64::from(number) * left * left / 10_000) as usize;
        for _ in 0..rules.pellets.div_ceil(share) {
            if self.pellets() >= wanted(rules.pellets) {
                break;
            }
            self.place(
                random_point_in_circle(Point::ZERO, field.radius, dice),
                wild_pellet(dice),
                field,
            );
        }
        for _ in 0..rules.items.div_ceil(share) {
            if self.items < wanted(rules.items)
                && let Some(&item) = rules.item_kinds.choose(dice)
            {
                self.place(
                    random_point_in_circle(Point::ZERO, field.radius, dice),
                    FoodKind::Item(item),
                    field,
                );
            }
        }
    }

    /// Gives food to the bare cells whose turn it is. Each cell has one turn a minute.
    pub fn refill_bare_cells(&mut self, field: &Field, now: Tick, dice: &mut GameRng) {
        for cell in (now.0 as usize % REFILL_PERIOD..self.grid.cell_count())
            .step_by(REFILL_PERIOD)
            .map(GridCell)
        {
            if self.grid.is_cell_empty(cell) {
                for _ in 0..2 {
                    self.place(
                        random_point_in_circle(self.grid.centre(cell), CELL_SIZE / 2 - UNIT, dice),
                        wild_pellet(dice),
                        field,
                    );
                }
            }
        }
    }

    /// Clears what a shrinking field has left outside.
    pub fn clear_outside(&mut self, field: &Field, first_radius: i32) {
        let items = &mut self.items;
        self.grid
            .remove_near(Area::around(Point::ZERO, first_radius), |morsel| {
                let outside = !morsel.at.is_within(field.radius, Point::ZERO);
                *items -= usize::from(outside && matches!(morsel.kind, FoodKind::Item(_)));
                outside
            });
    }

    /// Gives `snake` everything in reach of its mouth, and reports each item that went in its bag.
    pub fn feed(&mut self, snake: &mut Snake, mut stowed: impl FnMut(Item)) {
        let (mouth, reach) = (snake.head.at, snake.head.food_reach());
        let (mut food, items) = (0, &mut self.items);
        self.grid.remove_near(Area::around(mouth, reach), |morsel| {
            morsel.at.is_within(reach, mouth)
                && match morsel.kind {
                    FoodKind::Pellet { value, .. } => {
                        food += u32::from(value);
                        true
                    }
                    FoodKind::Item(item) if snake.inventory.add(item) => {
                        *items -= 1;
                        stowed(item);
                        true
                    }
                    FoodKind::Item(_) => false,
                }
        });
        if food > 0 {
            snake.eat(food);
        }
    }

    /// Scatters three quarters of `mass` along a snake's body, from segment `first` to its tail.
    pub fn scatter_remains(
        &mut self,
        snake: &Snake,
        first: usize,
        mass: u32,
        field: &Field,
        dice: &mut GameRng,
    ) {
        let places = snake.trail.len().saturating_sub(first);
        let mut left = mass * 3 / 4;
        let pellets = (places as u32).max(left.div_ceil(u8::MAX.into())).min(left);
        let hue = dice.random();
        for pellet in 0..pellets {
            let along = first + places * pellet as usize / pellets as usize;
            let centre = snake.trail.get(along).copied().unwrap_or(snake.tail());
            let value = left / (pellets - pellet);
            left -= value;
            self.place(
                random_point_in_circle(centre, snake.head.radius(), dice),
                FoodKind::Pellet {
                    value: value as u8,
                    hue,
                },
                field,
            );
        }
    }

    pub fn leave_scent(&mut self, at: Point, now: Tick) {
        if let Some(region) = self.scent_region(at, 0, 0) {
            self.scents[region] = Some((at, now));
        }
    }

    /// The nearest place of a recent death.
    pub fn scent_near(&self, at: Point, now: Tick) -> Option<Point> {
        (0..9)
            .filter_map(|neighbour| {
                self.scents[self.scent_region(at, neighbour % 3 - 1, neighbour / 3 - 1)?]
            })
            .filter(|&(_, when)| (0..SCENT_LASTS).contains(&now.since(when)))
            .map(|(place, _)| place)
            .min_by_key(|&place| (place - at).length_squared())
    }

    fn scent_region(&self, at: Point, right: i32, down: i32) -> Option<usize> {
        let line = |coordinate: i32, shift: i32| {
            Some(coordinate.div_euclid(SCENT_REGION) + self.scent_side / 2 + shift)
                .filter(|line| (0..self.scent_side).contains(line))
        };
        Some((line(at.y, down)? * self.scent_side + line(at.x, right)?) as usize)
    }
}

fn wild_pellet(dice: &mut GameRng) -> FoodKind {
    FoodKind::Pellet {
        value: [1, 1, 1, 2, 2, 3][dice.random_range(0..6u8) as usize],
        hue: dice.random(),
    }
}

/// A place in the disc around `centre`, each as likely as any other.
pub(super) fn random_point_in_circle(centre: Point, radius: i32, dice: &mut GameRng) -> Point {
    let distance = dice
        .random_range(0..=radius.max(0))
        .max(dice.random_range(0..=radius.max(0)));
    centre + Angle(dice.random()).offset(distance)
}
