//! A serialised world is restored only if the rules could have led to it. These are the lies that
//! a fuzzer seldom hits on.

use super::*;
use crate::untrusted::Impossible;
use strum::VariantArray;

const MAX_PLAYERS: usize = 4;

fn restore_under(rules: Rules, world: &World) -> Result<World, Impossible> {
    let unchecked = postcard::from_bytes(&postcard::to_stdvec(world).unwrap()).unwrap();
    World::restore(unchecked, rules, MAX_PLAYERS)
}

/// The part that is blamed once `falsify` has changed an honest world.
fn blamed_part(falsify: impl FnOnce(&mut World)) -> &'static str {
    let rules = Rules::endless(200);
    let mut world = World::new(rules.clone(), 1, Tick(0), &[PlayerId(1)]);
    world.run(10);
    assert!(restore_under(rules.clone(), &world).is_ok());

    falsify(&mut world);
    restore_under(rules, &world).err().unwrap().0
}

/// Moves a whole snake, so that its head is at `to`.
fn carry(snake: &mut Snake, to: Point) {
    let offset = to - snake.head.at.rounded();
    snake.head.at = snake.head.at + offset;
    for segment in &mut snake.trail {
        *segment = *segment + offset;
    }
}

#[test]
fn a_snake_far_beyond_the_field_is_refused() {
    let banish = |world: &mut World| carry(&mut world.snakes[0], Point::units(100_000, 0));
    assert_eq!(blamed_part(banish), "place of a snake");
}

#[test]
fn a_shot_exactly_on_the_boundary_is_kept_and_one_beyond_it_is_refused() {
    let shoot = |world: &mut World, beyond: i32| {
        let shot = Venom {
            shooter: world.snakes[0].id,
            at: Point {
                x: world.field.radius + beyond,
                y: 0,
            },
            direction: RIGHT,
            ticks_left: 1,
        };
        world.venom.push(shot);
    };
    let rules = Rules::endless(200);
    let mut world = World::new(rules.clone(), 1, Tick(0), &[]);
    shoot(&mut world, 0);

    assert!(restore_under(rules, &world).is_ok());
    assert_eq!(blamed_part(|world| shoot(world, 1)), "venom");
}

#[test]
fn an_npc_in_a_team_is_refused() {
    let recruit = |world: &mut World| {
        let npc = world.snakes().find(|snake| !snake.owner.is_player());
        world.set_team(npc.unwrap().id, Some(Team::VARIANTS[0]));
    };
    assert_eq!(blamed_part(recruit), "snake");
}

#[test]
fn more_snakes_than_the_rules_or_the_players_explain_are_refused() {
    let add_npcs = |world: &mut World| {
        world.rules.population += 10;
        world.run(2);
    };
    assert_eq!(blamed_part(add_npcs), "population");

    let add_players = |world: &mut World| {
        for id in 0..MAX_PLAYERS as u16 {
            world.spawn_player(PlayerId(10 + id));
        }
    };
    assert_eq!(blamed_part(add_players), "population");
}

#[test]
fn npcs_that_all_lie_in_one_place_are_refused() {
    let pile_up = |world: &mut World| {
        for snake in &mut world.snakes {
            carry(snake, Point::units(100, 100));
        }
    };
    assert_eq!(blamed_part(pile_up), "crowd");
}

#[test]
fn a_heap_of_food_in_one_cell_is_refused() {
    let pile_up = |world: &mut World| {
        for _ in 0..10_000 {
            world.add_pellet(Point::ZERO, 1);
        }
    };
    assert_eq!(blamed_part(pile_up), "heap of food");
}

#[test]
fn a_slot_that_is_both_free_and_taken_is_refused() {
    assert_eq!(blamed_part(|world| world.free_slots.push(0)), "slots");
}

#[test]
fn a_body_that_has_come_off_its_head_is_refused() {
    let detach = |world: &mut World| world.snakes[0].head.at.x += 2 * SEGMENT_SPACING;
    assert_eq!(blamed_part(detach), "snake");
}

#[test]
fn a_generator_that_gives_only_zeros_is_refused() {
    let zeros = postcard::from_bytes(&[0; 4]).unwrap();
    assert_eq!(blamed_part(|world| world.rng = zeros), "random generator");
}
