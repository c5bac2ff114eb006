//! Text written by players: one clean line of bounded length, whether typed here or received.

use serde::{Deserialize, Serialize};
use std::fmt;
use unicode_bidi::{BidiClass, bidi_class};
use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;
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

    /// Whether the two look the same, letter case aside.
    pub fn matches(&self, other: &Self) -> bool {
        self.appearance().is_like(&other.appearance())
    }

    pub fn appearance(&self) -> Appearance {
        Appearance::of(&self.0)
    }

    /// This text, with a number at its end if it looks like one of `taken`.
    pub fn unlike<'a>(&self, taken: impl Iterator<Item = &'a Appearance> + Clone) -> Self {
        let mut text = self.clone();
        for number in 2.. {
            let appearance = text.appearance();
            if !taken.clone().any(|other| other.is_like(&appearance)) {
                break;
            }
            text = self.numbered(number);
        }
        text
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

/// Whether any of `text` runs from right to left.
pub fn has_right_to_left(text: &str) -> bool {
    const FIRST_RTL_CHARACTER: char = '\u{590}';
    let mut candidates = text.chars().filter(|&letter| letter >= FIRST_RTL_CHARACTER);
    candidates.any(|letter| matches!(bidi_class(letter), BidiClass::R | BidiClass::AL))
}

/// A player's text, ready to stand inside other text on a screen. If it runs from right to left it
/// gets Unicode's isolating marks, or it would pull the numbers and names beside it into its order.
pub fn isolated(text: &str) -> String {
    if has_right_to_left(text) {
        format!("\u{2068}{text}\u{2069}")
    } else {
        text.to_owned()
    }
}

/// What a text looks like: the same for any width or composition of its letters, with or without
/// characters that show nothing, and for letters that Unicode lists as confusable.
#[derive(Clone, Debug)]
pub struct Appearance {
    /// Makes `MIO` like `mio`.
    in_lower_case: String,
    /// Makes `Mio` like the same with a Cyrillic `М`, whose small form is not like `m`.
    as_written: String,
}

impl Appearance {
    fn of(text: &str) -> Appearance {
        let spaced = text
            .nfkc()
            .map(|letter| if is_filler(letter) { ' ' } else { letter });
        let shown: String = spaced.filter(|&letter| !is_modifier(letter)).collect();
        let plain = shown.split_whitespace().collect::<Vec<_>>().join(" ");
        Appearance {
            in_lower_case: skeleton(&plain.to_lowercase()).collect(),
            as_written: skeleton(&plain).collect(),
        }
    }

    pub fn is_like(&self, other: &Appearance) -> bool {
        self.in_lower_case == other.in_lower_case || self.as_written == other.as_written
    }

    /// Whether there is nothing to see.
    pub fn is_blank(&self) -> bool {
        self.as_written.is_empty()
    }
}

/// Whether a character is drawn as a gap, though it is no space.
fn is_filler(character: char) -> bool {
    matches!(character, '\u{115f}' | '\u{1160}' | '\u{2800}')
}

/// Whether a character shows nothing itself, and at most changes its neighbours: a joiner, a soft
/// hyphen, a variation selector, a tag. Emoji and some scripts need these, so a text keeps them.
fn is_modifier(character: char) -> bool {
    matches!(
        character,
        '\u{ad}'
            | '\u{34f}'
            | '\u{17b4}'..='\u{17b5}'
            | '\u{180b}'..='\u{180f}'
            | '\u{200c}'..='\u{200d}'
            | '\u{206a}'..='\u{206f}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{fff0}'..='\u{fffb}'
            | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}'
    )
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
    fn names_that_look_the_same_match() {
        for (one, other) in [
            ("Mio", "MIO"),
            ("Mio", "Ｍｉｏ"),
            ("Mio", "Mi\u{200d}o"),
            ("Mio", "M\u{ad}i\u{34f}o\u{fe0f}\u{e0041}"),
            ("Mio", "Mio \u{200c}"),
            ("Mio", "\u{3164}Mio\u{2800}"),
            ("Mio Ito", "Mio \u{200d} Ito"),
            ("Mio", "\u{41c}\u{456}\u{43e}"),
            ("Mio", "\u{39c}i\u{3bf}"),
            ("Ian", "lan"),
            ("Zo\u{eb}", "Zoe\u{200d}\u{308}"),
            ("Змея", "змея"),
            ("ガク", "ｶﾞｸ"),
            ("タロ", "夕口"),
        ] {
            assert!(Name::new(one).matches(&Name::new(other)), "{other:?}");
        }
    }

    #[test]
    fn names_that_can_be_told_apart_do_not_match() {
        for (one, other) in [
            ("Mai", "Mal"),
            ("Zoe", "Zoë"),
            ("ハル", "パル"),
            ("Mio", "Mio 2"),
            ("🐍", "🐉"),
        ] {
            assert!(!Name::new(one).matches(&Name::new(other)), "{other}");
        }
    }

    #[test]
    fn emoji_and_scripts_keep_their_joiners() {
        let emoji = ["👩\u{200d}🚀", "❤\u{fe0f}"];
        let scripts = ["علی\u{200c}رضا", "ශ්\u{200d}රී", "രാമന്\u{200d}"];
        for name in emoji.into_iter().chain(scripts) {
            assert_eq!(Name::new(name).as_str(), name);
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
