//! The context that a screen is called with.

use super::clips::ClipSaver;
use super::diagnostics::DiagnosticsOverlay;
use super::graphics::Graphics;
use super::quality::QualityStep;
use super::{
    Audience, LocalSeats, OwnStages, PlatformKind, PlayerInput, Preferences, Presenter, SavedData,
};

use crate::draw::Rect;
use crate::gui::Focus;
use crate::input::{Device, SeatDevice, SeatId};
use crate::net::Bind;
use crate::store::{EffectsQuality, LanguageChoice, Settings};
use crate::view::{DetailLevel, SplitScreen};

/// What a screen works with. The presenter and the input are its audience's own, and the rest is the
/// whole machine's.
pub struct Resources<'a> {
    pub presenter: Presenter<'a>,
    pub input: &'a mut PlayerInput,
    pub seats: &'a mut LocalSeats,
    pub preferences: &'a mut Preferences,
    pub saved: &'a mut SavedData,
    pub own_stages: &'a mut OwnStages,
    pub clips: &'a mut ClipSaver,
    pub graphics: &'a mut Graphics,
    pub diagnostics: &'a mut DiagnosticsOverlay,
    pub platform: PlatformKind,
    /// The interfaces that this program's sockets may use.
    pub bind: Bind,
    /// Whether a game may move from this machine, or to it.
    pub allows_handover: bool,
}

/// Where one person sits.
pub struct SeatPlace {
    /// From one.
    pub number: usize,
    /// `None` for a seat that waits for one.
    pub device: Option<SeatDevice>,
    /// Their part of the window.
    pub area: Rect,
}

impl Resources<'_> {
    /// The same resources, for a shorter time.
    pub fn reborrow(&mut self) -> Resources<'_> {
        Resources {
            presenter: self.presenter.reborrow(),
            input: self.input,
            seats: self.seats,
            preferences: self.preferences,
            saved: self.saved,
            own_stages: self.own_stages,
            clips: self.clips,
            graphics: self.graphics,
            diagnostics: self.diagnostics,
            ..*self
        }
    }

    /// The resources of one person, who has this input and sits at this place.
    pub fn for_seat<'a>(
        &'a mut self,
        input: &'a mut PlayerInput,
        place: SeatPlace,
    ) -> Resources<'a> {
        input.seat_number = Some(place.number);
        input.mapper.arrows = self.preferences.settings().arrows;
        input.mapper.assume(place.device);
        let owner = place
            .device
            .and_then(|device| self.seats.router.owner_of(device));
        input
            .mapper
            .set_assists(self.seats.assists(owner, self.preferences));
        if let Some(device) = place.device {
            input.mapper.bindings = self.seats.router.bindings_of(device);
        }
        Resources {
            presenter: self.presenter.for_seat(input, place.area),
            input,
            seats: self.seats,
            preferences: self.preferences,
            saved: self.saved,
            own_stages: self.own_stages,
            clips: self.clips,
            graphics: self.graphics,
            diagnostics: self.diagnostics,
            ..*self
        }
    }

    /// Calls `draw`, and keeps what it draws inside this audience's part of the window.
    pub fn draw_clipped(&mut self, draw: impl FnOnce(&mut Resources)) {
        self.presenter.ui.list.viewport = Some(self.presenter.ui.screen);
        draw(self);
        self.presenter.ui.list.viewport = None;
    }

    /// How the window is divided among the seats that are taken.
    pub fn split_screen(&self) -> SplitScreen {
        SplitScreen {
            window: self.presenter.ui.window,
            seat_count: self.seats.count(),
        }
    }

    /// The window's keys follow the settings, and who has which half of the keyboard. A seat's are
    /// set by [`Self::for_seat`].
    pub fn apply_bindings(&mut self) {
        if self.presenter.audience == Audience::Window {
            self.input.mapper.bindings = self.seats.router.window_bindings();
            self.presenter.key_names.bindings = self.input.mapper.bindings.clone();
        }
    }

    /// The seat that has the gamepad or the pointer which was used last, or else the first.
    pub fn seat_in_hand(&self) -> Option<SeatId> {
        let mapper = &self.input.mapper;
        let device = match mapper.device() {
            Device::Pad => mapper.pad().map(SeatDevice::Pad),
            Device::Mouse | Device::Touch => Some(SeatDevice::Pointer),
            Device::Keyboard => None,
        };
        let owner = device.and_then(|device| self.seats.router.owner_of(device));
        owner.or_else(|| self.seats.ids().first().copied())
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
        self.presenter.is_typing = self.input.is_typing();
    }

    pub fn quality_step(&self) -> QualityStep {
        match self.preferences.settings().effects {
            EffectsQuality::Auto => self.graphics.quality.step(),
            EffectsQuality::Low => QualityStep::Plain,
            EffectsQuality::High => QualityStep::Rich,
        }
    }

    pub fn detail_level(&self) -> DetailLevel {
        match self.quality_step() {
            QualityStep::Coarse | QualityStep::Plain => DetailLevel::Low,
            QualityStep::Rich => DetailLevel::High,
        }
    }

    pub(super) fn apply_preferences(&mut self) {
        let settings = self.preferences.settings();
        self.input.mapper.arrows = settings.arrows;
        self.seats.router.layout = settings.key_layout();
        self.presenter.set_language(self.preferences.language());
        self.apply_bindings();
    }
}
