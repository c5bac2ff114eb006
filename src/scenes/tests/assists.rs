//! The help that a player turns on for themself, from its page to the snake.

use super::harness::{FRAME_TIME, Harness};
use super::stages::{CUSTOM_ID, RICH_FIELD, hosted_on, play, solo_on};
use crate::assets::{Language, Msg};
use crate::game::BumperChoice;
use crate::input::{Assists, Control, DeviceEvent, FingerPhase, MouseButton, PadButton, PadId};
use crate::scenes::RootRoute;
use crate::sound::Volumes;
use crate::typed::Within;
use glam::{Vec2, uvec2, vec2};
use tempfile::TempDir;

/// A new snake can boost for a while here, and finds nothing to make up for it.
const BARE_FIELD: &str = "
field.radius = 20000
snakes.population = 1
food = { pellets = 0, items = 0 }
";

impl Harness {
    /// Those of the seat with this index.
    fn assists(&mut self, index: usize) -> Assists {
        let resources = self.resources();
        let seat = resources.seats.ids()[index];
        resources.seats.assists(Some(seat), resources.preferences)
    }

    fn volumes_after(&mut self, event: DeviceEvent) -> Volumes {
        let output = self.app.frame(vec![event], self.pixels.into(), FRAME_TIME);
        output.unwrap().volumes
    }
}

#[test]
fn a_toggled_boost_shows_and_lets_go_once_the_snake_is_too_short() {
    let mut game = Harness::new(Language::En, play(solo_on(CUSTOM_ID, BARE_FIELD)));
    game.resources()
        .change_settings(|settings| settings.assists.boost_toggle = true);
    game.reach("Play/Play", "snake");

    game.press("space");
    assert!(game.shows(Msg::BoostIsOn));
    game.wait_until(|game| !game.shows(Msg::BoostIsOn));
    assert_eq!(game.focus_name(), "snake");
    assert!(!game.resources().input.mapper.take_held_state().boost);
}

#[test]
fn each_seat_has_its_own_assists_and_has_them_again_at_the_next_start() {
    let mut game = Harness::in_folder(TempDir::new().unwrap(), 2);
    game.click(Msg::Settings);
    game.click(Msg::Assists);
    game.click(Msg::Rumble);
    game.click(Msg::AssistsOf);
    game.click(Msg::BoostToggle);
    game.flush_saves();

    let mut game = game.restarted();
    let first = Assists {
        rumble: false,
        ..Assists::default()
    };
    let second = Assists {
        boost_toggle: true,
        ..Assists::default()
    };
    assert_eq!([game.assists(0), game.assists(1)], [first, second]);

    let seat = game.resources().seats.ids()[1];
    assert_eq!(
        game.app.read_seat(seat, |own| own.input.mapper.assists()),
        second
    );
}

#[test]
fn a_gamepad_shakes_only_while_its_player_wants_that() {
    let mut game = Harness::new(Language::En, play(solo_on(CUSTOM_ID, RICH_FIELD)));
    game.reach("Play/Play", "snake");
    for rumble in [true, false] {
        game.resources()
            .change_settings(|settings| settings.assists.rumble = rumble);
        game.frame(vec![DeviceEvent::Stick(PadId(1), Vec2::X)]);
        game.press_pad(PadId(1), PadButton::RightTrigger);

        let input = game.resources().input;
        input.rumble(1.0);
        assert_eq!(input.take_rumble().is_some(), rumble);
    }
}

#[test]
fn the_game_is_silent_behind_another_window_only_by_the_setting() {
    let mut game = Harness::new(Language::En, RootRoute::Settings);
    game.resources()
        .change_settings(|settings| settings.music_volume = Within(100));
    assert_eq!(game.volumes_after(DeviceEvent::FocusLost).music, 1.0);

    game.click(Msg::TabSound);
    game.click(Msg::SilentInBackground);
    assert_eq!(
        game.volumes_after(DeviceEvent::FocusLost),
        Volumes::default()
    );
    assert_eq!(game.volumes_after(DeviceEvent::FocusGained).music, 1.0);
}

#[test]
fn mouse_buttons_are_rebound_from_the_prompt_and_a_stray_click_binds_nothing() {
    let mut game = Harness::new(Language::En, RootRoute::Settings);
    let boost_button =
        |game: &mut Harness| game.resources().input.mapper.bindings.mouse[&Control::Boost];
    game.click(Msg::TabControls);

    game.click(Msg::Boost);
    game.frame(vec![DeviceEvent::MouseDown(
        MouseButton::Middle,
        Vec2::ZERO,
    )]);
    assert_eq!(boost_button(&mut game), MouseButton::Middle);
    game.settle();

    game.click(Msg::Boost);
    game.click_at(Vec2::ONE);
    assert_eq!(game.focus_name(), "menu");
    assert_eq!(boost_button(&mut game), MouseButton::Middle);
    game.settle();

    game.click(Msg::Boost);
    game.click(Msg::UseLeftButton);
    assert_eq!(boost_button(&mut game), MouseButton::Left);
}

#[test]
fn bumpers_reach_the_server_on_joining_and_on_each_change() {
    let mut game = Harness::new(Language::En, play(solo_on(CUSTOM_ID, BARE_FIELD)));
    game.resources()
        .change_settings(|settings| settings.assists.bumpers = true);
    game.reach("Play/Play", "snake");
    game.wait_until(|game| game.app.bumper_choices() == [BumperChoice::On]);

    game.press("s");
    game.click(Msg::Settings);
    game.click(Msg::Assists);
    game.click(Msg::Bumpers);
    game.wait_until(|game| game.app.bumper_choices() == [BumperChoice::Off]);
    assert!(!game.shows(Msg::BumpersForbidden));
}

#[test]
fn the_assists_say_when_the_host_forbids_bumpers() {
    let mut hosting = hosted_on(CUSTOM_ID, BARE_FIELD);
    hosting.options.allows_bumpers = false;
    let mut game = Harness::new(Language::En, play(hosting));
    game.reach("Watch", "menu");

    game.press("s");
    game.click(Msg::Settings);
    game.click(Msg::Assists);
    game.wait_until(|game| game.shows(Msg::BumpersForbidden));
}

#[test]
fn one_thumb_turns_the_boost_on_on_a_phone() {
    let mut game = Harness::new(Language::En, play(solo_on(CUSTOM_ID, BARE_FIELD)));
    game.resources()
        .change_settings(|settings| settings.assists.boost_toggle = true);
    game.reach("Play/Play", "snake");
    game.show_on(uvec2(360, 640), 100);
    let thumb_at = |game: &mut Harness, phase, point: Vec2| {
        game.frame(vec![DeviceEvent::Finger(
            phase,
            1,
            point / vec2(360.0, 640.0),
        )]);
    };

    thumb_at(&mut game, FingerPhase::Down, vec2(100.0, 490.0));
    thumb_at(&mut game, FingerPhase::Moved, vec2(140.0, 470.0));
    game.settle();
    game.save_picture("stick-waiting");
    assert!(!game.shows(Msg::BoostIsOn));

    thumb_at(&mut game, FingerPhase::Moved, vec2(182.0, 449.0));
    assert!(game.shows(Msg::BoostIsOn));
    game.save_picture("stick-pressed");
}
