//! A glyph that the browser draws. A page cannot read its system's fonts, but it can have text painted
//! with them, in any script and with emoji in colour.

use super::bitmap::GlyphBitmap;
use super::embedded::FontPageId;
use crate::draw::Image;
use glam::IVec2;
use std::rc::Rc;
use std::task::Poll;

/// A pixel with no channel under this is the white that letters are painted in.
const MIN_WHITE: u8 = 200;
const HALF_COVERED: u8 = 128;

/// What text needs of a browser.
pub trait BrowserText {
    /// How far the pen moves over `text`, in ems.
    fn advance_ems(&self, text: &str, bold: bool) -> f32;

    /// Paints `text` in white, at a font size of `em_pixels`.
    fn paint(&self, text: &str, bold: bool, em_pixels: f32) -> Option<PaintedText>;

    /// Fetches a page of the game's own font from the host. `None` if that has failed.
    fn font_page(&self, id: FontPageId) -> Poll<Option<Rc<[u8]>>>;
}

/// The pixels of some text.
pub struct PaintedText {
    /// The top left corner, relative to the left end of the baseline.
    pub corner: IVec2,
    pub image: Image,
}

/// A character, or a cluster of them, at any size.
pub struct Outline {
    browser: Rc<dyn BrowserText>,
    text: String,
    bold: bool,
    pub advance_ems: f32,
}

impl Outline {
    pub fn new(text: &str, bold: bool, browser: &Rc<dyn BrowserText>) -> Outline {
        Outline {
            browser: Rc::clone(browser),
            text: text.to_owned(),
            bold,
            advance_ems: browser.advance_ems(text, bold),
        }
    }

    /// Letters that join are one outline here, so none needs a shift to meet the next.
    pub fn fill(&self, em_pixels: f32, _shift_pixels: f32) -> Option<GlyphBitmap> {
        let PaintedText { corner, image } = self.browser.paint(&self.text, self.bold, em_pixels)?;
        let (pixels, _) = image.pixels.as_chunks::<{ Image::BYTES_PER_PIXEL }>();

        let is_coloured = |&[red, green, blue, alpha]: &[u8; 4]| {
            alpha >= HALF_COVERED && red.min(green).min(blue) < MIN_WHITE
        };
        let mut colors = Vec::new();
        if pixels.iter().any(is_coloured) {
            colors.extend(
                pixels
                    .iter()
                    .map(|&[red, green, blue, _]| [red, green, blue]),
            );
        }
        Some(GlyphBitmap {
            corner,
            width: image.size.x as usize,
            coverage: pixels.iter().map(|&[.., alpha]| alpha).collect(),
            colors,
        })
    }
}
