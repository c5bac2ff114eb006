//! Makes what people type equal to its clean form: full-width characters, stray spaces, letter case.

use serde::de::{self, Deserialize, Deserializer, Unexpected, Visitor};
use std::fmt;
use unicode_normalization::UnicodeNormalization;

/// A whole number from a file, known to lie within its limits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Within<const LEAST: i32, const MOST: i32>(pub i32);

impl<'de, const LEAST: i32, const MOST: i32> Deserialize<'de> for Within<LEAST, MOST> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_any(Within(LEAST))
    }
}

impl<const LEAST: i32, const MOST: i32> Visitor<'_> for Within<LEAST, MOST> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "a whole number from {LEAST} to {MOST}")
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Self, E> {
        let within = i32::try_from(number)
            .ok()
            .filter(|number| (LEAST..=MOST).contains(number));
        within
            .map(Within)
            .ok_or_else(|| E::invalid_value(Unexpected::Signed(number), &self))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Self, E> {
        if number.fract() == 0.0 {
            self.visit_i64(number as i64)
        } else {
            Err(E::invalid_value(Unexpected::Float(number), &self))
        }
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self, E> {
        self.visit_i64(
            fold(text)
                .parse()
                .map_err(|_| E::invalid_type(Unexpected::Str(text), &self))?,
        )
    }
}

/// One of an enum's words from a file, in any width or letter case.
#[derive(Clone, Copy, Debug)]
pub struct Word<T>(pub T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Word<T> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        T::deserialize(de::value::StringDeserializer::new(fold(
            &String::deserialize(source)?,
        )))
        .map(Word)
    }
}

/// The number of the line that holds this byte, counted from one.
pub fn line_at(text: &str, byte: usize) -> usize {
    1 + text
        .bytes()
        .take(byte)
        .filter(|&byte| byte == b'\n')
        .count()
}

/// For a word, a number or an address.
pub fn fold(typed: &str) -> String {
    typed.nfkc().collect::<String>().trim().to_lowercase()
}

/// For a TOML file. Strings, comments and line numbers stay as they are.
pub fn fold_toml(source: &str) -> String {
    let mut folded = String::with_capacity(source.len());
    let mut rest = source.trim_start_matches('\u{feff}');
    while let Some(start) = rest.find(['"', '\'', '#']) {
        let (bare, verbatim) = rest.split_at(start);
        let (verbatim, after) = verbatim.split_at(verbatim_length(verbatim));
        folded.extend(bare.nfkc().flat_map(char::to_lowercase));
        folded.push_str(verbatim);
        rest = after;
    }
    folded.extend(rest.nfkc().flat_map(char::to_lowercase));
    folded
}

/// The length of the string or comment that `text` starts with.
fn verbatim_length(text: &str) -> usize {
    let opening = ["\"\"\"", "'''", "\"", "'"]
        .into_iter()
        .find(|quote| text.starts_with(quote));
    let mut escaped = false;
    for (at, letter) in text.char_indices().skip(opening.map_or(1, str::len)) {
        match opening {
            Some(quote) if !escaped && text[at..].starts_with(quote) => return at + quote.len(),
            _ if letter == '\n' && opening.is_none_or(|quote| quote.len() == 1) => return at,
            _ => escaped = !escaped && letter == '\\' && text.starts_with('"'),
        }
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn toml_is_folded_only_outside_strings_and_comments() {
        let typed = "\u{feff}Name　＝ \"Ａ\\\"Ｂ\" # It's Ｃ\r\nSize = １２\nOn = TRUE\ntext = '''Ｄ\nＥ'''";
        assert_eq!(
            fold_toml(typed),
            "name = \"Ａ\\\"Ｂ\" # It's Ｃ\r\nsize = 12\non = true\ntext = '''Ｄ\nＥ'''"
        );
    }
}
