//! Interest management: which part of the arena a client is sent.

use crate::arena::{Area, Effects, Food, Inventory, Point, SizeStats, Snake, UNIT, Venom, World};
use crate::game::Match;
use crate::protocol::{Interest, Snapshot, Subject};

/// Around the view, for what a predicting client sees before the server does.
const VIEW_MARGIN: i32 = 130 * UNIT;
const MAX_VENOM_PER_SNAPSHOT: usize = 12;
/// Capacities that spare most snapshots a second allocation.
const TYPICAL_NEW_FOOD: usize = 12;
const TYPICAL_SNAKES_IN_VIEW: usize = 16;

/// The part of the field that a client may see, and a margin around it.
#[derive(Clone, Copy)]
pub struct InterestArea {
    pub centre: Point,
    pub area: Area,
}

/// A snake in view, and how near it comes to the view's centre.
struct NearbySnake<'a> {
    distance_squared: u64,
    snake: &'a Snake,
}

impl InterestArea {
    pub fn around(subject: Subject, world: &World) -> InterestArea {
        if let Some(snake) = subject.snake().and_then(|id| world.snake(id)) {
            return InterestArea::with_margin(snake.head.at, snake.head.view());
        }
        match subject {
            Subject::Place { at, segments } => InterestArea::around_place(at, segments),
            Subject::Own(_) | Subject::Following(_) => InterestArea::around_place(Point::ZERO, 0),
        }
    }

    /// What a snake of this length would see from `centre`.
    fn around_place(centre: Point, segments: u16) -> InterestArea {
        InterestArea::with_margin(
            centre,
            SizeStats::of(segments).view(centre, Effects::default()),
        )
    }

    fn with_margin(centre: Point, view: Area) -> InterestArea {
        InterestArea {
            centre,
            area: view.grown(VIEW_MARGIN),
        }
    }

    /// All that a client should have. The delta encoder sends as much of it as fits.
    pub fn interest<'a>(
        self,
        subject: Subject,
        baseline: &Snapshot,
        game: &'a Match,
    ) -> Interest<'a> {
        let world = game.world();
        // Only a snake's own player may know what it carries.
        let own_snake = subject.own_snake().and_then(|id| world.snake(id));
        Interest {
            tick: world.now(),
            round_state: game.round_state(subject),
            inventory: own_snake.map_or(Inventory::default(), |snake| snake.inventory),
            centre: self.centre,
            snakes: self.snakes_nearest_first(world),
            food: self.sorted_food(world, baseline.food.len() + TYPICAL_NEW_FOOD),
        }
    }

    pub fn venom(self, world: &World) -> Vec<Venom> {
        let shots = world.venom().iter().copied();
        let in_view = shots.filter(|shot| self.area.contains(shot.at));
        in_view.take(MAX_VENOM_PER_SNAPSHOT).collect()
    }

    fn sorted_food(self, world: &World, capacity: usize) -> Vec<Food> {
        let mut food = Vec::with_capacity(capacity);
        world.food_in(self.area, |piece| food.push(*piece));
        food.sort_unstable();
        food
    }

    /// Every snake with a segment in the area, by how near any part of it comes to the centre.
    fn snakes_nearest_first(self, world: &World) -> Vec<&Snake> {
        let mut nearby: Vec<NearbySnake> = Vec::with_capacity(TYPICAL_SNAKES_IN_VIEW);
        world.segments_in(self.area, |segment, snake| {
            let to_segment = (segment - self.centre).length_squared();
            // Backward, because a snake's segments tend to come one after another.
            let mut newest_first = nearby.iter_mut().rev();
            if let Some(known) = newest_first.find(|known| known.snake.id == snake.id) {
                known.distance_squared = known.distance_squared.min(to_segment);
                return;
            }
            let to_head = (snake.head.at - self.centre).length_squared();
            nearby.push(NearbySnake {
                distance_squared: to_segment.min(to_head),
                snake,
            });
        });
        nearby.sort_unstable_by_key(|entry| (entry.distance_squared, entry.snake.id));
        nearby.into_iter().map(|entry| entry.snake).collect()
    }
}
