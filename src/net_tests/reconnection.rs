//! A link that falls silent: the player comes back from any address, or is dropped in the end.

use super::network::{
    AWFUL, CLEAN, EMPTY_STAGE, POOR, SERVER_ADDRESS, SILENT, ScriptSpeed, TestNetwork, stage,
    wander,
};
use crate::client::ConnectionError;
use crate::game::RunEnding;
use crate::protocol::{
    AdminCommand, ConnectionlessPacket, DatagramEcho, DisconnectReason, ServerEvent,
};

const NEW_PORT: u16 = 999;

#[test]
fn after_ten_silent_seconds_and_from_a_new_port_a_player_has_the_same_snake() {
    let mut network = TestNetwork::hosting(stage(EMPTY_STAGE), POOR);
    let host = network.join("Host");
    let player = network.enter("A");
    network.clients[player].script = Some(wander(1, ScriptSpeed::Cruising));
    network.run(5.0);
    let id = network.snake(player).unwrap().id;

    network.clients[player].link = SILENT;
    network.run(10.0);
    assert!(network.session(player).is_reconnecting());
    assert!(network.snake(player).unwrap().is_on_autopilot());

    network.clients[player].link = POOR;
    network.clients[player].address.set_port(NEW_PORT);
    network.run(1.5);
    let own = network.session(player).state().own().unwrap();
    assert_eq!(own.id, id);
    assert!(!network.snake(player).unwrap().is_on_autopilot());
    assert!(!network.session(player).is_reconnecting());

    // A longer silence is the end.
    network.clients[player].link = SILENT;
    network.run(21.0);
    assert_eq!(network.error(player), Some(&ConnectionError::Lost));
    assert_eq!(network.session(host).roster.players().len(), 1);
}

#[test]
fn a_player_who_died_during_a_silence_is_told() {
    let vanishing_field = stage(
        "field = { radius = 900, shrink = { to = 0, after = 2, seconds = 3 } }\n\
         snakes.population = 1",
    );
    let mut network = TestNetwork::hosting(vanishing_field, CLEAN);
    let player = network.enter("A");
    network.clients[player].link = SILENT;
    network.run(10.0);

    network.clients[player].link = CLEAN;
    network.clients[player].address.set_port(NEW_PORT);
    network.run(1.0);

    let deaths = network.clients[player]
        .count_events(|event| matches!(event, ServerEvent::RunEnded(_, RunEnding::Died(_))));
    assert_eq!(deaths, 1);
}

fn is_told_within_two_seconds(
    network: &mut TestNetwork,
    player: usize,
    error: ConnectionError,
) -> bool {
    network.run_until(2.0, |network| network.error(player) == Some(&error))
}

#[test]
fn a_client_of_a_restarted_server_is_told_within_two_seconds() {
    let mut network = TestNetwork::hosting(stage(EMPTY_STAGE), AWFUL);
    let player = network.enter("A");

    network.restart_server(stage(EMPTY_STAGE));

    assert!(is_told_within_two_seconds(
        &mut network,
        player,
        ConnectionError::Dropped
    ));
}

#[test]
fn it_is_told_even_if_a_newcomer_has_its_id_by_then() {
    let mut network = TestNetwork::hosting(stage(EMPTY_STAGE), POOR);
    let player = network.enter("A");
    network.clients[player].link = SILENT;
    network.restart_server(stage(EMPTY_STAGE));
    let newcomer = network.join("B");
    assert_eq!(network.session(newcomer).me, network.session(player).me);

    network.clients[player].link = POOR;

    assert!(is_told_within_two_seconds(
        &mut network,
        player,
        ConnectionError::Dropped
    ));
    assert_eq!(network.error(newcomer), None);
}

#[test]
fn a_player_who_was_kicked_during_a_silence_learns_of_it() {
    let mut network = TestNetwork::hosting(stage(EMPTY_STAGE), POOR);
    network.join("Host");
    let player = network.enter("A");
    network.clients[player].link = SILENT;
    network.apply(AdminCommand::Kick(network.session(player).me));
    network.run(3.0);

    network.clients[player].link = POOR;

    assert!(is_told_within_two_seconds(
        &mut network,
        player,
        ConnectionError::Kicked
    ));
}

#[test]
fn someone_who_has_not_seen_a_client_s_datagrams_cannot_end_its_connection() {
    let mut network = TestNetwork::hosting(stage(EMPTY_STAGE), POOR);
    let player = network.enter("A");
    network.clients[player].link = SILENT;
    network.run(3.0);
    let forged = ConnectionlessPacket::NoConnection {
        echo: DatagramEcho::of(b"a guess at it").unwrap(),
        reason: DisconnectReason::Dropped,
    };

    let client = &mut network.clients[player].client;
    client.receive(SERVER_ADDRESS, &forged.to_bytes(), network.now);

    assert_eq!(network.error(player), None);
}
