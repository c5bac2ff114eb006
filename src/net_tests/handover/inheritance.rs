//! What a new host has of the old one's game: its seats, rules, runs and name.

use super::crash::{crash_host, crash_host_after, watch};
use super::room::{Room, SMALL_STAGE, host_config, series};
use crate::arena::Prize;
use crate::client::ConnectionError;
use crate::game::{HostOptions, Match, Mode, Role};
use crate::net_tests::network::{CLEAN, POOR};
use crate::protocol::{
    AdminCommand, BanScope, ClientCommand, ConnectionlessPacket, HostName, Nonce, Password,
    ServerEvent,
};
use crate::server::ServerReport;
use std::collections::BTreeSet;

fn names(room: &Room) -> Vec<&str> {
    room.game()
        .players()
        .map(|player| player.profile.name.as_str())
        .collect()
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

#[test]
fn bumpers_stay_on_and_a_change_that_the_old_host_never_heard_is_made() {
    let mut room = Room::settled(2, 2, series(), POOR, 1);
    let set_bumpers = |room: &mut Room, program| {
        let session = room.seat_mut(program).client.session_mut().unwrap();
        session.set_bumpers(true);
    };
    set_bumpers(&mut room, 2);
    room.run(0.5);
    room.apply(AdminCommand::StartRound);
    watch(&mut room, 5.0);

    set_bumpers(&mut room, 3);
    crash_host(&mut room, 1);
    room.run(1.0);

    for (program, has_bumpers) in [(2, true), (3, true), (4, false)] {
        let player = room.game().player(room.session(program).me).unwrap();
        assert_eq!(player.state.has_bumpers(), has_bumpers, "{program}");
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

#[test]
fn a_tv_follows_a_full_game_to_its_next_host_and_still_has_no_place() {
    let mut room = Room::settled(1, 1, HostOptions::default(), CLEAN, 1);
    let players = room.game().count_of(Role::Player);
    room.apply(AdminCommand::SetMaxPlayers(players as u16));
    let computer = room.lan.add_computer(None);
    room.add_program(computer, |request| request.role = Role::Tv);
    room.run(2.0);

    crash_host_after(0.5, &mut room, 1);

    assert!(room.are_all_with_host());
    assert_eq!(room.game().count_of(Role::Tv), 1);
    assert_eq!(room.game().count_of(Role::Player), players);
}

#[test]
fn a_mix_moves_with_its_card_its_prize_and_its_vote() {
    let options = HostOptions {
        mode: Mode::Mix,
        rounds: 4,
        intermission_seconds: 60,
        ..series()
    };
    for seconds_before_crash in [9.0, 15.5] {
        let mut room = Room::settled(2, 2, options, POOR, 1);
        room.run(0.5);
        room.apply(AdminCommand::StartRound);
        watch(&mut room, seconds_before_crash);
        let dealt = |game: &Match| {
            let cards = game.ballot().map(|ballot| ballot.cards.clone());
            (
                game.playlist().deal(),
                game.world().prize.map(Prize::kind),
                cards,
            )
        };
        let before = dealt(room.game());

        crash_host(&mut room, 1);

        assert_eq!(dealt(room.game()), before);
        room.run(240.0);
        let mut reports = room.programs[room.host()].reports.iter();
        assert!(reports.any(|report| matches!(report, ServerReport::RoundEnded(_, series) if series.is_finished() && series.awards.len() >= 4)));
    }
}
