//! The settings panel. Each change is applied at once and saved.

use super::assists_rows::AssistsRows;
use super::licences::LicencesPanel;
use super::rebind::{RebindPrompt, bindings_table};
use super::settings_rows::{self, SettingsAction, SettingsTab};
use crate::assets::Msg;
use crate::bounded_text::Name;
use crate::gui::{Focus, Form, Layer, Reply, Rows};
use crate::input::{InputEvent, KeyLayout, KeyboardHalf, Nav, PadChange};
use crate::scenes::dialogs;
use crate::scenes::environment::LendsResources;
use crate::scenes::resources::{Preferences, Presenter};
use glam::{Vec2, vec2};

const PAGE_SIZE: Vec2 = vec2(760.0, 504.0);

/// The settings, in tabs.
pub struct SettingsPanel<E: LendsResources> {
    tab: SettingsTab,
    /// The name as it is being typed, before it is tidied.
    name: String,
    /// The half of the keyboard whose keys the table has, if not the usual ones.
    half: Option<KeyboardHalf>,
    assists: AssistsRows,
    form: Form,
    on_back: fn() -> Reply<E>,
}

impl<E: LendsResources> SettingsPanel<E> {
    pub fn new(preferences: &Preferences, on_back: fn() -> Reply<E>) -> SettingsPanel<E> {
        SettingsPanel {
            tab: SettingsTab::Player,
            name: preferences.given_name().to_string(),
            half: None,
            assists: AssistsRows::default(),
            form: Form::new(),
            on_back,
        }
    }

    fn rows(&mut self, cx: &mut E::Context<'_>) -> Rows<SettingsAction> {
        let resources = E::resources(cx);
        let presenter = &resources.presenter;
        let preferences = &resources.preferences;
        let back = presenter.button(Msg::Back, SettingsAction::Back);

        let mut rows = Rows::new();
        rows.header("tabs", settings_rows::tabs(self.tab, presenter))
            .on_cancel(SettingsAction::Back);
        match self.tab {
            SettingsTab::Player => {
                settings_rows::add_player_rows(&mut rows, &self.name, preferences, presenter);
                let licences = presenter.button(Msg::Licences, SettingsAction::OpenLicences);
                rows.footer("back", back).beside("licences", licences);
            }
            SettingsTab::Display => {
                settings_rows::add_display_rows(&mut rows, preferences.settings(), presenter);
                rows.footer("back", back);
            }
            SettingsTab::Sound => {
                settings_rows::add_sound_rows(&mut rows, preferences.settings(), presenter);
                rows.footer("back", back);
            }
            SettingsTab::Controls => {
                let layout = &resources.seats.router.layout;
                let bindings = bindings_table(layout, self.half, SettingsAction::Rebind, presenter);
                let keyboard = settings_rows::keyboard_chooser(self.half, presenter);
                let reset = presenter.button(Msg::ResetBindings, SettingsAction::ResetBindings);
                rows.row("bindings", bindings)
                    .row("keyboard", keyboard)
                    .row("reset", reset)
                    .beside("back", back);
            }
            SettingsTab::Assists => {
                self.assists
                    .add_to::<E, _>(&mut rows, None, SettingsAction::Assist, cx);
                rows.footer("back", back);
            }
        }
        rows
    }

    fn perform(&mut self, action: SettingsAction, cx: &mut E::Context<'_>) -> Reply<E> {
        let resources = E::resources(cx);
        match action {
            SettingsAction::ShowTab(tab) => self.tab = tab,
            SettingsAction::Change(change) => resources.change_settings(&*change),
            SettingsAction::Assist(change) => self.assists.apply(change, resources),
            SettingsAction::ChooseLanguage(language) => resources.choose_language(language),
            SettingsAction::ChooseSkin(skin) => resources.preferences.choose_skin(skin),
            SettingsAction::EditName(name) => {
                resources.preferences.rename(Name::new(&name));
                self.name = name;
            }
            SettingsAction::FinishName => {
                let to_next_row = InputEvent::Nav(Nav::Down);
                let rows = self.rows(cx);
                self.form.handle(&rows, &to_next_row, E::ui(cx));
            }
            SettingsAction::OpenKeyboard(request) => {
                return Reply::open(dialogs::keyboard(
                    request,
                    Self::perform,
                    &resources.presenter,
                ));
            }
            SettingsAction::ShowKeysOf(half) => self.half = half,
            SettingsAction::Rebind(control) => {
                let translations = &resources.presenter.translations;
                return Reply::open(RebindPrompt::new(control, self.half, translations));
            }
            SettingsAction::ResetBindings => return confirm_reset(&resources.presenter),
            SettingsAction::OpenLicences => return Reply::open(LicencesPanel::new()),
            SettingsAction::Back => return (self.on_back)(),
        }
        Reply::Stay
    }
}

impl<E: LendsResources> Layer<E> for SettingsPanel<E> {
    fn focus(&self) -> Focus {
        self.form.focus()
    }

    fn handle(&mut self, event: &InputEvent, cx: &mut E::Context<'_>) -> Reply<E> {
        let rows = self.rows(cx);
        match self.form.handle(&rows, event, E::ui(cx)) {
            Some(action) => self.perform(action, cx),
            None => Reply::Stay,
        }
    }

    fn draw(&mut self, cx: &mut E::Context<'_>) {
        let rows = self.rows(cx);
        let presenter = &mut E::resources(cx).presenter;
        let heading = presenter.translate(Msg::Settings);
        presenter.draw_form_page(heading, &mut self.form, &rows, PAGE_SIZE);
    }
}

fn confirm_reset<E: LendsResources>(presenter: &Presenter) -> Reply<E> {
    let question = presenter.translate(Msg::ResetQuestion);
    dialogs::open_confirmation::<E>(question, Msg::ResetConsequence, presenter, |cx| {
        let resources = E::resources(cx);
        resources.seats.change_pads(PadChange::ForgetAll);
        resources.change_settings(|settings| settings.set_key_layout(KeyLayout::default()));
        Reply::Close
    })
}
