//! Everything that outlives a screen.

use super::clips::ClipSaver;
use super::diagnostics::DiagnosticsOverlay;
use super::graphics::Graphics;
use super::presenter::{KeyNames, Notices};
use super::{
    Audience, Background, LocalSeats, OwnStages, PlatformKind, PlayerInput, Preferences, Presenter,
    Resources, SavedData,
};
use crate::assets::{Language, Translations};
use crate::draw::Rect;
use crate::gui::{Canvas, Ui, Viewport, WindowSize};
use crate::input::Key;
use crate::net::Bind;
use crate::store::SaveThread;
use crate::view::SplitScreen;
use glam::Vec2;
use std::collections::HashMap;

/// What the command line decided. Its name and language hold until the player changes them.
pub struct LaunchOptions {
    pub platform: PlatformKind,
    pub bind: Bind,
    pub allows_handover: bool,
    pub name: Option<String>,
    pub language: Option<Language>,
    /// How many people are at this machine at first.
    pub seats: u8,
}

/// The owner of what [`Resources`] borrow, where each field is described.
pub struct LocalMachine {
    pub canvas: Canvas,
    pub key_labels: HashMap<Key, String>,
    pub preferences: Preferences,
    translations: Translations,
    background: Background,
    cover: Option<Background>,
    notices: Notices,
    window_input: PlayerInput,
    seats: LocalSeats,
    saved: SavedData,
    own_stages: OwnStages,
    clips: ClipSaver,
    graphics: Graphics,
    diagnostics: DiagnosticsOverlay,
    platform: PlatformKind,
    bind: Bind,
    allows_handover: bool,
}

impl LocalMachine {
    pub fn new(launch: LaunchOptions, save_thread: SaveThread) -> LocalMachine {
        let store = save_thread.store.clone();
        let preferences = Preferences::load(store.clone(), launch.name, launch.language);
        let mut machine = LocalMachine {
            canvas: Canvas::new(),
            key_labels: HashMap::new(),
            translations: Translations::for_screen(preferences.language()),
            background: Background::Backdrop,
            cover: None,
            notices: Notices::default(),
            window_input: PlayerInput::new(),
            own_stages: OwnStages::new(store.folders.stages()),
            seats: LocalSeats::new(launch.seats, &preferences, store),
            preferences,
            saved: SavedData::load(save_thread),
            clips: ClipSaver::default(),
            graphics: Graphics::new(),
            diagnostics: DiagnosticsOverlay::default(),
            platform: launch.platform,
            bind: launch.bind,
            allows_handover: launch.allows_handover,
        };
        machine.canvas.native_fields.are_wanted = !launch.platform.is_desktop();
        if launch.platform.is_phone() {
            machine.window_input.mapper.expect_touch();
        }
        machine.resources().apply_preferences();
        machine
    }

    /// Starts an empty draw list for a window of this size.
    pub fn begin_frame(&mut self, window: WindowSize, elapsed_seconds: f32) {
        let settings = self.preferences.settings();
        let zoom = settings.ui_scale.0 as f32 / 100.0;
        self.canvas.reduced_motion = settings.reduced_motion;
        let split = SplitScreen {
            window: Rect::at(Vec2::ZERO, window.pixels.as_vec2()),
            seat_count: self.seats.count(),
        };
        let viewport = Viewport::of_divided_window(window, zoom, split.part_share());
        self.canvas.begin_frame(viewport, elapsed_seconds);
        self.cover = None;
        self.window_input.mapper.bindings = self.seats.router.window_bindings();
    }

    /// Gives the canvas those of the shared sprites that are ready.
    pub fn take_up_icons(&mut self) {
        let sprites = self.graphics.shared_art.sprites();
        sprites.clone_into(&mut self.canvas.icons);
    }

    /// The resources of a screen that has the whole window.
    pub fn resources(&mut self) -> Resources<'_> {
        let input = &mut self.window_input;
        let presenter = Presenter {
            audience: Audience::Window,
            ui: Ui {
                device: input.mapper.device(),
                ..self.canvas.ui()
            },
            translations: &mut self.translations,
            key_names: KeyNames {
                bindings: input.mapper.bindings.clone(),
                labels: &self.key_labels,
            },
            background: &mut self.background,
            cover: &mut self.cover,
            is_typing: input.is_typing(),
            is_guarded: input.is_guarded(),
            notices: &mut self.notices,
        };
        Resources {
            presenter,
            input,
            seats: &mut self.seats,
            preferences: &mut self.preferences,
            saved: &mut self.saved,
            own_stages: &mut self.own_stages,
            clips: &mut self.clips,
            graphics: &mut self.graphics,
            diagnostics: &mut self.diagnostics,
            platform: self.platform,
            bind: self.bind,
            allows_handover: self.allows_handover,
        }
    }
}
