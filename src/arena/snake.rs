//! One snake. Its body is the trail of its head, so a tick costs the same at any length.

use super::grid::{Grid, Positioned};
use super::tuning::{mass_of, segments_of};
use super::{Brain, Effect, Head, Inventory, MAX_SEGMENTS, Point, Temper, Tick};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// Names one life. Slots are reused, and `life` tells their tenants apart.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct SnakeId {
    pub slot: u16,
    pub generation: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Owner {
    Player(PlayerId),
    /// The number picks its name and skin.
    Npc(u8, Temper),
    Escort(u8),
    Boss,
}

impl Owner {
    pub fn player(self) -> Option<PlayerId> {
        match self {
            Owner::Player(player) => Some(player),
            _ => None,
        }
    }
}

/// How a life has gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunStats {
    pub score: u32,
    pub kills: u16,
    pub segments: u16,
    pub ticks: u32,
}

/// A segment, as the grid holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct BodySegment {
    pub at: Point,
    pub slot: u16,
}

impl Positioned for BodySegment {
    fn at(&self) -> Point {
        self.at
    }
}

#[derive(Serialize, Deserialize)]
pub struct Snake {
    pub id: SnakeId,
    pub owner: Owner,
    pub head: Head,
    /// Newest first. Shorter than `head.segments` while new length is still being laid.
    pub trail: VecDeque<Point>,
    pub score: u32,
    pub kills: u16,
    pub born: Tick,
    pub inventory: Inventory,
    pub(super) alive: bool,
    pub(super) mass: u32,
    /// Steers NPCs, and players while the autopilot has them.
    pub(super) brain: Brain,
    pub(super) is_brain_driving: bool,
    pub(super) attack: bool,
}

impl Snake {
    pub fn run_stats(&self, now: Tick) -> RunStats {
        RunStats {
            score: self.score,
            kills: self.kills,
            segments: self.head.segments,
            ticks: now.since(self.born) as u32,
        }
    }

    pub(super) fn tail(&self) -> Point {
        self.trail.back().copied().unwrap_or(self.head.at)
    }

    pub(super) fn advance(&mut self, bodies: &mut Grid<BodySegment>) {
        if let Some(at) = self.head.advance() {
            self.trim_to(self.head.segments - 1, bodies);
            self.trail.push_front(at);
            bodies.insert(BodySegment {
                at,
                slot: self.id.slot,
            });
        }
    }

    pub(super) fn eat(&mut self, food: u32) {
        self.score = self.score.saturating_add(food);
        self.mass = (self.mass + food).min(mass_of(MAX_SEGMENTS));
        self.head.segments = segments_of(self.mass);
    }

    /// Returns how much of `mass` it had to give.
    pub(super) fn lose_mass(&mut self, mass: u32, bodies: &mut Grid<BodySegment>) -> u32 {
        let shed = mass.min(self.mass);
        self.mass -= shed;
        self.head.segments = segments_of(self.mass);
        self.trim_to(self.head.segments, bodies);
        shed
    }

    pub(super) fn trim_to(&mut self, segments: u16, bodies: &mut Grid<BodySegment>) {
        while self.trail.len() > segments.into()
            && let Some(at) = self.trail.pop_back()
        {
            bodies.remove(BodySegment {
                at,
                slot: self.id.slot,
            });
        }
    }

    pub(super) fn start_effect(&mut self, effect: Effect, now: Tick) {
        self.inventory.start(effect, now);
        self.head.effects = self.inventory.expire(now);
    }
}
