//! Machines with several seats: who gets in, who pauses the game, and what each seat is sent.

use super::network::{CLEAN, EMPTY_STAGE, HOST_NONCE, TestNetwork, config, stage};
use crate::client::ConnectionError;
use crate::game::HostOptions;
use crate::protocol::{ClientCommand, Nonce, SeatGroup};
use crate::server::{HostKind, ServerConfig};

const MACHINE: Nonce = Nonce([200; 8]);
const OTHER_MACHINE: Nonce = Nonce([201; 8]);

fn game(host_kind: HostKind, max_players: u16) -> TestNetwork {
    let config = ServerConfig {
        max_players,
        ..config(host_kind)
    };
    TestNetwork::new(config, stage(EMPTY_STAGE), HostOptions::default(), CLEAN)
}

/// Has a seat ask to join, and returns the refusal if there is one.
fn try_seat(
    network: &mut TestNetwork,
    machine: Nonce,
    seats_to_follow: u8,
) -> Option<ConnectionError> {
    let seats = SeatGroup {
        machine,
        seats_to_follow,
    };
    let index = network.connect_seat("Seat", "", seats);
    network.run(0.5);
    network.error(index).cloned()
}

#[test]
fn a_machine_with_too_many_seats_is_told_before_any_of_them_joins() {
    let mut network = game(HostKind::Dedicated, 3);
    network.join("Early");

    let refusal = try_seat(&mut network, MACHINE, 2);

    assert_eq!(refusal, Some(ConnectionError::TooFewPlaces { free: 2 }));
    assert_eq!(network.server.game().players().len(), 1);
}

#[test]
fn the_places_of_a_machine_s_later_seats_are_kept_for_a_few_seconds() {
    let mut network = game(HostKind::Dedicated, 3);
    assert_eq!(try_seat(&mut network, MACHINE, 2), None);
    assert_eq!(
        try_seat(&mut network, OTHER_MACHINE, 0),
        Some(ConnectionError::Full)
    );
    assert_eq!(try_seat(&mut network, MACHINE, 1), None);

    network.run(5.0);
    assert_eq!(try_seat(&mut network, OTHER_MACHINE, 0), None);
}

#[test]
fn a_solo_game_takes_its_own_seats_and_nobody_else() {
    let mut network = game(HostKind::Solo(HOST_NONCE), 4);
    assert_eq!(try_seat(&mut network, HOST_NONCE, 1), None);
    assert_eq!(try_seat(&mut network, HOST_NONCE, 0), None);
    assert_eq!(
        try_seat(&mut network, MACHINE, 0),
        Some(ConnectionError::Full)
    );
}

#[test]
fn the_host_s_menu_pauses_its_own_seats_but_no_guest() {
    let mut network = game(HostKind::Hosted(HOST_NONCE), 8);
    try_seat(&mut network, HOST_NONCE, 1);
    try_seat(&mut network, HOST_NONCE, 0);
    network.server.set_host_in_menu(true);
    assert!(!network.server.game().is_ticking());

    try_seat(&mut network, MACHINE, 0);
    assert!(network.server.game().is_ticking());
}

#[test]
fn one_seat_of_a_solo_game_enters_without_restarting_it_for_the_other() {
    let mut network = game(HostKind::Solo(HOST_NONCE), 4);
    try_seat(&mut network, HOST_NONCE, 0);
    network.command(0, ClientCommand::Enter);
    try_seat(&mut network, HOST_NONCE, 0);
    let born = network.snake(0).unwrap().born;

    network.command(1, ClientCommand::Enter);
    network.run(0.5);

    assert!(network.snake(1).is_some());
    assert_eq!(network.snake(0).unwrap().born, born);
}
