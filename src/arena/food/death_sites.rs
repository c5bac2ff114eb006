//! Remembers where snakes died lately, so that scavengers find remains beyond their sight.

use crate::arena::geometry::grid::CELL_SIZE;
use crate::arena::{Point, Tick, seconds};
use serde::{Deserialize, Serialize, Serializer};

/// The side of a square region. Each region remembers only its latest death.
const REGION_SIZE: i32 = 4 * CELL_SIZE;
/// How long a death counts as recent.
const RECENT_TICKS: i32 = seconds(8);

/// Where and when a snake died.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct DeathSite {
    at: Point,
    tick: Tick,
}

/// The latest death in each region of the field. It is serialised as a list of those deaths.
pub struct DeathSites {
    regions_per_side: i32,
    /// Row by row.
    regions: Vec<Option<DeathSite>>,
}

impl DeathSites {
    /// An empty record for a field of this radius.
    pub fn new(radius: i32) -> DeathSites {
        let regions_per_side = 2 * (radius / REGION_SIZE + 1);
        DeathSites {
            regions_per_side,
            regions: vec![None; (regions_per_side * regions_per_side) as usize],
        }
    }

    /// The record that was serialised as `sites`. Any list will do.
    pub fn restore(sites: Vec<DeathSite>, radius: i32) -> DeathSites {
        let mut restored = DeathSites::new(radius);
        for site in sites {
            restored.record(site.at, site.tick);
        }
        restored
    }

    pub fn record(&mut self, at: Point, now: Tick) {
        if let Some(region) = self.region(self.axis_index(at.x), self.axis_index(at.y)) {
            self.regions[region] = Some(DeathSite { at, tick: now });
        }
    }

    /// The nearest recent death in the region of `to` and the eight around it.
    pub fn nearest_recent(&self, to: Point, now: Tick) -> Option<Point> {
        let column = self.axis_index(to.x);
        let row = self.axis_index(to.y);
        (0..9)
            .filter_map(|index| self.region(column - 1 + index % 3, row - 1 + index / 3))
            .filter_map(|region| self.regions[region])
            .filter(|site| (0..RECENT_TICKS).contains(&now.since(site.tick)))
            .map(|site| site.at)
            .min_by_key(|&at| (at - to).length_squared())
    }

    /// The index in `regions`, or `None` for a region beyond the field.
    fn region(&self, column: i32, row: i32) -> Option<usize> {
        let valid = 0..self.regions_per_side;
        if !valid.contains(&column) || !valid.contains(&row) {
            return None;
        }
        Some((row * self.regions_per_side + column) as usize)
    }

    /// The column of an x coordinate or the row of a y coordinate.
    fn axis_index(&self, coordinate: i32) -> i32 {
        coordinate.div_euclid(REGION_SIZE) + self.regions_per_side / 2
    }
}

impl Serialize for DeathSites {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let sites: Vec<&DeathSite> = self.regions.iter().flatten().collect();
        sites.serialize(serializer)
    }
}
