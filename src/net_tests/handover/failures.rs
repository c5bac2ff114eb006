//! The host leaves, crashes or is cut off, and the game goes on.

use super::crash::{crash_host, crash_host_after, watch};
use super::room::{Room, series};
use crate::arena::GameRng;
use crate::bounded_text::Name;
use crate::client::ConnectionError;
use crate::game::{HostOptions, Phase, Subject};
use crate::net_tests::network::{CLEAN, POOR};
use crate::protocol::{AdminCommand, HostName};
use crate::server::ServerReport;
use crate::test_support::scale;
use rand::{RngExt, SeedableRng};

fn is_series_over(room: &Room) -> bool {
    room.game().is_series_over() && matches!(room.game().round_facts().phase, Phase::Over(_))
}

#[test]
fn a_series_ends_whole_whenever_two_hosts_in_a_row_crash() {
    for seed in 0..scale(25, 2500) as u64 {
        let mut rng = GameRng::seed_from_u64(seed);
        let link = if seed % 3 == 0 { CLEAN } else { POOR };
        let mut room = Room::settled(4, 2, series(), link, seed);
        room.run(0.5);
        room.apply(AdminCommand::StartRound);

        // Any phase of the first two rounds, with a join and then a checkpoint on its way.
        room.run(rng.random_range(0.0..30.0));
        watch(&mut room, 0.5);
        room.add_guest(true);
        crash_host_after(rng.random_range(0.0..0.7), &mut room, seed);
        crash_host_after(rng.random_range(0.0..3.0), &mut room, seed);
        assert!(
            room.run_until(70.0, |room| is_series_over(room)),
            "seed {seed}"
        );
        room.run(1.0);

        assert_eq!(room.takeovers.len(), 2, "seed {seed}");
        let reports = &room.programs[room.host()].reports;
        let mut saved = reports.iter().filter_map(|report| match report {
            ServerReport::RoundEnded(_, series) => Some(series),
            _ => None,
        });
        let saved = saved.next_back().unwrap();
        assert_eq!(saved.results.len(), 3, "seed {seed}");
        for standing in &saved.standings {
            let placings = saved.results.iter().flat_map(|round| &round.players);
            let own = placings.filter(|placing| placing.name == standing.name);
            let points: u16 = own.map(|placing| placing.points).sum();
            assert_eq!(points, standing.points, "seed {seed}");
        }
        for program in (1..=6).filter(|&program| !room.programs[program].is_off) {
            let session = room.session(program);
            assert_eq!(session.roster.table.rounds_played, 3, "seed {seed}");
            assert_eq!(session.traffic().mismatches, 0, "seed {seed}");
            assert!(session.has_results(), "seed {seed}");
            assert_eq!(session.open_run(), None, "seed {seed}");
        }
    }
}

#[test]
fn after_a_crash_the_arena_stands_still_until_a_countdown_has_run() {
    let mut room = Room::settled(2, 1, HostOptions::default(), POOR, 1);
    room.run(3.0);
    crash_host_after(1.0, &mut room, 1);
    let tick = room.game().world().now();

    let new_host = room.session(3).moving_to().cloned().unwrap();
    let name = Name::new(&format!("P{}", room.host()));
    assert_eq!(new_host, HostName::Player(name));

    room.run(1.0);
    assert!(room.session(3).state().round_state.countdown().is_some());
    assert_eq!(room.game().world().now(), tick);

    room.run(3.0);
    assert!(room.game().is_ticking());
    assert_eq!(room.session(3).moving_to(), None);
}

#[test]
fn a_host_that_crashes_in_the_lobby_is_not_in_the_round() {
    let mut room = Room::settled(2, 0, series(), CLEAN, 1);
    let old_host = room.session(0).me;
    room.programs[0].is_off = true;
    assert!(room.run_until(5.0, |room| room.host() != 0 && room.are_all_with_host()));
    room.apply(AdminCommand::StartRound);

    assert!(room.game().snake_of(room.session(room.host()).me).is_some());
    assert!(room.game().snake_of(old_host).is_none());
}

#[test]
fn a_countdown_that_a_crash_cuts_short_begins_again() {
    let mut room = Room::settled(2, 0, series(), CLEAN, 1);
    room.apply(AdminCommand::StartRound);
    crash_host_after(2.5, &mut room, 1);

    let round = room.game().round_state(Subject::default());
    assert_eq!(round.countdown(), Some(3));
}

#[test]
fn a_handover_is_a_pause_of_under_a_second() {
    for link in [CLEAN, POOR] {
        let mut room = Room::settled(2, 17, HostOptions::default(), link, 1);
        room.run(2.0);
        let now = room.now;
        room.hand_over();
        let last_state = room.fingerprint();

        assert!(room.run_until(1.0, |room| room.host() != 0));
        assert_eq!(room.fingerprint(), last_state);
        assert!(room.run_until(1.0, |room| room.game().is_ticking()));
        assert!((room.now - now).as_secs_f64() < 1.0);

        room.programs[0].is_off = true;
        assert!(room.run_until(2.0, |room| room.are_all_with_host()));
        assert_eq!(room.game().players().len(), 19);
    }
}

#[test]
fn a_game_outlives_a_new_host_that_leaves_before_it_has_a_successor() {
    let mut room = Room::settled(2, 2, HostOptions::default(), POOR, 1);
    room.hand_over();
    assert!(room.run_until(1.0, |room| room.host() != 0 && room.is_with_host(3)));
    let new_host = room.host();
    room.programs[0].is_off = true;

    room.hand_over();
    assert!(room.server().has_ended());
    room.run(0.1);
    room.programs[new_host].is_off = true;

    assert!(room.run_until(5.0, |room| room.host() != new_host));
    assert!(room.run_until(2.0, |room| room.are_all_with_host()));
}

#[test]
fn a_host_that_ends_the_game_ends_it_for_its_successors_too() {
    let mut room = Room::settled(2, 1, HostOptions::default(), CLEAN, 1);
    let now = room.now;
    room.server().close(now);
    room.run(10.0);

    assert!(room.takeovers.is_empty());
    assert_eq!(
        room.seat(1).client.error(),
        Some(&ConnectionError::HostLeft)
    );
}

#[test]
fn the_second_successor_takes_over_if_the_first_goes_with_the_host() {
    for first_to_go in [1, 2] {
        let mut room = Room::settled(2, 2, HostOptions::default(), POOR, 1);
        watch(&mut room, 0.5);
        room.programs[first_to_go].is_off = true;
        crash_host(&mut room, 1);
        assert_eq!(room.takeovers, [3 - first_to_go]);
    }
}

#[test]
fn a_guest_hears_of_a_round_s_end_that_only_the_successor_had() {
    let mut room = Room::settled(2, 2, series(), CLEAN, 1);
    room.run(0.5);
    room.apply(AdminCommand::StartRound);
    watch(&mut room, 12.5);
    room.lan.cut.insert((0, 4));
    assert!(room.run_until(1.0, |room| room.game().has_table()));
    crash_host_after(0.2, &mut room, 1);
    room.run(1.0);

    for program in [3, 4] {
        assert_eq!(room.seat(program).round_results().len(), 1);
        assert_eq!(room.session(program).open_run(), None);
    }
}

#[test]
fn an_old_host_whose_lid_opens_again_joins_as_a_guest_with_its_name_and_points() {
    for seconds_away in [8.0, 40.0] {
        let long_results = HostOptions {
            intermission_seconds: 120,
            ..series()
        };
        let mut room = Room::settled(2, 1, long_results, POOR, 1);
        room.run(0.5);
        room.apply(AdminCommand::StartRound);
        assert!(room.run_until(20.0, |room| room.session(0).has_results()));
        let points = |room: &Room| {
            room.game()
                .table()
                .record_of(room.session(0).me)
                .map(|record| record.points)
        };
        let points_before = points(&room);

        crash_host_after(1.0, &mut room, 1);
        room.run(seconds_away);
        room.programs[0].is_off = false;

        assert!(room.run_until(5.0, |room| room.are_all_with_host()));
        assert_eq!(room.running_hosts(), [room.host()]);
        let returned = room.game().player(room.session(0).me).unwrap();
        assert_eq!(returned.profile.name.as_str(), "P0");
        assert!(!returned.is_host);
        assert_eq!(points(&room), points_before);
        assert_eq!(room.game().players().len(), 4);
    }
}

#[test]
fn an_old_host_finds_a_game_that_has_moved_twice_behind_firewalls() {
    let mut room = Room::settled(2, 2, HostOptions::default(), POOR, 1);
    crash_host_after(0.5, &mut room, 1);
    crash_host_after(40.0, &mut room, 1);
    room.run(40.0);

    room.programs[0].is_off = false;
    assert!(room.run_until(5.0, |room| room.are_all_with_host()));
    assert_eq!(room.running_hosts(), [room.host()]);
}

#[test]
fn a_new_host_s_firewall_keeps_out_newcomers_and_knocks_but_not_those_who_play() {
    let mut room = Room::settled(2, 1, HostOptions::default(), CLEAN, 1);
    crash_host_after(0.5, &mut room, 1);
    let newcomer = room.add_guest(false);
    room.run(60.0);

    assert!(matches!(
        room.error(newcomer),
        Some(ConnectionError::NoAnswer(_))
    ));
    assert!((1..=3).all(|guest| room.is_with_host(guest)));
    assert_eq!(room.programs[room.host()].knock_count, 0);

    room.open_firewall_of_host();
    assert!(room.run_until(5.1, |room| room.programs[room.host()].knock_count > 0));
}
