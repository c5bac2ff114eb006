//! What a host's screens say to friends who are not in the game yet.

use super::harness::Harness;
use super::stages::{CUSTOM_ID, RICH_FIELD, hosted_on, lan, play};
use crate::assets::{Language, Msg};
use crate::game::{Mode, Role};
use std::net::TcpStream;
use strum::VariantArray;

/// A host on each screen that shows its address: Watch, the lobby and the TV's lobby.
fn hosts(language: Language, shares_game: bool) -> impl Iterator<Item = Harness> {
    let screens = [
        (Mode::Stage, Role::Player),
        (Mode::Timed, Role::Player),
        (Mode::Timed, Role::Tv),
    ];
    screens.into_iter().map(move |(mode, role)| {
        let mut hosting = hosted_on(CUSTOM_ID, RICH_FIELD);
        hosting.options.mode = mode;
        lan(&mut hosting).role = role;
        lan(&mut hosting).shares_game = shares_game;
        let mut host = Harness::new(language, play(hosting));
        host.wait_until(|host| host.shows_text("127.0.0.1:"));
        host
    })
}

/// Waits until the screen shows the page's URL, and returns the address in it.
pub(super) fn page_address(host: &mut Harness) -> String {
    host.wait_until(|host| host.shows_text("http://"));
    let mut labels = host.labels().into_iter();
    let address = labels.find_map(|label| Some(label.strip_prefix("http://")?.to_owned()));
    address.unwrap()
}

#[test]
fn a_host_shares_the_game_from_the_lobby_until_they_stop() {
    for &language in Language::VARIANTS {
        let mut host = hosts(language, false).nth(1).unwrap();
        assert!(!host.shows_text("http://"));

        host.click_and_inspect(Msg::ShareGame, Msg::ShareHow);
        let address = page_address(&mut host);
        assert!(host.shows_text("SHA-256"));
        host.click_and_inspect(Msg::KeepSharing, Msg::GetTheGame);
        assert!(TcpStream::connect(&address).is_ok());

        host.press_and_inspect("s down down right z", Msg::ShareHow);
        assert_eq!(page_address(&mut host), address);
        host.press_and_inspect("right right z", Msg::Leave);
        assert!(TcpStream::connect(&address).is_err());
    }
}

#[test]
fn a_game_that_is_shared_from_the_start_says_so_on_each_screen_and_ends_with_the_game() {
    for &language in Language::VARIANTS {
        for mut host in hosts(language, true) {
            let address = page_address(&mut host);
            host.inspect();
            assert!(TcpStream::connect(&address).is_ok());

            drop(host);
            assert!(TcpStream::connect(&address).is_err());
        }
    }
}

#[test]
fn a_host_whom_nobody_reaches_is_told_of_the_firewall_after_a_while() {
    for &language in Language::VARIANTS {
        for mut host in hosts(language, true) {
            assert!(!host.shows(Msg::NobodyHasReached));
            page_address(&mut host);
            host.inspect_at(Msg::NobodyHasReached);
            assert!(host.shows_text("http://"));
        }
    }
}

#[test]
fn the_advice_goes_when_a_guest_comes() {
    let mut host = hosts(Language::En, false).next().unwrap();
    host.inspect_at(Msg::NobodyHasReached);

    let mut host = host.add_guest().switch_to_peer();

    host.wait_until(|host| !host.shows(Msg::NobodyHasReached));
}
