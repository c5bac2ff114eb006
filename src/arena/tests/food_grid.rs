//! Compares the food grid with a plain list, over random insertions, removals and searches.

use crate::arena::food::food_grid::FoodGrid;
use crate::arena::{Area, Food, FoodKind, Point, UNIT};
use crate::test_support::repeatable_config;
use proptest::prelude::*;

/// A change to make to both the grid and the list.
#[derive(Clone, Copy, Debug)]
enum GridEdit {
    Insert,
    TakeSomeWithin,
    SaveAndRestore,
}

/// An edit, and the circle where it is made and then searched.
#[derive(Debug)]
struct GridTestStep {
    edit: GridEdit,
    at: Point,
    radius: i32,
}

/// Mostly insertions, so that cells overflow their chunks. Some circles reach beyond the grid.
fn any_step() -> impl Strategy<Value = GridTestStep> {
    let edit = prop_oneof![
        40 => Just(GridEdit::Insert),
        8 => Just(GridEdit::TakeSomeWithin),
        1 => Just(GridEdit::SaveAndRestore),
    ];
    let coordinate = -400 * UNIT..400 * UNIT;
    let circle = (coordinate.clone(), coordinate, 0..300 * UNIT);
    (edit, circle).prop_map(|(edit, (x, y, radius))| {
        let at = Point { x, y };
        GridTestStep { edit, at, radius }
    })
}

fn sorted_within(radius: i32, centre: Point, mut food: Vec<Food>) -> Vec<Food> {
    food.retain(|piece| piece.at.is_within(radius, centre));
    food.sort_unstable();
    food
}

fn check_against_a_list(steps: Vec<GridTestStep>) {
    let mut grid = FoodGrid::new(400 * UNIT);
    let mut list = Vec::new();

    for (index, GridTestStep { edit, at, radius }) in steps.into_iter().enumerate() {
        match edit {
            GridEdit::Insert => {
                let hue = index as u8;
                let food = Food {
                    at: at.rounded(),
                    kind: FoodKind::Pellet { value: 1, hue },
                };
                grid.insert(food);
                list.push(food);
            }
            GridEdit::TakeSomeWithin => {
                grid.take_within(radius, at, is_chosen);
                list.retain(|food| !(is_chosen(food) && food.at.is_within(radius, at)));
            }
            GridEdit::SaveAndRestore => {
                let unchecked = postcard::from_bytes(&postcard::to_stdvec(&grid).unwrap()).unwrap();
                grid = FoodGrid::restore(unchecked, 400 * UNIT).unwrap();
            }
        }

        let mut visited = Vec::new();
        grid.visit_near(Area::around(at, radius), |group| {
            visited.extend(group.iter());
        });
        let expected = sorted_within(radius, at, list.clone());
        assert_eq!(sorted_within(radius, at, visited), expected);
        assert_eq!(grid.pellet_count(), list.len());
        if !expected.is_empty() {
            assert!(grid.may_have_food_within(radius, at));
        }
    }
}

/// Picks about two pieces in three.
fn is_chosen(food: &Food) -> bool {
    matches!(food.kind, FoodKind::Pellet { hue, .. } if !hue.is_multiple_of(3))
}

proptest! {
    #![proptest_config(repeatable_config(64))]

    #[test]
    fn the_grid_agrees_with_a_plain_list(steps in prop::collection::vec(any_step(), 0..600)) {
        check_against_a_list(steps);
    }
}
