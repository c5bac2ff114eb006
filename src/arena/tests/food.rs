//! Eating, remains, and the supply of food.

use super::*;
use crate::arena::geometry::grid::{CELL_SIZE, GridCell};
use crate::arena::snakes::tuning::mass_of;

#[test]
fn food_is_eaten_from_a_head_s_width_away_and_raises_score_and_length() {
    let mut world = empty_world(2000);
    let id = world.add_player(Point::ZERO, RIGHT, 10);
    world.add_pellet(Point::units(100, 42), 12);
    world.add_pellet(Point::units(100, -60), 7);

    world.run(60);

    assert_eq!(world.snake(id).unwrap().score, 12);
    assert_eq!(world.head(id).segments, 12);
    assert_eq!(world.pellet_value(), 7, "the further pellet is left");
}

#[test]
fn death_clears_the_grid_and_scatters_three_quarters_along_the_body() {
    let mut world = empty_world(5000);
    let id = world.add_player(Point::units(2000, 0), RIGHT, 100);

    world.remove(id);

    assert_eq!(world.totals().segments, 0);
    assert_eq!(world.pellet_value(), mass_of(100) * 3 / 4);
    let near_the_tail = Area::around(Point::units(-250, 0), 100 * UNIT);
    assert!(world.all_food_in(near_the_tail).len() > 3);
}

#[test]
fn once_a_minute_each_empty_cell_gets_food() {
    let mut world = empty_world(1500);
    world.rules.pellets = 1;

    world.run(seconds(60));

    let grid = world.food.grid();
    let inner_cells: Vec<GridCell> = (0..grid.cell_count())
        .map(|index| grid.cell(index))
        .filter(|&cell| world.field.is_open(cell.centre(), CELL_SIZE))
        .collect();
    assert!(!inner_cells.is_empty());
    for cell in inner_cells {
        assert!(!world.food.is_cell_empty(cell), "{cell:?}");
    }
}

#[test]
fn without_the_refill_a_field_keeps_to_its_number_of_pellets() {
    let mut world = empty_world(3000);
    world.rules.pellets = 50;
    world.rules.refill = false;

    world.run(seconds(120));

    assert_eq!(world.totals().food, 50);
}

#[test]
fn an_arena_has_80_pellets_a_snake_and_a_radius_of_670_root_n() {
    let world = World::new(Rules::endless(100), 3, Tick(0), &[]);
    assert_eq!(world.field.radius, 6700 * UNIT);
    assert!((7900..=8000).contains(&world.totals().food));
}

#[test]
fn the_field_shrinks_on_time_and_its_food_goes_with_it() {
    let rules = Rules {
        radius_units: 1500,
        population: 0,
        shrink: Some(Shrink {
            to_units: 700,
            after_seconds: 2,
            seconds: 4,
        }),
        ..Rules::endless(5)
    };
    let mut world = World::new(rules, 1, Tick(0), &[]);

    world.run(seconds(2));
    assert_eq!(world.field.radius / UNIT, 1500);
    world.run(seconds(2));
    assert_eq!(world.field.radius / UNIT, 1100);
    world.run(seconds(4));
    assert_eq!(world.field.radius / UNIT, 700);

    for food in world.all_food_in(Area::around(Point::ZERO, 1500 * UNIT)) {
        assert!(food.at.length() <= 700 * UNIT, "{food:?}");
    }
}

#[test]
fn placed_food_comes_back_after_it_has_been_eaten() {
    let at = Point::units(100, 0);
    let mut rules = walled_rules(&[]);
    rules.places.food.push(PlacedFood { at, item: None });
    let mut world = world_of(rules, 1);
    world.add_player(Point::ZERO, RIGHT, 10);

    world.run(seconds(1));
    assert_eq!(world.all_food_in(Area::around(at, 0)), []);

    world.run(seconds(10));
    assert_eq!(world.all_food_in(Area::around(at, 0)).len(), 1);
}
