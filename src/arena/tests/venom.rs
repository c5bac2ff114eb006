//! Spitting venom, and being hit by it.

use super::*;

#[test]
fn venom_flies_350_units_costs_length_and_reloads_for_a_second() {
    let mut world = empty_world(20_000);
    let id = world.add_player(Point::ZERO, RIGHT, 20);
    world.hold_attack(id);

    let mut shots = 0;
    let mut first_shot_units = 0;
    for _ in 0..seconds(3) {
        world.step(&[]);
        for venom in world.venom() {
            let is_new = venom.ticks_left == 24;
            if is_new {
                shots += 1;
            }
            if shots == 1 {
                first_shot_units = venom.at.x / UNIT;
            }
        }
    }

    assert_eq!(shots, 3);
    assert!((335..370).contains(&first_shot_units), "{first_shot_units}");
    assert!(world.head(id).segments < 20);
}

/// Lets a snake of this length be hit once. Returns the world and the snake that was hit.
fn after_a_hit(segments: u16) -> (World, SnakeId) {
    let mut world = empty_world(20_000);
    let shooter = world.add_player(Point::ZERO, RIGHT, 20);
    let victim = world.add_player(Point::units(250, 30), DOWN, segments);
    world.hold_attack(shooter);
    assert_eq!(world.run(30), [], "nobody dies");
    (world, victim)
}

#[test]
fn a_hit_slows_and_knocks_off_tail_as_food() {
    let (world, victim) = after_a_hit(50);
    let head = world.head(victim);
    assert!(head.speed < head.size_stats().cruise_speed);
    assert_eq!(head.segments, 45);
    assert!(world.pellet_value() > 0);
}

#[test]
fn a_hit_only_slows_the_shortest_snake() {
    let (world, victim) = after_a_hit(MIN_SEGMENTS);
    let head = world.head(victim);
    assert!(head.speed < head.size_stats().cruise_speed);
    assert_eq!(head.segments, MIN_SEGMENTS);
    assert_eq!(world.pellet_value(), 0);
}
