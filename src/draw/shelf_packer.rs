use glam::{UVec2, uvec2};

/// Keeps a picture's edge from bleeding into its neighbour when it is scaled.
const GAP: u32 = 2;

/// Finds places for pictures on one sheet, in rows of about equal height.
pub struct ShelfPacker {
    size: UVec2,
    /// The next free place on each shelf, and the shelf's height.
    shelves: Vec<(UVec2, u32)>,
}

impl ShelfPacker {
    pub fn new(size: UVec2) -> ShelfPacker {
        ShelfPacker {
            size,
            shelves: Vec::new(),
        }
    }

    pub fn used_height(&self) -> u32 {
        self.shelves
            .last()
            .map_or(0, |(free, height)| free.y + height + GAP)
    }

    pub fn place(&mut self, size: UVec2) -> Option<UVec2> {
        let fits = |(free, height): &(UVec2, u32)| {
            free.x + size.x <= self.size.x && (size.y..=size.y * 3 / 2).contains(height)
        };
        let shelf = self.shelves.iter().position(fits).or_else(|| {
            let top = self.used_height();
            (size.x <= self.size.x && top + size.y <= self.size.y).then(|| {
                self.shelves.push((uvec2(0, top), size.y));
                self.shelves.len() - 1
            })
        })?;
        let free = &mut self.shelves[shelf].0;
        Some(std::mem::replace(free, *free + uvec2(size.x + GAP, 0)))
    }
}
