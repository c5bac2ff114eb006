//! A TV takes no player's place.

use super::network::{
    CLEAN, EMPTY_STAGE, HOST_NONCE, SILENT, TestNetwork, config, join_request, stage,
};
use crate::client::{ConnectionError, JoinRequest};
use crate::game::{HostOptions, MAX_PLAYERS, MAX_PLAYERS_AND_TVS, Role};
use crate::protocol::{AdminRefusal, ClientCommand, ServerEvent};
use crate::server::{HostKind, ServerConfig};

fn game_for_one(host_kind: HostKind) -> TestNetwork {
    let config = ServerConfig {
        max_players: 1,
        ..config(host_kind)
    };
    TestNetwork::new(config, stage(EMPTY_STAGE), HostOptions::default(), CLEAN)
}

/// Has someone ask to join from a data folder of their own name.
fn ask_to_join(network: &mut TestNetwork, name: &str, role: Role) -> usize {
    let index = network.connect_with(JoinRequest {
        role,
        ..join_request(name, "", name)
    });
    network.run(0.5);
    index
}

fn ask_for_role(network: &mut TestNetwork, client: usize, role: Role) -> Role {
    network.command(client, ClientCommand::SetRole(role));
    network.run(0.5);
    network.session(client).own_state().role
}

fn was_refused(network: &TestNetwork, client: usize, refusal: AdminRefusal) -> bool {
    let events = &network.clients[client].events;
    events.contains(&ServerEvent::Refused(refusal))
}

#[test]
fn a_tv_joins_a_full_game_and_plays_only_once_a_place_is_free() {
    let mut network = game_for_one(HostKind::Dedicated);
    let player = network.join("Player");
    let tv = ask_to_join(&mut network, "TV", Role::Tv);
    assert_eq!(network.error(tv), None);

    assert_eq!(ask_for_role(&mut network, tv, Role::Player), Role::Tv);
    assert!(was_refused(&network, tv, AdminRefusal::NoFreePlace));

    assert_eq!(ask_for_role(&mut network, player, Role::Tv), Role::Tv);
    assert_eq!(ask_for_role(&mut network, tv, Role::Player), Role::Player);
}

#[test]
fn a_player_joins_after_a_tv_but_a_crashed_tv_does_not_come_back_as_one_too_many() {
    let mut network = game_for_one(HostKind::Dedicated);
    let tv = ask_to_join(&mut network, "TV", Role::Tv);
    let player = ask_to_join(&mut network, "Player", Role::Player);
    assert_eq!(network.error(player), None);

    network.clients[tv].link = SILENT;
    network.run(4.0);
    let returned = ask_to_join(&mut network, "TV", Role::Player);

    assert_eq!(network.error(returned), Some(&ConnectionError::Full));
}

#[test]
fn the_tvs_have_a_limit_of_their_own() {
    let mut network = game_for_one(HostKind::Dedicated);
    for number in MAX_PLAYERS..MAX_PLAYERS_AND_TVS {
        let tv = ask_to_join(&mut network, &format!("TV {number}"), Role::Tv);
        assert_eq!(network.error(tv), None);
    }

    let one_more = ask_to_join(&mut network, "One more", Role::Tv);
    assert_eq!(network.error(one_more), Some(&ConnectionError::TooManyTvs));

    let player = network.join("Player");
    assert_eq!(ask_for_role(&mut network, player, Role::Tv), Role::Player);
    assert!(was_refused(&network, player, AdminRefusal::TooManyTvs));
}

#[test]
fn a_solo_game_takes_no_tv() {
    let mut network = game_for_one(HostKind::Solo(HOST_NONCE));
    let tv = ask_to_join(&mut network, "TV", Role::Tv);
    assert_eq!(network.error(tv), Some(&ConnectionError::Full));
}
