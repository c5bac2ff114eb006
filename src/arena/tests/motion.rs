//! Speed, turning, boost and growth.

use super::*;
use crate::arena::snakes::tuning::{mass_of, segments_of};

fn to_units(steps: i32) -> f64 {
    f64::from(steps) / f64::from(UNIT)
}

/// Runs the world for a second, and returns how many units a snake has moved.
fn measure_speed(world: &mut World, id: SnakeId) -> f64 {
    let start = world.head(id).at;
    world.run(seconds(1));
    to_units((world.head(id).at - start).length())
}

/// Turns a snake that faces right for half a second, and returns its radians per second.
fn measure_turn_rate(world: &mut World, id: SnakeId) -> f64 {
    // Just short of a half turn, so that it turns clockwise.
    world.hold_steer(id, Steer::cruising(LEFT.turned(-300)));
    world.run(seconds(1) / 2);
    2.0 * f64::from(world.head(id).facing.0) / f64::from(Angle::RADIAN)
}

#[track_caller]
fn assert_within_3_percent(measured: f64, expected: f64) {
    let error = (measured / expected - 1.0).abs();
    assert!(error < 0.03, "{measured} is not {expected}");
}

#[test]
fn width_speed_turning_and_zoom_follow_the_length() {
    for (segments, width, speed, turn_rate, zoom) in [
        (10, 31.0, 181.0, 4.1, 1160.0),
        (100, 56.0, 192.0, 3.2, 800.0),
        (300, 111.0, 216.0, 1.6, 700.0),
    ] {
        let mut world = empty_world(20_000);
        let id = world.add_player(Point::ZERO, RIGHT, segments);

        assert_within_3_percent(measure_speed(&mut world, id), speed);
        assert_within_3_percent(measure_turn_rate(&mut world, id), turn_rate);
        assert_within_3_percent(to_units(2 * world.head(id).radius()), width);
        assert_within_3_percent(world.head(id).size_stats().zoom.into(), zoom);
    }
}

#[test]
fn the_longest_snake_is_six_times_the_base_width() {
    assert_eq!(SizeStats::of(MAX_SEGMENTS).radius, 6 * 29 * UNIT / 2);
}

#[test]
fn a_new_snake_has_ten_segments_that_stay_24_units_apart() {
    let mut world = empty_world(3000);
    let id = world.spawn_player(PlayerId(1));
    world.run(50);

    let trail = Vec::from(world.snake(id).unwrap().trail.clone());
    assert_eq!(trail.len(), 10);
    for pair in trail.windows(2) {
        let spacing = to_units((pair[0] - pair[1]).length());
        assert!((spacing - 24.0).abs() < 2.0, "{spacing}");
    }
}

#[test]
fn boost_ramps_up_costs_length_and_leaves_it_as_food() {
    let mut world = empty_world(20_000);
    let id = world.add_player(Point::ZERO, RIGHT, 30);
    world.hold_steer(id, Steer::boosting(RIGHT));

    let while_accelerating = measure_speed(&mut world, id);
    assert!((250.0..420.0).contains(&while_accelerating));
    let top_speed = measure_speed(&mut world, id);
    assert!((top_speed - 437.0).abs() < 2.0);
    assert!(world.head(id).segments < 30);
    assert!(world.pellet_value() > 0);

    world.run(seconds(30));
    assert_eq!(world.head(id).segments, MIN_SEGMENTS);
    assert!(!world.head(id).is_boosting());
}

#[test]
fn growth_slows_with_size() {
    assert!(mass_of(101) - mass_of(100) > 2 * (mass_of(11) - mass_of(10)));
}

#[test]
fn each_length_begins_exactly_at_its_mass() {
    for segments in MIN_SEGMENTS + 1..=MAX_SEGMENTS {
        assert_eq!(segments_of(mass_of(segments)), segments);
        assert_eq!(segments_of(mass_of(segments) - 1), segments - 1);
    }
}
