//! Plain data between the game and the screen: colours, rectangles, textures and triangles.
//!
//! Each frame, the game fills a [`DrawList`] and queues its texture changes in [`Textures`]. The
//! platform then applies the changes and draws the list. Nothing here needs a window, so tests
//! draw whole screens without one.
//!
//! Positions are in *points* unless they say pixels. A point is [`DrawList::scale`] pixels, so a
//! layout is the same at any window size. The y axis points down.

mod color;
mod hsv;
mod layer;
mod list;
mod qr;
mod rect;
mod shapes;
mod shelf_packer;
#[cfg(not(web))]
mod software;
mod texture;

pub use color::Color;
pub use hsv::Hsv;
pub use list::{Batch, Blend, DrawLayer, DrawList, Vertex};
pub use qr::QrPattern;
pub use rect::Rect;
pub use shelf_packer::ShelfPacker;
#[cfg(not(web))]
pub use software::SoftwareRenderer;
pub use texture::{Image, Sprite, Texture, TextureChange, TextureId, Textures};
