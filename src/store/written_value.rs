//! One value of `settings.toml`, as a person wrote it, and what they may have meant by it.

use crate::typed;
use toml::Value;

pub const LINE_BREAKS: [char; 2] = ['\r', '\n'];
pub const COMMENT_SIGNS: [char; 2] = ['#', '＃'];
/// The quotation marks of word processors and input methods, which TOML does not know.
const TYPOGRAPHIC_QUOTES: [char; 6] = ['“', '”', '‘', '’', '＂', '＇'];
/// What the values that may take several lines start with.
const MULTI_LINE_OPENERS: [&str; 5] = ["[", "［", "{", "\"\"\"", "'''"];
/// How many comment signs and line breaks are tried as the end of one value.
const MAX_VALUE_ENDS: usize = 128;

/// What follows the key on a line of the settings.
pub enum WrittenValue {
    /// TOML in any width or letter case, and the text that it was parsed from.
    Toml {
        value: Value,
        text: String,
    },
    /// Text without TOML's quotes, as in `name = Mio`.
    Bare(String),
    /// Nothing at all, or something like a string that is never closed.
    Broken,
    NoEqualsSign,
}

impl WrittenValue {
    /// Reads the value that `text` starts with, and returns it with its length in bytes.
    pub fn at_start_of(text: &str) -> (WrittenValue, usize) {
        if let Some((value, written)) = leading_toml(text) {
            let text = written.into();
            return (WrittenValue::Toml { value, text }, written.len());
        }

        let line = text.split(LINE_BREAKS).next().unwrap_or_default();
        let written = without_comment(line).trim_end();
        let value = match bare_text(written) {
            Some(text) => WrittenValue::Bare(text.into()),
            None => WrittenValue::Broken,
        };
        (value, written.len())
    }

    /// A rank that is lowest for proper TOML, and highest for what may be no setting at all.
    pub fn distance_from_toml(&self) -> u8 {
        match self {
            WrittenValue::Toml { .. } => 0,
            WrittenValue::Bare(_) => 1,
            WrittenValue::Broken => 2,
            WrittenValue::NoEqualsSign => 3,
        }
    }

    /// What it may mean, the most literal first, or else why it means nothing.
    pub fn readings(&self) -> Result<Vec<Value>, &'static str> {
        match self {
            WrittenValue::Toml { value, text } => {
                let mut readings = readings_of(value);
                // A name such as `007`, `1e3` or `True` is that very text.
                if !matches!(value, Value::String(_) | Value::Array(_) | Value::Table(_)) {
                    readings.insert(1, Value::String(text.clone()));
                }
                Ok(readings)
            }
            WrittenValue::Bare(text) => Ok(readings_of(&Value::String(text.clone()))),
            WrittenValue::Broken => Err("its value is missing, or a quote or bracket is"),
            WrittenValue::NoEqualsSign => Err("expected `key = value`"),
        }
    }
}

/// A value, and then what it may stand for: a word in another case, or a quoted `true`.
pub fn readings_of(value: &Value) -> Vec<Value> {
    let mut readings = vec![value.clone()];
    let word = match value {
        Value::String(text) => typed::fold(text),
        Value::Integer(number) => number.to_string(),
        _ => return readings,
    };

    readings.push(Value::String(word.clone()));
    readings.extend(word.parse::<Value>());
    readings
}

/// The shortest start of `text` that is a TOML value and ends at a comment or a line break.
fn leading_toml(text: &str) -> Option<(Value, &str)> {
    // Folding would turn these into TOML's quotes, and put what is between them in lower case.
    if text.starts_with(TYPOGRAPHIC_QUOTES) {
        return None;
    }
    let mut openers = MULTI_LINE_OPENERS.into_iter();
    let text = if openers.any(|opener| text.starts_with(opener)) {
        text
    } else {
        text.split(LINE_BREAKS).next()?
    };

    let may_end_value = |letter| COMMENT_SIGNS.contains(&letter) || LINE_BREAKS.contains(&letter);
    let ends = text.match_indices(may_end_value).map(|(offset, _)| offset);
    for end in ends.chain([text.len()]).take(MAX_VALUE_ENDS) {
        let written = text[..end].trim_end();
        if let Ok(value) = typed::fold_toml(written).parse() {
            return Some((value, written));
        }
    }
    None
}

/// A line up to its comment. A sign inside a word, as in `Mio#2`, starts none.
fn without_comment(line: &str) -> &str {
    for (offset, _) in line.match_indices(COMMENT_SIGNS) {
        let before = &line[..offset];
        if before.is_empty() || before.ends_with(char::is_whitespace) {
            return before;
        }
    }
    line
}

/// The text that something which is not TOML stands for, unless it looks like TOML gone wrong.
fn bare_text(written: &str) -> Option<&str> {
    if let Some(opened) = written.strip_prefix(TYPOGRAPHIC_QUOTES) {
        return opened.strip_suffix(TYPOGRAPHIC_QUOTES);
    }
    // Keys have names such as `[` and `=`.
    if written.chars().count() == 1 && written != "\"" {
        return Some(written);
    }

    let is_broken = written.is_empty()
        || written.starts_with(['\'', '[', '{', '='])
        || written.contains('"')
        || written.contains(char::is_control);
    (!is_broken).then_some(written)
}
