//! Compares the grid with a plain list, over random insertions, removals and searches.

use crate::arena::grid::Grid;
use crate::arena::snake::BodySegment;
use crate::arena::{Area, Point, UNIT};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A change to make to both the grid and the list.
#[derive(Clone, Copy, Debug)]
enum GridEdit {
    Insert,
    RemoveOne,
    RemoveSomeInArea,
}

/// An edit, and the place where it is made and then searched.
#[derive(Debug)]
struct GridTestStep {
    edit: GridEdit,
    at: Point,
    area: Area,
}

/// Mostly insertions, so that cells overflow their chunks. Some points lie beyond the grid.
fn any_step() -> impl Strategy<Value = GridTestStep> {
    let edit = prop_oneof![
        10 => Just(GridEdit::Insert),
        1 => Just(GridEdit::RemoveOne),
        1 => Just(GridEdit::RemoveSomeInArea),
    ];
    (edit, -700..700, -700..700, 0..400).prop_map(|(edit, x, y, radius)| {
        let at = Point::units(x, y);
        let area = Area::around(at, radius * UNIT);
        GridTestStep { edit, at, area }
    })
}

fn sorted_slots_in(area: Area, segments: &[BodySegment]) -> Vec<u16> {
    let inside = segments.iter().filter(|segment| area.contains(segment.at));
    let mut slots: Vec<u16> = inside.map(|segment| segment.slot).collect();
    slots.sort_unstable();
    slots
}

fn check_against_a_list(steps: Vec<GridTestStep>) {
    let mut grid = Grid::new(400 * UNIT);
    let mut list = Vec::new();

    for (index, GridTestStep { edit, at, area }) in steps.into_iter().enumerate() {
        match edit {
            GridEdit::Insert => {
                let slot = index as u16;
                grid.insert(BodySegment { at, slot });
                list.push(BodySegment { at, slot });
            }
            GridEdit::RemoveOne => {
                if !list.is_empty() {
                    grid.remove(list.swap_remove(index % list.len()));
                }
            }
            GridEdit::RemoveSomeInArea => {
                grid.remove_near(area, |segment| is_chosen(segment, area));
                list.retain(|segment| !is_chosen(segment, area));
            }
        }

        let mut visited = Vec::new();
        grid.visit_near(area, |segment| visited.push(*segment));
        let found = sorted_slots_in(area, &visited);
        assert_eq!(found, sorted_slots_in(area, &list));
        assert_eq!(grid.len(), list.len());
    }
}

/// Picks about a third of the segments in an area.
fn is_chosen(segment: &BodySegment, area: Area) -> bool {
    area.contains(segment.at) && segment.slot.is_multiple_of(3)
}

fn repeatable_config() -> ProptestConfig {
    ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(repeatable_config())]

    #[test]
    fn the_grid_agrees_with_a_plain_list(steps in prop::collection::vec(any_step(), 0..600)) {
        check_against_a_list(steps);
    }
}
