//! Guests on web pages, who reach a successor only once it hosts.

use super::room::{Room, series};
use crate::net::LinkKind;
use crate::net_tests::network::CLEAN;
use crate::server::HandoverOutlook;
use std::ops::Range;

const WINDOW_COUNT: usize = 2;
/// They far outnumber the windows, as phones do.
const PAGES: Range<usize> = 1 + WINDOW_COUNT..1 + WINDOW_COUNT + 8;

fn room_with_pages() -> Room {
    let mut room = Room::settled(WINDOW_COUNT, 0, series(), CLEAN, 1);
    for _ in PAGES {
        let computer = room.lan.add_computer(None);
        let page = room.add_program(computer, |request| request.link = LinkKind::WebSocket);
        room.programs[page].is_willing = false;
    }
    assert!(room.run_until(5.0, |room| room.are_all_with_host()));
    room.run(10.0);
    room
}

#[test]
fn pages_do_not_count_against_a_successor() {
    let mut room = room_with_pages();

    let HandoverOutlook::Candidates(candidates) = room.server().handover_outlook() else {
        panic!("there is no successor");
    };

    assert!(candidates[0].is_ready);
    assert!(candidates[0].can_be_elected);
    assert_eq!(candidates[0].left_behind, []);
}

#[test]
fn the_windows_elect_a_host_by_themselves_and_pages_follow_once_it_lets_them_in() {
    let mut room = room_with_pages();
    let players = PAGES.map(|page| room.session(page).me).collect::<Vec<_>>();

    room.programs[0].is_off = true;
    assert!(room.run_until(5.0, |room| room.host() != 0));
    room.run(2.0);
    assert!(!PAGES.into_iter().any(|page| room.is_with_host(page)));
    room.open_firewall_of_host();

    assert!(room.run_until(5.0, |room| room.are_all_with_host()));
    assert!(PAGES.map(|page| room.session(page).me).eq(players));
}
