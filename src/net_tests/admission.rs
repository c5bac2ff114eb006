//! Who gets in, and what a stranger's datagram can do.

use super::network::{
    CLEAN, HOST_NONCE, POOR, SERVER_ADDRESS, SILENT, ScriptedClient, TestNetwork, config,
    locked_config, stage,
};
use crate::bounded_text::{ChatLine, Name};
use crate::client::{ConnectionError, GivenPasswords, OpenGamePolicy, StatusQuery, TriedAddresses};
use crate::game::HostOptions;
use crate::net::{Datagram, MAX_DATAGRAM_BYTES};
use crate::protocol::{
    ClientCommand, ConnectionlessPacket, Nonce, SecretKey, ServerEvent, ServerStatus, VERSION,
};
use crate::server::{HostKind, ServerConfig};
use std::net::{IpAddr, SocketAddr};

const SMALL_STAGE: &str = "snakes.population = 4";

fn locked_with(password: &str) -> ServerConfig {
    locked_config(HostKind::Dedicated, password)
}

fn serve(config: ServerConfig) -> TestNetwork {
    TestNetwork::new(config, stage(SMALL_STAGE), HostOptions::default(), CLEAN)
}

/// An address at an IP that no client has.
fn stranger(port: u16) -> SocketAddr {
    SocketAddr::from(([127, 0, 0, 9], port))
}

/// Connects a new client, and returns its index or why it did not get in.
fn try_to_join(network: &mut TestNetwork, password: &str) -> Result<usize, ConnectionError> {
    let client = network.connect("A", password);
    network.run(5.0);
    match network.error(client) {
        Some(error) => Err(error.clone()),
        None => Ok(client),
    }
}

/// The bytes that the next version of the protocol would send for `packet`.
fn from_next_version(packet: ConnectionlessPacket) -> Vec<u8> {
    let version = (VERSION + 1).to_le_bytes();
    let body = &packet.to_bytes()[8..];
    [b"TOGURO".as_slice(), &version, body].concat()
}

#[test]
fn each_refusal_has_its_reason() {
    let mut network = serve(ServerConfig {
        max_players: 1,
        ..locked_with("Lantern7")
    });
    let mut join_with = |password| try_to_join(&mut network, password).err();
    assert_eq!(join_with(""), Some(ConnectionError::WrongPassword));
    assert_eq!(join_with("candle"), Some(ConnectionError::WrongPassword));
    assert_eq!(join_with(" ｌａｎｔｅｒｎ７ "), None);
    assert_eq!(join_with("lantern7"), Some(ConnectionError::Full));

    network.link = SILENT;
    let unheard = try_to_join(&mut network, "");
    let tried = TriedAddresses(vec![SERVER_ADDRESS]);
    assert_eq!(unheard, Err(ConnectionError::NoAnswer(tried)));
}

#[test]
fn a_server_tells_a_client_of_another_version_so() {
    let mut network = serve(config(HostKind::Dedicated));
    let hello = from_next_version(ConnectionlessPacket::Hello(HOST_NONCE));
    let answer = network.ask(stranger(9), &hello);
    assert_eq!(answer, Some(ConnectionlessPacket::OtherVersion));
}

#[test]
fn a_client_learns_the_version_of_a_server_that_has_another() {
    let mut network = serve(config(HostKind::Dedicated));
    let joiner = network.connect("A", "");
    let answer = from_next_version(ConnectionlessPacket::OtherVersion);
    let client = &mut network.clients[joiner].client;
    client.receive(stranger(9), &answer, network.now);
    let expected = ConnectionError::OtherVersion(VERSION + 1);
    assert_eq!(client.error(), Some(&expected));
}

#[test]
fn guesses_from_one_address_are_slowed() {
    let mut network = serve(locked_with("secret"));
    let mut guesses = 0;
    network.run_observing(60.0, |network| {
        let is_waiting = !network.clients.is_empty() && network.error(0).is_none();
        if !is_waiting {
            network.clients.clear();
            let guesser = network.connect("A", "guess");
            network.clients[guesser].address = stranger(9 + guesses);
            guesses += 1;
        }
    });
    assert!((5..=9).contains(&guesses), "{guesses} guesses in a minute");
}

#[test]
fn an_unproven_address_gets_no_answer_that_is_longer_than_its_question() {
    let mut network = serve(locked_with("secret"));
    let padded = ConnectionlessPacket::Discover(Nonce([1; 8])).to_bytes();
    let unpadded = &padded[..17];
    assert!(network.ask(stranger(9), &padded).is_some());
    assert_eq!(network.ask(stranger(9), unpadded), None);
}

#[test]
fn an_offer_needs_a_proven_address() {
    let mut network = serve(locked_with("secret"));
    let offer = ScriptedClient::new(&mut network, stranger(9), "secret", 1).offer_bytes();
    assert_eq!(network.ask(stranger(10), &offer), None);
    assert!(network.ask(stranger(9), &offer).is_some());
}

/// Asks the server directly, and checks that no name is to be seen on the way.
fn status_with(password: &str, network: &mut TestNetwork) -> Result<ServerStatus, ConnectionError> {
    let passwords = GivenPasswords::of_game(password, OpenGamePolicy::Accept);
    let seed = SecretKey([5; 32]).derive(&password);
    let mut query = StatusQuery::new(&[SERVER_ADDRESS], passwords, seed, network.now);

    for _ in 0..100 {
        let mut questions = Vec::new();
        query.update(network.now, &mut questions)?;
        for question in questions {
            network
                .server
                .receive(stranger(9), &question.bytes, network.now);
        }
        let answers: Vec<Datagram> = network.server.take_datagrams().collect();
        for answer in answers {
            assert!(answer.bytes.len() <= MAX_DATAGRAM_BYTES);
            assert!(!String::from_utf8_lossy(&answer.bytes).contains("Aoi"));
            if let Some(reply) = query.receive(SERVER_ADDRESS, &answer.bytes, network.now)? {
                return Ok(reply.status);
            }
        }
        network.run(0.05);
    }
    panic!("the status did not end");
}

#[test]
fn a_locked_game_s_status_names_its_players_only_to_someone_with_the_password() {
    let mut network = serve(locked_with("secret"));
    let player = network.connect("Aoi", "secret");
    network.await_stage(player);
    network.command(player, ClientCommand::Enter);
    network.run(1.0);

    let public = status_with("", &mut network).unwrap();
    assert_eq!(public.totals.players, 1);
    assert!(public.entries.is_empty());

    let whole = status_with("secret", &mut network).unwrap();
    assert!(format!("{:?}", whole.entries).contains("Aoi"));

    let guessed = status_with("guess", &mut network);
    assert_eq!(guessed, Err(ConnectionError::WrongPassword));
}

#[test]
fn the_status_of_a_crowd_with_the_longest_names_comes_in_pages_that_fit() {
    let mut network = serve(ServerConfig {
        name: Name::new(&"😀".repeat(Name::LETTERS)),
        ..config(HostKind::Dedicated)
    });
    for _ in 0..30 {
        network.enter(&"😀".repeat(Name::LETTERS));
    }
    let status = status_with("", &mut network).unwrap();
    assert!(status.entries.len() >= 30);
}

#[test]
fn another_s_id_or_an_old_connection_does_nothing() {
    let mut network = TestNetwork::hosting(stage(SMALL_STAGE), CLEAN);
    let victim = network.join("Victim");
    let forger = network.join("Other");
    let victim_address = network.clients[victim].address;
    // A client's datagram starts with its player's id.
    let victim_id = network.session(victim).me.0.to_le_bytes();
    let with_victim_id = |datagram: &[u8]| [&victim_id, &datagram[victim_id.len()..]].concat();

    let now = network.now;
    network.disconnect(forger);
    let goodbye = network.clients[forger]
        .client
        .take_datagrams()
        .next()
        .unwrap();
    let forged_goodbye = with_victim_id(&goodbye.bytes);
    network.server.receive(victim_address, &forged_goodbye, now);

    network.command(forger, ClientCommand::Chat(ChatLine::new("once")));
    network.run(0.017);
    let chat = network.clients[forger].last_sent.clone();
    network.run(0.5);
    network.disconnect(forger);
    network.run(0.5);
    let forger_address = network.clients.remove(forger).address;

    let now = network.now;
    let forged_chat = with_victim_id(&chat);
    network.server.receive(forger_address, &chat, now);
    network.server.receive(victim_address, &forged_chat, now);
    network.run(2.0);

    assert_eq!(network.clients[victim].chat_lines().len(), 1);
    assert!(!network.session(victim).is_reconnecting());
    assert_eq!(network.session(victim).roster.players().len(), 1);
}

#[test]
fn a_namesake_gets_a_suffix() {
    let mut network = TestNetwork::hosting(stage(SMALL_STAGE), CLEAN);
    let first = network.join("Mio");
    network.join("mio");
    network.join("Mio");
    network.run(1.0);

    assert_eq!(network.names(first), ["Mio", "mio 2", "Mio 3"]);
}

#[test]
fn of_a_burst_of_chat_four_lines_get_through() {
    let mut network = TestNetwork::hosting(stage(SMALL_STAGE), CLEAN);
    let listener = network.join("A");
    let speaker = network.join("B");
    for _ in 0..10 {
        network.command(speaker, ClientCommand::Chat(ChatLine::new("hi")));
    }
    network.run(1.0);

    assert_eq!(network.clients[listener].chat_lines().len(), 4);
    let speaker_events = &network.clients[speaker].events;
    assert!(speaker_events.contains(&ServerEvent::RateLimited));
}

#[test]
fn the_right_password_after_wrong_ones_is_told_how_long_to_wait_and_then_gets_in() {
    let locked = locked_with("secret");
    let mut network = TestNetwork::new(
        locked,
        stage("snakes.population = 4"),
        HostOptions::default(),
        CLEAN,
    );
    let shared_ip = IpAddr::from([127, 0, 0, 9]);
    let try_password = |network: &mut TestNetwork, password| {
        let client = network.connect("A", password);
        network.clients[client].address = SocketAddr::new(shared_ip, 100 + client as u16);
        client
    };
    for _ in 0..5 {
        let guesser = try_password(&mut network, "guess");
        assert!(network.run_until(20.0, |network| network.error(guesser).is_some()));
    }

    let friend = try_password(&mut network, "secret");
    network.run(0.5);
    assert_eq!(
        network.clients[friend].client.password_wait_seconds(),
        Some(16)
    );

    network.run(16.0);
    assert!(network.clients[friend].client.session().is_some());
}

#[test]
fn a_client_that_keeps_to_its_own_limit_loses_no_chat_line() {
    let mut network = TestNetwork::hosting(stage("snakes.population = 4"), POOR);
    let speaker = network.join("A");
    let mut sent = 0;

    network.run_observing(30.0, |network| {
        let line = ClientCommand::Chat(ChatLine::new("hi"));
        if network.session_mut(speaker).send_broadcast(&line).is_ok() {
            sent += 1;
        }
    });
    network.run(1.0);

    assert_eq!(sent, 17);
    assert_eq!(network.clients[speaker].chat_lines().len(), sent);
}
