//! The spatial index of the food.
//!
//! Each cell has one cache line, which holds a [`FoodGroup`], and neighbours in a row are
//! neighbours in memory. The few cells with more food than that have a list of further lines.
//! So one pass of vector instructions tells whether a head is near any food, which it seldom is.

use super::food_group::{FoodGroup, LaneContents, LaneSet};
use super::food_journal::{FoodChange, FoodJournal};
use crate::arena::geometry::grid::{CELL_SIZE, Grid, GridCell};
use crate::arena::{Area, Food, FoodKind, Point};
use crate::untrusted::{Impossible, at_most, require};
use prefetch_index::prefetch_index;
use serde::{Deserialize, Serialize, Serializer};

/// Ends a list. It is past the end of any pool, so `chunks.get` gives `None` for it.
const NO_CHUNK: u32 = u32::MAX;
/// Far more than the remains of many giants fill. Every search of a cell reads them all.
const MAX_RESTORED_GROUPS_PER_CELL: usize = 1024;
/// More than fit in a match that is small enough to be copied.
const MAX_RESTORED_GROUPS: usize = 1 << 19;

/// A group of food in the list of its cell.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct FoodChunk {
    group: FoodGroup,
    next: u32,
}

/// All the food on the field, by cell.
///
/// It is serialised group by group and lane by lane. That keeps the order within each cell, which
/// breaks ties in the NPCs' decisions.
pub struct FoodGrid {
    grid: Grid,
    /// The first chunk of each cell, and after them the pool that further chunks come from, so that
    /// a steady arena allocates nothing.
    chunks: Vec<FoodChunk>,
    /// The start of the list of the pool's unused chunks.
    first_free_chunk: u32,
    pellet_count: usize,
    item_count: usize,
    /// It has no bearing on the rules.
    pub journal: FoodJournal,
}

/// What a [`FoodGrid`] serialises: the groups of the cells that have food, in the cells' order.
#[derive(Deserialize)]
pub struct UncheckedFood(
    #[serde(deserialize_with = "at_most::<MAX_RESTORED_GROUPS, _, _>")] Vec<ListedGroup>,
);

#[derive(Serialize, Deserialize)]
struct ListedGroup {
    cell_index: u32,
    contents: LaneContents,
}

impl FoodChunk {
    const EMPTY: FoodChunk = FoodChunk {
        group: FoodGroup::EMPTY,
        next: NO_CHUNK,
    };

    fn is_empty_list(&self) -> bool {
        self.group.is_empty() && self.next == NO_CHUNK
    }
}

impl FoodGrid {
    /// An empty grid for a field of this radius.
    pub fn new(radius: i32) -> FoodGrid {
        let grid = Grid::new(radius);
        FoodGrid {
            grid,
            chunks: vec![FoodChunk::EMPTY; grid.cell_count()],
            first_free_chunk: NO_CHUNK,
            pellet_count: 0,
            item_count: 0,
            journal: FoodJournal::default(),
        }
    }

    /// The grid that was serialised, for a field of this radius.
    pub fn restore(unchecked: UncheckedFood, radius: i32) -> Result<FoodGrid, Impossible> {
        let UncheckedFood(groups) = unchecked;
        let mut food = FoodGrid::new(radius);
        let is_in_order = groups.is_sorted_by_key(|group| group.cell_index);
        require(is_in_order, "order of food")?;

        for in_cell in groups.chunk_by(|one, other| one.cell_index == other.cell_index) {
            let cell_index = in_cell[0].cell_index as usize;
            require(cell_index < food.grid.cell_count(), "place of food")?;
            require(
                in_cell.len() <= MAX_RESTORED_GROUPS_PER_CELL,
                "heap of food",
            )?;
            food.fill_cell(cell_index, in_cell);
        }
        Ok(food)
    }

    /// Gives an empty cell these groups.
    fn fill_cell(&mut self, cell_index: usize, groups: &[ListedGroup]) {
        let cell = self.grid.cell(cell_index);
        let mut index = cell_index;
        for (position, listed) in groups.iter().enumerate() {
            if position > 0 {
                self.chunks[index].next = self.allocate_chunk();
                index = self.chunks[index].next as usize;
            }
            let group = FoodGroup::with_contents(cell, listed.contents);
            self.chunks[index].group = group;
            for food in group.iter() {
                *self.count_of(food.kind) += 1;
            }
        }
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn pellet_count(&self) -> usize {
        self.pellet_count
    }

    pub fn item_count(&self) -> usize {
        self.item_count
    }

    pub fn is_cell_empty(&self, cell: GridCell) -> bool {
        self.chunks[self.grid.index_of(cell)].is_empty_list()
    }

    /// Adds food, which must lie on whole units inside the field.
    pub fn insert(&mut self, food: Food) {
        let mut index = self.grid.index_of(self.grid.cell_at(food.at));
        while self.chunks[index].group.is_full() {
            if self.chunks[index].next == NO_CHUNK {
                self.chunks[index].next = self.allocate_chunk();
            }
            index = self.chunks[index].next as usize;
        }
        self.chunks[index].group.push(food);
        *self.count_of(food.kind) += 1;
        self.journal.record(FoodChange::Added(food));
    }

    /// Visits the food in the cells that `area` overlaps: all inside it, and some just outside.
    pub fn visit_near(&self, area: Area, mut visit: impl FnMut(&FoodGroup)) {
        let block = self.grid.cells_overlapping(area);
        for row in block.rows() {
            for first in &self.chunks[self.grid.indices_in_row(&block, row)] {
                visit(&first.group);
                let mut index = first.next;
                while let Some(chunk) = self.chunks.get(index as usize) {
                    visit(&chunk.group);
                    index = chunk.next;
                }
            }
        }
    }

    /// Fetches the first group of each cell that `area` overlaps.
    pub fn prefetch(&self, area: Area) {
        let block = self.grid.cells_overlapping(area);
        for row in block.rows() {
            for index in self.grid.indices_in_row(&block, row) {
                prefetch_index(&self.chunks, index);
            }
        }
    }

    /// Fetches what [`FoodGrid::may_have_food_within`] will read.
    pub fn prefetch_within(&self, reach: i32, centre: Point) {
        let block = self.grid.cells_overlapping(Area::around(centre, reach));
        for cell in block.corners() {
            prefetch_index(&self.chunks, self.grid.index_of(cell));
        }
    }

    /// A quick test that is false only if there is no food within `reach` of `centre`.
    pub fn may_have_food_within(&self, reach: i32, centre: Point) -> bool {
        if 2 * reach > CELL_SIZE {
            return true;
        }
        // So small a circle overlaps at most two cells by two. It is quicker to test one cell
        // twice than to branch on how many there are.
        let block = self.grid.cells_overlapping(Area::around(centre, reach));
        let mut may_have_food = false;
        for cell in block.corners() {
            let chunk = &self.chunks[self.grid.index_of(cell)];
            may_have_food |= chunk.group.is_near(centre - cell.corner(), reach);
            may_have_food |= chunk.next != NO_CHUNK;
        }
        may_have_food
    }

    /// Offers each piece of food within `reach` of `centre` to `take`, and removes those for which
    /// it returns true.
    pub fn take_within(&mut self, reach: i32, centre: Point, mut take: impl FnMut(&Food) -> bool) {
        let block = self.grid.cells_overlapping(Area::around(centre, reach));
        for row in block.rows() {
            for column in block.columns() {
                let cell = GridCell { column, row };
                self.remove_from_cell(
                    cell,
                    |group| group.lanes_near(centre - cell.corner(), reach),
                    |food| food.at.is_within(reach, centre) && take(food),
                );
            }
        }
    }

    /// Removes the food that is not within `radius` of the field's centre.
    pub fn remove_beyond(&mut self, radius: i32) {
        for index in 0..self.grid.cell_count() {
            let is_beyond = |food: &Food| !food.at.is_within(radius, Point::ZERO);
            self.remove_from_cell(self.grid.cell(index), FoodGroup::used_lanes, is_beyond);
        }
    }

    /// Offers the food in each group's `candidates` to `should_remove`, and frees the chunks that
    /// this empties.
    fn remove_from_cell(
        &mut self,
        cell: GridCell,
        candidates: impl Fn(&FoodGroup) -> LaneSet,
        mut should_remove: impl FnMut(&Food) -> bool,
    ) {
        let mut previous: Option<usize> = None;
        let mut index = self.grid.index_of(cell);
        while let Some(chunk) = self.chunks.get(index) {
            let next = chunk.next;
            for lane in candidates(&chunk.group) {
                let food = self.chunks[index].group.get(lane);
                if should_remove(&food) {
                    self.chunks[index].group.remove(lane);
                    *self.count_of(food.kind) -= 1;
                    self.journal.record(FoodChange::Removed(food));
                }
            }

            if let Some(previous) = previous
                && self.chunks[index].group.is_empty()
            {
                self.chunks[previous].next = next;
                self.chunks[index].next = self.first_free_chunk;
                self.first_free_chunk = index as u32;
            } else {
                previous = Some(index);
            }
            index = next as usize;
        }
    }

    /// Takes an empty chunk from the pool, and returns its index.
    fn allocate_chunk(&mut self) -> u32 {
        let index = self.first_free_chunk;
        if let Some(free) = self.chunks.get_mut(index as usize) {
            self.first_free_chunk = free.next;
            free.next = NO_CHUNK;
            return index;
        }
        self.chunks.push(FoodChunk::EMPTY);
        self.chunks.len() as u32 - 1
    }

    fn count_of(&mut self, kind: FoodKind) -> &mut usize {
        match kind {
            FoodKind::Pellet { .. } => &mut self.pellet_count,
            FoodKind::Item(_) => &mut self.item_count,
        }
    }
}

impl Serialize for FoodGrid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut groups = Vec::new();
        for cell_index in 0..self.grid.cell_count() {
            if self.chunks[cell_index].is_empty_list() {
                continue;
            }
            let mut index = cell_index;
            while let Some(chunk) = self.chunks.get(index) {
                groups.push(ListedGroup {
                    cell_index: cell_index as u32,
                    contents: chunk.group.contents(),
                });
                index = chunk.next as usize;
            }
        }
        groups.serialize(serializer)
    }
}
