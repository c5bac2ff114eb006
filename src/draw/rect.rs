use glam::{Vec2, vec2};

/// An upright rectangle. Layout is done by cutting pieces off one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub fn at(min: Vec2, size: Vec2) -> Rect {
        Rect {
            min,
            max: min + size,
        }
    }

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

    pub fn centre(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    pub fn overlaps(self, other: Rect) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    pub fn intersection(self, other: Rect) -> Rect {
        let min = self.min.max(other.min);
        Rect {
            min,
            max: self.max.min(other.max).max(min),
        }
    }

    pub fn inset(self, margin: f32) -> Rect {
        self.inset_by(margin, margin)
    }

    pub fn inset_by(self, sides: f32, ends: f32) -> Rect {
        Rect {
            min: self.min + vec2(sides, ends),
            max: self.max - vec2(sides, ends),
        }
    }

    pub fn moved(self, by: Vec2) -> Rect {
        Rect {
            min: self.min + by,
            max: self.max + by,
        }
    }

    /// A rectangle of at most this size in the middle of this one.
    pub fn centred(self, width: f32, height: f32) -> Rect {
        Rect::around(self.centre(), vec2(width, height).min(self.size()))
    }

    pub fn cut_top(&mut self, height: f32) -> Rect {
        let piece = Rect::at(self.min, vec2(self.width(), height));
        self.min.y += height;
        piece
    }

    pub fn cut_bottom(&mut self, height: f32) -> Rect {
        self.max.y -= height;
        Rect::at(vec2(self.min.x, self.max.y), vec2(self.width(), height))
    }

    pub fn cut_left(&mut self, width: f32) -> Rect {
        let piece = Rect::at(self.min, vec2(width, self.height()));
        self.min.x += width;
        piece
    }

    pub fn cut_right(&mut self, width: f32) -> Rect {
        self.max.x -= width;
        Rect::at(vec2(self.max.x, self.min.y), vec2(width, self.height()))
    }

    /// Equal columns with a gap between them.
    pub fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
        let step = (self.width() + gap) / count as f32;
        (0..count).map(move |column| {
            Rect::at(
                self.min + vec2(step * column as f32, 0.0),
                vec2(step - gap, self.height()),
            )
        })
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Vec2; 4] {
        [
            self.min,
            vec2(self.max.x, self.min.y),
            self.max,
            vec2(self.min.x, self.max.y),
        ]
    }
}
