//! An index of small things by the square cell that they lie in.

use super::{Area, Point, UNIT};
use serde::{Deserialize, Serialize};

pub const CELL_SIZE: i32 = 256 * UNIT;
const CHUNK: usize = 10;
const NO_CHUNK: u32 = u32::MAX;

pub trait Positioned: Copy {
    fn at(&self) -> Point;
}

/// Each cell is a chain of chunks from one pool, so an empty cell costs four bytes and a steady
/// arena allocates nothing. Only the first chunk of a chain may be part empty.
#[derive(Serialize, Deserialize)]
pub struct Grid<T> {
    side: i32,
    first_chunks: Vec<u32>,
    chunks: Vec<GridChunk<T>>,
    first_spare: u32,
    len: usize,
}

/// Starts on a cache line, which then holds the length and the first few things.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[repr(C, align(64))]
struct GridChunk<T> {
    len: u32,
    next: u32,
    things: [T; CHUNK],
}

/// The place of a cell in its grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridCell(pub usize);

impl<T: Positioned> Grid<T> {
    /// Covers a field of this radius. What lies beyond counts to the nearest cell.
    pub fn new(radius: i32) -> Grid<T> {
        let side = 2 * (radius / CELL_SIZE + 1);
        Grid {
            side,
            first_chunks: vec![NO_CHUNK; (side * side) as usize],
            chunks: Vec::new(),
            first_spare: NO_CHUNK,
            len: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn cell_count(&self) -> usize {
        self.first_chunks.len()
    }

    pub fn centre(&self, cell: GridCell) -> Point {
        let middle = |line: i32| (line - self.side / 2) * CELL_SIZE + CELL_SIZE / 2;
        Point {
            x: middle(cell.0 as i32 % self.side),
            y: middle(cell.0 as i32 / self.side),
        }
    }

    pub fn is_cell_empty(&self, cell: GridCell) -> bool {
        self.first_chunks[cell.0] == NO_CHUNK
    }

    pub fn insert(&mut self, thing: T) {
        let cell = self.cell_at(thing.at());
        let first = self.first_chunks[cell.0];
        self.len += 1;
        if let Some(chunk) = self
            .chunks
            .get_mut(first as usize)
            .filter(|chunk| (chunk.len as usize) < CHUNK)
        {
            chunk.things[chunk.len as usize] = thing;
            chunk.len += 1;
            return;
        }
        let fresh = GridChunk {
            len: 1,
            next: first,
            things: [thing; CHUNK],
        };
        self.first_chunks[cell.0] = match self.chunks.get_mut(self.first_spare as usize) {
            Some(spare) => {
                std::mem::replace(&mut self.first_spare, std::mem::replace(spare, fresh).next)
            }
            None => {
                self.chunks.push(fresh);
                self.chunks.len() as u32 - 1
            }
        };
    }

    /// Removes one thing equal to `thing`.
    pub fn remove(&mut self, thing: T)
    where
        T: PartialEq,
    {
        let mut found = false;
        self.take_from(self.cell_at(thing.at()), &mut |other| {
            !found && {
                found = *other == thing;
                found
            }
        });
    }

    /// Offers each thing in the cells that `area` touches, and removes those that are wanted.
    pub fn remove_near(&mut self, area: Area, mut wanted: impl FnMut(&T) -> bool) {
        let (columns, rows) = self.lines(area);
        for row in rows {
            for column in columns.clone() {
                self.take_from(GridCell((row * self.side + column) as usize), &mut wanted);
            }
        }
    }

    /// Visits each thing in the cells that `area` touches, which includes all that lie inside it.
    pub fn visit_near(&self, area: Area, mut visit: impl FnMut(&T)) {
        self.prefetch(area);
        for row in self.rows(area) {
            for &(mut link) in row {
                while let Some(chunk) = self.chunks.get(link as usize) {
                    chunk.things[..chunk.len as usize]
                        .iter()
                        .for_each(&mut visit);
                    link = chunk.next;
                }
            }
        }
    }

    /// Reads from the cells that `area` touches with no branch in between, so that their cache misses overlap.
    pub fn prefetch(&self, area: Area) {
        let Some(last) = self.chunks.len().checked_sub(1) else {
            return;
        };
        let read =
            |sum: u32, &link: &u32| sum.wrapping_add(self.chunks[last.min(link as usize)].len);
        std::hint::black_box(
            self.rows(area)
                .fold(0, |sum, row| row.iter().fold(sum, read)),
        );
    }

    /// The first chunks of the cells that `area` touches.
    fn rows(&self, area: Area) -> impl Iterator<Item = &[u32]> {
        let (columns, rows) = self.lines(area);
        rows.map(move |row| {
            &self.first_chunks[(row * self.side) as usize..]
                [columns.start as usize..columns.end as usize]
        })
    }

    /// Walks each chunk backward and fills a hole with the cell's last thing, which it has seen.
    fn take_from(&mut self, cell: GridCell, wanted: &mut impl FnMut(&T) -> bool) {
        let mut link = self.first_chunks[cell.0];
        while let Some(chunk) = self.chunks.get(link as usize) {
            let (len, next) = (chunk.len as usize, chunk.next);
            for place in (0..len).rev() {
                if wanted(&self.chunks[link as usize].things[place]) {
                    self.chunks[link as usize].things[place] = self.pop(cell);
                }
            }
            link = next;
        }
    }

    fn pop(&mut self, cell: GridCell) -> T {
        let first = self.first_chunks[cell.0];
        let chunk = &mut self.chunks[first as usize];
        chunk.len -= 1;
        self.len -= 1;
        if chunk.len == 0 {
            self.first_chunks[cell.0] = std::mem::replace(&mut chunk.next, self.first_spare);
            self.first_spare = first;
        }
        chunk.things[chunk.len as usize]
    }

    fn line(&self, coordinate: i32) -> i32 {
        (coordinate.div_euclid(CELL_SIZE) + self.side / 2)
            .max(0)
            .min(self.side - 1)
    }

    fn lines(&self, area: Area) -> (std::ops::Range<i32>, std::ops::Range<i32>) {
        (
            self.line(area.min.x)..self.line(area.max.x) + 1,
            self.line(area.min.y)..self.line(area.max.y) + 1,
        )
    }

    fn cell_at(&self, point: Point) -> GridCell {
        GridCell((self.line(point.y) * self.side + self.line(point.x)) as usize)
    }
}
