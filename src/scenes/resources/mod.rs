//! What the root lends to every screen, in parts that each have one job.
//!
//! Code that needs one part takes that part. [`Resources`] itself has only the operations that
//! keep several parts in step.

mod clips;
mod diagnostics;
mod double_click;
mod graphics;
mod input;
mod own_stages;
mod page;
mod preferences;
mod presenter;
mod saved_data;
mod seat_scope;
mod seats;

pub use input::PlayerInput;
pub use own_stages::OwnStages;
pub use page::{ARENA_DIMMING, HINTS_HEIGHT, MAX_FIELD_LETTERS, PAGE_FRAME_HEIGHT};
pub use preferences::Preferences;
pub use presenter::{Background, Presenter};
pub use saved_data::SavedData;
pub use seat_scope::SeatScope;
pub use seats::LocalSeats;

use crate::assets::Language;
use crate::bounded_text::Name;
use crate::gui::Focus;
use crate::net::Bind;
use crate::server::{CarryOnOffer, HandoverSwitch};
use crate::store::{EffectsQuality, LanguageChoice, SaveThread, Settings};
use crate::view::DetailLevel;
use clips::ClipSaver;
use diagnostics::DiagnosticsOverlay;
use glam::UVec2;
use graphics::Graphics;
use std::path::PathBuf;

/// What the command line decided. Its name and language hold until the player changes them.
pub struct LaunchOptions {
    pub bind: Bind,
    pub allows_handover: bool,
    pub name: Option<String>,
    pub language: Option<Language>,
    /// How many people are at this machine at first.
    pub seats: u8,
}

/// The guest who would take this machine's game over, and what makes that happen on leaving.
#[derive(Clone)]
pub struct HandoverOffer {
    pub successor: Name,
    pub switch: HandoverSwitch,
}

/// Everything that outlives a screen.
pub struct Resources {
    pub presenter: Presenter,
    pub input: PlayerInput,
    pub seats: LocalSeats,
    pub preferences: Preferences,
    pub saved: SavedData,
    pub own_stages: OwnStages,
    pub clips: ClipSaver,
    /// A replay that has been dropped on the window, until a player opens it.
    pub dropped_replay: Option<PathBuf>,
    pub graphics: Graphics,
    pub diagnostics: DiagnosticsOverlay,
    /// The interfaces that this program's sockets may use.
    pub bind: Bind,
    /// Whether this machine is hosting a game that others are in.
    pub has_guests: bool,
    /// Whether a game may move from this machine, or to it.
    pub allows_handover: bool,
    /// What the present game has to ask of the player, over any of its screens.
    pub handover_offer: Option<HandoverOffer>,
    pub carry_on_offer: Option<CarryOnOffer>,
}

impl Resources {
    pub fn new(launch: LaunchOptions, save_thread: SaveThread) -> Resources {
        let store = save_thread.store.clone();
        let preferences = Preferences::load(store.clone(), launch.name, launch.language);
        let mut resources = Resources {
            presenter: Presenter::new(preferences.language()),
            input: PlayerInput::new(),
            own_stages: OwnStages::new(store.folders.stages()),
            seats: LocalSeats::new(launch.seats, &preferences, store),
            preferences,
            saved: SavedData::load(save_thread),
            clips: ClipSaver::default(),
            dropped_replay: None,
            graphics: Graphics::new(),
            diagnostics: DiagnosticsOverlay::default(),
            bind: launch.bind,
            has_guests: false,
            allows_handover: launch.allows_handover,
            handover_offer: None,
            carry_on_offer: None,
        };
        resources.apply_preferences();
        resources
    }

    /// Starts an empty draw list for a window of this size.
    pub fn begin_frame(&mut self, pixels: UVec2, elapsed_seconds: f32) {
        let zoom = self.preferences.settings().ui_scale.0 as f32 / 100.0;
        self.presenter.ui.begin_frame(pixels, zoom, elapsed_seconds);
        self.presenter.cover = None;
        self.apply_bindings();
    }

    /// The window's keys follow the settings, and who has which half of the keyboard.
    pub fn apply_bindings(&mut self) {
        self.input.mapper.bindings = self.seats.router.window_bindings();
        self.presenter.key_names.bindings = self.input.mapper.bindings.clone();
    }

    /// Applies a change at once, and saves it.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.preferences.change(change);
        self.apply_preferences();
    }

    /// Switches to a language, whatever the command line said.
    pub fn choose_language(&mut self, language: LanguageChoice) {
        self.preferences.choose_language(language);
        self.apply_preferences();
    }

    /// Takes the input state of the leaf's top layer, and how many layers it has open.
    pub fn set_focus(&mut self, focus: Focus, depth: usize) {
        self.input.set_focus(focus, depth);
        self.presenter.is_typing = focus == Focus::TEXT;
    }

    pub fn detail_level(&self) -> DetailLevel {
        match self.preferences.settings().effects {
            EffectsQuality::Auto if self.graphics.has_gpu => DetailLevel::High,
            EffectsQuality::Auto | EffectsQuality::Low => DetailLevel::Low,
            EffectsQuality::High => DetailLevel::High,
        }
    }

    fn apply_preferences(&mut self) {
        let settings = self.preferences.settings();
        self.input.mapper.arrows = settings.arrows;
        self.seats.router.layout = settings.key_layout();
        self.presenter.ui.reduced_motion = settings.reduced_motion;
        self.presenter.set_language(self.preferences.language());
        self.apply_bindings();
    }
}
