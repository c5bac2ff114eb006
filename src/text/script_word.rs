//! The words that must be shaped as a whole, and what comes of shaping one.

use super::outline::Outline;
use std::ops::Range;
use std::rc::Rc;
use unicode_script::{Script, UnicodeScript};

/// No script that needs shaping has a letter before this one.
const FIRST_SHAPED_CHARACTER: char = '\u{590}';

/// The script of a character, if that is one whose words are shaped.
pub fn shaped_script(character: char) -> Option<Script> {
    if character < FIRST_SHAPED_CHARACTER {
        return None;
    }
    match character.script() {
        Script::Common | Script::Inherited | Script::Unknown => None,
        Script::Latin | Script::Greek | Script::Cyrillic | Script::Braille => None,
        Script::Han | Script::Hiragana | Script::Katakana => None,
        Script::Hangul | Script::Bopomofo => None,
        script => Some(script),
    }
}

/// Letters of one script that are shaped together, with their marks and joiners.
#[derive(Clone, Copy)]
pub struct ScriptWord<'a> {
    pub text: &'a str,
    pub script: Script,
}

impl<'a> ScriptWord<'a> {
    /// The word that `text` starts with, if it needs shaping.
    pub fn at_start_of(text: &'a str) -> Option<ScriptWord<'a>> {
        let script = shaped_script(text.chars().next()?)?;
        // Marks, joiners and such signs as the Arabic tatweel are shared among scripts.
        let belongs = |character: char| {
            let scripts = character.script_extension();
            !scripts.is_common() && scripts.contains_script(script)
        };
        let mut rest = text.char_indices().skip(1);
        let end = rest.find(|&(_, character)| !belongs(character));
        let text = end.map_or(text, |(end, _)| &text[..end]);
        Some(ScriptWord { text, script })
    }
}

/// The smallest part of a shaped word that can stand alone: a letter with its marks, a ligature,
/// or a syllable.
pub struct ShapedCluster {
    /// Its characters in the word.
    pub bytes: Range<usize>,
    pub shape: ClusterShape,
}

/// What a font makes of a cluster.
pub enum ClusterShape {
    /// All its glyphs, each in its place.
    Drawn(Rc<Outline>),
    /// Nothing, as of a joiner.
    Blank,
    /// The font lacks some of it, or is damaged.
    Missing,
}
