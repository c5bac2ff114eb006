//! Play never answers a dialog that opens by itself, and every device still can.

use super::harness::{FRAME_TIME, Harness};
use super::stages::{RICH_FIELD, play, solo_on};
use crate::assets::{Language, Msg};
use crate::client::ConnectionError;
use crate::input::{Control, DeviceEvent, Key, MouseButton, PadButton, PadId};
use crate::scenes::failure::Failure;
use crate::scenes::{Joining, Plan, RootRoute};
use glam::{Vec2, vec2};

const PAD: PadId = PadId(0);
const FRAMES_A_SECOND: u32 = (1000 / FRAME_TIME.as_millis()) as u32;
/// The keys of play on a whole keyboard, and then those that only its halves have.
const KEYS_OF_PLAY: &str = "z space up down left right 1 2 3 4 tab s t = - \
                            w a d e q / . , k l ; ' m";

/// The Join screen under the notice that a game has ended for this reason.
fn after_game(error: ConnectionError, seats: u8, language: Language) -> Harness {
    let plan = Plan::Join(Joining {
        address: "127.0.0.1:9".into(),
        ..Joining::default()
    });
    Harness::with_seats(seats, None, language, RootRoute::Failed(plan, error.into()))
}

/// The offer to join again, once it can be answered.
fn rejoin_offer() -> Harness {
    let mut game = after_game(ConnectionError::Lost, 1, Language::En);
    game.reach("Join", "notice");
    game
}

impl Harness {
    #[track_caller]
    fn assert_unanswered(&mut self, what: impl std::fmt::Debug) {
        assert_eq!(self.focus_name(), "notice", "{what:?} has answered");
    }

    fn centre_of(&mut self, label: Msg) -> Vec2 {
        let text = self.translate(label);
        self.ui().find(&text).unwrap().centre()
    }

    fn press_every_key_of_play(&mut self) {
        for key in KEYS_OF_PLAY.split(' ') {
            self.press(key);
            self.assert_unanswered(key);
        }
    }
}

#[test]
fn spitting_once_a_second_never_answers_the_end_of_a_game() {
    for error in [
        ConnectionError::Lost,
        ConnectionError::HostLeft,
        ConnectionError::Kicked,
        ConnectionError::BadMessage,
    ] {
        let mut game = after_game(error.clone(), 1, Language::En);
        for _ in 0..15 {
            game.press("z");
            game.run_frames(FRAMES_A_SECOND);
        }
        game.assert_unanswered(error);
    }
}

#[test]
fn no_key_of_any_seat_answers_a_failure_in_play() {
    for seats in [1, 2] {
        let first = play(solo_on("orochi", RICH_FIELD));
        let mut game = Harness::with_seats(seats, None, Language::En, first);
        game.wait_until(|game| matches!(game.focus_name(), "snake" | "seats"));
        game.resources().presenter.report(Failure::NotRecorded);
        game.wait_until(|game| game.focus_name() == "notice");

        game.press_every_key_of_play();

        game.press("enter");
        assert_ne!(game.focus_name(), "notice");
    }
}

#[test]
fn no_key_of_any_seat_answers_the_offer_to_join_again() {
    let mut game = after_game(ConnectionError::Lost, 2, Language::En);
    game.reach("Join", "notice");
    game.press_every_key_of_play();

    game.press("escape");
    assert_eq!(game.focus_name(), "text");
}

#[test]
fn tapping_enter_since_before_the_dialog_opened_answers_only_after_a_pause() {
    let mut game = after_game(ConnectionError::Lost, 1, Language::En);
    for _ in 0..15 {
        game.press("enter");
        game.run_frames(FRAMES_A_SECOND);
        assert!(game.shows(Msg::WaitToAnswer));
    }

    game.reach("Join", "notice");
    game.press("enter");
    assert_eq!(game.leaf_path(), "Root/Play/Load");
}

#[test]
fn a_key_that_is_bound_to_play_gives_way_to_the_one_that_is_shown() {
    let mut game = rejoin_offer();
    game.resources().change_settings(|settings| {
        settings.keys.insert(Control::Boost, Key::ENTER);
        settings.pad.insert(Control::Boost, PadButton::South);
    });
    game.resources().presenter.report(Failure::NotRecorded);
    game.frame(Vec::new());
    game.reach("Join", "notice");

    game.press("enter");
    assert!(game.has_label("Press HOME"));
    game.press_pad(PAD, PadButton::South);
    game.settle();
    assert!(game.has_label("Press LT"));
    assert!(game.shows(Msg::Ok));

    game.press_pad(PAD, PadButton::LeftTrigger);
    game.settle();
    assert!(!game.shows(Msg::Ok));
}

#[test]
fn a_gamepad_answers_with_the_button_that_is_shown_and_not_by_playing() {
    let mut game = rejoin_offer();
    game.frame(vec![DeviceEvent::Stick(PAD, Vec2::X)]);
    for (control, button) in game.resources().input.mapper.bindings.pad.clone() {
        if !matches!(control, Control::Confirm | Control::Cancel) {
            game.press_pad(PAD, button);
            game.assert_unanswered(button);
        }
    }
    assert!(game.has_label("Press A"));
    assert!(game.has_label("Press B"));

    game.press_pad(PAD, PadButton::South);
    assert_eq!(game.leaf_path(), "Root/Play/Load");
}

#[test]
fn clicks_and_taps_on_the_answers_never_answer() {
    let mut game = rejoin_offer();
    for answer in [Msg::JoinAgain, Msg::Back] {
        let point = game.centre_of(answer);
        let at = point / game.ui().screen.size();
        for pause_frames in [0, 0, 0, FRAMES_A_SECOND, FRAMES_A_SECOND] {
            game.click_at(point);
            game.frame(vec![
                DeviceEvent::MouseDown(MouseButton::Right, at),
                DeviceEvent::MouseUp(MouseButton::Right, at),
            ]);
            game.swipe(point, point);
            game.run_frames(pause_frames);
            game.assert_unanswered(answer);
        }
    }
}

#[test]
fn only_the_very_next_tap_confirms_an_answer() {
    let mut game = rejoin_offer();
    let answer = game.centre_of(Msg::JoinAgain);
    game.swipe(answer, answer);
    let confirmation = game.ui().find("Confirm: Join again").unwrap().centre();

    game.click_at(vec2(20.0, 20.0));
    game.swipe(confirmation, confirmation);
    game.assert_unanswered("a later tap");

    game.swipe(answer, answer);
    game.swipe(confirmation, confirmation);
    assert_eq!(game.leaf_path(), "Root/Play/Load");
}

#[test]
fn the_only_hints_are_those_of_the_dialog_and_fit_in_both_languages() {
    for language in [Language::En, Language::Ja] {
        let mut game = after_game(ConnectionError::Lost, 1, language);
        game.reach("Join", "notice");
        game.click(Msg::JoinAgain);
        game.inspect();
        assert!(!game.shows(Msg::CapClick));
        assert!(!game.has_label("X"));
    }
}
