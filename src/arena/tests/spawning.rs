//! Nobody is born dead: properties of every new snake, over many stages and numbers of players.

use super::*;
use crate::arena::geometry::point::random_point_in_circle;
use crate::arena::world::spawn_fit::coiled_body;
use rand::{RngExt, SeedableRng};

const MAX_PLAYERS: u16 = 256;

fn player_ids(count: u16) -> Vec<PlayerId> {
    (0..count).map(PlayerId).collect()
}

/// Rules that a stage file could give: often cramped, rocky, shrinking, or with a boss.
fn random_rules(rng: &mut GameRng) -> Rules {
    let radius_units: u32 = rng.random_range(700..2200);
    let capacity = (3 * radius_units.pow(2) / 100_000) as u16;
    let mut rules = Rules {
        radius_units,
        npc_segments: [10, rng.random_range(10..200)],
        pellets: 0,
        ..Rules::endless(rng.random_range(1..=capacity / 2))
    };
    for _ in 0..rng.random_range(0..30) {
        rules.rocks.push(Rock {
            at: random_point_in_circle(Point::ZERO, radius_units as i32 * UNIT, rng),
            radius: rng.random_range(20..200) * UNIT,
        });
    }
    if rng.random() {
        rules.shrink = Some(Shrink {
            to_units: rng.random_range(0..radius_units),
            after_seconds: 0,
            seconds: rng.random_range(4..30),
        });
    }
    if rng.random() {
        rules.boss = Some(BossRules {
            segments: rng.random_range(20..200),
            lives: 1,
            escort: rng.random_range(0..10),
        });
    }
    rules
}

/// Whether a snake lives through going straight for `straight_ticks` and then turning about.
fn survives_turn(world: &World, snake: &Snake, straight_ticks: i32, turn: i32) -> bool {
    let mut head = snake.head;
    let mut field = world.field.clone();
    let about_turn_ticks = Angle::HALF_TURN / head.size_stats().turn_rate;
    (0..straight_ticks + about_turn_ticks).all(|tick| {
        if tick >= straight_ticks {
            head.steer = Steer::cruising(head.facing.turned(turn));
        }
        head.advance();
        field.shrink(&world.rules, world.now.since(world.started()) + tick);
        field.is_open(head.at, head.radius())
    })
}

fn has_time_to_turn(world: &World, snake: &Snake) -> bool {
    let reaction_ticks = if snake.owner.is_player() {
        [seconds(1), seconds(2)]
    } else {
        [seconds(1) / 3; 2]
    };
    reaction_ticks.into_iter().any(|ticks| {
        survives_turn(world, snake, ticks, Angle::QUARTER_TURN)
            || survives_turn(world, snake, ticks, -Angle::QUARTER_TURN)
    })
}

fn are_touching(one: &Snake, other: &Snake) -> bool {
    let reach = one.head.radius() + other.head.radius();
    let is_on_other = |at: &Point| other.trail.iter().any(|part| part.is_within(reach, *at));
    one.trail.iter().any(is_on_other)
}

/// Checks every snake that has spawned in the present tick.
#[track_caller]
fn assert_new_snakes_are_safe(world: &World, case: &str) {
    for snake in world.snakes().filter(|snake| snake.born == world.now) {
        let owner = snake.owner;
        if owner != Owner::Boss {
            assert!(has_time_to_turn(world, snake), "{case}: {owner:?} crashes");
        }
        if owner.is_player() {
            for at in coiled_body(&snake.head) {
                let hazard = world.field.hazard(at, snake.head.radius());
                assert_eq!(hazard, None, "{case}: the body of {owner:?}");
            }
        }
        for other in world.snakes().filter(|other| other.id != snake.id) {
            let must_be_apart = other.head.effects.has(Effect::Newborn)
                && (owner.is_player() || other.owner.is_player());
            let overlaps = must_be_apart && are_touching(snake, other);
            assert!(!overlaps, "{case}: {owner:?} is on {:?}", other.owner);
        }
    }
}

#[test]
fn no_snake_is_born_dead_on_any_stage_at_any_time() {
    let mut players_spawned = 0;
    for seed in 0..24 {
        let mut rng = GameRng::seed_from_u64(seed);
        let players = player_ids([1, 8, 24, MAX_PLAYERS][seed as usize % 4]);
        let mut world = World::new(random_rules(&mut rng), seed, Tick(0), &players);
        assert_new_snakes_are_safe(&world, &format!("seed {seed}"));
        players_spawned += world.totals().players;

        for tick in 1..=seconds(6) {
            world.step(&[]);
            if tick % 40 == 0 {
                world.try_spawn_player(PlayerId(MAX_PLAYERS + tick as u16));
            }
            assert_new_snakes_are_safe(&world, &format!("seed {seed}, tick {tick}"));
        }
    }
    assert!(players_spawned > 300, "only {players_spawned} found room");
}

fn rules_with_a_central_rock() -> Rules {
    Rules {
        radius_units: 1850,
        rocks: vec![Rock {
            at: Point::ZERO,
            radius: 300 * UNIT,
        }],
        ..Rules::endless(11)
    }
}

#[test]
fn more_players_than_vacant_cells_all_start_around_a_central_rock() {
    let world = World::new(rules_with_a_central_rock(), 1, Tick(0), &player_ids(64));
    assert_eq!(world.totals().players, 64);
    assert_new_snakes_are_safe(&world, "64 players");
}

#[test]
fn a_boss_and_its_escort_start_beside_a_central_rock() {
    let rules = Rules {
        boss: Some(BossRules {
            segments: 100,
            lives: 1,
            escort: 8,
        }),
        ..rules_with_a_central_rock()
    };
    let world = World::new(rules, 1, Tick(0), &[]);

    assert_eq!(world.totals().npcs, 11);
    for snake in world.snakes() {
        for &at in &snake.trail {
            let hazard = world.field.hazard(at, snake.head.radius());
            assert_eq!(hazard, None, "{:?}", snake.owner);
        }
    }
}

#[test]
fn a_huge_field_that_has_shrunk_still_takes_a_player() {
    let mut world = empty_world(60_000);
    world.rules.shrink = Some(Shrink {
        to_units: 300,
        after_seconds: 0,
        seconds: 1,
    });
    world.run(seconds(1));

    world.spawn_player(PlayerId(0));

    assert_new_snakes_are_safe(&world, "a radius of 300");
}

#[test]
fn a_field_that_is_all_rock_has_no_room() {
    let mut world = empty_world(700);
    world.add_rock(Rock {
        at: Point::ZERO,
        radius: 650 * UNIT,
    });
    assert_eq!(world.try_spawn_player(PlayerId(0)), None);
}
