//! The whole game without a window: real threads and loopback sockets, and made-up input.

mod flows;
mod screens;
mod stress;

use super::root::RootNode;
use super::*;
use crate::assets::{Language, Msg, Stage};
use crate::draw::TextureChange;
use crate::input::tests::{down, up};
use crate::input::{DeviceEvent, MouseButton};
use crate::net::Bind;
use crate::server::{Hosting, StageChoice};
use crate::store::{Folders, SaveThread};
use glam::{UVec2, uvec2};
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// Food and items lie so thick that any goal of length or score is reached at once.
const RICH: &str =
    "field.radius = 2500\nsnakes.population = 1\nfood = { pellets = 9000, items = 2000 }";

struct Desk {
    game: App,
    pixels: UVec2,
    textures: i32,
    uploads: u64,
    folder: TempDir,
}

fn own(id: &str, rest: &str, change: impl FnOnce(&mut Hosting)) -> RootRoute {
    let stage = Stage::parse(id, &format!("version = 1\nname = \"Trial\"\n{rest}")).unwrap();
    let mut hosting = Hosting {
        is_open: false,
        port: Some(0),
        seed: Some(1),
        stage: StageChoice::Loaded(Box::new(stage)),
        ..Hosting::open()
    };
    change(&mut hosting);
    RootRoute::Play(Plan::Own(Box::new(hosting)))
}

impl Desk {
    fn new(language: Language, first: RootRoute) -> Desk {
        Desk::named(None, language, first)
    }

    fn named(name: Option<String>, language: Language, first: RootRoute) -> Desk {
        let folder = TempDir::new().unwrap();
        let scribe = SaveThread::start(Folders::new(Some(folder.path())).unwrap()).unwrap();
        let game = App::new(
            LaunchOptions {
                bind: Bind::LOOPBACK,
                name,
                language: Some(language),
            },
            scribe,
            first,
        );
        Desk {
            game,
            pixels: uvec2(1280, 720),
            textures: 0,
            uploads: 0,
            folder,
        }
    }

    fn root(&mut self) -> &mut RootNode {
        self.game.root().expect("the game has not quit")
    }

    /// False once the game has quit.
    fn frame(&mut self, inputs: Vec<DeviceEvent>) -> bool {
        let Some(output) = self
            .game
            .frame(inputs, self.pixels, Duration::from_millis(50))
        else {
            return false;
        };
        self.textures += output
            .textures
            .iter()
            .map(|change| {
                i32::from(matches!(change, TextureChange::Create(..)))
                    - i32::from(matches!(change, TextureChange::Free(_)))
            })
            .sum::<i32>();
        self.uploads = output.text_uploads;
        true
    }

    #[track_caller]
    fn until(&mut self, done: impl Fn(&mut RootNode) -> bool) {
        let began = Instant::now();
        while self.frame(Vec::new()) && !done(self.root()) {
            let root = self.root();
            assert!(
                began.elapsed().as_secs() < 40,
                "stuck on {} with {:?}",
                root.scene,
                root.ui
                    .labels
                    .iter()
                    .map(|label| &label.text)
                    .collect::<Vec<_>>()
            );
            std::thread::sleep(Duration::from_millis(3));
        }
    }

    #[track_caller]
    fn reach(&mut self, leaf: &str, focus: &str) {
        self.until(|root| root.scene.ends_with(leaf) && root.focus.name == focus);
        self.settle();
    }

    fn settle(&mut self) {
        (0..10).for_each(|_| _ = self.frame(Vec::new()));
    }

    /// All in one frame.
    fn keys(&mut self, names: &str) {
        self.frame(
            names
                .split(' ')
                .flat_map(|name| [down(name, false), up(name)])
                .collect(),
        );
    }

    fn write(&mut self, text: &str) {
        self.frame(vec![
            down("a", false),
            DeviceEvent::Typed(text.into()),
            up("a"),
        ]);
    }

    fn shows(&mut self, message: Msg) -> bool {
        let label = self.root().say(message);
        self.root()
            .ui
            .labels
            .iter()
            .any(|shown| shown.text.contains(&label))
    }

    #[track_caller]
    fn click(&mut self, label: Msg) {
        let label = self.root().say(label);
        self.click_text(&label, 0.0);
    }

    #[track_caller]
    fn click_text(&mut self, label: &str, aside: f32) {
        self.until(|root| root.ui.find(label).is_some());
        self.settle();
        let ui = &self.root().ui;
        let at = (ui.find(label).unwrap().centre() + glam::vec2(aside, 0.0)) / ui.screen.size();
        self.frame(vec![
            DeviceEvent::MouseMoved(at),
            DeviceEvent::MouseDown(MouseButton::Left, at),
            DeviceEvent::MouseUp(MouseButton::Left, at),
        ]);
    }

    /// A second desk that has joined this one's game, which must be on Watch.
    fn guest(&mut self) -> Desk {
        let address = self
            .root()
            .ui
            .labels
            .iter()
            .find(|label| label.text.starts_with("127.0.0.1"))
            .unwrap()
            .text
            .clone();
        let mut guest = Desk::new(
            self.root().translations.language,
            RootRoute::Play(Plan::Join {
                address,
                password: String::new(),
            }),
        );
        guest.reach("Watch", "menu");
        guest
    }
}
