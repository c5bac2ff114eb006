//! Turning a laid-out text into pixels.

use super::bitmap::GlyphBitmap;
use super::fonts::{Fonts, GlyphShape};
use super::hex_box::HexBox;
use super::layout::{Glyph, Layout};
use crate::draw::Image;
use fontdue::Font;
use glam::ivec2;

/// Draws a layout's glyphs on a transparent image of its size.
pub fn rasterise(layout: &Layout, fonts: &mut Fonts) -> Image {
    let mut image = Image::blank(layout.size);
    for placed in &layout.glyphs {
        if let Some(bitmap) = glyph_bitmap(placed.glyph, fonts) {
            bitmap.paint(&mut image, placed.origin, placed.glyph.style.color);
        }
    }
    image
}

/// The pixels of a glyph, or `None` if there is nothing to draw for it.
fn glyph_bitmap(glyph: Glyph, fonts: &mut Fonts) -> Option<GlyphBitmap> {
    if glyph.is_blank() {
        return None;
    }
    match fonts.shape(glyph.character, glyph.style.bold) {
        GlyphShape::Embedded(face) => Some(embedded_bitmap(glyph, face)),
        GlyphShape::System(outline) => outline.fill(glyph.em_pixels),
        GlyphShape::HexBox => Some(HexBox::new(glyph.character, glyph.em_pixels).bitmap()),
        GlyphShape::Pending | GlyphShape::Space => None,
    }
}

fn embedded_bitmap(glyph: Glyph, face: &Font) -> GlyphBitmap {
    let (metrics, coverage) = face.rasterize(glyph.character, glyph.em_pixels);
    GlyphBitmap {
        // fontdue's y axis points up.
        corner: ivec2(metrics.xmin, -metrics.ymin - metrics.height as i32),
        width: metrics.width,
        coverage,
    }
}
