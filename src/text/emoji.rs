//! Which characters make an emoji.

use super::script_word::ScriptWord;
use std::ops::RangeInclusive;
use unicode_script::Script;
use unicode_segmentation::UnicodeSegmentation;

/// Emoji belong to no script, and are the only such characters that are shaped.
pub const EMOJI_SCRIPT: Script = Script::Common;
/// The animals and the faces' parts, which every font of emoji has.
pub const SAMPLE_EMOJI: RangeInclusive<char> = '\u{1f400}'..='\u{1f47f}';

const PICTOGRAPHS: RangeInclusive<char> = '\u{1f000}'..='\u{1faff}';
/// Asks for the emoji of a sign that is also a letter, such as a heart.
const EMOJI_SELECTOR: char = '\u{fe0f}';

/// The emoji that `text` starts with. A flag or a family is several characters.
pub fn emoji_at_start_of(text: &str) -> Option<ScriptWord<'_>> {
    let mut characters = text.chars();
    if !PICTOGRAPHS.contains(&characters.next()?) && characters.next() != Some(EMOJI_SELECTOR) {
        return None;
    }
    Some(ScriptWord {
        text: text.graphemes(true).next()?,
        script: EMOJI_SCRIPT,
    })
}
