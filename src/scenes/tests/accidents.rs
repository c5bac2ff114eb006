//! No stray key, click or close ends a game that has guests, or takes a guest out of it.

use super::harness::Harness;
use super::stages::{CUSTOM_ID, DEADLY_FIELD, RICH_FIELD, hosted_on, play, solo_on};
use crate::assets::{Language, Msg};
use crate::game::Mode;
use crate::server::Hosting;
use std::thread;
use std::time::Duration;

/// Returns the host, on Watch, with the guest as its peer.
pub fn host_with_guest(hosting: Hosting) -> Harness {
    let mut host = Harness::new(Language::En, play(hosting));
    host.reach("Watch", "menu");
    let mut host = host.add_guest().switch_to_peer();
    host.wait_until(|host| host.app.game_status().has_guests);
    host
}

/// Keeps the next Load from finishing.
fn stall_art(game: &mut Harness) {
    game.resources()
        .graphics
        .shared_art
        .render_with(|progress| {
            while progress.report(0.0) {
                thread::sleep(Duration::from_millis(10));
            }
            anyhow::bail!("cancelled")
        });
}

pub fn pick_another_stage(host: &mut Harness) {
    host.press("s");
    host.click(Msg::Players);
    host.click(Msg::ChangeRules);
    host.click(Msg::ChooseStage);
    host.click_text("Orchard");
    host.click(Msg::ApplyRules);
}

fn assert_load_asks_first(game: &mut Harness) {
    game.reach("Load", "menu");
    for key in ["escape", "x", "z", "enter"] {
        for _ in 0..4 {
            game.press(key);
            assert_eq!(game.leaf_path(), "Root/Play/Load", "{key}");
        }
    }
    game.press("escape");
    game.click(Msg::Yes);
    assert_eq!(game.leaf_path(), "Root/Title");
}

#[test]
fn a_change_of_stage_asks_its_host_before_ending_the_game() {
    let mut host = host_with_guest(hosted_on(CUSTOM_ID, RICH_FIELD));
    stall_art(&mut host);
    pick_another_stage(&mut host);
    assert_load_asks_first(&mut host);
}

#[test]
fn a_change_of_stage_asks_a_guest_before_leaving() {
    let mut guest = host_with_guest(hosted_on(CUSTOM_ID, RICH_FIELD)).switch_to_peer();
    stall_art(&mut guest);
    let mut host = guest.switch_to_peer();
    pick_another_stage(&mut host);
    assert_load_asks_first(&mut host.switch_to_peer());
}

#[test]
fn the_second_half_of_a_double_click_misses_the_yes_that_has_appeared_under_it() {
    let mut host = host_with_guest(hosted_on(CUSTOM_ID, RICH_FIELD));
    host.app.request_close();
    host.settle();
    let yes = host.ui().find("Yes").unwrap().centre();
    host.press("x");

    host.click_at(yes);
    host.app.request_close();
    host.frame(Vec::new());
    host.click_at(yes);
    host.frame(Vec::new());
    assert_eq!(host.focus_name(), "confirm");
}

#[test]
fn a_guest_is_asked_before_going_from_a_result_to_the_title() {
    let mut hosting = hosted_on(CUSTOM_ID, RICH_FIELD);
    hosting.options.mode = Mode::Timed;
    hosting.options.round_seconds = 1;
    let mut host = host_with_guest(hosting);
    host.press("z");
    host.click(Msg::StartWithout);

    let mut guest = host.switch_to_peer();
    guest.reach("Clear", "menu");
    guest.click(Msg::Title);
    assert_eq!(guest.focus_name(), "confirm");

    guest.press("z s");
    guest.reach("Pause", "menu");
    guest.press("s");
    guest.reach("Clear", "menu");
}

#[test]
fn closing_the_window_asks_a_host_with_guests_once_each_time() {
    let mut host = host_with_guest(hosted_on(CUSTOM_ID, RICH_FIELD));
    host.press("t");
    host.app.request_close();
    host.reach("Watch", "confirm");
    assert!(host.shows(Msg::CloseQuestion));

    host.press("enter");
    assert_eq!(host.focus_name(), "text");

    host.app.request_close();
    host.run_frames(20);
    assert!(host.frame(Vec::new()));
    host.app.request_close();
    assert!(!host.frame(Vec::new()));
}

#[test]
fn a_held_close_key_or_a_double_click_on_the_cross_only_asks() {
    let mut host = host_with_guest(hosted_on(CUSTOM_ID, RICH_FIELD));

    for _ in 0..10 {
        host.app.request_close();
        host.run_frames(5);
    }

    assert!(host.frame(Vec::new()));
    assert!(host.shows(Msg::CloseQuestion));
}

#[test]
fn yes_closes_the_window_of_a_host_with_guests() {
    let mut host = host_with_guest(hosted_on(CUSTOM_ID, RICH_FIELD));
    host.app.request_close();
    host.click(Msg::Yes);
    assert!(!host.frame(Vec::new()));
}

#[test]
fn closing_the_window_asks_nobody_else() {
    let mut guest = host_with_guest(hosted_on(CUSTOM_ID, RICH_FIELD)).switch_to_peer();
    guest.app.request_close();
    assert!(!guest.frame(Vec::new()));

    let mut lone_host = Harness::new(Language::En, play(hosted_on(CUSTOM_ID, RICH_FIELD)));
    lone_host.reach("Watch", "menu");
    lone_host.app.request_close();
    assert!(!lone_host.frame(Vec::new()));
}

#[test]
fn the_main_menu_opens_from_game_over_and_closes_back_to_it() {
    let mut game = Harness::new(Language::En, play(solo_on(CUSTOM_ID, DEADLY_FIELD)));
    game.reach("GameOver", "menu");
    game.press("s");
    game.reach("Pause", "menu");
    game.press("x");
    game.reach("GameOver", "menu");
    game.press("up right z");
    assert_eq!(game.leaf_path(), "Root/Play/Pause");
}

#[test]
fn a_chat_line_that_comes_too_fast_stays_until_it_can_be_sent() {
    let mut host = host_with_guest(hosted_on(CUSTOM_ID, RICH_FIELD));
    host.chat_too_fast("hello");
    assert_eq!(host.focus_name(), "text");
    assert!(host.has_label("hello"));

    host.wait_until(|host| {
        host.press("enter");
        host.focus_name() == "menu"
    });
}

#[test]
fn a_key_meant_for_the_game_does_not_dismiss_the_news_that_it_has_ended() {
    let mut guest = host_with_guest(hosted_on(CUSTOM_ID, RICH_FIELD)).switch_to_peer();
    guest.close_peer();
    guest.wait_for_leaf("Join");

    for _ in 0..3 {
        guest.press("z");
        guest.run_frames(5);
    }

    guest.reach("Join", "notice");
}
