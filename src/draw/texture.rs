//! Textures as the game sees them: handles, and a queue of changes for the platform to carry out.

use super::Rect;
use glam::UVec2;
use std::cell::RefCell;
use std::rc::Rc;

/// Rows of RGBA pixels, not premultiplied.
#[derive(Clone, Default)]
pub struct Image {
    pub size: UVec2,
    pub pixels: Vec<u8>,
}

impl Image {
    pub fn blank(size: UVec2) -> Image {
        Image {
            size,
            pixels: vec![0; 4 * size.x as usize * size.y as usize],
        }
    }

    pub fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size.x, self.size.y);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header()?.write_image_data(&self.pixels)?;
        Ok(file)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TextureId(u32);

/// A part of a texture, in coordinates from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub texture: TextureId,
    pub area: Rect,
}

pub enum TextureChange {
    /// A transparent texture of this size.
    Create(TextureId, UVec2),
    Paint(TextureId, UVec2, Image),
    Free(TextureId),
}

#[derive(Default)]
struct Queue {
    changes: Vec<TextureChange>,
    made: u32,
}

#[derive(Clone, Default)]
pub struct Textures(Rc<RefCell<Queue>>);

/// Dropping it frees the texture.
pub struct Texture {
    id: TextureId,
    size: UVec2,
    textures: Textures,
}

impl Textures {
    pub fn create(&self, size: UVec2) -> Texture {
        let mut queue = self.0.borrow_mut();
        queue.made = queue.made.wrapping_add(1);
        let id = TextureId(queue.made);
        queue.changes.push(TextureChange::Create(id, size));
        Texture {
            id,
            size,
            textures: self.clone(),
        }
    }

    pub fn take_changes(&self) -> Vec<TextureChange> {
        std::mem::take(&mut self.0.borrow_mut().changes)
    }
}

impl Texture {
    pub fn size(&self) -> UVec2 {
        self.size
    }

    pub fn paint(&self, at: UVec2, image: Image) {
        self.textures
            .0
            .borrow_mut()
            .changes
            .push(TextureChange::Paint(self.id, at, image));
    }

    pub fn sprite(&self, pixels: Rect) -> Sprite {
        let size = self.size.as_vec2();
        Sprite {
            texture: self.id,
            area: Rect {
                min: pixels.min / size,
                max: pixels.max / size,
            },
        }
    }
}

impl Drop for Texture {
    fn drop(&mut self) {
        self.textures
            .0
            .borrow_mut()
            .changes
            .push(TextureChange::Free(self.id));
    }
}
