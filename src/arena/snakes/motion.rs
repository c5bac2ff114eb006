//! How a head moves. [`Head::advance`] is the one motion function: the server, the client's
//! prediction and the delta encoding all call it, and so agree to the last bit.
//! [`Head::advance_among`] is the same with bumpers.

use super::tuning::{BOOST_SPEED, per_tick};
use crate::arena::{
    Angle, Area, BumperState, Effect, Effects, Heading, MAX_RADIUS_UNITS, MAX_SEGMENTS,
    MIN_SEGMENTS, Pace, Point, SEGMENT_SPACING, SizeStats, UNIT, ViewShape,
};
use serde::{Deserialize, Serialize};

/// The most that the speed changes in one tick.
const ACCELERATION: i32 = per_tick(12);
const SLOWED_SPEED_PERCENT: i32 = 60;
const LADEN_SPEED_PERCENT: i32 = 82;
/// The speed of a snake that slides along another, as a share of that of a boost.
const GRAZING_SPEED_PERCENT: i32 = 85;
/// How far from its centre a head eats, in radii of the head.
const FOOD_REACH_RADII: i32 = 3;
const MAGNET_EXTRA_REACH: i32 = 170 * UNIT;

/// The part of an [`Input`] that affects motion.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Steer {
    /// The direction that the head should turn to.
    pub heading: Heading,
    pub boost: bool,
}

impl Steer {
    pub(in crate::arena) fn cruising(direction: Angle) -> Steer {
        Steer {
            heading: direction.into(),
            boost: false,
        }
    }

    pub(in crate::arena) fn boosting(direction: Angle) -> Steer {
        Steer {
            heading: direction.into(),
            boost: true,
        }
    }
}

/// The controls that a player or an NPC holds during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    pub steer: Steer,
    /// Whether to spit venom as soon as the snake can.
    pub attack: bool,
}

/// What a head does in one tick.
#[derive(Clone, Copy)]
pub(super) struct Manoeuvre {
    /// Clockwise, and within its turn rate.
    pub turn: i32,
    pub boost: bool,
}

/// A snake's head, with all the state that decides where it goes next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Head {
    pub at: Point,
    /// The direction that it moves in now.
    pub facing: Angle,
    pub speed: i32,
    /// The distance travelled since the last segment was laid.
    pub since_segment: i32,
    /// The number of segments laid so far. It wraps.
    pub segments_laid: u16,
    /// The length of the snake.
    pub segments: u16,
    pub steer: Steer,
    pub effects: Effects,
    pub bumpers: BumperState,
    pub pace: Pace,
}

impl Head {
    /// Moves by one tick, and returns the position of a new segment if one is due.
    pub fn advance(&mut self) -> Option<Point> {
        self.advance_by(self.wanted_manoeuvre())
    }

    /// What its `steer` asks of the coming tick.
    pub(super) fn wanted_manoeuvre(&self) -> Manoeuvre {
        let turn_rate = self.size_stats().turn_rate;
        let turn = self.facing.turn_to(self.steer.heading.into());
        Manoeuvre {
            turn: turn.clamp(-turn_rate, turn_rate),
            boost: self.is_boosting(),
        }
    }

    #[inline]
    pub(super) fn advance_by(&mut self, manoeuvre: Manoeuvre) -> Option<Point> {
        self.facing = self.facing.turned(manoeuvre.turn);

        let speed_change = self.target_speed(manoeuvre.boost) - self.speed;
        self.speed += speed_change.clamp(-ACCELERATION, ACCELERATION);

        self.at = self.at + self.facing.offset(self.speed);
        self.since_segment += self.speed;
        if self.since_segment < SEGMENT_SPACING {
            return None;
        }

        self.since_segment -= SEGMENT_SPACING;
        self.segments_laid = self.segments_laid.wrapping_add(1);
        // Segments lie on whole units, so that a client's copy of a body is exactly the server's.
        let segment = self.at - self.facing.offset(self.since_segment);
        Some(segment.rounded())
    }

    fn target_speed(&self, boost: bool) -> i32 {
        let cruise_speed = self.size_stats().cruise_speed;
        let speed = if boost {
            self.pace.boost_speed()
        } else if self.effects.has(Effect::Grazing) {
            cruise_speed.max(self.pace.boost_speed() * GRAZING_SPEED_PERCENT / 100)
        } else {
            cruise_speed
        };
        if self.effects.has(Effect::Slowed) {
            speed * SLOWED_SPEED_PERCENT / 100
        } else if self.effects.has(Effect::Laden) {
            speed * LADEN_SPEED_PERCENT / 100
        } else {
            speed
        }
    }

    pub fn size_stats(&self) -> SizeStats {
        self.pace.applied_to(SizeStats::of(self.segments))
    }

    pub fn radius(&self) -> i32 {
        SizeStats::of(self.segments).radius
    }

    /// This head, cruising at another pace.
    pub(in crate::arena) fn at_pace(mut self, pace: Pace) -> Head {
        self.pace = pace;
        self.speed = self.size_stats().cruise_speed;
        self
    }

    /// Whether boost is held, and the snake can pay for it or need not.
    pub fn is_boosting(&self) -> bool {
        self.steer.boost && (self.segments > MIN_SEGMENTS || self.effects.has(Effect::Haste))
    }

    /// Whether it looks as if it were boosting, whatever makes it so fast.
    pub fn is_racing(&self) -> bool {
        self.is_boosting() || self.pace == Pace::Rush || self.effects.has(Effect::Grazing)
    }

    /// Whether it collides with other snakes, and they with it.
    pub fn is_solid(&self) -> bool {
        !self.effects.has(Effect::Newborn) && !self.effects.has(Effect::Ghost)
    }

    /// The distance from the head's centre within which it eats food.
    pub fn food_reach(&self) -> i32 {
        let reach = FOOD_REACH_RADII * self.radius();
        if self.effects.has(Effect::Magnet) {
            reach + MAGNET_EXTRA_REACH
        } else {
            reach
        }
    }

    /// The largest area that this snake's player may see.
    pub fn view(&self, shape: ViewShape) -> Area {
        self.size_stats().view(self.at, self.effects, shape)
    }

    /// Whether the rules could have produced this head. Check one from the network before moving
    /// it.
    pub fn is_possible(&self) -> bool {
        Area::around(Point::ZERO, 2 * MAX_RADIUS_UNITS as i32 * UNIT).contains(self.at)
            && (0..=BOOST_SPEED).contains(&self.speed)
            && (0..SEGMENT_SPACING).contains(&self.since_segment)
            && self.segments <= MAX_SEGMENTS
    }

    /// The point that lies `distance` straight ahead.
    pub(in crate::arena) fn ahead(&self, distance: i32) -> Point {
        self.at + self.facing.offset(distance)
    }
}
