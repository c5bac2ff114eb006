//! The spatial index of the snakes' bodies.
//!
//! It holds no positions. Each cell lists the *stretches* that lie in it: runs of one snake's
//! segments, named by their numbers. The positions are read from that snake's trail.
//!
//! ```text
//!        |  a cell                   |
//!  tail  o  o  o  o  o  o  o  o  o  o  o  o  o  H
//!       39| 40 41 ...            48 |49 50 51
//!         |<-- stretch 40 to 48 --->|<-- stretch from 49, open
//! ```
//!
//! So the grid changes only when a head enters a cell or a tail leaves one, and a search passes
//! over a snake that it does not want without looking at its segments.

use crate::arena::geometry::grid::Grid;
use crate::arena::{Area, Point};
use crate::prefetch::prefetch_whole;
use prefetch_index::prefetch_index;
use serde::{Serialize, Serializer};
use std::ops::{ControlFlow, Range};

/// A stretch is cut at least this often, so that it ends even if its snake circles in one cell.
/// It divides 65,536, at which the numbers wrap.
const MAX_STRETCH_SEGMENTS: u16 = 64;
/// Ends a list. It is past the end of any pool, so `links.get` gives `None` for it.
const NO_LINK: u32 = u32::MAX;

/// One segment of a body.
#[derive(Clone, Copy)]
pub struct BodySegment {
    pub at: Point,
    /// The slot of the snake that it belongs to.
    pub slot: u16,
    /// What the head's `segments_laid` was when it had laid this one.
    pub number: u16,
}

/// Consecutive segments of one snake that lie in one cell.
#[derive(Clone, Copy)]
pub struct Stretch {
    pub slot: u16,
    /// The number of its first segment, which the tail may have left behind by now.
    oldest: u16,
    /// The number of its last segment. `None` while the head is still adding to it.
    newest: Option<u16>,
}

/// A stretch in the list of its cell.
#[derive(Clone, Copy)]
struct StretchLink {
    stretch: Stretch,
    next: u32,
}

/// The stretches of all living snakes, by cell.
///
/// The stretches follow from the trails, so it serialises only their order within each cell, which
/// breaks ties in the NPCs' decisions. That is each stretch's place in its list, cell by cell and
/// within a cell by slot.
pub struct BodyGrid {
    grid: Grid,
    /// The start of each cell's list.
    first_links: Vec<u32>,
    /// The pool that all lists take from, so that a steady arena allocates nothing.
    links: Vec<StretchLink>,
    /// The start of the list of links that no cell uses.
    first_free_link: u32,
    segment_count: usize,
}

impl Stretch {
    /// Where its segments are in the trail of a head that has laid this many. The tail may have
    /// left the last of them behind.
    pub fn trail_indices(self, segments_laid: u16) -> Range<usize> {
        let index_of = |number| usize::from(segments_laid.wrapping_sub(number));
        self.newest.map_or(0, index_of)..index_of(self.oldest) + 1
    }
}

impl BodyGrid {
    /// An empty grid for a field of this radius.
    pub fn new(radius: i32) -> BodyGrid {
        let grid = Grid::new(radius);
        BodyGrid {
            grid,
            first_links: vec![NO_LINK; grid.cell_count()],
            links: Vec::new(),
            first_free_link: NO_LINK,
            segment_count: 0,
        }
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn segment_count(&self) -> usize {
        self.segment_count
    }

    /// Adds a snake's newest segment. `behind` is the one before it, if it has one.
    pub fn add_neck(&mut self, neck: BodySegment, behind: Option<BodySegment>) {
        self.segment_count += 1;
        if let Some(behind) = behind {
            if self.are_in_one_stretch(behind, neck) {
                return;
            }
            self.close_stretch(behind);
        }
        self.open_stretch(neck);
    }

    /// Removes a snake's oldest segment. `ahead` is the one after it, if it has one.
    pub fn remove_tail(&mut self, tail: BodySegment, ahead: Option<BodySegment>) {
        self.segment_count -= 1;
        match ahead {
            Some(ahead) if self.are_in_one_stretch(tail, ahead) => {}
            Some(_) => self.remove_stretch(tail, Some(tail.number)),
            None => self.remove_stretch(tail, None),
        }
    }

    /// Fetches the starts of the lists of the cells that `area` overlaps.
    pub fn prefetch_cells(&self, area: Area) {
        let block = self.grid.cells_overlapping(area);
        for row in block.rows() {
            prefetch_whole(&self.first_links[self.grid.indices_in_row(&block, row)]);
        }
    }

    /// Fetches the first link of each cell that `area` overlaps.
    pub fn prefetch_links(&self, area: Area) {
        let block = self.grid.cells_overlapping(area);
        for row in block.rows() {
            for &first in &self.first_links[self.grid.indices_in_row(&block, row)] {
                // Clamped and not tested, since whether a cell is empty cannot be foreseen.
                prefetch_index(&self.links, self.links.len().min(first as usize));
            }
        }
    }

    /// Visits each stretch in the cells that `area` overlaps.
    pub fn visit_near(&self, area: Area, mut visit: impl FnMut(Stretch)) {
        let _ = self.try_visit_near(area, |stretch| {
            visit(stretch);
            ControlFlow::Continue(())
        });
    }

    /// Whether `is_wanted` accepts any of the stretches that [`BodyGrid::visit_near`] would visit.
    pub fn any_near(&self, area: Area, mut is_wanted: impl FnMut(Stretch) -> bool) -> bool {
        let search = self.try_visit_near(area, |stretch| {
            if is_wanted(stretch) {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        });
        search.is_break()
    }

    /// Like [`BodyGrid::visit_near`], but stops when `visit` says so.
    pub fn try_visit_near(
        &self,
        area: Area,
        mut visit: impl FnMut(Stretch) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let block = self.grid.cells_overlapping(area);
        for row in block.rows() {
            for &first in &self.first_links[self.grid.indices_in_row(&block, row)] {
                let mut index = first;
                while let Some(link) = self.links.get(index as usize) {
                    visit(link.stretch)?;
                    index = link.next;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Puts each cell's stretches in the order that was serialised. Any numbers give some order.
    pub fn restore_order(&mut self, places: &[u32]) {
        let mut places = places.iter();
        for list in 0..self.first_links.len() {
            let links: Vec<usize> = self.links_of(list).collect();
            let mut placed = Vec::new();
            for (_, stretch) in self.stretches_by_slot(list) {
                placed.push((places.next(), stretch));
            }
            placed.sort_by_key(|&(place, _)| place);

            for (index, (_, stretch)) in links.into_iter().zip(placed) {
                self.links[index].stretch = stretch;
            }
        }
    }

    /// The indices of one list's links, from its start.
    fn links_of(&self, list: usize) -> impl Iterator<Item = usize> {
        let existing = |index: u32| (index != NO_LINK).then_some(index as usize);
        let first = existing(self.first_links[list]);
        std::iter::successors(first, move |&index| existing(self.links[index].next))
    }

    /// One list's stretches with their places in it, sorted by slot and then by place.
    fn stretches_by_slot(&self, list: usize) -> Vec<(u32, Stretch)> {
        let stretches = self.links_of(list).map(|index| self.links[index].stretch);
        let mut placed: Vec<(u32, Stretch)> = (0..).zip(stretches).collect();
        placed.sort_by_key(|(_, stretch)| stretch.slot);
        placed
    }

    fn are_in_one_stretch(&self, older: BodySegment, newer: BodySegment) -> bool {
        self.grid.cell_at(older.at) == self.grid.cell_at(newer.at)
            && !newer.number.is_multiple_of(MAX_STRETCH_SEGMENTS)
    }

    fn open_stretch(&mut self, first: BodySegment) {
        let list = self.list_at(first.at);
        let link = StretchLink {
            stretch: Stretch {
                slot: first.slot,
                oldest: first.number,
                newest: None,
            },
            next: self.first_links[list],
        };

        if let Some(free) = self.links.get_mut(self.first_free_link as usize) {
            self.first_links[list] = self.first_free_link;
            self.first_free_link = free.next;
            *free = link;
        } else {
            self.first_links[list] = self.links.len() as u32;
            self.links.push(link);
        }
    }

    fn close_stretch(&mut self, last: BodySegment) {
        let mut index = self.first_links[self.list_at(last.at)];
        while let Some(StretchLink { stretch, next }) = self.links.get_mut(index as usize) {
            if stretch.slot == last.slot && stretch.newest.is_none() {
                stretch.newest = Some(last.number);
                return;
            }
            index = *next;
        }
    }

    /// Removes the stretch that `segment` is in, which ends at `newest`.
    fn remove_stretch(&mut self, segment: BodySegment, newest: Option<u16>) {
        let list = self.list_at(segment.at);
        let mut previous = NO_LINK;
        let mut index = self.first_links[list];

        while let Some(&StretchLink { stretch, next }) = self.links.get(index as usize) {
            if stretch.slot == segment.slot && stretch.newest == newest {
                match self.links.get_mut(previous as usize) {
                    Some(previous) => previous.next = next,
                    None => self.first_links[list] = next,
                }
                self.links[index as usize].next = self.first_free_link;
                self.first_free_link = index;
                return;
            }
            previous = index;
            index = next;
        }
    }

    fn list_at(&self, point: Point) -> usize {
        self.grid.index_of(self.grid.cell_at(point))
    }
}

impl Serialize for BodyGrid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let lists = 0..self.first_links.len();
        let stretches = lists.flat_map(|list| self.stretches_by_slot(list));
        let places: Vec<u32> = stretches.map(|(place, _)| place).collect();
        places.serialize(serializer)
    }
}
