//! The way from a race's start to its finish.

use super::ways::Route;
use crate::arena::{Point, Terrain, UNIT};
use std::sync::{Arc, OnceLock};

/// The start and the finish of a race, and how far any place is along the way between them.
pub struct Course {
    /// `None` if the stage leaves that to the field's middle.
    pub placed_start: Option<Point>,
    pub finish: Point,
    terrain: Arc<Terrain>,
    /// The route to the finish, and its cost from the start. `None` if the corridors are too narrow
    /// for one, and then the straight line stands in.
    route: OnceLock<Option<(Route, u32)>>,
}

impl Course {
    pub const FINISH_RADIUS: i32 = 80 * UNIT;

    pub fn new(placed_start: Option<Point>, finish: Point, terrain: Arc<Terrain>) -> Course {
        Course {
            placed_start,
            finish,
            terrain,
            route: OnceLock::new(),
        }
    }

    pub fn start(&self) -> Point {
        self.placed_start.unwrap_or_else(|| self.terrain.middle())
    }

    /// Whether a head here has finished. It cannot do so through a wall.
    pub fn is_finished_at(&self, at: Point) -> bool {
        at.is_within(Course::FINISH_RADIUS, self.finish)
            && self.terrain.is_in_sight(at, self.finish)
    }

    /// How much of the way a head here has behind it, from 0 to 99.
    pub fn percent_done(&self, at: Point) -> u8 {
        let straight = |from: Point| (self.finish - from).length().unsigned_abs();
        let (left, whole) = match self.route() {
            Some(&(ref route, whole)) => {
                let left = self.terrain.ways().cost_from(at, route, &*self.terrain);
                (left.unwrap_or(whole), whole)
            }
            None => (straight(at), straight(self.start())),
        };
        let done = u64::from(whole.saturating_sub(left));
        (100 * done / u64::from(whole.max(1))).min(99) as u8
    }

    /// The place that a head here should steer for.
    pub fn waypoint(&self, at: Point) -> Point {
        let on_route = self
            .route()
            .and_then(|(route, _)| self.terrain.ways().waypoint(at, route, &*self.terrain));
        on_route.unwrap_or(self.finish)
    }

    fn route(&self) -> Option<&(Route, u32)> {
        let find = || {
            let ways = self.terrain.ways();
            let route = ways.route(self.finish, None, &*self.terrain)?;
            let whole = ways.cost_from(self.start(), &route, &*self.terrain)?;
            Some((route, whole))
        };
        self.route.get_or_init(find).as_ref()
    }
}
