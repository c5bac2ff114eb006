//! Fixed-point positions and angles.

use serde::{Deserialize, Serialize};
use std::ops::{Add, Sub};

/// Steps in one unit of distance. A tick moves a head only about three units.
pub const UNIT: i32 = 256;

/// A place or an offset, in steps of 1/256 unit. The field's centre is zero and y points down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const ZERO: Point = Point { x: 0, y: 0 };

    pub const fn units(x: i32, y: i32) -> Point {
        Point {
            x: x.wrapping_mul(UNIT),
            y: y.wrapping_mul(UNIT),
        }
    }

    /// The nearest whole units.
    pub fn to_units(self) -> (i32, i32) {
        let round = |steps: i32| steps.wrapping_add(UNIT / 2).div_euclid(UNIT);
        (round(self.x), round(self.y))
    }

    pub fn rounded(self) -> Point {
        let (x, y) = self.to_units();
        Point::units(x, y)
    }

    pub fn length_squared(self) -> u64 {
        let square = |n: i32| u64::from(n.unsigned_abs()).pow(2);
        square(self.x) + square(self.y)
    }

    pub fn length(self) -> i32 {
        // IEEE 754 fixes the result of a square root, so this is the same on every machine.
        (self.length_squared() as f64).sqrt() as i32
    }

    pub fn is_within(self, reach: i32, other: Point) -> bool {
        reach > 0 && (self - other).length_squared() < (reach as u64).pow(2)
    }

    /// How far this offset goes in the given direction.
    pub fn along(self, direction: Angle) -> i32 {
        let dot = i64::from(self.x) * direction.cos() + i64::from(self.y) * direction.sin();
        (dot >> SINE_BITS) as i32
    }

    /// The direction of this offset, to a quarter of a degree.
    pub fn angle(self) -> Angle {
        let (x, y) = (i64::from(self.x).abs(), i64::from(self.y).abs());
        let slope = (x.min(y) << 15) / x.max(y).max(1);
        let in_octant = (slope * (8192 + ((2847 * (32768 - slope)) >> 15))) >> 15;
        let in_quadrant = if y > x { 16384 - in_octant } else { in_octant };
        let in_half = if self.x < 0 {
            32768 - in_quadrant
        } else {
            in_quadrant
        };
        Angle((if self.y < 0 { -in_half } else { in_half }) as u16)
    }
}

// Wrapping, because a client does this to numbers from the network.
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

/// An upright rectangle, edges included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub min: Point,
    pub max: Point,
}

impl Area {
    pub fn around(centre: Point, reach: i32) -> Area {
        Area {
            min: centre,
            max: centre,
        }
        .grown(reach)
    }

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

    pub fn contains(&self, point: Point) -> bool {
        // One branch, where `&&` would make four that the processor cannot foresee.
        (self.min.x <= point.x)
            & (point.x <= self.max.x)
            & (self.min.y <= point.y)
            & (point.y <= self.max.y)
    }
}

/// A direction in 65,536ths of a turn, clockwise from the right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Angle(pub u16);

impl Angle {
    pub const TURN: i32 = 1 << 16;
    /// Angle steps in one radian.
    pub const RADIAN: i32 = 10_430;

    pub const fn degrees(degrees: i32) -> i32 {
        degrees * Angle::TURN / 360
    }

    pub fn turned(self, by: i32) -> Angle {
        Angle(self.0.wrapping_add(by as u16))
    }

    /// The shorter turn that leads to `target`.
    pub fn turn_to(self, target: Angle) -> i32 {
        i32::from(target.0.wrapping_sub(self.0) as i16)
    }

    pub fn toward(self, target: Angle, at_most: i32) -> Angle {
        self.turned(self.turn_to(target).clamp(-at_most, at_most))
    }

    /// The offset `distance` steps away in this direction.
    pub fn offset(self, distance: i32) -> Point {
        let scale =
            |part: i64| ((part * i64::from(distance) + (1 << (SINE_BITS - 1))) >> SINE_BITS) as i32;
        Point {
            x: scale(self.cos()),
            y: scale(self.sin()),
        }
    }

    fn sin(self) -> i64 {
        i64::from(SINES[usize::from(self.0 >> 4)])
    }

    fn cos(self) -> i64 {
        self.turned(Angle::TURN / 4).sin()
    }
}

/// A direction that a driver can ask for: one of 256, so that it travels as a byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heading(pub u8);

impl From<Angle> for Heading {
    fn from(angle: Angle) -> Heading {
        Heading((angle.turned(128).0 >> 8) as u8)
    }
}

impl From<Heading> for Angle {
    fn from(heading: Heading) -> Angle {
        Angle(u16::from(heading.0) << 8)
    }
}

const SINE_BITS: u32 = 14;

// Summed from the series at compile time: `f64::sin` differs between platforms.
static SINES: [i16; 4096] = {
    let mut table = [0; 4096];
    let mut index = 0;
    while index < table.len() {
        let x = index as f64 * std::f64::consts::TAU / table.len() as f64;
        let (mut term, mut sum, mut power) = (x, 0.0, 1.0);
        while power < 40.0 {
            sum += term;
            term *= -x * x / ((power + 1.0) * (power + 2.0));
            power += 2.0;
        }
        table[index] = (sum * (1 << SINE_BITS) as f64).round() as i16;
        index += 1;
    }
    table
};
