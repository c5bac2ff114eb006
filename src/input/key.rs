//! Keys, and their names in the settings file.

use crate::typed::{self, Misfit};
use serde::{Deserialize, Serialize};

/// A key, by its USB scancode, so a letter's key is the same one in every layout.
///
/// Files name it as on a US keyboard, or as `scancode-N` if it has no name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Key(pub u16);

const FIRST_NAMED_SCANCODE: u16 = 4;
/// The end of Unicode's Latin blocks.
const LAST_LATIN_LETTER: char = '\u{24f}';
/// The names of consecutive scancodes, separated by spaces. Each line notes its first scancode.
const NAMES: &str = concat!(
    "a b c d e f g h i j k l m n o p q r s t u v w x y z ", // 4
    "1 2 3 4 5 6 7 8 9 0 ",                                 // 30
    "enter escape backspace tab space ",                    // 40
    "- = [ ] \\ # ; ' ` , . / caps-lock ",                  // 45
    "f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 ",              // 58
    "print-screen scroll-lock pause ",                      // 70
    "insert home page-up delete end page-down ",            // 73
    "right left down up num-lock ",                         // 79
    "keypad-/ keypad-* keypad-- keypad-+ keypad-enter ",    // 84
    "keypad-1 keypad-2 keypad-3 keypad-4 keypad-5 ",        // 89
    "keypad-6 keypad-7 keypad-8 keypad-9 keypad-0 ",        // 94
    "keypad-.",                                             // 99
);
const UNNAMED_PREFIX: &str = "scancode-";

impl Key {
    pub const ENTER: Key = Key(40);
    pub const ESCAPE: Key = Key(41);
    pub const BACKSPACE: Key = Key(42);
    pub const TAB: Key = Key(43);
    pub const SPACE: Key = Key(44);
    pub const LEFT_BRACKET: Key = Key(47);
    pub const RIGHT_BRACKET: Key = Key(48);
    pub const F5: Key = Key(62);
    pub const INSERT: Key = Key(73);
    pub const HOME: Key = Key(74);
    pub const PAGE_UP: Key = Key(75);
    pub const DELETE: Key = Key(76);
    pub const END: Key = Key(77);
    pub const PAGE_DOWN: Key = Key(78);
    pub const RIGHT: Key = Key(79);
    pub const LEFT: Key = Key(80);
    pub const DOWN: Key = Key(81);
    pub const UP: Key = Key(82);
    pub const KEYPAD_MINUS: Key = Key(86);
    pub const KEYPAD_PLUS: Key = Key(87);
    pub const KEYPAD_ENTER: Key = Key(88);
    pub const LEFT_ALT: Key = Key(226);
    pub const LEFT_SUPER: Key = Key(227);
    pub const RIGHT_ALT: Key = Key(230);
    pub const RIGHT_SUPER: Key = Key(231);
    /// One more than the highest scancode.
    pub const COUNT: u16 = 512;

    /// The key with this name, such as `"z"`, `"space"` or `"scancode-225"`.
    pub fn named(name: &str) -> Option<Key> {
        if let Some(index) = NAMES.split(' ').position(|known| known == name) {
            return Some(Key(FIRST_NAMED_SCANCODE + index as u16));
        }
        let scancode = name.strip_prefix(UNNAMED_PREFIX)?.parse().ok()?;
        (scancode < Key::COUNT).then_some(Key(scancode))
    }

    /// Whether it is Alt or Super, with which the desktop's shortcuts begin.
    pub(super) fn is_desktop_modifier(self) -> bool {
        matches!(
            self,
            Key::LEFT_ALT | Key::RIGHT_ALT | Key::LEFT_SUPER | Key::RIGHT_SUPER
        )
    }

    /// The character in its place on a US keyboard.
    pub(super) fn us_character(self) -> Option<char> {
        self.name()?.parse().ok()
    }

    fn name(self) -> Option<&'static str> {
        let index = self.0.checked_sub(FIRST_NAMED_SCANCODE)?;
        NAMES.split(' ').nth(index.into())
    }
}

impl TryFrom<String> for Key {
    type Error = Misfit;

    fn try_from(name: String) -> Result<Key, Misfit> {
        let name = typed::fold(&name).replace(['_', ' '], "-");
        Key::named(&name).ok_or(Misfit::KeyName)
    }
}

impl From<Key> for String {
    fn from(key: Key) -> String {
        match key.name() {
            Some(name) => name.to_owned(),
            None => format!("{UNNAMED_PREFIX}{}", key.0),
        }
    }
}

/// The letter that a key has in a shortcut: the layout's own, unless that is of another script.
pub(super) fn shortcut_letter(key: Key, letter: Option<char>) -> Option<char> {
    match letter {
        Some(letter) if letter <= LAST_LATIN_LETTER => Some(letter.to_ascii_lowercase()),
        _ => key.us_character(),
    }
}
