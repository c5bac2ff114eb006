//! One value of `settings.toml`, as a person wrote it.

use crate::typed::{self, TYPOGRAPHIC_QUOTES};
use toml::Value;

pub const LINE_BREAKS: [char; 2] = ['\r', '\n'];
/// What may follow a value: a line break or a comment.
pub const VALUE_ENDS: [char; 4] = ['\r', '\n', '#', '＃'];
/// What the values that may take several lines start with.
const MULTI_LINE_OPENERS: [&str; 5] = ["[", "［", "{", "\"\"\"", "'''"];
/// How many of the [`VALUE_ENDS`] are tried as the end of one value.
const MAX_VALUE_ENDS: usize = 128;

/// The TOML value that `text` starts with, in any width or letter case, and its length in bytes.
///
/// The parser can go on after a mistake, but an unclosed bracket then swallows the lines below it.
/// So it is asked about longer and longer starts of the text.
pub fn leading_toml(text: &str) -> Option<(Value, usize)> {
    let is_long = MULTI_LINE_OPENERS
        .iter()
        .any(|start| text.starts_with(start));
    let text = if is_long { text } else { first_line(text) };

    let ends = text.match_indices(VALUE_ENDS).map(|(offset, _)| offset);
    let mut ends = ends.chain([text.len()]).take(MAX_VALUE_ENDS);
    ends.find_map(|end| {
        let written = text[..end].trim_end();
        let value = match typed::fold_toml(written).parse().ok()? {
            value @ (Value::String(_) | Value::Array(_) | Value::Table(_)) => value,
            // A name such as `1.50` or `True` is that very text.
            _ => written.into(),
        };
        Some((value, written.len()))
    })
}

/// The first line of `text`, up to its comment. A sign inside a word, as in `Mio#2`, starts none.
pub fn leading_words(text: &str) -> &str {
    let line = first_line(text);
    let mut heads = line.match_indices(VALUE_ENDS).map(|(end, _)| &line[..end]);
    let code = heads.find(|head| head.is_empty() || head.ends_with(char::is_whitespace));
    code.unwrap_or(line).trim_end()
}

/// The text that words without TOML's quotes stand for, unless they look like TOML gone wrong.
pub fn bare_text(written: &str) -> Option<&str> {
    if let Some(opened) = written.strip_prefix(TYPOGRAPHIC_QUOTES) {
        return opened.strip_suffix(TYPOGRAPHIC_QUOTES);
    }
    // Keys have names such as `[` and `=`.
    let opens_toml = written.len() > 1 && written.starts_with(['\'', '[', '{', '=']);
    let has_stray = written.contains(|letter: char| letter == '"' || letter.is_control());
    (!written.is_empty() && !opens_toml && !has_stray).then_some(written)
}

pub fn first_line(text: &str) -> &str {
    text.split(LINE_BREAKS).next().unwrap_or_default()
}
