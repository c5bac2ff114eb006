//! How food gets onto the field, and off it into a snake.

use super::food_grid::FoodGrid;
use super::piece::{Food, FoodKind, random_hue};
use crate::arena::geometry::point::random_point_in_circle;
use crate::arena::{Field, GameRng, Item, PLACE_CLEARANCE, Point, Snake};

/// How much of the mass that a snake loses to a death or a hit is left as pellets.
const REMAINS_PERCENT: u32 = 75;

impl FoodGrid {
    /// Puts food on the field, unless no snake could reach it there.
    pub fn place(&mut self, at: Point, kind: FoodKind, field: &Field) {
        if field.is_reachable(at, PLACE_CLEARANCE) {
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
