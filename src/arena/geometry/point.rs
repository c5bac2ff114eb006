//! Fixed-point positions and rectangles. The [arena](crate::arena) defines units and subunits.

use super::angle::SINE_BITS;
use crate::arena::{Angle, GameRng};
use rand::RngExt;
use serde::{Deserialize, Serialize};
use std::ops::{Add, Sub};

/// The number of subunits in one unit of distance.
pub const UNIT: i32 = 256;

/// A position or an offset, in subunits. The field's centre is zero and y points down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const ZERO: Point = Point { x: 0, y: 0 };

    /// The point with these coordinates in units.
    pub const fn units(x: i32, y: i32) -> Point {
        Point {
            x: x.wrapping_mul(UNIT),
            y: y.wrapping_mul(UNIT),
        }
    }

    /// The coordinates in whole units, rounded to the nearest.
    pub fn to_units(self) -> (i32, i32) {
        (nearest_unit(self.x), nearest_unit(self.y))
    }

    /// The nearest point that lies on whole units.
    pub fn rounded(self) -> Point {
        let (x, y) = self.to_units();
        Point::units(x, y)
    }

    pub fn length_squared(self) -> u64 {
        let x = i64::from(self.x);
        let y = i64::from(self.y);
        (x * x) as u64 + (y * y) as u64
    }

    pub fn length(self) -> i32 {
        square_root(self.length_squared())
    }

    /// This offset turned clockwise by a quarter.
    pub fn rightward(self) -> Point {
        Point {
            x: self.y.wrapping_neg(),
            y: self.x,
        }
    }

    /// This offset times a factor, rounded toward zero.
    pub fn scaled(self, factor: f64) -> Point {
        Point {
            x: (f64::from(self.x) * factor) as i32,
            y: (f64::from(self.y) * factor) as i32,
        }
    }

    /// Whether this point is less than `distance` away from `other`.
    pub fn is_within(self, distance: i32, other: Point) -> bool {
        distance > 0 && (self - other).length_squared() < (distance as u64).pow(2)
    }

    /// How far this offset goes in `direction`: its dot product with that unit vector.
    pub fn along(self, direction: Angle) -> i32 {
        let dot = i64::from(self.x) * direction.cos() + i64::from(self.y) * direction.sin();
        (dot >> SINE_BITS) as i32
    }

    /// The direction of this offset, to a quarter of a degree: an integer `atan2`.
    pub fn angle(self) -> Angle {
        let x = i64::from(self.x).abs();
        let y = i64::from(self.y).abs();

        // Solve the first octant, and then mirror the result into the right one.
        let mut angle = first_octant_angle(x.min(y), x.max(y));
        if y > x {
            angle = Angle::QUARTER_TURN - angle;
        }
        if self.x < 0 {
            angle = Angle::HALF_TURN - angle;
        }
        if self.y < 0 {
            angle = -angle;
        }
        Angle(angle as u16)
    }
}

impl Angle {
    /// The offset that goes `distance` in this direction.
    pub fn offset(self, distance: i32) -> Point {
        Point {
            x: scale_by_sine(distance, self.cos()),
            y: scale_by_sine(distance, self.sin()),
        }
    }
}

/// A fixed-point length, in units.
pub fn to_units(subunits: i32) -> f32 {
    subunits as f32 / UNIT as f32
}

/// A length from its square, rounded down.
pub fn square_root(length_squared: u64) -> i32 {
    // IEEE 754 fixes the result of a square root, so this is the same on every machine.
    (length_squared as f64).sqrt() as i32
}

fn nearest_unit(subunits: i32) -> i32 {
    subunits.wrapping_add(UNIT / 2).div_euclid(UNIT)
}

/// The angle of a slope between 0 and 1, by the approximation `atan(s) ≈ s·(π/4 + 0.273·(1 − s))`.
fn first_octant_angle(rise: i64, run: i64) -> i32 {
    const SLOPE_BITS: u32 = 15;
    const ONE: i64 = 1 << SLOPE_BITS;
    const EIGHTH_TURN: i64 = Angle::TURN as i64 / 8;
    const CORRECTION: i64 = Angle::RADIAN as i64 * 273 / 1000;

    let slope = (rise << SLOPE_BITS) / run.max(1);
    let correction = (CORRECTION * (ONE - slope)) >> SLOPE_BITS;
    ((slope * (EIGHTH_TURN + correction)) >> SLOPE_BITS) as i32
}

// Sums and differences wrap, because a client computes them on numbers from the network.
impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point {
            x: self.x.wrapping_add(other.x),
            y: self.y.wrapping_add(other.y),
        }
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        Point {
            x: self.x.wrapping_sub(other.x),
            y: self.y.wrapping_sub(other.y),
        }
    }
}

/// An axis-aligned rectangle, edges included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub min: Point,
    pub max: Point,
}

impl Area {
    /// The square that bounds a circle.
    pub fn around(centre: Point, radius: i32) -> Area {
        let point = Area {
            min: centre,
            max: centre,
        };
        point.grown(radius)
    }

    /// This area with `margin` added on every side.
    pub fn grown(self, margin: i32) -> Area {
        let margin = Point {
            x: margin,
            y: margin,
        };
        Area {
            min: self.min - margin,
            max: self.max + margin,
        }
    }

    /// The smallest area that holds this one and a point.
    pub fn including(self, point: Point) -> Area {
        Area {
            min: Point {
                x: self.min.x.min(point.x),
                y: self.min.y.min(point.y),
            },
            max: Point {
                x: self.max.x.max(point.x),
                y: self.max.y.max(point.y),
            },
        }
    }

    pub fn overlaps(self, other: Area) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }

    pub fn contains(&self, point: Point) -> bool {
        // `&` makes one branch, where `&&` would make four that the processor cannot predict.
        (self.min.x <= point.x)
            & (point.x <= self.max.x)
            & (self.min.y <= point.y)
            & (point.y <= self.max.y)
    }
}

/// Multiplies a distance by a fixed-point sine, rounding to the nearest subunit.
fn scale_by_sine(distance: i32, sine: i64) -> i32 {
    let half = 1 << (SINE_BITS - 1);
    ((sine * i64::from(distance) + half) >> SINE_BITS) as i32
}

/// A point in a circle, each as likely as any other.
pub fn random_point_in_circle(centre: Point, radius: i32, rng: &mut GameRng) -> Point {
    // The larger of two uniform numbers favours the rim exactly as much as the area does.
    let first = rng.random_range(0..=radius.max(0));
    let second = rng.random_range(0..=radius.max(0));
    centre + Angle(rng.random()).offset(first.max(second))
}
