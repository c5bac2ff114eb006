//! Every screen, in both languages and at several sizes, with no text outside its box.

use super::*;
use crate::arena::Mode;
use crate::typed::Within;

impl Desk {
    #[track_caller]
    fn inspect(&mut self) {
        self.settle();
        let mut faults = Vec::new();
        for (width, height, ui_scale) in
            [(800, 450, 120), (800, 450, 100), (2560, 1440, 100), (3840, 2160, 70), (1280, 720, 100)]
        {
            self.root().change_settings(|settings| settings.ui_scale = Within(ui_scale));
            self.pixels = uvec2(width, height);
            self.frame(Vec::new());
            assert!(!self.root().ui.labels.is_empty());
            faults.extend(
                self.root()
                    .ui
                    .labels
                    .iter()
                    .filter(|label| label.overflows)
                    .map(|label| format!("{:?} at {width}×{height}, {ui_scale}%", label.text)),
            );
        }
        assert!(faults.is_empty(), "on {}: {faults:#?}", self.root().scene);
    }

    #[track_caller]
    fn tour(&mut self, steps: &[&str]) {
        for keys in steps {
            self.keys(keys);
            self.inspect();
        }
    }
}

fn every_screen(language: Language) {
    let mut desk = Desk::new(language, RootRoute::Title);
    desk.root().rename("ＷＷＷＷＷＷＷＷＷＷＷＷＷＷＷＷ".to_owned().into());
    desk.tour(&["f3", "f3 z"]);
    desk.tour(&["right"; 10]);
    desk.tour(&["x down z", "down down z", "z", "z", "x x down down z"]);
    desk.write("1.2.3");
    desk.tour(&["enter", "z escape down down down z", "x up up z", "right", "right", "right", "down z", "s"]);

    let goal = "goal = { kind = \"length\", target = 11 }";
    let ending = Stage::built_in("orochi").unwrap().ending.unwrap();
    let mut desk =
        Desk::new(language, own("orochi", &format!("ending = {:?}\n{RICH}\n{goal}", ending.get(language)), |_| {}));
    desk.inspect();
    desk.reach("Clear", "menu");
    desk.tour(&["f1", "z", "z"]);
    assert_eq!(desk.root().scene, "Root/Title");

    for id in Stage::ids().take(8) {
        let mut desk = Desk::new(
            language,
            own(id, "snakes.population = 1", |hosting| hosting.stage = StageChoice::Named(id.into())),
        );
        desk.reach("Play/Play", "snake");
        desk.inspect();
    }

    let mut desk = Desk::new(
        language,
        own("a.toml", "field = { radius = 900, shrink = { to = 0, seconds = 1 } }\nsnakes.population = 1", |_| {}),
    );
    desk.reach("GameOver", "menu");
    desk.tour(&["f1", "up z", "x x"]);

    let timed = |hosting: &mut Hosting| {
        (hosting.is_open, hosting.options.mode, hosting.options.round_seconds) = (true, Mode::Timed, 1)
    };
    let mut host = Desk::new(language, own("a.toml", RICH, timed));
    host.reach("Watch", "menu");
    let mut guest = host.guest();
    guest.tour(&["z", "t", "escape s", "z", "x down z", "x down z", "x down down z", "z x"]);
    host.tour(&["s down down z", "x x", "z"]);
    for desk in [&mut host, &mut guest] {
        desk.reach("Clear", "menu");
        desk.inspect();
    }

    let mut desk = Desk::new(language, own("a.toml", RICH, |_| {}));
    desk.reach("Play/Play", "snake");
    let found = desk.root().words.with(Msg::Found, [("item", "\n".into())]);
    desk.until(|root| root.ui.labels.iter().any(|label| found.split('\n').all(|part| label.text.contains(part))));
    desk.tour(&["s z", "x down z"]);
}

#[test]
fn no_english_text_overflows() {
    every_screen(Language::En);
}

#[test]
fn no_japanese_text_overflows() {
    every_screen(Language::Ja);
}
