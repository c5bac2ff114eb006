//! Text that the browser paints on a canvas which is never shown, and the pages of the game's font.

use super::dom::{create, window};
use crate::draw::Image;
use crate::text::{BrowserText, FontPageId, PaintedText};
use glam::{ivec2, uvec2};
use js_sys::{JSON, Uint8Array};
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::task::Poll;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Response};

/// Large enough for hinting not to change a width.
const MEASURING_EM_PIXELS: f32 = 100.0;
/// How far a glyph may reach from its box. Piled-up accents could ask for a canvas of any size.
const MARGIN_EMS: f32 = 0.25;
const ASCENT_EMS: f32 = 1.25;
const DESCENT_EMS: f32 = 0.6;
const MAX_WIDTH_PIXELS: f32 = 4096.0;

type FetchedPages = Rc<RefCell<HashMap<FontPageId, Poll<Option<Rc<[u8]>>>>>>;

/// What the game's text takes from the browser.
pub struct CanvasText {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    /// The path of the folder from which the host serves the font.
    folder: String,
    pages: FetchedPages,
}

impl CanvasText {
    pub fn new(folder: String) -> Option<CanvasText> {
        let canvas: HtmlCanvasElement = create("canvas")?;
        // It keeps the canvas off the GPU, from which reading is slow.
        let options = JSON::parse(r#"{ "willReadFrequently": true }"#).ok()?;
        let context = canvas
            .get_context_with_context_options("2d", &options)
            .ok()??;
        Some(CanvasText {
            context: context.dyn_into().ok()?,
            canvas,
            folder,
            pages: FetchedPages::default(),
        })
    }

    fn set_font(&self, bold: bool, em_pixels: f32) {
        let weight = if bold { 800 } else { 500 };
        self.context
            .set_font(&format!("{weight} {em_pixels}px sans-serif"));
    }
}

impl BrowserText for CanvasText {
    fn advance_ems(&self, text: &str, bold: bool) -> f32 {
        self.set_font(bold, MEASURING_EM_PIXELS);
        let metrics = self.context.measure_text(text);
        metrics.map_or(0.0, |metrics| metrics.width() as f32 / MEASURING_EM_PIXELS)
    }

    fn paint(&self, text: &str, bold: bool, em_pixels: f32) -> Option<PaintedText> {
        let pixels = |ems: f32| (ems * em_pixels).ceil().min(MAX_WIDTH_PIXELS);
        let origin = ivec2(pixels(MARGIN_EMS) as i32, pixels(ASCENT_EMS) as i32);
        let width = pixels(self.advance_ems(text, bold) + 2.0 * MARGIN_EMS);
        let size = uvec2(width as u32, pixels(ASCENT_EMS + DESCENT_EMS) as u32);

        // A new size clears the canvas, and resets its font and its colour.
        self.canvas.set_width(size.x);
        self.canvas.set_height(size.y);
        self.set_font(bold, em_pixels);
        self.context.set_fill_style_str("white");
        self.context
            .fill_text(text, origin.x.into(), origin.y.into())
            .ok()?;
        let painted = self
            .context
            .get_image_data(0.0, 0.0, size.x.into(), size.y.into())
            .ok()?;

        let pixels = painted.data().0;
        Some(PaintedText {
            corner: -origin,
            image: Image { size, pixels },
        })
    }

    fn font_page(&self, id: FontPageId) -> Poll<Option<Rc<[u8]>>> {
        let mut pages = self.pages.borrow_mut();
        let state = pages.entry(id).or_insert_with(|| {
            let url = self.folder.clone() + &id.file_name();
            let pages = Rc::clone(&self.pages);
            js_sys::futures::spawn_local(async move {
                let file = fetch(&url).await;
                pages.borrow_mut().insert(id, Poll::Ready(file));
            });
            Poll::Pending
        });
        state.clone()
    }
}

async fn fetch(url: &str) -> Option<Rc<[u8]>> {
    let response: Response = window().fetch_with_str(url).await.ok()?.dyn_into().ok()?;
    let buffer = response.array_buffer().ok()?.await.ok()?;
    response
        .ok()
        .then(|| Uint8Array::new(&buffer).to_vec().into())
}
