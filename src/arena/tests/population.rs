//! Where snakes spawn, and how many there are.

use super::*;
use crate::arena::geometry::grid::CELL_SIZE;
use std::collections::BTreeSet;

fn crowded_world(radius_units: u32, population: u16) -> World {
    let rules = Rules {
        radius_units,
        ..Rules::endless(population)
    };
    World::new(rules, 3, Tick(0), &[])
}

fn remove_an_npc(world: &mut World) {
    let npc = world.snakes().find(|snake| !snake.owner.is_player());
    world.remove(npc.unwrap().id);
}

#[track_caller]
fn assert_settles_at(world: &mut World, players: u32, npcs: u32) {
    world.run(4);
    assert_eq!(world.totals().players, players);
    assert_eq!(world.totals().npcs, npcs);
}

#[test]
fn the_first_npcs_stand_at_the_centres_of_distinct_cells_inside_the_field() {
    let world = crowded_world(1500, 60);

    let mut positions: Vec<Point> = world.snakes().map(|snake| snake.head.at).collect();
    positions.sort_unstable();
    positions.dedup();
    assert_eq!(positions.len(), 60);

    for at in positions {
        assert_eq!(at.x.rem_euclid(CELL_SIZE), CELL_SIZE / 2);
        assert_eq!(at.y.rem_euclid(CELL_SIZE), CELL_SIZE / 2);
        let outer_corner = Point {
            x: at.x.abs() + CELL_SIZE / 2,
            y: at.y.abs() + CELL_SIZE / 2,
        };
        assert!(outer_corner.length() <= 1500 * UNIT);
    }
}

#[test]
fn a_player_spawns_clear_of_other_snakes() {
    let mut world = World::new(Rules::endless(30), 3, Tick(0), &[]);
    for player in 0..10 {
        let id = world.spawn_player(PlayerId(player));
        let nine_cells = Area::around(world.head(id).at, 3 * CELL_SIZE / 2 - 1);
        world.segments_in(nine_cells, |_, snake| assert_eq!(snake.id, id));
    }
}

#[test]
fn without_a_vacant_cell_a_player_spawns_in_the_clearest_spot() {
    let mut world = empty_world(700);
    for y in [-600, -400, -200, 0, 400, 600] {
        world.add_player(Point::units(700, y), RIGHT, 60);
    }

    let id = world.spawn_player(PlayerId(99));

    let (_, y) = world.head(id).at.to_units();
    assert!((150..250).contains(&y), "{y} is not amid the widest gap");
}

/// The numbers that name the living NPCs and escorts, without repeats.
fn distinct_names(world: &World) -> BTreeSet<u8> {
    let names = world.snakes().filter_map(|snake| match snake.owner {
        Owner::Npc(name, _) | Owner::Escort(name) | Owner::Challenger(name, _) => Some(name),
        Owner::Player(_) | Owner::Boss => None,
    });
    names.collect()
}

#[test]
fn npcs_and_escorts_have_distinct_names_through_many_respawns() {
    let rules = Rules {
        boss: Some(BossRules {
            segments: 100,
            lives: 1,
            escort: 30,
        }),
        ..Rules::endless(257)
    };
    let mut world = World::new(rules, 1, Tick(0), &[]);
    for index in 0..200 {
        assert_eq!(distinct_names(&world).len(), 256);
        // The boss has the first slot.
        let npc = world.snakes().nth(1 + index).unwrap().id;
        world.remove(npc);
        world.run(2);
    }
}

#[test]
fn more_npcs_than_names_use_every_name() {
    let world = World::new(Rules::endless(300), 1, Tick(0), &[]);
    assert_eq!(distinct_names(&world).len(), 256);
}

#[test]
fn players_plus_npcs_are_held_at_the_stage_s_number() {
    let mut world = World::new(Rules::endless(10), 3, Tick(0), &[PlayerId(1)]);
    assert_settles_at(&mut world, 1, 9);

    remove_an_npc(&mut world);
    assert_settles_at(&mut world, 1, 9);

    let second_player = world.spawn_player(PlayerId(2));
    remove_an_npc(&mut world);
    assert_settles_at(&mut world, 2, 8);

    world.remove(second_player);
    assert_settles_at(&mut world, 1, 9);
}
