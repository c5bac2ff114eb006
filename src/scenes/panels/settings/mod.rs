//! The settings panel. Each change is applied at once and saved.

mod bindings_table;
#[cfg_attr(web, path = "licences_web.rs")]
mod licences;
mod rows;

use super::assists_rows::{AssistsRows, TWO_PANE_PAGE_WIDTH};
use super::rebind::RebindPrompt;
use crate::assets::Msg;
use crate::bounded_text::Name;
use crate::gui::{Focus, Form, Layer, Reply, Rows};
use crate::input::{InputEvent, KeyLayout, Nav, PadChange};
use crate::scenes::dialogs;
use crate::scenes::environment::LendsResources;
use crate::scenes::resources::{Preferences, Presenter};
use bindings_table::{BindingList, bindings_table, list_chooser};
use glam::{Vec2, vec2};

use rows::{SettingsAction, SettingsTab};

const PAGE_SIZE: Vec2 = vec2(780.0, 580.0);
/// How much wider than a button of the footer the chooser between them is.
const CHOOSER_WEIGHT: f32 = 3.0;

/// The settings, in tabs.
pub struct SettingsPanel<E: LendsResources> {
    tab: SettingsTab,
    /// The name as it is being typed, before it is tidied.
    name: String,
    bindings: BindingList,
    assists: AssistsRows,
    form: Form,
    on_back: fn() -> Reply<E>,
}

impl<E: LendsResources> SettingsPanel<E> {
    pub fn new(preferences: &Preferences, on_back: fn() -> Reply<E>) -> SettingsPanel<E> {
        SettingsPanel {
            tab: SettingsTab::Player,
            name: preferences.given_name().to_string(),
            bindings: BindingList::Keys,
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
        rows.header("tabs", rows::tabs(self.tab, resources.platform, presenter))
            .on_cancel(SettingsAction::Back);
        match self.tab {
            SettingsTab::Player => {
                rows::add_player_rows(
                    &mut rows,
                    &self.name,
                    preferences,
                    resources.platform,
                    presenter,
                );
                let licences = presenter.button(Msg::Licences, SettingsAction::OpenLicences);
                rows.footer("back", back).beside("licences", licences);
            }
            SettingsTab::Display => {
                rows::add_display_rows(
                    &mut rows,
                    preferences.settings(),
                    resources.platform,
                    presenter,
                );
                rows.footer("back", back);
            }
            SettingsTab::Sound => {
                rows::add_sound_rows(
                    &mut rows,
                    preferences.settings(),
                    resources.platform,
                    presenter,
                );
                rows.footer("back", back);
            }
            SettingsTab::Controls => {
                let layout = &resources.seats.router.layout;
                let table =
                    bindings_table(layout, self.bindings, SettingsAction::Rebind, presenter);
                let list = list_chooser(self.bindings, SettingsAction::ListBindings, presenter);
                let reset = presenter.button(Msg::ResetBindings, SettingsAction::ResetBindings);
                // A low screen has no line to spare for the chooser.
                if presenter.ui.is_low_and_wide() {
                    rows.row("bindings", table).footer("back", back);
                    rows.beside("list", list).weighted(CHOOSER_WEIGHT);
                } else {
                    rows.row("list", list)
                        .row("bindings", table)
                        .footer("back", back);
                }
                rows.beside("reset", reset);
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
            SettingsAction::ListBindings(list) => self.bindings = list,
            SettingsAction::Rebind(control) => {
                let translations = &resources.presenter.translations;
                return Reply::open(RebindPrompt::new(
                    control,
                    self.bindings.half(),
                    translations,
                ));
            }
            SettingsAction::ResetBindings => return confirm_reset(&resources.presenter),
            SettingsAction::OpenLicences => return licences::open(&resources.presenter),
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
        let mut size = PAGE_SIZE;
        if presenter.ui.is_low() {
            size.x = TWO_PANE_PAGE_WIDTH;
        }
        presenter.draw_form_page(heading, &mut self.form, &rows, size);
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
