//! The obstacles and snakes near one head, collected once for each decision.

use super::{ObservedSnake, Senses};
use crate::arena::{Area, Field, Point};

/// The most other snakes that a brain keeps track of. It still avoids the bodies of the rest.
const MAX_RIVALS: usize = 8;
/// The time between two points on a rival's predicted path.
const PATH_INTERVAL_TICKS: usize = 10;
/// A wider snake sees further, by this many of its radii.
const EXTRA_SIGHT_RADII: i32 = 3;

/// A circle that a head should keep out of.
#[derive(Clone, Copy, Debug)]
pub(super) struct Obstacle {
    pub at: Point,
    pub radius: i32,
}

/// What a brain sees during one decision. Nothing carries over to the next, so one value can serve
/// any number of brains, and reusing it avoids allocation.
#[derive(Default)]
pub struct Surroundings {
    pub(super) rocks: Vec<Obstacle>,
    /// The segments of the snakes that can harm this one.
    pub(super) bodies: Vec<Obstacle>,
    /// The first few of those snakes.
    pub(super) rivals: Vec<ObservedSnake>,
    /// Where the rivals' heads are about to be.
    pub(super) paths: Vec<Obstacle>,
}

impl Surroundings {
    /// Replaces the contents with what `me` sees now.
    pub(super) fn scan(
        &mut self,
        me: &ObservedSnake,
        senses: &impl Senses,
        sight_range: i32,
        foresight_ticks: i32,
    ) {
        let range = sight_range + EXTRA_SIGHT_RADII * me.head.radius();
        self.find_snakes(me, senses, range);
        self.predict_paths(foresight_ticks);
        self.find_rocks(me.head.at, senses.field(), 2 * range);
    }

    /// Cuts each rival's predicted path down to the spot just in front of its head.
    pub(super) fn shorten_paths(&mut self) {
        self.paths.clear();
        for ObservedSnake { head, .. } in &self.rivals {
            self.paths.push(Obstacle {
                at: head.ahead(head.radius()),
                radius: head.radius(),
            });
        }
    }

    /// Forgets every obstacle but the rocks.
    pub(super) fn ignore_snakes(&mut self) {
        self.bodies.clear();
        self.paths.clear();
    }

    fn find_snakes(&mut self, me: &ObservedSnake, senses: &impl Senses, range: i32) {
        self.bodies.clear();
        self.rivals.clear();

        let centre = me.head.at;
        senses.segments(Area::around(centre, range), me.id, |segment, rival| {
            let is_harmful = me.allegiance().is_harmed_by(rival.allegiance());
            if !segment.is_within(range, centre) || !is_harmful {
                return;
            }
            self.bodies.push(Obstacle {
                at: segment,
                radius: rival.head.radius(),
            });
            if self.rivals.len() < MAX_RIVALS
                && self.rivals.iter().all(|known| known.id != rival.id)
            {
                self.rivals.push(*rival);
            }
        });
    }

    /// Assumes that each rival keeps its direction and speed.
    fn predict_paths(&mut self, foresight_ticks: i32) {
        self.paths.clear();
        for ObservedSnake { head, .. } in &self.rivals {
            for ticks in (0..=foresight_ticks).step_by(PATH_INTERVAL_TICKS) {
                self.paths.push(Obstacle {
                    at: head.ahead(head.speed * ticks),
                    radius: head.radius(),
                });
            }
        }
    }

    fn find_rocks(&mut self, centre: Point, field: &Field, range: i32) {
        self.rocks.clear();
        for rock in &field.rocks {
            if rock.at.is_within(range + rock.radius, centre) {
                self.rocks.push(Obstacle {
                    at: rock.at,
                    radius: rock.radius,
                });
            }
        }
    }
}
