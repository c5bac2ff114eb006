//! The embedded font faces, each loaded when a character first needs it.
//!
//! fontdue outlines every glyph of a face when it loads it, which is too slow and too large for a
//! whole Japanese font. So `build.rs` cuts each weight into two *core* faces, which hold the game's
//! own text, and many small *pages*, which hold whatever else a player may type.

use fontdue::{Font, FontSettings};
use std::cell::OnceCell;

/// How many pages stay loaded between frames. Each takes most of a megabyte.
const MAX_LOADED_PAGES: usize = 16;

/// One weight of the font, as the deflated files that `build.rs` cut it into.
#[derive(Clone, Copy)]
struct FontSubsets {
    /// The English face and the Japanese face.
    cores: [&'static [u8]; 2],
    /// The other faces, each with its first character, in ascending order.
    pages: &'static [(char, &'static [u8])],
}

/// Medium and bold.
static FONT_SUBSETS: [FontSubsets; 2] = include!(concat!(env!("OUT_DIR"), "/font_subsets.rs"));

/// The core faces of one weight, each loaded on first use and then kept.
struct CoreFaces {
    subsets: FontSubsets,
    loaded: [OnceCell<Font>; 2],
}

impl CoreFaces {
    fn new(subsets: FontSubsets) -> CoreFaces {
        CoreFaces {
            subsets,
            loaded: Default::default(),
        }
    }

    /// Tries English first, so that English text never loads the Japanese face.
    fn face(&self, character: char) -> Option<&Font> {
        self.loaded
            .iter()
            .zip(self.subsets.cores)
            .map(|(face, file)| face.get_or_init(|| load_face(file)))
            .find(|face| face.has_glyph(character))
    }
}

/// Which page of which weight.
#[derive(Clone, Copy, PartialEq)]
struct FontPageId {
    bold: bool,
    index: usize,
}

/// A page that has been parsed and is ready to use.
struct LoadedFontPage {
    id: FontPageId,
    face: Font,
}

/// The font faces that have been loaded so far.
pub struct EmbeddedFonts {
    medium: CoreFaces,
    bold: CoreFaces,
    /// Oldest first.
    pages: Vec<LoadedFontPage>,
}

impl EmbeddedFonts {
    pub fn new() -> EmbeddedFonts {
        EmbeddedFonts::of(FONT_SUBSETS)
    }

    fn of([medium, bold]: [FontSubsets; 2]) -> EmbeddedFonts {
        EmbeddedFonts {
            medium: CoreFaces::new(medium),
            bold: CoreFaces::new(bold),
            pages: Vec::new(),
        }
    }

    /// The face that has `character`, or `None` if the font lacks it.
    pub fn face(&mut self, character: char, bold: bool) -> Option<&Font> {
        let cores = if bold { &self.bold } else { &self.medium };
        if let Some(face) = cores.face(character) {
            return Some(face);
        }

        // Only the last page that starts at or before the character can have it.
        let pages = cores.subsets.pages;
        let index = pages
            .partition_point(|&(first, _)| first <= character)
            .checked_sub(1)?;
        let (_, file) = pages[index];
        let face = find_or_load_page(&mut self.pages, FontPageId { bold, index }, file);
        face.has_glyph(character).then_some(face)
    }

    /// Unloads the oldest pages. Call it between frames, so that no text loads a page twice.
    pub fn drop_old_pages(&mut self) {
        let excess = self.pages.len().saturating_sub(MAX_LOADED_PAGES);
        self.pages.drain(..excess);
    }
}

#[cfg(test)]
impl EmbeddedFonts {
    /// A font that has only the English faces.
    pub fn latin_only() -> EmbeddedFonts {
        EmbeddedFonts::of(FONT_SUBSETS.map(|subsets| FontSubsets {
            cores: [subsets.cores[0]; 2],
            pages: &[],
        }))
    }

    pub fn pages_loaded(&self) -> usize {
        self.pages.len()
    }
}

fn find_or_load_page<'a>(
    pages: &'a mut Vec<LoadedFontPage>,
    id: FontPageId,
    file: &[u8],
) -> &'a Font {
    if let Some(index) = pages.iter().position(|page| page.id == id) {
        return &pages[index].face;
    }
    let face = load_face(file);
    &pages.push_mut(LoadedFontPage { id, face }).face
}

fn load_face(deflated: &[u8]) -> Font {
    let file = miniz_oxide::inflate::decompress_to_vec(deflated).expect("the build deflated it");
    Font::from_bytes(file, FontSettings::default())
        .expect("the build cut a face that fontdue reads")
}
