//! Who becomes a successor, what that costs, and who is replaced.

use super::program::Program;
use super::room::{Room, SMALL_STAGE, host_config};
use crate::arena::Heading;
use crate::assets::Stage;
use crate::game::{HostOptions, Match, MatchKind, Playlist};
use crate::net_tests::network::{CLEAN, POOR, cruise};
use crate::protocol::{
    AdminCommand, Appointment, ConnectionlessPacket, Epoch, HostName, MovedGame, SecretKey,
    ServerEvent, SuccessorState, TakeoverCause, encode, encoded_size,
};
use crate::server::HandoverOutlook;

/// The names of the successors that a program was last told of.
fn listed(room: &Room, program: usize) -> Vec<String> {
    let mut events = room.seat(program).events.iter().rev();
    let list = events.find_map(|event| match event {
        ServerEvent::Successors(list) => Some(list),
        _ => None,
    });
    let contacts = list.into_iter().flat_map(|list| &list.contacts);
    let mut names: Vec<String> = contacts
        .map(|contact| match &contact.name {
            HostName::Player(name) => name.to_string(),
            HostName::BigScreen => "TV".into(),
        })
        .collect();
    names.sort();
    names
}

fn host_alone() -> Room {
    Room::new(host_config(1), SMALL_STAGE, HostOptions::default(), CLEAN)
}

#[test]
fn a_successor_s_copy_is_the_host_s_match_byte_for_byte() {
    let mut room = Room::settled(2, 3, HostOptions::default(), POOR, 1);
    let mut hashes = Vec::new();
    room.run(20.0);
    room.run_until(1.0, |room| {
        hashes.push(blake3::hash(&encode(room.game())));
        false
    });

    let copy = room.copy_at(1).unwrap();
    assert!(hashes.contains(&blake3::hash(&encode(copy))));
}

#[test]
fn a_guest_whom_another_cannot_reach_is_passed_over() {
    let mut room = host_alone();
    for guest in 1..=4 {
        room.add_guest(guest <= 3);
    }
    room.lan.cut.insert((4, 1));
    room.run(15.0);

    assert_eq!(room.successors(), [2, 3]);
}

#[test]
fn a_guest_that_most_can_reach_will_do_if_there_is_no_other() {
    let mut room = host_alone();
    for guest in 0..3 {
        room.add_guest(guest == 0);
    }
    room.lan.cut.insert((3, 1));
    room.run(15.0);

    assert_eq!(room.successors(), [1]);
}

#[test]
fn a_guest_who_declines_is_replaced() {
    let mut room = Room::settled(2, 0, HostOptions::default(), CLEAN, 1);
    room.add_guest(true);
    room.programs[1].is_willing = false;
    room.run(2.0);
    assert_eq!(listed(&room, 2), ["P2", "P3"]);
}

#[test]
fn a_successor_who_has_been_kicked_is_asked_nothing_more() {
    let mut room = Room::settled(1, 1, HostOptions::default(), CLEAN, 1);
    room.apply(AdminCommand::Kick(room.session(1).me));
    room.run(1.0);

    room.programs[1].received_bytes = 0;
    room.run(3.0);

    assert_eq!(room.programs[1].received_bytes, 0);
}

#[test]
fn a_copy_that_differs_is_replaced() {
    let mut room = Room::settled(2, 0, HostOptions::default(), CLEAN, 1);
    room.add_guest(true);
    room.run(1.0);
    let player = room
        .game()
        .players()
        .find(|player| player.snake.is_some())
        .unwrap()
        .id;
    let copy = room.copy_at(1).unwrap();
    copy.set_score(player, 99_999);
    room.run(3.0);

    assert_eq!(room.successors(), [2, 3]);
}

#[test]
fn a_copy_that_falls_behind_is_replaced() {
    let mut room = Room::settled(2, 0, HostOptions::default(), CLEAN, 1);
    room.add_guest(true);
    room.programs[1].is_standby_stalled = true;
    room.run(4.0);
    assert_eq!(listed(&room, 2), ["P2", "P3"]);
    assert!(room.takeovers.is_empty());
}

#[test]
fn among_twenty_players_who_turn_in_every_tick_a_successor_receives_under_3_kb_a_second() {
    const SECONDS: usize = 20;
    let wide = "field.radius = 6000\nsnakes.population = 20\nfood.pellets = 500";
    let mut room = Room::new(host_config(1), wide, HostOptions::default(), CLEAN);
    for guest in 1..20 {
        room.add_guest(guest == 1);
    }
    room.await_successors(1);
    room.run(1.0);
    for seat in room.programs.iter_mut().flat_map(Program::seats_mut) {
        let mut heading = 0u8;
        seat.bot = None;
        seat.script = Some(Box::new(move |_| {
            heading = heading.wrapping_add(1);
            Some(cruise(Heading(heading)))
        }));
    }

    room.programs[1].received_bytes = 0;
    room.run(SECONDS as f64);

    let bytes_per_second = room.programs[1].received_bytes / SECONDS;
    println!("a successor receives {bytes_per_second} bytes a second");
    assert!((1200..3000).contains(&bytes_per_second));
}

#[test]
fn a_large_checkpoint_does_not_disturb_the_successor_s_own_play() {
    let large = "field.radius = 15000\nsnakes.population = 500\nfood.pellets = 40000";
    let mut room = Room::new(host_config(1), large, HostOptions::default(), POOR);
    room.add_guest(false);
    room.run(2.0);
    room.programs[1].is_willing = true;
    let started = room.now;

    let is_confirmed = room.run_until(15.0, |room| {
        assert!(!room.session(1).is_reconnecting());
        room.successors() == [1]
    });

    println!(
        "{} bytes took {:?}",
        encoded_size(room.game()),
        room.now - started
    );
    assert!(is_confirmed);
    assert_eq!(room.session(1).traffic().mismatches, 0);
}

#[test]
fn a_host_is_told_if_its_arena_is_too_large_to_move() {
    let huge = "field.radius = 40000\nsnakes.population = 3000\nfood.pellets = 700000";
    let mut room = Room::new(host_config(1), huge, HostOptions::default(), CLEAN);
    room.add_guest(true);
    room.run(1.0);
    assert_eq!(
        room.server().handover_outlook(),
        HandoverOutlook::ArenaTooLarge
    );
    assert!(room.programs[1].standby.is_none());
}

#[test]
fn the_usual_arena_of_a_thousand_snakes_can_move() {
    let options = HostOptions {
        snakes: Some(1000),
        ..HostOptions::default()
    };
    let playlist = Playlist::new(&Stage::built_in("endless").unwrap(), &[], options);
    let bytes = encoded_size(&Match::new(
        MatchKind::Hosted,
        playlist,
        1,
        Default::default(),
    ));
    println!("a thousand snakes are {bytes} bytes");
    assert!(bytes < crate::server::MAX_MATCH_BYTES);
}

#[test]
fn with_handover_off_nobody_is_appointed() {
    let mut config = host_config(1);
    config.allows_handover = false;
    let mut room = Room::new(config, SMALL_STAGE, HostOptions::default(), CLEAN);
    room.add_guest(true);
    room.run(3.0);
    assert!(room.programs[1].standby.is_none());
}

#[test]
fn a_guest_follows_nobody_whom_the_host_has_not_named() {
    let mut room = Room::settled(1, 1, HostOptions::default(), CLEAN, 1);
    let events = room.seat(2).events.iter().rev();
    let mut contacts = events.filter_map(|event| match event {
        ServerEvent::Successors(list) => list.contacts.first(),
        _ => None,
    });
    let id = contacts.next().unwrap().ticket.id;
    let forged =
        Appointment::new(id.epoch, room.session(1).me, SecretKey([1; 32])).ticket(id.holder);
    let claim = SuccessorState::Hosting(MovedGame {
        epoch: Epoch {
            generation: 9,
            serial: 9,
        },
        cause: TakeoverCause::Elected,
        port: 1,
    });
    room.lan.isolate(&[2]);
    room.run(3.0);

    let now = room.now;
    let successor = "10.0.0.2:1".parse().unwrap();
    for number in 0..1000 {
        let reply = ConnectionlessPacket::ProbeReply(forged.reply(number, claim));
        room.seat_mut(2)
            .client
            .receive(successor, &reply.to_bytes(), now);
    }
    room.run(0.1);

    assert_eq!(room.session(2).moving_to(), None);
}
