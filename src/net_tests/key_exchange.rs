//! The handshake over bad links, under a flood of guesses, and against a false host.

use super::network::{
    AWFUL, CLEAN, LinkConditions, SERVER_ADDRESS, ScriptedClient, ScriptedHost, TestNetwork,
    join_request, locked_config, stage,
};
use crate::arena::GameRng;
use crate::bounded_text::ChatLine;
use crate::client::{Client, ConnectionError, OpenGamePolicy};
use crate::game::HostOptions;
use crate::protocol::{
    ClientCommand, ConnectionlessPacket, ExchangeRefusal, HandshakeRequest, Password, SecretKey,
};
use crate::server::{HostKind, Passwords};
use crate::test_support::scale;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::collections::HashSet;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;
use web_time::Instant;

const PASSWORD: &str = "lantern";
const ADMIN_PASSWORD: &str = "gatekeeper";

fn serve(passwords: [&str; 2], link: LinkConditions, seed: u64) -> TestNetwork {
    let mut config = locked_config(HostKind::Dedicated, passwords[0]);
    config.passwords.admin = Password::new(passwords[1]);
    config.seed = seed;
    let tiny = stage("field.radius = 700\nsnakes.population = 1\nfood.pellets = 10");
    TestNetwork::new(config, tiny, HostOptions::default(), link)
}

#[test]
fn joining_takes_three_round_trips() {
    let slow = LinkConditions {
        delay_ms: 500.0,
        ..CLEAN
    };
    for password in ["", PASSWORD] {
        let mut network = serve([password, ADMIN_PASSWORD], slow, 1);
        let client = network.connect("A", password);
        network.run(3.2);
        assert!(network.clients[client].client.session().is_some());
    }
}

#[test]
fn retries_reordering_and_waits_never_leave_the_two_sides_with_different_keys() {
    let mut joined_count = 0;
    let mut waited_count = 0;
    for seed in 0..scale(60, 6000) as u64 {
        let mut rng = GameRng::seed_from_u64(seed);
        // The jitter is several times the interval between two copies of a request.
        let link = LinkConditions {
            delay_ms: 400.0,
            jitter_ms: rng.random_range(0.0..400.0),
            loss: rng.random_range(0.0..0.4),
            duplicates: rng.random_range(0.0..0.5),
        };
        let mut network = serve([PASSWORD, ADMIN_PASSWORD], link, seed);

        // They share an address, so that the wrong ones make the right ones wait.
        let mut with_a_password = Vec::new();
        for port in 100..106 {
            let password = *[PASSWORD, ADMIN_PASSWORD, "guess"]
                .choose(&mut rng)
                .unwrap();
            let client = network.connect("A", password);
            network.clients[client].address = ([127, 0, 0, 9], port).into();
            with_a_password.push(password != "guess");
            network.run(rng.random_range(0.0..1.0));
        }
        let mut has_waited = false;
        network.run_until(31.0, |network| {
            let clients = || network.clients.iter().map(|one| &one.client);
            has_waited |= clients().any(|client| client.password_wait_seconds().is_some());
            clients().all(|client| client.session().is_some() || client.error().is_some())
        });
        waited_count += usize::from(has_waited);

        let mut joined = Vec::new();
        for (client, has_password) in with_a_password.into_iter().enumerate() {
            let has_joined = network.clients[client].client.session().is_some();
            assert!(has_password || !has_joined, "seed {seed}");
            if has_password {
                assert_ne!(
                    network.error(client),
                    Some(&ConnectionError::WrongPassword),
                    "seed {seed}"
                );
            }
            if has_joined {
                network.clients[client].link = AWFUL;
                network.command(client, ClientCommand::Chat(ChatLine::new("hi")));
                joined.push(client);
            }
        }

        // A line goes up and comes down only if both of a connection's keys agree.
        let all_are_heard = network.run_until(15.0, |network| {
            let mut clients = joined.iter().map(|&client| &network.clients[client]);
            clients.all(|client| client.chat_lines().len() == joined.len())
        });
        assert!(all_are_heard, "seed {seed}");
        assert_eq!(
            network.server.game().players().len(),
            joined.len(),
            "seed {seed}"
        );
        joined_count += joined.len();
    }
    assert!(joined_count > 150, "{joined_count}");
    assert!(waited_count > 20, "{waited_count}");
}

fn flood_address(number: u32) -> SocketAddr {
    let first = Ipv4Addr::new(127, 9, 0, 0);
    (Ipv4Addr::from_bits(first.to_bits() + number), 9).into()
}

#[test]
fn after_wrong_guesses_from_over_a_thousand_addresses_the_right_password_gets_in_at_once() {
    let mut network = serve([PASSWORD, ""], CLEAN, 1);
    let player = network.connect("Player", PASSWORD);
    network.await_stage(player);

    for number in 0..1100 {
        let address = flood_address(number);
        let mut guesser = ScriptedClient::new(&mut network, address, "guess", number.into());
        let mut channel = guesser.exchange_keys(&mut network).unwrap();
        let request = HandshakeRequest::Status { first_entry: 0 };
        assert_eq!(guesser.ask(&request, &mut channel, &mut network), None);
        network.run(0.01);
    }
    let friend = network.connect("Friend", PASSWORD);
    network.run(0.3);

    assert_eq!(network.names(friend), ["Player", "Friend"]);
}

#[test]
fn during_a_flood_of_offers_the_work_is_bounded_and_the_right_password_gets_in() {
    const ADDRESSES: u32 = 1024;
    const OFFERS_PER_UPDATE: usize = 128;

    let mut network = serve([PASSWORD, ""], CLEAN, 1);
    let player = network.connect("Player", PASSWORD);
    network.await_stage(player);
    let mut flooders: Vec<ScriptedClient> = (0..ADDRESSES)
        .map(|number| {
            ScriptedClient::new(&mut network, flood_address(number), "guess", number.into())
        })
        .collect();

    network.capture = Some(Vec::new());
    let mut friend = None;
    let mut offer_count: u64 = 0;
    let mut update_count = 0;
    let has_joined = network.run_until(6.0, |network| {
        update_count += 1;
        for _ in 0..OFFERS_PER_UPDATE {
            offer_count += 1;
            let flooder = &mut flooders[offer_count as usize % ADDRESSES as usize];
            flooder.offer.challenge.nonce.0 = offer_count.to_le_bytes();
            network
                .server
                .receive(flooder.address, &flooder.offer_bytes(), network.now);
        }
        assert!(!network.session(player).is_reconnecting());

        // The friend comes when every address is in the queue.
        if offer_count > 2 * u64::from(ADDRESSES) && friend.is_none() {
            friend = Some(network.connect("Friend", PASSWORD));
        }
        friend.is_some_and(|friend| network.clients[friend].client.session().is_some())
    });

    assert!(has_joined);
    let captured = network.capture.unwrap();
    let packets = captured
        .iter()
        .filter_map(|one| ConnectionlessPacket::parse(&one.bytes)?.packet);
    let answers = packets.filter(|packet| matches!(packet, ConnectionlessPacket::Answer(..)));
    assert!(answers.count() <= 4 * update_count + 4);
}

#[test]
fn a_password_that_has_been_changed_finishes_no_exchange() {
    let mut network = serve([PASSWORD, ""], CLEAN, 1);
    let mut late = ScriptedClient::new(&mut network, flood_address(0), PASSWORD, 1);
    let mut channel = late.exchange_keys(&mut network).unwrap();

    network.server.set_passwords(Passwords {
        game: Password::new("another"),
        ..Passwords::default()
    });

    let request = HandshakeRequest::Status { first_entry: 0 };
    assert_eq!(late.ask(&request, &mut channel, &mut network), None);
}

fn client_with(password: &str, now: Instant) -> Client {
    Client::new(join_request("A", password, ""), SecretKey([6; 32]), now)
}

#[test]
fn a_welcome_from_a_host_without_the_password_is_not_believed() {
    for (guess, is_believed) in [("guess", false), (PASSWORD, true)] {
        let now = Instant::now();
        let mut client = client_with(PASSWORD, now);
        ScriptedHost::new(guess).welcome(&mut client, now);
        assert_eq!(client.session().is_some(), is_believed);
    }
}

#[test]
fn whatever_a_false_host_answers_it_gets_one_guess_for_each_password_that_it_claims_to_have() {
    for seed in 0..scale(100, 10_000) as u64 {
        let mut rng = GameRng::seed_from_u64(seed);
        let mut now = Instant::now();
        let mut client = client_with(PASSWORD, now);
        let mut host = ScriptedHost::new("guess");
        host.has_admin_password = rng.random();

        let mut guesses = HashSet::new();
        let mut earlier_answers = Vec::new();
        while client.error().is_none() {
            now += Duration::from_millis(500);
            for packet in ScriptedHost::packets_from(&mut client, now) {
                earlier_answers.extend(host.answer(&packet));
                let mut answers: Vec<_> = earlier_answers.last().into_iter().cloned().collect();
                answers.extend(earlier_answers.choose(&mut rng).cloned());

                if let ConnectionlessPacket::Request(request) = packet {
                    guesses.insert(request.exchange);
                    let refusals = [
                        ExchangeRefusal::Busy,
                        ExchangeRefusal::Wait { seconds: 9 },
                        ExchangeRefusal::Outdated,
                        ExchangeRefusal::WrongPassword,
                    ];
                    let refusal = refusals[rng.random_range(0..61) / 20];
                    answers.push(ConnectionlessPacket::Refused(request.exchange, refusal));
                }
                for answer in answers {
                    client.receive(SERVER_ADDRESS, &answer.to_bytes(), now);
                }
            }
        }

        assert!(client.session().is_none());
        let allowed = 1 + usize::from(host.has_admin_password);
        assert!((1..=allowed).contains(&guesses.len()), "seed {seed}");
    }
}

#[test]
fn a_client_with_a_password_does_not_join_an_open_game_unless_it_is_told_to() {
    for admin_password in ["", ADMIN_PASSWORD] {
        let mut network = serve(["", admin_password], CLEAN, 1);
        let careful = network.connect("Careful", PASSWORD);
        let mut request = join_request("Bot", PASSWORD, "");
        request.passwords.if_open = OpenGamePolicy::Accept;
        let bot = network.connect_with(request);
        network.run(1.0);

        assert_eq!(
            network.error(careful),
            Some(&ConnectionError::PasswordNotProved)
        );
        assert_eq!(network.names(bot), ["Bot"]);
    }
}

#[test]
fn a_challenge_that_is_altered_or_outdated_is_replaced_by_a_true_one() {
    let mut network = serve([PASSWORD, ADMIN_PASSWORD], CLEAN, 1);
    let client = network.connect("A", PASSWORD);
    let address = network.clients[client].address;
    let hello = ScriptedHost::packets_from(&mut network.clients[client].client, network.now);
    let Some(ConnectionlessPacket::Challenge(mut challenge)) =
        network.ask(address, &hello[0].to_bytes())
    else {
        panic!("no challenge");
    };

    challenge.has_admin_password = false;
    let altered = ConnectionlessPacket::Challenge(challenge).to_bytes();
    network.clients[client]
        .client
        .receive(SERVER_ADDRESS, &altered, network.now);
    network.capture = Some(Vec::new());
    network.await_stage(client);

    let captured = network.capture.unwrap();
    let mut packets = captured
        .iter()
        .filter_map(|one| ConnectionlessPacket::parse(&one.bytes)?.packet);
    assert!(packets.any(|packet| matches!(
        packet,
        ConnectionlessPacket::Refused(_, ExchangeRefusal::Outdated)
    )));
}
