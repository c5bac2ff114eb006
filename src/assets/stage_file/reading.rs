//! Reads parsed TOML into the [`tables`](super::tables), and finds each value that does not fit.

use super::limits::NEWEST_VERSION;
use super::tables::StageFile;
use super::violation::{FormatViolation, WrongValue, is_step};
use crate::assets::{Advice, Msg};
use crate::typed::{self, Lenient, Misfit};
use serde_path_to_error::Segment;
use toml::Value;
use toml::de::DeValue;

const MAX_MISFITS: usize = 20;

/// The version is looked at first, since a newer file's keys would pass for mistakes.
pub fn read_tables(toml: &DeValue) -> Result<StageFile, WrongValue> {
    let value = without_places(toml);
    let version = value.get("version").and_then(Value::as_str);
    if let Some(version) = version.and_then(typed::exact_number)
        && version > NEWEST_VERSION
    {
        let advice = Advice::new(Msg::AdviceNewerGame).with("theirs", version);
        return Err(WrongValue::new(
            "version",
            advice.with("ours", NEWEST_VERSION),
        ));
    }

    serde_path_to_error::deserialize(Lenient(&value)).map_err(|error| {
        let mut path: Vec<String> = error.path().iter().map(step_of).collect();
        if let Misfit::MissingKey(key) = error.inner() {
            path.push(key.clone());
        }
        let advice = error.into_inner().into();
        WrongValue { path, advice }
    })
}

/// Every value that is wrong by itself, in the order of the text.
///
/// Serde stops at the first. So each is taken out of the TOML, and the rest is read again.
pub fn all_misfits(mut toml: DeValue) -> Vec<FormatViolation> {
    let mut violations = Vec::new();
    let mut removed_paths: Vec<Vec<String>> = Vec::new();

    while violations.len() < MAX_MISFITS
        && let Err(wrong) = read_tables(&toml)
    {
        let mut path = wrong.path.clone();
        // Nothing is wrong for lacking what has been taken out.
        if !removed_paths
            .iter()
            .any(|removed| removed.starts_with(&path))
        {
            violations.push(wrong.locate(&toml));
        }
        if path == ["version"] {
            break;
        }

        // What lacks a key goes whole.
        while !path.is_empty() && remove(&mut toml, &path).is_none() {
            path.pop();
        }
        if path.is_empty() {
            break;
        }
        // The next item of a list has taken the index of a removed one, and is a stranger to it.
        removed_paths.retain(|removed| !removed.starts_with(&path));
        if path
            .last()
            .is_some_and(|step| step.parse::<usize>().is_ok())
        {
            path.pop();
        }
        removed_paths.push(path);
    }

    violations.sort_by_key(|violation| violation.offset);
    violations
}

fn step_of(segment: &Segment) -> String {
    match segment {
        Segment::Seq { index } => index.to_string(),
        other => other.to_string(),
    }
}

/// The value with each number, flag and time as its text, which is how [`Lenient`] reads them.
fn without_places(value: &DeValue) -> Value {
    match value {
        DeValue::Table(table) => {
            let entries = table.iter();
            let entries = entries
                .map(|(key, part)| (key.get_ref().to_string(), without_places(part.get_ref())));
            Value::Table(entries.collect())
        }
        DeValue::Array(items) => {
            let items = items.iter().map(|item| without_places(item.get_ref()));
            Value::Array(items.collect())
        }
        DeValue::String(text) => text.to_string().into(),
        DeValue::Integer(number) => number.to_string().into(),
        DeValue::Float(number) => number.to_string().into(),
        DeValue::Boolean(flag) => flag.to_string().into(),
        DeValue::Datetime(time) => time.to_string().into(),
    }
}

/// `None` if the path leads to nothing.
fn remove(value: &mut DeValue, path: &[String]) -> Option<()> {
    let (step, rest) = path.split_first()?;
    match value {
        DeValue::Table(table) => {
            let key = table.keys().find(|key| is_step(key.get_ref(), step))?;
            let key = key.get_ref().to_string();
            if rest.is_empty() {
                return table.remove(key.as_str()).map(drop);
            }
            remove(table.get_mut(key.as_str())?.get_mut(), rest)
        }
        DeValue::Array(list) => {
            let index: usize = step.parse().ok()?;
            let item = list.get_mut(index)?;
            if !rest.is_empty() {
                return remove(item.get_mut(), rest);
            }
            let others = list.iter().enumerate().filter(|&(at, _)| at != index);
            *list = others.map(|(_, item)| item.clone()).collect();
            Some(())
        }
        _ => None,
    }
}
