//! Drives one copy of the game as a player would.

use super::inspection::{FoundFaults, TourCamera};
use super::stages;
use crate::assets::{Language, Msg};
use crate::draw::TextureChange;
use crate::gui::Ui;
use crate::input::tests::{press, up};
use crate::input::{ArrowMode, DeviceEvent, FingerPhase, MouseButton, PadButton, PadId};
use crate::net::Bind;
use crate::scenes::resources::Resources;
use crate::scenes::root::HomeRoutes;
use crate::scenes::{
    App, DesktopRoutes, LaunchOptions, PageVisit, PlatformKind, RootRoute, WebRoutes,
};
use crate::site::PageFiles;
use crate::store::{Folders, SaveThread};
use glam::{UVec2, Vec2, uvec2, vec2};
use std::time::Duration;
use tempfile::TempDir;
use web_time::Instant;

/// What the game is told that each frame took.
pub const FRAME_TIME: Duration = Duration::from_millis(50);
/// Enough for every fade to finish.
pub const SETTLING_FRAMES: u32 = 10;
/// Only a test that is stuck comes near this, however busy the machine is.
const WAIT_LIMIT: Duration = Duration::from_secs(120);
/// Leaves the processor to the threads that are being waited for.
const POLL_INTERVAL: Duration = Duration::from_millis(3);
/// From the middle of the title's name label to its field, in points.
const NAME_FIELD_OFFSET: Vec2 = vec2(335.0, 0.0);

/// The game with a data folder of its own, and what its frames have asked of the platform.
pub struct Harness {
    pub app: App,
    /// The window's size.
    pub pixels: UVec2,
    pub live_textures: i32,
    pub text_uploads: u64,
    pub is_idle: bool,
    /// What the game has asked the system to open.
    pub opened_paths: Vec<std::path::PathBuf>,
    /// Whether a snake that nobody has steered holds its course, and is not waited for or helped.
    pub skips_first_steering: bool,
    /// Another player's game. It runs a frame with each of this one's, so that it never times out.
    /// A third player's is that one's peer.
    peer: Option<Box<Harness>>,
    pub data_folder: TempDir,
    pub faults: FoundFaults,
    pub camera: Option<TourCamera>,
}

fn launch_options(language: Language) -> LaunchOptions {
    LaunchOptions {
        platform: PlatformKind::Desktop {
            web_page: Some(PageFiles::MADE_UP),
        },
        bind: Bind::LOOPBACK,
        allows_handover: false,
        name: None,
        language: Some(language),
        seats: 1,
    }
}

impl Harness {
    pub fn new(language: Language, first: RootRoute) -> Harness {
        Harness::with_name(None, language, first)
    }

    /// Only this one's game may move, and only to its guests, so that no other test depends on when a successor is ready.
    pub fn allowing_handover(language: Language, first: RootRoute) -> Harness {
        let launch = LaunchOptions {
            allows_handover: true,
            ..launch_options(language)
        };
        Harness::launch(launch, first)
    }

    /// A window that was built without the web page, or told to serve none.
    pub fn without_web_page(language: Language, first: RootRoute) -> Harness {
        let launch = LaunchOptions {
            platform: PlatformKind::Desktop { web_page: None },
            ..launch_options(language)
        };
        Harness::launch(launch, first)
    }

    pub fn with_name(name: Option<String>, language: Language, first: RootRoute) -> Harness {
        Harness::with_seats(1, name, language, first)
    }

    pub fn with_seats(
        seats: u8,
        name: Option<String>,
        language: Language,
        first: RootRoute,
    ) -> Harness {
        let launch = LaunchOptions {
            name,
            seats,
            ..launch_options(language)
        };
        Harness::launch(launch, first)
    }

    /// The title of a game whose files are there already.
    pub fn in_folder(data_folder: TempDir, seats: u8) -> Harness {
        let launch = LaunchOptions {
            seats,
            ..launch_options(Language::En)
        };
        Harness::launch_in(data_folder, launch, RootRoute::Title)
    }

    /// Quits, and starts again with the same files.
    pub fn restarted(mut self) -> Harness {
        let seats = self.resources().seats.count() as u8;
        drop(self.app);
        Harness::in_folder(self.data_folder, seats)
    }

    /// Quits, and starts again with the same files on another screen.
    pub fn restarted_on(self, first: RootRoute) -> Harness {
        drop(self.app);
        Harness::launch_in(self.data_folder, launch_options(Language::En), first)
    }

    fn launch(launch: LaunchOptions, first: RootRoute) -> Harness {
        Harness::launch_in(TempDir::new().unwrap(), launch, first)
    }

    /// A web page's screens, on this machine's sockets and files.
    pub fn of_page(data_folder: TempDir, language: Language, visit: PageVisit) -> Harness {
        let launch = LaunchOptions {
            platform: PlatformKind::Web {
                has_full_screen: false,
                is_touched: false,
            },
            ..launch_options(language)
        };
        Harness::launch_with(WebRoutes::new(visit), data_folder, launch, RootRoute::Title)
    }

    /// Has another game run a frame with each of this one's.
    pub fn beside(mut self, peer: Harness) -> Harness {
        self.peer = Some(Box::new(peer));
        self
    }

    fn launch_in(data_folder: TempDir, launch: LaunchOptions, first: RootRoute) -> Harness {
        Harness::launch_with(DesktopRoutes::default(), data_folder, launch, first)
    }

    fn launch_with(
        home: impl HomeRoutes + 'static,
        data_folder: TempDir,
        launch: LaunchOptions,
        first: RootRoute,
    ) -> Harness {
        let folders = Folders::new(Some(data_folder.path())).unwrap();
        Harness {
            app: App::new(launch, SaveThread::start(folders).unwrap(), home, first)
                .keeping_labels(),
            pixels: uvec2(1280, 720),
            live_textures: 0,
            text_uploads: 0,
            opened_paths: Vec::new(),
            is_idle: false,
            skips_first_steering: true,
            peer: None,
            data_folder,
            faults: FoundFaults::default(),
            camera: TourCamera::from_environment(),
        }
    }

    /// The address that this host, which must be on Watch, shows to friends.
    pub fn hosted_address(&mut self) -> String {
        self.wait_until(|host| host.shows_text("127.0.0.1"));
        let mut labels = self.labels().into_iter();
        labels.find(|text| text.starts_with("127.0.0.1")).unwrap()
    }

    /// Has a guest join this host, which must be on Watch. Returns the guest, its new peer.
    pub fn add_guest(self) -> Harness {
        let mut guest = self.start_guest(1);
        guest.reach("Watch", "menu");
        guest
    }

    /// The same for a guest with several seats, who has only begun to join.
    pub fn start_guest(mut self, seats: u8) -> Harness {
        let address = self.hosted_address();
        let language = self.resources().presenter.language();
        let launch = LaunchOptions {
            seats,
            allows_handover: self.resources().allows_handover,
            ..launch_options(language)
        };
        Harness::launch(launch, stages::join(address)).beside(self)
    }

    /// Returns the next player's game, with this one as the last of its peers.
    pub fn switch_to_peer(mut self) -> Harness {
        let mut peer = *self.peer.take().unwrap();
        let mut last = &mut peer.peer;
        while let Some(next) = last {
            last = &mut next.peer;
        }
        *last = Some(Box::new(self));
        peer
    }

    pub fn resources(&mut self) -> Resources<'_> {
        self.app.resources()
    }

    pub fn ui(&mut self) -> Ui<'_> {
        self.resources().presenter.ui
    }

    pub fn translate(&mut self, message: Msg) -> String {
        self.resources().presenter.translate(message)
    }

    /// Such as `Root/Play/Load`.
    pub fn leaf_path(&mut self) -> &'static str {
        self.resources().input.leaf_path
    }

    pub fn focus_name(&mut self) -> &'static str {
        self.resources().input.focus().name
    }

    /// Every text of the last frame, in the order drawn.
    pub fn labels(&mut self) -> Vec<String> {
        let labels = self.ui().labels.iter();
        labels.map(|label| label.text.clone()).collect()
    }

    /// Whether a label is exactly this text.
    pub fn has_label(&mut self, text: &str) -> bool {
        self.ui().find(text).is_some()
    }

    /// Whether a label contains this text.
    pub fn shows_text(&mut self, text: &str) -> bool {
        let mut labels = self.ui().labels.iter();
        labels.any(|label| label.text.contains(text))
    }

    pub fn shows(&mut self, message: Msg) -> bool {
        let text = self.translate(message);
        self.shows_text(&text)
    }

    /// Runs one frame. False once the game has quit.
    pub fn frame(&mut self, inputs: Vec<DeviceEvent>) -> bool {
        if let Some(peer) = &mut self.peer {
            peer.frame(Vec::new());
        }
        if self.skips_first_steering {
            self.app.skip_first_steering();
        }
        let Some(output) = self.app.frame(inputs, self.pixels.into(), FRAME_TIME) else {
            return false;
        };
        for change in &output.textures {
            if matches!(change, TextureChange::Create(..)) {
                self.live_textures += 1;
            }
            if matches!(change, TextureChange::Free(_)) {
                self.live_textures -= 1;
            }
        }
        self.text_uploads = output.text_uploads;
        self.is_idle = output.is_idle;
        self.opened_paths.extend(output.path_to_open);
        if let Some(camera) = &mut self.camera {
            camera.renderer.change_textures(output.textures);
        }
        true
    }

    /// Ends the other game, as if its window were closed.
    pub fn close_peer(&mut self) {
        self.peer = None;
    }

    pub fn run_frames(&mut self, count: u32) {
        for _ in 0..count {
            self.frame(Vec::new());
        }
    }

    pub fn settle(&mut self) {
        self.run_frames(SETTLING_FRAMES);
    }

    /// Runs frames until the condition holds. False if it still does not at the limit.
    pub fn try_wait_until(&mut self, mut condition: impl FnMut(&mut Harness) -> bool) -> bool {
        let start = Instant::now();
        while start.elapsed() < WAIT_LIMIT {
            self.frame(Vec::new());
            if condition(self) {
                return true;
            }
            std::thread::sleep(POLL_INTERVAL);
        }
        false
    }

    #[track_caller]
    pub fn wait_until(&mut self, condition: impl FnMut(&mut Harness) -> bool) {
        let has_come_true = self.try_wait_until(condition);
        assert!(
            has_come_true,
            "stuck on {} with {:?}",
            self.leaf_path(),
            self.labels()
        );
    }

    /// Waits for the leaf whose path ends in `leaf`.
    #[track_caller]
    pub fn wait_for_leaf(&mut self, leaf: &str) {
        self.wait_until(|game| game.leaf_path().ends_with(leaf));
    }

    /// Waits for a leaf in an input state, and lets it fade in.
    #[track_caller]
    pub fn reach(&mut self, leaf: &str, focus: &str) {
        self.wait_until(|game| game.leaf_path().ends_with(leaf) && game.focus_name() == focus);
        self.settle();
    }

    /// Presses and releases these keys, all in one frame.
    pub fn press(&mut self, names: &str) {
        let keys = names.split(' ');
        self.frame(keys.flat_map(|name| [press(name), up(name)]).collect());
    }

    /// Presses and releases a gamepad's button in one frame.
    pub fn press_pad(&mut self, pad: PadId, button: PadButton) {
        self.frame(vec![
            DeviceEvent::PadDown(pad, button),
            DeviceEvent::PadUp(pad, button),
        ]);
    }

    pub fn type_text(&mut self, text: &str) {
        let typed = DeviceEvent::Typed(text.into());
        self.frame(vec![press("a"), typed, up("a")]);
    }

    /// Holds a turn until the focus changes, so that the snake never reaches the boundary.
    pub fn steer_in_circles(&mut self) {
        let mut resources = self.resources();
        resources.change_settings(|settings| settings.arrows = ArrowMode::Turns);
        self.frame(vec![press("left")]);
    }

    #[track_caller]
    pub fn click(&mut self, label: Msg) {
        let text = self.translate(label);
        self.click_text(&text);
    }

    #[track_caller]
    pub fn click_text(&mut self, text: &str) {
        self.click_beside(text, Vec2::ZERO);
    }

    /// Opens the on-screen keyboard from the title.
    #[track_caller]
    pub fn click_name_field(&mut self) {
        let label = self.translate(Msg::Name);
        self.click_beside(&label, NAME_FIELD_OFFSET);
    }

    #[track_caller]
    fn click_beside(&mut self, text: &str, offset: Vec2) {
        self.wait_until(|game| game.has_label(text));
        self.settle();

        let point = self.ui().find(text).unwrap().centre() + offset;
        self.click_at(point);
    }

    /// Clicks at once, at a position in points.
    pub fn click_at(&mut self, point: Vec2) {
        let at = point / self.ui().screen.size();
        self.frame(vec![
            DeviceEvent::MouseMoved(at),
            DeviceEvent::MouseDown(MouseButton::Left, at),
            DeviceEvent::MouseUp(MouseButton::Left, at),
        ]);
    }

    /// Puts a finger down and lifts it somewhere else. Both places are in points.
    pub fn swipe(&mut self, from: Vec2, to: Vec2) {
        let size = self.ui().screen.size();
        for (phase, at) in [
            (FingerPhase::Down, from),
            (FingerPhase::Moved, to),
            (FingerPhase::Up, to),
        ] {
            self.frame(vec![DeviceEvent::Finger(phase, 1, at / size)]);
        }
    }

    /// Sends chat lines until one is held back.
    pub fn chat_too_fast(&mut self, line: &str) {
        self.wait_until(|game| {
            game.press("t");
            game.type_text(line);
            game.press("enter");
            game.shows(Msg::ChatTooFast)
        });
    }

    /// Waits until everything that has been saved is on disk.
    pub fn flush_saves(&mut self) {
        self.resources().saved.store().flush();
    }
}
