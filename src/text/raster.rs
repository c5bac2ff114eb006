//! Turning a laid-out text into pixels.

use super::fonts::Fonts;
use super::layout::{Glyph, Layout};
use crate::draw::{Color, Image};
use glam::{IVec2, ivec2};

/// Draws a layout's glyphs on a transparent image of its size.
pub fn rasterise(layout: &Layout, fonts: &mut Fonts) -> Image {
    let mut image = Image::blank(layout.size);
    for placed in &layout.glyphs {
        if !placed.glyph.is_blank() {
            let bitmap = GlyphBitmap::new(placed.glyph, fonts);
            bitmap.paint(&mut image, placed.origin, placed.glyph.style.color);
        }
    }
    image
}

/// The shape of one glyph, as how much of each pixel it covers.
struct GlyphBitmap {
    /// The top left corner, relative to the left end of the glyph's baseline.
    corner: IVec2,
    width: usize,
    /// From 0 to 255 for each pixel, row by row.
    coverage: Vec<u8>,
}

impl GlyphBitmap {
    fn new(glyph: Glyph, fonts: &mut Fonts) -> GlyphBitmap {
        let Some(face) = fonts.face(glyph.character, glyph.style.bold) else {
            return GlyphBitmap::missing(glyph.em_pixels);
        };
        let (metrics, coverage) = face.rasterize(glyph.character, glyph.em_pixels);
        GlyphBitmap {
            // fontdue's y axis points up.
            corner: ivec2(metrics.xmin, -metrics.ymin - metrics.height as i32),
            width: metrics.width,
            coverage,
        }
    }

    /// The hollow box that stands for a character that the font lacks.
    fn missing(em_pixels: f32) -> GlyphBitmap {
        let to_pixels = |ems: f32| (ems * em_pixels).ceil().max(1.0) as usize;
        let width = to_pixels(0.6);
        let height = to_pixels(0.75);
        let thickness = to_pixels(0.07);

        let mut coverage = vec![u8::MAX; width * height];
        for y in thickness..height.saturating_sub(thickness) {
            for x in thickness..width.saturating_sub(thickness) {
                coverage[y * width + x] = 0;
            }
        }
        GlyphBitmap {
            corner: ivec2((0.1 * em_pixels) as i32, -(height as i32)),
            width,
            coverage,
        }
    }

    /// Paints the glyph with its baseline starting at `origin`, clipped to the image.
    fn paint(&self, image: &mut Image, origin: IVec2, color: Color) {
        let [red, green, blue, alpha] = color.0;
        for (index, &coverage) in self.coverage.iter().enumerate() {
            if coverage == 0 {
                continue;
            }
            let in_bitmap = ivec2((index % self.width) as i32, (index / self.width) as i32);
            let Some(pixel) = pixel_mut(image, origin + self.corner + in_bitmap) else {
                continue;
            };
            let alpha = (u16::from(coverage) * u16::from(alpha) / 255) as u8;
            // Where two glyphs overlap, the faint edge of one must not cut into the other.
            pixel.copy_from_slice(&[red, green, blue, pixel[3].max(alpha)]);
        }
    }
}

/// The four bytes of a pixel, or `None` outside the image.
fn pixel_mut(image: &mut Image, position: IVec2) -> Option<&mut [u8]> {
    if position.min_element() < 0 || position.as_uvec2().cmpge(image.size).any() {
        return None;
    }
    let index = position.y as usize * image.size.x as usize + position.x as usize;
    let start = index * Image::BYTES_PER_PIXEL;
    Some(&mut image.pixels[start..start + Image::BYTES_PER_PIXEL])
}
