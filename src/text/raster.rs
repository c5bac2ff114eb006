//! Turning a laid-out text into pixels.

use super::bitmap::{GlyphBitmap, GlyphOverlap};
use super::fonts::Fonts;
use super::glyph_shape::GlyphShape;
use super::glyphs::{Glyph, GlyphInk};
use super::hex_box::HexBox;
use super::layout::{Layout, PlacedGlyph};
use crate::draw::Image;
use glam::ivec2;

/// Draws a layout's glyphs on a transparent image.
pub fn rasterise(layout: &Layout, fonts: &mut Fonts) -> Image {
    let mut image = Image::blank(layout.image_size());
    for &PlacedGlyph {
        ref glyph,
        left,
        baseline,
    } in &layout.glyphs
    {
        let pixel = left.round();
        let (bitmap, overlap) = match &glyph.ink {
            GlyphInk::Character => (character_bitmap(glyph, fonts), GlyphOverlap::Apart),
            // Letters that join must meet exactly, so they are not moved to a whole pixel.
            GlyphInk::Shaped(outline) => (
                outline.fill(glyph.em_pixels, left - pixel),
                GlyphOverlap::Joined,
            ),
            GlyphInk::Blank | GlyphInk::Pending => continue,
        };
        if let Some(bitmap) = bitmap {
            let origin = ivec2(pixel as i32, baseline) + layout.overhang as i32;
            bitmap.paint(&mut image, origin, glyph.style.color, overlap);
        }
    }
    image
}

/// The pixels of a character that stands alone, or `None` if there is nothing to draw for it.
fn character_bitmap(glyph: &Glyph, fonts: &mut Fonts) -> Option<GlyphBitmap> {
    match fonts.shape(glyph.character, glyph.style.bold) {
        GlyphShape::Embedded(face) => Some(face.rasterize(glyph.character, glyph.em_pixels).into()),
        GlyphShape::System(outline) => outline.fill(glyph.em_pixels, 0.0),
        GlyphShape::HexBox => Some(HexBox::new(glyph.character, glyph.em_pixels).bitmap()),
        GlyphShape::Pending | GlyphShape::Space => None,
    }
}
