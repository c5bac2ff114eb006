//! The settings, each applied at once and saved.

use super::rebind::{self, Rebind};
use super::{NameField, skin_chooser};
use crate::assets::Msg;
use crate::gui::{Chooser, Focus, Form, Layer, Reply, Shared, Slider, Table, Tabs, Toggle, share};
use crate::input::{ArrowMode, Bindings, Control, InputEvent, Nav};
use crate::scenes::leaf::Place;
use crate::scenes::root::RootNode;
use crate::sequence::Lent;
use crate::store::{EffectsQuality, LanguageChoice, Settings};
use crate::typed::Within;
use std::rc::Rc;

#[derive(Clone, Copy)]
enum Tab {
    Player,
    Display,
    Sound,
    Controls,
}

#[derive(Clone)]
enum Choice {
    Tab(Tab),
    Set(Rc<dyn Fn(&mut Settings)>),
    Language(LanguageChoice),
    Skin(u8),
    Renamed,
    Named,
    Keyboard,
    Rebind(Control),
    ResetBindings,
    Back,
}

fn set(change: impl Fn(&mut Settings) + 'static) -> Choice {
    Choice::Set(Rc::new(change))
}

pub struct SettingsPanel<N: Place> {
    tab: Tab,
    name: NameField<Choice>,
    bindings: Shared<Table<Choice>>,
    form: Form<Choice>,
    /// What the form was laid out from, since F11 changes this setting behind its back.
    shown_full_screen: bool,
    back: fn() -> Reply<N>,
}

impl<N: Place> SettingsPanel<N> {
    pub fn new(root: &RootNode, back: fn() -> Reply<N>) -> SettingsPanel<N> {
        let name = NameField::new(root, [Choice::Renamed, Choice::Named, Choice::Keyboard]);
        let mut panel = SettingsPanel {
            tab: Tab::Player,
            name,
            bindings: share(rebind::table(root)),
            form: Form::new(),
            shown_full_screen: false,
            back,
        };
        panel.lay_out(root);
        panel
    }

    fn lay_out(&mut self, root: &RootNode) {
        let (now, say) = (root.settings(), |message| root.say(message));
        let tabs = [
            (Msg::TabPlayer, Tab::Player),
            (Msg::TabDisplay, Tab::Display),
            (Msg::TabSound, Tab::Sound),
            (Msg::TabControls, Tab::Controls),
        ];
        let form = Form::new().row(Tabs::new(
            tabs.map(|(name, tab)| (say(name), tab)),
            self.tab as usize,
            Choice::Tab,
        ));
        let back = root.button(Msg::Back, Choice::Back);
        let form = match self.tab {
            Tab::Player => {
                let languages = [
                    (say(Msg::LanguageSystem), LanguageChoice::System),
                    ("English".into(), LanguageChoice::En),
                    (say(Msg::LanguageJapanese), LanguageChoice::Ja),
                ];
                let arrows = [
                    (say(Msg::ArrowsDirections), ArrowMode::Directions),
                    (say(Msg::ArrowsTurns), ArrowMode::Turns),
                ];
                form.row(self.name.field.clone())
                    .row(skin_chooser(root, Choice::Skin))
                    .row(Chooser::new(
                        say(Msg::Language),
                        languages,
                        &now.language,
                        Choice::Language,
                    ))
                    .row(Chooser::new(
                        say(Msg::Arrows),
                        arrows,
                        &now.arrows,
                        |arrows| set(move |it| it.arrows = arrows),
                    ))
                    .foot(back)
            }
            Tab::Display => {
                let effects = [
                    (say(Msg::EffectsAuto), EffectsQuality::Auto),
                    (say(Msg::EffectsLow), EffectsQuality::Low),
                    (say(Msg::EffectsHigh), EffectsQuality::High),
                ];
                let scales = (70..=120)
                    .step_by(10)
                    .map(|percent| (format!("{percent}%"), percent));
                form.row(Toggle::new(say(Msg::FullScreen), now.full_screen, |on| {
                    set(move |it| it.full_screen = on)
                }))
                .row(Toggle::new(say(Msg::Vsync), now.vsync, |on| {
                    set(move |it| it.vsync = on)
                }))
                .row(Slider::new(
                    say(Msg::FrameCap),
                    30..=360,
                    15,
                    now.frame_cap.0,
                    |cap| set(move |it| it.frame_cap = Within(cap)),
                ))
                .row(Chooser::new(
                    say(Msg::UiScale),
                    scales,
                    &(now.ui_scale.0 / 10 * 10),
                    |percent| set(move |it| it.ui_scale = Within(percent)),
                ))
                .row(Chooser::new(
                    say(Msg::Effects),
                    effects,
                    &now.effects,
                    |effects| set(move |it| it.effects = effects),
                ))
                .row(Toggle::new(
                    say(Msg::ReducedMotion),
                    now.reduced_motion,
                    |on| set(move |it| it.reduced_motion = on),
                ))
                .foot(back)
            }
            Tab::Sound => form
                .row(Slider::new(
                    say(Msg::SoundVolume),
                    0..=100,
                    5,
                    now.sound_volume.0,
                    |level| set(move |it| it.sound_volume = Within(level)),
                ))
                .row(Slider::new(
                    say(Msg::MusicVolume),
                    0..=100,
                    5,
                    now.music_volume.0,
                    |level| set(move |it| it.music_volume = Within(level)),
                ))
                .foot(back),
            Tab::Controls => form
                .row(self.bindings.clone())
                .row(root.button(Msg::ResetBindings, Choice::ResetBindings))
                .beside(back),
        };
        self.shown_full_screen = now.full_screen;
        self.form.replace(form);
    }
}

impl<N: Place> Layer<N> for SettingsPanel<N> {
    fn focus(&self) -> Focus {
        self.form.focus()
    }

    fn handle(&mut self, event: &InputEvent, lent: &mut Lent<'_, N>) -> Reply<N> {
        let root = N::root(lent);
        match root.choice(&mut self.form, event, Choice::Back) {
            Some(Choice::Tab(tab)) => {
                self.tab = tab;
                self.lay_out(root);
            }
            Some(Choice::Set(change)) => root.change_settings(&*change),
            Some(Choice::Language(language)) => {
                root.launch.language = None;
                root.change_settings(|settings| settings.language = language);
                let fresh = SettingsPanel::new(root, self.back);
                (self.name, self.bindings) = (fresh.name, fresh.bindings);
                self.form.replace(fresh.form);
            }
            Some(Choice::Skin(skin)) => root.choose_skin(skin),
            Some(Choice::Renamed) => self.name.save(root),
            Some(Choice::Named) => _ = self.form.handle(&InputEvent::Nav(Nav::Down), &mut root.ui),
            Some(Choice::Keyboard) => return root.open_keyboard(&self.name.field),
            Some(Choice::Rebind(control)) => return Reply::open(Rebind::new(control, root)),
            Some(Choice::ResetBindings) => {
                return root.ask(
                    root.say(Msg::ResetQuestion),
                    Msg::ResetConsequence,
                    |lent| {
                        N::root(lent)
                            .change_settings(|settings| settings.set_bindings(Bindings::default()));
                        Reply::Close
                    },
                );
            }
            Some(Choice::Back) => return (self.back)(),
            None => {}
        }
        Reply::Stay
    }

    fn resume(&mut self, lent: &mut Lent<'_, N>) -> Reply<N> {
        self.name.save(N::root(lent));
        Reply::Stay
    }

    fn draw(&mut self, lent: &mut Lent<'_, N>) {
        let root = N::root(lent);
        if self.shown_full_screen != root.settings().full_screen {
            self.lay_out(root);
        }
        if let Tab::Controls = self.tab {
            self.bindings
                .borrow_mut()
                .set_rows(rebind::rows(&root.legend().0, Choice::Rebind));
        }
        root.form_page(root.say(Msg::Settings), &mut self.form, 760.0, 504.0);
    }
}
