//! Whom a host picks, whom that would leave behind, and what the host is told of it.

use super::crash::crash_host_after;
use super::room::{Room, SMALL_STAGE, host_config};
use crate::bounded_text::Name;
use crate::client::ConnectionError;
use crate::game::{HostOptions, Role};
use crate::net::DEFAULT_PORT;
use crate::net_tests::network::{CLEAN, POOR, config};
use crate::protocol::HostName;
use crate::server::{HandoverOutlook, HostKind, SuccessorCandidate};
use std::net::SocketAddr;

fn candidates(room: &mut Room) -> Vec<SuccessorCandidate> {
    match room.server().handover_outlook() {
        HandoverOutlook::Candidates(candidates) => candidates,
        other => panic!("{other:?}"),
    }
}

fn first_ready(room: &mut Room) -> SuccessorCandidate {
    candidates(room)
        .into_iter()
        .find(|one| one.is_ready)
        .unwrap()
}

fn left_behind(room: &mut Room) -> Vec<HostName> {
    first_ready(room).left_behind
}

fn player(name: &str) -> HostName {
    HostName::Player(Name::new(name))
}

/// `serve`, a TV and the owner's window on one laptop, which are programs 0 to 2, and guests who
/// come later. The TV has found the game in the list, and the owner has typed `localhost`.
fn laptop_with_three_programs(guests: usize) -> Room {
    let mut room = Room::new(
        config(HostKind::Dedicated),
        SMALL_STAGE,
        HostOptions::default(),
        POOR,
    );
    let listed = SocketAddr::new(room.lan.computers[0].ip, DEFAULT_PORT);
    room.add_program(0, |request| {
        request.role = Role::Tv;
        request.servers = vec![listed];
    });
    room.add_program(0, |_| {});
    room.await_successors(2);
    assert!(first_ready(&mut room).is_at_host);

    for _ in 0..guests {
        room.add_guest(true);
    }
    room.run(4.0);
    room
}

#[test]
fn a_game_outlives_a_laptop_that_also_had_two_of_its_windows() {
    for seconds_asleep in [0.0, 40.0, 300.0] {
        let mut room = laptop_with_three_programs(2);
        assert_eq!(room.successors(), [3, 4]);

        room.programs[1].is_off = true;
        room.programs[2].is_off = true;
        crash_host_after(0.5, &mut room, 1);
        room.run(seconds_asleep);

        for program in 0..3 {
            room.programs[program].is_off = false;
        }
        let is_one_game =
            |room: &mut Room| room.running_hosts().len() == 1 && room.are_all_with_host();
        assert!(room.run_until(5.0, is_one_game), "after {seconds_asleep} s");
        assert_eq!(room.takeovers.len(), 1);
    }
}

#[test]
fn the_windows_beside_a_server_that_crashes_follow_the_game() {
    for guests in 0..3 {
        let mut room = laptop_with_three_programs(guests);
        crash_host_after(0.5, &mut room, 1);
        assert_eq!(room.host() >= 3, guests > 0);
        assert_eq!(room.server().expects_knocks(), guests > 0);
    }
}

#[test]
fn the_only_guest_elsewhere_can_carry_on_for_a_laptop_that_sleeps_and_is_found_by_it() {
    let mut room = laptop_with_three_programs(1);
    room.lan.isolate(&[0]);
    assert!(room.run_until(5.0, |room| room.may_carry_on(3)));

    room.carry_on(3);
    room.run(10.0);
    room.lan.cut.clear();
    assert!(room.run_until(5.0, |room| room.running_hosts() == [3]
        && room.are_all_with_host()));
}

#[test]
fn a_successor_that_has_fallen_silent_is_neither_named_nor_handed_the_game() {
    let mut room = laptop_with_three_programs(1);
    room.programs[3].is_off = true;
    room.run(5.0);
    assert!(first_ready(&mut room).is_at_host);

    room.hand_over();
    assert!(room.run_until(1.0, |room| room.host() != 0));
}

#[test]
fn a_host_is_told_of_a_newcomer_who_cannot_reach_the_successor() {
    let mut room = Room::settled(1, 0, HostOptions::default(), POOR, 1);
    assert!(left_behind(&mut room).is_empty());

    room.add_guest(false);
    room.lan.cut.extend([(1, 2), (2, 1)]);
    room.run(2.0);
    assert_eq!(left_behind(&mut room), [player("P2")]);
    assert!(first_ready(&mut room).can_be_elected);

    room.hand_over();
    assert!(room.run_until(30.0, |room| room.error(2).is_some()));
    assert_eq!(room.error(2), Some(&ConnectionError::LeftBehind));
    assert!(room.is_with_host(1));
}

#[test]
fn a_host_is_told_when_a_guest_loses_the_successor_and_when_it_finds_it_again() {
    let mut room = Room::settled(1, 1, HostOptions::default(), POOR, 1);
    room.lan.cut.insert((1, 2));
    assert!(room.run_until(8.0, |room| left_behind(room) == [player("P2")]));

    room.lan.cut.clear();
    assert!(room.run_until(8.0, |room| left_behind(room).is_empty()));
}

#[test]
fn a_newcomer_who_cannot_reach_the_successors_gets_one_whom_all_reach() {
    let mut room = Room::settled(2, 0, HostOptions::default(), CLEAN, 1);
    room.add_guest(true);
    let newcomer = room.add_guest(false);
    room.lan.cut.extend([(newcomer, 1), (newcomer, 2)]);
    room.run(6.0);
    assert_eq!(first_ready(&mut room).name.as_str(), "P3");

    crash_host_after(0.5, &mut room, 1);
    assert_eq!(room.takeovers, [3]);
}

#[test]
fn where_no_guest_reaches_another_each_is_tried_once() {
    let mut room = Room::new(host_config(1), SMALL_STAGE, HostOptions::default(), CLEAN);
    for guest in 1..=5 {
        room.add_guest(true);
        for other in 1..guest {
            room.lan.cut.extend([(guest, other), (other, guest)]);
        }
    }
    room.run(20.0);
    let settled = room.successors();

    assert_eq!(left_behind(&mut room).len(), 4);
    assert!(!first_ready(&mut room).can_be_elected);
    assert!(!room.run_until(20.0, |room| room.successors() != settled));
}

#[test]
fn the_game_goes_to_whomever_the_host_chooses() {
    for chosen in 1..=4 {
        let mut room = Room::settled(4, 0, HostOptions::default(), POOR, 1);
        let player = room.session(chosen).me;
        room.server().choose_successor(Some(player));
        assert_eq!(candidates(&mut room)[0].player, player);
        assert!(room.run_until(3.0, |room| candidates(room)[0].is_ready));

        room.hand_over();
        room.run(1.0);
        assert_eq!(room.takeovers, [chosen]);
    }
}
