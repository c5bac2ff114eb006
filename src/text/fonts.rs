//! Where each character's shape comes from: the embedded font, or else the system's fonts.

use super::embedded::EmbeddedFonts;
use super::fallback::{FallbackGlyphs, FontSource};
use super::outline::Outline;
use fontdue::Font;
use std::task::Poll;

/// What is drawn for a character.
pub enum GlyphShape<'a> {
    /// Its glyph in this face of the embedded font.
    Embedded(&'a Font),
    /// Its glyph from one of the system's fonts.
    System(&'a Outline),
    /// A box that shows its code point, since no font has it.
    HexBox,
    /// Nothing yet, since the system's fonts are still being searched.
    Pending,
    /// Nothing, since it is white space that the embedded font lacks.
    Space,
}

/// The embedded font, and the glyphs that stand in for those that it lacks.
pub struct Fonts {
    pub embedded: EmbeddedFonts,
    pub fallback: FallbackGlyphs,
}

impl Fonts {
    pub fn new(fallback_source: FontSource) -> Fonts {
        Fonts {
            embedded: EmbeddedFonts::new(),
            fallback: FallbackGlyphs::new(fallback_source),
        }
    }

    /// The shape of `character`. This never waits for the system's fonts.
    pub fn shape(&mut self, character: char, bold: bool) -> GlyphShape<'_> {
        if let Some(face) = self.embedded.face(character, bold) {
            return GlyphShape::Embedded(face);
        }
        if character.is_whitespace() {
            return GlyphShape::Space;
        }
        match self.fallback.look_up(character, bold) {
            Poll::Ready(Some(outline)) => GlyphShape::System(outline),
            Poll::Ready(None) => GlyphShape::HexBox,
            Poll::Pending => GlyphShape::Pending,
        }
    }
}
