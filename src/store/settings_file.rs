//! Reads and updates `settings.toml`, which people also edit by hand.
//!
//! So one bad value costs only that value: reading starts from the defaults and tries each value on
//! its own. And what the player wrote survives: a save replaces only the values that have changed.

use super::binding_clashes::{self, AppliedSetting};
use super::error::FORMAT_VERSION;
use super::settings_text::{SettingLine, SettingsText};
use super::{Settings, StoreError, file};
use crate::assets::{Advice, Msg};
use crate::typed::{self, Lenient, Misfit};
use serde::Deserialize;
use std::path::Path;
use toml::{Table, Value};

const VERSION_KEY: &str = "version";
/// A file is not a settings file if more lines than this, and most of its lines, are broken.
const MAX_BROKEN_LINES: usize = 8;
/// Nor is it one if it has more lines than this, comments apart.
const MAX_LINES: usize = 2000;
/// How much of a key an error quotes.
const MAX_QUOTED_KEY_CHARS: usize = 40;

/// The settings in a file, and an error for each line that the player should look at.
#[derive(Default)]
pub struct ParsedSettings {
    pub settings: Settings,
    pub problems: Vec<StoreError>,
}

/// The settings before and after the player changed some of them.
pub struct SettingsChange {
    pub before: Settings,
    pub after: Settings,
}

/// The value of one setting.
#[derive(PartialEq)]
struct KeyedValue {
    /// The keys that lead to it: one, or two if it lies in a table.
    keys: Vec<String>,
    value: Value,
}

pub fn read(path: &Path) -> Result<ParsedSettings, StoreError> {
    parse(path, &file::read(path)?)
}

/// Parses a file's text. `path` only names the file in an error.
pub fn parse(path: &Path, text: &str) -> Result<ParsedSettings, StoreError> {
    let scanned = SettingsText::scan(text);
    check_format(path, &scanned)?;

    let mut settings = Settings::default();
    let mut problems = Vec::new();
    let mut applied = Vec::new();
    for written in &scanned.lines {
        let line = scanned.number_of(written);
        let bad_value = |keys: &[String], why| StoreError::BadValue {
            path: path.into(),
            line,
            key: typed::excerpt(&keys.join("."), MAX_QUOTED_KEY_CHARS),
            why,
        };
        let values = values_on(written, &scanned).unwrap_or_else(|why| {
            problems.push(bad_value(&written.keys, why));
            Vec::new()
        });
        for KeyedValue { keys, value } in values {
            match apply(&mut settings, &keys, &value) {
                Ok(()) => applied.push(AppliedSetting { line, keys }),
                Err(why) => problems.push(bad_value(&keys, why)),
            }
        }
    }

    problems.extend(binding_clashes::find(path, &settings.bindings(), &applied));
    let layout = settings.key_layout();
    problems.extend(binding_clashes::find_in_halves(path, layout, &applied));
    Ok(ParsedSettings { settings, problems })
}

/// Refuses a file that a newer game wrote, or that is no settings file.
fn check_format(path: &Path, text: &SettingsText) -> Result<(), StoreError> {
    let version = text.line_of(&[VERSION_KEY.into()]);
    let version = version.and_then(|line| typed::number(line.value.as_ref()?.as_str()?));
    if version > Some(FORMAT_VERSION.into()) {
        return Err(StoreError::Newer { path: path.into() });
    }

    let lines = &text.lines;
    let broken_lines = lines.iter().filter(|line| line.value.is_none()).count();
    if lines.len() > MAX_LINES || broken_lines > MAX_BROKEN_LINES.max(lines.len() / 2) {
        return Err(StoreError::damaged(path, "most of it is not settings"));
    }
    Ok(())
}

/// The settings that a line gives, or why it is ignored.
fn values_on(line: &SettingLine, text: &SettingsText) -> Result<Vec<KeyedValue>, Advice> {
    let counted = text.line_of(&line.keys).unwrap_or(line);
    if counted.value_span != line.value_span {
        return Err(Advice::new(Msg::AdviceSetToo).with("line", text.number_of(counted)));
    }
    match &line.value {
        _ if line.keys == [VERSION_KEY] => Ok(Vec::new()),
        Some(value) => Ok(values_in(&line.keys, value)),
        None if line.has_equals_sign => Err(Advice::new(Msg::AdviceBrokenValue)),
        None => Err(Advice::new(Msg::AdviceKeyAndValue)),
    }
}

fn apply(settings: &mut Settings, keys: &[String], value: &Value) -> Result<(), Advice> {
    *settings = with_value(settings, keys, value).map_err(|misfit| match (misfit, keys) {
        // A line that is added at the end of the file falls under the last header.
        (Misfit::UnknownKey(_), [_, key @ ..]) if with_value(settings, key, value).is_ok() => {
            Advice::new(Msg::AdviceMoveUp)
        }
        (Misfit::UnknownKey(_), _) => Advice::new(Msg::AdviceNoSetting),
        (misfit, _) => misfit.into(),
    })?;
    Ok(())
}

/// The settings with one value changed. They go through serde, which checks its type and limits.
fn with_value(settings: &Settings, keys: &[String], value: &Value) -> Result<Settings, Misfit> {
    let mut root = Value::try_from(settings).map_err(|_| Misfit::Other)?;

    let mut slot = &mut root;
    for key in keys {
        let table = slot.as_table_mut().ok_or(Misfit::UnknownKey(Vec::new()))?;
        let key = typed::fold(key);
        let known = table.keys().find(|known| typed::is_same_word(known, &key));
        let key = known.cloned().unwrap_or(key);
        slot = table.entry(key).or_insert(Table::new().into());
    }
    slot.clone_from(value);

    Settings::deserialize(Lenient(&root))
}

/// Writes the values that a change altered, and leaves the rest of the file as it is.
pub fn update(path: &Path, change: &SettingsChange) -> Result<(), StoreError> {
    file::update(path, |old_text| edit(path, old_text, change))
}

/// A file's text after a change. `path` only names the file in an error.
pub fn edit(path: &Path, old_text: &str, change: &SettingsChange) -> Result<String, StoreError> {
    let cannot_save = |error| StoreError::cannot_save(path, error);
    // A new file lists everything, to show what can be set.
    if old_text.trim().is_empty() {
        let settings = toml::to_string(&change.after).map_err(cannot_save)?;
        return Ok(format!("{VERSION_KEY} = {FORMAT_VERSION}\n{settings}"));
    }

    let saved = parse(path, old_text)?.settings;
    let after = change.with_addresses_of(&saved);
    let before = values_in(&[], &Value::try_from(&change.before).map_err(cannot_save)?);
    let after = values_in(&[], &Value::try_from(after).map_err(cannot_save)?);

    let mut text = old_text.to_owned();
    let scanned = SettingsText::scan(old_text);
    if scanned.line_of(&[VERSION_KEY.into()]).is_none() {
        text = scanned.with_value(&[VERSION_KEY.into()], &FORMAT_VERSION.into());
    }
    for setting in after.iter().filter(|setting| !before.contains(setting)) {
        text = SettingsText::scan(&text).with_value(&setting.keys, &setting.value);
    }
    Ok(text)
}

impl SettingsChange {
    /// The settings after the change, with new addresses added to the `saved` ones. This game may
    /// never have seen those, if it could not read the file or another copy has written to it.
    fn with_addresses_of(&self, saved: &Settings) -> Settings {
        let mut merged = self.after.clone();
        if self.after.recent_addresses != self.before.recent_addresses {
            merged.recent_addresses = saved.recent_addresses.clone();
            for address in self.after.recent_addresses.iter().rev() {
                merged.remember_address(address.clone());
            }
        }
        merged
    }
}

/// Every value within the one that `keys` lead to, or that one itself if it is no table.
fn values_in(keys: &[String], value: &Value) -> Vec<KeyedValue> {
    let Some(table) = value.as_table() else {
        let keys = keys.to_vec();
        let value = value.clone();
        return vec![KeyedValue { keys, value }];
    };

    let mut values = Vec::new();
    for (key, inner_value) in table {
        let inner_keys = [keys, std::slice::from_ref(key)].concat();
        values.extend(values_in(&inner_keys, inner_value));
    }
    values
}
