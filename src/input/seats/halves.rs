//! The two halves of a keyboard that two people share.
//!
//! No default is a modifier: Windows answers five taps of Shift, or a long press, with a dialog.

use crate::input::{Bindings, Control, Key, Trigger};
use enum_map::{Enum, EnumMap};
use std::collections::BTreeMap;
use strum::VariantArray;

/// The keys around the arrows, or around W, A, S and D.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, VariantArray)]
pub enum KeyboardHalf {
    Right,
    Left,
}

/// The key of each control that a half has. In menus, its attack confirms and its menu key cancels.
pub type HalfKeys = BTreeMap<Control, Key>;

/// Each control of a half, with its key on the right and on the left.
const DEFAULT_KEYS: [(Control, &str, &str); 12] = [
    (Control::Up, "up", "w"),
    (Control::Down, "down", "s"),
    (Control::Left, "left", "a"),
    (Control::Right, "right", "d"),
    (Control::Boost, "/", "space"),
    (Control::Attack, ".", "e"),
    (Control::Menu, ",", "q"),
    (Control::Item1, "k", "1"),
    (Control::Item2, "l", "2"),
    (Control::Item3, ";", "3"),
    (Control::Item4, "'", "4"),
    (Control::Scoreboard, "m", "tab"),
];

impl KeyboardHalf {
    pub fn default_keys(self) -> HalfKeys {
        let mut keys = HalfKeys::new();
        for (control, right, left) in DEFAULT_KEYS {
            let name = match self {
                KeyboardHalf::Right => right,
                KeyboardHalf::Left => left,
            };
            if let Some(key) = Key::named(name) {
                keys.insert(control, key);
            }
        }
        keys
    }

    pub fn other(self) -> KeyboardHalf {
        match self {
            KeyboardHalf::Right => KeyboardHalf::Left,
            KeyboardHalf::Left => KeyboardHalf::Right,
        }
    }
}

/// What else a key does that a half would bind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HalfClash {
    /// Enter, Escape, or a key that works on every screen.
    Reserved,
    SameHalf(Control),
    OtherHalf(Control),
}

/// The bindings of someone who has the whole keyboard, and the keys of its halves.
#[derive(Clone, Debug, PartialEq)]
pub struct KeyLayout {
    pub whole: Bindings,
    pub halves: EnumMap<KeyboardHalf, HalfKeys>,
}

impl Default for KeyLayout {
    fn default() -> KeyLayout {
        KeyLayout {
            whole: Bindings::default(),
            halves: EnumMap::from_fn(KeyboardHalf::default_keys),
        }
    }
}

impl KeyLayout {
    /// What a mapper for this half goes by.
    pub fn bindings_of(&self, half: KeyboardHalf) -> Bindings {
        let mut keys = self.halves[half].clone();
        for (in_play, in_menus) in [
            (Control::Attack, Control::Confirm),
            (Control::Menu, Control::Cancel),
        ] {
            if let Some(&key) = keys.get(&in_play) {
                keys.insert(in_menus, key);
            }
        }
        Bindings {
            keys,
            ..Bindings::none()
        }
    }

    /// What keeps `key` from being the key of `control` alone.
    pub fn clash(&self, half: KeyboardHalf, control: Control, key: Key) -> Option<HalfClash> {
        let is_global = self.whole_controls(key).any(Control::is_global);
        if is_global || matches!(key, Key::ENTER | Key::KEYPAD_ENTER | Key::ESCAPE) {
            return Some(HalfClash::Reserved);
        }
        if let Some(other) = self.control_in(half.other(), key) {
            return Some(HalfClash::OtherHalf(other));
        }
        let mut keys = self.halves[half].iter();
        let (&other, _) = keys.find(|&(&other, &bound)| other != control && bound == key)?;
        Some(HalfClash::SameHalf(other))
    }

    /// Binds a key of a half, and returns the clash if there was one. Within the half, the two
    /// controls exchange their keys. Any other clash changes nothing.
    pub fn bind(&mut self, half: KeyboardHalf, control: Control, key: Key) -> Option<HalfClash> {
        let clash = self.clash(half, control, key);
        if let Some(HalfClash::Reserved | HalfClash::OtherHalf(_)) = clash {
            return clash;
        }

        let keys = &mut self.halves[half];
        if let Some(old_key) = keys.insert(control, key)
            && let Some(HalfClash::SameHalf(other)) = clash
        {
            keys.insert(other, old_key);
        }
        clash
    }

    /// The half that someone who has the whole keyboard steers in.
    pub fn usual_half(&self) -> KeyboardHalf {
        let up = self.whole.keys.get(&Control::Up);
        let found = up.and_then(|&key| self.find(key));
        found.map_or(KeyboardHalf::Right, |(half, _)| half)
    }

    /// The half that has `key`, and its control there.
    pub(super) fn find(&self, key: Key) -> Option<(KeyboardHalf, Control)> {
        let mut halves = KeyboardHalf::VARIANTS.iter();
        halves.find_map(|&half| Some((half, self.control_in(half, key)?)))
    }

    pub(super) fn whole_controls(&self, key: Key) -> impl Iterator<Item = Control> {
        self.whole.controls(Trigger::Key(key))
    }

    fn control_in(&self, half: KeyboardHalf, key: Key) -> Option<Control> {
        let mut keys = self.halves[half].iter();
        let (&control, _) = keys.find(|&(_, &bound)| bound == key)?;
        Some(control)
    }
}
