//! A uniform grid: the spatial index that finds the body segments or the food near a point.
//!
//! Each cell is a linked list of fixed-size chunks, and all chunks come from one pool. So an empty
//! cell costs four bytes, a search reads few cache lines, and a steady arena allocates nothing.

use super::{Area, Point, UNIT};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The side of a square cell.
pub const CELL_SIZE: i32 = 256 * UNIT;
const CHUNK_CAPACITY: usize = 10;
/// Ends a list of chunks. It is past the end of any pool, so `chunks.get` gives `None` for it.
const NO_CHUNK: u32 = u32::MAX;

/// A value that a [`Grid`] can hold.
pub trait Positioned: Copy {
    fn at(&self) -> Point;
}

/// A collection of small values, indexed by the cell that each lies in.
///
/// It is serialised as it lies in memory. That keeps the order of the entries in each cell, which
/// breaks ties in the NPCs' decisions.
#[derive(Serialize, Deserialize)]
pub struct Grid<T> {
    cells_per_side: i32,
    /// The head of each cell's list, row by row. Only that first chunk may be partly full.
    first_chunks: Vec<u32>,
    /// The pool.
    chunks: Vec<GridChunk<T>>,
    /// The head of the list of chunks that no cell uses.
    first_free_chunk: u32,
    len: usize,
}

/// A few entries of one cell. It starts on a cache line, so one read brings in its length and its
/// first entries.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[repr(C, align(64))]
struct GridChunk<T> {
    len: u32,
    next: u32,
    entries: [T; CHUNK_CAPACITY],
}

/// The index of a cell in its grid, counted row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridCell(pub usize);

/// The rectangle of cells that an area overlaps.
struct CellBlock {
    columns: Range<i32>,
    rows: Range<i32>,
}

impl<T: Positioned> Grid<T> {
    /// An empty grid that covers a field of this radius. A point beyond it belongs to the nearest
    /// cell.
    pub fn new(radius: i32) -> Grid<T> {
        let cells_per_side = 2 * (radius / CELL_SIZE + 1);
        Grid {
            cells_per_side,
            first_chunks: vec![NO_CHUNK; (cells_per_side * cells_per_side) as usize],
            chunks: Vec::new(),
            first_free_chunk: NO_CHUNK,
            len: 0,
        }
    }

    /// The number of entries in all cells.
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn cell_count(&self) -> usize {
        self.first_chunks.len()
    }

    pub fn centre(&self, cell: GridCell) -> Point {
        let column = cell.0 as i32 % self.cells_per_side;
        let row = cell.0 as i32 / self.cells_per_side;
        let middle = self.cells_per_side / 2;
        Point {
            x: (column - middle) * CELL_SIZE + CELL_SIZE / 2,
            y: (row - middle) * CELL_SIZE + CELL_SIZE / 2,
        }
    }

    pub fn is_cell_empty(&self, cell: GridCell) -> bool {
        self.first_chunks[cell.0] == NO_CHUNK
    }

    pub fn insert(&mut self, entry: T) {
        let cell = self.cell_at(entry.at());
        let first = self.first_chunks[cell.0];
        self.len += 1;

        if let Some(chunk) = self.chunks.get_mut(first as usize)
            && (chunk.len as usize) < CHUNK_CAPACITY
        {
            chunk.entries[chunk.len as usize] = entry;
            chunk.len += 1;
        } else {
            self.first_chunks[cell.0] = self.add_chunk(GridChunk {
                len: 1,
                next: first,
                entries: [entry; CHUNK_CAPACITY],
            });
        }
    }

    /// Removes one entry that equals `entry`.
    pub fn remove(&mut self, entry: T)
    where
        T: PartialEq,
    {
        let mut is_removed = false;
        self.remove_from_cell(self.cell_at(entry.at()), &mut |other| {
            if is_removed {
                return false;
            }
            is_removed = *other == entry;
            is_removed
        });
    }

    /// Calls `should_remove` once for each entry in the cells that `area` overlaps, and removes
    /// those for which it returns true.
    pub fn remove_near(&mut self, area: Area, mut should_remove: impl FnMut(&T) -> bool) {
        let block = self.cells_overlapping(area);
        for row in block.rows {
            for column in block.columns.clone() {
                self.remove_from_cell(self.cell(column, row), &mut should_remove);
            }
        }
    }

    /// Visits each entry in the cells that `area` overlaps: all inside it, and some just outside.
    pub fn visit_near(&self, area: Area, mut visit: impl FnMut(&T)) {
        self.prefetch(area);
        for row in self.first_chunks_by_row(area) {
            for &first in row {
                let mut index = first;
                while let Some(chunk) = self.chunks.get(index as usize) {
                    for entry in &chunk.entries[..chunk.len as usize] {
                        visit(entry);
                    }
                    index = chunk.next;
                }
            }
        }
    }

    /// Whether `is_wanted` accepts any of the entries that [`Grid::visit_near`] would visit.
    pub fn any_near(&self, area: Area, mut is_wanted: impl FnMut(&T) -> bool) -> bool {
        for &first in self.first_chunks_by_row(area).flatten() {
            let mut index = first;
            while let Some(chunk) = self.chunks.get(index as usize) {
                let entries = &chunk.entries[..chunk.len as usize];
                if entries.iter().any(&mut is_wanted) {
                    return true;
                }
                index = chunk.next;
            }
        }
        false
    }

    /// Brings the first chunk of each cell that `area` overlaps into the processor's cache.
    ///
    /// No branch depends on what is read, so the cache misses overlap instead of queuing.
    pub fn prefetch(&self, area: Area) {
        let Some(last_chunk) = self.chunks.len().checked_sub(1) else {
            return;
        };
        let mut sum: u32 = 0;
        for row in self.first_chunks_by_row(area) {
            for &first in row {
                // An empty cell reads the last chunk, which is cheaper than testing for it.
                let chunk = &self.chunks[last_chunk.min(first as usize)];
                sum = sum.wrapping_add(chunk.len);
            }
        }
        // Keeps the compiler from dropping the reads.
        std::hint::black_box(sum);
    }

    /// The list heads of the cells that `area` overlaps, as one slice for each row.
    fn first_chunks_by_row(&self, area: Area) -> impl Iterator<Item = &[u32]> {
        let CellBlock { columns, rows } = self.cells_overlapping(area);
        rows.map(move |row| {
            let start = self.cell(columns.start, row);
            let end = self.cell(columns.end, row);
            &self.first_chunks[start.0..end.0]
        })
    }

    /// Stores a chunk in the pool, in a free place if there is one, and returns its index.
    fn add_chunk(&mut self, chunk: GridChunk<T>) -> u32 {
        let index = self.first_free_chunk;
        if let Some(free) = self.chunks.get_mut(index as usize) {
            self.first_free_chunk = free.next;
            *free = chunk;
            index
        } else {
            self.chunks.push(chunk);
            self.chunks.len() as u32 - 1
        }
    }

    /// Removes entries as `Vec::swap_remove` does: the cell's newest entry fills each hole. The
    /// walk goes from newest to oldest, so an entry that moves has already been tested.
    fn remove_from_cell(&mut self, cell: GridCell, should_remove: &mut impl FnMut(&T) -> bool) {
        let mut index = self.first_chunks[cell.0] as usize;
        while let Some(&GridChunk { len, next, .. }) = self.chunks.get(index) {
            for position in (0..len as usize).rev() {
                if should_remove(&self.chunks[index].entries[position]) {
                    self.chunks[index].entries[position] = self.pop(cell);
                }
            }
            index = next as usize;
        }
    }

    /// Takes the newest entry out of a cell that has one, and frees the chunk if that empties it.
    fn pop(&mut self, cell: GridCell) -> T {
        let first = self.first_chunks[cell.0];
        let chunk = &mut self.chunks[first as usize];
        chunk.len -= 1;
        self.len -= 1;

        if chunk.len == 0 {
            self.first_chunks[cell.0] = chunk.next;
            chunk.next = self.first_free_chunk;
            self.first_free_chunk = first;
        }
        chunk.entries[chunk.len as usize]
    }

    fn cells_overlapping(&self, area: Area) -> CellBlock {
        CellBlock {
            columns: self.axis_index(area.min.x)..self.axis_index(area.max.x) + 1,
            rows: self.axis_index(area.min.y)..self.axis_index(area.max.y) + 1,
        }
    }

    fn cell_at(&self, point: Point) -> GridCell {
        self.cell(self.axis_index(point.x), self.axis_index(point.y))
    }

    fn cell(&self, column: i32, row: i32) -> GridCell {
        GridCell((row * self.cells_per_side + column) as usize)
    }

    /// The column of an x coordinate or the row of a y coordinate, clamped to the grid.
    fn axis_index(&self, coordinate: i32) -> i32 {
        let index = coordinate.div_euclid(CELL_SIZE) + self.cells_per_side / 2;
        index.max(0).min(self.cells_per_side - 1)
    }
}
