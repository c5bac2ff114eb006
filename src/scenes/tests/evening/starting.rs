//! Starting a round while someone is not ready, or sits out.

use super::crowd::Crowd;
use super::short_series;
use crate::assets::{Language, Msg};
use crate::protocol::ClientCommand;
use crate::scenes::tests::accidents::host_with_guest;
use crate::scenes::tests::harness::Harness;
use crate::scenes::tests::stages::{lan, play};

/// A host in the lobby who has chosen to start, with a guest as its peer who is not ready.
fn host_asked_about_guest() -> Harness {
    let mut hosting = short_series(None);
    hosting.options.round_seconds = 3600;
    let mut host = host_with_guest(hosting);
    host.click(Msg::StartRound);
    host.reach("Watch", "confirm");
    host
}

#[test]
fn a_host_takes_along_a_guest_who_is_not_ready_or_starts_without_them() {
    let mut host = host_asked_about_guest();
    host.click(Msg::TakeAlong);
    host.switch_to_peer().wait_for_leaf("Play/Play");

    let mut host = host_asked_about_guest();
    host.click(Msg::StartWithout);
    host.wait_for_leaf("Play/Play");
    host.switch_to_peer()
        .wait_until(|guest| guest.shows(Msg::WatchNext));
}

#[test]
fn the_question_names_the_guest_and_goes_when_they_sit_out() {
    let mut guest = host_asked_about_guest().switch_to_peer();
    let name = guest.resources().preferences.profile().name;
    let mut host = guest.switch_to_peer();
    assert!(host.shows(Msg::NotReadyTitle));
    assert!(host.has_label(&format!("Not ready yet: {name}")));

    host.press("z");
    host.reach("Watch", "menu");
    host.click(Msg::StartRound);
    host.reach("Watch", "confirm");
    let mut guest = host.switch_to_peer();
    guest.click(Msg::SitOut);

    guest.switch_to_peer().wait_for_leaf("Play/Play");
}

#[test]
fn the_question_about_a_crowd_fits_in_both_languages() {
    for language in [Language::En, Language::Ja] {
        let mut host = Harness::new(language, play(short_series(None)));
        host.reach("Watch", "menu");
        let _crowd = Crowd::join(&host.hosted_address(), 12, ClientCommand::FollowNext(0));
        host.wait_until(|host| host.shows_text("1 of 13") || host.shows_text("1/13"));

        host.click_and_inspect(Msg::StartRound, Msg::TakeAlong);
    }
}

#[test]
fn an_admin_among_the_guests_can_sit_out_and_start_the_next_round() {
    for language in [Language::En, Language::Ja] {
        let mut hosting = short_series(None);
        lan(&mut hosting).admin_password = "koi".into();
        let mut host = Harness::new(language, play(hosting));
        host.reach("Watch", "menu");
        let mut guest = host.add_guest();
        guest.press("s");
        guest.click(Msg::Players);
        guest.click(Msg::LogIn);
        guest.type_text("koi");
        guest.press("enter");
        guest.wait_until(|guest| guest.shows(Msg::PauseForAll));
        guest.press("x x");

        guest.click(Msg::StartRound);
        guest.wait_for_leaf("Play/Play");
        guest.reach("Clear", "menu");
        guest.click_and_inspect(Msg::SitOut, Msg::YouSitOut);
        guest.click(Msg::StartNow);

        guest.wait_until(|guest| guest.shows(Msg::WatchNext));
    }
}
