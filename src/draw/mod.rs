//! Plain data between the game and the screen: colours, pixels, and lists of triangles.

mod color;
mod list;
mod rect;
mod shapes;
mod shelves;
mod texture;

pub use color::Color;
pub use list::{Blend, DrawList};
pub use rect::Rect;
pub use shelves::Shelves;
pub use texture::{Image, Sprite, Texture, TextureChange, TextureId, Textures};
