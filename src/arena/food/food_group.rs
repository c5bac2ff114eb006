//! A few pieces of food from one cell, laid out so that vector instructions take them all at once.

use crate::arena::geometry::grid::{CELL_SIZE, GridCell};
use crate::arena::{Food, FoodKind, Point, UNIT, to_units};
use wide::bytemuck::cast;
use wide::{f32x8, i16x16, i32x8, u8x16};

/// The places in a group, each for one piece of food.
const LANES: usize = 8;
const CELL_UNITS: i32 = CELL_SIZE / UNIT;
const _: () = assert!(CELL_UNITS - 1 <= u8::MAX as i32);

/// Up to eight pieces of food that lie in one cell.
#[derive(Clone, Copy)]
pub struct FoodGroup {
    /// Each x and y, in units from the cell's corner.
    places: [[u8; 2]; LANES],
    /// Each [`FoodKind::worth`], and zero in an unused lane.
    worths: [u8; LANES],
    kinds: [FoodKind; LANES],
    column: i16,
    row: i16,
    used_lanes: LaneSet,
}

/// Some of a group's lanes, as one bit for each. It iterates over their numbers.
#[derive(Clone, Copy)]
pub struct LaneSet(u8);

/// What each lane of a group holds: an x and a y in units from the cell's corner, and a kind.
pub type LaneContents = [Option<([u8; 2], FoodKind)>; LANES];

/// One offset for each lane of a group, in units.
pub struct FoodOffsets {
    pub x: f32x8,
    pub y: f32x8,
}

impl FoodGroup {
    pub(in crate::arena) const EMPTY: FoodGroup = FoodGroup {
        places: [[0; 2]; LANES],
        worths: [0; LANES],
        kinds: [FoodKind::Pellet { value: 0, hue: 0 }; LANES],
        column: 0,
        row: 0,
        used_lanes: LaneSet(0),
    };

    /// A group of one.
    pub fn of(food: Food) -> FoodGroup {
        let mut group = FoodGroup::EMPTY;
        group.push(food);
        group
    }

    /// The group in `cell` whose [`FoodGroup::contents`] are these.
    pub(in crate::arena) fn with_contents(cell: GridCell, contents: LaneContents) -> FoodGroup {
        let mut group = FoodGroup::EMPTY;
        for (lane, content) in contents.into_iter().enumerate() {
            if let Some(([x, y], kind)) = content {
                let at = cell.corner() + Point::units(x.into(), y.into());
                group.put(lane, Food { at, kind });
            }
        }
        group
    }

    pub(in crate::arena) fn contents(&self) -> LaneContents {
        let mut contents = [None; LANES];
        for lane in self.used_lanes {
            contents[lane] = Some((self.places[lane], self.kinds[lane]));
        }
        contents
    }

    pub(in crate::arena) fn iter(&self) -> impl Iterator<Item = Food> {
        self.used_lanes.map(|lane| self.get(lane))
    }

    pub(in crate::arena) fn used_lanes(&self) -> LaneSet {
        self.used_lanes
    }

    pub(in crate::arena) fn is_empty(&self) -> bool {
        self.used_lanes.0 == 0
    }

    pub(in crate::arena) fn is_full(&self) -> bool {
        self.used_lanes.0 == u8::MAX
    }

    pub(in crate::arena) fn get(&self, lane: usize) -> Food {
        let [x, y] = self.places[lane];
        Food {
            at: self.corner() + Point::units(x.into(), y.into()),
            kind: self.kinds[lane],
        }
    }

    /// Adds to a group that is not full. `food` must lie in the same cell as the rest.
    pub(in crate::arena) fn push(&mut self, food: Food) {
        self.put(self.used_lanes.0.trailing_ones() as usize, food);
    }

    fn put(&mut self, lane: usize, food: Food) {
        let (x, y) = food.at.to_units();
        self.column = x.div_euclid(CELL_UNITS) as i16;
        self.row = y.div_euclid(CELL_UNITS) as i16;

        self.used_lanes.0 |= 1 << lane;
        self.places[lane] = [x, y].map(|units| units.rem_euclid(CELL_UNITS) as u8);
        self.worths[lane] = food.kind.worth();
        self.kinds[lane] = food.kind;
    }

    pub(in crate::arena) fn remove(&mut self, lane: usize) {
        self.used_lanes.0 &= !(1 << lane);
        self.worths[lane] = 0;
    }

    /// The lanes whose food is within `reach` of a place, or very nearly. The place is an offset
    /// from the cell's corner.
    pub(in crate::arena) fn lanes_near(&self, place: Point, reach: i32) -> LaneSet {
        let (x, y) = place.to_units();
        let offsets = self.place_lanes() - cast::<_, i16x16>([[x as i16, y as i16]; LANES]);
        // Two units make up for rounding the place and the reach.
        let reach = reach / UNIT + 2;
        let is_near = offsets.dot(offsets).simd_lt(reach * reach);
        LaneSet(is_near.to_bitmask() as u8 & self.used_lanes.0)
    }

    pub(in crate::arena) fn is_near(&self, place: Point, reach: i32) -> bool {
        self.lanes_near(place, reach).0 != 0
    }

    /// The offsets of its food from `origin`.
    pub(in crate::arena) fn offsets_from(&self, origin: Point) -> FoodOffsets {
        let corner = self.corner() - origin;
        let coordinates_along = |axis: [i16; 2]| {
            let axes = cast([axis; LANES]);
            self.place_lanes().dot(axes).round_float()
        };
        FoodOffsets {
            x: coordinates_along([1, 0]) + to_units(corner.x),
            y: coordinates_along([0, 1]) + to_units(corner.y),
        }
    }

    /// Each [`FoodKind::worth`], and zero in an unused lane.
    pub(in crate::arena) fn worths(&self) -> f32x8 {
        i32x8::from(self.worths.map(i32::from)).round_float()
    }

    fn place_lanes(&self) -> i16x16 {
        cast::<_, u8x16>(self.places).into()
    }

    /// The corner of its cell.
    fn corner(&self) -> Point {
        Point::units(
            i32::from(self.column) * CELL_UNITS,
            i32::from(self.row) * CELL_UNITS,
        )
    }
}

impl Iterator for LaneSet {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let lane = self.0.trailing_zeros();
        self.0 &= !(1 << lane);
        Some(lane as usize)
    }
}

impl FoodOffsets {
    pub fn lengths_squared(&self) -> f32x8 {
        self.x * self.x + self.y * self.y
    }
}
