//! SDL's keyboard and text events as the game's own.
//!
//! A [`Key`] is a scancode, which names a place on the keyboard whatever the layout. SDL's keycode
//! is what the active layout puts in that place.

use crate::input::{DeviceEvent, Key, Modifiers};
use sdl2::EventPump;
use sdl2::event::Event;
use sdl2::keyboard::{Keycode, Mod, Scancode};
use std::collections::HashMap;

/// `None` for an event of any other device.
pub fn translate(event: Event) -> Option<DeviceEvent> {
    match event {
        Event::KeyDown {
            scancode,
            keycode,
            keymod,
            repeat,
            ..
        } => Some(DeviceEvent::KeyDown {
            key: to_key(scancode?),
            letter: keycode.and_then(to_letter),
            modifiers: to_modifiers(keymod),
            repeat,
        }),
        Event::KeyUp { scancode, .. } => Some(DeviceEvent::KeyUp(to_key(scancode?))),
        Event::TextInput { text, .. } => Some(DeviceEvent::Typed(text)),
        Event::TextEditing { text, .. } => Some(DeviceEvent::Composing(text)),
        _ => None,
    }
}

/// Whether this is a press of Ctrl+V, Command+V or Shift+Insert.
pub fn is_paste_shortcut(event: &DeviceEvent) -> bool {
    let DeviceEvent::KeyDown {
        key,
        letter,
        modifiers,
        ..
    } = event
    else {
        return false;
    };
    let is_command_v = modifiers.command && *letter == Some('v');
    let is_shift_insert = modifiers.shift && *key == to_key(Scancode::Insert);
    is_command_v || is_shift_insert
}

/// What each key says in the active layout. A key that has no name is left out.
pub fn key_labels(event_pump: &EventPump) -> HashMap<Key, String> {
    let mut labels = HashMap::new();
    for (scancode, _is_down) in event_pump.keyboard_state().scancodes() {
        if let Some(label) = key_label(scancode) {
            labels.insert(to_key(scancode), label);
        }
    }
    labels
}

fn key_label(scancode: Scancode) -> Option<String> {
    let name = Keycode::from_scancode(scancode)?.name();
    match name.chars().count() {
        0 => None,
        // Letters are printed on keys as capitals, but the capital of ß would be SS.
        1 if name != "ß" => Some(name.to_uppercase()),
        _ => Some(name),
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
    let control_or_command = Mod::LCTRLMOD | Mod::RCTRLMOD | Mod::LGUIMOD | Mod::RGUIMOD;
    // Windows reports AltGr, which types letters, as Ctrl with the right Alt.
    let is_alt_gr = held.intersects(Mod::RALTMOD);
    Modifiers {
        shift: held.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD),
        command: held.intersects(control_or_command) && !is_alt_gr,
    }
}
