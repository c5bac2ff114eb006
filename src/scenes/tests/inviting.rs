//! What a host's screens say to friends who are not in the game yet.

use super::harness::Harness;
use super::stages::{CUSTOM_ID, RICH_FIELD, hosted_on, lan, play};
use crate::assets::{Language, Msg};
use crate::game::{Mode, Role};
use std::net::TcpStream;
use strum::VariantArray;

/// What a host has for browsers.
#[derive(Clone, Copy, PartialEq)]
enum HostOffer {
    Nothing,
    Downloads,
    Page,
}

/// A host on each screen that shows its address: Watch, the lobby and the TV's lobby.
fn hosts(language: Language, offer: HostOffer) -> impl Iterator<Item = Harness> {
    let screens = [
        (Mode::Stage, Role::Player),
        (Mode::Timed, Role::Player),
        (Mode::Timed, Role::Tv),
    ];
    screens.into_iter().map(move |(mode, role)| {
        let mut hosting = hosted_on(CUSTOM_ID, RICH_FIELD);
        hosting.options.mode = mode;
        lan(&mut hosting).role = role;
        lan(&mut hosting).shares_game = offer == HostOffer::Downloads;
        let mut host = if offer == HostOffer::Page {
            Harness::new(language, play(hosting))
        } else {
            Harness::without_web_page(language, play(hosting))
        };
        host.wait_until(|host| host.shows_text("127.0.0.1:"));
        host
    })
}

/// Waits until the screen shows the page's URL, and returns the address in it.
pub(super) fn page_address(host: &mut Harness) -> String {
    host.wait_until(|host| host.shows_text("http://"));
    let text = host.labels().join(" ");
    let mut words = text.split_whitespace();
    let address = words.find_map(|word| word.strip_prefix("http://"));
    address.unwrap().to_owned()
}

#[test]
fn a_host_shares_the_game_from_the_lobby_until_they_stop() {
    for &language in Language::VARIANTS {
        let mut host = hosts(language, HostOffer::Nothing).nth(1).unwrap();
        assert!(!host.shows_text("http://"));

        host.click_and_inspect(Msg::ShareGame, Msg::ShareHow);
        let address = page_address(&mut host);
        assert!(host.shows_text("SHA-256"));
        host.click_and_inspect(Msg::KeepSharing, Msg::GetTheGameShort);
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
        for mut host in hosts(language, HostOffer::Downloads) {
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
        for mut host in hosts(language, HostOffer::Downloads) {
            assert!(!host.shows(Msg::NobodyHasReached));
            page_address(&mut host);
            host.inspect_at(Msg::NobodyHasReached);
            assert!(host.shows_text("http://"));
        }
    }
}

#[test]
fn the_advice_goes_when_a_guest_comes() {
    let mut host = hosts(Language::En, HostOffer::Nothing).next().unwrap();
    host.inspect_at(Msg::NobodyHasReached);

    let mut host = host.add_guest().switch_to_peer();

    host.wait_until(|host| !host.shows(Msg::NobodyHasReached));
}

#[test]
fn each_screen_of_a_host_shows_the_page_and_after_a_while_what_keeps_a_phone_out() {
    for &language in Language::VARIANTS {
        for mut host in hosts(language, HostOffer::Page) {
            let address = page_address(&mut host);
            assert!(TcpStream::connect(&address).is_ok());
            assert!(!host.shows_text("SHA-256"));
            assert!(!host.shows(Msg::PhoneAdvice));

            host.inspect_at(Msg::PhoneAdvice);
        }
    }
}

#[test]
fn a_guest_s_lobby_and_tv_show_the_host_s_page() {
    let mut host = hosts(Language::En, HostOffer::Page).nth(1).unwrap();
    let address = page_address(&mut host);

    let mut guest = host.add_guest();
    assert_eq!(page_address(&mut guest), address);
    guest.click(Msg::BigScreen);
    guest.reach("Tv", "menu");
    assert_eq!(page_address(&mut guest), address);
    guest.inspect_at(Msg::PhoneAdvice);
}

#[test]
fn without_a_page_or_a_download_no_screen_shows_a_code() {
    for mut host in hosts(Language::En, HostOffer::Nothing) {
        host.wait_until(|host| host.shows(Msg::NobodyHasReached));
        assert!(!host.shows_text("http://"));
    }
}
