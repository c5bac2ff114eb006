//! What the fonts answer, on any platform.

use super::outline::Outline;
use super::script_word::ShapedCluster;
use fontdue::Font;
use std::rc::Rc;

/// The clusters of a word, or `None` if no font can shape it.
pub type ShapedWord = Option<Rc<[ShapedCluster]>>;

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

/// What has changed in the fonts between two frames.
pub enum FontNews {
    None,
    /// Some glyphs that were pending have come.
    Arrived,
    /// Glyphs have been forgotten, so every text must be made again.
    Forgotten,
}
