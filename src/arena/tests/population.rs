//! Where snakes spawn, and how many there are.

use super::*;
use crate::arena::grid::CELL_SIZE;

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
fn a_player_spawns_at_the_centre_of_a_full_field() {
    let mut world = crowded_world(700, 14);
    let id = world.spawn_player(PlayerId(0));
    assert_eq!(world.head(id).at, Point::ZERO);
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
