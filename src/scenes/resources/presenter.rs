//! What a screen draws with: the UI, the translations, key hints and toasts.
//!
//! The layout that most screens share is in `page.rs`, and the toasts are in `toasts.rs`.

use super::PlayerInput;
use crate::assets::{Language, Msg, Translations};
use crate::draw::Rect;
use crate::gui::{Button, Chooser, Toasts, Ui};
use crate::input::{Bindings, Device, Key};
use crate::scenes::failure::Failure;
use crate::text::{Style, Text};
use crate::view::{Hint, HintBar};
use std::collections::HashMap;
use std::path::PathBuf;
use strum::VariantArray;

const MAX_TOASTS: usize = 3;

/// Everything that is needed to show something to one audience, in their language.
pub struct Presenter<'a> {
    pub audience: Audience,
    pub ui: Ui<'a>,
    pub translations: &'a mut Translations,
    pub key_names: KeyNames<'a>,
    pub background: &'a mut Background,
    /// What a replay fills the window with in this frame, if one does. Nothing under it is drawn.
    pub cover: &'a mut Option<Background>,
    /// Whether a text field has the focus, so that menus hint at other keys.
    pub(super) is_typing: bool,
    /// Whether a dialog that has opened by itself has the input, so that no screen's hints hold.
    pub(super) is_guarded: bool,
    pub(super) notices: &'a mut Notices,
}

/// Whom a screen is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Everyone at the machine.
    Window,
    /// One person, who has a device and a part of the window to themselves.
    Seat,
}

/// What is to be told to the whole machine, whichever screens come and go meanwhile.
pub(super) struct Notices {
    pub toasts: Toasts,
    /// What the toasts take at the foot of the window in this frame, in points.
    pub strip_height: f32,
    /// What the system is to open, until the platform has been told.
    pub path_to_open: Option<PathBuf>,
    /// Those that have been reported, and have no dialog yet.
    failures: Vec<Failure>,
}

impl Default for Notices {
    fn default() -> Notices {
        Notices {
            toasts: Toasts::new(MAX_TOASTS).framed(),
            strip_height: 0.0,
            path_to_open: None,
            failures: Vec::new(),
        }
    }
}

/// What fills the window behind the leaf. The root sets the backdrop, and a game sets the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Background {
    /// The NPCs behind the menus.
    Backdrop,
    /// The same, while a game loads.
    Loading,
    /// A game's arena, paused.
    StillArena,
    /// A game's arena, running or replaying.
    MovingArena,
}

impl Background {
    pub fn is_arena(self) -> bool {
        matches!(self, Background::StillArena | Background::MovingArena)
    }

    /// Whether it needs the full frame rate even though nobody is pressing anything.
    pub fn is_busy(self) -> bool {
        matches!(self, Background::Loading | Background::MovingArena)
    }
}

/// What hints call each control: the key or button that it is bound to.
#[derive(Clone)]
pub struct KeyNames<'a> {
    pub(super) bindings: Bindings,
    /// What each key says in the active keyboard layout.
    pub labels: &'a HashMap<Key, String>,
}

impl KeyNames<'_> {
    /// Unlike [`Presenter::hint_bar`], this leaves the presenter's UI free to draw with.
    pub fn hint_bar<'a>(&'a self, device: Device, translations: &'a Translations) -> HintBar<'a> {
        HintBar {
            bindings: &self.bindings,
            key_labels: self.labels,
            device,
            translations,
        }
    }
}

impl Presenter<'_> {
    /// The same presenter, for a shorter time.
    pub(super) fn reborrow(&mut self) -> Presenter<'_> {
        Presenter {
            ui: self.ui.reborrow(),
            translations: self.translations,
            key_names: self.key_names.clone(),
            background: self.background,
            cover: self.cover,
            notices: self.notices,
            ..*self
        }
    }

    /// A presenter for the seat with this input, in its part of the window.
    pub(super) fn for_seat(&mut self, input: &PlayerInput, area: Rect) -> Presenter<'_> {
        Presenter {
            audience: Audience::Seat,
            ui: self.ui.part(area, input.mapper.device()),
            translations: self.translations,
            key_names: KeyNames {
                bindings: input.mapper.bindings.clone(),
                labels: self.key_names.labels,
            },
            background: self.background,
            cover: self.cover,
            is_typing: input.is_typing(),
            is_guarded: self.is_guarded,
            notices: self.notices,
        }
    }

    pub(super) fn set_language(&mut self, language: Language) {
        if language != self.language() {
            *self.translations = Translations::for_screen(language);
        }
    }

    /// Whether the NPCs behind the menus are to be seen.
    pub fn shows_backdrop(&self) -> bool {
        !self.background.is_arena() && self.cover.is_none()
    }

    pub fn language(&self) -> Language {
        self.translations.language
    }

    pub fn translate(&self, message: Msg) -> String {
        self.translations.get(message)
    }

    pub fn text(&self, message: Msg, style: Style) -> Text {
        Text::new(self.translate(message), style)
    }

    /// A button that answers with `message`.
    pub fn button<M>(&self, label: Msg, message: M) -> Button<M> {
        Button::new(self.translate(label), message)
    }

    /// A page's Back button, which is the first of its footer.
    pub fn back_button<M>(&self, message: M) -> Button<M> {
        self.button(Msg::Back, message)
    }

    /// A chooser among all of an enum's variants, each shown by its `name`.
    pub fn chooser<T: VariantArray + Copy + PartialEq, M>(
        &self,
        label: Msg,
        name: fn(T) -> Msg,
        chosen: T,
        message: impl Fn(T) -> M + 'static,
    ) -> Chooser<T, M> {
        let options = T::VARIANTS
            .iter()
            .map(|&variant| (self.translate(name(variant)), variant));
        Chooser::new(self.translate(label), options, &chosen, message)
    }

    /// The names of the keys or buttons on the device in use.
    pub fn hint_bar(&self) -> HintBar<'_> {
        self.key_names.hint_bar(self.ui.device, self.translations)
    }

    pub fn draw_hints_in(&mut self, hints: &[Hint], area: Rect) {
        if self.is_guarded {
            return;
        }
        let hint_bar = self.key_names.hint_bar(self.ui.device, self.translations);
        hint_bar.draw(hints, area, &mut self.ui);
    }

    /// Has a dialog name a failure, over whichever screens come and go meanwhile.
    pub fn report(&mut self, failure: Failure) {
        log::warn!("{failure}");
        self.notices.failures.push(failure);
    }

    pub fn take_failures(&mut self) -> Vec<Failure> {
        std::mem::take(&mut self.notices.failures)
    }
}
