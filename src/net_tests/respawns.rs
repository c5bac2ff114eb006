//! Going back in after a death in a timed round, as a client sees and chooses it.

use super::network::{HOST_NONCE, POOR, TestNetwork, config, cruise, stage};
use crate::arena::Angle;
use crate::game::{HostOptions, Mode};
use crate::protocol::{AdminCommand, ClientCommand};
use crate::server::HostKind;

/// A timed round in which the only player has just been told of their count.
fn round_with_a_death() -> (TestNetwork, usize) {
    let timed = HostOptions {
        mode: Mode::Timed,
        ..HostOptions::default()
    };
    let small = stage("field.radius = 900\nsnakes.population = 2");
    let mut network = TestNetwork::new(config(HostKind::Hosted(HOST_NONCE)), small, timed, POOR);
    let player = network.join("A");
    network.clients[player].script = Some(Box::new(|_| Some(cruise(Angle::default()))));
    network.apply(AdminCommand::StartRound);

    assert!(network.run_until(20.0, |network| count_shown(network, player).is_some()));
    (network, player)
}

fn count_shown(network: &TestNetwork, player: usize) -> Option<u8> {
    network
        .session(player)
        .state()
        .round_state
        .seconds_to_respawn
}

#[test]
fn a_dead_player_sees_a_count_and_then_has_a_snake() {
    let (mut network, player) = round_with_a_death();
    let mut counts = Vec::new();

    let is_back = network.run_until(6.0, |network| {
        counts.extend(count_shown(network, player));
        network.session(player).state().own().is_some()
    });

    assert!(is_back);
    counts.dedup();
    assert_eq!(counts, [5, 4, 3, 2, 1]);
}

#[test]
fn a_dead_player_who_looks_at_another_snake_stays_out() {
    let (mut network, player) = round_with_a_death();

    network.command(player, ClientCommand::FollowNext(0));

    assert!(!network.run_until(8.0, |network| network.snake(player).is_some()));
    assert_eq!(count_shown(&network, player), None);
}
