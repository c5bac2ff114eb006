//! The whole game as the window's loop sees it: events and a time in, a draw list and sounds out.

use super::root::{LaunchOptions, RootNode, RootRoute, ThisFrame};
use super::worker::Worker;
use crate::assets::{self, Msg};
use crate::draw::{DrawList, Image, Rect, TextureChange};
use crate::input::{Control, Device, DeviceEvent, InputEvent, InputMode, Key};
use crate::sequence::Tree;
use crate::sound::{Sound, SoundBank, Volumes};
use crate::store::{SaveThread, Settings};
use glam::UVec2;
use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

/// After a stall, animations go on from where they were.
const LONGEST_FRAME: Duration = Duration::from_millis(100);
/// In seconds without input.
const IDLE_AFTER: f32 = 3.0;
/// By then the ornament has slowed to a stop, over `WINDING_DOWN`, and nothing needs drawing.
const STILL_AFTER: f32 = 30.0;
const WINDING_DOWN: f32 = 3.0;

pub struct App {
    tree: Tree<RootNode>,
    /// Started once the art is there, so the title waits for neither.
    trimmings: Option<Worker<LateAssets>>,
    screenshots: Vec<Worker<anyhow::Result<PathBuf>>>,
    untouched_for: f32,
}

/// The sounds and the window's icon.
pub type LateAssets = (SoundBank, Option<Image>);

/// What the platform is to do for one frame.
pub struct FrameOutput<'a> {
    pub list: &'a DrawList,
    pub textures: Vec<TextureChange>,
    pub sounds: Vec<Sound>,
    pub volumes: Volumes,
    pub late_assets: Option<LateAssets>,
    /// Where text is typed, in shares of the window.
    pub caret: Option<Rect>,
    pub copied: Option<String>,
    pub rumble: f32,
    pub wants_screenshot: bool,
    pub settings: &'a Settings,
    /// Nobody is playing or pressing anything, so fewer frames will do.
    pub is_idle: bool,
    pub world_batches: usize,
    pub text_uploads: u64,
}

impl App {
    pub fn new(launch: LaunchOptions, scribe: SaveThread, first: RootRoute) -> App {
        App {
            tree: Tree::enter(RootNode::new(launch, scribe), first),
            trimmings: None,
            screenshots: Vec::new(),
            untouched_for: 0.0,
        }
    }

    pub fn describe_platform(&mut self, has_gpu: bool, key_labels: HashMap<Key, String>) {
        if let Some(root) = self.tree.root() {
            (root.has_gpu, root.key_labels) = (has_gpu, key_labels);
        }
    }

    /// The render device has lost every texture.
    pub fn reset_device(&mut self) {
        if let Some(root) = self.tree.root() {
            root.device += 1;
            root.ui.text_cache.clear();
        }
    }

    /// `None` once the player has quit.
    pub fn frame(
        &mut self,
        inputs: Vec<DeviceEvent>,
        pixels: UVec2,
        elapsed: Duration,
    ) -> Option<FrameOutput<'_>> {
        let (root, seconds) = (self.tree.root()?, elapsed.min(LONGEST_FRAME).as_secs_f32());
        root.ui
            .begin_frame(pixels, root.settings().ui_scale.0 as f32 / 100.0, seconds);
        root.this_frame = ThisFrame::default();
        self.untouched_for = if inputs.is_empty() {
            self.untouched_for + seconds
        } else {
            0.0
        };
        // Before this frame's own presses, which have not been held for any time yet.
        if let Some(event) = root.mapper.repeat(seconds).filter(|_| inputs.is_empty()) {
            self.untouched_for = 0.0;
            self.tree.handle(&event);
        }
        let mut wants_screenshot = false;
        // One at a time, since each may change the input state in which the next is read.
        for input in inputs {
            let root = self.tree.root()?;
            let events = root.mapper.map(input, root.ui.screen.size());
            root.ui.device = root.mapper.device();
            for event in events {
                let root = self.tree.root()?;
                match event {
                    InputEvent::Control(Control::Screenshot) => wants_screenshot = true,
                    InputEvent::Control(Control::Diagnostics) => root.shows_diagnostics ^= true,
                    InputEvent::Control(Control::FullScreen) => {
                        root.change_settings(|settings| settings.full_screen ^= true)
                    }
                    event => self.tree.handle(&event),
                }
            }
        }
        self.tree.update();
        self.tree.draw();
        self.finish_frame(wants_screenshot)
    }

    pub fn save_screenshot(&mut self, image: Result<Image, String>) {
        let Some(root) = self.tree.root() else { return };
        let folder = root.save_thread.store.folders.screenshots();
        self.screenshots.push(Worker::start(move |_| {
            let path = folder.join(
                jiff::tz::TimeZone::system()
                    .to_datetime(jiff::Timestamp::now())
                    .strftime("toguro-%Y%m%d-%H%M%S-%3f.png")
                    .to_string(),
            );
            fs::create_dir_all(&folder)?;
            fs::write(&path, image.map_err(anyhow::Error::msg)?.to_png()?)?;
            log::info!("saved={}", path.display());
            Ok(path)
        }));
    }

    fn finish_frame(&mut self, wants_screenshot: bool) -> Option<FrameOutput<'_>> {
        let root = self.tree.root()?;
        self.screenshots.retain(|worker| {
            let told = worker.poll().map(|saved| match saved {
                Ok(path) => root.translations.with(
                    Msg::ScreenshotSaved,
                    [("path", path.display().to_string().into())],
                ),
                Err(error) => root
                    .translations
                    .with(Msg::ScreenshotFailed, [("why", error.to_string().into())]),
            });
            told.map(|text| root.toast(text)).is_none()
        });
        let make_trimmings =
            || Worker::start(|_| (assets::sound_bank().unwrap_or_default(), assets::icon()));
        let trimmings = (root.art.share() == 1.0)
            .then(|| self.trimmings.get_or_insert_with(make_trimmings).poll())
            .flatten();
        root.ui.text_cache.flush();
        let left_alone_for = if root.this_frame.arena_is_moving {
            0.0
        } else {
            self.untouched_for
        };
        root.ui.animation_speed = ((STILL_AFTER - left_alone_for) / WINDING_DOWN).clamp(0.0, 1.0);
        let (sounds, copied) = (std::mem::take(&mut root.ui.sounds), root.ui.copied.take());
        let (settings, screen) = (root.settings(), root.ui.screen.size());
        // Loudness is heard by ratio, so the sliders are squared.
        let loudness = |percent: i32| (percent as f32 / 100.0).powi(2);
        let caret = (root.focus.mode == InputMode::Text).then(|| root.ui.caret.unwrap_or_default());
        Some(FrameOutput {
            list: &root.ui.list,
            textures: root.ui.textures.take_changes(),
            sounds,
            volumes: Volumes {
                sounds: loudness(settings.sound_volume.0),
                music: loudness(settings.music_volume.0),
            },
            late_assets: trimmings,
            caret: caret.map(|caret| Rect {
                min: caret.min / screen,
                max: caret.max / screen,
            }),
            copied,
            rumble: if root.ui.device == Device::Pad {
                root.this_frame.rumble
            } else {
                0.0
            },
            wants_screenshot,
            settings,
            is_idle: left_alone_for > IDLE_AFTER,
            world_batches: root.this_frame.world_batches,
            text_uploads: root.ui.text_cache.uploads,
        })
    }

    #[cfg(test)]
    pub fn root(&mut self) -> Option<&mut RootNode> {
        self.tree.root()
    }
}
