//! Finds the keys and buttons to which `settings.toml` gives two jobs at once.

use super::StoreError;
use crate::input::{Bindings, Control, HalfClash, Key, KeyLayout, KeyboardHalf, Trigger};
use serde::Serialize;

use std::path::Path;
use strum::VariantArray;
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

/// The same for the halves of the keyboard, which may not share a key with each other either.
pub fn find_in_halves(
    path: &Path,
    mut remaining: KeyLayout,
    applied: &[AppliedSetting],
) -> Vec<StoreError> {
    let mut errors = Vec::new();
    for setting in applied.iter().rev() {
        let Some((half, control)) = half_control(&setting.keys) else {
            continue;
        };
        let Some(key) = remaining.halves[half].remove(&control) else {
            continue;
        };

        let trigger = Trigger::Key(key);
        let first = match remaining.clash(half, control, key) {
            None => continue,
            Some(HalfClash::SameHalf(rival)) => name_in_half(half, rival),
            Some(HalfClash::OtherHalf(rival)) => name_in_half(half.other(), rival),
            Some(HalfClash::Reserved) => {
                let global = remaining.whole.clash(Control::Boost, trigger);
                let rival = global.or_else(|| fixed_job(control, trigger));
                rival.map(name_in_file).unwrap_or_default()
            }
        };
        errors.push(StoreError::SameBinding {
            path: path.into(),
            line: setting.line,
            key: trigger_name(trigger),
            first,
            second: name_in_half(half, control),
        });
    }
    errors.reverse();
    errors
}

fn half_control(keys: &[String]) -> Option<(KeyboardHalf, Control)> {
    let [table, name] = keys else {
        return None;
    };
    let mut halves = KeyboardHalf::VARIANTS.iter();
    let &half = halves.find(|&&half| table_of(half) == table)?;
    Some((half, control_named(name)?))
}

fn table_of(half: KeyboardHalf) -> &'static str {
    match half {
        KeyboardHalf::Left => "left_keys",
        KeyboardHalf::Right => "right_keys",
    }
}

fn name_in_half(half: KeyboardHalf, control: Control) -> String {
    format!("{}.{}", table_of(half), name_in_file(control))
}

/// Removes and returns the binding that `keys` lead to, if they lead to one.
fn take_binding(bindings: &mut Bindings, keys: &[String]) -> Option<(Control, Trigger)> {
    let [table, name] = keys else {
        return None;
    };
    let control = control_named(name)?;
    let trigger = match table.as_str() {
        "keys" => Trigger::Key(bindings.keys.remove(&control)?),
        "mouse" => Trigger::Mouse(bindings.mouse.remove(&control)?),
        "pad" => Trigger::Pad(bindings.pad.remove(&control)?),
        _ => return None,
    };
    Some((control, trigger))
}

/// The other control whose job `trigger` always does in menus, if that keeps it from `control`.
fn fixed_job(control: Control, trigger: Trigger) -> Option<Control> {
    let mut unbound = Bindings::none();
    if unbound.bind(control, trigger) {
        return None;
    }

    let job = match trigger {
        Trigger::Key(Key::ENTER | Key::KEYPAD_ENTER) | Trigger::Mouse(_) => Control::Confirm,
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
        Trigger::Mouse(button) => name_in_file(button),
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
