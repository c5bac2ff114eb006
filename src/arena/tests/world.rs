//! Properties of the simulation as a whole: it repeats, and it does not allocate.

use super::*;
use rand::{RngExt, SeedableRng};
use std::collections::VecDeque;

/// The state of a snake at the end of a game.
#[derive(Debug, PartialEq)]
struct FinalSnake {
    id: SnakeId,
    head: Head,
    score: u32,
    trail: VecDeque<Point>,
}

/// The state of a world at the end of a game.
#[derive(Debug, PartialEq)]
struct FinalWorld {
    snakes: Vec<FinalSnake>,
    pellet_value: u32,
}

/// Plays half a minute with one player's random inputs, during which the tick count wraps.
fn play(world_seed: u64, input_seed: u64) -> FinalWorld {
    let player = PlayerId(1);
    let start = Tick(u32::MAX - 500);
    let mut world = World::new(Rules::endless(30), world_seed, start, &[player]);
    let mut rng = GameRng::seed_from_u64(input_seed);

    for _ in 0..seconds(30) {
        let id = world.snake_or_respawn(player);
        let steer = Steer {
            heading: Heading(rng.random()),
            boost: rng.random(),
        };
        let attack = rng.random();
        world.step(&[Order::Drive(Input { steer, attack }).to(id)]);
    }
    world.assert_consistent();

    let snakes = world.snakes().map(|snake| FinalSnake {
        id: snake.id,
        head: snake.head,
        score: snake.score,
        trail: snake.trail.clone(),
    });
    FinalWorld {
        snakes: snakes.collect(),
        pellet_value: world.pellet_value(),
    }
}

#[test]
fn one_seed_and_one_input_log_give_one_world() {
    let reference = play(1, 1);
    assert_eq!(play(1, 1), reference);
    assert_ne!(play(2, 1), reference, "the seed matters");
    assert_ne!(play(1, 2), reference, "the inputs matter");
}

#[test]
fn a_steady_tick_does_not_allocate() {
    let mut world = World::new(Rules::endless(50), 1, Tick(0), &[]);
    world.run(seconds(180));

    let mut allocating_ticks = 0;
    for _ in 0..1000 {
        let allocations = allocation_counter::measure(|| world.step(&[]));
        if allocations.count_total > 0 {
            allocating_ticks += 1;
        }
    }
    // Only a body or a pool that outgrows its largest size so far may allocate.
    assert!(allocating_ticks <= 5, "{allocating_ticks} of 1000 ticks");
}
