//! Plain data between the game and the screen: colours, pixels, and lists of triangles.

mod color;
mod list;
mod rect;
mod shapes;
mod shelf_packer;
mod texture;

pub use color::Color;
pub use list::{Blend, DrawList};
pub use rect::Rect;
pub use shelf_packer::ShelfPacker;
pub use texture::{Image, Sprite, Texture, TextureChange, TextureId, Textures};
