//! One snake: its body, and how it gains and loses length.
//!
//! A body is the trail of its head. Segments never move: one is added behind the head and one is
//! dropped from the tail, so a tick costs the same at any length.

use super::body_grid::{BodyGrid, BodySegment, Stretch};
use super::clearing::Clearing;
use super::tuning::{mass_of, segments_of};
use super::venom::{Venom, attack_cost};
use crate::arena::{
    Allegiance, Brain, Effect, Hazards, Head, Inventory, MAX_SEGMENTS, ObservedSnake, Owner, Point,
    SEGMENT_SPACING, SnakeId, Team, Tick, UNIT,
};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::ops::Range;

/// How much longer than the head's path the way from one segment to the next can be, by rounding.
const ROUNDING_MARGIN: i32 = 2 * UNIT;

/// What a snake has achieved in one life.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunStats {
    pub score: u32,
    pub kills: u16,
    pub segments: u16,
    /// How long it has lived.
    pub ticks: u32,
    /// Whether its bumpers were on at any time.
    pub had_bumpers: bool,
}

/// The whole state of one snake.
///
/// The world's [`BodyGrid`] indexes its `trail`. The methods that take that grid keep the two in
/// agreement.
#[derive(Serialize, Deserialize)]
// The fields that every tick reads come first, and fill one cache line.
#[repr(C, align(64))]
pub struct Snake {
    pub head: Head,
    pub id: SnakeId,
    pub owner: Owner,
    /// Only a contender's snake can have one.
    pub team: Option<Team>,
    pub(in crate::arena) alive: bool,
    /// Whether `brain` steers: true for NPCs, and for players while they are on autopilot.
    pub(in crate::arena) is_brain_driving: bool,
    /// Whether the attack button is held.
    pub(in crate::arena) attack: bool,
    #[serde(skip)]
    pub(in crate::arena) clearing: Clearing,

    /// The positions of its segments, from neck to tail. After the snake has grown, this is
    /// shorter than `head.segments` until the head has moved far enough.
    pub trail: VecDeque<Point>,
    pub score: u32,
    pub kills: u16,
    pub born: Tick,
    /// The food that its body holds, which sets `head.segments`. Unlike the score, it can fall.
    pub(in crate::arena) mass: u32,
    pub(in crate::arena) brain: Brain,
    pub inventory: Inventory,
}

impl Snake {
    pub fn is_alive(&self) -> bool {
        self.alive
    }

    /// Whether it is a player's, and its player is not steering. It then eats nothing and is
    /// credited with no kills, so that nobody wins by being away.
    pub fn is_on_autopilot(&self) -> bool {
        self.owner.is_player() && self.is_brain_driving
    }

    /// Whether it can hold a prize just now.
    pub fn is_contending(&self) -> bool {
        self.owner.is_contender() && !self.is_on_autopilot()
    }

    pub fn allegiance(&self) -> Allegiance {
        Allegiance {
            owner: self.owner,
            team: self.team,
        }
    }

    pub fn run_stats(&self, now: Tick) -> RunStats {
        RunStats {
            score: self.score,
            kills: self.kills,
            segments: self.head.segments,
            ticks: now.since(self.born) as u32,
            had_bumpers: self.head.bumpers.has_been_on(),
        }
    }

    /// Whether the rules could have produced this snake by `now`, living or dead.
    pub(in crate::arena) fn is_possible(&self, now: Tick) -> bool {
        if !self.head.is_possible() {
            return false;
        }
        if !self.alive {
            return self.trail.is_empty();
        }
        self.mass <= mass_of(MAX_SEGMENTS)
            && self.head.segments == segments_of(self.mass)
            && self.is_body_possible()
            && self.inventory.are_timers_possible(now)
            && self.head.effects == self.inventory.effects_at(now)
            && self.brain.is_possible_for(self.owner)
            && (self.owner.is_player() || self.team == self.owner.npc_team())
            && (self.owner.is_player() || !self.head.bumpers.has_been_on())
    }

    /// Whether the trail is one that the head could have laid: on whole units, and without gaps.
    fn is_body_possible(&self) -> bool {
        let Some(neck) = self.trail.front() else {
            return false;
        };
        let mut neighbours = self.trail.iter().zip(self.trail.iter().skip(1));
        self.trail.len() <= self.head.segments.into()
            && neck.is_within(self.head.since_segment + ROUNDING_MARGIN, self.head.at)
            && neighbours.all(|(one, &next)| one.is_within(SEGMENT_SPACING + ROUNDING_MARGIN, next))
            && self.trail.iter().all(|&at| at == at.rounded())
    }

    /// The position of the last segment.
    pub(in crate::arena) fn tail(&self) -> Point {
        self.trail.back().copied().unwrap_or(self.head.at)
    }

    /// The positions of the segments in one of its stretches, newest first. They come in two
    /// parts, as a trail is a ring buffer; the second is usually empty.
    pub(in crate::arena) fn segments_in(&self, stretch: Stretch) -> [&[Point]; 2] {
        let Range { start, end } = stretch.trail_indices(self.head.segments_laid);
        let end = end.min(self.trail.len());

        let (front, back) = self.trail.as_slices();
        let split = front.len();
        [
            &front[start.min(split)..end.min(split)],
            &back[start.saturating_sub(split)..end.saturating_sub(split)],
        ]
    }

    /// The square of the distance from `point` to the nearest segment in one of its stretches.
    pub(in crate::arena) fn distance_squared(&self, stretch: Stretch, point: Point) -> u64 {
        let mut nearest = u64::MAX;
        for part in self.segments_in(stretch) {
            for &segment in part {
                nearest = nearest.min((segment - point).length_squared());
            }
        }
        nearest
    }

    /// Moves the head by one tick, and lets the body follow.
    pub(in crate::arena) fn advance(&mut self, hazards: Hazards, bodies: &mut BodyGrid) {
        if let Some(at) = self.head.advance_among(hazards) {
            self.trail.push_front(at);
            self.add_to_grid(0, bodies);
            self.trim_to(self.head.segments, bodies);
        }
    }

    /// Gives a snake that has no body these segments, from neck to tail.
    pub(in crate::arena) fn lay_body(
        &mut self,
        body: impl Iterator<Item = Point>,
        bodies: &mut BodyGrid,
    ) {
        self.trail.extend(body);
        for index in (0..self.trail.len()).rev() {
            self.add_to_grid(index, bodies);
        }
    }

    /// Drops segments from the tail until no more than `segments` are left.
    pub(in crate::arena) fn trim_to(&mut self, segments: u16, bodies: &mut BodyGrid) {
        for index in (usize::from(segments)..self.trail.len()).rev() {
            let ahead = index.checked_sub(1).map(|ahead| self.segment(ahead));
            bodies.remove_tail(self.segment(index), ahead);
        }
        self.trail.truncate(segments.into());
    }

    /// Adds food of this value to the score and the mass.
    pub(in crate::arena) fn eat(&mut self, value: u32) {
        self.score = self.score.saturating_add(value);
        self.mass = (self.mass + value).min(mass_of(MAX_SEGMENTS));
        self.head.segments = segments_of(self.mass);
    }

    /// Takes away up to `mass`, shortens the body to match, and returns how much was taken.
    pub(in crate::arena) fn lose_mass(&mut self, mass: u32, bodies: &mut BodyGrid) -> u32 {
        let lost = mass.min(self.mass);
        self.mass -= lost;
        self.head.segments = segments_of(self.mass);
        self.trim_to(self.head.segments, bodies);
        lost
    }

    pub(in crate::arena) fn start_effect(&mut self, effect: Effect, now: Tick) {
        self.inventory.start(effect, now);
        self.head.effects = self.inventory.expire(now);
    }

    /// Attacks if it can: adds its shots to `venom`, pays for them and starts to reload.
    pub(in crate::arena) fn spit(
        &mut self,
        now: Tick,
        venom: &mut Vec<Venom>,
        bodies: &mut BodyGrid,
    ) {
        if self.head.can_attack() {
            venom.extend(Venom::spat_by(self.id, &self.head));
            self.lose_mass(attack_cost(self.head.segments), bodies);
            self.start_effect(Effect::Reloading, now);
        }
    }

    /// Adds a segment of the trail to the grid, which has all those behind it.
    fn add_to_grid(&self, index: usize, bodies: &mut BodyGrid) {
        let is_tail = index + 1 == self.trail.len();
        let behind = (!is_tail).then(|| self.segment(index + 1));
        bodies.add_neck(self.segment(index), behind);
    }

    fn segment(&self, index: usize) -> BodySegment {
        BodySegment {
            at: self.trail[index],
            slot: self.id.slot,
            number: self.head.segments_laid.wrapping_sub(index as u16),
        }
    }
}

impl From<&Snake> for ObservedSnake {
    fn from(snake: &Snake) -> ObservedSnake {
        ObservedSnake {
            id: snake.id,
            owner: snake.owner,
            team: snake.team,
            head: snake.head,
        }
    }
}
