//! Draws a list on the processor, and has SDL show the result as one picture.

use super::convert::size_of_texture;
use super::error::log_failure;
use crate::draw::{DrawList, SoftwareRenderer, TextureChange};
use glam::UVec2;
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::{ScaleMode, Texture, TextureCreator, WindowCanvas};
use sdl2::video::WindowContext;
use std::num::NonZero;
use std::thread;

/// Beyond this many, starting the threads costs about what they save.
const MAX_THREADS: usize = 6;

/// The game's own renderer, and the way from it to the window.
pub struct SoftwareDrawing<'a> {
    texture_creator: &'a TextureCreator<WindowContext>,
    renderer: SoftwareRenderer,
    /// As large as the window. `None` before the first frame.
    picture: Option<Texture<'a>>,
}

impl<'a> SoftwareDrawing<'a> {
    pub fn new(texture_creator: &'a TextureCreator<WindowContext>) -> SoftwareDrawing<'a> {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        SoftwareDrawing {
            texture_creator,
            renderer: SoftwareRenderer::new(cores.min(MAX_THREADS)),
            picture: None,
        }
    }

    pub fn change_textures(&mut self, changes: Vec<TextureChange>) {
        self.renderer.change_textures(changes);
    }

    pub fn draw(&mut self, list: &DrawList, size: UVec2, canvas: &mut WindowCanvas) {
        if self.picture.as_ref().map(size_of_texture) != Some(size) {
            self.picture = self.create_picture(size);
        }
        let Some(picture) = &mut self.picture else {
            return;
        };

        let frame = self.renderer.render(list, size);
        log_failure(picture.update(None, frame.bytes(), frame.pitch()));
        log_failure(canvas.copy(picture, None, None));
    }

    fn create_picture(&self, size: UVec2) -> Option<Texture<'a>> {
        let created =
            self.texture_creator
                .create_texture_static(PixelFormatEnum::RGB888, size.x, size.y);
        let mut picture = log_failure(created)?;
        picture.set_scale_mode(ScaleMode::Nearest);
        Some(picture)
    }
}
