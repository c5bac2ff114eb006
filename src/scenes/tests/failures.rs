//! What the player is told, and can do next, when loading or joining fails.

use super::accidents::{host_with_guest, pick_another_stage};
use super::harness::Harness;
use super::stages::{CUSTOM_ID, RICH_FIELD, hosted_on, join, lan, play};
use crate::assets::{Language, Msg};
use crate::client::ConnectionError;
use crate::scenes::{Joining, Plan, RootRoute};

fn break_art(game: &mut Harness) {
    game.frame(Vec::new());
    let art = &mut game.resources().graphics.shared_art;
    art.render_with(|_| panic!("out of ink"));
    game.wait_until(|game| game.shows_text("out of ink"));
    game.wait_until(|game| game.focus_name() == "notice");
    game.press("enter");
    game.settle();
}

#[test]
fn art_that_fails_is_named_and_no_new_game_starts_without_it() {
    let mut game = Harness::new(Language::En, RootRoute::Title);
    break_art(&mut game);
    assert_eq!(game.resources().graphics.shared_art.progress(), 0.0);

    game.press("z z");
    game.reach("SelectStage", "notice");
    assert!(game.shows_text("out of ink"));
}

#[test]
fn a_game_with_guests_goes_on_when_its_art_fails() {
    let mut host = host_with_guest(hosted_on(CUSTOM_ID, RICH_FIELD));
    break_art(&mut host);
    pick_another_stage(&mut host);
    host.reach("Watch", "notice");
    assert!(host.shows_text("out of ink"));
    assert!(host.app.game_status().has_guests);
}

/// No screen offers a stage that cannot be read, so this enters Load by hand.
#[test]
fn a_wrong_password_leaves_the_focus_on_the_password() {
    let mut hosting = hosted_on(CUSTOM_ID, RICH_FIELD);
    lan(&mut hosting).password = "koi".into();
    let mut host = Harness::new(Language::En, play(hosting));
    host.reach("Watch", "menu");

    let mut guest = Harness::new(Language::En, join(host.hosted_address()));
    guest.reach("Join", "notice");
    guest.press("enter");
    guest.type_text("koi");
    guest.press("enter");
    guest.reach("Watch", "menu");
}

#[test]
fn one_press_joins_again_after_a_lost_connection() {
    let mut host = Harness::new(Language::En, play(hosted_on(CUSTOM_ID, RICH_FIELD)));
    host.reach("Watch", "menu");
    let plan = Plan::Join(Joining {
        address: host.hosted_address(),
        ..Joining::default()
    });

    let mut guest = Harness::new(
        Language::En,
        RootRoute::Failed(plan, ConnectionError::Dropped.into()),
    );
    guest.reach("Join", "notice");
    assert!(guest.shows(Msg::JoinAgain));
    guest.press("enter");
    guest.reach("Watch", "menu");
}

#[test]
fn a_player_with_a_password_is_asked_before_joining_a_game_that_has_none() {
    let mut host = Harness::new(Language::En, play(hosted_on(CUSTOM_ID, RICH_FIELD)));
    host.reach("Watch", "menu");
    let plan = Plan::Join(Joining {
        address: host.hosted_address(),
        password: "koi".into(),
        ..Joining::default()
    });

    let mut guest = Harness::new(Language::En, RootRoute::Play(plan));
    guest.wait_until(|guest| guest.shows(Msg::JoinAnyway));
    host.settle();
    assert!(!host.app.game_status().has_guests);

    guest.click(Msg::JoinAnyway);
    guest.reach("Watch", "menu");
}

#[test]
fn each_of_many_bad_settings_is_told_in_its_turn() {
    let folder = tempfile::tempdir().unwrap();
    let lines: String = (1..=5).map(|number| format!("bad{number} = 1\n")).collect();
    std::fs::write(folder.path().join("settings.toml"), lines).unwrap();

    let mut game = Harness::in_folder(folder, 1);
    for number in 1..=5 {
        game.wait_until(|game| game.shows_text(&format!("line {number}:")));
    }
}
