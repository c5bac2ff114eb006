//! The window, and the drawing of draw lists into it.

use super::software_gl::SoftwareGl;
use crate::draw::{Blend, DrawList, Image, Rect, TextureChange, TextureId};
use glam::{UVec2, Vec2, uvec2};
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::rect::FPoint;
use sdl2::render::{BlendMode, ScaleMode, Texture, TextureCreator, Vertex, WindowCanvas};
use sdl2::surface::Surface;
use sdl2::video::{FullscreenType, WindowContext};
use std::collections::HashMap;

const FORMAT: PixelFormatEnum = PixelFormatEnum::RGBA32;
/// In indices: enough work to hand over before the frame is complete.
const HEAVY_BATCH: usize = 2000;
const USUAL_REFRESH_RATE: u32 = 60;

pub struct Screen<'a> {
    pub(super) textures: HashMap<TextureId, Texture<'a>>,
    canvas: WindowCanvas,
    creator: &'a TextureCreator<WindowContext>,
    software_gl: Option<SoftwareGl>,
    vertices: Vec<Vertex>,
    /// Full screen and vsync, as last set.
    mode: (bool, bool),
}

impl<'a> Screen<'a> {
    pub(super) fn new(
        canvas: WindowCanvas,
        creator: &'a TextureCreator<WindowContext>,
    ) -> Screen<'a> {
        let software_gl = SoftwareGl::behind(&canvas);
        Screen {
            textures: HashMap::new(),
            canvas,
            creator,
            software_gl,
            vertices: Vec::new(),
            mode: (false, false),
        }
    }

    pub fn pixels(&self) -> UVec2 {
        self.canvas.output_size().map_or(UVec2::ONE, UVec2::from)
    }

    /// In the units of the pointer's events, which on a dense display are larger than pixels.
    pub fn window_size(&self) -> Vec2 {
        UVec2::from(self.canvas.window().size())
            .max(UVec2::ONE)
            .as_vec2()
    }

    pub fn is_hidden(&self) -> bool {
        self.canvas.window().is_minimized()
    }

    pub fn refresh_rate(&self) -> u32 {
        let mode = self.canvas.window().display_index().and_then(|display| {
            self.canvas
                .window()
                .subsystem()
                .desktop_display_mode(display)
        });
        mode.ok()
            .and_then(|mode| u32::try_from(mode.refresh_rate).ok())
            .filter(|&rate| rate > 0)
            .unwrap_or(USUAL_REFRESH_RATE)
    }

    pub fn has_gpu(&self) -> bool {
        self.software_gl.is_none() && self.canvas.info().name != "software"
    }

    pub fn set_mode(&mut self, full_screen: bool, vsync: bool) {
        let before = std::mem::replace(&mut self.mode, (full_screen, vsync));
        if before.0 != full_screen {
            report(self.canvas.window_mut().set_fullscreen(if full_screen {
                FullscreenType::Desktop
            } else {
                FullscreenType::Off
            }));
        }
        if before.1 != vsync {
            // SAFETY: the renderer lives as long as the canvas.
            unsafe { sdl2::sys::SDL_RenderSetVSync(self.canvas.raw(), vsync.into()) };
        }
    }

    pub fn set_icon(&mut self, mut icon: Image) {
        let surface = Surface::from_data(
            &mut icon.pixels,
            icon.size.x,
            icon.size.y,
            4 * icon.size.x,
            FORMAT,
        );
        report(surface.map(|surface| self.canvas.window_mut().set_icon(surface)));
    }

    pub fn change_textures(&mut self, changes: Vec<TextureChange>) {
        for change in changes {
            match change {
                TextureChange::Create(id, size) => {
                    report(
                        self.creator
                            .create_texture_static(FORMAT, size.x, size.y)
                            .map(|texture| _ = self.textures.insert(id, texture)),
                    );
                    self.paint(id, UVec2::ZERO, &Image::blank(size));
                }
                TextureChange::Paint(id, at, image) => self.paint(id, at, &image),
                TextureChange::Free(id) => _ = self.textures.remove(&id),
            }
        }
    }

    pub fn draw(&mut self, list: &DrawList) {
        let color =
            |crate::draw::Color([red, green, blue, alpha])| Color::RGBA(red, green, blue, alpha);
        let point = |at: Vec2| FPoint::new(at.x, at.y);
        self.canvas.set_clip_rect(None);
        self.canvas.set_draw_color(color(list.background));
        self.canvas.clear();
        self.vertices.clear();
        self.vertices
            .extend(list.vertices.iter().map(|vertex| Vertex {
                position: point(vertex.at),
                color: color(vertex.color),
                tex_coord: point(vertex.uv.clamp(Vec2::ZERO, Vec2::ONE)),
            }));
        for batch in list
            .batches
            .iter()
            .filter(|batch| !batch.indices.is_empty())
        {
            let blend = match batch.blend {
                Blend::Over => BlendMode::BLEND,
                Blend::Add => BlendMode::ADD,
                Blend::Opaque => BlendMode::NONE,
            };
            self.canvas.set_blend_mode(blend);
            self.canvas.set_clip_rect(batch.clip.map(whole));
            let mut texture = match batch.texture.map(|id| self.textures.get_mut(&id)) {
                Some(None) => continue,
                found => found.flatten(),
            };
            texture
                .iter_mut()
                .for_each(|texture| texture.set_blend_mode(blend));
            let is_rough = batch.blend == Blend::Opaque;
            if is_rough {
                set_scale_mode(&self.canvas, &mut texture, ScaleMode::Nearest);
            }
            let (vertices, indices) = (
                &self.vertices[batch.vertices.clone()],
                &list.indices[batch.indices.clone()],
            );
            report(
                self.canvas
                    .render_geometry(vertices, texture.as_deref(), indices),
            );
            if is_rough {
                set_scale_mode(&self.canvas, &mut texture, ScaleMode::Linear);
            }
            if let Some(gl) = self
                .software_gl
                .as_ref()
                .filter(|_| is_rough || indices.len() > HEAVY_BATCH)
            {
                gl.start_filling(&self.canvas);
            }
        }
    }

    /// What has been drawn and not yet shown.
    pub fn capture(&self) -> Result<Image, String> {
        let (width, height) = self.canvas.output_size()?;
        let mut pixels = self.canvas.read_pixels(None, FORMAT)?;
        pixels
            .chunks_exact_mut(4)
            .for_each(|pixel| pixel[3] = u8::MAX);
        Ok(Image {
            size: uvec2(width, height),
            pixels,
        })
    }

    pub fn show(&mut self) {
        self.canvas.present();
    }

    fn paint(&mut self, id: TextureId, at: UVec2, image: &Image) {
        if let Some(texture) = self.textures.get_mut(&id) {
            report(texture.update(
                whole(Rect::at(at.as_vec2(), image.size.as_vec2())),
                &image.pixels,
                4 * image.size.x as usize,
            ));
        }
    }
}

/// SDL queues draws but changes a scale mode at once, and binds the texture to do it without noting that it
/// has. So the queue is emptied first, and this must come just before or after a draw with the same texture.
fn set_scale_mode(canvas: &WindowCanvas, texture: &mut Option<&mut Texture>, mode: ScaleMode) {
    // SAFETY: the renderer lives as long as the canvas.
    unsafe { sdl2::sys::SDL_RenderFlush(canvas.raw()) };
    texture
        .iter_mut()
        .for_each(|texture| texture.set_scale_mode(mode));
}

pub(super) fn whole(area: Rect) -> sdl2::rect::Rect {
    let (min, max) = (area.min.round(), area.max.round());
    sdl2::rect::Rect::new(
        min.x as i32,
        min.y as i32,
        (max.x - min.x) as u32,
        (max.y - min.y) as u32,
    )
}

/// A call that fails costs one frame something, and is no reason to stop the game.
fn report(outcome: Result<(), impl std::fmt::Display>) {
    if let Err(error) = outcome {
        log::debug!("SDL: {error}");
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::{Color, Textures};
    use crate::net_tests::in_a_process_of_its_own;
    use glam::vec2;

    #[test]
    fn each_batch_is_drawn_with_its_own_texture_however_the_frame_is_handed_over() {
        in_a_process_of_its_own(&[("SDL_VIDEODRIVER", "offscreen")], || {
            let (textures, one_pixel) = (Textures::default(), Rect::at(Vec2::ZERO, Vec2::ONE));
            let colors = [[255, 0, 0, 255], [0, 255, 0, 255]];
            let made = colors.map(|color| {
                let texture = textures.create(UVec2::ONE);
                texture.paint(
                    UVec2::ZERO,
                    Image {
                        size: UVec2::ONE,
                        pixels: color.into(),
                    },
                );
                texture
            });
            let columns = [
                (0, Blend::Opaque, 1),
                (0, Blend::Over, 1),
                (1, Blend::Add, HEAVY_BATCH),
                (1, Blend::Over, 1),
                (0, Blend::Over, 1),
            ];
            let mut list = DrawList {
                background: Color::BLACK,
                ..DrawList::default()
            };
            list.begin(1.0);
            for (column, (texture, blend, copies)) in columns.into_iter().enumerate() {
                list.blend = blend;
                let area = Rect::at(vec2(column as f32, 0.0), Vec2::ONE);
                (0..copies)
                    .for_each(|_| list.sprite(made[texture].sprite(one_pixel), area, Color::WHITE));
            }
            let drawn = crate::platform::with_window(uvec2(800, 450), |platform| {
                platform.screen.change_textures(textures.take_changes());
                platform.screen.draw(&list);
                platform.screen.capture().unwrap().pixels
            });
            assert_eq!(
                drawn.unwrap()[..20],
                *columns.map(|(texture, ..)| colors[texture]).as_flattened()
            );
        });
    }
}
