//! The real loop on SDL's dummy video driver, with a virtual gamepad and fingers.

use super::*;
use crate::assets::Language;
use crate::input::{Device, FingerPhase, PadButton, Steering};
use crate::net::Bind;
use crate::net_tests::in_a_process_of_its_own;
use crate::platform::virtual_devices::VirtualPad;
use crate::scenes::{LaunchOptions, RootRoute};
use crate::store::{Folders, SaveThread};
use glam::{Vec2, vec2};

struct Rig<'a, 'b>(Window, &'a mut Platform<'b>);

fn with_rig(test: impl FnOnce(&mut Rig)) {
    in_a_process_of_its_own(
        &[
            ("SDL_VIDEODRIVER", "dummy"),
            ("SDL_AUDIODRIVER", "none"),
            ("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"),
        ],
        || {
            let folder = tempfile::tempdir().unwrap();
            std::fs::write(folder.path().join("settings.toml"), "reduced_motion = true").unwrap();
            let scribe = SaveThread::start(Folders::new(Some(folder.path())).unwrap()).unwrap();
            let game = App::new(
                LaunchOptions {
                    bind: Bind::LOOPBACK,
                    name: None,
                    language: Some(Language::En),
                },
                scribe,
                RootRoute::Title,
            );
            platform::with_window(uvec2(800, 450), |platform| {
                let mut rig = Rig(Window::new(game, platform), platform);
                rig.frame();
                test(&mut rig);
            })
            .unwrap();
        },
    );
}

impl Rig<'_, '_> {
    fn frame(&mut self) -> bool {
        self.0.frame(self.1).is_some()
    }

    #[track_caller]
    fn until(&mut self, done: impl Fn(&mut App) -> bool) {
        let began = Instant::now();
        while self.frame() && !done(&mut self.0.game) {
            assert!(
                began.elapsed().as_secs() < 60,
                "stuck on {}",
                self.0.game.root().unwrap().scene
            );
        }
    }

    fn press(&mut self, pad: &VirtualPad, buttons: &[PadButton]) {
        for (&button, down) in buttons
            .iter()
            .flat_map(|button| [(button, true), (button, false)])
        {
            pad.set(button, down);
            self.frame();
        }
    }

    fn tap_at(&mut self, at: Vec2) {
        [FingerPhase::Down, FingerPhase::Up]
            .into_iter()
            .for_each(|phase| self.1.touch(phase, 1, at));
        self.frame();
    }

    #[track_caller]
    fn tap(&mut self, labels: &[&str]) {
        for label in labels {
            self.until(|game| game.root().unwrap().ui.find(label).is_some());
            let ui = &self.0.game.root().unwrap().ui;
            let at = ui.find(label).unwrap().centre() / ui.screen.size();
            self.tap_at(at);
        }
    }

    fn pixels(&mut self) -> Vec<u8> {
        self.1.screen.draw(&self.0.game.root().unwrap().ui.list);
        self.1.screen.capture().unwrap().pixels
    }
}

fn is_playing(game: &mut App) -> bool {
    game.root().unwrap().focus.name == "snake"
}

#[test]
fn a_gamepad_alone_names_plays_is_unplugged_and_quits() {
    use PadButton::*;
    with_rig(|rig| {
        let pad = VirtualPad::plug_in();
        rig.frame();
        rig.press(&pad, &[Up, South, Down, South, Right, South, East]);
        assert!(
            rig.0.game.root().unwrap().profile().name.as_str() == "qw" && rig.1.is_taking_text()
        );
        rig.press(&pad, &[Down, South, South]);
        rig.until(is_playing);
        assert!(!rig.1.is_taking_text());
        [(0, i16::MIN), (5, i16::MAX)]
            .into_iter()
            .for_each(|(axis, value)| pad.tilt(axis, value));
        rig.frame();
        let root = rig.0.game.root().unwrap();
        let held = root.mapper.held();
        assert!(
            held.boost
                && matches!(held.steering, Steering::Along(way) if way.x < -0.9)
                && root.ui.find("Stick").is_some()
        );
        drop(pad);
        rig.frame();
        assert_eq!(rig.0.game.root().unwrap().mapper.held(), Default::default());

        let pad = VirtualPad::plug_in();
        rig.frame();
        rig.press(&pad, &[Start, Up, South, Left, South, Up, Up, Up, South]);
        assert!(!rig.frame());
    });
}

#[test]
fn a_crash_rumbles_the_gamepad() {
    with_rig(|rig| {
        let pad = VirtualPad::plug_in();
        rig.frame();
        rig.press(&pad, &[PadButton::South; 2]);
        rig.until(is_playing);
        assert_eq!(pad.strongest_rumble(), 0);
        rig.until(|game| game.root().unwrap().scene.ends_with("GameOver"));
        assert_eq!(pad.strongest_rumble(), u16::MAX);
    });
}

#[test]
fn fingers_alone_type_an_address_play_and_quit() {
    with_rig(|rig| {
        rig.tap(&[
            "Join",
            "as on the host's screen",
            "1",
            "2",
            "7",
            ".",
            "0",
            ".",
            "0",
            ".",
            "9",
            "Done",
            "Join",
        ]);
        rig.until(|game| {
            game.root()
                .unwrap()
                .ui
                .find("Joining 127.0.0.9...")
                .is_some()
        });
        rig.tap(&["Cancel", "Back", "Play", "Meadow"]);
        rig.until(is_playing);
        [
            (FingerPhase::Down, 1, 0.4),
            (FingerPhase::Moved, 1, 0.5),
            (FingerPhase::Down, 2, 0.7),
        ]
        .into_iter()
        .for_each(|(phase, finger, x)| rig.1.touch(phase, finger, vec2(x, 0.5)));
        rig.frame();
        let root = rig.0.game.root().unwrap();
        let held = root.mapper.held();
        assert!(
            held.boost
                && matches!(held.steering, Steering::Along(way) if way.x > 0.0)
                && root.ui.device == Device::Touch
        );
        [1, 2]
            .into_iter()
            .for_each(|finger| rig.1.touch(FingerPhase::Up, finger, vec2(0.5, 0.5)));
        rig.tap_at(vec2(0.21, 0.05));
        rig.tap(&["Leave", "Yes", "Quit"]);
        assert!(!rig.frame());
    });
}

#[test]
fn after_a_device_reset_the_same_picture_comes_back_and_an_idle_window_rests() {
    with_rig(|rig| {
        let began = Instant::now();
        while rig.0.frame(rig.1).unwrap().period < Duration::from_secs(1) / IDLE_RATE
            || rig.0.game.root().unwrap().art.share() < 1.0
        {
            assert!(began.elapsed().as_secs() < 60);
        }
        let before = rig.pixels();
        rig.1.reset_device();
        assert!(rig.pixels() != before);
        while rig.frame() && rig.pixels() != before {
            assert!(began.elapsed().as_secs() < 120);
        }
    });
}
