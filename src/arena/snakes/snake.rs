//! One snake: who controls it, its body, and how it gains and loses length.
//!
//! A body is the trail of its head. Segments never move: one is added behind the head and one is
//! dropped from the tail, so a tick costs the same at any length.

use super::body_grid::{BodyGrid, BodySegment};
use super::clearing::Clearing;
use super::tuning::{mass_of, segments_of};
use crate::arena::{Brain, Effect, Head, Inventory, MAX_SEGMENTS, Point, Team, Temper, Tick};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// Identifies one snake, from its spawn to its death: a generational index.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct SnakeId {
    /// The index in the world's list of snakes. A later snake may reuse it.
    pub slot: u16,
    /// Tells apart the snakes that have used the same slot.
    pub generation: u16,
}

/// Identifies a player, who gets a new snake with each life.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub u16);

/// Who controls a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Owner {
    Player(PlayerId),
    /// An ordinary NPC. The number picks its name and skin.
    Npc(u8, Temper),
    /// An NPC that guards the boss. The number picks its name.
    Escort(u8),
    Boss,
}

impl Owner {
    pub fn player(self) -> Option<PlayerId> {
        match self {
            Owner::Player(player) => Some(player),
            Owner::Npc(..) | Owner::Escort(_) | Owner::Boss => None,
        }
    }

    pub fn is_player(self) -> bool {
        self.player().is_some()
    }
}

/// Whose side a snake is on, which decides what can harm it.
#[derive(Clone, Copy, Debug)]
pub struct Allegiance {
    pub owner: Owner,
    pub team: Option<Team>,
}

impl Allegiance {
    /// Whether the body and the venom of `other` can hurt this snake. Only players can beat a
    /// boss, its escort is safe from it, and team-mates are safe from each other.
    pub fn is_harmed_by(self, other: Allegiance) -> bool {
        match self.owner {
            Owner::Boss => other.owner.is_player(),
            Owner::Escort(_) => other.owner != Owner::Boss,
            Owner::Player(_) => self.team.is_none() || self.team != other.team,
            Owner::Npc(..) => true,
        }
    }
}

/// What a snake has achieved in one life.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunStats {
    pub score: u32,
    pub kills: u16,
    pub segments: u16,
    /// How long it has lived.
    pub ticks: u32,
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
    /// Only a player's snake can have one.
    pub team: Option<Team>,
    pub(in crate::arena) alive: bool,
    /// Whether `brain` steers: true for NPCs, and for players while they are on autopilot.
    pub(in crate::arena) is_brain_driving: bool,
    /// Whether the attack button is held.
    pub(in crate::arena) attack: bool,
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
        }
    }

    /// The position of the last segment.
    pub(in crate::arena) fn tail(&self) -> Point {
        self.trail.back().copied().unwrap_or(self.head.at)
    }

    /// Moves the head by one tick, and lets the body follow.
    pub(in crate::arena) fn advance(&mut self, bodies: &mut BodyGrid) {
        if let Some(at) = self.head.advance() {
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
