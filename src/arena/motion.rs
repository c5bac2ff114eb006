//! The one motion function, shared by the server and the client's prediction.

use super::tuning::{BOOST_SPEED, per_tick};
use super::{
    Angle, Area, Effect, Effects, Heading, MAX_RADIUS, MAX_SEGMENTS, MIN_SEGMENTS, Point,
    SEGMENT_SPACING, SizeStats, UNIT,
};
use serde::{Deserialize, Serialize};

const ACCELERATION: i32 = per_tick(12);
const SLOWED_PERCENT: i32 = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Steer {
    pub heading: Heading,
    pub boost: bool,
}

/// What a driver holds during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    pub steer: Steer,
    pub attack: bool,
}

/// Everything that decides where a snake goes next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Head {
    pub at: Point,
    pub facing: Angle,
    pub speed: i32,
    /// The distance travelled since the last segment was laid.
    pub since_segment: i32,
    /// Segments laid so far; wraps.
    pub segments_laid: u16,
    pub segments: u16,
    pub steer: Steer,
    pub effects: Effects,
}

impl Head {
    /// Moves one tick, and returns the segment left behind if one is due. Segments lie on whole
    /// units, so a replica holds exactly the server's body.
    pub fn advance(&mut self) -> Option<Point> {
        let build = self.size_stats();
        self.facing = self
            .facing
            .toward(self.steer.heading.into(), build.turn_rate);
        let mut wanted = if self.is_boosting() {
            BOOST_SPEED
        } else {
            build.cruise_speed
        };
        if self.effects.has(Effect::Slowed) {
            wanted = wanted * SLOWED_PERCENT / 100;
        }
        self.speed += (wanted - self.speed).clamp(-ACCELERATION, ACCELERATION);
        self.at = self.at + self.facing.offset(self.speed);
        self.since_segment += self.speed;
        (self.since_segment >= SEGMENT_SPACING).then(|| {
            self.since_segment -= SEGMENT_SPACING;
            self.segments_laid = self.segments_laid.wrapping_add(1);
            (self.at - self.facing.offset(self.since_segment)).rounded()
        })
    }

    pub fn size_stats(&self) -> SizeStats {
        SizeStats::of(self.segments)
    }

    pub fn radius(&self) -> i32 {
        self.size_stats().radius
    }

    pub fn is_boosting(&self) -> bool {
        self.steer.boost && (self.segments > MIN_SEGMENTS || self.effects.has(Effect::Haste))
    }

    /// False while it passes through other snakes, and they through it.
    pub fn is_solid(&self) -> bool {
        !self.effects.has(Effect::Newborn) && !self.effects.has(Effect::Ghost)
    }

    /// Food this near the head's centre is drawn into the mouth.
    pub fn food_reach(&self) -> i32 {
        let magnet = if self.effects.has(Effect::Magnet) {
            170 * UNIT
        } else {
            0
        };
        3 * self.radius() + magnet
    }

    /// The most that this snake's driver may see.
    pub fn view(&self) -> Area {
        self.size_stats()
            .view(self.at, self.effects.has(Effect::Scope))
    }

    /// Whether the rules could have made this head. One from the network is checked before it moves.
    pub fn is_possible(&self) -> bool {
        Area::around(Point::ZERO, 2 * MAX_RADIUS as i32 * UNIT).contains(self.at)
            && (0..=BOOST_SPEED).contains(&self.speed)
            && (0..SEGMENT_SPACING).contains(&self.since_segment)
            && self.segments <= MAX_SEGMENTS
    }
}
