//! Where each character's shape comes from: the embedded font, or else the system's fonts.

use super::embedded::EmbeddedFonts;
use super::emoji::emoji_at_start_of;
use super::face_loader::FaceLoader;
use super::fallback::{FallbackGlyphs, FontSource, system_fonts};
use super::font_search::FaceRequest;
use super::glyph_shape::{FontNews, GlyphShape, ShapedWord};
use super::script_word::ScriptWord;
use fontdb::Database;
use std::collections::HashMap;
use std::rc::Rc;
use std::task::Poll;
use unicode_normalization::char::is_combining_mark;

/// How many bytes of words stay shaped. The outlines take about 300 times as much.
const MAX_SHAPED_BYTES: usize = 16 * 1024;

#[derive(PartialEq, Eq, Hash)]
struct ShapedWordKey {
    text: String,
    bold: bool,
    is_rtl: bool,
}

/// The embedded font, and the glyphs that stand in for those that it lacks.
pub struct Fonts {
    pub(super) embedded: EmbeddedFonts,
    pub(super) fallback: FallbackGlyphs,
    /// Without one, a face is parsed in the frame that needs it.
    face_loader: Option<FaceLoader>,
    shaped_words: HashMap<ShapedWordKey, ShapedWord>,
    /// The length of all their texts.
    shaped_bytes: usize,
}

impl Fonts {
    /// Fonts that draw the same on every machine: a letter that the embedded one lacks is a box.
    pub fn embedded_only() -> Fonts {
        Fonts::new(Box::new(Database::new))
    }

    /// Fonts that take such letters from this machine's own.
    pub fn of_system() -> Fonts {
        Fonts::new(Box::new(system_fonts))
    }

    /// The same fonts, for a window, in which a text may wait a frame or two for its face.
    pub fn loading_in_background(self) -> Fonts {
        Fonts {
            face_loader: Some(FaceLoader::default()),
            ..self
        }
    }

    pub(super) fn new(fallback_source: FontSource) -> Fonts {
        Fonts {
            embedded: EmbeddedFonts::new(),
            fallback: FallbackGlyphs::new(fallback_source),
            face_loader: None,
            shaped_words: HashMap::new(),
            shaped_bytes: 0,
        }
    }

    /// Takes in what the search has found. Call it between frames.
    pub(super) fn update(&mut self) -> FontNews {
        let has_forgotten = self.fallback.clear_if_full();
        let has_received = self.fallback.receive();
        let has_loaded = self
            .face_loader
            .as_mut()
            .is_some_and(|loader| loader.deliver(&mut self.embedded));
        if has_forgotten {
            FontNews::Forgotten
        } else if has_received || has_loaded {
            FontNews::Arrived
        } else {
            FontNews::None
        }
    }

    /// The start of `text`, if that is to go to [`Self::shape_word`].
    pub(super) fn word_at_start_of(text: &str) -> Option<ScriptWord<'_>> {
        ScriptWord::at_start_of(text).or_else(|| emoji_at_start_of(text))
    }

    /// The shape of `character`. This never waits for the system's fonts.
    pub(super) fn shape(&mut self, character: char, bold: bool) -> GlyphShape<'_> {
        if let Some(loader) = &mut self.face_loader
            && loader.is_awaited(character, bold, &self.embedded)
        {
            return GlyphShape::Pending;
        }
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

    /// Shapes a word in the system's font for its script. This never waits for that font either.
    pub(super) fn shape_word(
        &mut self,
        word: ScriptWord,
        bold: bool,
        is_rtl: bool,
    ) -> Poll<ShapedWord> {
        // The embedded font has Hebrew, which needs shaping only to place its vowel points.
        let is_plain =
            |letter| !is_combining_mark(letter) && self.embedded.face(letter, bold).is_some();
        if word.text.chars().all(is_plain) {
            return Poll::Ready(None);
        }

        let key = ShapedWordKey {
            text: word.text.to_owned(),
            bold,
            is_rtl,
        };
        if let Some(shaped) = self.shaped_words.get(&key) {
            return Poll::Ready(shaped.clone());
        }

        let script = word.script;
        let Poll::Ready(face) = self.fallback.look_up_face(FaceRequest { script, bold }) else {
            return Poll::Pending;
        };
        let clusters = face.and_then(|face| face.shape(word.text, is_rtl));
        let shaped = clusters.map(Rc::from);
        self.remember(key, shaped.clone());
        Poll::Ready(shaped)
    }

    fn remember(&mut self, key: ShapedWordKey, shaped: ShapedWord) {
        if self.shaped_bytes > MAX_SHAPED_BYTES {
            self.shaped_words.clear();
            self.shaped_bytes = 0;
        }
        self.shaped_bytes += key.text.len();
        self.shaped_words.insert(key, shaped);
    }
}
