//! The embedded faces that `build.rs` cut, each loaded when a letter first needs it.

use fontdue::{Font, FontSettings};
use std::cell::OnceCell;

/// A page takes most of a megabyte once it is loaded.
const PAGES_KEPT: usize = 16;

struct Cut {
    /// English and Japanese.
    cores: [&'static [u8]; 2],
    /// Each with its first letter, in order.
    pages: &'static [(char, &'static [u8])],
}

/// Medium and bold.
static CUTS: [Cut; 2] = include!(concat!(env!("OUT_DIR"), "/cuts.rs"));

pub struct Fonts {
    /// By weight and language.
    cores: [[OnceCell<Font>; 2]; 2],
    /// By weight and page, oldest first.
    pages: Vec<((usize, usize), Font)>,
}

fn load(face: &[u8]) -> Font {
    Font::from_bytes(face, FontSettings::default())
        .expect("the build cut a face that fontdue reads")
}

impl Fonts {
    pub fn new() -> Fonts {
        Fonts {
            cores: Default::default(),
            pages: Vec::new(),
        }
    }

    /// `None` if the font lacks the letter.
    pub fn face(&mut self, letter: char, bold: bool) -> Option<&Font> {
        let weight = usize::from(bold);
        let mut cores = self.cores[weight]
            .iter()
            .zip(CUTS[weight].cores)
            .map(|(cell, face)| cell.get_or_init(|| load(face)));
        if let Some(core) = cores.find(|core| core.has_glyph(letter)) {
            return Some(core);
        }
        let page = CUTS[weight]
            .pages
            .partition_point(|&(first, _)| first <= letter)
            .checked_sub(1)?;
        let loaded = self
            .pages
            .iter()
            .position(|(which, _)| *which == (weight, page))
            .unwrap_or_else(|| {
                self.pages
                    .push(((weight, page), load(CUTS[weight].pages[page].1)));
                self.pages.len() - 1
            });
        Some(&self.pages[loaded].1).filter(|face| face.has_glyph(letter))
    }

    /// Call between frames, so that one text never loads a page twice.
    pub fn drop_old_pages(&mut self) {
        self.pages
            .drain(..self.pages.len().saturating_sub(PAGES_KEPT));
    }

    #[cfg(test)]
    pub fn pages_loaded(&self) -> usize {
        self.pages.len()
    }
}
