//! What fireflies leave, and how little of it.

use super::*;
use crate::arena::{Effect, Firefly, Heading, Mist, seconds};

const GHOST: PlayerId = PlayerId(900);

fn hold(world: &mut World, player: PlayerId, boost: bool, attack: bool) {
    let steer = Steer {
        heading: Heading(0),
        boost,
    };
    world.steer_firefly(player, Order::Drive(Input { steer, attack }));
}

#[test]
fn a_firefly_leaves_food_no_more_often_than_it_has_rested() {
    let mut world = empty_world(9000);
    world.add_firefly(GHOST, None);
    hold(&mut world, GHOST, true, false);

    world.run(Firefly::FOOD_REST_TICKS.into());
    let gift = world.pellet_value();
    world.run(3 * i32::from(Firefly::FOOD_REST_TICKS));

    assert!(gift > 0);
    assert_eq!(world.pellet_value(), 4 * gift);
}

#[test]
fn a_mist_slows_a_snake_for_a_moment_and_never_kills() {
    let mut world = empty_world(9000);
    let snake = world.add_player(Point::ZERO, RIGHT, 10);
    world.add_firefly(GHOST, None);
    hold(&mut world, GHOST, false, true);
    while world.mists().is_empty() {
        world.run(1);
    }
    world.remove_firefly(GHOST);

    let mut states = Vec::new();
    for _ in 0..seconds(10) {
        assert_eq!(deaths(&world.run(1)), []);
        states.push(world.head(snake).effects.has(Effect::Slowed));
    }

    states.dedup();
    assert_eq!(states, [false, true, false]);
    assert_eq!(world.mists(), []);
}

#[test]
fn a_crowd_of_fireflies_cannot_fill_the_field_with_mist() {
    let mut world = empty_world(900);
    for player in (0..64).map(PlayerId) {
        world.add_firefly(player, None);
        hold(&mut world, player, false, true);
    }

    let mut most = 0;
    for _ in 0..seconds(20) {
        world.run(1);
        most = most.max(world.mists().len());
    }

    assert_eq!(most, Mist::MAX_COUNT);
    assert!(
        world
            .fireflies()
            .all(|firefly| firefly.at.is_within(901 * UNIT, Point::ZERO))
    );
}
