//! The keyboard: which of its keys and text count, and the editing keys of a text field.

use super::{CaretMove, Edit, Key, Modifiers};

/// Filters out keyboard input that is not meant for the current input mode.
///
/// T opens the chat, and must not also type a "t" in it: neither through the text event that
/// follows the key, nor through auto-repeat while it is held. So a key that went down before the
/// mode changed is *stale*, and so is the text that it types.
#[derive(Default)]
pub(super) struct KeyboardFilter {
    /// The keys that have gone down since the mode changed. Any other is stale.
    fresh_keys: Vec<Key>,
    /// Whether the next typed text comes from a stale key.
    next_text_is_stale: bool,
    /// Whether an input method is composing text.
    is_composing: bool,
}

impl KeyboardFilter {
    /// Makes every key that is down stale.
    pub fn mode_changed(&mut self) {
        self.fresh_keys.clear();
        self.next_text_is_stale = true;
        self.is_composing = false;
    }

    /// Notes that a key went down or repeated, and returns whether it counts.
    pub fn accept_key(&mut self, key: Key, is_repeat: bool) -> bool {
        if !is_repeat && !self.fresh_keys.contains(&key) {
            self.fresh_keys.push(key);
        }
        let is_fresh = self.fresh_keys.contains(&key);
        self.next_text_is_stale = !is_fresh;
        // While an input method composes, the keys are its own.
        is_fresh && !self.is_composing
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

/// The edit that a key makes in a text field, other than typing.
///
/// Shortcuts go by `letter`, so that they follow the player's layout.
pub(super) fn edit_for_key(key: Key, letter: Option<char>, modifiers: Modifiers) -> Option<Edit> {
    let (back, forward) = if modifiers.command {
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
        _ if modifiers.command => edit_for_shortcut(letter?),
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
