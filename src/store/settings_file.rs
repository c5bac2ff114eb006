//! `settings.toml`, which people edit: one bad value costs only that value, and comments survive.

use super::file::{self, VERSION};
use super::{Settings, StoreError};
use crate::typed;
use std::path::Path;
use toml::{Table, Value};
use toml_edit::{Document, DocumentMut, Item};

/// With more broken lines than this it is not a settings file.
const MOST_BROKEN_LINES: usize = 8;
/// Hides a broken line from the parser. It is taken off again before the file is written.
const HIDDEN: &str = "#\u{e000}";

pub fn read(path: &Path) -> Result<(Settings, Vec<StoreError>), StoreError> {
    parse(path, &file::read_text(path)?)
}

pub fn parse(path: &Path, text: &str) -> Result<(Settings, Vec<StoreError>), StoreError> {
    let (document, mut troubles) = open(path, text)?;
    let mut settings = Settings::default();
    for (keys, item) in values(document.as_table())
        .into_iter()
        .filter(|(keys, _)| keys != &["version"])
    {
        let span = item.span().unwrap_or_default();
        let value = document
            .raw()
            .get(span.clone())
            .and_then(|raw| raw.parse().ok())
            .unwrap_or_else(|| Value::Table(Table::new()));
        let outcome = with_value(&settings, &keys, value.clone());
        match respellings(&value).fold(outcome, |outcome, value| {
            outcome.or_else(|why| with_value(&settings, &keys, value).or(Err(why)))
        }) {
            Ok(changed) => settings = changed,
            Err(why) => troubles.push(StoreError::BadValue {
                path: path.into(),
                line: typed::line_at(document.raw(), span.start),
                key: keys.join("."),
                why,
            }),
        }
    }
    Ok((settings, troubles))
}

pub fn change(path: &Path, before: &Settings, after: &Settings) -> Result<(), StoreError> {
    let written = |settings| {
        toml::to_string(settings)
            .ok()
            .and_then(|text| text.parse::<DocumentMut>().ok())
            .unwrap_or_default()
    };
    let (before, after) = (written(before), written(after));
    let unchanged: Vec<_> = values(&before)
        .into_iter()
        .map(|(keys, item)| (keys, item.to_string()))
        .collect();
    file::update(path, |old| {
        let mut document = open(path, old)?.0.into_mut();
        document
            .entry("version")
            .or_insert(toml_edit::value(i64::from(VERSION)));
        for (keys, item) in values(&after) {
            // A new file lists everything, to show what can be set.
            if old.trim().is_empty() || !unchanged.contains(&(keys.clone(), item.to_string())) {
                set(&mut document, &keys, item.clone());
            }
        }
        let text = document
            .to_string()
            .replace(HIDDEN, "")
            .replace("\r\n", "\n");
        Ok(if old.contains("\r\n") {
            text.replace('\n', "\r\n")
        } else {
            text
        })
    })
}

/// Parses what can be parsed, and reports the lines that could not.
fn open(path: &Path, text: &str) -> Result<(Document<String>, Vec<StoreError>), StoreError> {
    let (mut text, mut troubles) = (typed::fold_toml(text), Vec::new());
    let document = loop {
        let error = match Document::parse(text.clone()) {
            Ok(document) => break document,
            Err(error) if troubles.len() == MOST_BROKEN_LINES => {
                return Err(StoreError::unreadable(path, error.message()));
            }
            Err(error) => error,
        };
        let at = text.floor_char_boundary(error.span().unwrap_or_default().start);
        let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
        let key = text[start..]
            .split(['=', '\n'])
            .next()
            .unwrap_or_default()
            .trim()
            .chars()
            .filter(|letter| !letter.is_control())
            .take(40)
            .collect();
        troubles.push(StoreError::BadValue {
            path: path.into(),
            line: typed::line_at(&text, at),
            key,
            why: error.message().into(),
        });
        text.insert_str(start, HIDDEN);
    };
    match document.get("version").and_then(Item::as_integer) {
        Some(version) if version > VERSION.into() => Err(StoreError::Newer { path: path.into() }),
        _ => Ok((document, troubles)),
    }
}

/// Each value with the keys that lead to it. Settings lie at most one table deep.
fn values(table: &toml_edit::Table) -> Vec<(Vec<&str>, &Item)> {
    let mut found = Vec::new();
    for (key, item) in table {
        match item.as_table_like() {
            Some(inner) => found.extend(
                inner
                    .iter()
                    .map(|(inner_key, item)| (vec![key, inner_key], item)),
            ),
            None => found.push((vec![key], item)),
        }
    }
    found
}

fn with_value(settings: &Settings, keys: &[&str], value: Value) -> Result<Settings, String> {
    let mut whole = Value::try_from(settings).map_err(|error| error.to_string())?;
    let place = keys
        .iter()
        .try_fold(&mut whole, |table, key| table.get_mut(typed::fold(key)));
    *place.ok_or("there is no such setting")? = value;
    whole
        .try_into()
        .map_err(|error: toml::de::Error| error.message().to_owned())
}

/// What someone may have meant: a word in another case, a quoted `true`, or a name of digits.
fn respellings(value: &Value) -> impl Iterator<Item = Value> {
    let word = value
        .as_str()
        .map(typed::fold)
        .or(value.as_integer().map(|number| number.to_string()));
    let unquoted = word.as_ref().and_then(|word| word.parse().ok());
    word.map(Value::String).into_iter().chain(unquoted)
}

fn set(document: &mut DocumentMut, keys: &[&str], mut item: Item) {
    if let [table, _] = keys
        && document.get(table).is_none_or(|item| !item.is_table_like())
    {
        document[table] = toml_edit::table();
    }
    let place = keys
        .iter()
        .fold(document.as_item_mut(), |table, key| &mut table[key]);
    if let (Some(old), Some(new)) = (place.as_value(), item.as_value_mut()) {
        *new.decor_mut() = old.decor().clone();
    }
    *place = item;
}
