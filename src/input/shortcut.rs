//! The commands of the editor and the replay player that have a key or a button of their own. They cannot be rebound.

use super::key::shortcut_letter;
use super::{Chord, InputMode, Key, Modifiers, PadButton, Trigger};

const PAD_SHORTCUTS: [(PadButton, Shortcut); 5] = [
    (PadButton::West, Shortcut::Delete),
    (PadButton::North, Shortcut::Undo),
    (PadButton::Back, Shortcut::Try),
    (PadButton::LeftTrigger, Shortcut::Smaller),
    (PadButton::RightTrigger, Shortcut::Larger),
];

/// A command to the editor or the replay player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Undo,
    Redo,
    Save,
    Open,
    /// Plays the stage, and comes back from playing it.
    Try,
    Delete,
    Smaller,
    Larger,
    /// Picks the tool with this index.
    Tool(usize),
    /// The space bar. It pauses a replay, and works the tool on the editor's canvas.
    Space,
}

impl Shortcut {
    /// Its key, as a hint on the screen names it.
    pub fn key_label(self) -> String {
        let command = if cfg!(target_os = "macos") {
            "Cmd"
        } else {
            "Ctrl"
        };
        match self {
            Shortcut::Undo => format!("{command}+Z"),
            Shortcut::Redo => format!("{command}+Y"),
            Shortcut::Save => format!("{command}+S"),
            Shortcut::Open => format!("{command}+O"),
            Shortcut::Try => "F5".into(),
            Shortcut::Space => "Space".into(),
            Shortcut::Delete => "Del".into(),
            Shortcut::Smaller => "[".into(),
            Shortcut::Larger => "]".into(),
            Shortcut::Tool(index) => (index + 1).to_string(),
        }
    }

    /// Its button on the canvas, if it has one.
    pub fn pad_button(self) -> Option<PadButton> {
        let (button, _) = PAD_SHORTCUTS.into_iter().find(|&(_, one)| one == self)?;
        Some(button)
    }

    /// What a key means with Ctrl, or with Command on a Mac.
    pub(super) fn of_chord(
        key: Key,
        letter: Option<char>,
        modifiers: Modifiers,
        mode: InputMode,
    ) -> Option<Shortcut> {
        let takes_chords = matches!(mode, InputMode::Menu | InputMode::Canvas);
        if !takes_chords || modifiers.chord != Some(Chord::Command) {
            return None;
        }
        match shortcut_letter(key, letter)? {
            'z' if modifiers.shift => Some(Shortcut::Redo),
            'z' => Some(Shortcut::Undo),
            'y' => Some(Shortcut::Redo),
            's' => Some(Shortcut::Save),
            'o' => Some(Shortcut::Open),
            _ => None,
        }
    }

    /// What a key or a button means in [`InputMode::Canvas`].
    pub(super) fn on_canvas(trigger: Trigger) -> Option<Shortcut> {
        match trigger {
            Trigger::Key(Key::DELETE | Key::BACKSPACE) => Some(Shortcut::Delete),
            Trigger::Key(Key::LEFT_BRACKET) => Some(Shortcut::Smaller),
            Trigger::Key(Key::RIGHT_BRACKET) => Some(Shortcut::Larger),
            Trigger::Key(key) => {
                let digit = key.us_character()?.to_digit(10)?;
                Some(Shortcut::Tool(digit.checked_sub(1)? as usize))
            }
            Trigger::Mouse(_) => None,
            Trigger::Pad(pressed) => {
                let mut shortcuts = PAD_SHORTCUTS.into_iter();
                shortcuts.find_map(|(button, shortcut)| (button == pressed).then_some(shortcut))
            }
        }
    }
}
