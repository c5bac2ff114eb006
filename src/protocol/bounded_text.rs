//! Players' text: one clean line of bounded length, wherever it came from.

use serde::{Deserialize, Serialize};
use std::fmt;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

pub type Name = BoundedText<16, 64>;
pub type ChatLine = BoundedText<100, 300>;

/// At most `LETTERS` visible characters and `BYTES` bytes. Longer text is cut, not refused.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct BoundedText<const LETTERS: usize, const BYTES: usize>(String);

impl<const LETTERS: usize, const BYTES: usize> BoundedText<LETTERS, BYTES> {
    pub const LETTERS: usize = LETTERS;

    pub fn new(typed: &str) -> Self {
        Self::fitted(typed, "")
    }

    /// `self` with a number that tells it from a namesake.
    pub fn numbered(&self, number: u32) -> Self {
        Self::fitted(&self.0, &format!(" {number}"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn fitted(typed: &str, suffix: &str) -> Self {
        let shown: String = typed
            .chars()
            .filter(|&letter| !is_hidden(letter))
            .take(16 * BYTES)
            .nfc()
            .collect();
        let spaced = shown.split_whitespace().collect::<Vec<_>>().join(" ");
        let mut kept = String::new();
        for letter in spaced.graphemes(true).take(LETTERS - suffix.len()) {
            if kept.len() + letter.len() + suffix.len() > BYTES {
                break;
            }
            kept.push_str(letter);
        }
        BoundedText(kept.trim_end().to_owned() + suffix)
    }
}

/// Characters that steer a terminal or the direction of text, or that show nothing.
fn is_hidden(letter: char) -> bool {
    (letter.is_control() && !letter.is_whitespace())
        || matches!(letter, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

impl<const LETTERS: usize, const BYTES: usize> From<String> for BoundedText<LETTERS, BYTES> {
    fn from(typed: String) -> Self {
        Self::new(&typed)
    }
}

impl<const LETTERS: usize, const BYTES: usize> fmt::Display for BoundedText<LETTERS, BYTES> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::{decode, encode};

    #[test]
    fn names_are_cleaned_and_cut_but_otherwise_kept() {
        for (typed, seen) in [
            ("　Mio \t Ito\r\n", "Mio Ito"),
            ("Rene\u{301}e", "Renée"),
            ("<i>{$x}</i>,;", "<i>{$x}</i>,;"),
            ("\u{1b}[2J\u{202e}up", "[2Jup"),
            (
                "あいうえおかきくけこさしすせそたちつ",
                "あいうえおかきくけこさしすせそた",
            ),
            (&"🇯🇵".repeat(12), &"🇯🇵".repeat(8)),
        ] {
            assert_eq!(Name::new(typed).as_str(), seen);
        }
    }

    #[test]
    fn a_suffix_fits_inside_the_limit() {
        assert_eq!(
            Name::new("abcdefghijklmnop").numbered(12).as_str(),
            "abcdefghijklm 12"
        );
    }

    #[test]
    fn text_from_the_network_is_cleaned_too() {
        assert_eq!(
            decode::<Name>(&encode(&"a\nb\u{7}")),
            Some(Name::new("a b"))
        );
    }
}
