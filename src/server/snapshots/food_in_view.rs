//! The food around one client, kept from each snapshot to the next.

use crate::arena::{Area, Food, FoodChange, FoodRevision, World};
use crate::prefetch::prefetch_whole;

/// The food in an area, sorted. Most snapshots have the area of the last, and a change or two in
/// it, so they need no search and no sort.
#[derive(Default)]
pub struct FoodInView {
    food: Vec<Food>,
    /// What `food` is of. `None` before the first search.
    known: Option<(Area, FoodRevision)>,
}

impl FoodInView {
    /// `world` must be the same in every call, which `Connections::forget_arena` sees to.
    pub fn update(&mut self, area: Area, world: &World) -> &[Food] {
        let journal = world.food_journal();
        if let Some((known_area, revision)) = self.known
            && known_area == area
            && let Some(changes) = journal.changes_since(revision)
        {
            for &change in changes {
                self.apply(change, area);
            }
            debug_assert_eq!(self.food, search(area, world, self.food.len()));
        } else {
            self.food = search(area, world, self.food.capacity());
        }
        self.known = Some((area, journal.revision()));
        &self.food
    }

    /// The area that it was last updated for.
    pub fn area(&self) -> Option<Area> {
        self.known.map(|(area, _)| area)
    }

    pub fn prefetch(&self) {
        prefetch_whole(self.food.as_slice());
    }

    fn apply(&mut self, change: FoodChange, area: Area) {
        let (FoodChange::Added(food) | FoodChange::Removed(food)) = change;
        if !area.contains(food.at) {
            return;
        }
        match (change, self.food.binary_search(&food)) {
            (FoodChange::Added(_), Ok(index) | Err(index)) => self.food.insert(index, food),
            (FoodChange::Removed(_), Ok(index)) => {
                self.food.remove(index);
            }
            (FoodChange::Removed(_), Err(_)) => {}
        }
    }
}

fn search(area: Area, world: &World, capacity: usize) -> Vec<Food> {
    let mut food = Vec::with_capacity(capacity);
    world.food_in(area, |piece| food.push(*piece));
    food.sort_unstable();
    food
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::{Point, Rules, Tick, UNIT};

    #[test]
    fn it_has_what_a_search_finds_however_long_ago_it_last_looked() {
        let mut world = World::new(Rules::endless(40), 1, Tick(0), &[]);
        let area = Area::around(Point::ZERO, 2000 * UNIT);
        let mut view = FoodInView::default();

        for ticks in [0, 1, 2, 30, 2, 1200, 2, 60] {
            for _ in 0..ticks {
                world.step(&[]);
            }
            assert_eq!(view.update(area, &world), search(area, &world, 0));
        }
    }
}
