//! The player's settings, with their limits and their defaults.
//!
//! A field of [`Settings`] is a key of `settings.toml`: reading and saving need nothing more.

use crate::input::{ArrowMode, Bindings, Control, Key, PadButton};
use crate::typed::Within;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const MAX_RECENT_ADDRESSES: usize = 5;

/// The contents of `settings.toml`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// The player's name. Empty until one is chosen.
    pub name: String,
    /// The skin's number, counted from 1. Zero leaves it to chance, so that newcomers do not all
    /// look alike.
    pub skin: Within<0, 255>,
    pub language: LanguageChoice,
    pub sound_volume: Within<0, 100>,
    pub music_volume: Within<0, 100>,
    pub full_screen: bool,
    pub vsync: bool,
    /// The most frames to draw in a second.
    pub frame_cap: Within<30, 360>,
    /// The size of text and widgets, in percent.
    pub ui_scale: Within<70, 120>,
    pub effects: EffectsQuality,
    pub reduced_motion: bool,
    /// How the arrow keys steer.
    pub arrows: ArrowMode,
    /// The addresses that were last joined, newest first.
    pub recent_addresses: Vec<String>,
    pub keys: BTreeMap<Control, Key>,
    pub pad: BTreeMap<Control, PadButton>,
}

/// The language to play in, or `System` to follow the desktop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LanguageChoice {
    System,
    En,
    Ja,
}

/// How richly the arena is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EffectsQuality {
    /// High with a GPU, and low without.
    Auto,
    Low,
    High,
}

impl Default for Settings {
    fn default() -> Settings {
        let Bindings { keys, pad } = Bindings::default();
        Settings {
            name: String::new(),
            skin: Within(0),
            language: LanguageChoice::System,
            sound_volume: Within(80),
            music_volume: Within(50),
            full_screen: false,
            vsync: true,
            frame_cap: Within(240),
            ui_scale: Within(100),
            effects: EffectsQuality::Auto,
            reduced_motion: false,
            arrows: ArrowMode::Directions,
            recent_addresses: Vec::new(),
            keys,
            pad,
        }
    }
}

impl Settings {
    /// The key and the gamepad button of each control.
    pub fn bindings(&self) -> Bindings {
        Bindings {
            keys: self.keys.clone(),
            pad: self.pad.clone(),
        }
    }

    pub fn set_bindings(&mut self, bindings: Bindings) {
        self.keys = bindings.keys;
        self.pad = bindings.pad;
    }

    /// Puts an address first among the recent ones.
    pub fn remember_address(&mut self, address: String) {
        self.recent_addresses.retain(|known| *known != address);
        self.recent_addresses.insert(0, address);
        self.recent_addresses.truncate(MAX_RECENT_ADDRESSES);
    }
}
