//! The one shape that all terrain is made of.
//!
//! Its sums are in `f64`, which no coordinate overflows. They only add, multiply, divide and take
//! square roots, and IEEE 754 fixes those results, so they are the same on every machine.

use crate::arena::{Area, Point};
use std::ops::RangeInclusive;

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

    pub fn overlaps(self, other: Capsule) -> bool {
        let is_near_end = |one: Capsule, other: Capsule| {
            one.touches(other.from, other.radius) || one.touches(other.to, other.radius)
        };
        let do_lines_cross = self.separates_ends_of(other) && other.separates_ends_of(self);
        do_lines_cross || is_near_end(self, other) || is_near_end(other, self)
    }

    /// Whether the ends of `other` lie on different sides of this one's line.
    fn separates_ends_of(self, other: Capsule) -> bool {
        let side = |end: Point| dot(end - self.from, (self.to - self.from).rightward());
        side(other.from) * side(other.to) < 0.0
    }

    /// The distance from its rim to `at`, which is negative inside it.
    pub fn gap_to(self, at: Point) -> i32 {
        (at - self.nearest_to(at)).length() - self.radius
    }

    /// The x coordinates that it covers at this y, if any.
    pub fn span_at(self, y: i32) -> Option<RangeInclusive<i32>> {
        let radius = f64::from(self.radius);
        let on_ends = [self.from, self.to].into_iter().flat_map(|end| {
            let half_width_squared = radius * radius - f64::from(y - end.y) * f64::from(y - end.y);
            let half_width = (half_width_squared >= 0.0).then(|| half_width_squared.sqrt() as i32);
            half_width
                .into_iter()
                .flat_map(move |half| [end.x - half, end.x + half])
        });

        let line = self.to - self.from;
        let across = line
            .rightward()
            .scaled(radius / f64::from(line.length().max(1)));
        let on_sides = [self.from + across, self.from - across]
            .into_iter()
            .filter_map(|start| {
                let share = f64::from(y - start.y) / f64::from(line.y);
                (0.0..=1.0)
                    .contains(&share)
                    .then(|| start.x + line.scaled(share).x)
            });

        let crossings = on_ends.chain(on_sides).map(|x| x..=x);
        crossings.reduce(|all, one| *all.start().min(one.start())..=*all.end().max(one.end()))
    }

    pub fn grown(self, margin: i32) -> Capsule {
        Capsule {
            radius: self.radius + margin,
            ..self
        }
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
