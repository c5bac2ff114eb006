//! What a player has chosen.

use crate::input::{ArrowMode, Bindings, Control, Key, PadButton};
use crate::typed::Within;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub name: String,
    /// Counted from 1. Zero leaves it to chance, so that a room of newcomers does not look alike.
    pub skin: Within<0, 255>,
    pub language: LanguageChoice,
    pub sound_volume: Within<0, 100>,
    pub music_volume: Within<0, 100>,
    pub full_screen: bool,
    pub vsync: bool,
    /// Frames a second.
    pub frame_cap: Within<30, 360>,
    /// In percent.
    pub ui_scale: Within<70, 120>,
    pub effects: EffectsQuality,
    pub reduced_motion: bool,
    pub arrows: ArrowMode,
    /// Newest first.
    pub recent_addresses: Vec<String>,
    pub keys: BTreeMap<Control, Key>,
    pub pad: BTreeMap<Control, PadButton>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LanguageChoice {
    System,
    En,
    Ja,
}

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
    pub fn bindings(&self) -> Bindings {
        Bindings {
            keys: self.keys.clone(),
            pad: self.pad.clone(),
        }
    }

    pub fn set_bindings(&mut self, bindings: Bindings) {
        (self.keys, self.pad) = (bindings.keys, bindings.pad);
    }

    pub fn remember_address(&mut self, address: String) {
        self.recent_addresses.retain(|known| *known != address);
        self.recent_addresses.insert(0, address);
        self.recent_addresses.truncate(5);
    }
}
