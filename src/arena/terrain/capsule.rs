//! The one shape that all terrain is made of.
//!
//! Its sums are in `f64`, which no coordinate overflows. They only add, multiply, divide and take
//! square roots, and IEEE 754 fixes those results, so they are the same on every machine.

use crate::arena::{Area, Point};

/// All that lies within a radius of a line between two points. A rock's two points are one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Capsule {
    pub from: Point,
    pub to: Point,
    pub radius: i32,
}

impl Capsule {
    /// The point of its line that is nearest to `at`.
    pub fn nearest_to(self, at: Point) -> Point {
        if self.from == self.to {
            return self.from;
        }
        let line = self.to - self.from;
        let share = dot(at - self.from, line) / dot(line, line);
        self.from + line.scaled(share.clamp(0.0, 1.0))
    }

    /// Whether it overlaps a circle.
    pub fn touches(self, at: Point, radius: i32) -> bool {
        at.is_within(self.radius + radius, self.nearest_to(at))
    }

    /// The distance from its rim to `at`, which is negative inside it.
    pub fn gap_to(self, at: Point) -> i32 {
        (at - self.nearest_to(at)).length() - self.radius
    }

    pub fn bounds(self) -> Area {
        let line = Area::around(self.from, 0).including(self.to);
        line.grown(self.radius)
    }

    /// Equal parts of it from one end to the other, none longer than `max_length`.
    pub fn parts(self, max_length: i32) -> impl Iterator<Item = Capsule> {
        let line = self.to - self.from;
        let count = line.length() / max_length + 1;
        let point = move |index| self.from + line.scaled(f64::from(index) / f64::from(count));
        (0..count).map(move |index| Capsule {
            from: point(index),
            to: point(index + 1),
            radius: self.radius,
        })
    }
}

fn dot(one: Point, other: Point) -> f64 {
    f64::from(one.x) * f64::from(other.x) + f64::from(one.y) * f64::from(other.y)
}
