//! Has SDL draw a list's triangles, which it hands on to the GPU.

use super::convert::{
    size_of_texture, to_sdl_blend_mode, to_sdl_color, to_sdl_rect, to_sdl_vertices,
};
use super::error::log_failure;
use crate::draw::{Batch, DrawLayer, DrawList, Image, Rect, TextureChange, TextureId};
use glam::{UVec2, Vec2};
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::{Texture, TextureCreator, Vertex, WindowCanvas};
use sdl2::video::WindowContext;
use std::collections::HashMap;

/// The game's textures, as the GPU has them.
pub struct GpuDrawing<'a> {
    texture_creator: &'a TextureCreator<WindowContext>,
    textures: HashMap<TextureId, Texture<'a>>,
    /// The frame's vertices in SDL's form. It is kept so that its storage is used again.
    vertices: Vec<Vertex>,
    /// The same, for the indices of one batch.
    indices: Vec<u32>,
}

impl<'a> GpuDrawing<'a> {
    pub fn new(texture_creator: &'a TextureCreator<WindowContext>) -> GpuDrawing<'a> {
        GpuDrawing {
            texture_creator,
            textures: HashMap::new(),
            vertices: Vec::new(),
            indices: Vec::new(),
        }
    }

    pub fn change_textures(&mut self, changes: Vec<TextureChange>) {
        for change in changes {
            match change {
                TextureChange::Create(id, size) => self.create_texture(id, size),
                TextureChange::Paint(id, at, image) => self.paint_texture(id, at, &image),
                TextureChange::Free(id) => {
                    self.textures.remove(&id);
                }
            }
        }
    }

    fn create_texture(&mut self, id: TextureId, size: UVec2) {
        let created =
            self.texture_creator
                .create_texture_static(PixelFormatEnum::RGBA32, size.x, size.y);
        if let Some(texture) = log_failure(created) {
            self.textures.insert(id, texture);
            // SDL leaves a new texture's pixels undefined.
            self.paint_texture(id, UVec2::ZERO, &Image::blank(size));
        }
    }

    fn paint_texture(&mut self, id: TextureId, at: UVec2, image: &Image) {
        if let Some(texture) = self.textures.get_mut(&id) {
            let area = Rect::at(at.as_vec2(), image.size.as_vec2());
            let pitch = Image::BYTES_PER_PIXEL * image.size.x as usize;
            log_failure(texture.update(to_sdl_rect(area), &image.pixels, pitch));
        }
    }

    /// Call when the device has lost its textures. The game makes its own again by itself.
    pub fn forget_textures(&mut self) {
        self.textures.clear();
    }

    pub fn draw(&mut self, list: &DrawList, canvas: &mut WindowCanvas) {
        for layer in &list.layers {
            if let Some(mut target) = self.take_target(layer) {
                let drawn = canvas
                    .with_texture_canvas(&mut target, |canvas| self.fill(&layer.list, canvas));
                log_failure(drawn);
                self.textures.insert(layer.texture, target);
            }
        }
        self.fill(list, canvas);
    }

    /// The texture that this layer had in the last frame, or a new one if its size has changed.
    fn take_target(&mut self, layer: &DrawLayer) -> Option<Texture<'a>> {
        let size = layer.size;
        let last = self.textures.remove(&layer.texture);
        last.filter(|texture| size_of_texture(texture) == size)
            .or_else(|| {
                log_failure(self.texture_creator.create_texture_target(
                    PixelFormatEnum::ARGB8888,
                    size.x,
                    size.y,
                ))
            })
    }

    fn fill(&mut self, list: &DrawList, canvas: &mut WindowCanvas) {
        canvas.set_clip_rect(None);
        canvas.set_draw_color(to_sdl_color(list.background));
        canvas.clear();

        self.vertices.clear();
        self.vertices.extend(to_sdl_vertices(list));

        for batch in &list.batches {
            self.draw_batch(list, batch, canvas);
        }
    }

    fn draw_batch(&mut self, list: &DrawList, batch: &Batch, canvas: &mut WindowCanvas) {
        // SDL copies each corner of each triangle, which costs more than this test.
        let screen = Rect::at(Vec2::ZERO, UVec2::from(canvas.viewport().size()).as_vec2());
        self.indices.clear();
        self.indices.extend(
            list.triangles_touching(batch, batch.clip.unwrap_or(screen))
                .flatten(),
        );
        let indices = &self.indices[..];
        let vertices = &self.vertices[batch.vertices.clone()];
        if indices.is_empty() {
            return;
        }

        let blend_mode = to_sdl_blend_mode(batch.blend);
        canvas.set_blend_mode(blend_mode);
        canvas.set_clip_rect(batch.clip.map(to_sdl_rect));

        let Some(id) = batch.texture else {
            log_failure(canvas.render_geometry(vertices, None, indices));
            return;
        };
        // A texture is missing if it could not be created, or has been lost.
        if let Some(texture) = self.textures.get_mut(&id) {
            texture.set_blend_mode(blend_mode);
            log_failure(canvas.render_geometry(vertices, Some(&*texture), indices));
        }
    }
}
