//! SDL's keyboard and text events as the game's own.
//!
//! SDL's scancode names a place on the keyboard, and its keycode is what the active layout puts in
//! that place. A key that types a character becomes the [`Key`] of its place, whatever the layout.
//! Any other becomes the key that it is mapped to, so Caps Lock may be Escape.

use super::foreign_text;
use crate::input::{Chord, DeviceEvent, Key, Modifiers};
use sdl2::event::Event;
use sdl2::keyboard::{Keycode, Mod, Scancode};
use std::collections::HashMap;

/// The keycode of most keys that type nothing is their usual scancode with this bit set.
const SCANCODE_BIT: i32 = 1 << 30;

/// The keyboard's state.
#[derive(Default)]
pub struct Keyboard {
    /// What each key that is down was pressed as. It is released as the same, even if Num Lock or
    /// the layout has changed since.
    pressed_as: HashMap<Scancode, Key>,
}

impl Keyboard {
    /// `None` for an event of any other device, or one that means nothing to the game.
    pub fn translate(&mut self, event: Event) -> Option<DeviceEvent> {
        match event {
            Event::KeyDown {
                scancode,
                keycode,
                keymod,
                repeat,
                ..
            } => Some(DeviceEvent::KeyDown {
                key: self.press(scancode?, keycode, keymod),
                letter: keycode.and_then(to_letter),
                modifiers: to_modifiers(keymod),
                repeat,
            }),
            Event::KeyUp { scancode, .. } => self.release(scancode?).map(DeviceEvent::KeyUp),
            Event::TextInput { text, .. } => Some(DeviceEvent::Typed(text)),
            Event::TextEditing { text, .. } => Some(DeviceEvent::Composing(text)),
            _ => None,
        }
    }

    fn press(&mut self, place: Scancode, keycode: Option<Keycode>, held: Mod) -> Key {
        let mut scancode = keycode.and_then(mapped_scancode).unwrap_or(place);
        if !held.contains(Mod::NUMMOD) {
            scancode = without_num_lock(scancode);
        }
        *self.pressed_as.entry(place).or_insert(to_key(scancode))
    }

    /// `None` while another key that acts as the same one is still down.
    fn release(&mut self, place: Scancode) -> Option<Key> {
        let key = self.pressed_as.remove(&place)?;
        let is_still_down = self.pressed_as.values().any(|&other| other == key);
        (!is_still_down).then_some(key)
    }
}

/// What each key says in the active layout. A key that has no name is left out.
pub fn key_labels() -> HashMap<Key, String> {
    let mut labels = HashMap::new();
    for place in (0..Key::COUNT.into()).filter_map(Scancode::from_i32) {
        if let Some(keycode) = Keycode::from_scancode(place)
            && let Some(label) = key_label(keycode)
        {
            let scancode = mapped_scancode(keycode).unwrap_or(place);
            labels.insert(to_key(scancode), label);
        }
    }
    labels
}

fn key_label(keycode: Keycode) -> Option<String> {
    let name = foreign_text::key_name(keycode);
    match name.chars().count() {
        0 => None,
        // Letters are printed on keys as capitals, but the capital of ß would be SS.
        1 if name != "ß" => Some(name.to_uppercase()),
        _ => Some(name),
    }
}

/// The usual place of the key with this keycode. `None` for a character or a dead key.
fn mapped_scancode(keycode: Keycode) -> Option<Scancode> {
    match keycode {
        Keycode::RETURN => Some(Scancode::Return),
        Keycode::ESCAPE => Some(Scancode::Escape),
        Keycode::BACKSPACE => Some(Scancode::Backspace),
        Keycode::TAB => Some(Scancode::Tab),
        Keycode::DELETE => Some(Scancode::Delete),
        _ if keycode.into_i32() > SCANCODE_BIT => {
            Scancode::from_i32(keycode.into_i32() - SCANCODE_BIT)
        }
        _ => None,
    }
}

/// The key that this one stands for while Num Lock is off.
fn without_num_lock(scancode: Scancode) -> Scancode {
    match scancode {
        Scancode::Kp1 => Scancode::End,
        Scancode::Kp2 => Scancode::Down,
        Scancode::Kp3 => Scancode::PageDown,
        Scancode::Kp4 => Scancode::Left,
        Scancode::Kp6 => Scancode::Right,
        Scancode::Kp7 => Scancode::Home,
        Scancode::Kp8 => Scancode::Up,
        Scancode::Kp9 => Scancode::PageUp,
        Scancode::KpPeriod => Scancode::Delete,
        other => other,
    }
}

fn to_key(scancode: Scancode) -> Key {
    Key(scancode as u16)
}

/// The keycode of a key that types a character is that character's code point.
fn to_letter(keycode: Keycode) -> Option<char> {
    char::from_u32(keycode.into_i32() as u32).filter(|letter| !letter.is_control())
}

fn to_modifiers(held: Mod) -> Modifiers {
    Modifiers {
        shift: held.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD),
        chord: to_chord(held),
    }
}

fn to_chord(held: Mod) -> Option<Chord> {
    let has_control = held.intersects(Mod::LCTRLMOD | Mod::RCTRLMOD);
    let has_super = held.intersects(Mod::LGUIMOD | Mod::RGUIMOD);
    let has_left_alt = held.contains(Mod::LALTMOD);
    let has_right_alt = held.contains(Mod::RALTMOD);
    // Windows reports AltGr as Ctrl with Alt, and takes any Ctrl with Alt for AltGr.
    let is_windows_alt_gr = cfg!(windows) && has_control && has_left_alt;

    if has_super && cfg!(target_os = "macos") {
        Some(Chord::Command)
    } else if has_super {
        Some(Chord::Super)
    } else if has_right_alt || is_windows_alt_gr {
        Some(Chord::AltGr)
    } else if has_left_alt {
        Some(Chord::Alt)
    } else if has_control {
        Some(Chord::Command)
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pressed_as(place: Scancode, keycode: Keycode, held: Mod) -> Key {
        Keyboard::default().press(place, Some(keycode), held)
    }

    #[test]
    fn a_remapped_key_acts_as_what_it_is_mapped_to() {
        for (place, keycode, expected) in [
            (Scancode::CapsLock, Keycode::ESCAPE, Scancode::Escape),
            (Scancode::Escape, Keycode::CAPSLOCK, Scancode::CapsLock),
            (Scancode::CapsLock, Keycode::BACKSPACE, Scancode::Backspace),
            (Scancode::CapsLock, Keycode::LCTRL, Scancode::LCtrl),
        ] {
            assert_eq!(pressed_as(place, keycode, Mod::NOMOD), to_key(expected));
        }
    }

    #[test]
    fn a_letter_or_a_dead_key_goes_by_its_place() {
        for code in ['w' as i32, 'я' as i32, SCANCODE_BIT] {
            let keycode = Keycode::from_i32(code).unwrap();
            let key = pressed_as(Scancode::Z, keycode, Mod::NOMOD);
            assert_eq!(key, to_key(Scancode::Z));
        }
    }

    #[test]
    fn the_keypad_has_arrows_only_while_num_lock_is_off() {
        let keypad_4 = |held| pressed_as(Scancode::Kp4, Keycode::KP_4, held);
        assert_eq!(keypad_4(Mod::NOMOD), Key::LEFT);
        assert_eq!(keypad_4(Mod::NUMMOD), to_key(Scancode::Kp4));
    }

    #[test]
    fn a_key_is_released_as_it_was_pressed_and_only_with_its_twin() {
        let mut keyboard = Keyboard::default();
        keyboard.press(Scancode::Left, Some(Keycode::LEFT), Mod::NOMOD);
        keyboard.press(Scancode::Kp4, Some(Keycode::KP_4), Mod::NOMOD);
        // Num Lock is turned on while the key repeats.
        keyboard.press(Scancode::Kp4, Some(Keycode::KP_4), Mod::NUMMOD);

        assert_eq!(keyboard.release(Scancode::Left), None);
        assert_eq!(keyboard.release(Scancode::Kp4), Some(Key::LEFT));
    }

    #[test]
    fn alt_gr_is_no_command_even_with_the_ctrl_that_windows_adds() {
        assert_eq!(to_chord(Mod::RALTMOD), Some(Chord::AltGr));
        assert_eq!(to_chord(Mod::LCTRLMOD | Mod::RALTMOD), Some(Chord::AltGr));
    }
}
