//! The router is switched off, an address changes, or a link works only one way.

use super::crash::crash_host_after;
use super::room::{Room, SMALL_STAGE, host_config, series};
use crate::client::ConnectionError;
use crate::game::{HostOptions, Role};
use crate::net_tests::network::{CLEAN, POOR};
use crate::protocol::AdminCommand;
use crate::server::ServerReport;

/// A series whose first round has run for a second or two.
fn in_first_round(windows: usize, bots: usize) -> Room {
    let mut room = Room::settled(windows, bots, series(), POOR, 1);
    room.run(0.5);
    room.apply(AdminCommand::StartRound);
    room.run(5.0);
    room
}

fn switch_firewalls_off(room: &mut Room) {
    for computer in &mut room.lan.computers {
        computer.firewall = None;
    }
}

#[track_caller]
fn assert_play_goes_on_within(seconds: f64, room: &mut Room) {
    let is_playing =
        |room: &mut Room| room.are_all_with_host() && !room.game().is_awaiting_guests();
    assert!(room.run_until(seconds, is_playing));
}

#[test]
fn while_the_router_is_off_the_round_waits_and_then_all_come_back_unasked() {
    for (windows, bots, seconds_off) in [(3, 0, 25.0), (1, 0, 25.0), (0, 2, 25.0), (2, 1, 100.0)] {
        let mut room = in_first_round(windows, bots);
        room.lan.cut_all();
        room.run(1.1);
        let tick = room.game().world().now();
        room.run(seconds_off);
        assert_eq!(room.game().world().now(), tick);
        assert!(
            room.programs[0]
                .reports
                .contains(&ServerReport::AwaitsGuests)
        );

        room.lan.cut.clear();
        assert_play_goes_on_within(2.0, &mut room);
        assert!(
            room.programs[0]
                .reports
                .contains(&ServerReport::StopsAwaitingGuests)
        );
        assert!(room.run_until(20.0, |room| room.game().has_table()));
        assert!(room.takeovers.is_empty());
        assert_eq!(room.game().table().players.len(), 1 + windows + bots);
        assert_eq!(room.successors().len(), windows.min(2));
    }
}

#[test]
fn a_host_in_an_outage_sends_no_more_than_a_socket_holds() {
    // Linux gives a computer up after three seconds. Its usual buffer takes 90 full datagrams.
    let mut room = in_first_round(2, 0);
    room.lan.cut_all();
    room.run(30.0);
    room.lan.lost_counts.clear();
    room.run(3.0);
    assert!(room.lan.lost_counts[&0] < 90, "{:?}", room.lan.lost_counts);
}

#[test]
fn in_whatever_order_computers_find_the_router_again_there_is_one_game_with_everyone() {
    for (order, seconds_apart) in [
        ([0, 1, 2, 3], 6.0),
        ([1, 2, 3, 0], 0.5),
        ([3, 1, 0, 2], 6.0),
        ([1, 2, 3, 0], 6.0),
    ] {
        let mut room = in_first_round(3, 0);
        room.lan.cut_all();
        room.run(25.0);

        for back in 1..=order.len() {
            room.lan.cut.clear();
            for &still_away in &order[back..] {
                room.lan.isolate(&[still_away]);
            }
            room.run(seconds_apart);
        }

        assert_play_goes_on_within(8.0, &mut room);
        assert_eq!(room.running_hosts().len(), 1, "{order:?}");
        assert_eq!(room.game().players().len(), 4, "{order:?}");
        assert!(seconds_apart > 1.0 || room.takeovers.is_empty());
    }
}

#[test]
fn the_round_waits_for_the_last_to_find_the_router_again_but_not_for_ever() {
    for (seconds_late, is_waited_for) in [(15.0, true), (25.0, false)] {
        let mut room = in_first_round(2, 0);
        room.lan.cut_all();
        room.run(25.0);
        let tick = room.game().world().now();

        room.lan.cut.clear();
        room.lan.isolate(&[2]);
        room.run(seconds_late);
        assert_eq!(room.game().world().now() == tick, is_waited_for);
    }
}

#[test]
fn a_tv_on_a_cable_does_not_keep_the_round_from_waiting_for_the_wi_fi() {
    let mut room = in_first_round(2, 0);
    let computer = room.lan.add_computer(None);
    room.add_program(computer, |request| request.role = Role::Tv);
    room.run(1.0);
    room.lan.isolate(&[1]);
    room.lan.isolate(&[2]);
    room.run(25.0);
    assert!(!room.game().has_table());

    room.lan.cut.clear();
    assert_play_goes_on_within(2.0, &mut room);
}

#[test]
fn a_round_does_not_wait_for_a_silent_guest_because_the_others_have_left() {
    let mut room = in_first_round(2, 0);
    room.lan.isolate(&[1]);
    room.run(3.0);
    room.apply(AdminCommand::Kick(room.session(2).me));
    assert!(!room.run_until(18.0, |room| room.game().is_awaiting_guests()));
    assert_eq!(room.game().players().len(), 1);
}

#[test]
fn a_host_that_is_cut_off_wins_nothing_meanwhile() {
    let mut room = in_first_round(3, 0);
    room.lan.isolate(&[0]);
    room.run(30.0);
    assert!(room.game().has_table());
    assert!(!room.programs[0].server.as_ref().unwrap().game().has_table());

    room.lan.cut.clear();
    assert_play_goes_on_within(5.0, &mut room);
}

#[test]
fn a_host_can_go_on_without_the_guests() {
    let mut room = in_first_round(1, 0);
    room.lan.cut_all();
    room.run(2.0);
    let missing = room.session(0).roster.player(room.session(1).me).unwrap();
    assert!(missing.standing.unwrap().ping_ms > 1000);

    room.apply(AdminCommand::Pause(false));
    assert!(room.run_until(4.0, |room| room.game().is_ticking()));
}

#[test]
fn a_round_does_not_wait_for_a_tv_nor_for_one_guest_among_several() {
    let mut room = Room::new(host_config(1), SMALL_STAGE, series(), CLEAN);
    let computer = room.lan.add_computer(None);
    room.add_program(computer, |request| request.role = Role::Tv);
    room.run(1.0);
    room.apply(AdminCommand::StartRound);
    room.lan.isolate(&[computer]);
    assert!(!room.run_until(8.0, |room| room.game().is_awaiting_guests()));

    let mut room = in_first_round(2, 0);
    room.lan.isolate(&[1]);
    assert!(!room.run_until(21.0, |room| room.game().is_awaiting_guests()));
    assert_eq!(room.game().players().len(), 2);
}

#[test]
fn an_outage_is_given_up_after_two_minutes_or_with_handover_off_after_twenty_seconds() {
    for (allows_handover, seconds) in [(true, 120.0), (false, 20.0)] {
        let mut config = host_config(1);
        config.allows_handover = allows_handover;
        let mut room = Room::new(config, SMALL_STAGE, HostOptions::default(), CLEAN);
        room.add_guest(false);
        room.add_guest(false);
        room.run(1.0);
        room.lan.cut_all();

        room.run(seconds - 1.0);
        assert_eq!(room.error(1), None);
        assert_eq!(room.game().players().len(), 3);

        room.run(2.0);
        assert_eq!(room.error(1), Some(&ConnectionError::Lost));
        assert_eq!(room.game().players().len(), 1);
        assert!(!room.game().is_awaiting_guests());
    }
}

#[test]
fn guests_follow_a_host_whose_address_changes() {
    for (windows, bots) in [(1, 0), (2, 2)] {
        let mut room = in_first_round(windows, bots);
        switch_firewalls_off(&mut room);
        room.lan.change_address(0);

        assert_play_goes_on_within(1.0, &mut room);
        room.run(5.0);
        assert!(room.takeovers.is_empty());
        assert_eq!(room.successors().len(), windows);
    }
}

#[test]
fn guests_whose_firewalls_drop_the_host_s_new_address_move_the_game() {
    let mut room = in_first_round(3, 0);
    room.lan.change_address(0);
    assert!(room.run_until(5.0, |room| {
        room.host() != 0
            && (1..=3).all(|guest| room.is_with_host(guest))
            && !room.game().is_awaiting_guests()
    }));
}

#[test]
fn a_game_moves_although_every_guest_has_changed_its_address() {
    let mut room = Room::settled(2, 1, HostOptions::default(), POOR, 1);
    for guest in 1..=3 {
        room.lan.change_address(guest);
    }
    crash_host_after(2.0, &mut room, 1);
}

#[test]
fn a_game_moves_from_a_host_that_is_heard_but_hears_nobody() {
    let mut room = in_first_round(3, 0);
    room.lan.cut.extend([(1, 0), (2, 0), (3, 0)]);
    assert!(room.run_until(1.5, |room| room.session(1).is_reconnecting()));
    assert!(room.run_until(3.5, |room| {
        room.host() != 0
            && (1..=3).all(|guest| room.is_with_host(guest))
            && !room.game().is_awaiting_guests()
    }));

    room.lan.cut.clear();
    assert_play_goes_on_within(5.0, &mut room);
}
