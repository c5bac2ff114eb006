//! The `[mouse]` table of `settings.toml`.
//!
//! It lists every control that can have a mouse button, with `"none"` for those that have none. A
//! line that was left out would have its default, so a button could never be taken away.

use crate::input::{Control, MouseBindings, MouseButton};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::collections::BTreeMap;
use strum::IntoEnumIterator;

/// A value of the table.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum WrittenButton {
    None,
    Left,
    Middle,
    Right,
    Back,
    Forward,
}

impl WrittenButton {
    fn of(button: Option<MouseButton>) -> WrittenButton {
        match button {
            None => WrittenButton::None,
            Some(MouseButton::Left) => WrittenButton::Left,
            Some(MouseButton::Middle) => WrittenButton::Middle,
            Some(MouseButton::Right) => WrittenButton::Right,
            Some(MouseButton::Back) => WrittenButton::Back,
            Some(MouseButton::Forward) => WrittenButton::Forward,
        }
    }

    fn button(self) -> Option<MouseButton> {
        match self {
            WrittenButton::None => None,
            WrittenButton::Left => Some(MouseButton::Left),
            WrittenButton::Middle => Some(MouseButton::Middle),
            WrittenButton::Right => Some(MouseButton::Right),
            WrittenButton::Back => Some(MouseButton::Back),
            WrittenButton::Forward => Some(MouseButton::Forward),
        }
    }
}

pub fn serialize<S: Serializer>(
    bindings: &MouseBindings,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let controls = Control::iter().filter(|control| control.takes_mouse_button());
    let written = |control| WrittenButton::of(bindings.get(&control).copied());
    serializer.collect_map(controls.map(|control| (control, written(control))))
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<MouseBindings, D::Error> {
    let mut bindings = MouseBindings::new();
    for (control, written) in BTreeMap::<Control, WrittenButton>::deserialize(deserializer)? {
        if !control.takes_mouse_button() {
            return Err(de::Error::unknown_field("", &[]));
        }
        bindings.extend(written.button().map(|button| (control, button)));
    }
    Ok(bindings)
}
