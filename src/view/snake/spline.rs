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
use wide::f32x4;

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

/// Four places on a [`BodySpline`], worked out at once. Each pair is the x and the y.
pub struct SplineSamples {
    pub at: [f32x4; 2],
    /// The spline's directions there, as unit vectors.
    pub toward_tail: [f32x4; 2],
    /// The curvature at the control points before and after each place, between which it varies
    /// evenly. It is in radians a unit, and positive toward the perpendicular of `toward_tail`.
    pub curvatures: [f32x4; 2],
}

/// One coordinate of the spline, and its first two derivatives.
struct AxisSamples {
    place: f32x4,
    velocity: f32x4,
    /// At the two ends of the stretch.
    accelerations: [f32x4; 2],
}

impl AxisSamples {
    /// The stretch is from `p1`, where `t` is 0, to `p2`, where it is 1.
    #[inline(always)]
    fn new([p0, p1, p2, p3]: [f32x4; 4], t: f32x4) -> AxisSamples {
        // The coefficients of the B-spline's polynomial in `t`.
        let cubic = (p3 - p0 + 3.0 * (p1 - p2)) * (1.0 / 6.0);
        let square = (p0 - p1 + p2 - p1) * 0.5;
        let linear = (p2 - p0) * 0.5;
        let constant = p1 + square * (1.0 / 3.0);
        AxisSamples {
            place: constant + t * (linear + t * (square + t * cubic)),
            velocity: linear + t * (2.0 * square + 3.0 * t * cubic),
            accelerations: [2.0 * square, 2.0 * square + 6.0 * cubic],
        }
    }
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
        let samples = self.sample_four(f32x4::splat(distance));
        let first = |[x, y]: [f32x4; 2]| Vec2::new(x.to_array()[0], y.to_array()[0]);
        SplineSample {
            at: first(samples.at),
            toward_tail: first(samples.toward_tail),
        }
    }

    #[inline(always)]
    pub fn sample_four(&self, distances: f32x4) -> SplineSamples {
        let indices = self.head_index + distances * SPACING_UNITS.recip();
        let whole = indices.fast_trunc_int();
        let t = indices - whole.round_float();

        let [a, b, c, d] = whole.to_array();
        let [a, b, c, d] = [
            self.points_around(a),
            self.points_around(b),
            self.points_around(c),
            self.points_around(d),
        ];
        let [x0, y0, x1, y1] = f32x4::transpose([a[0], b[0], c[0], d[0]]);
        let [x2, y2, x3, y3] = f32x4::transpose([a[1], b[1], c[1], d[1]]);
        let x = AxisSamples::new([x0, x1, x2, x3], t);
        let y = AxisSamples::new([y0, y1, y2, y3], t);

        let speed = (x.velocity * x.velocity + y.velocity * y.velocity).sqrt();
        let has_direction = speed.simd_gt(f32x4::ZERO);
        let per_speed = 1.0 / speed;
        let unit = |velocity: f32x4, fallback: f32| {
            has_direction.select(velocity * per_speed, f32x4::splat(fallback))
        };
        let fallback = self.fallback_toward_tail;
        let curvature = |end: usize| {
            let turning = x.velocity * y.accelerations[end] - y.velocity * x.accelerations[end];
            has_direction & (turning * per_speed * per_speed * per_speed)
        };
        SplineSamples {
            at: [x.place, y.place],
            toward_tail: [unit(x.velocity, fallback.x), unit(y.velocity, fallback.y)],
            curvatures: [curvature(0), curvature(1)],
        }
    }

    /// A place that is within [`SPACING_UNITS`] of the one at this distance behind the head.
    pub fn rough_place(&self, distance: f32) -> Vec2 {
        self.control_point(self.index_at(distance))
    }

    /// The greatest curvature, in radians a unit, over `length` from `start` behind the head.
    pub fn max_curvature(&self, start: f32, length: f32) -> f32 {
        let first = self.index_at(start).saturating_sub(1);
        let count = (length / SPACING_UNITS) as usize + 3;

        // The second difference of three control points is the second derivative at the middle one.
        let from_first = self.points.get(first..).unwrap_or_default();
        let bends = from_first
            .windows(3)
            .take(count)
            .map(|points| points[0] + points[2] - 2.0 * points[1]);
        // Numbers that are not negative have the order of their bits, which compare faster.
        let max_bits = bends
            .map(|bend| bend.length_squared().to_bits())
            .fold(MIN_BEND_SQUARED.to_bits(), u32::max);
        f32::from_bits(max_bits).sqrt() * SPACING_UNITS.powi(-2)
    }

    /// The last control point that is not further behind the head than `distance`.
    fn index_at(&self, distance: f32) -> usize {
        (self.head_index + distance * SPACING_UNITS.recip()) as u32 as usize
    }

    /// The four control points that shape the stretch from the one at `index` to the next, two in
    /// each vector.
    #[inline(always)]
    fn points_around(&self, index: i32) -> [f32x4; 2] {
        let index = index.max(0) as usize;
        let from_before = self.points.get(index.wrapping_sub(1)..);
        let [p0, p1, p2, p3] = match from_before.and_then(<[Vec2]>::first_chunk) {
            Some(&points) => points,
            None => self.points_at_an_end(index),
        };
        [
            f32x4::from([p0.x, p0.y, p1.x, p1.y]),
            f32x4::from([p2.x, p2.y, p3.x, p3.y]),
        ]
    }

    #[cold]
    fn points_at_an_end(&self, index: usize) -> [Vec2; 4] {
        [index.saturating_sub(1), index, index + 1, index + 2]
            .map(|index| self.control_point(index))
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
