//! The long obstacles of a stage, and the straight pieces that a curved one is made of.

use super::Capsule;
use crate::arena::{Area, Point, UNIT};

/// A piece of a curve is straight enough when it strays no further than this from the true arc.
const MAX_STRAY: f64 = UNIT as f64;
/// A curve is halved at most this often, which makes 64 pieces.
const MAX_HALVINGS: u32 = 6;

/// A straight line or an arc of a circle, with round ends. It kills a head that touches it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wall {
    pub from: Point,
    pub to: Point,
    /// How far its middle lies to the right of the straight line, as seen from `from`.
    pub bend: i32,
    /// Half of its width.
    pub radius: i32,
}

/// A wall as the straight pieces that are drawn, and that a head hits.
pub struct WallPath {
    /// From one end to the other. There are at least two.
    pub points: Vec<Point>,
    pub radius: i32,
    /// All of the wall is inside it.
    pub bounds: Area,
}

impl Wall {
    /// The point on it that is half way between its ends.
    pub fn middle(self) -> Point {
        middle_of_arc(self.from, self.to, self.bend.into())
    }

    pub fn path(self) -> WallPath {
        let mut points = vec![self.from];
        add_arc(self.to, self.bend.into(), MAX_HALVINGS, &mut points);

        let ends = Area::around(self.from, 0);
        let bounds = points.iter().copied().fold(ends, Area::including);
        WallPath {
            points,
            radius: self.radius,
            bounds: bounds.grown(self.radius),
        }
    }
}

impl WallPath {
    pub fn pieces(&self) -> impl Iterator<Item = Capsule> {
        self.points.windows(2).map(|ends| Capsule {
            from: ends[0],
            to: ends[1],
            radius: self.radius,
        })
    }
}

/// Continues `points` along an arc to `to`. Halving an arc takes only square roots, which IEEE 754
/// fixes, so every machine gets the same points.
fn add_arc(to: Point, bend: f64, halvings: u32, points: &mut Vec<Point>) {
    let from = points[points.len() - 1];
    if bend.abs() <= MAX_STRAY || halvings == 0 || from == to {
        points.push(to);
        return;
    }

    let to_middle_squared = (to - from).length_squared() as f64 / 4.0 + bend * bend;
    let radius = to_middle_squared / (2.0 * bend.abs());
    let from_centre = (radius * radius - to_middle_squared / 4.0).max(0.0).sqrt();
    let bend_of_half = (radius - from_centre).copysign(bend);

    for end in [middle_of_arc(from, to, bend), to] {
        add_arc(end, bend_of_half, halvings - 1, points);
    }
}

fn middle_of_arc(from: Point, to: Point, bend: f64) -> Point {
    let chord = to - from;
    let length = f64::from(chord.length().max(1));
    from + chord.scaled(0.5) + chord.rightward().scaled(bend / length)
}
