//! Finds the capsules near a place, at a cost that those elsewhere add nothing to.

use super::Capsule;
use crate::arena::{Area, Point, UNIT};
use std::ops::Range;

const MIN_CELL_SIZE: i32 = 128 * UNIT;
/// On a larger field the cells are larger.
const MAX_CELLS_PER_SIDE: i32 = 256;

/// Square cells over all the capsules, each with a list of those that may reach into it.
pub(super) struct CapsuleGrid {
    bounds: Area,
    cell_size: i32,
    columns: usize,
    /// The lists of all cells, row by row.
    entries: Vec<Capsule>,
    /// Where each cell's list starts in `entries`, and then where the last one ends.
    starts: Vec<u32>,
}

impl CapsuleGrid {
    /// `None` if there are no capsules.
    pub fn new(capsules: &[Capsule]) -> Option<CapsuleGrid> {
        let all_bounds = capsules.iter().map(|capsule| capsule.bounds());
        let bounds = all_bounds.reduce(|all, one| all.including(one.min).including(one.max))?;
        let size = bounds.max - bounds.min;
        let cell_size = (size.x.max(size.y) / MAX_CELLS_PER_SIDE).max(MIN_CELL_SIZE);
        let mut grid = CapsuleGrid {
            bounds,
            cell_size,
            columns: (size.x / cell_size + 1) as usize,
            entries: Vec::new(),
            starts: Vec::new(),
        };

        let mut listings = Vec::new();
        for &capsule in capsules {
            // A slanting capsule crosses few of the cells in its bounds, and a short part of it most.
            for part in capsule.parts(cell_size) {
                let cells = grid.cells_by_row(part.bounds()).flatten();
                listings.extend(cells.map(|cell| (cell, capsule)));
            }
        }
        listings.sort_unstable();
        listings.dedup();

        let cell_count = grid.columns * (size.y / cell_size + 1) as usize;
        let start_of = |cell| listings.partition_point(|&(listed, _)| listed < cell) as u32;
        grid.starts = (0..=cell_count).map(start_of).collect();
        grid.entries = listings.iter().map(|&(_, capsule)| capsule).collect();
        Some(grid)
    }

    /// Every capsule that reaches into `area`, and some near it. One may come several times.
    pub fn near(&self, area: Area) -> impl Iterator<Item = Capsule> {
        self.cells_by_row(area).flat_map(|cells| {
            let listed = self.starts[cells.start] as usize..self.starts[cells.end] as usize;
            self.entries[listed].iter().copied()
        })
    }

    /// For each row that `area` overlaps, the numbers of the cells that it overlaps there.
    fn cells_by_row(&self, area: Area) -> impl Iterator<Item = Range<usize>> + use<> {
        let Area { min, max } = self.bounds;
        let cell_of = |at: Point| {
            let column = (at.x.clamp(min.x, max.x) - min.x) / self.cell_size;
            let row = (at.y.clamp(min.y, max.y) - min.y) / self.cell_size;
            [column as usize, row as usize]
        };
        let [left, top] = cell_of(area.min);
        let [right, bottom] = cell_of(area.max);

        // An area that is made from a dishonest host's numbers may be inside out.
        let is_on_grid = area.overlaps(self.bounds) && left <= right;
        let rows = if is_on_grid { top..bottom + 1 } else { 0..0 };
        let columns = self.columns;
        rows.map(move |row| row * columns + left..row * columns + right + 1)
    }
}
