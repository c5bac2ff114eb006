//! Reads and updates `settings.toml`, which people also edit by hand.
//!
//! So one bad value costs only that value: reading starts from the defaults and tries each value on
//! its own. And comments survive: saving edits the document in place.

use super::{FORMAT_VERSION, Settings, StoreError, file};
use crate::typed;
use std::path::Path;
use toml::Value;
use toml_edit::{Document, DocumentMut, Item, TomlError};

/// A file with more lines than this that are not TOML is not a settings file.
const MAX_BROKEN_LINES: usize = 8;
/// Comments a broken line out for the parser. It is taken off again before the file is written, and
/// its private-use character tells it from the player's own comments.
const BROKEN_LINE_PREFIX: &str = "#\u{e000}";
/// How much of a broken line an error quotes.
const MAX_QUOTED_KEY_CHARS: usize = 40;

/// The settings in a file, and an error for each line that had to be ignored.
#[derive(Default)]
pub struct ParsedSettings {
    pub settings: Settings,
    pub ignored: Vec<StoreError>,
}

/// The settings before and after the player changed some of them.
pub struct SettingsChange {
    pub before: Settings,
    pub after: Settings,
}

/// A TOML document in which the lines that would not parse are commented out.
struct LenientDocument {
    document: Document<String>,
    broken_lines: Vec<StoreError>,
}

/// One value in a document.
struct KeyedValue<'a> {
    /// The keys that lead to it: one, or two if it lies in a table.
    keys: Vec<&'a str>,
    item: &'a Item,
}

pub fn read(path: &Path) -> Result<ParsedSettings, StoreError> {
    parse(path, &file::read(path)?)
}

/// Parses a file's text. `path` only names the file in an error.
pub fn parse(path: &Path, text: &str) -> Result<ParsedSettings, StoreError> {
    let lenient = parse_leniently(path, text)?;
    let source = lenient.document.raw();
    let mut settings = Settings::default();
    let mut ignored = lenient.broken_lines;

    for KeyedValue { keys, item } in values_in(lenient.document.as_table()) {
        if keys == ["version"] {
            continue;
        }

        let span = item.span().unwrap_or_default();
        let value = parse_value(source.get(span.clone()).unwrap_or_default());
        match with_any_spelling(&settings, &keys, &value) {
            Ok(changed) => settings = changed,
            Err(why) => ignored.push(StoreError::BadValue {
                path: path.into(),
                line: typed::line_at(source, span.start),
                key: keys.join("."),
                why,
            }),
        }
    }
    Ok(ParsedSettings { settings, ignored })
}

/// Writes the values that a change altered, and leaves the rest of the file as it is.
pub fn update(path: &Path, change: &SettingsChange) -> Result<(), StoreError> {
    let before = to_document(&change.before);
    let after = to_document(&change.after);
    let values_before = values_in(&before);

    file::update(path, |old_text| {
        let mut document = parse_leniently(path, old_text)?.document.into_mut();
        let version = toml_edit::value(i64::from(FORMAT_VERSION));
        document.entry("version").or_insert(version);

        // A new file lists everything, to show what can be set.
        let is_new_file = old_text.trim().is_empty();
        for value in values_in(&after) {
            let is_unchanged = values_before.iter().any(|old| old.is_same_as(&value));
            if is_new_file || !is_unchanged {
                set_value(&mut document, &value);
            }
        }

        let text = document.to_string().replace(BROKEN_LINE_PREFIX, "");
        Ok(with_line_endings_of(old_text, &text))
    })
}

/// Parses what can be parsed, by commenting out one broken line after another.
fn parse_leniently(path: &Path, text: &str) -> Result<LenientDocument, StoreError> {
    let mut text = typed::fold_toml(text);
    let mut broken_lines = Vec::new();

    let document = loop {
        match Document::parse(text.clone()) {
            Ok(document) => break document,
            Err(error) if broken_lines.len() == MAX_BROKEN_LINES => {
                return Err(StoreError::unreadable(path, error.message()));
            }
            Err(error) => broken_lines.push(comment_out_line(path, &mut text, &error)),
        }
    };

    let version = document.get("version").and_then(Item::as_integer);
    if version.is_some_and(|version| version > i64::from(FORMAT_VERSION)) {
        return Err(StoreError::Newer { path: path.into() });
    }
    Ok(LenientDocument {
        document,
        broken_lines,
    })
}

/// Comments out the line that `error` points at, and returns what to tell the player about it.
fn comment_out_line(path: &Path, text: &mut String, error: &TomlError) -> StoreError {
    let offset = text.floor_char_boundary(error.span().unwrap_or_default().start);
    let line_start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
    let key = text[line_start..].split(['=', '\n']).next();

    let bad_value = StoreError::BadValue {
        path: path.into(),
        line: typed::line_at(text, offset),
        key: typed::excerpt(key.unwrap_or_default().trim(), MAX_QUOTED_KEY_CHARS),
        why: error.message().into(),
    };
    text.insert_str(line_start, BROKEN_LINE_PREFIX);
    bad_value
}

/// Every value of a document. Settings lie at most one table deep.
fn values_in(root: &toml_edit::Table) -> Vec<KeyedValue<'_>> {
    let mut values = Vec::new();
    for (key, item) in root {
        if let Some(table) = item.as_table_like() {
            for (inner_key, item) in table.iter() {
                let keys = vec![key, inner_key];
                values.push(KeyedValue { keys, item });
            }
        } else {
            let keys = vec![key];
            values.push(KeyedValue { keys, item });
        }
    }
    values
}

impl KeyedValue<'_> {
    fn is_same_as(&self, other: &KeyedValue) -> bool {
        self.keys == other.keys && self.item.to_string() == other.item.to_string()
    }
}

/// Parses the text of one value. Anything else, such as a deeper table, becomes an empty table, so
/// that it is refused for its type.
fn parse_value(text: &str) -> Value {
    text.parse()
        .unwrap_or_else(|_| Value::Table(toml::Table::new()))
}

/// The settings with one value changed, as it is written or else as it was probably meant. The
/// error is about the value as it is written.
fn with_any_spelling(
    settings: &Settings,
    keys: &[&str],
    value: &Value,
) -> Result<Settings, String> {
    with_value(settings, keys, value.clone()).or_else(|why| {
        respellings(value)
            .into_iter()
            .find_map(|respelt| with_value(settings, keys, respelt).ok())
            .ok_or(why)
    })
}

/// The settings with one value changed. They go through serde, which checks its type and limits.
fn with_value(settings: &Settings, keys: &[&str], value: Value) -> Result<Settings, String> {
    let mut root = Value::try_from(settings).map_err(|error| error.to_string())?;

    let mut slot = &mut root;
    for key in keys {
        slot = slot
            .get_mut(typed::fold(key))
            .ok_or("there is no such setting")?;
    }
    *slot = value;

    root.try_into()
        .map_err(|error: toml::de::Error| error.message().to_owned())
}

/// What someone may have meant: a word in another case, a quoted `true`, or a name of digits.
fn respellings(value: &Value) -> Vec<Value> {
    let word = match value {
        Value::String(text) => typed::fold(text),
        Value::Integer(number) => number.to_string(),
        _ => return Vec::new(),
    };

    match word.parse() {
        Ok(unquoted) => vec![Value::String(word), unquoted],
        Err(_) => vec![Value::String(word)],
    }
}

fn to_document(settings: &Settings) -> DocumentMut {
    let text = toml::to_string(settings).unwrap_or_default();
    text.parse().unwrap_or_default()
}

/// Sets one value, and keeps the spaces and the comment around the old one.
fn set_value(document: &mut DocumentMut, value: &KeyedValue) {
    if let [table, _] = value.keys[..]
        && !document.get(table).is_some_and(Item::is_table_like)
    {
        document[table] = toml_edit::table();
    }

    let mut slot = document.as_item_mut();
    for &key in &value.keys {
        slot = &mut slot[key];
    }

    let mut item = value.item.clone();
    if let Some(old) = slot.as_value()
        && let Some(new) = item.as_value_mut()
    {
        *new.decor_mut() = old.decor().clone();
    }
    *slot = item;
}

/// `text` with Windows line endings throughout if `model` has any, and otherwise with none.
fn with_line_endings_of(model: &str, text: &str) -> String {
    let text = text.replace("\r\n", "\n");
    if model.contains("\r\n") {
        text.replace('\n', "\r\n")
    } else {
        text
    }
}
