//! Every screen, in both languages and at several sizes, with no text outside its box.

use super::handover::{ask_to_leave, host_with_successor, open_players};
use super::handover_dialog::ClosingHost;
use super::harness::Harness;
use super::stages::{CUSTOM_ID, DEADLY_FIELD, RICH_FIELD, hosted_on, join, play, solo_on};
use crate::assets::{Language, Msg, Stage};
use crate::bounded_text::Name;
use crate::client::ConnectionError;
use crate::game::Mode;
use crate::input::tests::press;
use crate::scenes::failure::Task;
use crate::scenes::worker::WorkError;
use crate::scenes::{Joining, Plan, RootRoute};
use crate::server::{HandoverOutlook, StageChoice, SuccessorCandidate};
use crate::typed::Within;
use glam::{UVec2, uvec2};
use std::net::UdpSocket;

/// A window's size, and the player's scale in percent. The last is the harness's own.
const DISPLAYS: [(UVec2, i32); 5] = [
    (uvec2(800, 450), 120),
    (uvec2(800, 450), 100),
    (uvec2(2560, 1440), 100),
    (uvec2(3840, 2160), 70),
    (uvec2(1280, 720), 100),
];

impl Harness {
    /// Asserts that no text overflows on any of the displays.
    #[track_caller]
    pub fn inspect(&mut self) {
        self.settle();
        let mut overflows = Vec::new();
        for (pixels, scale_percent) in DISPLAYS {
            let mut resources = self.resources();
            resources.change_settings(|settings| settings.ui_scale = Within(scale_percent));
            self.pixels = pixels;
            self.frame(Vec::new());

            assert!(!self.ui().labels.is_empty());
            for label in self.ui().labels {
                if label.overflows {
                    overflows.push(format!("{:?} at {pixels}, {scale_percent}%", label.text));
                }
            }
        }
        assert!(
            overflows.is_empty(),
            "on {}: {overflows:#?}",
            self.leaf_path()
        );
    }

    /// Waits for a screen that shows `landmark`, so that a tour cannot stray unnoticed.
    #[track_caller]
    pub fn inspect_at(&mut self, landmark: Msg) {
        self.wait_until(|game| game.shows(landmark));
        self.inspect();
    }

    #[track_caller]
    pub fn press_and_inspect(&mut self, keys: &str, landmark: Msg) {
        self.press(keys);
        self.inspect_at(landmark);
    }

    #[track_caller]
    pub fn click_and_inspect(&mut self, label: Msg, landmark: Msg) {
        self.click(label);
        self.inspect_at(landmark);
    }
}

pub fn with_the_widest_name(language: Language, first: RootRoute) -> Harness {
    Harness::with_name(Some("Ｗ".repeat(Name::LETTERS)), language, first)
}

fn inspect_menus(language: Language) {
    let mut game = with_the_widest_name(language, RootRoute::Title);
    game.press_and_inspect("f3", Msg::FrameTime);
    game.press_and_inspect("f3 z", Msg::ChooseStage);
    for _ in 0..7 {
        game.press_and_inspect("right", Msg::Locked);
    }
    for _ in 0..3 {
        game.press_and_inspect("right", Msg::ChooseStage);
    }
    game.press("x");

    game.click_and_inspect(Msg::Host, Msg::HostOptions);
    game.click_and_inspect(Msg::AddStage, Msg::Back);
    game.press_and_inspect("z", Msg::OpenGame);
    game.click_and_inspect(Msg::ModeLastStanding, Msg::Rounds);
    game.click_and_inspect(Msg::ModeStage, Msg::Teams);
    game.click_and_inspect(Msg::HostOptions, Msg::AdminPassword);
    game.press("x x");

    game.click_and_inspect(Msg::Join, Msg::JoinHeading);
    game.type_text("1.2.3");
    game.press_and_inspect("enter", Msg::CannotJoin);
    game.press("z escape");

    game.click_and_inspect(Msg::Ranking, Msg::NoRuns);
    game.press("x");

    game.click_and_inspect(Msg::Settings, Msg::Language);
    game.click_and_inspect(Msg::Licences, Msg::LicensedPart);
    game.press_and_inspect("down z", Msg::Back);
    assert!(game.shows_text("Copyright"));
    assert!(!game.shows_text("DISCLAIMER"));
    game.press(&["down"; 40].join(" "));
    game.inspect();
    assert!(game.shows_text("DISCLAIMER"));
    game.press_and_inspect("x x", Msg::Language);
    game.click_and_inspect(Msg::TabDisplay, Msg::Vsync);
    game.click_and_inspect(Msg::TabSound, Msg::MusicVolume);
    game.click_and_inspect(Msg::TabControls, Msg::Gamepad);
    game.click_and_inspect(Msg::ResetBindings, Msg::ResetQuestion);
    game.click_and_inspect(Msg::No, Msg::Gamepad);
    game.click_and_inspect(Msg::Boost, Msg::PressSomething);
    game.press_and_inspect("s", Msg::BindingSwapped);
}

fn inspect_on_screen_keyboard(language: Language) {
    let mut game = with_the_widest_name(language, RootRoute::Title);
    game.click_name_field();
    game.inspect_at(Msg::KeyDelete);
}

fn inspect_failed_join(language: Language) {
    let silent_socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    let address = silent_socket.local_addr().unwrap().to_string();
    let mut game = Harness::new(language, join(address));
    game.inspect_at(Msg::Cancel);
    game.inspect_at(Msg::CannotJoin);
}

fn inspect_failure_dialogs(language: Language) {
    let plan = Plan::Join(Joining {
        address: "127.0.0.1".into(),
        ..Joining::default()
    });
    let unproved = RootRoute::Failed(plan.clone(), ConnectionError::PasswordNotProved.into());
    Harness::new(language, unproved).inspect_at(Msg::JoinAnyway);

    let mut game = Harness::new(
        language,
        RootRoute::Failed(plan, ConnectionError::Dropped.into()),
    );
    game.inspect_at(Msg::JoinAgain);

    let cause = WorkError::new(&"Wide Words ".repeat(100));
    game.resources().presenter.report(Task::Art.failed(cause));
    game.inspect_at(Msg::TaskFailed);
}

fn inspect_clear_and_ending(language: Language) {
    let ending = Stage::built_in("orochi").unwrap().ending.unwrap();
    let goal = r#"goal = { kind = "length", target = 11 }"#;
    let body = format!("ending = {:?}{RICH_FIELD}{goal}", ending.get(language));
    let mut game = Harness::new(language, play(solo_on("orochi", &body)));
    game.inspect();

    game.reach("Clear", "menu");
    game.inspect_at(Msg::StageClear);
    game.press("z");
    game.inspect();
    game.press_and_inspect("z", Msg::Tagline);
}

fn inspect_campaign_stages(language: Language) {
    for id in Stage::ids().take(8) {
        let mut hosting = solo_on(id, RICH_FIELD);
        hosting.stage = StageChoice::Named(id.into());
        let mut game = Harness::new(language, play(hosting));
        game.reach("Play/Play", "snake");
        game.inspect();
    }
}

fn inspect_game_over(language: Language) {
    let mut game = Harness::new(language, play(solo_on(CUSTOM_ID, DEADLY_FIELD)));
    game.reach("GameOver", "menu");
    game.inspect_at(Msg::GameOver);
    game.press_and_inspect("s", Msg::PausedNote);
    game.press("s");
    game.reach("GameOver", "menu");
    game.press_and_inspect("up z", Msg::When);
    game.press_and_inspect("x x", Msg::Enter);
}

fn inspect_hosted_round(language: Language) {
    let mut hosting = hosted_on(CUSTOM_ID, RICH_FIELD);
    hosting.options.mode = Mode::Timed;
    hosting.options.round_seconds = 1;
    let mut host = with_the_widest_name(language, play(hosting));
    host.reach("Watch", "menu");

    let mut guest = host.add_guest();
    guest.press_and_inspect("z", Msg::YouAreReady);
    guest.press_and_inspect("t", Msg::Send);
    guest.press("escape");
    guest.chat_too_fast("hello");
    guest.inspect();
    guest.press_and_inspect("escape s", Msg::GoesOnNote);
    guest.press_and_inspect("z", Msg::EmptyPlace);
    guest.press_and_inspect("x down z", Msg::NotInArena);
    guest.press_and_inspect("x down z", Msg::Ping);
    guest.press_and_inspect("x down z", Msg::Language);
    guest.press_and_inspect("x down z", Msg::LeaveToTitle);
    guest.press_and_inspect("z x", Msg::YouAreReady);

    let mut host = guest.switch_to_peer();
    host.app.request_close();
    host.inspect_at(Msg::CloseQuestion);
    host.press_and_inspect("x s down down z", Msg::PauseForAll);
    host.click(Msg::PauseForAll);
    host.press_and_inspect("x", Msg::PausedForAllNote);
    host.press("z");
    host.click(Msg::PauseForAll);
    host.press_and_inspect("x", Msg::GoesOnNote);
    host.press_and_inspect("z", Msg::PauseForAll);
    host.press_and_inspect("down z", Msg::Handicap);
    host.press("right right right");
    host.inspect();
    host.click_and_inspect(Msg::Ban, Msg::BanConsequence);
    host.press("x");
    host.click_and_inspect(Msg::Kick, Msg::KickConsequence);
    host.press_and_inspect("x x x x", Msg::StartRound);
    host.press("z");
    host.inspect();
    host.inspect_at(Msg::NextRound);
    host.switch_to_peer().inspect_at(Msg::HostStartsNext);
}

/// Whether the HUD tells of an item that was found, whichever it is.
fn shows_found_item(game: &mut Harness) -> bool {
    let translations = &game.resources().presenter.translations;
    let notice = translations.with(Msg::Found, [("item", "\n".into())]);
    let (before_item, after_item) = notice.split_once('\n').unwrap();

    let mut labels = game.labels().into_iter();
    labels.any(|label| label.contains(before_item) && label.contains(after_item))
}

fn inspect_handover(language: Language) {
    let mut host = host_with_successor(language);
    ask_to_leave(&mut host);
    host.inspect();
    host.press("x x");
    host.reach("Watch", "menu");
    open_players(&mut host);
    host.inspect();
}

fn inspect_longest_handover_dialog(language: Language) {
    let widest_name = "Ｗ".repeat(Name::LETTERS);
    let candidates = [1, 2].map(|player| SuccessorCandidate {
        is_at_host: true,
        ..SuccessorCandidate::ready(player, &widest_name)
            .leaving_behind([widest_name.as_str(); 200])
    });
    let mut host = ClosingHost::new(language, HandoverOutlook::Candidates(candidates.into()));
    host.window.inspect_at(Msg::NextHost);
}

fn inspect_solo_menus(language: Language) {
    let mut game = Harness::new(language, play(solo_on(CUSTOM_ID, RICH_FIELD)));
    game.wait_for_leaf("Play/Play");
    game.wait_until(shows_found_item);
    game.steer_in_circles();

    game.frame(vec![press("tab")]);
    game.inspect_at(Msg::Scoreboard);
    game.press_and_inspect("s z", Msg::HintUse);
    game.press_and_inspect("x down z", Msg::LengthOverTime);
    game.press_and_inspect("x up up z", Msg::LeaveKeepsScore);
}

fn inspect_every_screen(language: Language) {
    inspect_menus(language);
    inspect_on_screen_keyboard(language);
    inspect_failed_join(language);
    inspect_failure_dialogs(language);
    inspect_handover(language);
    inspect_longest_handover_dialog(language);
    inspect_clear_and_ending(language);
    inspect_campaign_stages(language);
    inspect_game_over(language);
    inspect_hosted_round(language);
    inspect_solo_menus(language);
}

#[test]
fn no_english_text_overflows() {
    inspect_every_screen(Language::En);
}

#[test]
fn no_japanese_text_overflows() {
    inspect_every_screen(Language::Ja);
}
