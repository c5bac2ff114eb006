//! Where each character's shape comes from on a web page: the game's font, or else the browser.
//!
//! The page has only the font's core faces. The rest is twice the size of all else that it loads, so
//! the host sends a page of that when a name first needs it.

use super::embedded::{EmbeddedFonts, FontPageId};
use super::glyph_shape::{FontNews, GlyphShape, ShapedWord};
use super::outline::{BrowserText, Outline};
use super::script_word::{ClusterShape, ScriptWord, ShapedCluster};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use std::task::Poll;
use unicode_script::Script;
use unicode_segmentation::UnicodeSegmentation;

const MAX_REMEMBERED_CHARACTERS: usize = 4096;
/// A cluster is never broken or cut, and Thai has no spaces between its words.
const MAX_GRAPHEMES_PER_CLUSTER: usize = 12;

/// The game's font, and the browser that stands in for what it lacks.
pub struct Fonts {
    pub(super) embedded: EmbeddedFonts,
    browser: Option<Rc<dyn BrowserText>>,
    awaited_pages: HashSet<FontPageId>,
    characters: HashMap<(char, bool), Outline>,
}

impl Fonts {
    /// Fonts in which a letter that the core faces lack is a box.
    pub fn embedded_only() -> Fonts {
        Fonts {
            embedded: EmbeddedFonts::new(),
            browser: None,
            awaited_pages: HashSet::new(),
            characters: HashMap::new(),
        }
    }

    pub fn of_browser(browser: Rc<dyn BrowserText>) -> Fonts {
        Fonts {
            browser: Some(browser),
            ..Fonts::embedded_only()
        }
    }

    /// Notices the pages that have come. Call it between frames.
    pub(super) fn update(&mut self) -> FontNews {
        if self.characters.len() > MAX_REMEMBERED_CHARACTERS {
            self.characters.clear();
        }
        let Some(browser) = &self.browser else {
            return FontNews::None;
        };
        let arrived = self
            .awaited_pages
            .extract_if(|&id| browser.font_page(id).is_ready());
        if arrived.count() > 0 {
            return FontNews::Arrived;
        }
        FontNews::None
    }

    /// The start of `text`, if that is to go to [`Self::shape_word`]: a word of a script that joins, or
    /// several characters that make one, as those of a flag do.
    pub(super) fn word_at_start_of(text: &str) -> Option<ScriptWord<'_>> {
        ScriptWord::at_start_of(text).or_else(|| {
            let text = text.graphemes(true).next()?;
            let is_sequence = !text.is_ascii() && text.chars().nth(1).is_some();
            let script = Script::Common;
            is_sequence.then_some(ScriptWord { text, script })
        })
    }

    /// The shape of `character`. This never waits for the host.
    pub(super) fn shape(&mut self, character: char, bold: bool) -> GlyphShape<'_> {
        if self.embedded.core_face(character, bold).is_some() {
            let face = self.embedded.core_face(character, bold);
            return face.map_or(GlyphShape::HexBox, GlyphShape::Embedded);
        }
        if character.is_whitespace() {
            return GlyphShape::Space;
        }
        let Some(browser) = &self.browser else {
            return GlyphShape::HexBox;
        };

        if let Some(id) = self.embedded.page_for(character, bold) {
            let Poll::Ready(file) = browser.font_page(id) else {
                self.awaited_pages.insert(id);
                return GlyphShape::Pending;
            };
            if let Some(face) = file.and_then(|file| self.embedded.page_face(character, id, &file))
            {
                return GlyphShape::Embedded(face);
            }
        }
        let outline = || Outline::new(&character.to_string(), bold, browser);
        GlyphShape::System(
            self.characters
                .entry((character, bold))
                .or_insert_with(outline),
        )
    }

    /// The browser shapes what it paints, and knows each script's direction.
    pub(super) fn shape_word(
        &mut self,
        word: ScriptWord,
        bold: bool,
        _is_rtl: bool,
    ) -> Poll<ShapedWord> {
        let Some(browser) = &self.browser else {
            return Poll::Ready(None);
        };
        let graphemes = word.text.grapheme_indices(true);
        let starts: Vec<usize> = graphemes
            .step_by(MAX_GRAPHEMES_PER_CLUSTER)
            .map(|(start, _)| start)
            .collect();
        let ends = starts.iter().skip(1).copied().chain([word.text.len()]);

        let clusters = starts.iter().zip(ends).map(|(&start, end)| {
            let outline = Outline::new(&word.text[start..end], bold, browser);
            ShapedCluster {
                bytes: start..end,
                shape: ClusterShape::Drawn(Rc::new(outline)),
            }
        });
        Poll::Ready(Some(clusters.collect()))
    }
}
