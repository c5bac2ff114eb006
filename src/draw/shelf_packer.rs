//! Packing many small images into one texture.

use glam::{UVec2, uvec2};

/// The space between images, which keeps one from bleeding into the next when it is scaled.
const GAP_PIXELS: u32 = 2;

/// Finds positions for images on one texture, in rows (shelves) of about equal height.
pub struct ShelfPacker {
    size: UVec2,
    /// From top to bottom.
    shelves: Vec<Shelf>,
}

/// A row of images, which fills from left to right.
struct Shelf {
    /// The top left corner of the next image.
    next_free: UVec2,
    height: u32,
}

impl ShelfPacker {
    /// A packer for an empty texture of this size, in pixels.
    pub fn new(size: UVec2) -> ShelfPacker {
        ShelfPacker {
            size,
            shelves: Vec::new(),
        }
    }

    /// How far down the texture the shelves reach.
    pub fn used_height(&self) -> u32 {
        match self.shelves.last() {
            Some(last) => last.next_free.y + last.height + GAP_PIXELS,
            None => 0,
        }
    }

    /// Reserves room for an image and returns its top left corner, or `None` if it does not fit.
    pub fn place(&mut self, size: UVec2) -> Option<UVec2> {
        let index = self.find_shelf(size).or_else(|| self.add_shelf(size))?;
        let shelf = &mut self.shelves[index];
        let corner = shelf.next_free;
        shelf.next_free.x += size.x + GAP_PIXELS;
        Some(corner)
    }

    /// The first shelf that has room for the image, and is at most half again as tall.
    fn find_shelf(&self, size: UVec2) -> Option<usize> {
        let suitable_heights = size.y..=size.y * 3 / 2;
        self.shelves.iter().position(|shelf| {
            shelf.next_free.x + size.x <= self.size.x && suitable_heights.contains(&shelf.height)
        })
    }

    /// Starts a shelf of the image's height below the others, if there is room.
    fn add_shelf(&mut self, size: UVec2) -> Option<usize> {
        let top = self.used_height();
        if size.x > self.size.x || top + size.y > self.size.y {
            return None;
        }
        self.shelves.push(Shelf {
            next_free: uvec2(0, top),
            height: size.y,
        });
        Some(self.shelves.len() - 1)
    }
}
