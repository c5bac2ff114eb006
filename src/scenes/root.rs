//! The root of the tree: what every screen shares.

use super::atlas_loader::AtlasLoader;
use super::backdrop::Backdrop;
use super::failure::{self, Failure};
use super::join::JoinLeaf;
use super::leaf::{Leaf, Place, go};
use super::panels::{Purpose, SettingsPanel, StagePicker};
use super::play::{Plan, PlayNode, PlayRoute};
use super::ranking::RankingLeaf;
use super::title::TitleLeaf;
use crate::assets::{Language, Msg, Skin, Translations, generated_name};
use crate::client::Traffic;
use crate::gui::{Dialog, Eased, Focus, FocusStack, Toasts, Ui, theme};
use crate::input::{InputEvent, InputMapper, Key};
use crate::net::Bind;
use crate::protocol::{Name, Profile};
use crate::sequence::{Branch, Node, Outside, Scene, Transition};
use crate::store::{CampaignProgress, EffectsQuality, LanguageChoice, SaveThread, Settings};
use crate::text::{Align, Text};
use crate::typed::Within;
use crate::view::{HintBar, hud};
use std::collections::HashMap;

/// What the command line decided. Its name and language hold until the player changes them.
pub struct LaunchOptions {
    pub bind: Bind,
    pub name: Option<String>,
    pub language: Option<Language>,
}

pub enum RootRoute {
    Title,
    /// SelectStage for a game of one's own, and Join for someone else's, starting from this plan.
    Prepare(Plan),
    Ranking,
    Settings,
    Play(Plan),
    /// Back on the screen that the plan was made on, under a dialog that says why.
    Failed(Plan, Failure),
}

pub struct RootNode {
    pub ui: Ui,
    pub translations: Translations,
    pub mapper: InputMapper,
    pub key_labels: HashMap<Key, String>,
    pub launch: LaunchOptions,
    settings: Settings,
    pub progress: CampaignProgress,
    pub save_thread: SaveThread,
    pub art: AtlasLoader,
    backdrop: Backdrop,
    toasts: Toasts,
    pub spare_name: String,
    spare_skin: u8,
    pub has_gpu: bool,
    /// Counts the resets of the render device.
    pub device: u32,
    pub shows_diagnostics: bool,
    /// In seconds, smoothed.
    frame_time: f32,
    /// Hides the cut between the backdrop and a game's arena; with which of them was last shown.
    curtain: (Eased, bool),
    pub scene: &'static str,
    pub focus: Focus,
    /// How many layers the leaf has open.
    pub depth: usize,
    pub this_frame: ThisFrame,
}

/// What the scenes below have said in this frame.
#[derive(Default)]
pub struct ThisFrame {
    pub arena_is_shown: bool,
    pub arena_is_moving: bool,
    /// How many batches the arena took, without its HUD.
    pub world_batches: usize,
    pub traffic: Option<Traffic>,
    pub rumble: f32,
}

impl RootNode {
    pub fn new(launch: LaunchOptions, scribe: SaveThread) -> RootNode {
        let settings = scribe.store.settings();
        let mut root = RootNode {
            ui: Ui::new(),
            translations: Translations::new(language(&launch, &settings)),
            mapper: InputMapper::default(),
            key_labels: HashMap::new(),
            launch,
            settings,
            progress: scribe.store.progress(),
            save_thread: scribe,
            art: AtlasLoader::new(None),
            backdrop: Backdrop::new(),
            toasts: Toasts::new(3),
            spare_name: generated_name(rand::random()),
            spare_skin: rand::random_range(0..Skin::CHOICES),
            has_gpu: false,
            device: 0,
            shows_diagnostics: false,
            frame_time: 0.0,
            curtain: Default::default(),
            scene: "",
            focus: Focus::DISCARD,
            depth: 0,
            this_frame: ThisFrame::default(),
        };
        root.apply_settings();
        root
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Applies a change at once, and saves it.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if before != self.settings {
            self.save_thread
                .store
                .change_settings(&before, &self.settings);
        }
        self.apply_settings();
    }

    /// Empty if the player has given none.
    pub fn given_name(&self) -> Name {
        Name::new(self.launch.name.as_ref().unwrap_or(&self.settings.name))
    }

    pub fn rename(&mut self, name: Name) {
        if name != self.given_name() {
            self.launch.name = None;
            self.change_settings(|settings| settings.name = name.to_string());
        }
    }

    pub fn profile(&self) -> Profile {
        let name = Some(self.given_name()).filter(|name| !name.is_empty());
        let skin = (self.settings.skin.0 as u8)
            .checked_sub(1)
            .unwrap_or(self.spare_skin);
        Profile {
            name: name.unwrap_or_else(|| Name::new(&self.spare_name)),
            skin,
        }
    }

    pub fn choose_skin(&mut self, skin: u8) {
        self.change_settings(|settings| settings.skin = Within(i32::from(skin) + 1));
    }

    pub fn has_high_effects(&self) -> bool {
        self.settings.effects == EffectsQuality::High
            || (self.settings.effects == EffectsQuality::Auto && self.has_gpu)
    }

    pub fn say(&self, message: Msg) -> String {
        self.translations.get(message)
    }

    pub fn toast(&mut self, text: String) {
        self.toasts
            .push(Text::new(text, theme::BODY).centred().wrapped(), 5.0);
    }

    pub fn legend(&mut self) -> (HintBar<'_>, &mut Ui) {
        (
            HintBar {
                bindings: &self.mapper.bindings,
                labels: &self.key_labels,
                device: self.ui.device,
                translations: &self.translations,
            },
            &mut self.ui,
        )
    }

    pub fn enter_leaf(&mut self, path: &'static str, focus: (Focus, usize)) {
        log::info!("scene={path}");
        // No stack is this shallow, so the input state starts anew even if its name is the same.
        (self.scene, self.depth) = (path, 0);
        self.set_focus(focus);
    }

    /// With each change, whatever is held is let go, so nothing leaks from one state into the next.
    pub fn set_focus(&mut self, (focus, depth): (Focus, usize)) {
        if self.focus != focus || self.depth == 0 {
            log::info!("focus={}", focus.name);
        }
        if (self.focus, self.depth) != (focus, depth) {
            (self.focus, self.depth) = (focus, depth);
            self.mapper.set_mode(focus.mode);
        }
    }

    fn apply_settings(&mut self) {
        let language = language(&self.launch, &self.settings);
        if language != self.translations.language {
            self.translations = Translations::new(language);
        }
        (self.mapper.bindings, self.mapper.arrows) =
            (self.settings.bindings(), self.settings.arrows);
        self.ui.reduced_motion = self.settings.reduced_motion;
    }
}

fn screen_for(plan: Plan, root: &RootNode) -> (&'static str, FocusStack<RootNode>) {
    match plan {
        Plan::Join { address, password } => (
            "Root/Join",
            FocusStack::new(JoinLeaf::new(&address, &password, root)),
        ),
        Plan::Own(hosting) => {
            let purpose = if hosting.is_open {
                Purpose::Host
            } else {
                Purpose::Solo
            };
            let play = |hosting| go(RootRoute::Play(Plan::Own(hosting)));
            (
                "Root/SelectStage",
                FocusStack::new(StagePicker::new(purpose, hosting, root, play, || {
                    go(RootRoute::Title)
                })),
            )
        }
    }
}

fn language(launch: &LaunchOptions, settings: &Settings) -> Language {
    launch.language.unwrap_or_else(|| match settings.language {
        LanguageChoice::System => Language::of_system(),
        LanguageChoice::En => Language::En,
        LanguageChoice::Ja => Language::Ja,
    })
}

impl Node for RootNode {
    type Parent = Outside<InputEvent>;
    type Above = std::convert::Infallible;
    type Event = InputEvent;
    type Route = RootRoute;
    type Lent<'a> = &'a mut RootNode;

    fn lend<'a>(&'a mut self, (): &'a mut ()) -> &'a mut RootNode {
        self
    }

    fn enter(route: RootRoute, root: &mut &mut RootNode) -> Box<dyn Scene<RootNode>> {
        let (path, stack) = match route {
            RootRoute::Play(plan) => {
                return Box::new(Branch::enter(
                    PlayNode::new(plan, root),
                    PlayRoute::Load(None),
                    root,
                ));
            }
            RootRoute::Title => ("Root/Title", FocusStack::new(TitleLeaf::new(root))),
            RootRoute::Prepare(plan) => screen_for(plan, root),
            RootRoute::Ranking => ("Root/Ranking", FocusStack::new(RankingLeaf::new(root))),
            RootRoute::Settings => (
                "Root/Settings",
                FocusStack::new(SettingsPanel::new(root, || go(RootRoute::Title))),
            ),
            RootRoute::Failed(plan, failure) => {
                log::warn!("{failure}");
                let ((title, body), (path, stack)) = (
                    failure::explain(&failure, &root.translations),
                    screen_for(plan, root),
                );
                (
                    path,
                    stack.with(Dialog::notice(title, body, root.say(Msg::Ok))),
                )
            }
        };
        Leaf::enter(path, stack, root)
    }

    fn update(root: &mut &mut RootNode) -> Transition<RootNode> {
        root.art.update(&root.ui, root.device);
        root.ui.icons.clone_from(&root.art.sprites);
        root.frame_time += (root.ui.elapsed - root.frame_time) * 0.05;
        while let Ok(trouble) = root.save_thread.troubles.try_recv() {
            root.toast(failure::tell(&trouble, &root.translations));
        }
        Transition::Stay
    }

    fn draw_behind(root: &mut &mut RootNode) {
        if !root.this_frame.arena_is_shown {
            let high_effects = root.has_high_effects();
            root.backdrop
                .draw(&root.translations, high_effects, root.device, &mut root.ui);
        }
    }

    fn draw_over(root: &mut &mut RootNode) {
        if root.curtain.1 != root.this_frame.arena_is_shown {
            root.curtain = (Eased(2.0), root.this_frame.arena_is_shown);
        }
        let darkness = root.curtain.0.toward(0.0, &root.ui);
        root.ui.dim(darkness);
        root.toasts.age(&root.ui);
        let area = root
            .ui
            .screen
            .centred(760.0, root.ui.screen.height() - 2.0 * theme::PAD);
        root.toasts.draw(area, Align::Centre, false, &mut root.ui);
        if root.shows_diagnostics {
            hud::draw_diagnostics(
                root.this_frame.traffic,
                root.frame_time,
                &root.translations,
                &mut root.ui,
            );
        }
    }
}

impl Place for RootNode {
    fn root<'a>(root: &'a mut &mut RootNode) -> &'a mut RootNode {
        root
    }
}
