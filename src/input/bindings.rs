//! Which key and which gamepad button works each control.
//!
//! Enter, Escape, and the arrows in menus are fixed, so no binding can lock a player out.

use super::{Key, PadButton};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    Up,
    Down,
    Left,
    Right,
    Boost,
    Attack,
    Menu,
    Item1,
    Item2,
    Item3,
    Item4,
    Scoreboard,
    Chat,
    ZoomIn,
    ZoomOut,
    Confirm,
    Cancel,
    Diagnostics,
    FullScreen,
    Screenshot,
}

impl Control {
    pub const ITEMS: [Control; 4] = [
        Control::Item1,
        Control::Item2,
        Control::Item3,
        Control::Item4,
    ];

    /// Works on every screen, and in text fields if its key types nothing.
    pub fn is_global(self) -> bool {
        matches!(
            self,
            Control::Diagnostics | Control::FullScreen | Control::Screenshot
        )
    }

    pub(super) fn in_play(self) -> bool {
        !matches!(self, Control::Confirm | Control::Cancel)
    }

    /// Watchers are in a menu, and chat and zoom all the same.
    pub(super) fn in_menus(self) -> bool {
        use Control::*;
        !matches!(
            self,
            Up | Down | Left | Right | Boost | Attack | Item1 | Item2 | Item3 | Item4
        )
    }

    fn can_meet(self, other: Control) -> bool {
        (self.in_play() && other.in_play()) || (self.in_menus() && other.in_menus())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Key(Key),
    Pad(PadButton),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bindings {
    pub keys: BTreeMap<Control, Key>,
    pub pad: BTreeMap<Control, PadButton>,
}

impl Default for Bindings {
    fn default() -> Bindings {
        use Control::*;
        let table = [
            (Up, "up", None),
            (Down, "down", None),
            (Left, "left", None),
            (Right, "right", None),
            (Boost, "space", Some(PadButton::RightTrigger)),
            (Attack, "z", Some(PadButton::West)),
            (Menu, "s", Some(PadButton::Start)),
            (Item1, "1", Some(PadButton::Up)),
            (Item2, "2", Some(PadButton::Right)),
            (Item3, "3", Some(PadButton::Down)),
            (Item4, "4", Some(PadButton::Left)),
            (Scoreboard, "tab", Some(PadButton::Back)),
            (Chat, "t", Some(PadButton::North)),
            (ZoomIn, "=", Some(PadButton::RightShoulder)),
            (ZoomOut, "-", Some(PadButton::LeftShoulder)),
            (Confirm, "z", Some(PadButton::South)),
            (Cancel, "x", Some(PadButton::East)),
            (Diagnostics, "f3", None),
            (FullScreen, "f11", None),
            (Screenshot, "f12", None),
        ];
        Bindings {
            keys: table
                .iter()
                .filter_map(|&(control, key, _)| Some((control, Key::named(key)?)))
                .collect(),
            pad: table
                .iter()
                .filter_map(|&(control, _, button)| Some((control, button?)))
                .collect(),
        }
    }
}

impl Bindings {
    pub(super) fn controls(&self, trigger: Trigger) -> impl Iterator<Item = Control> {
        self.keys
            .keys()
            .copied()
            .filter(move |control| match trigger {
                Trigger::Key(key) => self.keys.get(control) == Some(&key),
                Trigger::Pad(button) => self.pad.get(control) == Some(&button),
            })
    }

    /// Whether `trigger` has a fixed job wherever `control` would use it.
    pub fn is_reserved(control: Control, trigger: Trigger) -> bool {
        let navigates = super::mapper::fixed_nav(trigger).is_some_and(super::Nav::is_direction);
        matches!(
            trigger,
            Trigger::Key(Key::ENTER | Key::KEYPAD_ENTER | Key::ESCAPE)
        ) || (navigates && control.in_menus())
    }

    /// The control that `trigger` would work at the same time as `control`.
    pub fn clash(&self, control: Control, trigger: Trigger) -> Option<Control> {
        self.controls(trigger)
            .find(|&other| other != control && other.can_meet(control))
    }

    /// Binds `trigger`. A control that it clashes with takes the old trigger in exchange, unless that
    /// would clash too: then nothing changes, and the answer is false.
    pub fn bind(&mut self, control: Control, trigger: Trigger) -> bool {
        let mut changed = self.clone();
        let old = changed.replace(control, trigger);
        let mut exchanged = Vec::new();
        while let (Some(other), Some(old)) = (
            changed.clash(control, trigger),
            old.filter(|&old| old != trigger),
        ) {
            changed.replace(other, old);
            exchanged.push((other, old));
        }
        let is_sound = |&(control, trigger): &(Control, Trigger)| {
            !Bindings::is_reserved(control, trigger) && changed.clash(control, trigger).is_none()
        };
        let sound = is_sound(&(control, trigger)) && exchanged.iter().all(is_sound);
        if sound {
            *self = changed;
        }
        sound
    }

    fn replace(&mut self, control: Control, trigger: Trigger) -> Option<Trigger> {
        match trigger {
            Trigger::Key(key) => self.keys.insert(control, key).map(Trigger::Key),
            Trigger::Pad(button) => self.pad.insert(control, button).map(Trigger::Pad),
        }
    }
}
