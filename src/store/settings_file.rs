//! Reads and updates `settings.toml`, which people also edit by hand.
//!
//! So one bad value costs only that value: reading starts from the defaults and tries each value on
//! its own. And what the player wrote survives: a save replaces only the values that have changed.

use super::binding_clashes::{self, AppliedSetting};
use super::file::FORMAT_VERSION;
use super::settings_text::{SettingLine, SettingsText};
use super::written_value::{WrittenValue, readings_of};
use super::{Settings, StoreError, file};
use crate::typed;
use std::path::Path;
use toml::Value;

const VERSION_KEY: &str = "version";
/// A file is not a settings file if more lines than this, and most of its lines, are broken.
const MAX_BROKEN_LINES: usize = 8;
/// Nor is it one if it has more lines than this, comments apart.
const MAX_LINES: usize = 2000;
/// How much of a key, and of what is wrong with its value, an error quotes.
const MAX_QUOTED_KEY_CHARS: usize = 40;
const MAX_REASON_CHARS: usize = 300;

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

/// Applies the lines of a file to the default settings, one after another.
struct SettingsReader<'a> {
    path: &'a Path,
    parsed: ParsedSettings,
    applied: Vec<AppliedSetting>,
}

pub fn read(path: &Path) -> Result<ParsedSettings, StoreError> {
    parse(path, &file::read(path)?)
}

/// Parses a file's text. `path` only names the file in an error.
pub fn parse(path: &Path, text: &str) -> Result<ParsedSettings, StoreError> {
    let text = SettingsText::scan(text);
    check_format(path, &text)?;

    let mut reader = SettingsReader {
        path,
        parsed: ParsedSettings::default(),
        applied: Vec::new(),
    };
    for line in &text.lines {
        let counted = text.line_of(&line.keys).unwrap_or(line);
        if counted.number != line.number {
            let why = format!("line {} sets it too", counted.number);
            reader.ignore(line.number, &line.keys, &why);
        } else if line.keys != [VERSION_KEY] {
            reader.read_line(line);
        }
    }

    let mut parsed = reader.parsed;
    let clashes = binding_clashes::find(path, &parsed.settings.bindings(), &reader.applied);
    parsed.problems.extend(clashes);
    let layout = parsed.settings.key_layout();
    let clashes = binding_clashes::find_in_halves(path, layout, &reader.applied);
    parsed.problems.extend(clashes);
    Ok(parsed)
}

/// Refuses a file that a newer game wrote, or that is no settings file.
fn check_format(path: &Path, text: &SettingsText) -> Result<(), StoreError> {
    if let Some(line) = text.line_of(&[VERSION_KEY.into()])
        && let WrittenValue::Toml { value, .. } = &line.value
        && value.as_integer() > Some(FORMAT_VERSION.into())
    {
        return Err(StoreError::Newer { path: path.into() });
    }

    let lines = &text.lines;
    let is_broken = |line: &&SettingLine| line.value.readings().is_err();
    let broken_lines = lines.iter().filter(is_broken).count();
    if lines.len() > MAX_LINES || broken_lines > MAX_BROKEN_LINES.max(lines.len() / 2) {
        return Err(StoreError::damaged(path, "most of it is not settings"));
    }
    Ok(())
}

impl SettingsReader<'_> {
    fn read_line(&mut self, line: &SettingLine) {
        if let WrittenValue::Toml { value, .. } = &line.value
            && value.is_table()
        {
            for KeyedValue { keys, value } in values_in(&line.keys, value) {
                self.apply(line.number, &keys, readings_of(&value));
            }
            return;
        }

        match line.value.readings() {
            Ok(readings) => self.apply(line.number, &line.keys, readings),
            Err(why) => self.ignore(line.number, &line.keys, why),
        }
    }

    /// Applies the first reading that fits the setting. An error is about the most literal one.
    fn apply(&mut self, line: usize, keys: &[String], readings: Vec<Value>) {
        let mut first_error = None;
        for value in readings {
            match with_value(&self.parsed.settings, keys, value) {
                Ok(settings) => {
                    self.parsed.settings = settings;
                    let keys = keys.to_vec();
                    self.applied.push(AppliedSetting { line, keys });
                    return;
                }
                Err(why) => first_error = first_error.or(Some(why)),
            }
        }
        self.ignore(line, keys, &first_error.unwrap_or_default());
    }

    fn ignore(&mut self, line: usize, keys: &[String], why: &str) {
        self.parsed.problems.push(StoreError::BadValue {
            path: self.path.into(),
            line,
            key: typed::excerpt(&keys.join("."), MAX_QUOTED_KEY_CHARS),
            why: typed::excerpt(why, MAX_REASON_CHARS),
        });
    }
}

/// The settings with one value changed. They go through serde, which checks its type and limits.
fn with_value(settings: &Settings, keys: &[String], value: Value) -> Result<Settings, String> {
    let mut root = Value::try_from(settings).map_err(|error| error.to_string())?;

    let mut slot = &mut root;
    for key in keys {
        slot = slot.get_mut(key).ok_or("there is no such setting")?;
    }
    *slot = value;

    root.try_into()
        .map_err(|error: toml::de::Error| error.message().to_owned())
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

    let mut text = with_version(old_text);
    for setting in after.iter().filter(|setting| !before.contains(setting)) {
        text = SettingsText::scan(&text).with_value(&setting.keys, &setting.value);
    }
    Ok(text)
}

/// A file's text, with a line for its version if it has none.
fn with_version(text: &str) -> String {
    let scanned = SettingsText::scan(text);
    let keys = [VERSION_KEY.to_owned()];
    if scanned.line_of(&keys).is_some() {
        return text.into();
    }
    scanned.with_value(&keys, &FORMAT_VERSION.into())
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
