//! The pixels of one glyph, and painting them on an image.

use crate::draw::{Color, Image};
use fontdue::Metrics;
use glam::{IVec2, ivec2};

/// The shape of one glyph, as how much of each pixel it covers.
pub struct GlyphBitmap {
    /// The top left corner, relative to the left end of the glyph's baseline.
    pub corner: IVec2,
    pub width: usize,
    /// From 0 to 255 for each pixel, row by row.
    pub coverage: Vec<u8>,
    /// Each pixel's own colour, for a picture such as an emoji. Empty for a letter.
    pub colors: Vec<[u8; 3]>,
}

/// What a glyph does to a pixel that another has partly covered.
#[derive(Clone, Copy)]
pub enum GlyphOverlap {
    /// The stronger stays, so that the faint edge of one does not cut into the other.
    Apart,
    /// They add up, so that no seam shows between two letters that join.
    Joined,
}

/// What fontdue has drawn.
impl From<(Metrics, Vec<u8>)> for GlyphBitmap {
    fn from((metrics, coverage): (Metrics, Vec<u8>)) -> GlyphBitmap {
        GlyphBitmap {
            // fontdue's y axis points up.
            corner: ivec2(metrics.xmin, -metrics.ymin - metrics.height as i32),
            width: metrics.width,
            coverage,
            colors: Vec::new(),
        }
    }
}

impl GlyphBitmap {
    /// Paints the glyph with its baseline starting at `origin`, clipped to the image.
    pub fn paint(&self, image: &mut Image, origin: IVec2, color: Color, overlap: GlyphOverlap) {
        let [red, green, blue, alpha] = color.0;
        for (index, &coverage) in self.coverage.iter().enumerate() {
            if coverage == 0 {
                continue;
            }
            let in_bitmap = ivec2((index % self.width) as i32, (index / self.width) as i32);
            let Some(pixel) = pixel_mut(image, origin + self.corner + in_bitmap) else {
                continue;
            };
            let own = (u16::from(coverage) * u16::from(alpha) / 255) as u8;
            let together = match overlap {
                GlyphOverlap::Apart => pixel[3].max(own),
                GlyphOverlap::Joined => pixel[3].saturating_add(own).min(alpha),
            };
            let [red, green, blue] = *self.colors.get(index).unwrap_or(&[red, green, blue]);
            pixel.copy_from_slice(&[red, green, blue, together]);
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
