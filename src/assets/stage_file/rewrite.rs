//! Changes a stage file's text so that it says another stage.
//!
//! Only the values that differ are touched, so what an author wrote by hand keeps its order, its
//! layout and its comments. A comment whose key is gone moves to the end of the file.

use super::file_value::FileValue::{self, Absent};
use super::limits::MAX_FILE_BYTES;
use super::violation::is_step;
use crate::assets::{Advice, Language, Msg, Stage, StageError};
use crate::typed;
use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, TableLike, Value};

/// The top-level keys that are written as `[tables]`.
const SECTIONS: [&str; 8] = [
    "field", "starts", "places", "snakes", "food", "boss", "goal", "palette",
];
/// The keys whose defaults follow from the population and the radius.
const DERIVED_KEYS: [(&str, &str); 3] =
    [("field", "radius"), ("food", "pellets"), ("food", "items")];
const LIST_INDENT: &str = "    ";

impl Stage {
    /// This stage's file, changed to say what `wanted` does, and read again. The id and the source
    /// of `wanted` do not count.
    pub fn rewritten_as(&self, wanted: &Stage) -> Result<Stage, StageError> {
        let folded = typed::fold_toml(&self.source);
        let mut document: DocumentMut = folded.parse().map_err(|error: toml_edit::TomlError| {
            let why = Advice::new(Msg::AdviceSystemSays).with("what", error.message());
            let file = self.id.clone();
            StageError::Unreadable { file, why }
        })?;

        let old = FileValue::of_stage(self);
        let new = FileValue::of_stage(wanted);
        add_missing_sections(&mut document, &old, &new);
        merge_table(document.as_table_mut(), &old, &new);
        if self.rules.population != wanted.rules.population
            || self.rules.radius_units != wanted.rules.radius_units
        {
            pin_derived_keys(&mut document, &new);
        }
        sort_new_sections(&mut document);

        let mut text = with_comments_of(&folded, document.to_string());
        if self.source.contains("\r\n") {
            text = text.replace("\r\n", "\n").replace('\n', "\r\n");
        }
        if text.len() > MAX_FILE_BYTES {
            return Err(StageError::TooLarge(self.id.clone()));
        }
        Stage::parse(&self.id, &text)
    }
}

/// A key as the table spells it, such as `time-limit` for `time_limit`, or `jp` for `ja`.
fn key_in(table: &dyn TableLike, key: &str) -> String {
    let language = Language::named(key);
    let is_meant = |written: &&str| {
        is_step(written, key) || (language.is_some() && Language::named(written) == language)
    };
    let written = table.iter().map(|(written, _)| written).find(is_meant);
    written.unwrap_or(key).into()
}

/// The top-level item of this key. `empty` is put there if the file has none.
fn section_or<'a>(document: &'a mut DocumentMut, key: &str, empty: Item) -> &'a mut Item {
    let key = key_in(document.as_table(), key);
    document.entry(&key).or_insert(empty)
}

/// Adds an empty table for each section that changes, so that only its changed keys are written.
fn add_missing_sections(document: &mut DocumentMut, old: &FileValue, new: &FileValue) {
    for section in SECTIONS {
        if *new.get(section) != Absent && new.get(section) != old.get(section) {
            section_or(document, section, Table::new().into());
        }
    }
    if *new.get("lessons") != Absent {
        section_or(document, "lessons", ArrayOfTables::new().into());
    }
}

/// Writes out the values that the file has left to their defaults, before those change under them.
fn pin_derived_keys(document: &mut DocumentMut, new: &FileValue) {
    for (section, key) in DERIVED_KEYS {
        let item = section_or(document, section, Table::new().into());
        if let Some(table) = item.as_table_like_mut()
            && !table.contains_key(&key_in(table, key))
        {
            table.insert(key, to_toml(new.get(section).get(key)).into());
        }
    }
}

/// Puts the sections in the manual's order, as long as the file has them in that order itself.
fn sort_new_sections(document: &mut DocumentMut) {
    let mut position = 0;
    for section in SECTIONS {
        if let Some(table) = document.get_mut(section).and_then(Item::as_table_mut) {
            position = table.position().unwrap_or(position);
            table.set_position(Some(position));
        }
    }
}

fn merge_table(table: &mut dyn TableLike, old: &FileValue, new: &FileValue) {
    for (key, _) in old.entries() {
        if *new.get(key) == Absent {
            table.remove(&key_in(table, key));
        }
    }
    for (key, new_value) in new.entries() {
        let old_value = old.get(key);
        if old_value == new_value {
            continue;
        }
        match table.get_mut(&key_in(table, key)) {
            Some(item) => merge_item(item, old_value, new_value),
            None => drop(table.insert(key, to_toml(new_value).into())),
        }
    }
}

fn merge_item(item: &mut Item, old: &FileValue, new: &FileValue) {
    match (item, old, new) {
        (Item::Table(table), FileValue::Table(_) | Absent, FileValue::Table(_)) => {
            merge_table(table, old, new);
        }
        (Item::ArrayOfTables(tables), FileValue::List(old), FileValue::List(new)) => {
            merge_tables(tables, old, new);
        }
        (Item::ArrayOfTables(tables), _, FileValue::List(new)) => merge_tables(tables, &[], new),
        (Item::Value(value), _, _) => merge_value(value, old, new),
        (item, _, _) => *item = to_toml(new).into(),
    }
}

fn merge_value(value: &mut Value, old: &FileValue, new: &FileValue) {
    match (value, old, new) {
        (Value::InlineTable(table), FileValue::Table(_), FileValue::Table(_)) => {
            let key_count = table.len();
            merge_table(table, old, new);
            // The space before the closing brace belongs to the last value.
            let mut alone = table.clone();
            alone.decor_mut().clear();
            if table.len() != key_count && !alone.to_string().contains('\n') {
                table.fmt();
            }
        }
        (Value::Array(array), FileValue::List(old), FileValue::List(new)) => {
            merge_array(array, old, new);
        }
        (value, _, _) => {
            let decor = value.decor().clone();
            *value = to_toml(new);
            *value.decor_mut() = decor;
        }
    }
}

/// Which items of `old` stay, so that `new` is those, each changed or not, and then any more.
fn kept_indices(old: &[FileValue], new: &[FileValue]) -> Vec<usize> {
    let mut kept = Vec::new();
    for (index, item) in old.iter().enumerate() {
        let must_keep_rest = old.len() - index + kept.len() <= new.len();
        if must_keep_rest || new.get(kept.len()) == Some(item) {
            kept.push(index);
        }
    }
    kept
}

fn merge_array(array: &mut Array, old: &[FileValue], new: &[FileValue]) {
    let kept = kept_indices(old, new);
    for index in (0..old.len()).rev().filter(|index| !kept.contains(index)) {
        remove_keeping_comments(array, index);
    }
    for ((value, &old_index), new) in array.iter_mut().zip(&kept).zip(new) {
        if old[old_index] != *new {
            merge_value(value, &old[old_index], new);
        }
    }
    for value in &new[kept.len()..] {
        push_item(array, value);
    }
}

/// What stands before an item starts with the end of the line before, whose comment is about the
/// item before. Only the lines after that are its own.
fn remove_keeping_comments(array: &mut Array, index: usize) {
    let removed_prefix = prefix_of(&array.remove(index));
    let following = match array.get(index) {
        Some(next) => prefix_of(next),
        None => array.trailing().as_str().unwrap_or_default().to_owned(),
    };

    let joined = match (removed_prefix.split_once('\n'), following.split_once('\n')) {
        (Some((line_end, _)), Some((_, own_lines))) => format!("{line_end}\n{own_lines}"),
        (None, Some(_)) => following,
        (Some(_), None) => removed_prefix,
        (None, None) if index == 0 => removed_prefix,
        (None, None) => following,
    };
    match array.get_mut(index) {
        Some(next) => next.decor_mut().set_prefix(joined),
        None => array.set_trailing(joined),
    }
}

fn prefix_of(item: &Value) -> String {
    let prefix = item.decor().prefix().and_then(|raw| raw.as_str());
    prefix.unwrap_or_default().to_owned()
}

/// A table gets a line of its own, below any comment on the line before.
fn push_item(array: &mut Array, item: &FileValue) {
    if !matches!(item, FileValue::Table(_)) {
        array.push(to_toml(item));
        return;
    }
    let comment = array.trailing().as_str().unwrap_or_default().trim_end();
    let last_prefix = array.iter().last().map(prefix_of).unwrap_or_default();
    let indent = last_prefix
        .rsplit_once('\n')
        .map_or(LIST_INDENT, |(_, indent)| indent);
    let prefix = format!("{comment}\n{indent}");
    array.push_formatted(to_toml(item).decorated(prefix, ""));
    array.set_trailing("\n");
    array.set_trailing_comma(true);
}

/// The same as [`merge_array`], for a list that is written as `[[tables]]`.
fn merge_tables(tables: &mut ArrayOfTables, old: &[FileValue], new: &[FileValue]) {
    let kept = kept_indices(old, new);
    for index in (0..old.len()).rev().filter(|index| !kept.contains(index)) {
        tables.remove(index);
    }
    for _ in kept.len()..new.len() {
        tables.push(Table::new());
    }

    for (index, (table, new)) in tables.iter_mut().zip(new).enumerate() {
        let old = kept
            .get(index)
            .map_or(&Absent, |&old_index| &old[old_index]);
        merge_table(table, old, new);
    }
}

fn to_toml(value: &FileValue) -> Value {
    match value {
        FileValue::Integer(number) => (*number).into(),
        FileValue::Flag(flag) => (*flag).into(),
        FileValue::Text(text) => text.into(),
        FileValue::List(items) => {
            let mut array = Array::new();
            for item in items {
                push_item(&mut array, item);
            }
            array.into()
        }
        FileValue::Table(_) | Absent => {
            let entries = value
                .entries()
                .iter()
                .map(|(key, value)| (*key, to_toml(value)));
            entries.collect::<InlineTable>().into()
        }
    }
}

/// `text`, and after it each comment of `old_text` that it has lost.
fn with_comments_of(old_text: &str, mut text: String) -> String {
    let mut lost = typed::toml_comments(old_text);
    for comment in typed::toml_comments(&text) {
        if let Some(index) = lost.iter().position(|old| *old == comment) {
            lost.remove(index);
        }
    }

    for comment in lost {
        if !text.ends_with('\n') {
            text.push('\n');
        }
        text.push_str(comment);
        text.push('\n');
    }
    text
}
