//! The square cells that the field is divided into, so that a search reads only what lies near.
//!
//! The `BodyGrid` and the `FoodGrid` each keep a list for every cell.

use crate::arena::{Area, Point, UNIT};
use std::ops::Range;

/// The side of a square cell.
pub const CELL_SIZE: i32 = 256 * UNIT;

/// The cells that cover a field. A point beyond them belongs to the nearest cell.
#[derive(Clone, Copy)]
pub struct Grid {
    cells_per_side: i32,
}

/// One cell of a [`Grid`]. Column 0 and row 0 start at the field's centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridCell {
    pub column: i32,
    pub row: i32,
}

/// The rectangle of cells that an area overlaps.
pub struct CellBlock {
    pub first: GridCell,
    pub last: GridCell,
}

impl Grid {
    /// The grid for a field of this radius.
    pub fn new(radius: i32) -> Grid {
        Grid {
            cells_per_side: 2 * (radius / CELL_SIZE + 1),
        }
    }

    pub fn cell_count(self) -> usize {
        (self.cells_per_side * self.cells_per_side) as usize
    }

    /// The number of a cell, counted row by row.
    pub fn index_of(self, cell: GridCell) -> usize {
        let middle = self.cells_per_side / 2;
        ((cell.row + middle) * self.cells_per_side + cell.column + middle) as usize
    }

    /// The numbers of a block's cells in one of its rows.
    pub fn indices_in_row(self, block: &CellBlock, row: i32) -> Range<usize> {
        let start = self.index_of(GridCell { row, ..block.first });
        start..start + block.columns().len()
    }

    /// The inverse of [`Grid::index_of`].
    pub fn cell(self, index: usize) -> GridCell {
        let middle = self.cells_per_side / 2;
        GridCell {
            column: index as i32 % self.cells_per_side - middle,
            row: index as i32 / self.cells_per_side - middle,
        }
    }

    pub fn cell_at(self, point: Point) -> GridCell {
        GridCell {
            column: self.axis_index(point.x),
            row: self.axis_index(point.y),
        }
    }

    pub fn cells_overlapping(self, area: Area) -> CellBlock {
        CellBlock {
            first: self.cell_at(area.min),
            last: self.cell_at(area.max),
        }
    }

    /// The column of an x coordinate or the row of a y coordinate.
    fn axis_index(self, coordinate: i32) -> i32 {
        let middle = self.cells_per_side / 2;
        let index = coordinate.div_euclid(CELL_SIZE);
        index.max(-middle).min(middle - 1)
    }
}

impl GridCell {
    /// Its top left corner.
    pub fn corner(self) -> Point {
        Point {
            x: self.column * CELL_SIZE,
            y: self.row * CELL_SIZE,
        }
    }

    pub fn centre(self) -> Point {
        Point {
            x: self.corner().x + CELL_SIZE / 2,
            y: self.corner().y + CELL_SIZE / 2,
        }
    }
}

impl CellBlock {
    pub fn columns(&self) -> Range<i32> {
        self.first.column..self.last.column + 1
    }

    pub fn rows(&self) -> Range<i32> {
        self.first.row..self.last.row + 1
    }

    /// The cells at its four corners. In a narrow block, some of them are the same.
    pub fn corners(&self) -> [GridCell; 4] {
        let CellBlock { first, last } = *self;
        [
            first,
            GridCell {
                row: first.row,
                ..last
            },
            GridCell {
                row: last.row,
                ..first
            },
            last,
        ]
    }
}
