//! Interest management: which part of the arena a client is sent.

use crate::arena::{
    Area, Effects, Food, Inventory, Mist, Point, SEGMENT_SPACING, SizeStats, Snake, UNIT, Venom,
    ViewShape, World,
};
use crate::game::{Match, Subject};
use crate::protocol::{Attachment, Interest, Snapshot};

/// Around the view, for what a predicting client sees before the server does.
const VIEW_MARGIN: i32 = 130 * UNIT;
/// The edges of the area whose food is sent move in steps of this size. Food then comes and goes
/// in a few long lists, which take fewer bytes than many short ones.
const FOOD_AREA_STEP: i32 = 128 * UNIT;
/// A capacity that spares most snapshots a second allocation.
const TYPICAL_SNAKES_IN_VIEW: usize = 16;

/// The most of each moving thing that a snapshot has.
#[derive(Clone, Copy)]
pub struct MovingLimits {
    pub venom: usize,
    pub prey: usize,
    pub fireflies: usize,
}

impl MovingLimits {
    pub const PLAYER: MovingLimits = MovingLimits {
        venom: 12,
        prey: 6,
        fireflies: 4,
    };
    pub const TV: MovingLimits = MovingLimits {
        venom: 60,
        prey: 30,
        fireflies: 64,
    };
}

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
    pub fn around(subject: Subject, shape: ViewShape, world: &World) -> InterestArea {
        if let Some(snake) = subject.snake().and_then(|id| world.snake(id)) {
            return InterestArea::with_margin(snake.head.at, snake.head.view(shape));
        }
        match subject {
            Subject::Place { at, segments } => InterestArea::around_place(at, segments, shape),
            Subject::Firefly(player) => {
                let at = world
                    .firefly_of(player)
                    .map_or(Point::ZERO, |firefly| firefly.at);
                InterestArea::around_place(at, Subject::WIDE_VIEW_SEGMENTS, shape)
            }
            Subject::Own(_) | Subject::Swimmer(_) | Subject::Following(_) => {
                InterestArea::around_place(Point::ZERO, 0, shape)
            }
        }
    }

    /// What a snake of this length would see from `centre`.
    fn around_place(centre: Point, segments: u16, shape: ViewShape) -> InterestArea {
        InterestArea::with_margin(
            centre,
            SizeStats::of(segments).view(centre, Effects::default(), shape),
        )
    }

    fn with_margin(centre: Point, view: Area) -> InterestArea {
        InterestArea {
            centre,
            area: view.grown(VIEW_MARGIN),
        }
    }

    /// All that a client should have, with the `food` that is in [`Self::food_area`]. The delta encoder sends as much of it as fits.
    pub fn interest<'a>(
        self,
        subject: Subject,
        baseline: &Snapshot,
        food: Vec<Food>,
        game: &'a Match,
    ) -> Interest<'a> {
        let world = game.world();
        // Only a snake's own player may know what it carries.
        let own_snake = subject.steered_snake().and_then(|id| world.snake(id));
        let mut snakes = self.snakes_nearest_first(world);
        snakes.extend(self.deaths_since(baseline, world));
        Interest {
            tick: world.now(),
            round_state: game.round_state(subject),
            inventory: own_snake.map_or(Inventory::default(), |snake| snake.inventory),
            prize: world.prize,
            centre: self.centre,
            snakes,
            food,
        }
    }

    /// The venom, the prey, the fireflies and the mists in the area, each unless there is none.
    pub fn moving_things(self, world: &World, limits: MovingLimits) -> Vec<Attachment> {
        let venom = self.nearest_venom(world.venom(), limits.venom);
        let prey = self.nearest(world.prey(), |prey| prey.at, limits.prey);
        let fireflies = self.nearest(world.fireflies(), |firefly| firefly.at, limits.fireflies);
        let mists = self.nearest(world.mists().iter(), |mist| mist.at, Mist::MAX_COUNT);

        let mut attachments = Vec::new();
        if !venom.is_empty() {
            attachments.push(Attachment::Venom(venom));
        }
        if !prey.is_empty() {
            attachments.push(Attachment::Prey(prey));
        }
        if !fireflies.is_empty() {
            attachments.push(Attachment::Fireflies(fireflies));
        }
        if !mists.is_empty() {
            attachments.push(Attachment::Mists(mists));
        }
        attachments
    }

    /// The shots in the area, oldest first. Of too many, the nearest are kept.
    fn nearest_venom(self, shots: &[Venom], limit: usize) -> Vec<Venom> {
        let mut kept: Vec<usize> = (0..shots.len())
            .filter(|&index| self.area.contains(shots[index].at))
            .collect();
        kept.sort_by_key(|&index| (shots[index].at - self.centre).length_squared());
        kept.truncate(limit);
        kept.sort_unstable();
        kept.into_iter().map(|index| shots[index]).collect()
    }

    /// Those of `things` that are in the area. Of too many, the nearest are kept.
    fn nearest<'a, T: Copy + 'a>(
        self,
        things: impl Iterator<Item = &'a T>,
        place: fn(&T) -> Point,
        limit: usize,
    ) -> Vec<T> {
        let mut kept: Vec<T> = things
            .filter(|thing| self.area.contains(place(thing)))
            .copied()
            .collect();
        kept.sort_by_key(|thing| (place(thing) - self.centre).length_squared());
        kept.truncate(limit);
        kept
    }

    /// The snakes that have died since the baseline and that the client may be showing: first the
    /// baseline's own, and then any that a later snapshot could have brought into view.
    pub fn deaths_since<'a>(self, baseline: &Snapshot, world: &'a World) -> Vec<&'a Snake> {
        // The empty baseline of a full snapshot has no tick.
        let is_full_snapshot = *baseline == Snapshot::default();
        let is_in_baseline = |snake: &Snake| baseline.snakes.iter().any(|old| old.id == snake.id);

        let mut deaths: Vec<&Snake> = world
            .recent_deaths()
            .take_while(|dead| is_full_snapshot || dead.died.since(baseline.tick) > 0)
            .map(|dead| &dead.snake)
            .filter(|snake| is_in_baseline(snake) || self.is_within_length_of(snake))
            .collect();
        deaths.sort_by_cached_key(|snake| {
            let distance_squared = (snake.head.at - self.centre).length_squared();
            (!is_in_baseline(snake), distance_squared)
        });
        deaths
    }

    /// Whether a snake's body, stretched out from its head, could reach the area.
    fn is_within_length_of(self, snake: &Snake) -> bool {
        let length = i32::from(snake.head.segments) * SEGMENT_SPACING;
        self.area.grown(length).contains(snake.head.at)
    }

    pub fn food_area(self) -> Area {
        let round_down = |coordinate: i32| coordinate.div_euclid(FOOD_AREA_STEP) * FOOD_AREA_STEP;
        let round_up = |coordinate: i32| round_down(coordinate + FOOD_AREA_STEP - 1);
        let Area { min, max } = self.area;
        Area {
            min: Point {
                x: round_down(min.x),
                y: round_down(min.y),
            },
            max: Point {
                x: round_up(max.x),
                y: round_up(max.y),
            },
        }
    }

    /// Every snake with a segment in the area, by how near any part of it comes to the centre.
    fn snakes_nearest_first(self, world: &World) -> Vec<&Snake> {
        let mut nearby: Vec<NearbySnake> = Vec::with_capacity(TYPICAL_SNAKES_IN_VIEW);
        world.body_parts_near(self.area, |snake, segments| {
            let mut to_segment = u64::MAX;
            for &segment in segments {
                let distance_squared = (segment - self.centre).length_squared();
                if self.area.contains(segment) {
                    to_segment = to_segment.min(distance_squared);
                }
            }
            if to_segment == u64::MAX {
                return;
            }

            // Backward, because the parts of a snake tend to come one after another.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::{Angle, SnakeId, Tick};
    use crate::assets::Stage;
    use crate::game::{HostOptions, MatchInput, MatchKind, Playlist};
    use crate::protocol::{Delta, Replica};
    use crate::server::snapshots::food_in_view::FoodInView;

    fn crowded_match() -> Match {
        let source = "version = 1\nname = \"Crowd\"\nfield.radius = 2000\nsnakes.population = 120";
        let stage = Stage::parse("crowd.toml", source).unwrap();
        let stage = Playlist::new(&stage, &[], HostOptions::default());
        Match::new(MatchKind::Dedicated, stage, 1, Tick(0))
    }

    #[test]
    fn a_snake_that_drops_out_of_a_snapshot_is_called_dead_only_if_it_is() {
        // Too few for all that is in view.
        const MAX_BYTES: usize = 300;
        const SNAPSHOTS_PER_ACK: usize = 7;

        let mut game = crowded_match();
        let subject = Subject::default();
        let mut baseline = Replica::default();
        let mut shown = Replica::default();
        let mut food = FoodInView::default();
        let mut were_dead = Vec::new();
        for count in 0..300 {
            game.step(MatchInput::Tick(Vec::new()));
            game.step(MatchInput::Tick(Vec::new()));
            let area = InterestArea::around(subject, ViewShape::default(), game.world());
            let interest = area.interest(
                subject,
                &baseline.snapshot,
                food.update(area.food_area(), game.world()).to_vec(),
                &game,
            );
            let (delta, _) = Delta::encode(&baseline.snapshot, interest, MAX_BYTES);
            let next = baseline.apply(&delta).unwrap();

            for old in &shown.snapshot.snakes {
                if next.snapshot.snakes.iter().all(|new| new.id != old.id) {
                    let is_dead = game.world().snake(old.id).is_none();
                    assert_eq!(next.deaths.contains(&old.id), is_dead, "snapshot {count}");
                    were_dead.push(is_dead);
                }
            }
            shown = next;
            if count % SNAPSHOTS_PER_ACK == 0 {
                baseline = shown.clone();
            }
        }
        assert!(were_dead.contains(&true), "no snake died");
        assert!(were_dead.contains(&false), "no living snake dropped out");
    }

    #[test]
    fn of_too_many_shots_the_nearest_are_sent_in_their_order() {
        let shot_at = |x| Venom {
            shooter: SnakeId::default(),
            at: Point::units(x, 0),
            direction: Angle::default(),
            ticks_left: 1,
        };
        let furthest_first: Vec<Venom> = (0..30).rev().map(shot_at).collect();

        let sent = InterestArea::around_place(Point::ZERO, 0, ViewShape::default())
            .nearest_venom(&furthest_first, MovingLimits::PLAYER.venom);

        assert_eq!(sent, furthest_first[30 - MovingLimits::PLAYER.venom..]);
    }
}
