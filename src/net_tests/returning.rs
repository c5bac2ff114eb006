//! A player whose game has crashed or was closed, and who joins again.

use super::network::{
    CLEAN, EMPTY_STAGE, HOST_NONCE, POOR, SILENT, ScriptSpeed, ScriptedClient, TestNetwork, config,
    join_request, stage, wander,
};
use crate::arena::TeamCount;
use crate::client::ConnectionError;
use crate::game::{HostOptions, Mode, Profile};
use crate::protocol::{AdminCommand, ClientCommand, HandshakeRequest, Nonce, SeatGroup, TokenSeat};
use crate::server::{HostKind, ServerConfig};

/// Ann plays from the data folder `ann`. Returns the game, its host and her client.
fn game_with_ann() -> (TestNetwork, usize, usize) {
    let mut network = TestNetwork::hosting(stage(EMPTY_STAGE), POOR);
    let host = network.join("Host");
    let ann = network.join_from("Ann", "ann");
    network.command(ann, ClientCommand::Enter);
    network.clients[ann].script = Some(wander(1, ScriptSpeed::Cruising));
    network.run(2.0);
    (network, host, ann)
}

#[test]
fn after_a_crash_a_player_has_their_name_their_snake_and_their_run_again() {
    for seconds_away in [0.0, 12.0] {
        let (mut network, host, ann) = game_with_ann();
        let snake = network.snake(ann).unwrap().id;
        let run = network.session(ann).open_run();
        network.clients[ann].link = SILENT;
        network.run(seconds_away);

        let back = network.join_from("Ann", "ann");
        network.clients[back].script = Some(wander(2, ScriptSpeed::Cruising));
        network.run(1.0);

        assert_eq!(network.names(host), ["Host", "Ann"]);
        assert_eq!(network.names(back), ["Host", "Ann"]);
        assert_eq!(network.session(back).state().own().unwrap().id, snake);
        assert!(!network.snake(back).unwrap().is_on_autopilot());
        assert_eq!(network.session(back).open_run(), run);
        assert!(network.take_runs().is_empty());
    }
}

#[test]
fn after_being_given_up_a_player_has_their_team_and_their_points_again() {
    let series = HostOptions {
        mode: Mode::Timed,
        round_seconds: 10,
        rounds: 3,
        team_count: Some(TeamCount::Two),
        ..HostOptions::default()
    };
    let hosted = config(HostKind::Hosted(HOST_NONCE));
    let mut network = TestNetwork::new(hosted, stage(EMPTY_STAGE), series, CLEAN);
    let host = network.join_as_bot("Host");
    let ann = network.join_from("Ann", "ann");
    network.command(ann, ClientCommand::Enter);
    network.run(1.0);
    network.apply(AdminCommand::StartRound);
    assert!(network.run_until(20.0, |network| network.session(ann).has_results()));
    let team = network.session(ann).own_state().team;
    let points = |network: &TestNetwork, client| {
        let table = &network.session(client).roster.table;
        table.record_of(network.session(client).me).unwrap().points
    };
    let points_before = points(&network, ann);

    network.apply(AdminCommand::Pause(true));
    network.clients[ann].link = SILENT;
    network.run(25.0);
    assert_eq!(network.names(host), ["Host"]);
    let back = network.join_from("Ann", "ann");
    network.run(1.0);

    assert_eq!(network.names(host), ["Host", "Ann"]);
    assert_eq!(network.session(back).own_state().team, team);
    assert_eq!(points(&network, back), points_before);
}

#[test]
fn a_name_and_an_address_claim_nothing() {
    let (mut network, host, ann) = game_with_ann();
    network.clients[ann].link = SILENT;
    network.run(5.0);

    let impostor = network.connect_with(join_request("Ann", "", "another"));
    network.clients[impostor].address = (network.clients[ann].address.ip(), 100).into();
    network.run(2.0);

    assert_eq!(network.names(host), ["Host", "Ann", "Ann 2"]);
    assert!(network.snake(impostor).is_none());
}

#[test]
fn a_proof_that_was_made_for_another_connection_lets_nobody_in() {
    let (mut network, host, _) = game_with_ann();
    let address = ([127, 0, 0, 9], 9).into();
    let mut victim = ScriptedClient::new(&mut network, address, "", 1);
    let victim_channel = victim.exchange_keys(&mut network).unwrap();
    let stolen = victim.applicant(Profile::default(), &victim_channel);

    let mut thief = ScriptedClient::new(&mut network, address, "", 2);
    let mut channel = thief.exchange_keys(&mut network).unwrap();
    let reply = thief.ask(&HandshakeRequest::Join(stolen), &mut channel, &mut network);
    network.run(1.0);

    assert_eq!(reply, None);
    assert_eq!(network.names(host), ["Host", "Ann"]);
}

#[test]
fn two_copies_that_share_a_data_folder_are_two_players_and_each_comes_back_as_itself() {
    let (mut network, host, ann) = game_with_ann();
    let copy = network.join_from("Ben", "ann");
    network.run(5.0);
    assert_eq!(network.names(host), ["Host", "Ann", "Ben"]);
    assert_eq!(network.error(ann), None);

    network.clients[ann].link = SILENT;
    network.clients[copy].link = SILENT;
    network.run(5.0);
    let copy_back = network.join_from("Ben", "ann");
    let ann_back = network.join_from("Ann", "ann");

    assert_eq!(network.session(copy_back).me, network.session(copy).me);
    assert_eq!(network.session(ann_back).me, network.session(ann).me);
}

#[test]
fn a_copy_that_stands_still_for_two_seconds_keeps_its_place() {
    let (mut network, host, ann) = game_with_ann();
    network.clients[ann].link = SILENT;
    network.connect_with(join_request("Ann", "", "ann"));
    network.run(2.0);

    network.clients[ann].link = POOR;
    network.run(3.0);

    assert_eq!(network.error(ann), None);
    assert_eq!(network.names(host), ["Host", "Ann", "Ann 2"]);
}

#[test]
fn a_connection_that_was_replaced_is_told_so() {
    let (mut network, _, ann) = game_with_ann();
    network.clients[ann].link = SILENT;
    let back = network.join_from("Ann", "ann");

    network.clients[ann].link = POOR;
    network.run(2.0);

    assert_eq!(network.error(ann), Some(&ConnectionError::Dropped));
    assert!(!network.session(back).is_reconnecting());
}

#[test]
fn the_seats_of_a_crashed_machine_get_back_into_a_game_that_they_had_filled() {
    let small = ServerConfig {
        max_players: 2,
        ..config(HostKind::Dedicated)
    };
    let mut network = TestNetwork::new(small, stage(EMPTY_STAGE), HostOptions::default(), CLEAN);
    let join_both = |network: &mut TestNetwork, launch: u8| {
        [0, 1].map(|seat: u8| {
            let mut request = join_request("Ann", "", "ann");
            request.token_seat = TokenSeat::Window(seat.into());
            request.seats = SeatGroup {
                machine: Nonce([launch; 8]),
                seats_to_follow: 1 - seat,
            };
            let client = network.connect_with(request);
            network.clients[client].address = ([127, 0, 0, 9], 100 + client as u16).into();
            network.await_stage(client)
        })
    };
    let before = join_both(&mut network, 1);
    for client in before {
        network.clients[client].link = SILENT;
    }
    network.run(4.0);

    let after = join_both(&mut network, 2);

    let player = |client| network.session(client).me;
    assert_eq!(after.map(player), before.map(player));
}
