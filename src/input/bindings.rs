//! Which key and which buttons each control is bound to, and the rules for rebinding.
//!
//! Enter, Escape, and the arrows in menus are fixed, so no binding can lock a player out.

use super::nav::fixed_nav;
use super::{Control, Key, MouseButton, Nav, PadBindings, PadKind, Trigger};
use std::collections::BTreeMap;
use strum::IntoEnumIterator;

/// The mouse button of each control that has one.
pub type MouseBindings = BTreeMap<Control, MouseButton>;

/// The key of every control, and the mouse and gamepad buttons of those that have them.
///
/// Two controls may share a trigger if they never work on the same screen: by default, Z attacks in
/// play and confirms in menus.
#[derive(Clone, Debug, PartialEq)]
pub struct Bindings {
    pub keys: BTreeMap<Control, Key>,
    pub mouse: MouseBindings,
    pub pad: PadBindings,
    /// The kind of gamepad that those buttons are on.
    pub pad_kind: PadKind,
}

impl Default for Bindings {
    fn default() -> Bindings {
        let mut keys = BTreeMap::new();

        for control in Control::iter() {
            let key_name = match control {
                Control::Up => "up",
                Control::Down => "down",
                Control::Left => "left",
                Control::Right => "right",
                Control::Boost => "space",
                Control::Attack => "z",
                Control::Menu => "s",
                Control::Item1 => "1",
                Control::Item2 => "2",
                Control::Item3 => "3",
                Control::Item4 => "4",
                Control::Scoreboard => "tab",
                Control::Chat => "t",
                Control::ZoomIn => "=",
                Control::ZoomOut => "-",
                Control::Confirm => "z",
                Control::Cancel => "x",
                Control::Diagnostics => "f3",
                Control::FullScreen => "f11",
                Control::Screenshot => "f12",
            };
            // Every one of these names is a key's, which a test checks.
            keys.extend(Key::named(key_name).map(|key| (control, key)));
        }
        let pad_kind = PadKind::default();
        Bindings {
            keys,
            mouse: MouseBindings::from([
                (Control::Boost, MouseButton::Left),
                (Control::Attack, MouseButton::Right),
            ]),
            pad: pad_kind.default_bindings(),
            pad_kind,
        }
    }
}

impl Bindings {
    /// Bindings in which nothing does anything.
    pub fn none() -> Bindings {
        Bindings {
            keys: BTreeMap::new(),
            mouse: MouseBindings::new(),
            pad: PadBindings::new(),
            pad_kind: PadKind::default(),
        }
    }

    /// The same keys, with the defaults of another kind of gamepad. One that has a stick differs only
    /// in its buttons, so it also takes those that were rebound here, if it has them.
    pub(super) fn carried_to(&self, kind: &PadKind) -> Bindings {
        let mut carried = Bindings {
            pad: kind.default_bindings(),
            pad_kind: kind.clone(),
            ..self.clone()
        };
        let defaults = self.pad_kind.default_bindings();
        for (&control, &button) in &self.pad {
            if kind.has_stick && kind.has(button) && defaults.get(&control) != Some(&button) {
                carried.bind(control, Trigger::Pad(button));
            }
        }
        carried
    }

    /// The controls that are bound to `trigger`.
    pub(super) fn controls(&self, trigger: Trigger) -> impl Iterator<Item = Control> {
        Control::iter().filter(move |control| match trigger {
            Trigger::Key(key) => self.keys.get(control) == Some(&key),
            Trigger::Mouse(button) => {
                self.mouse.get(control) == Some(&button) && button.suits(*control)
            }
            Trigger::Pad(button) => self.pad.get(control) == Some(&button),
        })
    }

    /// Another control that is bound to `trigger` and works on the same screen as `control`.
    pub fn clash(&self, control: Control, trigger: Trigger) -> Option<Control> {
        self.controls(trigger)
            .find(|&other| other != control && other.shares_scope_with(control))
    }

    /// Binds `control` to `trigger`. Any control that clashes gets the old trigger in exchange,
    /// or another gamepad button if there was none. On the mouse it may be left with no button.
    ///
    /// Returns false, and changes nothing, if any of these new bindings is reserved or
    /// still clashes.
    pub fn bind(&mut self, control: Control, trigger: Trigger) -> bool {
        let mut proposed = self.clone();
        let old_trigger = proposed.replace(control, trigger);

        while old_trigger != Some(trigger)
            && let Some(other) = proposed.clash(control, trigger)
        {
            let has_given_way = match old_trigger {
                _ if matches!(trigger, Trigger::Mouse(_))
                    && old_trigger.is_none_or(|old| is_reserved(other, old)) =>
                {
                    proposed.mouse.remove(&other);
                    true
                }
                Some(old_trigger) => {
                    proposed.replace(other, old_trigger);
                    proposed.allows(other, old_trigger)
                }
                None => proposed.move_to_free_button(other),
            };
            if !has_given_way {
                return false;
            }
        }
        if !proposed.allows(control, trigger) {
            return false;
        }
        *self = proposed;
        true
    }

    /// Takes a control off its button, and returns whether it could. On a gamepad that lacks
    /// buttons, it may be left with none.
    fn move_to_free_button(&mut self, control: Control) -> bool {
        if control.is_essential() {
            return false;
        }
        // From the end, since the face buttons come first and are the least likely to be spare.
        let mut buttons = self.pad_kind.buttons.iter().rev().copied();
        match buttons.find(|&button| self.allows(control, Trigger::Pad(button))) {
            Some(free) => self.pad.insert(control, free),
            None if self.pad_kind.is_full() => return false,
            None => self.pad.remove(&control),
        };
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
            Trigger::Mouse(button) => self.mouse.insert(control, button).map(Trigger::Mouse),
            Trigger::Pad(button) => self.pad.insert(control, button).map(Trigger::Pad),
        }
    }
}

/// Whether `trigger` has a fixed job on some screen where `control` works.
fn is_reserved(control: Control, trigger: Trigger) -> bool {
    if let Trigger::Key(Key::ENTER | Key::KEYPAD_ENTER | Key::ESCAPE) = trigger {
        return true;
    }
    if let Trigger::Mouse(button) = trigger {
        return !button.suits(control);
    }
    let is_arrow = fixed_nav(trigger).is_some_and(Nav::is_direction);
    is_arrow && control.works_in_menus()
}
