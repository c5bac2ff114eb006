//! Which pixels a triangle covers, and how values at its corners vary over them.
//!
//! A pixel is covered if its centre is inside, or on a top or a left edge. Two triangles work out
//! the edge that they share in the very same way, so no pixel is filled twice or missed.

use glam::{IVec2, Vec2};
use std::ops::Range;
use wide::f32x4;

/// An edge is followed in fixed point, with this many bits of fraction.
const FRACTION_BITS: u32 = 20;
const ONE: f64 = (1 << FRACTION_BITS) as f64;
/// A corner further out than this is moved in, so that nothing overflows.
const MAX_COORDINATE_PIXELS: f32 = 1e6;

/// A rectangle of whole pixels: the first that is inside, and the first that is beyond.
#[derive(Clone, Copy)]
pub struct PixelBounds {
    pub min: IVec2,
    pub max: IVec2,
}

/// Three corners, in pixels.
pub struct Triangle([Vec2; 3]);

/// The pixels of one row from `left` up to `right`, which may be none.
pub struct Span {
    pub row: i32,
    pub left: i32,
    pub right: i32,
}

/// A value that varies evenly over a triangle.
#[derive(Clone, Copy)]
pub struct Plane {
    at_first_corner: f32x4,
    per_column: f32x4,
    per_row: f32x4,
}

/// One side of a triangle, followed down a row at a time.
struct TriangleEdge {
    /// Its whole part is the first column whose centre is not left of the edge.
    x: i64,
    per_row: i64,
}

impl Triangle {
    pub fn new(corners: [Vec2; 3]) -> Triangle {
        let limit = Vec2::splat(MAX_COORDINATE_PIXELS);
        let [a, b, c] = corners;
        Triangle([
            a.clamp(-limit, limit),
            b.clamp(-limit, limit),
            c.clamp(-limit, limit),
        ])
    }

    /// The rows that it may have pixels in. `None` if it surely has none within `bounds`.
    #[inline(always)]
    pub fn rows_within(&self, bounds: PixelBounds) -> Option<Range<usize>> {
        let [a, b, c] = self.0;
        let min = a.min(b).min(c);
        let max = a.max(b).max(c);
        let top = first_row_from(min.y).max(bounds.min.y);
        let bottom = first_row_from(max.y).min(bounds.max.y);

        let has_columns = max.x > bounds.min.x as f32 && min.x < bounds.max.x as f32;
        (has_columns && top < bottom).then_some(top as usize..bottom as usize)
    }

    pub fn width(&self) -> f32 {
        let [a, b, c] = self.0;
        a.x.max(b.x).max(c.x) - a.x.min(b.x).min(c.x)
    }

    /// Where planes are measured from, such that a pixel's column and row give its centre.
    pub fn origin(&self) -> Vec2 {
        self.0[0] - 0.5
    }

    /// The plane that has these values at the corners.
    #[inline(always)]
    pub fn plane(&self, values: [f32; 3]) -> Plane {
        let [a, b, c] = self.0;
        let to_b = b - a;
        let to_c = c - a;
        let rise_to_b = values[1] - values[0];
        let rise_to_c = values[2] - values[0];
        let per_area = 1.0 / to_b.perp_dot(to_c);
        Plane {
            at_first_corner: f32x4::splat(values[0]),
            per_column: f32x4::splat((rise_to_b * to_c.y - rise_to_c * to_b.y) * per_area),
            per_row: f32x4::splat((rise_to_c * to_b.x - rise_to_b * to_c.x) * per_area),
        }
    }

    /// Visits what it covers of each row, as far as that is within `bounds`.
    #[inline(always)]
    pub fn visit_spans(&self, bounds: PixelBounds, mut visit: impl FnMut(Span)) {
        let [top, middle, bottom] = self.top_down();
        let row_from = |corner: Vec2| first_row_from(corner.y).max(bounds.min.y).min(bounds.max.y);

        // One edge runs the whole height. The other two face it, one after the other.
        let mut long = TriangleEdge::new(top, bottom, row_from(top));
        for [from, to] in [[top, middle], [middle, bottom]] {
            let rows = row_from(from)..row_from(to);
            let mut short = TriangleEdge::new(from, to, rows.start);
            for row in rows {
                let one_end = long.next_column();
                let other_end = short.next_column();
                let left = one_end.min(other_end).max(bounds.min.x);
                let right = one_end.max(other_end).min(bounds.max.x);
                visit(Span { row, left, right });
            }
        }
    }

    fn top_down(&self) -> [Vec2; 3] {
        let mut corners = self.0;
        for upper in [0, 1, 0] {
            if corners[upper].y > corners[upper + 1].y {
                corners.swap(upper, upper + 1);
            }
        }
        corners
    }
}

impl Plane {
    /// How much it rises for a column, and for a row.
    pub fn rise(&self) -> Vec2 {
        Vec2::new(self.per_column.to_array()[0], self.per_row.to_array()[0])
    }

    /// The values at these distances from the triangle's origin.
    #[inline(always)]
    pub fn at(&self, x: f32x4, y: f32x4) -> f32x4 {
        (self.at_first_corner + self.per_row * y) + self.per_column * x
    }
}

impl TriangleEdge {
    /// The edge from `top` down to `bottom`, from this row on.
    #[inline(always)]
    fn new(top: Vec2, bottom: Vec2, row: i32) -> TriangleEdge {
        let along = (bottom - top).as_dvec2();
        let slope = along.x / along.y;

        // It is worked out for its own first row and stepped from there, wherever drawing starts.
        let first_row = first_row_from(top.y);
        let first_x = f64::from(top.x) + slope * (f64::from(first_row) + 0.5 - f64::from(top.y));
        let first_x = ((first_x + 0.5) * ONE - 1.0) as i64;
        let per_row = (slope * ONE) as i64;
        TriangleEdge {
            x: first_x.wrapping_add(per_row.wrapping_mul(i64::from(row - first_row))),
            per_row,
        }
    }

    /// A level edge has no rows and an endless slope, which is why the arithmetic may wrap.
    #[inline(always)]
    fn next_column(&mut self) -> i32 {
        let column = (self.x >> FRACTION_BITS) as i32;
        self.x = self.x.wrapping_add(self.per_row);
        column
    }
}

/// The first row whose centre is not above `y`.
#[inline(always)]
fn first_row_from(y: f32) -> i32 {
    // `f32::ceil` is a call to the C library on the oldest processors that the game is built for.
    let centre = y - 0.5;
    let toward_zero = centre as i32;
    toward_zero + i32::from((toward_zero as f32) < centre)
}
