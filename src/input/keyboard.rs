//! The keyboard: which of its keys and text count, its chords, and the editing keys of a field.

use super::key::shortcut_letter;
use super::{CaretMove, Chord, Edit, InputMode, Key, Modifiers};

/// Filters out keyboard input that is not meant for the current input mode.
///
/// T opens the chat, and must not also type a "t" in it: neither through the text event that
/// follows the key, nor through auto-repeat while it is held. So a key that went down before the
/// mode changed is *stale*, and so is the text that it types. Some layouts also send text for
/// a shortcut such as Ctrl+A, and that is dropped in the same way.
#[derive(Default)]
pub(super) struct KeyboardFilter {
    /// The keys that have gone down since the mode changed. Any other is stale.
    fresh_keys: Vec<Key>,
    /// Whether the next typed text comes from a stale key or a shortcut.
    next_text_is_stale: bool,
    /// The key that went down last, if that was in this mode.
    last_key: Option<Key>,
    /// Whether an input method is composing text.
    is_composing: bool,
}

impl KeyboardFilter {
    /// Makes every key that is down stale.
    pub fn mode_changed(&mut self) {
        self.fresh_keys.clear();
        self.last_key = None;
        self.next_text_is_stale = true;
        self.is_composing = false;
    }

    /// Notes that a key went down or repeated, and returns whether it counts.
    pub fn accept_key(&mut self, key: Key, modifiers: Modifiers, is_repeat: bool) -> bool {
        if !is_repeat && !self.fresh_keys.contains(&key) {
            self.fresh_keys.push(key);
        }
        let is_fresh = self.fresh_keys.contains(&key);
        let can_type = matches!(modifiers.chord, None | Some(Chord::AltGr));
        self.next_text_is_stale = !is_fresh || !can_type;
        self.last_key = is_fresh.then_some(key);
        // While an input method composes, the keys are its own.
        is_fresh && !self.is_composing
    }

    /// Whether `key` went down in this mode, and no other has since.
    pub fn was_pressed_last(&self, key: Key) -> bool {
        self.last_key == Some(key)
    }

    /// Notes that text was typed, and returns whether it counts.
    pub fn accept_text(&mut self) -> bool {
        if self.next_text_is_stale && !self.is_composing {
            self.next_text_is_stale = false;
            return false;
        }
        true
    }

    /// Notes some other input, after which text can no longer belong to a stale key.
    pub fn expect_fresh_text(&mut self) {
        self.next_text_is_stale = false;
    }

    /// Notes what an input method has composed so far.
    pub fn compose(&mut self, text: &str) {
        self.is_composing = !text.is_empty();
        self.expect_fresh_text();
    }

    pub fn end_composition(&mut self) {
        self.is_composing = false;
    }
}

/// Whether this is Alt+Enter.
pub(super) fn is_full_screen_shortcut(key: Key, modifiers: Modifiers) -> bool {
    let has_alt = matches!(modifiers.chord, Some(Chord::Alt | Chord::AltGr));
    has_alt && matches!(key, Key::ENTER | Key::KEYPAD_ENTER)
}

/// Whether a press may be meant for the desktop, as Alt+Tab is, and so presses nothing in the game.
pub(super) fn is_left_to_desktop(key: Key, modifiers: Modifiers, mode: InputMode) -> bool {
    let has_desktop_chord = matches!(
        modifiers.chord,
        Some(Chord::Alt | Chord::AltGr | Chord::Super)
    );
    match mode {
        // Alt may be bound to the boost, and held while other keys steer.
        InputMode::Steering => false,
        // Alt itself is bound only when it is released, and has turned out to begin no chord.
        InputMode::Rebinding => has_desktop_chord,
        InputMode::Menu
        | InputMode::Text
        | InputMode::Canvas
        | InputMode::Guarded
        | InputMode::Discard => has_desktop_chord && !key.is_desktop_modifier(),
    }
}

/// The edit that a key makes in a text field, other than typing.
pub(super) fn edit_for_key(key: Key, letter: Option<char>, modifiers: Modifiers) -> Option<Edit> {
    let has_command = modifiers.chord == Some(Chord::Command);
    let (back, forward) = if has_command {
        (CaretMove::WordBack, CaretMove::WordForward)
    } else {
        (CaretMove::Back, CaretMove::Forward)
    };
    let move_or_select = if modifiers.shift {
        Edit::Select
    } else {
        Edit::Move
    };
    match key {
        Key::LEFT => Some(move_or_select(back)),
        Key::RIGHT => Some(move_or_select(forward)),
        Key::HOME => Some(move_or_select(CaretMove::Home)),
        Key::END => Some(move_or_select(CaretMove::End)),
        Key::BACKSPACE => Some(Edit::Delete(back)),
        Key::DELETE => Some(Edit::Delete(forward)),
        _ if has_command => edit_for_shortcut(shortcut_letter(key, letter)?),
        _ => None,
    }
}

/// Paste is missing because the platform reads the clipboard, and reports it as pasted text.
fn edit_for_shortcut(letter: char) -> Option<Edit> {
    match letter {
        'a' => Some(Edit::SelectAll),
        'c' => Some(Edit::Copy),
        'x' => Some(Edit::Cut),
        _ => None,
    }
}
