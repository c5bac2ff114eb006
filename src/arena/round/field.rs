//! The ground that snakes move on: a circle that may shrink, with terrain on it.

use crate::arena::{
    Allegiance, Angle, Course, DeathCause, GameRng, Point, Rules, Terrain, UNIT, seconds,
};
use rand::RngExt;
use std::sync::Arc;

const PLACE_ATTEMPTS: usize = 48;
/// Nothing is put nearer than this to the terrain or the boundary, where no head could get to it.
pub const PLACE_CLEARANCE: i32 = 16 * UNIT;

/// The playing field as it is now: a circle around [`Point::ZERO`], and what stands on it.
#[derive(Clone, Default)]
pub struct Field {
    pub radius: i32,
    pub terrain: Arc<Terrain>,
    /// It is there if the round is a race.
    pub course: Option<Arc<Course>>,
    /// Those of football, if the stage places them.
    pub goals: Option<[Point; 2]>,
    /// Whether each snake sees only by its own light.
    pub is_dark: bool,
}

impl Field {
    /// The field at the start of a round.
    pub fn new(rules: &Rules) -> Field {
        let terrain = Arc::new(Terrain::new(rules));
        let finish = rules.finish();
        let course =
            finish.map(|finish| Course::new(rules.places.start, finish, Arc::clone(&terrain)));
        Field {
            radius: rules.radius_units as i32 * UNIT,
            terrain,
            course: course.map(Arc::new),
            goals: rules.places.goals,
            is_dark: rules.is_dark,
        }
    }

    /// Sets the radius to what the rules say for `elapsed_ticks` into the round.
    pub fn shrink(&mut self, rules: &Rules, elapsed_ticks: i32) {
        if rules.shrink.is_some() {
            self.radius = Field::radius_at(rules, elapsed_ticks);
        }
    }

    /// The radius that the rules give the field at `elapsed_ticks` into the round.
    pub fn radius_at(rules: &Rules, elapsed_ticks: i32) -> i32 {
        let Some(shrink) = rules.shrink else {
            return rules.radius_units as i32 * UNIT;
        };
        let start_radius = i64::from(rules.radius_units) * i64::from(UNIT);
        let end_radius = i64::from(shrink.to_units.min(rules.radius_units)) * i64::from(UNIT);

        let total_ticks = seconds(shrink.seconds).max(1);
        let ticks_done = elapsed_ticks
            .saturating_sub(seconds(shrink.after_seconds))
            .clamp(0, total_ticks);

        let lost = (start_radius - end_radius) * i64::from(ticks_done) / i64::from(total_ticks);
        (start_radius - lost) as i32
    }

    /// What a head of this radius would die of at `at`: the boundary, a rock, a wall or nothing.
    pub fn hazard(&self, at: Point, radius: i32) -> Option<DeathCause> {
        if !self.encloses(at, radius) {
            return Some(DeathCause::Boundary);
        }
        self.terrain.hazard(at, radius)
    }

    /// Whether a snake crashes into the body of `other`. Those who race pass through each other, since
    /// they start on one spot.
    pub fn crashes_into(&self, snake: Allegiance, other: Allegiance) -> bool {
        let both_race = self.course.is_some() && snake.owner.is_player() && other.owner.is_player();
        !both_race && snake.is_harmed_by(other)
    }

    /// The places that `rules` give the lantern, and that can be reached.
    pub fn lantern_places(&self, rules: &Rules) -> Vec<Point> {
        let mut places = rules.places.lanterns.clone();
        places.retain(|&at| self.is_reachable(at, PLACE_CLEARANCE));
        places
    }

    /// A random place at this distance from `centre` that can be reached, is `clearance` from all
    /// terrain, and is well inside the boundary.
    /// `None` if some attempts find none.
    pub fn open_place_near(
        &self,
        centre: Point,
        distance: i32,
        clearance: i32,
        rng: &mut GameRng,
    ) -> Option<Point> {
        let mut places = (0..PLACE_ATTEMPTS).map(|_| centre + Angle(rng.random()).offset(distance));
        places.find(|&at| self.encloses(at, self.radius / 4) && self.is_reachable(at, clearance))
    }

    /// Whether a circle is inside the boundary.
    pub(in crate::arena) fn encloses(&self, at: Point, radius: i32) -> bool {
        // One subunit more, so that a rim that lies exactly on the boundary is still inside.
        at.is_within(self.radius - radius + 1, Point::ZERO)
    }

    /// Whether a circle is open, and is where a player can get to.
    pub fn is_reachable(&self, at: Point, radius: i32) -> bool {
        self.is_open(at, radius) && self.terrain.is_reachable(at)
    }

    /// Whether a circle is inside the boundary and touches no terrain.
    pub(in crate::arena) fn is_open(&self, at: Point, radius: i32) -> bool {
        self.hazard(at, radius).is_none()
    }
}
