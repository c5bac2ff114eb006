//! What helps a newcomer: the title's focus, the lobby, the main menu and a first round's controls.

use super::accidents::host_with_guest;
use super::harness::Harness;
use super::stages::{CUSTOM_ID, hosted_on, play, solo_on};
use crate::assets::{Language, Msg};
use crate::game::Mode;
use crate::input::{PadButton, PadId};
use crate::scenes::RootRoute;
use crate::server::Hosting;
use glam::{uvec2, vec2};

/// So wide and empty that no snake dies in a test's time.
const OPEN_FIELD: &str = "field.radius = 20000\nsnakes.population = 1\nfood.pellets = 0";

pub(super) fn long_round() -> Hosting {
    let mut hosting = hosted_on(CUSTOM_ID, OPEN_FIELD);
    hosting.options.mode = Mode::Timed;
    hosting.options.round_seconds = 3600;
    hosting
}

/// Returns the guest, with a snake in a round that has just been started.
pub(super) fn start_with_guest(mut guest: Harness) -> Harness {
    guest.click(Msg::Ready);
    let mut host = guest.switch_to_peer();
    host.click(Msg::StartRound);
    host.wait_for_leaf("Play/Play");
    let mut guest = host.switch_to_peer();
    guest.wait_for_leaf("Play/Play");
    guest
}

#[test]
fn the_title_has_the_focus_on_the_button_that_was_come_back_from() {
    let mut game = Harness::new(Language::En, RootRoute::Title);
    for (button, leaf) in [
        (Msg::Join, "Join"),
        (Msg::Records, "Records"),
        (Msg::Settings, "Settings"),
        (Msg::Host, "SelectStage"),
    ] {
        game.click(button);
        game.wait_for_leaf(leaf);
        game.press("escape");
        game.reach("Title", "menu");

        game.press("z");
        assert!(game.leaf_path().ends_with(leaf), "{}", game.leaf_path());
        game.press("escape");
    }
    game.press("z");
    game.wait_until(|game| game.shows(Msg::OpenGame));
}

#[test]
fn every_button_of_the_title_is_in_sight_at_every_size() {
    let mut game = Harness::new(Language::En, RootRoute::Title);
    for (width, height, scale) in [
        (360, 640, 100),
        (844, 390, 100),
        (1280, 720, 120),
        (1280, 720, 200),
    ] {
        game.show_on(uvec2(width, height), scale);
        for label in ["Design your own skin", "Play", "How to play", "Quit"] {
            assert!(game.has_label(label), "{label} at {width}x{height}@{scale}");
        }
    }
}

#[test]
fn how_to_play_follows_the_device_and_scrolls_to_the_last_item_by_keys() {
    let mut game = Harness::new(Language::En, RootRoute::Title);
    game.click(Msg::HowToPlay);
    game.reach("Title", "how-to-play");
    assert!(game.has_label("Right click"));
    assert!(game.shows(Msg::FangAbout));

    game.press_pad(PadId(1), PadButton::Down);
    assert!(game.has_label("RT"));
    assert!(!game.has_label("Right click"));

    game.show_on(uvec2(360, 640), 100);
    assert!(!game.shows(Msg::FangAbout));
    game.wait_until(|game| {
        game.press("down");
        game.shows(Msg::FangAbout)
    });
    game.press("z");
    assert_eq!(game.focus_name(), "menu");
}

#[test]
fn a_name_given_in_the_lobby_reaches_the_host_and_is_kept() {
    let mut guest = host_with_guest(long_round()).switch_to_peer();
    guest.click(Msg::NameAndSkin);
    guest.reach("Watch", "text");
    guest.type_text("Grandma");
    assert_eq!(guest.resources().preferences.settings().name, "Grandma");
    guest.press("escape");

    guest
        .switch_to_peer()
        .wait_until(|host| host.shows_text("Grandma"));
}

#[test]
fn a_skin_that_another_wears_is_said_to_be_taken() {
    let mut host = host_with_guest(long_round());
    let worn = host.resources().preferences.skin();
    let mut guest = host.switch_to_peer();
    guest.click(Msg::NameAndSkin);
    guest.resources().preferences.choose_skin(worn);

    guest.inspect_at(Msg::SkinIsTaken);
}

#[test]
fn a_friend_s_name_and_skin_change_in_the_lobby_without_the_owner_s() {
    let mut host = Harness::with_seats(2, Some("Ann".into()), Language::En, play(long_round()));
    host.reach("Watch", "menu");
    let profiles = |host: &mut Harness| {
        let resources = host.resources();
        let seats = resources.seats.ids().into_iter();
        let profiles = seats.filter_map(|id| resources.seats.profile(id, resources.preferences));
        profiles.collect::<Vec<_>>()
    };
    let before = profiles(&mut host);

    host.click(Msg::NameAndSkin);
    host.settle();
    host.press("right down");
    host.reach("Watch", "text");
    host.type_text("o");
    host.press("enter right escape");

    let after = profiles(&mut host);
    assert_eq!(after[0], before[0]);
    assert_eq!(after[1].name.as_str(), format!("{}o", before[1].name));
    assert_ne!(after[1].skin, before[1].skin);
    host.reach("Watch", "menu");
    host.wait_until(|host| host.shows_text(after[1].name.as_str()));
}

#[test]
fn the_lobby_says_either_what_to_press_or_what_holds() {
    let mut guest = host_with_guest(long_round()).switch_to_peer();
    guest.click(Msg::Ready);
    guest.reach("Watch", "swim");
    guest.press("s");
    guest.reach("Watch", "menu");
    guest.wait_until(|guest| guest.shows(Msg::YouAreReady));
    assert!(!guest.shows(Msg::Ready));

    guest.click(Msg::SitOut);
    guest.wait_until(|guest| guest.shows(Msg::YouSitOut));
    assert!(guest.shows(Msg::Ready));
    assert!(!guest.shows(Msg::YouAreReady));
}

#[test]
fn resume_and_a_press_beside_the_menu_go_back_to_the_snake() {
    let mut game = Harness::new(Language::En, play(solo_on(CUSTOM_ID, OPEN_FIELD)));
    game.reach("Play/Play", "snake");
    game.press("s");
    game.click(Msg::Resume);
    game.reach("Play/Play", "snake");

    game.press("s");
    game.reach("Pause", "menu");
    game.click(Msg::Paused);
    assert!(game.leaf_path().ends_with("Pause"));
    game.click_at(vec2(40.0, 360.0));
    assert!(game.leaf_path().ends_with("Play/Play"));
}

#[test]
fn the_host_pauses_everyone_from_the_main_menu_which_a_guest_cannot() {
    let mut guest = start_with_guest(host_with_guest(long_round()).switch_to_peer());
    guest.reach("Play/Play", "snake");
    guest.press("s");
    guest.reach("Pause", "menu");
    assert!(!guest.shows(Msg::PauseForAll));

    let mut host = guest.switch_to_peer();
    host.press("s right z");
    let mut guest = host.switch_to_peer();
    guest.wait_until(|guest| guest.shows(Msg::PausedForAllNote));

    let mut host = guest.switch_to_peer();
    host.click(Msg::GoOnForAll);
    assert!(host.leaf_path().ends_with("Play/Play"));
    let mut guest = host.switch_to_peer();
    guest.wait_until(|guest| guest.shows(Msg::AutopilotNote));
}

#[test]
fn a_guest_s_first_round_shows_the_controls_of_each_device_and_then_no_more() {
    let mut guest = start_with_guest(host_with_guest(long_round()).switch_to_peer());
    guest.wait_until(|guest| guest.shows(Msg::Boost));
    assert!(guest.has_label("Right click"));

    guest.press("left");
    assert!(guest.has_label("SPACE"));
    for pixels in [uvec2(360, 640), uvec2(640, 360), uvec2(1280, 720)] {
        guest.show_on(pixels, 100);
        assert!(guest.shows(Msg::Attack), "in {pixels}");
    }

    guest.wait_until(|guest| !guest.shows(Msg::Boost));
    guest.click_at(vec2(400.0, 300.0));
    guest.settle();
    assert!(!guest.shows(Msg::Boost));
}
