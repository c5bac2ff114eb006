//! Textures as the game sees them: handles, and a queue of changes for the platform to apply.
//!
//! The game never touches the renderer. Creating, painting or dropping a [`Texture`] queues a
//! [`TextureChange`], and the platform takes the queue before it draws each frame.

use super::Rect;
use glam::UVec2;
use std::cell::RefCell;
use std::rc::Rc;

/// An image in memory: rows of RGBA pixels from the top down, not premultiplied.
#[derive(Clone, Default)]
pub struct Image {
    pub size: UVec2,
    pub pixels: Vec<u8>,
}

impl Image {
    pub const BYTES_PER_PIXEL: usize = 4;

    /// A transparent image.
    pub fn blank(size: UVec2) -> Image {
        Image {
            size,
            pixels: vec![0; Image::BYTES_PER_PIXEL * size.x as usize * size.y as usize],
        }
    }

    /// The bytes of a PNG file of this image.
    pub fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size.x, self.size.y);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header()?.write_image_data(&self.pixels)?;
        Ok(file)
    }
}

/// The number by which the game and the platform both know a texture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TextureId(u32);

impl TextureId {
    /// Layers are numbered from the other end than the game's own textures.
    pub(super) fn of_layer(index: usize) -> TextureId {
        TextureId(u32::MAX - index as u32)
    }
}

/// A rectangular part of a texture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub texture: TextureId,
    /// The part, in texture coordinates from 0 to 1.
    pub area: Rect,
}

/// Something that the platform must do to a texture.
pub enum TextureChange {
    /// Create a transparent texture of this size.
    Create(TextureId, UVec2),
    /// Copy an image into the texture, with its top left corner at this pixel.
    Paint(TextureId, UVec2, Image),
    Free(TextureId),
}

/// The state that every clone of a [`Textures`] shares.
#[derive(Default)]
struct TextureQueue {
    changes: Vec<TextureChange>,
    last_id: u32,
}

/// Creates textures and collects the changes to them. Clones share one queue.
#[derive(Clone, Default)]
pub struct Textures(Rc<RefCell<TextureQueue>>);

impl Textures {
    /// Creates a transparent texture of this size, in pixels.
    pub fn create(&self, size: UVec2) -> Texture {
        let id = self.next_id();
        self.push(TextureChange::Create(id, size));
        Texture {
            id,
            size,
            textures: self.clone(),
        }
    }

    /// Takes the changes since the last call, oldest first.
    pub fn take_changes(&self) -> Vec<TextureChange> {
        std::mem::take(&mut self.0.borrow_mut().changes)
    }

    fn next_id(&self) -> TextureId {
        let mut queue = self.0.borrow_mut();
        queue.last_id = queue.last_id.wrapping_add(1);
        TextureId(queue.last_id)
    }

    fn push(&self, change: TextureChange) {
        self.0.borrow_mut().changes.push(change);
    }
}

/// The handle that owns a texture. Dropping it frees the texture.
pub struct Texture {
    id: TextureId,
    size: UVec2,
    textures: Textures,
}

impl Texture {
    pub fn id(&self) -> TextureId {
        self.id
    }

    /// The size, in pixels.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// Copies `image` into the texture, with its top left corner at the pixel `corner`.
    pub fn paint(&self, corner: UVec2, image: Image) {
        let change = TextureChange::Paint(self.id, corner, image);
        self.textures.push(change);
    }

    /// The sprite that shows these pixels of the texture.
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
        self.textures.push(TextureChange::Free(self.id));
    }
}
