//! Which key and which gamepad button each control is bound to, and the rules for rebinding.
//!
//! Enter, Escape, and the arrows in menus are fixed, so no binding can lock a player out.

use super::nav::fixed_nav;
use super::{Control, Key, Nav, PadButton, Trigger};
use std::collections::BTreeMap;
use strum::IntoEnumIterator;

/// The key of every control, and the gamepad button of those that have one.
///
/// Two controls may share a trigger if they never work on the same screen: by default, Z attacks in
/// play and confirms in menus.
#[derive(Clone, Debug, PartialEq)]
pub struct Bindings {
    pub keys: BTreeMap<Control, Key>,
    pub pad: BTreeMap<Control, PadButton>,
}

impl Default for Bindings {
    fn default() -> Bindings {
        let mut keys = BTreeMap::new();
        let mut pad = BTreeMap::new();
        for control in Control::iter() {
            let (key_name, button) = match control {
                // A gamepad steers with its stick.
                Control::Up => ("up", None),
                Control::Down => ("down", None),
                Control::Left => ("left", None),
                Control::Right => ("right", None),
                Control::Boost => ("space", Some(PadButton::RightTrigger)),
                Control::Attack => ("z", Some(PadButton::West)),
                Control::Menu => ("s", Some(PadButton::Start)),
                Control::Item1 => ("1", Some(PadButton::Up)),
                Control::Item2 => ("2", Some(PadButton::Right)),
                Control::Item3 => ("3", Some(PadButton::Down)),
                Control::Item4 => ("4", Some(PadButton::Left)),
                Control::Scoreboard => ("tab", Some(PadButton::Back)),
                Control::Chat => ("t", Some(PadButton::North)),
                Control::ZoomIn => ("=", Some(PadButton::RightShoulder)),
                Control::ZoomOut => ("-", Some(PadButton::LeftShoulder)),
                Control::Confirm => ("z", Some(PadButton::South)),
                Control::Cancel => ("x", Some(PadButton::East)),
                Control::Diagnostics => ("f3", None),
                Control::FullScreen => ("f11", None),
                Control::Screenshot => ("f12", None),
            };
            // Every one of these names is a key's, which a test checks.
            keys.extend(Key::named(key_name).map(|key| (control, key)));
            pad.extend(button.map(|button| (control, button)));
        }
        Bindings { keys, pad }
    }
}

impl Bindings {
    /// The controls that are bound to `trigger`.
    pub(super) fn controls(&self, trigger: Trigger) -> impl Iterator<Item = Control> {
        let controls = self.keys.keys().copied();
        controls.filter(move |control| match trigger {
            Trigger::Key(key) => self.keys.get(control) == Some(&key),
            Trigger::Pad(button) => self.pad.get(control) == Some(&button),
        })
    }

    /// Another control that is bound to `trigger` and works on the same screen as `control`.
    pub fn clash(&self, control: Control, trigger: Trigger) -> Option<Control> {
        self.controls(trigger)
            .find(|&other| other != control && other.shares_scope_with(control))
    }

    /// Binds `control` to `trigger`. Any control that clashes gets the old trigger in exchange.
    ///
    /// Returns false, and changes nothing, if any of these new bindings is reserved or
    /// still clashes.
    pub fn bind(&mut self, control: Control, trigger: Trigger) -> bool {
        let mut proposed = self.clone();
        let old_trigger = proposed.replace(control, trigger);

        if let Some(old_trigger) = old_trigger
            && old_trigger != trigger
        {
            while let Some(other) = proposed.clash(control, trigger) {
                proposed.replace(other, old_trigger);
                if !proposed.allows(other, old_trigger) {
                    return false;
                }
            }
        }
        if !proposed.allows(control, trigger) {
            return false;
        }
        *self = proposed;
        true
    }

    /// Whether `control` can use `trigger` without taking it from anything else.
    fn allows(&self, control: Control, trigger: Trigger) -> bool {
        !is_reserved(control, trigger) && self.clash(control, trigger).is_none()
    }

    /// Binds without any check, and returns the control's old trigger on the same device.
    fn replace(&mut self, control: Control, trigger: Trigger) -> Option<Trigger> {
        match trigger {
            Trigger::Key(key) => self.keys.insert(control, key).map(Trigger::Key),
            Trigger::Pad(button) => self.pad.insert(control, button).map(Trigger::Pad),
        }
    }
}

/// Whether `trigger` has a fixed job on some screen where `control` works.
fn is_reserved(control: Control, trigger: Trigger) -> bool {
    if let Trigger::Key(Key::ENTER | Key::KEYPAD_ENTER | Key::ESCAPE) = trigger {
        return true;
    }
    let is_arrow = fixed_nav(trigger).is_some_and(Nav::is_direction);
    is_arrow && control.works_in_menus()
}
