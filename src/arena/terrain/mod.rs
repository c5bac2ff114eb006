//! What stands on a field and never moves: its rocks and its walls.
//!
//! Both are made of [`Capsule`]s, which a grid finds by their place.

mod capsule;
mod capsule_grid;
mod rock;
mod wall;

pub use capsule::Capsule;
pub use rock::Rock;
pub use wall::{Wall, WallPath};

use crate::arena::{Area, DeathCause, Point, Rules};
use capsule_grid::CapsuleGrid;
use std::sync::OnceLock;

/// The rocks and the walls of a field.
///
/// What follows from them is worked out when it is first asked for, so a screen that only draws
/// them pays for none of it.
#[derive(Default)]
pub struct Terrain {
    rocks: Vec<Rock>,
    walls: Vec<WallPath>,
    grid: OnceLock<Option<CapsuleGrid>>,
}

impl Terrain {
    pub fn new(rules: &Rules) -> Terrain {
        Terrain {
            rocks: rules.rocks.clone(),
            walls: rules.walls.iter().map(|wall| wall.path()).collect(),
            ..Terrain::default()
        }
    }

    pub fn rocks(&self) -> &[Rock] {
        &self.rocks
    }

    pub fn walls(&self) -> &[WallPath] {
        &self.walls
    }

    /// What a head of this radius would die of at `at`: a rock, a wall or nothing.
    pub fn hazard(&self, at: Point, radius: i32) -> Option<DeathCause> {
        let mut near = self.near(Area::around(at, radius));
        let touched = near.find(|capsule| capsule.touches(at, radius))?;
        Some(if touched.from == touched.to {
            DeathCause::Rock
        } else {
            DeathCause::Wall
        })
    }

    /// Replaces the contents of `found` with the capsules that come within `range` of `at`.
    pub fn find_within(&self, range: i32, at: Point, found: &mut Vec<Capsule>) {
        found.clear();
        let near = self.near(Area::around(at, range));
        found.extend(near.filter(|capsule| capsule.touches(at, range)));
        found.sort_unstable();
        found.dedup();
    }

    /// Every capsule that reaches into `area`, and some near it. One may come several times.
    pub(in crate::arena) fn near(&self, area: Area) -> impl Iterator<Item = Capsule> {
        let grid = self.grid.get_or_init(|| CapsuleGrid::new(&self.capsules()));
        grid.iter().flat_map(move |grid| grid.near(area))
    }

    fn capsules(&self) -> Vec<Capsule> {
        let rocks = self.rocks.iter().map(|rock| Capsule {
            from: rock.at,
            to: rock.at,
            radius: rock.radius,
        });
        let pieces = self.walls.iter().flat_map(WallPath::pieces);
        rocks.chain(pieces).collect()
    }
}
