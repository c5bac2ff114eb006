//! The canvas: its size, full screen, and a WebGL context that the browser may take away at any time.

use super::dom::{create, document, find, listen, window};
use super::triangles::TriangleRenderer;
use crate::draw::{DrawList, TextureChange};
use crate::gui::WindowSize;
use glam::{Vec2, vec2};
use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlCanvasElement, WebGlContextAttributes, WebGlRenderingContext};

/// Many phones have three pixels to a logical one. Nobody sees the third in play, and it would more
/// than double what the GPU fills.
const MAX_DENSITY: f32 = 2.0;
/// Under two fifths of the pixels, for a phone that cannot keep up. Text is still easy to read.
const MAX_COARSE_DENSITY: f32 = 1.25;
/// A context that a page in sight has not had back by then is gone for good.
const MAX_LOST_TIME: Duration = Duration::from_secs(5);
/// In a longer frame the page was out of sight.
const MAX_FRAME_TIME: Duration = Duration::from_millis(250);

/// What the game is drawn on.
pub struct PageScreen {
    canvas: HtmlCanvasElement,
    gl: WebGlRenderingContext,
    context: ContextState,
    /// Set by the event, since a context can go and come back while no frame runs.
    was_lost: Rc<Cell<bool>>,
}

enum ContextState {
    Working(TriangleRenderer),
    /// For this long, counting only the time in which the page was in sight.
    Lost(Duration),
}

/// What has become of the context since the last frame.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ContextNews {
    None,
    /// It is back, without any of its textures.
    Restored,
    GoneForGood,
}

impl PageScreen {
    /// `None` without WebGL.
    pub fn open() -> Option<PageScreen> {
        let canvas: HtmlCanvasElement = find("canvas")?;
        let gl = context_of(&canvas, &WebGlContextAttributes::new())?;
        let was_lost = Rc::new(Cell::new(false));
        let flag = Rc::clone(&was_lost);
        listen(&canvas, "webglcontextlost", move |event: Event| {
            flag.set(true);
            // Otherwise the browser would never give it back.
            event.prevent_default();
        });
        Some(PageScreen {
            context: ContextState::Working(TriangleRenderer::new(gl.clone())?),
            canvas,
            gl,
            was_lost,
        })
    }

    /// A browser that would draw in software refuses a context that asks for speed.
    pub fn has_gpu() -> bool {
        let demands = WebGlContextAttributes::new();
        demands.set_fail_if_major_performance_caveat(true);
        create("canvas").is_some_and(|canvas| context_of(&canvas, &demands).is_some())
    }

    pub fn can_fill_screen() -> bool {
        document().fullscreen_enabled()
    }

    pub fn is_full_screen(&self) -> bool {
        document().fullscreen_element().is_some()
    }

    /// The browser grants it only just after a key or a tap, and takes a moment to.
    pub fn request_full_screen(&self, is_wanted: bool) {
        if !is_wanted {
            document().exit_fullscreen();
        } else if let Some(page) = document().document_element() {
            let _ = page.request_fullscreen();
        }
    }

    /// Gives the canvas the pixels for the room that it has now, and returns its size.
    pub fn fit(&self, wants_fewer_pixels: bool) -> WindowSize {
        let room = vec2(
            self.canvas.client_width() as f32,
            self.canvas.client_height() as f32,
        );
        let max_density = if wants_fewer_pixels {
            MAX_COARSE_DENSITY
        } else {
            MAX_DENSITY
        };
        let density = (window().device_pixel_ratio() as f32).min(max_density);
        let pixels = (room * density).round().max(Vec2::ONE).as_uvec2();
        // Setting a size clears the canvas, even if it is the same.
        if [self.canvas.width(), self.canvas.height()] != pixels.to_array() {
            self.canvas.set_width(pixels.x);
            self.canvas.set_height(pixels.y);
        }
        WindowSize { pixels, density }
    }

    /// Call before each frame.
    pub fn follow_context(&mut self, elapsed: Duration) -> ContextNews {
        if self.was_lost.take() {
            self.context = ContextState::Lost(Duration::ZERO);
        }
        let ContextState::Lost(time) = &mut self.context else {
            return ContextNews::None;
        };
        *time += elapsed.min(MAX_FRAME_TIME);

        if !self.gl.is_context_lost()
            && let Some(renderer) = TriangleRenderer::new(self.gl.clone())
        {
            self.context = ContextState::Working(renderer);
            ContextNews::Restored
        } else if *time > MAX_LOST_TIME {
            ContextNews::GoneForGood
        } else {
            ContextNews::None
        }
    }

    pub fn draw(&mut self, changes: Vec<TextureChange>, list: &DrawList) {
        if let ContextState::Working(renderer) = &mut self.context {
            for change in changes {
                renderer.change_texture(change);
            }
            renderer.draw(list);
        }
    }
}

/// WebGL 1 has all that the game needs, and some TVs have nothing later.
fn context_of(
    canvas: &HtmlCanvasElement,
    attributes: &WebGlContextAttributes,
) -> Option<WebGlRenderingContext> {
    attributes.set_alpha(false);
    attributes.set_antialias(false);
    attributes.set_depth(false);
    let context = canvas.get_context_with_context_options("webgl", attributes);
    context.ok()??.dyn_into().ok()
}
