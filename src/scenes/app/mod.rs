//! The whole game as the window's loop sees it: events and a time in, a draw list and sounds out.

mod effects;
#[cfg(not(web))]
mod files;
mod input;
mod window_focus;

use super::alerts::{Alerts, CloseConfirmed};
use super::failure::Task;
use super::game_status::GameStatus;
use super::idle::IdleTime;
use super::pad_setup::PadSetup;
use super::play::PlayNode;
use super::resources::{LaunchOptions, LocalMachine, QualityStep, Resources};
use super::root::{HomeRoutes, RootNode, RootRoute};
use super::screenshots::ScreenshotSaver;
use super::seats::{SeatCards, seat_screen};
use super::worker::{WorkError, WorkProgress, Worker};
use crate::assets;
use crate::draw::{DrawList, Image, Rect, TextureChange};
use crate::gui::{NativeField, WindowSize};
use crate::input::{DeviceEvent, InputMode, Rumble, SeatScreen};
use crate::sequence::Tree;
use crate::sound::{Sound, SoundBank, Volumes};
use crate::store::{SaveThread, Settings};
use crate::text::Fonts;
use std::path::PathBuf;
use std::time::Duration;
use window_focus::WindowFocus;

/// A longer frame counts as this long, so that after a stall animations go on from where they were.
const MAX_FRAME_TIME: Duration = Duration::from_millis(100);
/// A close this soon after the last is a double click or a held key, and not an answer.
const REPEATED_CLOSE_SECONDS: f32 = 0.75;

/// The scene tree, and what every frame does around it. It knows no platform.
pub struct App {
    tree: Tree<RootNode>,
    alerts: Alerts,
    cards: SeatCards,
    pad_setup: PadSetup,
    window_focus: WindowFocus,
    /// Started once the art is there, so that the title waits for neither sounds nor icon.
    late_assets: Option<Worker<anyhow::Result<LateAssets>>>,
    screenshots: ScreenshotSaver,
    since_last_input: IdleTime,
    /// Set by the screenshot key, until the frame's output has passed it on.
    wants_screenshot: bool,
    /// Set once the window is to close, which the next frame does.
    is_closing: bool,
    seconds_since_close_request: f32,
}

/// The sounds and the window's icon.
pub struct LateAssets {
    pub sounds: SoundBank,
    /// The window's icon.
    pub icon: Option<Image>,
}

/// What the platform is to do for one frame.
pub struct FrameOutput<'a> {
    pub list: &'a DrawList,
    pub textures: Vec<TextureChange>,
    pub sounds: Vec<Sound>,
    pub volumes: Volumes,
    /// Given once, in the frame in which they are ready.
    pub late_assets: Option<LateAssets>,
    /// Where text is being typed, in fractions of the window's size.
    pub caret: Option<Rect>,
    #[cfg_attr(not(web), allow(dead_code))]
    pub native_fields: &'a [NativeField],
    /// Text for the clipboard.
    pub copied: Option<String>,
    /// A folder or a file for the system to open.
    pub path_to_open: Option<PathBuf>,
    pub rumbles: Vec<Rumble>,
    /// Whether the mouse is steering a snake, and so must stay in the window.
    pub confines_pointer: bool,
    pub wants_screenshot: bool,
    pub settings: &'a Settings,
    /// Nobody is playing or pressing anything, so fewer frames will do.
    pub is_idle: bool,
    /// Whether the machine is so slow that the next frames should have fewer pixels.
    #[cfg_attr(not(web), allow(dead_code))]
    pub wants_fewer_pixels: bool,
    /// How many of the list's batches the arena took, without its HUD.
    pub world_batches: usize,
    /// How many texts have been rasterised since the start.
    pub text_uploads: u64,
}

impl App {
    pub fn new(
        launch: LaunchOptions,
        save_thread: SaveThread,
        home: impl HomeRoutes + 'static,
        first: RootRoute,
    ) -> App {
        let root = RootNode::new(LocalMachine::new(launch, save_thread), Box::new(home));
        App {
            tree: Tree::enter(root, first),
            alerts: Alerts::new(),
            cards: SeatCards::default(),
            pad_setup: PadSetup::default(),
            window_focus: WindowFocus::default(),
            late_assets: None,
            screenshots: ScreenshotSaver::default(),
            since_last_input: IdleTime::ZERO,
            wants_screenshot: false,
            is_closing: false,
            seconds_since_close_request: 0.0,
        }
    }

    /// Says where the letters come from that the embedded font lacks.
    pub fn use_fonts(&mut self, fonts: Fonts) {
        if let Some(root) = self.tree.root() {
            root.machine.canvas.text_cache.use_fonts(fonts);
        }
    }

    /// `key_labels` is what each key says in the active keyboard layout. Outside a secure context a
    /// page cannot learn that.
    #[cfg(not(web))]
    pub fn set_key_labels(
        &mut self,
        key_labels: std::collections::HashMap<crate::input::Key, String>,
    ) {
        if let Some(root) = self.tree.root() {
            root.machine.key_labels = key_labels;
        }
    }

    /// The player has asked to close the window. A host with guests is asked first, unless that
    /// question is open already.
    pub fn request_close(&mut self) {
        let seconds_since_last = std::mem::take(&mut self.seconds_since_close_request);
        let game = self.game_status();
        if self.alerts.is_asking_to_close() {
            self.is_closing |= seconds_since_last >= REPEATED_CLOSE_SECONDS;
        } else if game.has_guests
            && let Some(handover) = game.handover
            && let Some(mut resources) = resources_of(&mut self.tree)
        {
            self.alerts.ask_to_close(handover, &mut resources);
        } else {
            self.is_closing = true;
        }
    }

    /// Has the game that this window hosts, if any, end with the window and not be handed over.
    pub fn end_for_all(&self) {
        if let Some(handover) = self.game_status().handover {
            handover.end_for_all();
        }
    }

    /// How the present game stands, if there is one.
    pub(super) fn game_status(&self) -> GameStatus {
        match self.tree.find() {
            Some(PlayNode::Connected(game)) => game.status(),
            Some(PlayNode::Connecting(_)) | None => GameStatus::default(),
        }
    }

    /// The way that the player's snake is drawn facing, if they have one.
    #[cfg(not(web))]
    pub fn own_facing(&self) -> Option<crate::arena::Angle> {
        match self.tree.find()? {
            PlayNode::Connected(game) => Some(game.session().state().own()?.facing),
            PlayNode::Connecting(_) => None,
        }
    }

    /// The platform has entered or left full screen by itself, or has refused to.
    #[cfg(web)]
    pub fn note_full_screen(&mut self, is_on: bool) {
        if let Some(mut resources) = resources_of(&mut self.tree)
            && resources.preferences.settings().full_screen != is_on
        {
            resources.change_settings(|settings| settings.full_screen = is_on);
        }
    }

    /// The render device has lost every texture.
    pub fn reset_device(&mut self) {
        if let Some(resources) = resources_of(&mut self.tree) {
            resources.graphics.device_generation += 1;
            resources.presenter.ui.text_cache.clear();
        }
    }

    /// Runs one frame in a window of this size. `None` once the player has quit.
    pub fn frame(
        &mut self,
        inputs: Vec<DeviceEvent>,
        window: WindowSize,
        elapsed: Duration,
    ) -> Option<FrameOutput<'_>> {
        if self.is_closing {
            return None;
        }
        let seconds = elapsed.min(MAX_FRAME_TIME).as_secs_f32();
        self.seconds_since_close_request += elapsed.as_secs_f32();
        self.tree.root()?.machine.begin_frame(window, seconds);

        self.handle_inputs(inputs, seconds)?;
        self.update()?;
        self.draw()?;
        self.finish_frame()
    }

    fn update(&mut self) -> Option<()> {
        self.tree.update();
        let game = self.game_status();

        let root = self.tree.root()?;
        self.screenshots
            .update(&mut root.machine.resources().presenter);
        root.update_after_child();
        let resources = &mut root.machine.resources();
        root.home.follow_game(&game, resources);
        self.cards.update(resources);
        self.pad_setup
            .update(resources.presenter.ui.elapsed_seconds);
        if let Some(CloseConfirmed) = self.alerts.update(game.carry_on_offer, resources) {
            self.is_closing = true;
        }
        Some(())
    }

    fn draw(&mut self) -> Option<()> {
        let game = self.game_status();
        let resources = &mut resources_of(&mut self.tree)?;
        if self.alerts.is_showing_replay(resources) {
            self.alerts.draw(resources);
            self.pad_setup.draw(&mut resources.presenter);
            draw_notices(&game, resources);
            return Some(());
        }

        self.tree.draw();
        let resources = &mut resources_of(&mut self.tree)?;
        draw_notices(&game, resources);
        self.cards.draw(resources);
        self.alerts.draw(resources);
        self.pad_setup.draw(&mut resources.presenter);
        Some(())
    }

    fn poll_late_assets(&mut self) -> Option<LateAssets> {
        let resources = &mut resources_of(&mut self.tree)?;
        let art = &resources.graphics.shared_art;
        if !art.is_up_to_date() && art.failure().is_none() {
            return None;
        }
        let worker = self
            .late_assets
            .get_or_insert_with(|| Worker::in_steps(load_late_assets));
        match worker
            .poll()?
            .and_then(|loaded| loaded.map_err(WorkError::from))
        {
            Ok(late_assets) => Some(late_assets),
            Err(cause) => {
                resources.presenter.report(Task::Sounds.failed(cause));
                None
            }
        }
    }

    fn finish_frame(&mut self) -> Option<FrameOutput<'_>> {
        let late_assets = self.poll_late_assets();
        let root = self.tree.root()?;
        let mut resources = root.machine.resources();
        let path_to_open = resources.presenter.take_path_to_open();
        let is_typing =
            resources.input.focus().mode == InputMode::Text || self.cards.typing_device().is_some();
        let caret = is_typing.then(|| caret_in_window(&resources));
        let rumbles = resources.input.take_rumble().into_iter();
        let rumbles = rumbles.chain(root.seat_inputs.take_rumbles()).collect();
        let confines_pointer = if seat_screen(&resources) == SeatScreen::Split {
            root.seat_inputs.is_any_steered_by_mouse()
        } else {
            resources.input.mapper.is_steered_by_mouse()
        };
        let wants_fewer_pixels = resources.quality_step() == QualityStep::Coarse;
        let world_batches = resources.diagnostics.world_batches;
        let presenter = resources.presenter;
        let idle_time = if presenter.cover.unwrap_or(*presenter.background).is_busy() {
            IdleTime::ZERO
        } else {
            self.since_last_input
        };

        let canvas = &mut root.machine.canvas;
        canvas.text_cache.flush();
        canvas.animation_speed = idle_time.animation_speed();

        let settings = root.machine.preferences.settings();
        Some(FrameOutput {
            textures: canvas.textures.take_changes(),
            sounds: std::mem::take(&mut canvas.sounds),
            volumes: volumes(settings, self.window_focus),
            late_assets,
            caret,
            native_fields: &canvas.native_fields.fields,
            copied: canvas.copied.take(),
            path_to_open,
            rumbles,
            confines_pointer,
            wants_screenshot: std::mem::take(&mut self.wants_screenshot),
            settings,
            is_idle: idle_time.is_idle(),
            wants_fewer_pixels,
            world_batches,
            text_uploads: canvas.text_cache.uploads,
            list: &canvas.list,
        })
    }
}

#[cfg(test)]
impl App {
    /// Panics if the player has quit.
    pub fn resources(&mut self) -> Resources<'_> {
        self.root().machine.resources()
    }

    /// Asks what a host with guests is asked on closing the window, about any server.
    pub fn ask_to_close(&mut self, handover: crate::server::HandoverControl) {
        let resources = &mut resources_of(&mut self.tree).expect("the game has not quit");
        self.alerts.ask_to_close(handover, resources);
    }

    /// Has everyone who is in play count as having steered, without turning any snake.
    pub fn skip_first_steering(&mut self) {
        if let Some(root) = self.tree.root() {
            root.machine.resources().input.mapper.skip_first_steering();
            root.seat_inputs.skip_first_steering();
        }
    }

    /// How long the present game's arena has run.
    pub fn arena_age_ticks(&self) -> i32 {
        match self.tree.find() {
            Some(PlayNode::Connected(game)) => game.session().state().elapsed_ticks(),
            Some(PlayNode::Connecting(_)) | None => 0,
        }
    }

    /// What the server has said of the bumpers of each seat.
    pub fn bumper_choices(&self) -> Vec<crate::game::BumperChoice> {
        let Some(PlayNode::Connected(game)) = self.tree.find() else {
            return Vec::new();
        };
        let sessions = game.seats.iter().map(|seat| seat.client.session());
        sessions
            .map(|session| session.own_state().bumpers)
            .collect()
    }

    /// Has every frame keep its texts, so that things can be found by them.
    pub fn keeping_labels(mut self) -> App {
        self.root().machine.canvas.keeps_labels = true;
        self
    }

    /// What `read` makes of a seat's resources.
    pub fn read_seat<R>(
        &mut self,
        seat: crate::input::SeatId,
        read: impl FnOnce(Resources) -> R,
    ) -> R {
        let root = self.root();
        read(root.seat_inputs.lend(seat, &mut root.machine.resources()))
    }

    /// Whether the shared art and the backdrop are all there.
    pub fn has_loaded_art(&mut self) -> bool {
        self.resources().graphics.shared_art.is_up_to_date() && self.root().backdrop.is_loaded()
    }

    /// Draws a frame of this length with no update before it, and the decorative clock stopped.
    pub fn draw_without_update(&mut self, window: WindowSize, elapsed: Duration) {
        let machine = &mut self.root().machine;
        machine.canvas.animation_speed = 0.0;
        machine.begin_frame(window, elapsed.as_secs_f32());
        machine.canvas.animation_speed = 1.0;
        self.draw();
        self.root().machine.canvas.text_cache.flush();
    }

    fn root(&mut self) -> &mut RootNode {
        self.tree.root().expect("the game has not quit")
    }
}

/// The window's resources. `None` once the player has quit.
fn resources_of(tree: &mut Tree<RootNode>) -> Option<Resources<'_>> {
    Some(tree.root()?.machine.resources())
}

/// Draws what lies over every screen.
fn draw_notices(game: &GameStatus, resources: &mut Resources) {
    let presenter = &mut resources.presenter;
    resources.clips.draw_progress(presenter);
    presenter.draw_toasts(game.has_hud);
    resources.diagnostics.draw(game.traffic, presenter);
}

async fn load_late_assets(progress: &WorkProgress) -> anyhow::Result<LateAssets> {
    let mut synthesiser = assets::Synthesiser::new()?;
    while synthesiser.step() {
        progress.pause(0.0).await;
    }
    Ok(LateAssets {
        sounds: synthesiser.finish(),
        icon: assets::icon(),
    })
}

fn volumes(settings: &Settings, window_focus: WindowFocus) -> Volumes {
    if settings.silent_in_background && window_focus == WindowFocus::Elsewhere {
        return Volumes::default();
    }
    Volumes {
        sounds: gain(settings.sound_volume.0),
        music: gain(settings.music_volume.0),
    }
}

/// Loudness is heard by ratio, so a slider's position is squared.
fn gain(slider_percent: i32) -> f32 {
    (slider_percent as f32 / 100.0).powi(2)
}

fn caret_in_window(resources: &Resources) -> Rect {
    let ui = &resources.presenter.ui;
    let caret = ui.caret.unwrap_or_default();
    Rect {
        min: caret.min / ui.screen.size(),
        max: caret.max / ui.screen.size(),
    }
}
