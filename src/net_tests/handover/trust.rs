//! A guest loses nothing to a host, nor a host to a former guest.

use super::crash::crash_host_after;
use super::room::{Room, SMALL_STAGE, host_config, machine_nonce};
use crate::arena::TICKS_PER_SECOND;
use crate::client::{ConnectionError, GivenPasswords, JoinPurpose};
use crate::game::HostOptions;
use crate::net_tests::network::{
    CLEAN, SERVER_ADDRESS, TestNetwork, join_request, locked_config, stage,
};
use crate::protocol::{
    AdminCommand, BanScope, ConnectionlessPacket, Credential, Epoch, HostName, KeyOffer, NewHost,
    Password, PlayerSecret, ServerEvent, Ticket,
};
use crate::server::{HostKind, Passwords, ServerReport};

/// The different offers that a client makes in a minute in which its host keeps sending it back to
/// that host itself. Fails if one of them makes it an admin.
fn offers_after_endless_moves(game_password: &str, given: [&str; 2]) -> Vec<KeyOffer> {
    let mut config = locked_config(HostKind::Dedicated, game_password);
    config.passwords.admin = Password::new("gatekeeper");
    let mut network = TestNetwork::new(config, stage(SMALL_STAGE), HostOptions::default(), CLEAN);
    let mut request = join_request("Mio", given[0], "Mio");
    request.passwords.admin = Password::new(given[1]);
    let admin = network.connect_with(request);
    network.await_stage(admin);
    assert!(network.run_until(2.0, |network| network.session(admin).access.is_admin));

    let new_host = NewHost {
        name: HostName::BigScreen,
        epoch: Epoch::default(),
        address: SERVER_ADDRESS,
        ticket: None,
    };
    network.capture = Some(Vec::new());
    for _ in 0..118 {
        network.server.pretend_to_have_moved(&new_host, network.now);
        network.run(0.5);
    }

    let reports = network.server.take_reports();
    let logins = reports.filter(|report| matches!(report, ServerReport::BecameAdmin(_)));
    assert_eq!(logins.count(), 1);

    let mut offers = Vec::new();
    for datagram in network.capture.unwrap() {
        let packet = ConnectionlessPacket::parse(&datagram.bytes).and_then(|parsed| parsed.packet);
        if let Some(ConnectionlessPacket::Offer(offer)) = packet
            && !offers.contains(&offer)
        {
            offers.push(offer);
        }
    }
    offers
}

#[test]
fn a_move_never_uses_the_admin_password_and_moves_are_limited() {
    for (game_password, given, only_credential) in [
        ("koi", ["koi", "gatekeeper"], Credential::Game),
        ("koi", ["gatekeeper", ""], Credential::Anonymous),
        ("", ["", "gatekeeper"], Credential::Anonymous),
        ("", ["gatekeeper", ""], Credential::Anonymous),
    ] {
        let offers = offers_after_endless_moves(game_password, given);
        assert!(
            (1..=10).contains(&offers.len()),
            "{given:?}: {}",
            offers.len()
        );
        assert!(
            offers
                .iter()
                .all(|offer| offer.credential == only_credential),
            "{given:?}"
        );
    }
}

/// A locked game with one successor, which is program 1, and two more guests.
fn locked_room() -> Room {
    let mut config = host_config(1);
    config.passwords.game = Password::new("koi");
    let mut room = Room::new(config, SMALL_STAGE, HostOptions::default(), CLEAN);
    for guest in 1..=3 {
        room.add_guest(guest == 1);
    }
    room.await_successors(1);
    room
}

fn change_password(room: &mut Room) {
    room.server().set_passwords(Passwords {
        game: Password::new("heron"),
        ..Passwords::default()
    });
}

fn ticket_of(room: &Room, program: usize) -> Ticket {
    let mut events = room.seat(program).events.iter().rev();
    let ticket = events.find_map(|event| match event {
        ServerEvent::Successors(list) => Some(list.contacts.first()?.ticket),
        _ => None,
    });
    ticket.unwrap()
}

/// What comes of it when the player of program 3 starts the game again, and shows a ticket.
fn error_with_ticket(room: &mut Room, ticket: Ticket) -> Option<ConnectionError> {
    room.open_firewall_of_host();
    let restarted = room.add_program(3, |request| {
        request.secret = PlayerSecret::of_text("P3");
        request.passwords = GivenPasswords {
            purpose: JoinPurpose::Move(Some(ticket)),
            ..request.passwords.clone()
        };
    });
    room.run(2.0);
    room.error(restarted).cloned()
}

#[test]
fn a_ticket_lets_a_guest_follow_although_the_password_has_changed() {
    let mut room = locked_room();
    let ticket = ticket_of(&room, 3);
    change_password(&mut room);
    room.run(0.5);
    room.programs[3].is_off = true;
    crash_host_after(0.5, &mut room, 1);

    assert_eq!(error_with_ticket(&mut room, ticket), None);
    assert!(room.is_with_host(4));
}

#[test]
fn the_ticket_of_a_guest_who_was_kicked_before_the_move_is_void() {
    let mut room = locked_room();
    let ticket = ticket_of(&room, 3);
    room.apply(AdminCommand::Kick(room.session(3).me));
    change_password(&mut room);
    crash_host_after(0.5, &mut room, 1);

    assert_eq!(
        error_with_ticket(&mut room, ticket),
        Some(ConnectionError::WrongPassword)
    );
}

#[test]
fn the_ticket_of_a_guest_who_is_kicked_after_the_move_is_void() {
    let mut room = locked_room();
    let ticket = ticket_of(&room, 3);
    crash_host_after(0.5, &mut room, 1);
    change_password(&mut room);
    room.apply(AdminCommand::Kick(room.session(3).me));

    assert_eq!(
        error_with_ticket(&mut room, ticket),
        Some(ConnectionError::WrongPassword)
    );
}

#[test]
fn the_ticket_of_a_guest_who_never_followed_is_void_once_the_password_changes() {
    for seconds_until_change in [1.0, 25.0] {
        let mut room = locked_room();
        let ticket = ticket_of(&room, 3);
        room.programs[3].is_off = true;
        crash_host_after(0.5, &mut room, 1);
        room.run(seconds_until_change);
        change_password(&mut room);
        room.run(25.0 - seconds_until_change);

        assert_eq!(
            error_with_ticket(&mut room, ticket),
            Some(ConnectionError::WrongPassword)
        );
    }
}

#[test]
fn a_successor_who_is_banned_while_away_cannot_take_the_game() {
    let mut room = Room::settled(1, 1, HostOptions::default(), CLEAN, 1);
    let successor = room.session(1).me;
    room.lan.isolate(&[1]);
    assert!(room.run_until(5.0, |room| room.may_carry_on(1)));
    room.carry_on(1);
    room.run(25.0);
    let host = room.programs[0].server.as_mut().unwrap();
    let ban = AdminCommand::Ban(successor, BanScope::Player);
    host.apply(ban, room.now).unwrap();

    room.programs[2].is_off = true;
    room.run(2.0);
    room.lan.cut.clear();
    room.run(5.0);
    assert_eq!(room.running_hosts(), [0, 1]);
}

#[test]
fn a_new_host_stops_asking_with_the_tickets_that_a_former_host_has_made() {
    let mut room = Room::settled(2, 1, HostOptions::default(), CLEAN, 1);
    room.run(0.5);
    room.hand_over();
    assert!(room.run_until(1.0, |room| room.host() != 0));
    room.programs[0].is_off = true;
    room.programs[3 - room.takeovers[0]].is_willing = false;
    let asks_with_old_ticket = |room: &mut Room| {
        let now = room.now;
        for _ in 0..TICKS_PER_SECOND {
            room.server().update(now, 0);
        }
        room.server().take_datagrams().any(|datagram| {
            let packet = ConnectionlessPacket::parse(&datagram.bytes).and_then(|one| one.packet);
            matches!(packet, Some(ConnectionlessPacket::Probe(probe)) if probe.ticket.epoch.generation == 1)
        })
    };

    assert!(asks_with_old_ticket(&mut room));
    room.run(16.0);
    assert!(!asks_with_old_ticket(&mut room));
}

#[test]
fn a_former_host_cannot_pass_for_the_new_one() {
    let mut room = Room::settled(1, 1, HostOptions::default(), CLEAN, 1);
    crash_host_after(0.5, &mut room, 1);
    room.open_firewall_of_host();

    let former_host = room.add_program(0, |request| request.seats.machine = machine_nonce(1));
    room.add_seat(1, |_| {});
    room.run(2.0);

    assert!(!room.game().is_host(room.session(former_host).me));
    assert!(!room.session(former_host).access.is_admin);
    assert!(room.session(1).access.is_admin);
    assert_eq!(
        room.game()
            .players()
            .filter(|player| player.is_host)
            .count(),
        2
    );
}
