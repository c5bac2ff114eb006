//! The obstacles and snakes near one head, collected once for each decision.

use super::obstacles::{Obstacle, Obstacles};
use super::{ObservedSnake, Senses};
use crate::arena::geometry::point::square_root;
use crate::arena::snakes::clearing::Clearing;
use crate::arena::snakes::tuning::{BOOST_SPEED, MAX_NECK_LENGTH};
use crate::arena::{Area, Capsule, Point, UNIT};
use std::ops::ControlFlow;

/// The most other snakes that a brain keeps track of. It still avoids the bodies of the rest.
const MAX_RIVALS: usize = 8;
/// A brain that would see more segments than this looks half as far. So many are in sight only
/// where bodies lie in layers, and there the nearest decide everything.
const MAX_SEGMENTS_IN_FULL_SIGHT: usize = 1024;
/// The time between two points on a rival's predicted path.
const PATH_INTERVAL_TICKS: usize = 10;
/// A wider snake sees further, by this many of its radii.
const EXTRA_SIGHT_RADII: i32 = 3;
/// The furthest that a snake gets beyond where it is now, while a [`Clearing`] lasts. Two units
/// make up for rounding.
const MAX_ADVANCE: i32 = BOOST_SPEED * Clearing::TICKS + 2 * UNIT;

/// What a brain sees during one decision. Nothing carries over to the next, so one value can serve
/// any number of brains, and reusing it avoids allocation.
#[derive(Default)]
pub struct Surroundings {
    /// The rocks and the pieces of walls.
    pub(super) terrain: Vec<Capsule>,
    /// The segments of the snakes that can harm this one.
    pub(super) bodies: Obstacles,
    /// The first few of those snakes.
    pub(super) rivals: Vec<ObservedSnake>,
    /// Where the rivals' heads are about to be.
    pub(super) paths: Obstacles,
    /// The head that all obstacles are offsets from.
    centre: Point,
    /// The radius of the [`Clearing`] around that head.
    pub(in crate::arena) clear_radius: i32,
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
        self.centre = me.head.at;
        let search = self.find_snakes(me, senses, range, MAX_SEGMENTS_IN_FULL_SIGHT);
        if search.is_break() {
            let _ = self.find_snakes(me, senses, range / 2, usize::MAX);
        }
        self.predict_paths(foresight_ticks);
        let terrain = &senses.field().terrain;
        terrain.find_within(2 * range, self.centre, &mut self.terrain);
    }

    /// Cuts each rival's predicted path down to the spot just in front of its head.
    pub(super) fn shorten_paths(&mut self) {
        self.paths.clear();
        for ObservedSnake { head, .. } in &self.rivals {
            self.paths.push(Obstacle {
                offset: head.ahead(head.radius()) - self.centre,
                radius: head.radius(),
            });
        }
    }

    /// Whether there is no obstacle at all.
    pub(super) fn is_empty(&self) -> bool {
        self.terrain.is_empty() && self.bodies.is_empty() && self.paths.is_empty()
    }

    /// Forgets every obstacle but the terrain.
    pub(super) fn ignore_snakes(&mut self) {
        self.bodies.clear();
        self.paths.clear();
    }

    /// Gives up once it has found more than `max_segments`.
    fn find_snakes(
        &mut self,
        me: &ObservedSnake,
        senses: &impl Senses,
        range: i32,
        max_segments: usize,
    ) -> ControlFlow<()> {
        self.bodies.clear();
        self.rivals.clear();

        let mut nearest_segment_squared = (range as u64).pow(2);
        // A head that is not met has its neck out of range.
        let mut nearest_head_squared = ((range - MAX_NECK_LENGTH) as u64).pow(2);

        let area = Area::around(self.centre, range);
        senses.bodies(area, me.id, |rival, segments| {
            let is_harmful = senses
                .field()
                .crashes_into(me.allegiance(), rival.allegiance());
            // A harmless snake is no obstacle, but it still bounds the clearing.
            let obstacle_range = if is_harmful { range } else { 0 };
            let radius = rival.head.radius();
            let known_bodies = self.bodies.len();
            let to_segment = self
                .bodies
                .add_within(obstacle_range, self.centre, segments, radius);
            nearest_segment_squared = nearest_segment_squared.min(to_segment);

            let to_head = rival.head.at - self.centre;
            nearest_head_squared = nearest_head_squared.min(to_head.length_squared());
            if self.bodies.len() > known_bodies {
                self.note_rival(rival);
            }
            if self.bodies.len() > max_segments {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        })?;

        // Segments lie still, and new ones appear only where a head has been.
        let clear_of_heads = square_root(nearest_head_squared) - MAX_ADVANCE;
        self.clear_radius = square_root(nearest_segment_squared).min(clear_of_heads);
        ControlFlow::Continue(())
    }

    fn note_rival(&mut self, rival: &ObservedSnake) {
        if self.rivals.len() < MAX_RIVALS && self.rivals.iter().all(|known| known.id != rival.id) {
            self.rivals.push(*rival);
        }
    }

    /// Assumes that each rival keeps its direction and speed.
    fn predict_paths(&mut self, foresight_ticks: i32) {
        self.paths.clear();
        for ObservedSnake { head, .. } in &self.rivals {
            for ticks in (0..=foresight_ticks).step_by(PATH_INTERVAL_TICKS) {
                self.paths.push(Obstacle {
                    offset: head.ahead(head.speed * ticks) - self.centre,
                    radius: head.radius(),
                });
            }
        }
    }
}
