//! The real loop on SDL's dummy video driver, with a virtual gamepad and fingers.

mod seats;

use super::{FrameStats, GameWindow, IDLE_FRAMES_PER_SECOND};
use crate::arena::TICKS_PER_SECOND;
use crate::assets::Language;
use crate::input::{Device, FingerPhase, HeldState, PadButton, Steering};
use crate::net::Bind;
use crate::platform::virtual_devices::VirtualPad;
use crate::platform::{self, Platform};
use crate::scenes::{App, DesktopRoutes, LaunchOptions, PlatformKind, RootRoute};
use crate::store::{Folders, SaveThread};
use crate::test_support::in_a_process_of_its_own;
use crate::view::hud::HudButton;
use glam::{Vec2, uvec2, vec2};
use std::path::Path;
use std::time::Duration;
use web_time::Instant;

const SDL_ENVIRONMENT: [(&str, &str); 2] =
    [("SDL_VIDEODRIVER", "dummy"), ("SDL_AUDIODRIVER", "none")];
/// Only a test that is stuck comes near this, however busy the machine is.
const WAIT_LIMIT: Duration = Duration::from_secs(120);
const LEFT_STICK_X: i32 = 0;
const RIGHT_TRIGGER: i32 = 5;

/// The game in a window, and the platform under it.
struct WindowHarness<'a, 'sdl> {
    window: GameWindow,
    platform: &'a mut Platform<'sdl>,
}

/// Runs a test from the title, in a process of its own, since SDL's state is global.
fn with_window(test: impl FnOnce(&mut WindowHarness)) {
    in_a_process_of_its_own(&SDL_ENVIRONMENT, || open_window(RootRoute::Title, 1, test));
}

fn open_window(first: RootRoute, seats: u8, test: impl FnOnce(&mut WindowHarness)) {
    let data_folder = tempfile::tempdir().unwrap();
    let app = start_app(first, seats, data_folder.path());
    platform::with_window(uvec2(800, 450), |platform| {
        let window = GameWindow::new(app, platform);
        let mut game = WindowHarness { window, platform };
        game.frame();
        test(&mut game);
    })
    .unwrap();
}

fn start_app(first: RootRoute, seats: u8, data_folder: &Path) -> App {
    std::fs::write(data_folder.join("settings.toml"), "reduced_motion = true").unwrap();
    let save_thread = SaveThread::start(Folders::new(Some(data_folder)).unwrap()).unwrap();
    let launch = LaunchOptions {
        platform: PlatformKind::Desktop { web_page: None },
        allows_handover: false,
        bind: Bind::LOOPBACK,
        name: None,
        language: Some(Language::En),
        seats,
    };
    App::new(launch, save_thread, DesktopRoutes::default(), first).keeping_labels()
}

impl WindowHarness<'_, '_> {
    /// Runs one frame. False once the game has quit.
    fn frame(&mut self) -> bool {
        self.window.frame(self.platform).is_some()
    }

    /// Runs one frame, and returns whether the window would now rest at its idle rate.
    fn is_resting(&mut self) -> bool {
        let frame = self.window.frame(self.platform).unwrap();
        frame.period >= Duration::from_secs(1) / IDLE_FRAMES_PER_SECOND
    }

    /// The middle of a label, in fractions of the window's size.
    fn place_of(&mut self, text: &str) -> Option<Vec2> {
        let mut app = self.window.app.lend();
        let ui = &app.resources().presenter.ui;
        Some(ui.find(text)?.centre() / ui.screen.size())
    }

    fn has_label(&mut self, text: &str) -> bool {
        self.place_of(text).is_some()
    }

    fn leaf_path(&mut self) -> &'static str {
        self.window.app.lend().resources().input.leaf_path
    }

    fn is_playing(&mut self) -> bool {
        self.window.app.lend().resources().input.focus().name == "snake"
    }

    fn held(&mut self) -> HeldState {
        self.window
            .app
            .lend()
            .resources()
            .input
            .mapper
            .take_held_state()
    }

    #[track_caller]
    fn wait_until(&mut self, condition: impl Fn(&mut Self) -> bool) {
        let start = Instant::now();
        while self.frame() && !condition(self) {
            assert!(
                start.elapsed() < WAIT_LIMIT,
                "stuck on {}",
                self.leaf_path()
            );
        }
    }

    fn press(&mut self, pad: &VirtualPad, buttons: &[PadButton]) {
        for &button in buttons {
            pad.set(button, true);
            self.frame();
            pad.set(button, false);
            self.frame();
        }
    }

    fn tap_at(&mut self, at: Vec2) {
        self.platform.touch(FingerPhase::Down, 1, at);
        self.platform.touch(FingerPhase::Up, 1, at);
        self.frame();
    }

    fn tap_button(&mut self, button: HudButton) {
        let mut app = self.window.app.lend();
        let ui = &app.resources().presenter.ui;
        let name = format!("{button:?}");
        let mark = ui.marks.iter().find(|mark| mark.name == name).unwrap();
        let at = mark.area.centre() / ui.screen.size();
        drop(app);
        self.tap_at(at);
    }

    /// Taps each label in turn, as soon as it is there.
    #[track_caller]
    fn tap(&mut self, labels: &[&str]) {
        for label in labels {
            self.wait_until(|game| game.has_label(label));
            let at = self.place_of(label).unwrap();
            self.tap_at(at);
        }
    }

    /// Draws the last frame again, and reads it back.
    fn pixels(&mut self) -> Vec<u8> {
        let list = self.window.app.lend().resources().presenter.ui.list.clone();
        self.platform.screen.draw(&list);
        self.platform.screen.capture().unwrap().pixels
    }
}

#[test]
fn a_gamepad_alone_names_plays_is_unplugged_and_quits() {
    use PadButton::{Down, East, Right, South, Up};

    with_window(|game| {
        let pad = VirtualPad::plug_in();
        game.frame();
        game.press(&pad, &[Up, South, Down, South, Right, South, East]);
        let profile = game.window.app.lend().resources().preferences.profile();
        assert_eq!(profile.name.as_str(), "qw");
        assert!(game.platform.is_taking_text());

        game.press(&pad, &[Down, South, South]);
        game.wait_until(WindowHarness::is_playing);
        assert!(!game.platform.is_taking_text());

        pad.tilt(LEFT_STICK_X, i16::MIN);
        pad.tilt(RIGHT_TRIGGER, i16::MAX);
        game.frame();
        let held = game.held();
        assert!(held.boost);
        assert!(matches!(held.steering, Steering::Along(direction) if direction.x < -0.9));
        assert!(game.has_label("Stick"));

        drop(pad);
        game.frame();
        assert_eq!(game.held(), HeldState::default());
        assert_eq!(game.leaf_path(), "Root/Play/Pause");

        let pad = VirtualPad::plug_in();
        game.frame();
        game.press(&pad, &[Up, South, Right, South, Up, Up, Up, Up, South]);
        assert!(!game.frame(), "the game has not quit");
    });
}

#[test]
fn a_gamepad_without_sticks_steers_with_its_d_pad() {
    with_window(|game| {
        let pad = VirtualPad::plug_in_without_sticks();
        game.frame();
        game.press(&pad, &[PadButton::South; 2]);
        game.wait_until(WindowHarness::is_playing);
        game.wait_until(|game| game.has_label("D-pad"));

        pad.set(PadButton::Left, true);
        pad.set(PadButton::RightShoulder, true);
        game.frame();
        let held = game.held();
        assert_eq!(held.steering, Steering::Along(Vec2::NEG_X));
        assert!(held.boost);
    });
}

#[test]
fn a_gamepad_without_a_mapping_is_taught_once_and_plays() {
    use PadButton::{Back, East, North, South, Start, West};

    with_window(|game| {
        let pad = VirtualPad::plug_in_unmapped();
        game.frame();
        game.press(&pad, &[South]);
        assert!(game.has_label("Steer up"));
        for (x, y) in [(0, -1), (0, 0), (1, 0), (0, 0)] {
            pad.set_hat(x, y);
            game.frame();
        }
        game.press(&pad, &[North, West, East, South, Start, Back]);
        assert_eq!(game.leaf_path(), "Root/Title");

        drop(pad);
        let pad = VirtualPad::plug_in_unmapped();
        game.frame();
        game.press(&pad, &[North; 2]);
        game.wait_until(WindowHarness::is_playing);
        pad.set_hat(-1, 1);
        pad.set(East, true);
        game.frame();
        let held = game.held();
        assert_eq!(held.steering, Steering::Along(vec2(-1.0, 1.0)));
        assert!(held.boost);
    });
}

/// No virtual gamepad goes through the driver that would merge them.
#[test]
fn sdl_is_told_to_keep_two_joy_cons_apart() {
    with_window(|game| assert!(!game.platform.combines_joy_cons()));
}

#[test]
fn a_crash_rumbles_the_gamepad() {
    with_window(|game| {
        let pad = VirtualPad::plug_in();
        game.frame();
        game.press(&pad, &[PadButton::South; 2]);
        game.wait_until(WindowHarness::is_playing);
        assert_eq!(pad.strongest_rumble(), 0);

        pad.tilt(LEFT_STICK_X, i16::MAX);

        game.wait_until(|game| game.leaf_path().ends_with("GameOver"));
        assert_eq!(pad.strongest_rumble(), u16::MAX);
    });
}

#[test]
fn fingers_alone_type_an_address_play_and_quit() {
    with_window(|game| {
        game.tap(&["Join", "as on the host's screen"]);
        game.tap(&["1", "2", "7", ".", "0", ".", "0", ".", "9", "Done", "Join"]);
        game.wait_until(|game| game.has_label("Joining 127.0.0.9..."));
        game.tap(&["Cancel", "Back", "Play", "Meadow"]);
        game.wait_until(WindowHarness::is_playing);

        // One finger drags to the right, and a second one boosts.
        game.platform.touch(FingerPhase::Down, 1, vec2(0.4, 0.5));
        game.platform.touch(FingerPhase::Moved, 1, vec2(0.5, 0.5));
        game.platform.touch(FingerPhase::Down, 2, vec2(0.7, 0.5));
        game.frame();
        let held = game.held();
        assert!(held.boost);
        assert!(matches!(held.steering, Steering::Along(direction) if direction.x > 0.0));
        let device = game.window.app.lend().resources().presenter.ui.device;
        assert_eq!(device, Device::Touch);

        game.platform.touch(FingerPhase::Up, 1, vec2(0.5, 0.5));
        game.platform.touch(FingerPhase::Up, 2, vec2(0.5, 0.5));
        game.tap_button(HudButton::Menu);
        game.tap(&["Leave", "Yes", "Quit"]);
        assert!(!game.frame(), "the game has not quit");
    });
}

#[test]
fn an_idle_window_rests_and_after_a_device_reset_the_same_pixels_come_back() {
    with_window(|game| {
        game.wait_until(|game| game.window.app.lend().has_loaded_art());
        game.wait_until(WindowHarness::is_resting);
        let before = game.pixels();

        game.platform.reset_device();
        assert!(game.pixels() != before, "the reset lost no texture");
        game.wait_until(|game| game.pixels() == before);
    });
}

#[test]
fn the_screensaver_is_allowed_in_an_idle_menu_and_held_off_in_play() {
    with_window(|game| {
        game.wait_until(|game| game.platform.allows_screensaver());

        game.tap(&["Play", "Meadow"]);
        game.wait_until(WindowHarness::is_playing);
        game.platform.set_key("right", true);
        game.wait_until(|game| game.window.app.lend().arena_age_ticks() > TICKS_PER_SECOND);
        game.wait_until(|game| {
            assert!(!game.platform.allows_screensaver());
            game.leaf_path().ends_with("GameOver")
        });
    });
}

#[test]
fn a_gamepad_holds_the_screensaver_off_in_a_menu() {
    with_window(|game| {
        let pad = VirtualPad::plug_in();
        game.frame();
        game.press(&pad, &[PadButton::Down]);
        game.wait_until(WindowHarness::is_resting);
        assert!(!game.platform.allows_screensaver());
    });
}

#[test]
fn a_key_ends_the_wait_for_the_next_frame() {
    with_window(|game| {
        let endless = FrameStats {
            period: Duration::from_secs(u32::MAX.into()),
            ..game.window.frame(game.platform).unwrap()
        };
        assert!(!game.platform.has_press_waiting());

        game.platform.set_key("down", true);
        game.window.wait_after(&endless, game.platform);

        assert!(game.platform.has_press_waiting());
    });
}
