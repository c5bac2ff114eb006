//! Deltas between the snapshots of a world with one snake, and of rows of pellets.

use super::removals::Removals;
use super::*;
use crate::arena::{
    Food, FoodKind, Heading, Input, Inventory, Order, PlayerId, Point, Rules, Snake, Steer, Tick,
    World,
};
use crate::game::RoundState;
use crate::protocol::{Snapshot, encoded_size};

const PLAYER: PlayerId = PlayerId(1);
const AMPLE_BYTES: usize = 1100;

/// A world with nothing in it but the player's snake, which is heading right.
fn world_with_one_snake() -> World {
    let rules = Rules {
        population: 0,
        pellets: 0,
        items: 0,
        ..Rules::endless(1)
    };
    let mut world = World::new(rules, 1, Tick(0), &[PLAYER]);
    drive(&mut world, Heading(0), 1);
    world
}

fn the_snake(world: &World) -> &Snake {
    world.snake_of(PLAYER).unwrap()
}

fn drive(world: &mut World, heading: Heading, ticks: u32) {
    let input = Input {
        steer: Steer {
            heading,
            boost: false,
        },
        attack: false,
    };
    let id = the_snake(world).id;
    for _ in 0..ticks {
        world.step(&[Order::Drive(input).to(id)]);
    }
}

fn interest_in_snake(world: &World) -> Interest<'_> {
    Interest {
        tick: world.now(),
        prize: None,
        snakes: vec![the_snake(world)],
        ..interest_in_food(Vec::new())
    }
}

fn interest_in_food(food: Vec<Food>) -> Interest<'static> {
    Interest {
        tick: Tick(0),
        prize: None,
        round_state: RoundState::default(),
        inventory: Inventory::default(),
        centre: Point::ZERO,
        snakes: Vec::new(),
        food,
    }
}

/// Pellets on the x axis, at these distances from the centre of the view.
fn pellets(distances: impl IntoIterator<Item = i32>) -> Vec<Food> {
    let pellet_at = |x| Food {
        at: Point::units(x, 0),
        kind: FoodKind::Pellet { value: 1, hue: 0 },
    };
    distances.into_iter().map(pellet_at).collect()
}

/// The client's replica once it has had a full snapshot of `interest`.
fn baseline_of(interest: Interest) -> Replica {
    let (delta, _) = Delta::encode(&Snapshot::default(), interest, AMPLE_BYTES);
    Replica::default().apply(&delta).unwrap()
}

#[test]
fn the_client_rebuilds_the_snapshot_that_the_server_keeps() {
    let mut world = world_with_one_snake();
    let baseline = baseline_of(interest_in_snake(&world));
    drive(&mut world, Heading(64), 20);

    let (delta, kept) = Delta::encode(&baseline.snapshot, interest_in_snake(&world), AMPLE_BYTES);
    let replica = baseline.apply(&delta).unwrap();

    assert_eq!(replica.snapshot, kept);
    assert_eq!(the_snake(&world).trail, replica.bodies[0]);
}

#[test]
fn a_snake_that_holds_its_course_costs_an_empty_mask_and_its_new_segments() {
    let mut world = world_with_one_snake();
    let baseline = baseline_of(interest_in_snake(&world));
    let laid_before = the_snake(&world).head.segments_laid;
    drive(&mut world, Heading(0), 10);
    let laid_since = usize::from(the_snake(&world).head.segments_laid - laid_before);

    let (delta, _) = Delta::encode(&baseline.snapshot, interest_in_snake(&world), AMPLE_BYTES);

    let (mask, segment_steps) = delta.snake_numbers.split_first().unwrap();
    assert_eq!(*mask, 0);
    assert_eq!(segment_steps.len(), 2 * laid_since);
}

#[test]
fn a_snake_that_turns_has_fields_in_its_mask() {
    let mut world = world_with_one_snake();
    let baseline = baseline_of(interest_in_snake(&world));
    drive(&mut world, Heading(64), 2);

    let (delta, _) = Delta::encode(&baseline.snapshot, interest_in_snake(&world), AMPLE_BYTES);

    assert_ne!(delta.snake_numbers[0], 0);
}

#[test]
fn food_that_the_client_has_is_not_sent_again() {
    let baseline = baseline_of(interest_in_food(pellets([10, 20, 30])));

    let same = interest_in_food(pellets([10, 20, 30]));
    let (delta, _) = Delta::encode(&baseline.snapshot, same, AMPLE_BYTES);

    assert_eq!(delta, Delta::default());
}

#[test]
fn eaten_food_is_removed_by_its_index_in_the_baseline() {
    let baseline = baseline_of(interest_in_food(pellets([10, 20, 30])));

    let one_eaten = interest_in_food(pellets([10, 30]));
    let (delta, _) = Delta::encode(&baseline.snapshot, one_eaten, AMPLE_BYTES);

    let second = Removals::from_indices([1].into_iter());
    assert_eq!(delta.changes, [DeltaChange::FoodRemoved(second)]);
}

#[test]
fn a_view_too_crowded_for_one_packet_streams_in_nearest_first() {
    let crowded = || interest_in_food(pellets(0..20));
    let max_bytes = 150;

    let (first, _) = Delta::encode(&Snapshot::default(), crowded(), max_bytes);
    assert!(encoded_size(&first) <= max_bytes);
    let partial = Replica::default().apply(&first).unwrap();
    assert_eq!(partial.snapshot.food, pellets(0..12));

    let (second, _) = Delta::encode(&partial.snapshot, crowded(), max_bytes);
    let whole = partial.apply(&second).unwrap();
    assert_eq!(whole.snapshot.food, pellets(0..20));
}

#[test]
fn a_delta_that_is_cut_short_is_refused() {
    let world = world_with_one_snake();
    let empty = Replica::default();
    let (mut delta, _) = Delta::encode(&empty.snapshot, interest_in_snake(&world), AMPLE_BYTES);

    delta.snake_numbers.pop();

    assert_eq!(empty.apply(&delta), None);
}
