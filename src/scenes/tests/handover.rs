//! What a host and its guest see when the game moves.

use super::harness::Harness;
use super::stages::{CUSTOM_ID, RICH_FIELD, hosted_on, play};
use crate::assets::{Language, Msg};

/// A host on Watch whose guest, its peer, is its successor.
pub(super) fn host_with_successor(language: Language) -> Harness {
    host_with_successor_on(RICH_FIELD, language)
}

fn host_with_successor_on(stage: &str, language: Language) -> Harness {
    let mut host = Harness::allowing_handover(language, play(hosted_on(CUSTOM_ID, stage)));
    host.reach("Watch", "menu");
    let guest = host.add_guest();

    let mut host = guest.switch_to_peer();
    host.wait_until(|host| host.app.game_status().handover_offer.is_some());
    host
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
fn a_guest_who_takes_over_a_cleared_stage_is_offered_its_rules() {
    let goal = r#"goal = { kind = "length", target = 11, par_seconds = [99, 98] }"#;
    let stage = format!("{RICH_FIELD}{goal}");
    let mut host = host_with_successor_on(&stage, Language::En);
    host.click(Msg::StartRound);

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
    host.wait_until(|host| host.app.game_status().handover_offer.is_none());
    host.press("s up z");
    host.wait_until(|host| host.shows(Msg::LeaveEndsGame));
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
