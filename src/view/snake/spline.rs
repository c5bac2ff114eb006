//! The smooth curve down the middle of a snake: a uniform cubic B-spline.
//!
//! Its control points are the snake's segments, which lie still on the ground, [`SPACING_UNITS`]
//! apart. The head moves on between them, so two more points are made up ahead of the newest
//! segment, along the way that the head faces:
//!
//! ```text
//! index    0       1       2       3       4
//!          o-------o---H---*-------*-------*--- toward the tail
//!          made up     |   segments, newest first
//!                      the head, here at index 1.5
//! ```
//!
//! Since the points are evenly spaced, a distance behind the head is an index by one division.

use crate::arena::{SEGMENT_SPACING, UNIT};
use crate::client::{PredictedSnake, to_vec2};
use glam::Vec2;

/// The distance between neighbouring control points.
pub const SPACING_UNITS: f32 = (SEGMENT_SPACING / UNIT) as f32;

/// The head counts as no further than this from the newest segment, which keeps it on the spline.
const MAX_HEAD_LEAD_UNITS: f32 = 1.5 * SPACING_UNITS;
/// The offset that hides a prediction error moves the head in full, and fades out over this many
/// segments behind it.
const ERROR_OFFSET_SEGMENTS: f32 = 8.0;
/// A straight stretch counts as bending this much, so that its curvature can be divided by.
const MIN_BEND_SQUARED: f32 = 1e-6;

/// A snake's centre line. Places and distances are in units.
pub struct BodySpline {
    /// The control points, from ahead of the head to the tail. There are at least two.
    points: Vec<Vec2>,
    /// Where the head is among the control points.
    head_index: f32,
    /// Stands in for the spline's direction where it has none, as in a newborn's coil.
    fallback_toward_tail: Vec2,
}

/// One place on a [`BodySpline`].
pub struct SplineSample {
    pub at: Vec2,
    /// The spline's direction there, as a unit vector.
    pub toward_tail: Vec2,
}

impl BodySpline {
    /// `facing` is the direction of the snake's head, as a unit vector.
    pub fn of_snake(snake: &PredictedSnake, facing: Vec2) -> BodySpline {
        let segments = snake.body.iter().enumerate().map(|(index, &segment)| {
            let offset_share = (1.0 - index as f32 / ERROR_OFFSET_SEGMENTS).max(0.0);
            to_vec2(segment) + snake.error_offset * offset_share
        });
        let newest_segment = segments.clone().next().unwrap_or(snake.at);
        let head_lead = snake.at.distance(newest_segment).min(MAX_HEAD_LEAD_UNITS);

        let mut points = Vec::with_capacity(2 + snake.body.len());
        points.push(snake.at + facing * (2.0 * SPACING_UNITS - head_lead));
        points.push(snake.at + facing * (SPACING_UNITS - head_lead));
        points.extend(segments);

        BodySpline {
            points,
            head_index: 2.0 - head_lead / SPACING_UNITS,
            fallback_toward_tail: -facing,
        }
    }

    /// A spline of this length along `path`, which gives the place at a distance behind the head.
    pub fn of_path(length: f32, path: impl Fn(f32) -> Vec2) -> BodySpline {
        // A place on the spline also depends on the points before and after it.
        const SPARE_POINTS: usize = 5;
        let head_index = 1.0;
        let count = (length / SPACING_UNITS) as usize + SPARE_POINTS;
        let points = (0..count)
            .map(|index| path((index as f32 - head_index) * SPACING_UNITS))
            .collect();
        BodySpline {
            points,
            head_index,
            fallback_toward_tail: Vec2::NEG_X,
        }
    }

    /// The place and the direction at this distance behind the head.
    pub fn sample(&self, distance: f32) -> SplineSample {
        let index = self.index_at(distance);
        let whole = index as usize;
        let t = index.fract();

        // Four control points shape the stretch from `p1` to `p2`.
        let p0 = self.control_point(whole.saturating_sub(1));
        let p1 = self.control_point(whole);
        let p2 = self.control_point(whole + 1);
        let p3 = self.control_point(whole + 2);

        // The coefficients of the B-spline's polynomial in `t`.
        let cubic = (p3 - p0 + 3.0 * (p1 - p2)) / 6.0;
        let square = (p0 - p1 + p2 - p1) / 2.0;
        let linear = (p2 - p0) / 2.0;
        let constant = p1 + square / 3.0;

        let derivative = linear + t * (2.0 * square + 3.0 * t * cubic);
        SplineSample {
            at: constant + t * (linear + t * (square + t * cubic)),
            toward_tail: derivative.normalize_or(self.fallback_toward_tail),
        }
    }

    /// The greatest curvature, in radians a unit, over `length` from `start` behind the head.
    pub fn max_curvature(&self, start: f32, length: f32) -> f32 {
        let first = (self.index_at(start) as usize).saturating_sub(1);
        let count = (length / SPACING_UNITS) as usize + 3;

        // The second difference of three control points is the second derivative at the middle one.
        let mut max_bend_squared = MIN_BEND_SQUARED;
        for points in self.points.windows(3).skip(first).take(count) {
            let bend = points[0] + points[2] - 2.0 * points[1];
            max_bend_squared = max_bend_squared.max(bend.length_squared());
        }
        max_bend_squared.sqrt() / SPACING_UNITS.powi(2)
    }

    fn index_at(&self, distance: f32) -> f32 {
        self.head_index + distance / SPACING_UNITS
    }

    /// Beyond the last control point, they go on in a straight line.
    fn control_point(&self, index: usize) -> Vec2 {
        if let Some(&point) = self.points.get(index) {
            return point;
        }
        let last = self.points.len() - 1;
        let last_step = self.points[last] - self.points[last - 1];
        self.points[last] + last_step * (index - last) as f32
    }
}
