//! The window and its textures, and the drawing of draw lists into it.
//!
//! A frame is [`Screen::change_textures`], then [`Screen::draw`], then [`Screen::present`].

use super::error::log_failure;
use super::gpu_drawing::GpuDrawing;
use super::software_drawing::SoftwareDrawing;
use super::{WindowState, screensaver, software_gl};
use crate::draw::{DrawList, Image, TextureChange};
use glam::{UVec2, Vec2};
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::{TextureCreator, WindowCanvas};
use sdl2::surface::Surface;
use sdl2::video::{FullscreenType, WindowContext};

/// That of an [`Image`].
const PIXEL_FORMAT: PixelFormatEnum = PixelFormatEnum::RGBA32;
/// The name of the SDL driver that draws on a plain window surface.
const SOFTWARE_DRIVER: &str = "software";
/// For a display that does not tell its own.
const DEFAULT_REFRESH_HERTZ: u32 = 60;

/// The window, as something to draw into.
pub struct Screen<'a> {
    drawing: Drawing<'a>,
    canvas: WindowCanvas,
    #[cfg(test)]
    texture_creator: &'a TextureCreator<WindowContext>,
    is_full_screen: bool,
    has_vsync: bool,
    confines_pointer: bool,
}

/// What keeps the textures and fills the triangles.
enum Drawing<'a> {
    Gpu(GpuDrawing<'a>),
    Software(SoftwareDrawing<'a>),
}

impl<'a> Screen<'a> {
    pub(super) fn new(
        canvas: WindowCanvas,
        texture_creator: &'a TextureCreator<WindowContext>,
    ) -> Screen<'a> {
        let renderer = canvas.info().name;
        log::debug!("renderer={renderer}");
        let drawing = if renderer == SOFTWARE_DRIVER || software_gl::is_unasked_software_gl(&canvas)
        {
            Drawing::Software(SoftwareDrawing::new(texture_creator))
        } else {
            Drawing::Gpu(GpuDrawing::new(texture_creator))
        };
        Screen {
            drawing,
            canvas,
            #[cfg(test)]
            texture_creator,
            is_full_screen: false,
            has_vsync: false,
            confines_pointer: false,
        }
    }

    /// The window's size in pixels.
    pub fn size_in_pixels(&self) -> UVec2 {
        self.canvas.output_size().map_or(UVec2::ONE, UVec2::from)
    }

    /// The window's size in window coordinates, which the mouse's events use. On a dense display,
    /// they are larger than pixels.
    pub fn window_size(&self) -> Vec2 {
        let size = UVec2::from(self.canvas.window().size());
        size.max(UVec2::ONE).as_vec2()
    }

    /// How the window stands on the desktop, unless it is minimised or full screen.
    pub fn state(&self) -> Option<WindowState> {
        let window = self.canvas.window();
        if self.is_full_screen || window.is_minimized() {
            return None;
        }
        if window.is_maximized() {
            return Some(WindowState::Maximised);
        }
        // The desktop can make a window full screen by itself, and takes a while to undo ours.
        let display = window.display_index().ok()?;
        let bounds = window.subsystem().display_bounds(display).ok()?;
        (window.size() != bounds.size()).then(|| WindowState::Normal {
            size: window.size().into(),
            position: window.position().into(),
        })
    }

    /// Whether the window is minimised.
    pub fn is_minimised(&self) -> bool {
        self.canvas.window().is_minimized()
    }

    /// The refresh rate of the display that the window is on, in hertz.
    pub fn refresh_rate(&self) -> u32 {
        let window = self.canvas.window();
        let mode = window
            .display_index()
            .and_then(|display| window.subsystem().desktop_display_mode(display));
        match mode {
            Ok(mode) if mode.refresh_rate > 0 => mode.refresh_rate as u32,
            _ => DEFAULT_REFRESH_HERTZ,
        }
    }

    /// Does nothing if the window is that way already, so it can be called every frame.
    pub fn set_full_screen(&mut self, full_screen: bool) {
        if full_screen != self.is_full_screen {
            self.is_full_screen = full_screen;
            let kind = if full_screen {
                FullscreenType::Desktop
            } else {
                FullscreenType::Off
            };
            log_failure(self.canvas.window_mut().set_fullscreen(kind));
        }
    }

    /// Does nothing if it is that way already, so it can be called every frame.
    pub fn set_vsync(&mut self, vsync: bool) {
        // SDL's software driver would only pretend, by sleeping.
        if vsync != self.has_vsync && self.canvas.info().name != SOFTWARE_DRIVER {
            self.has_vsync = vsync;
            // SAFETY: the renderer lives as long as the canvas.
            unsafe { sdl2::sys::SDL_RenderSetVSync(self.canvas.raw(), vsync.into()) };
        }
    }

    /// Does nothing if it is that way already, so it can be called every frame.
    pub fn allow_screensaver(&self, is_allowed: bool) {
        screensaver::set_allowed(self.canvas.window(), is_allowed);
    }

    /// Keeps the mouse pointer in the window while that has the focus, or frees it. Does nothing if
    /// it is that way already, so it can be called every frame.
    pub fn confine_pointer(&mut self, confines: bool) {
        if confines != self.confines_pointer {
            self.confines_pointer = confines;
            self.canvas.window_mut().set_mouse_grab(confines);
        }
    }

    pub fn set_icon(&mut self, mut icon: Image) {
        let size = icon.size;
        let pitch = Image::BYTES_PER_PIXEL as u32 * size.x;
        let surface = Surface::from_data(&mut icon.pixels, size.x, size.y, pitch, PIXEL_FORMAT);
        if let Some(surface) = log_failure(surface) {
            self.canvas.window_mut().set_icon(surface);
        }
    }

    /// Creates, paints and frees textures as the game has asked.
    pub fn change_textures(&mut self, changes: Vec<TextureChange>) {
        match &mut self.drawing {
            Drawing::Gpu(drawing) => drawing.change_textures(changes),
            Drawing::Software(drawing) => drawing.change_textures(changes),
        }
    }

    /// Call when the graphics device has been reset, and has lost its textures.
    pub fn follow_device_reset(&mut self) {
        if let Drawing::Gpu(drawing) = &mut self.drawing {
            drawing.forget_textures();
        }
    }

    /// Forgets every texture, as a reset of the graphics device does.
    #[cfg(test)]
    pub(super) fn lose_textures(&mut self) {
        self.drawing = match self.drawing {
            Drawing::Gpu(_) => Drawing::Gpu(GpuDrawing::new(self.texture_creator)),
            Drawing::Software(_) => Drawing::Software(SoftwareDrawing::new(self.texture_creator)),
        };
    }

    /// Draws a frame, which is not seen until [`Screen::present`].
    pub fn draw(&mut self, list: &DrawList) {
        let size = self.size_in_pixels();
        match &mut self.drawing {
            Drawing::Gpu(drawing) => drawing.draw(list, &mut self.canvas),
            Drawing::Software(drawing) => drawing.draw(list, size, &mut self.canvas),
        }
    }

    /// Reads back what has been drawn and not yet shown, as an opaque image.
    pub fn capture(&self) -> Result<Image, String> {
        let size = UVec2::from(self.canvas.output_size()?);
        let mut pixels = self.canvas.read_pixels(None, PIXEL_FORMAT)?;
        for [.., alpha] in pixels.as_chunks_mut::<{ Image::BYTES_PER_PIXEL }>().0 {
            *alpha = u8::MAX;
        }
        Ok(Image { size, pixels })
    }

    /// Puts what has been drawn on the display. With vsync, this waits for the display.
    pub fn present(&mut self) {
        self.canvas.present();
    }
}

// The comparison needs OpenGL without a display. Elsewhere SDL would draw with its own software
// driver, which does not smooth textures.
#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;
    use crate::draw::{Blend, Color, Rect, Texture, Textures};
    use crate::test_support::in_a_process_of_its_own;
    use glam::{uvec2, vec2};

    const WINDOW_SIZE: UVec2 = uvec2(800, 450);
    const TEXTURE_SIZE: UVec2 = uvec2(16, 16);
    /// The two round differently, at each of a few steps.
    const MAX_ROUNDING_LEVELS: u8 = 5;
    /// They may disagree on a pixel whose centre is all but on an edge.
    const MAX_EDGE_PIXELS: usize = 20;

    /// A texture whose colour and opacity change from each texel to the next.
    fn colorful_texture(textures: &Textures, step: u8) -> Texture {
        let bytes = TEXTURE_SIZE.element_product() as usize * Image::BYTES_PER_PIXEL;
        let image = Image {
            size: TEXTURE_SIZE,
            pixels: (0..bytes)
                .map(|index| (index as u8).wrapping_mul(step))
                .collect(),
        };
        let texture = textures.create(TEXTURE_SIZE);
        texture.paint(UVec2::ZERO, image);
        texture
    }

    /// Has each kind of triangle that the game draws.
    fn varied_list(textures: &[Texture; 2]) -> DrawList {
        let whole = Rect::at(Vec2::ZERO, TEXTURE_SIZE.as_vec2());
        let [first, second] = textures.each_ref().map(|texture| texture.sprite(whole));
        let tint = Color([255, 180, 90, 200]);

        let mut list = DrawList::default();
        list.begin(1.5);
        list.background = Color::hex(0x204060);
        list.sprite(
            first,
            Rect::at(vec2(-20.0, 10.0), vec2(300.0, 200.0)),
            Color::WHITE,
        );
        list.rotated_sprite(
            second,
            vec2(250.0, 150.0),
            vec2(240.0, 90.0),
            Vec2::from_angle(0.7),
            tint,
        );
        list.soft_rounded(
            Rect::at(vec2(300.0, 40.0), vec2(200.0, 120.0)),
            30.0,
            12.0,
            tint,
        );
        list.blend = Blend::Add;
        list.layer(
            Rect::at(vec2(40.0, 20.0), vec2(400.0, 240.0)),
            0.25,
            |layer| {
                layer.sprite(second, Rect::at(vec2(80.0, 40.0), vec2(200.0, 120.0)), tint);
            },
        );
        list.clip = Some(Rect::at(vec2(100.0, 100.0), vec2(300.0, 150.0)));
        list.sprite(first, Rect::at(vec2(60.0, 80.0), vec2(400.0, 200.0)), tint);
        list
    }

    fn picture_of_varied_list(screen: &mut Screen) -> Vec<u8> {
        let queue = Textures::default();
        let textures = [3, 7].map(|step| colorful_texture(&queue, step));
        screen.change_textures(queue.take_changes());
        screen.draw(&varied_list(&textures));
        screen.capture().unwrap().pixels
    }

    #[test]
    fn a_frame_looks_the_same_with_and_without_a_gpu() {
        in_a_process_of_its_own(&[("SDL_VIDEODRIVER", "offscreen")], || {
            let pictures = crate::platform::with_window(WINDOW_SIZE, |platform| {
                let screen = &mut platform.screen;
                screen.drawing = Drawing::Gpu(GpuDrawing::new(screen.texture_creator));
                let by_gpu = picture_of_varied_list(screen);
                screen.drawing = Drawing::Software(SoftwareDrawing::new(screen.texture_creator));
                [by_gpu, picture_of_varied_list(screen)]
            });

            let [by_gpu, by_software] = pictures.unwrap();
            let pixels = by_gpu
                .chunks(Image::BYTES_PER_PIXEL)
                .zip(by_software.chunks(Image::BYTES_PER_PIXEL));
            let unlike = pixels.filter(|(one, other)| {
                let mut channels = one.iter().zip(*other);
                channels.any(|(one, &other)| one.abs_diff(other) > MAX_ROUNDING_LEVELS)
            });
            let unlike = unlike.count();
            assert!(unlike <= MAX_EDGE_PIXELS, "{unlike} pixels differ");
        });
    }
}
