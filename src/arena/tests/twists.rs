//! The rules that a twist can turn on.

use super::*;
use crate::arena::{Effect, Pace, seconds};

fn world_with(change: impl FnOnce(&mut Rules)) -> World {
    let mut rules = empty_world(9000).rules().clone();
    change(&mut rules);
    World::new(rules, 1, Tick(0), &[])
}

/// How far a new player's snake has gone after three seconds, and its length then.
fn after_a_swim(pace: Pace, boost: bool) -> Head {
    let mut world = world_with(|rules| {
        rules.pace = pace;
        rules.start_segments = 40;
    });
    let snake = world.spawn_player(PlayerId(0));
    let heading = world.head(snake).steer.heading;
    world.hold_steer(snake, Steer { heading, boost });
    world.run(seconds(3));
    world.head(snake)
}

#[test]
fn a_rush_is_as_fast_as_a_boost_and_costs_nothing() {
    let boosting = after_a_swim(Pace::Usual, true);
    assert!(boosting.segments < 40);

    for boost in [false, true] {
        let rushing = after_a_swim(Pace::Rush, boost);
        assert_eq!(rushing.speed, boosting.speed);
        assert_eq!(rushing.segments, 40);
    }
}

#[test]
fn a_slow_round_is_slower_with_and_without_the_boost() {
    for boost in [false, true] {
        assert!(after_a_swim(Pace::Slow, boost).speed < after_a_swim(Pace::Usual, boost).speed);
    }
}

#[test]
fn sliding_along_a_body_speeds_a_snake_up_only_where_the_rules_say_so() {
    let speed_beside = |grazing, gap_units| {
        let mut world = world_with(|rules| rules.grazing = grazing);
        world.add_player(Point::units(600, 0), RIGHT, 100);
        let grazer = world.add_player(Point::units(0, gap_units), RIGHT, 10);
        world.run(seconds(1));
        world.head(grazer).speed
    };

    let usual = speed_beside(false, 55);
    assert!(speed_beside(true, 55) > usual);
    assert_eq!(speed_beside(true, 300), usual);
}

#[test]
fn blinking_snakes_are_ghosts_together_and_solid_in_between() {
    let mut world = world_with(|rules| rules.blinking = true);
    let snakes = [0, 500].map(|y| world.add_player(Point::units(-4000, y), RIGHT, 10));

    let mut changes = Vec::new();
    for _ in 0..seconds(25) {
        world.run(1);
        let [first, second] = snakes.map(|snake| world.head(snake).effects.has(Effect::Ghost));
        assert_eq!(first, second);
        changes.push(first);
    }

    changes.dedup();
    assert_eq!(changes[..4], [false, true, false, true]);
}
