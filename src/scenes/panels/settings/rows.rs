//! The rows of the settings panel. A new setting is one more row in its tab's function.

use super::bindings_table::BindingList;
use crate::assets::Msg;
use crate::gui::{Chooser, KeyboardRequest, Rows, Slider, Tabs, TextFieldMessages, Toggle};
use crate::input::{ArrowMode, Control};
use crate::scenes::panels::assists_rows::{AssistChange, PANE_WIDTH, add_ui_scale_rows};
use crate::scenes::panels::profile::{name_field, skin_chooser};
use crate::scenes::resources::{PlatformKind, Preferences, Presenter};
use crate::store::{EffectsQuality, LanguageChoice, Settings};
use crate::typed::Within;
use crate::view::WornSkin;
use std::ops::RangeInclusive;
use std::rc::Rc;
use strum::VariantArray;

const FRAME_CAPS: RangeInclusive<i32> = 30..=360;
const FRAME_CAP_STEP: i32 = 15;
const VOLUMES_PERCENT: RangeInclusive<i32> = 0..=100;
const VOLUME_STEP_PERCENT: i32 = 5;

/// A page of the settings, in the order of the tabs.
#[derive(Clone, Copy, PartialEq, VariantArray)]
pub enum SettingsTab {
    Player,
    Display,
    Sound,
    Controls,
    Assists,
}

impl SettingsTab {
    fn label(self) -> Msg {
        match self {
            SettingsTab::Player => Msg::TabPlayer,
            SettingsTab::Display => Msg::TabDisplay,
            SettingsTab::Sound => Msg::TabSound,
            SettingsTab::Controls => Msg::TabControls,
            SettingsTab::Assists => Msg::Assists,
        }
    }
}

/// What the settings' form answers with.
#[derive(Clone)]
pub enum SettingsAction {
    ShowTab(SettingsTab),
    /// A change that needs nothing more than to be applied and saved.
    Change(Rc<dyn Fn(&mut Settings)>),
    Assist(AssistChange),
    ChooseLanguage(LanguageChoice),
    ChooseSkin(WornSkin),
    EditName(String),
    FinishName,
    OpenKeyboard(KeyboardRequest<SettingsAction>),
    ListBindings(BindingList),
    Rebind(Control),
    ResetBindings,
    OpenLicences,
    Back,
}

fn change(apply: impl Fn(&mut Settings) + 'static) -> SettingsAction {
    SettingsAction::Change(Rc::new(apply))
}

pub fn tabs(
    shown: SettingsTab,
    platform: PlatformKind,
    presenter: &Presenter,
) -> Tabs<SettingsTab, SettingsAction> {
    let tabs = SettingsTab::VARIANTS
        .iter()
        .filter(|&&tab| tab != SettingsTab::Controls || !platform.is_phone())
        .map(|&tab| (presenter.translate(tab.label()), tab));
    Tabs::new(tabs, &shown, SettingsAction::ShowTab)
}

pub fn add_player_rows(
    rows: &mut Rows<SettingsAction>,
    typed_name: &str,
    preferences: &Preferences,
    platform: PlatformKind,
    presenter: &Presenter,
) {
    let settings = preferences.settings();
    let name_actions = TextFieldMessages {
        changed: SettingsAction::EditName,
        submitted: SettingsAction::FinishName,
        needs_keyboard: SettingsAction::OpenKeyboard,
    };
    let name = name_field(typed_name, name_actions, preferences, presenter);
    let skin = skin_chooser(
        preferences.skin(),
        SettingsAction::ChooseSkin,
        preferences,
        presenter,
    );
    let language = Chooser::new(
        presenter.translate(Msg::Language),
        [
            (
                presenter.translate(Msg::LanguageSystem),
                LanguageChoice::System,
            ),
            ("English".to_owned(), LanguageChoice::En),
            (
                presenter.translate(Msg::LanguageJapanese),
                LanguageChoice::Ja,
            ),
        ],
        &settings.language,
        SettingsAction::ChooseLanguage,
    );
    let arrows = Chooser::new(
        presenter.translate(Msg::Arrows),
        [
            (
                presenter.translate(Msg::ArrowsDirections),
                ArrowMode::Directions,
            ),
            (presenter.translate(Msg::ArrowsTurns), ArrowMode::Turns),
        ],
        &settings.arrows,
        |mode| change(move |settings| settings.arrows = mode),
    );
    let recording = Toggle::new(
        presenter.translate(Msg::RecordReplays),
        settings.record_replays,
        |is_on| change(move |settings| settings.record_replays = is_on),
    );

    let taking_over = Toggle::new(
        presenter.translate(Msg::TakeOverGames),
        settings.take_over_games,
        |is_on| change(move |settings| settings.take_over_games = is_on),
    );

    rows.pane(PANE_WIDTH, 1.0)
        .row("name", name)
        .row("skin", skin)
        .row("language", language);
    if !platform.is_phone() {
        rows.pane(PANE_WIDTH, 1.0).row("arrows", arrows);
    }
    if platform.is_desktop() {
        rows.row("recording", recording)
            .row("taking over", taking_over);
    }
}

pub fn add_display_rows(
    rows: &mut Rows<SettingsAction>,
    settings: &Settings,
    platform: PlatformKind,
    presenter: &Presenter,
) {
    let full_screen = Toggle::new(
        presenter.translate(Msg::FullScreen),
        settings.full_screen,
        |is_on| change(move |settings| settings.full_screen = is_on),
    );
    let vsync = Toggle::new(presenter.translate(Msg::Vsync), settings.vsync, |is_on| {
        change(move |settings| settings.vsync = is_on)
    });
    let frame_cap = Slider::new(
        presenter.translate(Msg::FrameCap),
        FRAME_CAPS,
        FRAME_CAP_STEP,
        settings.frame_cap.0,
        |cap| change(move |settings| settings.frame_cap = Within(cap)),
    );
    let effects = Chooser::new(
        presenter.translate(Msg::Effects),
        [
            (presenter.translate(Msg::EffectsAuto), EffectsQuality::Auto),
            (presenter.translate(Msg::EffectsLow), EffectsQuality::Low),
            (presenter.translate(Msg::EffectsHigh), EffectsQuality::High),
        ],
        &settings.effects,
        |quality| change(move |settings| settings.effects = quality),
    );
    let reduced_motion = Toggle::new(
        presenter.translate(Msg::ReducedMotion),
        settings.reduced_motion,
        |is_on| change(move |settings| settings.reduced_motion = is_on),
    );
    let scale = |percent| SettingsAction::Assist(AssistChange::UiScale(percent));
    let footer = Toggle::new(
        presenter.translate(Msg::FooterInPlay),
        settings.footer_in_play,
        |is_on| change(move |settings| settings.footer_in_play = is_on),
    );

    rows.pane(PANE_WIDTH, 1.0);
    add_ui_scale_rows(rows, settings, scale, presenter);
    rows.row("effects", effects)
        .row("reduced motion", reduced_motion)
        .row("footer", footer);
    if platform.has_full_screen() {
        rows.pane(PANE_WIDTH, 1.0).row("full screen", full_screen);
    }
    // A browser paces the frames itself.
    if platform.is_desktop() {
        rows.row("vsync", vsync).row("frame cap", frame_cap);
    }
}

pub fn add_sound_rows(
    rows: &mut Rows<SettingsAction>,
    settings: &Settings,
    platform: PlatformKind,
    presenter: &Presenter,
) {
    let sound_volume = Slider::new(
        presenter.translate(Msg::SoundVolume),
        VOLUMES_PERCENT,
        VOLUME_STEP_PERCENT,
        settings.sound_volume.0,
        |percent| change(move |settings| settings.sound_volume = Within(percent)),
    );
    let music_volume = Slider::new(
        presenter.translate(Msg::MusicVolume),
        VOLUMES_PERCENT,
        VOLUME_STEP_PERCENT,
        settings.music_volume.0,
        |percent| change(move |settings| settings.music_volume = Within(percent)),
    );
    let silence = Toggle::new(
        presenter.translate(Msg::SilentInBackground),
        settings.silent_in_background,
        |is_on| change(move |settings| settings.silent_in_background = is_on),
    );
    rows.row("sounds", sound_volume).row("music", music_volume);
    if !platform.is_phone() {
        rows.row("silence", silence);
    }
}
