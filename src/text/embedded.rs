//! The embedded font faces, each loaded when a character first needs it.
//!
//! fontdue outlines every glyph of a face when it loads it, which is too slow and too large for a
//! whole Japanese font. So `build.rs` cuts each weight into two *core* faces, which hold the game's
//! own text, and many small *pages*, which hold whatever else a player may type.

use fontdue::{Font, FontSettings};
use std::cell::OnceCell;

/// How many pages stay loaded between frames. Each takes most of a megabyte.
const MAX_LOADED_PAGES: usize = 16;
/// Several times the size of the largest face.
const MAX_FACE_BYTES: usize = 2 << 20;
/// The places of the core faces.
const ENGLISH: usize = 0;
const JAPANESE: usize = 1;

/// One weight of the font, as the deflated files that `build.rs` cut it into.
#[derive(Clone, Copy)]
struct FontSubsets {
    /// The English face and the Japanese face.
    cores: [&'static [u8]; 2],
    /// The other faces, each with its first character, in ascending order. A build for the web has
    /// only the characters.
    pages: &'static [(char, &'static [u8])],
}

/// Medium and bold.
static FONT_SUBSETS: [FontSubsets; 2] = include!(concat!(env!("OUT_DIR"), "/font_subsets.rs"));

/// Names one of the font's pages.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct FontPageId {
    bold: bool,
    /// Its place among the pages of its weight.
    index: usize,
}

impl FontPageId {
    /// The name by which a web page asks its host for it.
    pub fn file_name(self) -> String {
        let weight = if self.bold { "bold" } else { "medium" };
        format!("{weight}-{}", self.index)
    }

    pub fn of_file_name(name: &str) -> Option<FontPageId> {
        let (weight, index) = name.split_once('-')?;
        let id = FontPageId {
            bold: weight == "bold",
            index: index.parse().ok()?,
        };
        (id.file_name() == name).then_some(id)
    }
}

/// A face that not every player needs.
#[cfg(not(web))]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum FaceId {
    JapaneseCore { bold: bool },
    Page(FontPageId),
}

/// A page's deflated face, if the font has that page.
pub fn font_page_file(id: FontPageId) -> Option<&'static [u8]> {
    let &(_, file) = FONT_SUBSETS[usize::from(id.bold)].pages.get(id.index)?;
    Some(file)
}

/// A page that has been parsed and is ready to use.
struct LoadedFontPage {
    id: FontPageId,
    face: Font,
}

/// The font faces that have been loaded so far.
pub struct EmbeddedFonts {
    subsets: [FontSubsets; 2],
    /// The core faces of each weight, each loaded on first use and then kept.
    cores: [[OnceCell<Font>; 2]; 2],
    /// Oldest first.
    pages: Vec<LoadedFontPage>,
}

impl EmbeddedFonts {
    pub fn new() -> EmbeddedFonts {
        EmbeddedFonts {
            subsets: FONT_SUBSETS,
            cores: Default::default(),
            pages: Vec::new(),
        }
    }

    /// The face that has `character`, or `None` if the font lacks it.
    pub fn face(&mut self, character: char, bold: bool) -> Option<&Font> {
        if self.core_face(character, bold).is_some() {
            return self.core_face(character, bold);
        }
        let id = self.page_for(character, bold)?;
        self.page_face(character, id, font_page_file(id)?)
    }

    pub fn core_face(&self, character: char, bold: bool) -> Option<&Font> {
        let weight = usize::from(bold);
        // English comes first, so that English text never loads the Japanese face.
        let mut faces = [ENGLISH, JAPANESE]
            .into_iter()
            .map(|language| self.core(weight, language));
        faces.find(|face| face.has_glyph(character))
    }

    fn core(&self, weight: usize, language: usize) -> &Font {
        let file = self.subsets[weight].cores[language];
        self.cores[weight][language]
            .get_or_init(|| load_face(file).expect("the build cut a face that fontdue reads"))
    }

    /// The only page that can have `character`: the last that starts at or before it.
    pub fn page_for(&self, character: char, bold: bool) -> Option<FontPageId> {
        let pages = self.subsets[usize::from(bold)].pages;
        let count = pages.partition_point(|&(first, _)| first <= character);
        let index = count.checked_sub(1)?;
        Some(FontPageId { bold, index })
    }

    /// A page's face, if it has `character`. It is loaded from `file` unless it is already.
    pub fn page_face(&mut self, character: char, id: FontPageId, file: &[u8]) -> Option<&Font> {
        if !self.pages.iter().any(|page| page.id == id) {
            let face = load_face(file)?;
            self.pages.push(LoadedFontPage { id, face });
        }
        let face = &self.pages.iter().find(|page| page.id == id)?.face;
        face.has_glyph(character).then_some(face)
    }

    /// Unloads the oldest pages. Call it between frames, so that no text loads a page twice.
    pub fn drop_old_pages(&mut self) {
        let excess = self.pages.len().saturating_sub(MAX_LOADED_PAGES);
        self.pages.drain(..excess);
    }
}

// For loading faces elsewhere.
#[cfg(not(web))]
impl EmbeddedFonts {
    /// The face that [`Self::face`] would have to load next for `character`, and its file.
    pub fn unloaded_face_for(
        &self,
        character: char,
        bold: bool,
    ) -> Option<(FaceId, &'static [u8])> {
        let weight = usize::from(bold);
        if self.core(weight, ENGLISH).has_glyph(character) {
            return None;
        }
        let Some(japanese) = self.cores[weight][JAPANESE].get() else {
            return Some((
                FaceId::JapaneseCore { bold },
                self.subsets[weight].cores[JAPANESE],
            ));
        };
        let id = self.page_for(character, bold)?;
        if japanese.has_glyph(character) || self.pages.iter().any(|page| page.id == id) {
            return None;
        }
        Some((FaceId::Page(id), font_page_file(id)?))
    }

    pub fn insert(&mut self, id: FaceId, face: Font) {
        match id {
            FaceId::JapaneseCore { bold } => self.cores[usize::from(bold)][JAPANESE] = face.into(),
            FaceId::Page(id) => self.pages.push(LoadedFontPage { id, face }),
        }
    }
}

#[cfg(test)]
impl EmbeddedFonts {
    /// A font that has only the English faces.
    pub fn latin_only() -> EmbeddedFonts {
        let mut fonts = EmbeddedFonts::new();
        for subsets in &mut fonts.subsets {
            subsets.cores[1] = subsets.cores[0];
            subsets.pages = &[];
        }
        fonts
    }

    pub fn pages_loaded(&self) -> usize {
        self.pages.len()
    }
}

/// `None` for a damaged file, which a web page may have been sent.
pub fn load_face(deflated: &[u8]) -> Option<Font> {
    let file = miniz_oxide::inflate::decompress_to_vec_with_limit(deflated, MAX_FACE_BYTES).ok()?;
    Font::from_bytes(file, FontSettings::default()).ok()
}
