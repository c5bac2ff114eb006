//! The player's settings, with their limits and their defaults.
//!
//! A field of [`Settings`] is a key of `settings.toml`: reading and saving need nothing more. A
//! number is a [`Within`], which gives its limits.

use super::mouse_table;
use crate::arena::Difficulty;
use crate::assets::{Language, Skin};
use crate::custom_skin::CustomSkin;
use crate::input::{
    ArrowMode, Assists, Bindings, ButtonSide, Control, HalfKeys, Key, KeyLayout, KeyboardHalf,
    MouseBindings, PadButton,
};
use crate::typed::{self, Misfit, Within};
use enum_map::enum_map;
use glam::{IVec2, UVec2, ivec2};
use serde::{Deserialize, Deserializer, Serialize};
use std::collections::BTreeMap;

const MAX_RECENT_ADDRESSES: usize = 5;
/// The limits of the window's width and height, in window coordinates.
const MIN_WINDOW_SIDE: i32 = 200;
const MAX_WINDOW_SIDE: i32 = 16384;
const MAX_WINDOW_OFFSET: i32 = 32767;

/// The contents of `settings.toml`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// The player's name. Empty until one is chosen.
    pub name: String,
    /// The skin's number, counted from 1, or zero for another at each start. `None` until one is
    /// chosen.
    #[serde(default, deserialize_with = "skin_by_number_or_name")]
    pub skin: Option<u8>,
    /// Whether `custom_skin` is worn in the place of the numbered one.
    pub wears_custom_skin: bool,
    pub language: LanguageChoice,
    /// That of the NPCs in a solo game. A host's is among the saved rules.
    pub difficulty: Difficulty,
    pub sound_volume: Within<0, 100>,
    pub music_volume: Within<0, 100>,
    /// Whether the game makes no sound while another window has the focus.
    pub silent_in_background: bool,
    pub full_screen: bool,
    /// The size that the player last gave the window, which full screen does not change.
    pub window_width: Within<MIN_WINDOW_SIDE, MAX_WINDOW_SIDE>,
    pub window_height: Within<MIN_WINDOW_SIDE, MAX_WINDOW_SIDE>,
    /// Where the player last put it on the desktop. `None` for the middle.
    pub window_x: Option<Within<{ -MAX_WINDOW_OFFSET }, MAX_WINDOW_OFFSET>>,
    pub window_y: Option<Within<{ -MAX_WINDOW_OFFSET }, MAX_WINDOW_OFFSET>>,
    pub window_maximised: bool,
    pub vsync: bool,
    /// The most frames to draw in a second.
    pub frame_cap: Within<30, 360>,
    /// The size of text and widgets, in percent.
    pub ui_scale: Within<70, 200>,
    pub effects: EffectsQuality,
    pub reduced_motion: bool,
    /// Whether the footer of players and totals is shown in play, and not only while watching.
    pub footer_in_play: bool,
    /// Whether runs and rounds are recorded.
    pub record_replays: bool,
    /// Whether this machine may become the host of a game that it has joined.
    pub take_over_games: bool,
    /// How the arrow keys steer.
    pub arrows: ArrowMode,
    pub touch_buttons: ButtonSide,
    /// The addresses that were last joined, newest first.
    pub recent_addresses: Vec<String>,
    /// The player's own. Those of the other seats are in `seats.json`.
    pub assists: Assists,
    pub custom_skin: CustomSkin,
    pub keys: BTreeMap<Control, Key>,
    #[serde(with = "mouse_table")]
    pub mouse: MouseBindings,
    pub pad: BTreeMap<Control, PadButton>,
    /// For two people who share the keyboard.
    pub left_keys: HalfKeys,
    pub right_keys: HalfKeys,
}

/// The language to play in, or `System` to follow the desktop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum LanguageChoice {
    System,
    En,
    Ja,
}

impl<'de> Deserialize<'de> for LanguageChoice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<LanguageChoice, D::Error> {
        let misfit = Misfit::Word(["system", "en", "ja"].map(String::from).into());
        typed::read_text(deserializer, misfit, |text| match Language::named(text) {
            Some(Language::En) => Some(LanguageChoice::En),
            Some(Language::Ja) => Some(LanguageChoice::Ja),
            None => matches!(typed::fold(text).as_str(), "system" | "auto" | "default")
                .then_some(LanguageChoice::System),
        })
    }
}

fn skin_by_number_or_name<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<u8>, D::Error> {
    let misfit = Misfit::Skin { max: Skin::CHOICES };
    let number = typed::read_text(deserializer, misfit, |text| {
        let number = match typed::exact_number(text) {
            Some(number) => u8::try_from(number).ok()?,
            None if typed::fold(text) == "random" => 0,
            None => Skin::named(text)? as u8 + 1,
        };
        (number <= Skin::CHOICES).then_some(number)
    });
    number.map(Some)
}

/// How richly the arena is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EffectsQuality {
    /// High for as long as the machine keeps up.
    Auto,
    Low,
    High,
}

impl Default for Settings {
    fn default() -> Settings {
        let Bindings {
            keys, mouse, pad, ..
        } = Bindings::default();
        Settings {
            name: String::new(),
            skin: None,
            wears_custom_skin: false,
            language: LanguageChoice::System,
            difficulty: Difficulty::Normal,
            sound_volume: Within(80),
            music_volume: Within(50),
            silent_in_background: false,
            full_screen: false,
            window_width: Within(1280),
            window_height: Within(720),
            window_x: None,
            window_y: None,
            window_maximised: false,
            vsync: true,
            frame_cap: Within(240),
            ui_scale: Within(100),
            effects: EffectsQuality::Auto,
            reduced_motion: false,
            footer_in_play: false,
            record_replays: true,
            take_over_games: true,
            arrows: ArrowMode::Directions,
            touch_buttons: ButtonSide::Right,
            recent_addresses: Vec::new(),
            assists: Assists::default(),
            custom_skin: CustomSkin::default(),
            keys,
            mouse,
            pad,
            left_keys: KeyboardHalf::Left.default_keys(),
            right_keys: KeyboardHalf::Right.default_keys(),
        }
    }
}

impl Settings {
    pub fn window_size(&self) -> UVec2 {
        ivec2(self.window_width.0, self.window_height.0).as_uvec2()
    }

    /// Keeps the size within the limits that the file allows.
    pub fn set_window_size(&mut self, size: UVec2) {
        let size = size
            .as_ivec2()
            .clamp(IVec2::splat(MIN_WINDOW_SIDE), IVec2::splat(MAX_WINDOW_SIDE));
        self.window_width = Within(size.x);
        self.window_height = Within(size.y);
    }

    pub fn window_position(&self) -> Option<IVec2> {
        Some(ivec2(self.window_x?.0, self.window_y?.0))
    }

    /// Keeps the position within the limits that the file allows.
    pub fn set_window_position(&mut self, position: IVec2) {
        let limit = IVec2::splat(MAX_WINDOW_OFFSET);
        let position = position.clamp(-limit, limit);
        self.window_x = Some(Within(position.x));
        self.window_y = Some(Within(position.y));
    }

    /// The key and the buttons of each control.
    pub fn bindings(&self) -> Bindings {
        Bindings {
            keys: self.keys.clone(),
            mouse: self.mouse.clone(),
            pad: self.pad.clone(),
            ..Bindings::none()
        }
    }

    pub fn set_bindings(&mut self, bindings: Bindings) {
        self.keys = bindings.keys;
        self.mouse = bindings.mouse;
        self.pad = bindings.pad;
    }

    /// The bindings, with the keys of the keyboard's halves.
    pub fn key_layout(&self) -> KeyLayout {
        KeyLayout {
            whole: self.bindings(),
            halves: enum_map! {
                KeyboardHalf::Left => self.left_keys.clone(),
                KeyboardHalf::Right => self.right_keys.clone(),
            },
        }
    }

    pub fn set_key_layout(&mut self, layout: KeyLayout) {
        self.left_keys = layout.halves[KeyboardHalf::Left].clone();
        self.right_keys = layout.halves[KeyboardHalf::Right].clone();
        self.set_bindings(layout.whole);
    }

    /// Puts an address first among the recent ones.
    pub fn remember_address(&mut self, address: String) {
        self.recent_addresses.retain(|known| *known != address);
        self.recent_addresses.insert(0, address);
        self.recent_addresses.truncate(MAX_RECENT_ADDRESSES);
    }
}
