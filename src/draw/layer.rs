//! Parts of a frame that are drawn by themselves with fewer pixels, and then stretched over it.
//!
//! A renderer fills each layer into a texture before it starts on the frame, since a phone's GPU is
//! slow to turn from one picture to another and back. To the frame, a layer is an ordinary sprite.

use super::{Color, DrawLayer, DrawList, Rect, Sprite, TextureId};
use glam::Vec2;
use std::mem;

impl DrawList {
    /// Has `draw` fill `area` at `scale` pixels a point, over black, and stretches that over the
    /// area with the present blend mode.
    pub fn layer(&mut self, area: Rect, scale: f32, draw: impl FnOnce(&mut DrawList)) {
        let mut list = DrawList::default();
        list.begin(scale);
        list.background = Color::BLACK;
        list.offset = -area.min;
        // The frame keeps all layers, each after those that it shows.
        list.layers = mem::take(&mut self.layers);
        draw(&mut list);
        self.layers = mem::take(&mut list.layers);

        let exact_size = area.size() * scale;
        let size = exact_size.ceil().max(Vec2::ONE);
        let texture = TextureId::of_layer(self.layers.len());
        let sprite = Sprite {
            texture,
            area: Rect::at(Vec2::ZERO, exact_size / size),
        };
        self.sprite(sprite, area, Color::WHITE);
        self.layers.push(DrawLayer {
            texture,
            size: size.as_uvec2(),
            list,
        });
    }
}
