//! The host leaves, crashes or is cut off, and the game goes on.

use super::room::{Room, SMALL_STAGE, host_config, series};
use crate::arena::GameRng;
use crate::bounded_text::Name;
use crate::client::ConnectionError;
use crate::game::{HostOptions, PauseReason, Phase, Role, Subject};
use crate::net_tests::network::{CLEAN, POOR};
use crate::protocol::{
    AdminCommand, BanScope, ClientCommand, ConnectionlessPacket, HostName, Nonce, Password,
    ServerEvent,
};
use crate::server::ServerReport;
use crate::test_support::scale;
use rand::{RngExt, SeedableRng};
use std::collections::{BTreeSet, VecDeque};

fn names(room: &Room) -> Vec<&str> {
    room.game()
        .players()
        .map(|player| player.profile.name.as_str())
        .collect()
}

/// Notes the host's states from now on. Call half a second or more before [`crash_host`].
fn watch(room: &mut Room, seconds: f64) {
    room.recent_states.get_or_insert_with(VecDeque::new);
    room.run(seconds);
}

#[track_caller]
pub fn crash_host_after(seconds: f64, room: &mut Room, seed: u64) {
    watch(room, seconds);
    crash_host(room, seed);
}

/// Switches the host off, and checks all that its guests are promised.
#[track_caller]
fn crash_host(room: &mut Room, seed: u64) {
    let mut last_states = room.recent_states.clone().unwrap();
    last_states.push_front(room.fingerprint());
    let old_host = room.host();
    let present: Vec<usize> = (0..room.programs.len())
        .filter(|&program| {
            program != old_host
                && !room.programs[program].is_off
                && room.programs[program].peer.is_some()
                && room.is_with_host(program)
        })
        .filter(|&program| {
            room.seat(program)
                .count_events(|event| matches!(event, ServerEvent::Successors(_)))
                > 0
        })
        .collect();
    room.programs[old_host].is_off = true;
    let crashed_at = room.now;

    assert!(
        room.run_until(5.0, |room| room.host() != old_host),
        "seed {seed}: nobody took over"
    );
    assert!(
        last_states.contains(&room.fingerprint()),
        "seed {seed}: the state is not a recent one"
    );

    let left = 5.0 - (room.now - crashed_at).as_secs_f64();
    let has_moved = room.run_until(left, |room| {
        let is_held =
            room.game().round_state(Subject::default()).pause == Some(PauseReason::AwaitingGuests);
        !is_held && present.iter().all(|&program| room.is_with_host(program))
    });
    assert!(has_moved, "seed {seed}: not everyone has followed");
}

/// The name with which the host answers the Join screen.
fn listed_name(room: &mut Room) -> String {
    let discover = ConnectionlessPacket::Discover(Nonce([1; 8])).to_bytes();
    let now = room.now;
    room.server()
        .receive("10.0.0.99:1".parse().unwrap(), &discover, now);
    let answer = room.server().take_datagrams().next().unwrap();
    match ConnectionlessPacket::parse(&answer.bytes).unwrap().packet {
        Some(ConnectionlessPacket::Info(_, info)) => info.name.to_string(),
        other => panic!("{other:?}"),
    }
}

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
fn each_run_is_ranked_once_and_under_the_id_that_it_began_with() {
    let mut room = Room::settled(2, 2, series(), POOR, 1);
    room.run(0.5);
    room.apply(AdminCommand::StartRound);
    watch(&mut room, 5.0);
    let open_runs = [1, 2, 3, 4].map(|program| room.session(program).open_run());
    crash_host(&mut room, 1);
    room.run(16.0);

    for (program, open_run) in (1..).zip(open_runs) {
        let ends = room.seat(program).count_events(
            |event| matches!(event, ServerEvent::RunEnded(run, _) if run.id == open_run),
        );
        assert_eq!(ends, usize::from(open_run.is_some()));
    }
    let reports = room.programs[room.host()].reports.iter();
    let ranked: BTreeSet<u32> = reports
        .filter_map(|report| match report {
            ServerReport::Run { run, .. } => Some(run.id?.0),
            _ => None,
        })
        .collect();
    assert!(open_runs.iter().flatten().count() >= 3);
    assert!(open_runs.iter().flatten().all(|id| ranked.contains(&id.0)));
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
fn the_password_the_bans_and_a_pause_move_with_the_game_but_the_admin_password_does_not() {
    let mut config = host_config(1);
    config.passwords.game = Password::new("koi");
    config.passwords.admin = Password::new("gatekeeper");
    let mut room = Room::new(config, SMALL_STAGE, HostOptions::default(), CLEAN);
    for _ in 0..4 {
        room.add_guest(room.programs.len() < 3);
    }
    room.await_successors(2);
    room.seat_mut(3)
        .client
        .session_mut()
        .unwrap()
        .log_in(&Password::new("gatekeeper"));
    room.apply(AdminCommand::Ban(room.session(4).me, BanScope::Address));
    room.apply(AdminCommand::Pause(true));
    crash_host_after(1.0, &mut room, 1);

    room.open_firewall_of_host();
    let newcomer = room.add_guest(false);
    room.add_seat(newcomer, |request| {
        request.passwords.game = Password::new("gatekeeper")
    });
    room.add_seat(4, |_| {});
    room.run(6.0);

    assert!(room.session(newcomer).access.has_password);
    assert_eq!(room.error(newcomer), Some(&ConnectionError::WrongPassword));
    assert_eq!(room.error(4), Some(&ConnectionError::Banned));
    assert!(room.session(3).access.is_admin);
    assert!(!room.session(3).access.has_admin_password);
    assert!(room.game().is_paused());
}

#[test]
fn a_game_that_its_host_has_paused_is_handed_over_paused() {
    let mut room = Room::settled(1, 1, HostOptions::default(), CLEAN, 1);
    let pause = ClientCommand::Admin(AdminCommand::Pause(true));
    let host = room.seat_mut(0).client.session_mut().unwrap();
    host.send_command(&pause);
    assert!(room.run_until(1.0, |room| room.game().is_paused()));

    // A window's seats say goodbye before its server stops.
    let now = room.now;
    room.seat_mut(0).client.disconnect(now);
    assert!(room.run_until(1.0, |room| room.game().players().len() == 2));
    room.hand_over();
    assert!(room.run_until(2.0, |room| room.host() == 1 && room.is_with_host(2)));
    assert!(room.game().is_paused());
}

#[test]
fn a_moved_game_is_listed_under_its_new_host_s_name_and_a_successor_is_not() {
    let mut room = Room::settled(2, 1, HostOptions::default(), CLEAN, 1);
    let discover = ConnectionlessPacket::Discover(Nonce([1; 8])).to_bytes();
    let asker = "10.0.0.99:1".parse().unwrap();
    let now = room.now;
    let standby = room.programs[1].standby.as_mut().unwrap();
    standby.receive(asker, &discover, now);
    assert_eq!(standby.take_datagrams().count(), 0);

    crash_host_after(0.5, &mut room, 1);
    assert_eq!(listed_name(&mut room), format!("P{}", room.host()));
}

#[test]
fn those_whom_a_ban_of_their_address_let_stay_follow_a_move() {
    let mut room = Room::settled(2, 1, HostOptions::default(), CLEAN, 1);
    let neighbour = room.add_program(3, |_| {});
    room.programs[neighbour].is_willing = false;
    room.await_successors(2);
    room.apply(AdminCommand::Ban(
        room.session(neighbour).me,
        BanScope::Address,
    ));

    crash_host_after(1.0, &mut room, 1);
    assert!(room.is_with_host(3));
    assert_eq!(room.error(neighbour), Some(&ConnectionError::Banned));
}

#[test]
fn seats_and_tvs_follow_a_move() {
    let mut room = Room::settled(2, 2, HostOptions::default(), POOR, 1);
    room.add_seat(1, |_| {});
    room.add_seat(2, |_| {});
    room.add_seat(3, |request| request.role = Role::Tv);
    room.run(2.0);
    let players_before = names(&room).join(",");

    crash_host_after(0.5, &mut room, 1);

    assert!(room.are_all_with_host());
    assert_eq!(names(&room).join(","), players_before);
    assert_eq!(
        room.game()
            .players()
            .filter(|player| player.is_host)
            .count(),
        2
    );
    assert_eq!(
        room.game()
            .players()
            .filter(|player| player.is_tv())
            .count(),
        1
    );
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

#[test]
fn a_tv_that_takes_over_is_called_the_big_screen_and_keeps_the_game_s_name() {
    let mut room = Room::settled(0, 1, HostOptions::default(), CLEAN, 1);
    let computer = room.lan.add_computer(None);
    let tv = room.add_program(computer, |request| request.role = Role::Tv);
    room.await_successors(1);
    crash_host_after(0.5, &mut room, 1);

    assert_eq!(room.host(), tv);
    assert_eq!(room.session(1).host_name(), Some(&HostName::BigScreen));
    assert_eq!(listed_name(&mut room), "Trial");
}
