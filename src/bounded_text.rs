//! Text written by players: one clean line of bounded length, whether typed here or received.

use crate::typed;
use serde::{Deserialize, Serialize};
use std::fmt;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// How many characters are read for each byte that may be kept. It bounds the work that a huge
/// text can cause.
const MAX_CHARS_READ_PER_BYTE: usize = 16;

/// More letters and bytes than any kind of text may have.
const UNCUT_LENGTH: usize = 1024;

/// The name of a player or of a game.
pub type Name = BoundedText<16, 64>;
/// A built-in stage's id, or the name of a stage's file.
pub type StageId = BoundedText<80, 320>;
/// One chat message.
pub type ChatLine = BoundedText<100, 300>;

/// A line of at most `LETTERS` graphemes and `BYTES` bytes, with single spaces and no hidden
/// characters. Longer text is cut, not refused.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct BoundedText<const LETTERS: usize, const BYTES: usize>(String);

impl<const LETTERS: usize, const BYTES: usize> BoundedText<LETTERS, BYTES> {
    /// The most graphemes that the text can have.
    pub const LETTERS: usize = LETTERS;

    pub fn new(text: &str) -> Self {
        Self::with_suffix(text, "")
    }

    /// Whether [`Self::new`] keeps all that can be seen of `text`.
    pub fn fits(text: &str) -> bool {
        let uncut = BoundedText::<UNCUT_LENGTH, UNCUT_LENGTH>::new(text);
        Self::new(text).as_str() == uncut.as_str()
    }

    /// This text with a number at its end, which tells two players of the same name apart.
    pub fn numbered(&self, number: u32) -> Self {
        Self::with_suffix(&self.0, &format!(" {number}"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether the two differ at most in letter case and character width.
    pub fn matches(&self, other: &Self) -> bool {
        typed::fold(&self.0) == typed::fold(&other.0)
    }

    /// Cleans `text`, and cuts it so that the ASCII `suffix` fits behind it.
    fn with_suffix(text: &str, suffix: &str) -> Self {
        let visible: String = text
            .chars()
            .filter(|&character| !is_hidden(character))
            .take(MAX_CHARS_READ_PER_BYTE * BYTES)
            .nfc()
            .collect();
        let single_spaced = visible.split_whitespace().collect::<Vec<_>>().join(" ");

        let mut kept = String::new();
        for grapheme in single_spaced.graphemes(true).take(LETTERS - suffix.len()) {
            if kept.len() + grapheme.len() + suffix.len() > BYTES {
                break;
            }
            kept.push_str(grapheme);
        }
        BoundedText(kept.trim_end().to_owned() + suffix)
    }
}

/// Whether a character controls a terminal or the direction of text, or shows nothing.
fn is_hidden(character: char) -> bool {
    let is_control = character.is_control() && !character.is_whitespace();
    let sets_direction = matches!(
        character,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    let has_no_width = matches!(character, '\u{200b}' | '\u{2060}'..='\u{2065}' | '\u{feff}');
    is_control || sets_direction || has_no_width
}

impl<const LETTERS: usize, const BYTES: usize> From<String> for BoundedText<LETTERS, BYTES> {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

impl<const LETTERS: usize, const BYTES: usize> fmt::Display for BoundedText<LETTERS, BYTES> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_cleaned_and_cut_but_otherwise_kept() {
        for (typed, expected) in [
            ("　Mio \t Ito\r\n", "Mio Ito"),
            ("Rene\u{301}e", "Ren\u{e9}e"),
            ("<i>{$x}</i>,;", "<i>{$x}</i>,;"),
            ("\u{1b}[2J\u{202e}up", "[2Jup"),
            (
                "あいうえおかきくけこさしすせそたちつ",
                "あいうえおかきくけこさしすせそた",
            ),
            (&"🇯🇵".repeat(12), &"🇯🇵".repeat(8)),
        ] {
            assert_eq!(Name::new(typed).as_str(), expected);
        }
    }

    #[test]
    fn a_suffix_fits_inside_the_limit() {
        let longest = Name::new("abcdefghijklmnop");
        assert_eq!(longest.numbered(12).as_str(), "abcdefghijklm 12");
    }

    #[test]
    fn text_from_the_network_is_cleaned_too() {
        let bytes = postcard::to_extend("a\nb\u{7}", Vec::new()).unwrap();
        assert_eq!(postcard::from_bytes(&bytes), Ok(Name::new("a b")));
    }
}
