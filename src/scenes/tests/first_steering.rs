//! What becomes of a snake that nobody has steered yet, or that its player has been called away from.

use super::harness::Harness;
use super::stages::{self, CUSTOM_ID};
use crate::arena::TICKS_PER_SECOND;
use crate::assets::{Language, Msg};
use crate::input::tests::press;
use crate::input::{DeviceEvent, PadButton, PadId, Steering};
use crate::scenes::RootRoute;
use glam::{Vec2, vec2};

/// A snake that holds its course is at the edge of this field within [`CROSSING_TICKS`].
const SMALL_FIELD: &str = "
field.radius = 700
snakes.population = 1
";
const CROSSING_TICKS: i32 = 8 * TICKS_PER_SECOND;

impl Harness {
    fn is_alive_after_crossing_time(&mut self) -> bool {
        let start = self.app.arena_age_ticks();
        self.wait_until(|game| {
            game.focus_name() != "snake" || game.app.arena_age_ticks() > start + CROSSING_TICKS
        });
        self.focus_name() == "snake"
    }
}

/// A host who has entered the arena with a click.
fn enter_hosted_game() -> Harness {
    let hosting = stages::hosted_on(CUSTOM_ID, SMALL_FIELD);
    let mut game = Harness::new(Language::En, stages::play(hosting));
    game.skips_first_steering = false;
    game.reach("Watch", "menu");
    game.frame(vec![DeviceEvent::MouseMoved(vec2(0.1, 0.1))]);
    game.click(Msg::Enter);
    game.reach("Play", "snake");
    game
}

#[test]
fn a_solo_game_waits_until_the_mouse_is_moved() {
    let mut game = Harness::new(Language::En, RootRoute::Title);
    game.skips_first_steering = false;
    game.click(Msg::Play);
    game.click_text("Meadow");
    game.reach("Play", "snake");
    game.press("space z");
    game.wait_until(|game| game.shows(Msg::SteerToStart));

    game.frame(vec![DeviceEvent::MouseMoved(vec2(0.9, 0.9))]);
    game.wait_until(|game| !game.shows(Msg::SteerToStart));
    game.wait_until(|game| game.app.arena_age_ticks() > TICKS_PER_SECOND);
}

#[test]
fn in_a_lan_game_the_autopilot_has_the_snake_until_the_first_steering() {
    let mut game = enter_hosted_game();
    game.press("space");
    game.wait_until(|game| game.shows(Msg::SteerToTakeOver));
    assert!(game.is_alive_after_crossing_time());

    game.frame(vec![press("left")]);
    game.wait_for_leaf("GameOver");
    game.wait_until(|game| game.shows(Msg::DiedByBoundary));
}

#[test]
fn the_autopilot_has_the_snake_while_another_window_has_the_focus() {
    let mut game = enter_hosted_game();
    game.frame(vec![press("left"), DeviceEvent::FocusLost]);
    game.frame(vec![DeviceEvent::MouseMoved(vec2(0.9, 0.9))]);
    assert!(game.is_alive_after_crossing_time());
}

#[test]
fn without_the_focus_only_the_gamepad_that_is_in_a_lan_game_is_heard() {
    let [in_hand, other] = [PadId(1), PadId(2)];
    let mut game = enter_hosted_game();
    game.frame(vec![
        DeviceEvent::Stick(in_hand, Vec2::X),
        DeviceEvent::FocusLost,
    ]);

    game.press_pad(other, PadButton::South);
    game.frame(vec![DeviceEvent::Stick(in_hand, Vec2::Y)]);
    assert!(!game.shows(Msg::TakeASeat));
    let held = game.resources().input.mapper.take_held_state();
    assert_eq!(held.steering, Steering::Along(Vec2::Y));
}

#[test]
fn a_gamepad_presses_nothing_in_a_menu_that_is_behind_another_window() {
    let mut game = Harness::new(Language::En, RootRoute::Title);
    game.settle();
    game.frame(vec![DeviceEvent::FocusLost]);
    game.press_pad(PadId(1), PadButton::South);
    assert_eq!(game.leaf_path(), "Root/Title");

    game.frame(vec![DeviceEvent::FocusGained]);
    game.press_pad(PadId(1), PadButton::South);
    assert_eq!(game.leaf_path(), "Root/SelectStage");
}
