//! The network splits, and heals. Players are never moved to two games unasked.

use super::room::Room;
use crate::arena::GameRng;
use crate::game::HostOptions;
use crate::net_tests::network::{AWFUL, CLEAN, POOR};
use crate::test_support::scale;
use rand::{RngExt, SeedableRng};

const MACHINES: usize = 5;
const SPLIT_SECONDS: f64 = 9.0;

fn five_windows(seed: u64) -> Room {
    let mut room = Room::settled(MACHINES - 1, 0, HostOptions::default(), POOR, seed);
    room.run(0.5);
    room
}

#[track_caller]
fn heal(room: &mut Room, case: &str) {
    room.lan.cut.clear();
    let is_one_game = room.run_until(8.0, |room| {
        room.running_hosts().len() == 1 && room.are_all_with_host()
    });
    assert!(
        is_one_game,
        "{case}: {:?} host after {:?}",
        room.running_hosts(),
        room.takeovers
    );
    assert_eq!(room.game().players().len(), MACHINES, "{case}");
}

/// Every way to put the machines into groups, as each machine's group.
fn all_groupings() -> Vec<Vec<usize>> {
    let mut groupings = vec![vec![0]];
    for _ in 1..MACHINES {
        let mut longer = Vec::new();
        for grouping in groupings {
            let new_group = grouping.iter().max().unwrap() + 1;
            longer.extend((0..=new_group).map(|group| [grouping.as_slice(), &[group]].concat()));
        }
        groupings = longer;
    }
    groupings
}

#[test]
fn in_every_split_of_five_machines_only_a_majority_moves_and_healing_leaves_one_game() {
    let groupings = all_groupings();
    assert_eq!(groupings.len(), 52);
    for (seed, groups) in (0..).zip(groupings) {
        let mut room = five_windows(seed);
        let members = |group: usize| {
            (0..MACHINES)
                .filter(|&machine| groups[machine] == group)
                .collect::<Vec<_>>()
        };
        for group in 0..MACHINES {
            room.lan.isolate(&members(group));
        }
        room.run(SPLIT_SECONDS);

        // Three of the four guests always include a successor.
        let majority = (1..MACHINES).map(members).find(|side| side.len() >= 3);
        assert_eq!(
            room.takeovers.len(),
            usize::from(majority.is_some()),
            "{groups:?}"
        );
        for machine in majority.into_iter().flatten() {
            assert!(room.is_with_host(machine), "{groups:?}");
        }
        heal(&mut room, &format!("{groups:?}"));
    }
}

#[test]
fn whichever_single_links_fail_the_game_moves_at_most_once_and_healing_leaves_one_game() {
    let mut moved_count = 0;
    for seed in 0..scale(40, 4000) as u64 {
        let mut rng = GameRng::seed_from_u64(seed);
        let mut room = five_windows(seed);
        for from in 0..MACHINES {
            for to in 0..MACHINES {
                if rng.random_bool(if from == 0 { 0.8 } else { 0.12 }) {
                    room.lan.cut.insert((from, to));
                }
            }
        }
        room.run(rng.random_range(1.0..SPLIT_SECONDS));

        assert!(room.takeovers.len() <= 1, "seed {seed}");
        heal(&mut room, &format!("seed {seed}"));
        assert!(room.takeovers.len() <= 1, "seed {seed}");
        moved_count += room.takeovers.len();
    }
    assert!(moved_count >= 5, "{moved_count}");
}

#[test]
fn a_successor_with_many_seats_whose_own_link_fails_only_reconnects() {
    let mut room = Room::settled(1, 2, HostOptions::default(), CLEAN, 1);
    for _ in 0..3 {
        room.add_seat(1, |_| {});
    }
    room.run(1.0);
    room.lan.isolate(&[1]);
    room.run(12.0);
    assert!(!room.may_carry_on(1));

    room.lan.cut.clear();
    assert!(room.run_until(2.0, |room| room.are_all_with_host()));
    assert!(room.takeovers.is_empty());
}

#[test]
fn an_awful_link_moves_no_game() {
    let mut room = Room::settled(3, 1, HostOptions::default(), AWFUL, 1);
    room.run(scale(120.0, 3600.0));
    assert!(room.takeovers.is_empty());
    assert!(room.are_all_with_host());
}

#[test]
fn the_only_guest_keeps_trying_and_is_offered_to_carry_on() {
    let mut room = Room::settled(1, 0, HostOptions::default(), POOR, 1);
    let is_offered = |room: &Room| room.may_carry_on(1);
    room.lan.isolate(&[1]);
    room.run(8.0);
    assert!(room.takeovers.is_empty());
    assert!(is_offered(&room));

    room.lan.cut.clear();
    room.run(8.0);
    assert!(!is_offered(&room));
    assert!(room.are_all_with_host());

    room.lan.isolate(&[1]);
    room.run(5.0);
    room.carry_on(1);
    assert!(room.run_until(5.0, |room| room.is_with_host(1) && room.game().is_ticking()));

    room.lan.cut.clear();
    assert!(room.run_until(5.0, |room| room.are_all_with_host()));
    assert_eq!(room.running_hosts(), [1]);
}

#[test]
fn one_guest_s_choice_does_not_take_the_game_from_those_who_still_have_it() {
    let mut room = Room::settled(1, 1, HostOptions::default(), CLEAN, 1);
    room.lan.isolate(&[1]);
    room.run(5.0);
    room.carry_on(1);
    room.lan.cut.clear();
    room.run(10.0);

    assert_eq!(room.running_hosts(), [0, 1]);
    assert_eq!(
        room.session(2).server_address().ip(),
        room.lan.computers[0].ip
    );

    room.lan.isolate(&[2]);
    room.run(3.0);
    assert_eq!(room.running_hosts(), [0, 1]);
}

#[test]
fn a_host_that_wakes_with_its_guest_s_last_packets_unread_gives_way_to_that_guest() {
    let mut room = Room::settled(1, 0, HostOptions::default(), CLEAN, 1);
    room.programs[0].is_off = true;
    room.programs[0].unread = Some(Vec::new());
    assert!(room.run_until(5.0, |room| room.may_carry_on(1)));
    room.carry_on(1);
    room.run(5.0);

    room.programs[0].is_off = false;
    assert!(room.run_until(5.0, |room| room.running_hosts() == [1]
        && room.are_all_with_host()));
}
