//! A server that nobody is on.

use super::network::{CLEAN, EMPTY_STAGE, TestNetwork, config, stage};
use crate::game::{HostOptions, Mode, Phase};
use crate::server::HostKind;
use std::time::Duration;

#[test]
fn an_arena_stands_still_only_while_nobody_is_connected() {
    let mut network = TestNetwork::hosting(stage(EMPTY_STAGE), CLEAN);
    assert!(network.server.may_rest());

    let guest = network.join("Mio");
    assert!(!network.server.may_rest());

    network.disconnect(guest);
    assert!(network.run_until(1.0, |network| network.server.may_rest()));
    let tick = network.server.world().now();
    network.server.rest(network.now + Duration::from_secs(1));
    assert_eq!(network.server.world().now(), tick);
}

#[test]
fn a_round_that_everyone_has_left_still_leads_back_to_the_lobby() {
    let options = HostOptions {
        mode: Mode::Timed,
        ..HostOptions::default()
    };
    let dedicated = config(HostKind::Dedicated);
    let mut network = TestNetwork::new(dedicated, stage(EMPTY_STAGE), options, CLEAN);
    let guest = network.join_as_bot("Mio");
    let phase = |network: &TestNetwork| network.server.game().round_facts().phase;
    assert!(network.run_until(60.0, |network| phase(network) == Phase::Running));
    network.disconnect(guest);
    assert!(network.run_until(600.0, |network| network.server.may_rest()));

    for second in 1..=60 {
        network
            .server
            .rest(network.now + Duration::from_secs(second));
    }

    assert!(matches!(phase(&network), Phase::Lobby(_)));
}
