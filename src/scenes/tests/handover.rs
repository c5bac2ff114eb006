//! What a host and its guest see when the game moves.

use super::harness::Harness;
use super::inviting::page_address;
use super::stages::{CUSTOM_ID, RICH_FIELD, hosted_on, lan, play};
use crate::assets::{Language, Msg};
use crate::game::Mode;
use std::net::TcpStream;

/// A host on Watch whose guest, its peer, is its successor.
pub(super) fn host_with_successor(language: Language) -> Harness {
    host_with_successor_on(RICH_FIELD, language)
}

fn host_with_successor_on(stage: &str, language: Language) -> Harness {
    let mut host = Harness::allowing_handover(language, play(hosted_on(CUSTOM_ID, stage)));
    host.reach("Watch", "menu");
    let guest = host.add_guest();

    let mut host = guest.switch_to_peer();
    host.wait_until(|host| ready_count(host) == 1);
    host
}

/// How many guests could take the game over now.
fn ready_count(host: &Harness) -> usize {
    let outlook = host.app.game_status().handover.unwrap().outlook();
    let candidates = outlook.candidates().iter();
    candidates.filter(|candidate| candidate.is_ready).count()
}

pub(super) fn open_players(game: &mut Harness) {
    game.press("s");
    game.click(Msg::Players);
    game.wait_until(|game| game.shows(Msg::Ping));
}

pub(super) fn ask_to_leave(host: &mut Harness) {
    host.press("s up z");
    host.wait_until(|host| host.shows(Msg::HandOver));
    host.settle();
}

#[test]
fn enter_hands_the_game_over_and_the_guest_plays_on_as_its_host() {
    let mut guest = host_with_successor(Language::En).switch_to_peer();
    guest.press("z");
    guest.reach("Play", "snake");
    guest.steer_in_circles();

    let mut host = guest.switch_to_peer();
    ask_to_leave(&mut host);
    host.press("enter");
    host.reach("Title", "menu");

    let mut guest = host.switch_to_peer();
    guest.wait_until(|guest| guest.shows(Msg::YouAreHost));
    assert!(guest.leaf_path().starts_with("Root/Play"));
    assert!(!guest.leaf_path().ends_with("Load"));
}

#[test]
fn a_watching_guest_who_takes_over_is_shown_the_address_for_friends() {
    let mut host = host_with_successor(Language::En);
    ask_to_leave(&mut host);
    host.click(Msg::HandOver);

    let mut guest = host.switch_to_peer();
    guest.wait_until(|guest| guest.shows_text("127.0.0.1"));
    assert_eq!(guest.leaf_path(), "Root/Play/Watch");
}

#[test]
fn a_guest_who_is_typing_goes_on_through_a_move() {
    let mut guest = host_with_successor(Language::En).switch_to_peer();
    guest.press("t");
    guest.reach("Watch", "text");
    guest.type_text("still ");

    guest.close_peer();
    guest.wait_until(|guest| guest.shows(Msg::YouAreHost));
    guest.type_text("here");
    guest.press("enter");

    guest.wait_until(|guest| guest.shows_text("still here") && guest.shows_text("127.0.0.1"));
}

#[test]
fn a_key_for_ready_does_not_start_the_round_as_its_player_becomes_the_host() {
    let mut hosting = hosted_on(CUSTOM_ID, RICH_FIELD);
    hosting.options.mode = Mode::Timed;
    let mut host = Harness::allowing_handover(Language::En, play(hosting));
    host.reach("Watch", "menu");
    let mut host = host.add_guest().switch_to_peer();
    host.wait_until(|host| ready_count(host) == 1);

    let mut guest = host.switch_to_peer();
    guest.close_peer();
    guest.wait_until(|guest| guest.shows(Msg::StartRound));
    guest.wait_until(|guest| guest.shows(Msg::YouAreHost));
    guest.press("z z z");
    guest.reach("Watch", "swim");
    guest.press("t");
    // The line comes back after whatever those keys have asked of the server.
    guest.reach("Watch", "text");
    guest.type_text("all here?");
    guest.press("enter");
    guest.reach("Watch", "swim");
    guest.wait_until(|guest| guest.shows_text("all here?"));
    guest.press("s");
    guest.reach("Watch", "menu");

    guest.click(Msg::StartRound);
    guest.wait_for_leaf("Play");
}

#[test]
fn a_guest_who_takes_over_a_cleared_stage_is_offered_its_rules() {
    let goal = r#"goal = { kind = "length", target = 11, par_seconds = [99, 98] }"#;
    let stage = format!("{RICH_FIELD}{goal}");
    let mut host = host_with_successor_on(&stage, Language::En);
    host.click(Msg::StartRound);
    host.click(Msg::StartWithout);

    let mut guest = host.switch_to_peer();
    guest.reach("Clear", "menu");
    assert!(!guest.shows(Msg::RulesShort));

    let mut host = guest.switch_to_peer();
    host.reach("Clear", "menu");
    host.click(Msg::Title);
    host.click(Msg::HandOver);

    let mut guest = host.switch_to_peer();
    guest.wait_until(|guest| guest.shows(Msg::RulesShort));
    assert_eq!(guest.leaf_path(), "Root/Play/Clear");
}

#[test]
fn a_host_can_still_end_the_game_for_all() {
    let mut host = host_with_successor(Language::En);
    ask_to_leave(&mut host);
    host.click(Msg::EndForAll);

    let mut guest = host.switch_to_peer();
    guest.wait_until(|guest| guest.shows(Msg::HostLeft));
}

#[test]
fn a_guest_who_declines_in_the_settings_is_no_successor() {
    let mut guest = host_with_successor(Language::En).switch_to_peer();
    guest
        .resources()
        .change_settings(|settings| settings.take_over_games = false);

    let mut host = guest.switch_to_peer();
    host.wait_until(|host| ready_count(host) == 0);
    host.press("s up z");
    host.wait_until(|host| host.shows(Msg::LeaveEndsGame));
    assert!(host.shows(Msg::OutlookNobodyWilling));
}

#[test]
fn closing_the_window_a_second_time_hands_the_game_over() {
    let mut host = host_with_successor(Language::En);
    host.app.request_close();
    host.run_frames(20);
    host.app.request_close();
    assert!(!host.frame(Vec::new()));

    let mut guest = host.switch_to_peer();
    guest.close_peer();
    guest.wait_until(|guest| guest.shows(Msg::YouAreHost));
}

#[test]
fn a_window_that_goes_without_a_question_hands_the_game_over() {
    let mut guest = host_with_successor(Language::En).switch_to_peer();
    guest.close_peer();
    guest.wait_until(|guest| guest.shows(Msg::YouAreHost));
}

#[test]
fn the_host_picks_the_big_screen_and_it_gets_the_game() {
    let mut tv = host_with_successor(Language::En).add_guest();
    open_players(&mut tv);
    tv.click(Msg::BigScreen);
    tv.wait_for_leaf("Tv");

    let mut host = tv.switch_to_peer();
    ask_to_leave(&mut host);
    host.wait_until(|host| {
        let outlook = host.app.game_status().handover.unwrap().outlook();
        outlook.candidates().iter().any(|candidate| candidate.is_tv)
    });
    host.settle();
    if !host.shows(Msg::TheBigScreen) {
        host.click(Msg::NextHost);
    }
    host.click(Msg::HandOver);
    host.wait_for_leaf("Title");

    let mut tv = host.switch_to_peer().switch_to_peer();
    tv.wait_until(|tv| tv.app.game_status().has_guests);
}

#[test]
fn the_line_under_players_follows_the_outlook_and_is_only_for_the_host() {
    let mut host = host_with_successor(Language::En);
    open_players(&mut host);
    host.wait_until(|host| host.shows_text("this same computer"));

    let mut guest = host.switch_to_peer();
    open_players(&mut guest);
    assert!(!guest.shows_text("The game can"));
    guest
        .resources()
        .change_settings(|settings| settings.take_over_games = false);

    let mut host = guest.switch_to_peer();
    host.wait_until(|host| host.shows(Msg::OutlookNobodyWilling));
}

#[test]
fn the_lobby_tells_its_host_why_the_game_cannot_move() {
    let mut hosting = hosted_on(CUSTOM_ID, RICH_FIELD);
    hosting.options.mode = Mode::Timed;

    let mut host = Harness::allowing_handover(Language::En, play(hosting.clone()));
    host.wait_until(|host| host.shows(Msg::OutlookNoGuests));

    let mut host = Harness::new(Language::En, play(hosting));
    host.wait_until(|host| host.shows(Msg::OutlookOff));
}

#[test]
fn a_guest_who_takes_over_a_shared_game_serves_its_page() {
    let mut hosting = hosted_on(CUSTOM_ID, RICH_FIELD);
    lan(&mut hosting).shares_game = true;
    let mut host = Harness::allowing_handover(Language::En, play(hosting));
    host.reach("Watch", "menu");
    let mut host = host.add_guest().switch_to_peer();
    host.wait_until(|host| ready_count(host) == 1);
    ask_to_leave(&mut host);
    host.click(Msg::HandOver);

    let mut guest = host.switch_to_peer();
    guest.wait_until(|guest| guest.shows_text("SHA-256"));
    guest.wait_until(|guest| TcpStream::connect(page_address(guest)).is_ok());
}
