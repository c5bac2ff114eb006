//! Rectangles, and layout by cutting pieces off them.
//!
//! A screen starts with its whole area and takes what each part needs: `area.cut_top(40.0)` returns
//! a header, and leaves the rest in `area`.

use glam::{Vec2, vec2};

/// An axis-aligned rectangle, from its top left corner to its bottom right.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    /// The rectangle of this size whose top left corner is `min`.
    pub fn at(min: Vec2, size: Vec2) -> Rect {
        Rect {
            min,
            max: min + size,
        }
    }

    /// The rectangle of this size with this centre.
    pub fn around(centre: Vec2, size: Vec2) -> Rect {
        Rect::at(centre - size / 2.0, size)
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn width(self) -> f32 {
        self.size().x
    }

    pub fn height(self) -> f32 {
        self.size().y
    }

    /// Whether it is taller than it is wide.
    pub fn is_upright(self) -> bool {
        self.height() > self.width()
    }

    pub fn centre(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// Whether `point` is inside. The right and bottom edges are outside.
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    pub fn overlaps(self, other: Rect) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    /// The part that is in both rectangles. It is empty if they do not overlap.
    pub fn intersection(self, other: Rect) -> Rect {
        let min = self.min.max(other.min);
        Rect {
            min,
            max: self.max.min(other.max).max(min),
        }
    }

    /// This rectangle with a margin taken off every side. A negative margin grows it.
    pub fn inset(self, margin: f32) -> Rect {
        self.inset_by(margin, margin)
    }

    /// This rectangle with `x` taken off its left and right, and `y` off its top and bottom.
    pub fn inset_by(self, x: f32, y: f32) -> Rect {
        Rect {
            min: self.min + vec2(x, y),
            max: self.max - vec2(x, y),
        }
    }

    pub fn moved(self, offset: Vec2) -> Rect {
        Rect {
            min: self.min + offset,
            max: self.max + offset,
        }
    }

    /// A rectangle of at most this size in the middle of this one.
    pub fn centred(self, width: f32, height: f32) -> Rect {
        Rect::around(self.centre(), vec2(width, height).min(self.size()))
    }

    /// Removes a piece from the top, and returns it.
    pub fn cut_top(&mut self, height: f32) -> Rect {
        let piece = Rect::at(self.min, vec2(self.width(), height));
        self.min.y += height;
        piece
    }

    /// Removes a piece from the bottom, and returns it.
    pub fn cut_bottom(&mut self, height: f32) -> Rect {
        self.max.y -= height;
        Rect::at(vec2(self.min.x, self.max.y), vec2(self.width(), height))
    }

    /// Removes a piece from the left, and returns it.
    pub fn cut_left(&mut self, width: f32) -> Rect {
        let piece = Rect::at(self.min, vec2(width, self.height()));
        self.min.x += width;
        piece
    }

    /// Removes a piece from the right, and returns it.
    pub fn cut_right(&mut self, width: f32) -> Rect {
        self.max.x -= width;
        Rect::at(vec2(self.max.x, self.min.y), vec2(width, self.height()))
    }

    /// The piece that [`Rect::cut_bottom`] would return, without cutting it off.
    pub fn bottom_part(mut self, height: f32) -> Rect {
        self.cut_bottom(height)
    }

    /// The piece that [`Rect::cut_left`] would return, without cutting it off.
    pub fn left_part(mut self, width: f32) -> Rect {
        self.cut_left(width)
    }

    /// The piece that [`Rect::cut_right`] would return, without cutting it off.
    pub fn right_part(mut self, width: f32) -> Rect {
        self.cut_right(width)
    }

    /// Splits the rectangle into equal columns with a gap between them.
    pub fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
        let step = (self.width() + gap) / count as f32;
        let size = vec2(step - gap, self.height());
        (0..count).map(move |column| Rect::at(self.min + vec2(step * column as f32, 0.0), size))
    }

    /// The four corners, clockwise from the top left.
    pub fn corners(self) -> [Vec2; 4] {
        [
            self.min,
            vec2(self.max.x, self.min.y),
            self.max,
            vec2(self.min.x, self.max.y),
        ]
    }
}
