//! What kills a snake, and what does not.

use super::*;

#[test]
fn the_boundary_kills_when_the_head_s_rim_crosses_it_and_is_tested_every_second_tick() {
    let size = SizeStats::of(10);
    for start_x in 900..906 {
        let mut world = empty_world(1000);
        let id = world.add_player(Point::units(start_x, 0), RIGHT, 10);

        let last_event = world.run(60).pop();

        let Some(ArenaEvent::Died {
            at, cause, stats, ..
        }) = last_event
        else {
            panic!("the snake survived");
        };
        let overshoot = at.x + size.radius - 1000 * UNIT;
        assert_eq!(cause, DeathCause::Boundary);
        assert!((1..=2 * size.cruise_speed).contains(&overshoot));
        assert!(stats.ticks.is_multiple_of(2));
        assert!(world.snake(id).is_none());
    }
}

#[test]
fn rocks_kill_like_the_boundary() {
    let mut world = empty_world(1000);
    world.add_rock(Rock {
        at: Point::units(200, 0),
        radius: 50 * UNIT,
    });
    let snake = world.add_player(Point::ZERO, RIGHT, 10);

    let cause = DeathCause::Rock;
    assert_eq!(deaths(&world.run(60)), [Casualty { snake, cause }]);
}

#[test]
fn no_head_passes_through_a_body_at_any_speed_and_the_body_gets_the_kill() {
    for offset in 0..30 {
        let mut world = empty_world(5000);
        let blocker = world.add_player(Point::units(600, 0), RIGHT, 20);
        let runner = world.add_player(Point::units(520 + offset, -300 - offset), DOWN, 20);
        world.hold_steer(runner, Steer::boosting(DOWN));

        let expected = Casualty {
            snake: runner,
            cause: DeathCause::Snake(blocker, Owner::Player(PlayerId(0))),
        };
        assert_eq!(deaths(&world.run(90)), [expected]);
        assert_eq!(world.snake(blocker).unwrap().kills, 1);
    }
}

#[test]
fn heads_that_meet_both_die_and_neither_eats() {
    let mut world = empty_world(2000);
    let first = world.add_player(Point::units(-10, 0), RIGHT, 10);
    let second = world.add_player(Point::units(10, 0), LEFT, 10);
    world.add_pellet(Point::ZERO, 200);

    let deaths = deaths(&world.run(2));

    let dead: Vec<SnakeId> = deaths.iter().map(|death| death.snake).collect();
    assert_eq!(dead, [first, second]);
    assert!(world.pellet_value() >= 200);
}

#[test]
fn a_snake_may_cross_itself() {
    let mut world = empty_world(2000);
    let id = world.add_player(Point::ZERO, RIGHT, 60);
    for _ in 0..300 {
        let hard_right = world.head(id).facing.turned(9000);
        world.hold_steer(id, Steer::cruising(hard_right));
        assert_eq!(world.run(1), []);
    }
}

#[test]
fn a_newborn_passes_through_snakes_and_they_through_it_for_two_seconds() {
    let mut world = empty_world(5000);
    let newborn = world.add_player(Point::units(-10, 0), RIGHT, 10);
    world.add_player(Point::units(10, 0), LEFT, 10);
    let snake = world.snake_in_mut(newborn.slot);
    snake.start_effect(Effect::Newborn, Tick(0));

    assert_eq!(world.run(seconds(2) - 1), []);
    assert!(!world.head(newborn).is_solid());
    world.run(1);
    assert!(world.head(newborn).is_solid());

    let spawned = world.spawn_player(PlayerId(9));
    assert!(!world.head(spawned).is_solid());
}

#[test]
fn each_shield_gets_a_snake_through_one_body() {
    for (shields, survives) in [(1, false), (2, true)] {
        let mut world = empty_world(20_000);
        let id = world.add_player(Point::ZERO, RIGHT, 10);
        world.set_shields(id, shields);
        // The second lies beyond where the first shield's ghost ends.
        for x in [100, 900] {
            world.add_player(Point::units(x, 100), DOWN, 200);
        }

        world.run(seconds(7));

        assert_eq!(world.snake(id).is_some(), survives, "{shields} shields");
    }
}

#[test]
fn a_shield_does_not_help_against_the_boundary() {
    let mut world = empty_world(700);
    let id = world.add_player(Point::ZERO, RIGHT, 10);
    world.set_shields(id, 3);

    world.run(seconds(5));

    assert!(world.snake(id).is_none());
}
