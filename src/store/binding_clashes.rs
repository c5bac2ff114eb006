//! Finds the keys and gamepad buttons to which `settings.toml` gives two jobs at once.

use super::StoreError;
use crate::input::{Bindings, Control, Key, Trigger};
use serde::Serialize;
use std::collections::BTreeMap;
use std::path::Path;
use toml::Value;

/// A setting that a line of the file has set.
pub struct AppliedSetting {
    pub line: usize,
    pub keys: Vec<String>,
}

/// An error for each line whose binding clashes with an earlier line's, a default or a fixed one.
pub fn find(path: &Path, bindings: &Bindings, applied: &[AppliedSetting]) -> Vec<StoreError> {
    let mut errors = Vec::new();
    // Going backwards, and taking each binding out, tells of a pair once.
    let mut remaining = bindings.clone();
    for setting in applied.iter().rev() {
        let Some((control, trigger)) = take_binding(&mut remaining, &setting.keys) else {
            continue;
        };
        let rival = remaining.clash(control, trigger);
        if let Some(rival) = rival.or_else(|| fixed_job(control, trigger)) {
            errors.push(StoreError::SameBinding {
                path: path.into(),
                line: setting.line,
                key: trigger_name(trigger),
                first: name_in_file(rival),
                second: name_in_file(control),
            });
        }
    }
    errors.reverse();
    errors
}

/// Removes and returns the binding that `keys` lead to, if they lead to one.
fn take_binding(bindings: &mut Bindings, keys: &[String]) -> Option<(Control, Trigger)> {
    let [table, name] = keys else {
        return None;
    };
    let control = control_named(name)?;
    let trigger = match table.as_str() {
        "keys" => Trigger::Key(bindings.keys.remove(&control)?),
        "pad" => Trigger::Pad(bindings.pad.remove(&control)?),
        _ => return None,
    };
    Some((control, trigger))
}

/// The other control whose job `trigger` always does in menus, if that keeps it from `control`.
fn fixed_job(control: Control, trigger: Trigger) -> Option<Control> {
    let mut unbound = Bindings {
        keys: BTreeMap::new(),
        pad: BTreeMap::new(),
    };
    if unbound.bind(control, trigger) {
        return None;
    }

    let job = match trigger {
        Trigger::Key(Key::ENTER | Key::KEYPAD_ENTER) => Control::Confirm,
        Trigger::Key(Key::ESCAPE) => Control::Cancel,
        // The rest are arrows, which are named as the directions are.
        _ => control_named(&trigger_name(trigger))?,
    };
    (job != control).then_some(job)
}

fn control_named(name: &str) -> Option<Control> {
    Value::from(name).try_into().ok()
}

fn trigger_name(trigger: Trigger) -> String {
    match trigger {
        Trigger::Key(key) => name_in_file(key),
        Trigger::Pad(button) => name_in_file(button),
    }
}

/// How the file writes a control, a key or a button.
fn name_in_file(named: impl Serialize) -> String {
    match Value::try_from(named) {
        Ok(Value::String(name)) => name,
        _ => String::new(),
    }
}
