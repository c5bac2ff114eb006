//! Every screen, in both languages and at several sizes, with no text outside its box.

use super::*;
use crate::arena::Mode;
use crate::typed::Within;
use std::net::UdpSocket;

impl Desk {
    #[track_caller]
    fn inspect(&mut self) {
        self.settle();
        let mut faults = Vec::new();
        for (width, height, ui_scale) in [
            (800, 450, 120),
            (800, 450, 100),
            (2560, 1440, 100),
            (3840, 2160, 70),
            (1280, 720, 100),
        ] {
            self.root()
                .change_settings(|settings| settings.ui_scale = Within(ui_scale));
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

    /// Each step's keys must lead to a screen that shows its words, so that the tour cannot stray unnoticed.
    #[track_caller]
    fn tour(&mut self, steps: &[(&str, Msg)]) {
        for &(keys, landmark) in steps {
            self.keys(keys);
            self.inspect_at(landmark);
        }
    }

    /// The same, by clicking on labels.
    #[track_caller]
    fn visit(&mut self, steps: &[(Msg, Msg)]) {
        for &(label, landmark) in steps {
            self.click(label);
            self.inspect_at(landmark);
        }
    }

    #[track_caller]
    fn inspect_at(&mut self, landmark: Msg) {
        let words = self.root().say(landmark);
        self.until(|root| {
            root.ui
                .labels
                .iter()
                .any(|label| label.text.contains(&words))
        });
        self.inspect();
    }
}

fn desk_with_the_widest_name(language: Language, first: RootRoute) -> Desk {
    Desk::named(Some("Ｗ".repeat(16)), language, first)
}

fn screens_before_play(language: Language) {
    let mut desk = desk_with_the_widest_name(language, RootRoute::Title);
    desk.tour(&[("f3", Msg::FrameTime), ("f3 z", Msg::ChooseStage)]);
    desk.tour(&[("right", Msg::Locked); 7]);
    desk.tour(&[("right", Msg::ChooseStage); 3]);
    desk.keys("x");
    desk.visit(&[
        (Msg::Host, Msg::HostOptions),
        (Msg::HostOptions, Msg::ModeStage),
    ]);
    desk.tour(&[("z", Msg::ModeTimed), ("z", Msg::ModeLastStanding)]);
    desk.keys("x x");
    desk.visit(&[(Msg::Join, Msg::JoinHeading)]);
    desk.write("1.2.3");
    desk.tour(&[("enter", Msg::CannotJoin)]);
    desk.keys("z escape");
    desk.visit(&[(Msg::Ranking, Msg::NoRuns)]);
    desk.keys("x");
    desk.visit(&[
        (Msg::Settings, Msg::Language),
        (Msg::TabDisplay, Msg::Vsync),
        (Msg::TabSound, Msg::MusicVolume),
        (Msg::TabControls, Msg::Gamepad),
        (Msg::ResetBindings, Msg::ResetQuestion),
        (Msg::No, Msg::Gamepad),
        (Msg::Boost, Msg::PressSomething),
    ]);
    desk.tour(&[("s", Msg::BindingSwapped)]);

    let mut desk = desk_with_the_widest_name(language, RootRoute::Title);
    let name = desk.root().say(Msg::Name);
    desk.click_text(&name, 295.0);
    desk.inspect_at(Msg::KeyDelete);

    let deaf = UdpSocket::bind("127.0.0.1:0").unwrap();
    let address = deaf.local_addr().unwrap().to_string();
    let mut desk = Desk::new(
        language,
        RootRoute::Play(Plan::Join {
            address,
            password: String::new(),
        }),
    );
    desk.inspect_at(Msg::Cancel);
    desk.inspect_at(Msg::NoAnswer);
}

fn screens_of_play(language: Language) {
    let goal = "goal = { kind = \"length\", target = 11 }";
    let ending = Stage::built_in("orochi").unwrap().ending.unwrap();
    let mut desk = Desk::new(
        language,
        own(
            "orochi",
            &format!("ending = {:?}\n{RICH}\n{goal}", ending.get(language)),
            |_| {},
        ),
    );
    desk.inspect();
    desk.reach("Clear", "menu");
    desk.inspect_at(Msg::StageClear);
    desk.keys("z");
    desk.inspect();
    desk.tour(&[("z", Msg::Tagline)]);

    for id in Stage::ids().take(8) {
        let mut desk = Desk::new(
            language,
            own(id, "snakes.population = 1", |hosting| {
                hosting.stage = StageChoice::Named(id.into())
            }),
        );
        desk.reach("Play/Play", "snake");
        desk.inspect();
    }

    let mut desk = Desk::new(
        language,
        own(
            "a.toml",
            "field = { radius = 900, shrink = { to = 0, seconds = 1 } }\nsnakes.population = 1",
            |_| {},
        ),
    );
    desk.reach("GameOver", "menu");
    desk.inspect_at(Msg::GameOver);
    desk.tour(&[("up z", Msg::When), ("x x", Msg::Enter)]);

    let timed = |hosting: &mut Hosting| {
        (
            hosting.is_open,
            hosting.options.mode,
            hosting.options.round_seconds,
        ) = (true, Mode::Timed, 1)
    };
    let mut host = desk_with_the_widest_name(language, own("a.toml", RICH, timed));
    host.reach("Watch", "menu");
    let mut guest = host.guest();
    guest.tour(&[
        ("z", Msg::YouAreReady),
        ("t", Msg::Send),
        ("escape s", Msg::GoesOnNote),
        ("z", Msg::EmptyPlace),
        ("x down z", Msg::NotInArena),
        ("x down z", Msg::Ping),
        ("x down z", Msg::Language),
        ("x down z", Msg::LeaveToTitle),
        ("z x", Msg::YouAreReady),
    ]);
    host.tour(&[
        ("s down down z", Msg::PauseForAll),
        ("down z", Msg::KickConsequence),
        ("x x x", Msg::StartRound),
    ]);
    host.keys("z");
    host.inspect();
    for desk in [&mut host, &mut guest] {
        desk.inspect_at(Msg::RoundOver);
    }

    let mut desk = Desk::new(language, own("a.toml", RICH, |_| {}));
    desk.reach("Play/Play", "snake");
    let found = desk
        .root()
        .translations
        .with(Msg::Found, [("item", "\n".into())]);
    desk.until(|root| {
        root.ui
            .labels
            .iter()
            .any(|label| found.split('\n').all(|part| label.text.contains(part)))
    });
    desk.frame(vec![down("tab", false)]);
    desk.inspect_at(Msg::Scoreboard);
    desk.tour(&[
        ("s z", Msg::HintUse),
        ("x down z", Msg::LengthOverTime),
        ("x up up z", Msg::LeaveKeepsScore),
    ]);
}

#[test]
fn no_english_text_overflows() {
    screens_before_play(Language::En);
    screens_of_play(Language::En);
}

#[test]
fn no_japanese_text_overflows() {
    screens_before_play(Language::Ja);
    screens_of_play(Language::Ja);
}
