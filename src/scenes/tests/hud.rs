//! The HUD and the toasts on small screens and under a finger, and the card of a knockout.

use super::harness::Harness;
use super::stages::{CUSTOM_ID, RICH_FIELD, hosted_on, play, solo_on};
use crate::assets::{Language, Msg};
use crate::draw::Rect;
use crate::game::Mode;
use crate::input::{ButtonSide, DeviceEvent, FingerPhase};
use crate::scenes::RootRoute;
use glam::{UVec2, Vec2, uvec2, vec2};

const PHONE: UVec2 = uvec2(360, 640);
const WINDOWS: [UVec2; 5] = [
    PHONE,
    uvec2(640, 360),
    uvec2(844, 390),
    uvec2(720, 1280),
    uvec2(1280, 720),
];
/// A goal that is out of reach, on a field too wide to die in.
const LONG_GOAL: &str = r#"
field.radius = 20000
snakes.population = 1
goal = { kind = "survive", target = 3000 }
"#;
/// A snake that holds its course meets the boundary in a few seconds.
const SMALL_FIELD: &str = "field.radius = 1200\nsnakes.population = 1";
const TOAST: &str = "A message that is too long for one line of a phone that is held upright.";

fn playing_on(pixels: UVec2, body: &str) -> Harness {
    let mut game = Harness::new(Language::En, play(solo_on(CUSTOM_ID, body)));
    game.pixels = pixels;
    game.reach("Play/Play", "snake");
    game
}

impl Harness {
    /// Puts a finger down and lifts it, at a position in points.
    fn touch_at(&mut self, point: Vec2) {
        let at = point / self.ui().screen.size();
        for phase in [FingerPhase::Down, FingerPhase::Up] {
            self.frame(vec![DeviceEvent::Finger(phase, 1, at)]);
        }
    }

    /// Shows a toast in a window of this size, and returns the area of its text.
    fn toast_in(&mut self, pixels: UVec2) -> Rect {
        self.pixels = pixels;
        self.resources().presenter.toast(TOAST.into());
        self.settle();
        self.ui().find(TOAST).unwrap()
    }
}

#[test]
fn a_toast_in_play_covers_neither_the_hud_nor_the_snake() {
    let mut game = playing_on(PHONE, LONG_GOAL);
    for pixels in WINDOWS {
        let toast = game.toast_in(pixels);

        assert!(game.shows_text("Survive for"));
        assert!(toast.max.y < game.ui().screen.centre().y, "in {pixels}");
        for label in game.ui().labels.iter().filter(|label| label.text != TOAST) {
            assert!(!label.area.overlaps(toast), "{label:?} in {pixels}");
        }
    }
}

#[test]
fn a_toast_in_a_menu_is_at_the_foot_of_the_window() {
    let mut game = Harness::new(Language::En, RootRoute::Title);
    for pixels in WINDOWS {
        let toast = game.toast_in(pixels);

        let strip_height = game.resources().presenter.toast_strip_height();
        let strip = game.ui().screen.bottom_part(strip_height);
        assert_eq!(strip.intersection(toast), toast, "in {pixels}");
    }
}

#[test]
fn the_attack_button_is_in_the_corner_that_the_player_has_chosen() {
    let lessons = r#"lessons = [{ until = "attack", text = "Spit" }]"#;
    for (side, x) in [(ButtonSide::Left, 40.0), (ButtonSide::Right, 320.0)] {
        let mut game = playing_on(PHONE, &format!("{lessons}{LONG_GOAL}"));
        game.resources()
            .change_settings(|settings| settings.touch_buttons = side);
        game.touch_at(vec2(180.0, 400.0));
        assert!(game.has_label("Spit"));

        game.touch_at(vec2(x, 600.0));

        game.wait_until(|game| !game.has_label("Spit"));
    }
}

#[test]
fn on_a_phone_the_stats_open_the_board_and_any_tap_closes_it() {
    let mut game = playing_on(PHONE, RICH_FIELD);
    game.steer_in_circles();
    assert!(!game.shows(Msg::TopTen));

    game.touch_at(vec2(40.0, 30.0));
    assert!(game.shows(Msg::TopTen));

    game.touch_at(vec2(180.0, 500.0));
    assert!(!game.shows(Msg::TopTen));
}

#[test]
fn the_thumb_that_closes_the_board_goes_on_to_steer() {
    let mut game = playing_on(PHONE, LONG_GOAL);
    game.touch_at(vec2(40.0, 30.0));
    assert!(game.shows(Msg::TopTen));

    game.frame(vec![DeviceEvent::Finger(
        FingerPhase::Down,
        1,
        vec2(0.5, 0.6),
    )]);
    game.frame(vec![DeviceEvent::Finger(
        FingerPhase::Moved,
        1,
        vec2(0.3, 0.6),
    )]);

    assert!(game.resources().input.mapper.thumb_stick().is_some());
}

#[test]
fn going_back_in_does_not_lose_a_half_typed_line() {
    let mut hosting = hosted_on(CUSTOM_ID, SMALL_FIELD);
    hosting.options.mode = Mode::Timed;
    let mut game = Harness::new(Language::En, play(hosting));
    game.reach("Watch", "menu");
    game.press("enter");
    game.wait_until(|game| game.shows_text("Back in ") && game.focus_name() == "menu");

    game.press("t");
    game.type_text("That was clo");
    game.wait_until(|game| game.shows(Msg::Length));
    game.settle();

    assert!(game.shows_text("That was clo"));
    game.press("enter");
    game.reach("Play/Play", "snake");
}

#[test]
fn a_menu_that_is_closed_during_the_count_keeps_nobody_out() {
    for (seats, menu_key) in [(1, "s"), (2, "escape")] {
        let mut hosting = hosted_on(CUSTOM_ID, SMALL_FIELD);
        hosting.options.mode = Mode::Timed;
        hosting.options.round_seconds = 3600;
        let mut game = Harness::with_seats(seats, None, Language::En, play(hosting));
        game.reach("Watch", "menu");
        game.press("enter");
        game.wait_until(|game| game.shows_text("Back in ") && game.focus_name() != "discard");

        game.press(menu_key);
        game.wait_until(|game| game.shows(Msg::Assists));
        game.press(menu_key);

        game.wait_until(|game| !game.shows(Msg::Assists));
        assert!(!game.shows(Msg::WatchNext), "with {seats} seats");
    }
}

#[test]
fn someone_who_is_out_is_promised_a_next_round_only_if_there_is_one() {
    for (rounds, told) in [(1, Msg::YouAreOutForGood), (2, Msg::YouAreOut)] {
        let mut hosting = hosted_on(CUSTOM_ID, SMALL_FIELD);
        hosting.options.mode = Mode::LastStanding;
        hosting.options.rounds = rounds;
        // The autopilot keeps the round going, for the two seats that have no device.
        let mut game = Harness::with_seats(4, None, Language::En, play(hosting));
        game.reach("Watch", "menu");
        game.press("enter");

        game.wait_until(|game| game.shows(told));
    }
}

#[test]
fn the_settings_say_when_the_window_has_no_room_for_the_chosen_size() {
    let mut game = Harness::new(Language::En, RootRoute::Title);
    game.click(Msg::Settings);
    game.click(Msg::TabDisplay);

    game.show_on(uvec2(1280, 720), 150);
    assert!(!game.shows_text("This window allows"));

    game.show_on(PHONE, 150);
    assert!(game.shows_text("This window allows 100%."));
}
