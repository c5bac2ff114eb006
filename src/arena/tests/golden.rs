//! Pins the simulation: one seed and one list of orders must always give this arena, even
//! if it is serialised and restored on the way.
//!
//! A change to the rules changes the hash. Update it on purpose, raise `protocol::VERSION` if the
//! motion changed, and say why in the commit.

use super::*;
use crate::arena::GameRng;
use rand::{RngExt, SeedableRng};
use serde::Serialize;
use serde::de::DeserializeOwned;

const EXPECTED_HASH: &str = "cc850504f4c9db9064a562d618e312dd87c51a2e6b615567323598bc8494c25d";
const TICKS: i32 = 5000;
const PLAYERS: [PlayerId; 2] = [PlayerId(1), PlayerId(2)];

/// How often each rule came into play, so that the hash is known to cover it.
#[derive(Debug, Default)]
struct RuleCoverage {
    deaths: usize,
    items_used: usize,
    ticks_with_venom: usize,
    ticks_of_boss_warning: usize,
}

impl RuleCoverage {
    fn count(&mut self, world: &World) {
        for event in world.events() {
            match event {
                ArenaEvent::Died { .. } => self.deaths += 1,
                ArenaEvent::ItemUsed { .. } => self.items_used += 1,
                ArenaEvent::ItemPickedUp { .. } => {}
            }
        }
        if !world.venom().is_empty() {
            self.ticks_with_venom += 1;
        }
        if let Some(boss) = world.boss()
            && boss.head.effects.has(Effect::ChargeWarning)
        {
            self.ticks_of_boss_warning += 1;
        }
    }
}

fn rules_with_everything() -> Rules {
    let rock = Rock {
        at: Point::units(900, -700),
        radius: 120 * UNIT,
    };
    Rules {
        radius_units: 2600,
        items: 80,
        rocks: vec![rock],
        shrink: Some(Shrink {
            to_units: 2000,
            after_seconds: 20,
            seconds: 50,
        }),
        boss: Some(BossRules {
            segments: 150,
            lives: 9,
            escort: 2,
        }),
        ..Rules::endless(24)
    }
}

/// The first player steers at random with bumpers, and uses what it finds. The autopilot steers the
/// second.
fn scripted_orders(world: &mut World, script: &mut GameRng) -> Vec<SnakeOrder> {
    let [first, second] = PLAYERS.map(|player| world.snake_or_respawn(player));
    world.set_bumpers(first, true);
    let mut orders = vec![Order::Autopilot.to(second)];
    if script.random_ratio(1, 20) {
        let steer = Steer {
            heading: Heading(script.random()),
            boost: script.random_ratio(1, 5),
        };
        let attack = script.random();
        orders.push(Order::Drive(Input { steer, attack }).to(first));
    }
    if let Some(item) = world.snake(first).unwrap().inventory.items().next() {
        orders.push(Order::Use(item).to(first));
    }
    orders
}

fn hash_world(world: &World, hasher: &mut blake3::Hasher) {
    for snake in world.snakes() {
        let state = (
            snake.id,
            snake.owner,
            snake.head,
            snake.score,
            snake.kills,
            snake.inventory,
            &snake.trail,
        );
        hasher.update(&postcard::to_stdvec(&state).unwrap());
    }
    let everywhere = Area::around(Point::ZERO, world.rules().radius_units as i32 * UNIT);
    let mut food = world.all_food_in(everywhere);
    food.sort_unstable();
    let rest = (world.now(), food, world.venom(), world.totals());
    hasher.update(&postcard::to_stdvec(&rest).unwrap());
}

#[test]
fn a_seeded_arena_with_items_venom_and_a_boss_keeps_its_hash() {
    let mut world = World::new(rules_with_everything(), 7, Tick(u32::MAX - 1000), &PLAYERS);
    let mut script = GameRng::seed_from_u64(11);
    let mut hasher = blake3::Hasher::new();
    let mut coverage = RuleCoverage::default();

    for tick in 1..=TICKS {
        let orders = scripted_orders(&mut world, &mut script);
        world.step(&orders);
        coverage.count(&world);
        if tick % 100 == 0 {
            hash_world(&world, &mut hasher);
        }
    }

    assert!(coverage.deaths > 10, "{coverage:?}");
    assert!(coverage.items_used > 10, "{coverage:?}");
    assert!(coverage.ticks_with_venom > 100, "{coverage:?}");
    assert!(coverage.ticks_of_boss_warning > 100, "{coverage:?}");
    assert_eq!(hasher.finalize().to_hex().as_str(), EXPECTED_HASH);
}

fn hash_of(world: &World) -> blake3::Hash {
    let mut hasher = blake3::Hasher::new();
    hash_world(world, &mut hasher);
    hasher.finalize()
}

fn round_trip<T: Serialize + DeserializeOwned>(value: &T) -> T {
    postcard::from_bytes(&postcard::to_stdvec(value).unwrap()).unwrap()
}

#[test]
fn an_arena_restored_in_mid_game_continues_with_the_same_states() {
    let goal = Goal::Kills(1000);
    let rules = Rules {
        goal: Some(goal),
        ..rules_with_everything()
    };
    let mut world = World::new(rules, 7, Tick(u32::MAX - 1000), &PLAYERS);
    let mut tracker = GoalTracker::default();
    let mut script = GameRng::seed_from_u64(11);
    for _ in 0..TICKS / 2 {
        let orders = scripted_orders(&mut world, &mut script);
        world.step(&orders);
        tracker.update(goal, &world);
    }

    let unchecked = postcard::from_bytes(&postcard::to_stdvec(&world).unwrap()).unwrap();
    let mut restored = World::restore(unchecked, world.rules().clone(), PLAYERS.len()).unwrap();
    let mut restored_tracker = round_trip(&tracker);
    let mut restored_script = script.clone();

    for tick in TICKS / 2..TICKS {
        let orders = scripted_orders(&mut world, &mut script);
        world.step(&orders);
        tracker.update(goal, &world);

        let orders = scripted_orders(&mut restored, &mut restored_script);
        restored.step(&round_trip(&orders));
        restored_tracker.update(goal, &restored);

        assert_eq!(restored.events(), world.events(), "tick {tick}");
        assert_eq!(restored_tracker.progress(), tracker.progress());
        if tick % 100 == 0 {
            assert_eq!(hash_of(&restored), hash_of(&world), "tick {tick}");
        }
    }
    let is_identical = postcard::to_stdvec(&restored) == postcard::to_stdvec(&world);
    assert!(is_identical, "the two arenas serialise differently");
}
