//! The pixels of one glyph, and painting them on an image.

use crate::draw::{Color, Image};
use glam::{IVec2, ivec2};

/// The shape of one glyph, as how much of each pixel it covers.
pub struct GlyphBitmap {
    /// The top left corner, relative to the left end of the glyph's baseline.
    pub corner: IVec2,
    pub width: usize,
    /// From 0 to 255 for each pixel, row by row.
    pub coverage: Vec<u8>,
}

impl GlyphBitmap {
    /// Paints the glyph with its baseline starting at `origin`, clipped to the image.
    pub fn paint(&self, image: &mut Image, origin: IVec2, color: Color) {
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
