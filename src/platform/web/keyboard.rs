//! The browser's key events as the game's own.
//!
//! An event's `code` names a place on the keyboard, and its `key` is what the layout puts there. As
//! with SDL, a key that types becomes the [`Key`] of its place, and any other the key that it is
//! mapped to. So Caps Lock may be Escape, and a TV's remote, which has no places, has arrows.

use super::dom::{listen, window};
use super::queue::EventQueue;
use crate::input::{Chord, DeviceEvent, Key, Modifiers};
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, KeyboardEvent};

/// The browser's names that differ from those of [`Key::named`] by more than their case.
const OTHER_NAMES: [(&str, &str); 34] = [
    ("ArrowLeft", "left"),
    ("ArrowRight", "right"),
    ("ArrowUp", "up"),
    ("ArrowDown", "down"),
    ("PageUp", "page-up"),
    ("PageDown", "page-down"),
    ("CapsLock", "caps-lock"),
    ("Minus", "-"),
    ("Equal", "="),
    ("BracketLeft", "["),
    ("BracketRight", "]"),
    ("Backslash", "\\"),
    ("Semicolon", ";"),
    ("Quote", "'"),
    ("Backquote", "`"),
    ("Comma", ","),
    ("Period", "."),
    ("Slash", "/"),
    ("NumpadDivide", "keypad-/"),
    ("NumpadMultiply", "keypad-*"),
    ("NumpadSubtract", "keypad--"),
    ("NumpadAdd", "keypad-+"),
    ("NumpadDecimal", "keypad-."),
    ("IntlBackslash", "scancode-100"),
    ("IntlRo", "scancode-135"),
    ("IntlYen", "scancode-137"),
    ("ControlLeft", "scancode-224"),
    ("ShiftLeft", "scancode-225"),
    ("AltLeft", "scancode-226"),
    ("MetaLeft", "scancode-227"),
    ("ControlRight", "scancode-228"),
    ("ShiftRight", "scancode-229"),
    ("AltRight", "scancode-230"),
    ("MetaRight", "scancode-231"),
];
/// Reloading, full screen and the developer's tools.
const BROWSER_KEYS: [&str; 3] = ["F5", "F11", "F12"];
/// The keys that an input element leaves to the game.
const KEYS_OUT_OF_FIELD: [Key; 7] = [
    Key::ENTER,
    Key::ESCAPE,
    Key::TAB,
    Key::UP,
    Key::DOWN,
    Key::PAGE_UP,
    Key::PAGE_DOWN,
];
/// Safari sends the Enter that ends a composition after its end, and marks it only with this.
const INPUT_METHOD_KEY_CODE: u32 = 229;

/// The keys that are down.
struct PageKeyboard {
    queue: EventQueue,
    /// What each place was pressed as. It is released as the same.
    pressed_as: RefCell<HashMap<String, Key>>,
}

pub fn listen_to_keys(queue: EventQueue) {
    let keyboard = Rc::new(PageKeyboard {
        queue,
        pressed_as: RefCell::default(),
    });
    let (on_down, on_up) = (Rc::clone(&keyboard), Rc::clone(&keyboard));
    listen(&window(), "keydown", move |event| on_down.press(&event));
    listen(&window(), "keyup", move |event| on_up.release(&event));
    listen(&window(), "blur", move |_: Event| keyboard.release_all());
}

impl PageKeyboard {
    fn press(&self, event: &KeyboardEvent) {
        let Some(key) = key_of(event).filter(|&key| is_for_game(key, event)) else {
            return;
        };
        let chord = chord_of(event);
        // The browser's own shortcuts go on working.
        if !matches!(chord, Some(Chord::Command | Chord::Super)) {
            event.prevent_default();
        }

        let letter = event.key().parse::<char>().ok();
        self.pressed_as.borrow_mut().insert(event.code(), key);
        self.queue.push(DeviceEvent::KeyDown {
            key,
            letter,
            modifiers: Modifiers {
                shift: event.shift_key(),
                chord,
            },
            repeat: event.repeat(),
        });
        if let Some(letter) = letter {
            self.queue.push(DeviceEvent::Typed(letter.into()));
        }
    }

    fn release(&self, event: &KeyboardEvent) {
        // A Mac tells of no key that comes up while Command is down.
        if event.key() == "Meta" {
            return self.release_all();
        }
        if let Some(key) = self.pressed_as.borrow_mut().remove(&event.code()) {
            self.queue.push(DeviceEvent::KeyUp(key));
        }
    }

    fn release_all(&self) {
        for key in self.pressed_as.take().into_values() {
            self.queue.push(DeviceEvent::KeyUp(key));
        }
    }
}

fn is_for_game(key: Key, event: &KeyboardEvent) -> bool {
    if event.is_composing() || event.key_code() == INPUT_METHOD_KEY_CODE {
        return false;
    }
    let target = event.target();
    if target.is_some_and(|target| target.has_type::<HtmlInputElement>()) {
        return KEYS_OUT_OF_FIELD.contains(&key);
    }
    !BROWSER_KEYS.contains(&event.key().as_str())
}

fn key_of(event: &KeyboardEvent) -> Option<Key> {
    let mapped = event.key();
    let types = mapped.parse::<char>().is_ok();
    if !types && let Some(key) = key_named(&mapped) {
        return Some(key);
    }
    key_named(&event.code())
}

fn key_named(browser_name: &str) -> Option<Key> {
    if let Some((_, name)) = OTHER_NAMES.iter().find(|(other, _)| *other == browser_name) {
        return Key::named(name);
    }
    let name = browser_name
        .trim_start_matches("Key")
        .trim_start_matches("Digit");
    Key::named(&name.replace("Numpad", "keypad-").to_lowercase())
}

fn chord_of(event: &KeyboardEvent) -> Option<Chord> {
    if event.get_modifier_state("AltGraph") {
        Some(Chord::AltGr)
    } else if event.meta_key() {
        Some(Chord::Super)
    } else if event.alt_key() {
        Some(Chord::Alt)
    } else {
        event.ctrl_key().then_some(Chord::Command)
    }
}
