use crate::arena::grid::Grid;
use crate::arena::snake::BodySegment;
use crate::arena::{Area, Point, UNIT};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_grid_agrees_with_a_search_of_everything(steps in prop::collection::vec((0..12u8, -700..700, -700..700, 0..400), 0..600)) {
        let (mut grid, mut all) = (Grid::new(400 * UNIT), Vec::<BodySegment>::new());
        for (number, (action, x, y, reach)) in steps.into_iter().enumerate() {
            let (at, slot) = (Point::units(x, y), number as u16);
            let area = Area::around(at, reach * UNIT);
            let is_taken = |thing: &BodySegment| area.contains(thing.at) && thing.slot.is_multiple_of(3);
            match action {
                0 if !all.is_empty() => grid.remove(all.swap_remove(number % all.len())),
                1 => {
                    grid.remove_near(area, is_taken);
                    all.retain(|thing| !is_taken(thing));
                }
                _ => {
                    grid.insert(BodySegment { at, slot });
                    all.push(BodySegment { at, slot });
                }
            }
            let mut found = Vec::new();
            grid.visit_near(area, |thing| found.extend(area.contains(thing.at).then_some(thing.slot)));
            let mut expected: Vec<u16> = all.iter().filter(|thing| area.contains(thing.at)).map(|thing| thing.slot).collect();
            found.sort_unstable();
            expected.sort_unstable();
            prop_assert_eq!((found, grid.len()), (expected, all.len()));
        }
    }
}
