//! What stands on a field and never moves: its rocks and its walls.
//!
//! Both are made of [`Capsule`]s, which a grid finds by their place. The [`Regions`] say what
//! they wall off: nothing appears there. The [`ways`] lead a brain round them.

mod capsule;
mod capsule_grid;
mod course;
mod regions;
mod rock;
mod wall;
mod ways;

pub use capsule::Capsule;
pub use course::Course;
pub use regions::Regions;
pub use rock::Rock;
pub use wall::{Wall, WallPath};

use crate::arena::{Area, DeathCause, Point, Rules, SizeStats, UNIT};
use capsule_grid::CapsuleGrid;
use regions::Survey;
use std::sync::OnceLock;
use ways::{Barriers, Ways};

/// The room that a prize would like around it, and what will do.
const MIDDLE_CLEARANCES: [i32; 3] = [190 * UNIT, 90 * UNIT, 45 * UNIT];
/// Room for it is sought at places this far apart, and this many to each side.
const MIDDLE_SEARCH_SPACING: i32 = 40 * UNIT;
const MIDDLE_SEARCH_STEPS: i32 = 12;

/// A long line is tested in parts of this length, so that only the terrain along it is looked at.
const SIGHT_PART_LENGTH: i32 = 256 * UNIT;

/// The rocks and the walls of a field.
///
/// What follows from them is worked out when it is first asked for, so a screen that only draws
/// them pays for none of it.
#[derive(Default)]
pub struct Terrain {
    rocks: Vec<Rock>,
    walls: Vec<WallPath>,
    grid: OnceLock<Option<CapsuleGrid>>,
    survey: Survey,
    regions: OnceLock<Regions>,
    reachable_percent: OnceLock<u64>,
    middle: OnceLock<Point>,
    has_barriers: OnceLock<bool>,
    ways: OnceLock<Ways>,
}

impl Terrain {
    pub fn new(rules: &Rules) -> Terrain {
        Terrain {
            rocks: rules.rocks.clone(),
            walls: rules.walls.iter().map(|wall| wall.path()).collect(),
            survey: Survey {
                field_radius: rules.radius_units as i32 * UNIT,
                head_radius: SizeStats::of(rules.start_segments).radius,
                starts: match rules.places.start {
                    Some(start) => vec![start],
                    None => rules.starts.points().collect(),
                },
            },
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

    pub fn regions(&self) -> &Regions {
        self.regions.get_or_init(|| self.survey_regions())
    }

    /// Works out anew what [`Terrain::regions`] keeps.
    pub fn survey_regions(&self) -> Regions {
        Regions::new(&self.capsules(), &self.survey)
    }

    /// Whether a player can get to a place where a head would touch nothing.
    pub fn is_reachable(&self, at: Point) -> bool {
        self.is_empty() || self.regions().is_home(at)
    }

    /// How much of the open ground a player can get to, rounded up.
    pub fn reachable_percent(&self) -> u64 {
        if self.is_empty() {
            return 100;
        }
        *self
            .reachable_percent
            .get_or_init(|| self.regions().home_percent())
    }

    /// Where a prize begins: the field's centre, or else a roomy place near it that can be reached.
    pub fn middle(&self) -> Point {
        *self.middle.get_or_init(|| self.find_middle())
    }

    pub fn is_empty(&self) -> bool {
        self.rocks.is_empty() && self.walls.is_empty()
    }

    /// Whether nothing stands between two places that a brain would need a way round.
    pub fn is_in_sight(&self, from: Point, to: Point) -> bool {
        !self.has_barriers()
            || self.is_clear(Capsule {
                from,
                to,
                radius: 0,
            })
    }

    /// Where to steer for, on the way to a place that is out of sight. `None` if it is in sight, or
    /// if no way is found.
    pub fn way_round(&self, from: Point, to: Point) -> Option<Point> {
        if self.is_in_sight(from, to) {
            return None;
        }
        let route = self.ways().route(to, Some(from), self)?;
        self.ways().waypoint(from, &route, self)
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

    fn ways(&self) -> &Ways {
        self.ways
            .get_or_init(|| Ways::new(self, self.survey.field_radius))
    }

    /// Whether there is a wall, or two rocks that no head fits between. To get round a lone rock it is
    /// enough to avoid it.
    fn has_barriers(&self) -> bool {
        let is_joined_to_later = |(index, rock): (usize, &Rock)| {
            let reach = rock.radius + 2 * self.survey.head_radius;
            let mut later = self.rocks[index + 1..].iter();
            later.any(|other| rock.at.is_within(reach + other.radius, other.at))
        };
        *self.has_barriers.get_or_init(|| {
            !self.walls.is_empty() || self.rocks.iter().enumerate().any(is_joined_to_later)
        })
    }

    fn find_middle(&self) -> Point {
        let nearest = self
            .regions()
            .nearest_home(Point::ZERO)
            .unwrap_or_default()
            .rounded();
        let steps = || {
            (-MIDDLE_SEARCH_STEPS..=MIDDLE_SEARCH_STEPS).map(|step| step * MIDDLE_SEARCH_SPACING)
        };
        let offsets = steps().flat_map(|y| steps().map(move |x| Point { x, y }));
        let mut places: Vec<Point> = offsets.map(|offset| nearest + offset).collect();
        places.sort_by_key(|place| place.length_squared());

        let has_room = |at: Point, clearance| {
            at.is_within(self.survey.field_radius - clearance, Point::ZERO)
                && self.hazard(at, clearance).is_none()
                && self.is_reachable(at)
        };
        let roomy = MIDDLE_CLEARANCES
            .into_iter()
            .find_map(|clearance| places.iter().find(|&&at| has_room(at, clearance)));
        roomy.copied().unwrap_or(nearest)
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

impl Barriers for Terrain {
    fn near(&self, area: Area) -> impl Iterator<Item = Capsule> {
        Terrain::near(self, area)
    }

    fn is_clear(&self, path: Capsule) -> bool {
        let mut parts = path.parts(SIGHT_PART_LENGTH);
        parts.all(|part| {
            !self
                .near(part.bounds())
                .any(|capsule| capsule.overlaps(part))
        })
    }

    fn is_in_sight(&self, from: Point, to: Point) -> bool {
        Terrain::is_in_sight(self, from, to)
    }
}
