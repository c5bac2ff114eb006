//! What someone can do who sees every datagram, and sends what they like from any address.

use super::network::{
    CLEAN, HOST_NONCE, RoutedDatagram, SERVER_ADDRESS, SILENT, TestNetwork, locked_config, stage,
};
use crate::bounded_text::ChatLine;
use crate::client::Bot;
use crate::game::{HostOptions, Mode};
use crate::protocol::{AdminCommand, ClientCommand, ConnectionlessPacket, Password};
use crate::server::HostKind;
use std::net::SocketAddr;

const STAGE: &str = "# A pond by moonlight\nfield.radius = 1100\nsnakes.population = 4";
const HOST: usize = 0;
const GUEST: usize = 1;

/// A host and a guest, with everything captured from the first datagram on.
fn captured_game(password: &str) -> TestNetwork {
    let mut config = locked_config(HostKind::Hosted(HOST_NONCE), password);
    config.passwords.admin = Password::new("gatekeeper");
    let timed = HostOptions {
        mode: Mode::Timed,
        round_seconds: 10,
        ..HostOptions::default()
    };
    let mut network = TestNetwork::new(config, stage(STAGE), timed, CLEAN);
    network.capture = Some(Vec::new());
    for name in ["Hanako", "Gonzalo"] {
        let client = network.connect(name, password);
        network.await_stage(client);
    }
    network
}

fn say(line: &str, network: &mut TestNetwork) {
    network.command(GUEST, ClientCommand::Chat(ChatLine::new(line)));
}

/// Hands a datagram to the server or to the client that it is for, past any link.
fn inject(datagram: &RoutedDatagram, network: &mut TestNetwork) {
    let RoutedDatagram { from, to, bytes } = datagram;
    if *to == SERVER_ADDRESS {
        network.server.receive(*from, bytes, network.now);
    }
    for client in network.clients.iter_mut().filter(|one| one.address == *to) {
        client.client.receive(*from, bytes, network.now);
    }
}

/// What the guest sends while it says a line, none of which arrives.
fn intercepted_chat(network: &mut TestNetwork) -> RoutedDatagram {
    network.clients[GUEST].link = SILENT;
    say("hello", network);
    network.run(0.05);
    RoutedDatagram {
        from: network.clients[GUEST].address,
        to: SERVER_ADDRESS,
        bytes: network.clients[GUEST].last_sent.clone(),
    }
}

fn lines_heard(network: &mut TestNetwork) -> usize {
    network.run(0.2);
    network.clients[HOST].chat_lines().len()
}

#[test]
fn a_capture_of_a_whole_game_holds_no_name_chat_stage_text_or_password() {
    for password in ["", "lantern"] {
        let mut network = captured_game(password);
        network.clients[GUEST].bot = Some(Bot::new(1));
        network
            .session_mut(GUEST)
            .log_in(&Password::new("gatekeeper"));
        say("meet me at noon", &mut network);
        network.run(1.0);
        network.apply(AdminCommand::StartRound);
        assert!(network.run_until(20.0, |network| network.session(GUEST).has_results()));
        network.server.close(network.now);
        network.run(0.1);

        assert_eq!(network.clients[HOST].chat_lines().len(), 1);
        assert!(network.session(GUEST).access.is_admin);
        let secrets = [
            "Hanako",
            "Gonzalo",
            "noon",
            "moonlight",
            "radius",
            "Trial",
            "lantern",
            "gatekeeper",
        ];
        for datagram in network.capture.unwrap() {
            let text = String::from_utf8_lossy(&datagram.bytes);
            for secret in secrets {
                assert!(!text.contains(secret), "{secret}");
            }
        }
    }
}

#[test]
fn a_datagram_with_any_one_bit_altered_does_nothing() {
    let mut network = captured_game("");
    let original = intercepted_chat(&mut network);

    for bit in 0..8 * original.bytes.len() {
        let mut altered = original.clone();
        altered.bytes[bit / 8] ^= 1 << (bit % 8);
        inject(&altered, &mut network);
    }
    assert_eq!(lines_heard(&mut network), 0);

    inject(&original, &mut network);
    assert_eq!(lines_heard(&mut network), 1);
}

#[test]
fn a_server_s_datagram_with_any_one_bit_altered_does_nothing() {
    let mut network = captured_game("");
    network.clients[GUEST].link = SILENT;
    network.apply(AdminCommand::Kick(network.session(GUEST).me));
    let kick = network.server.take_datagrams().next().unwrap().bytes;
    let client = &mut network.clients[GUEST].client;

    for bit in 0..8 * kick.len() {
        let mut altered = kick.clone();
        altered[bit / 8] ^= 1 << (bit % 8);
        client.receive(SERVER_ADDRESS, &altered, network.now);
    }
    assert_eq!(client.error(), None);

    client.receive(SERVER_ADDRESS, &kick, network.now);
    assert!(client.error().is_some());
}

#[test]
fn a_replay_of_a_guest_s_whole_visit_does_nothing() {
    // The handshake is replayed while its exchange is kept, and after it is forgotten.
    for seconds_later in [0.5, 40.0] {
        let mut network = captured_game("lantern");
        say("hello", &mut network);
        network.run(0.5);
        network.disconnect(GUEST);
        network.run(0.1);
        let recording = network.capture.take().unwrap();
        network.clients.truncate(1);
        network.run(seconds_later);
        let events_before = network.clients[HOST].events.len();

        for datagram in &recording {
            inject(datagram, &mut network);
        }
        network.run(0.5);

        assert_eq!(network.names(HOST), ["Hanako"]);
        assert_eq!(network.clients[HOST].events.len(), events_before);
        assert_eq!(network.error(HOST), None);
    }
}

#[test]
fn replays_do_not_keep_a_silent_player_s_connection_alive() {
    let mut network = captured_game("");
    network.run(0.5);
    let recording = network.capture.take().unwrap();
    network.clients[GUEST].link = SILENT;

    for _ in 0..21 {
        for datagram in &recording {
            inject(datagram, &mut network);
        }
        network.run(1.0);
    }

    assert_eq!(network.names(HOST), ["Hanako"]);
}

#[test]
fn a_reflected_datagram_does_nothing() {
    let mut network = captured_game("");
    let guest_id = network.session(GUEST).me.0.to_le_bytes();
    let guest_address = network.clients[GUEST].address;
    network.run(0.5);
    let recording = network.capture.take().unwrap();
    network.clients[GUEST].link = SILENT;

    // With and without the id, so that each has the shape that its sender expects to receive.
    for RoutedDatagram { from, to, bytes } in recording {
        if from != guest_address && to != guest_address {
            continue;
        }
        let with_id = [&guest_id, bytes.as_slice()].concat();
        for bytes in [with_id, bytes[guest_id.len()..].to_vec(), bytes] {
            inject(
                &RoutedDatagram {
                    from: to,
                    to: from,
                    bytes,
                },
                &mut network,
            );
        }
    }
    network.clients[GUEST].link = CLEAN;
    say("still here", &mut network);

    assert_eq!(lines_heard(&mut network), 1);
    assert_eq!(network.names(HOST), ["Hanako", "Gonzalo"]);
    assert_eq!(network.error(GUEST), None);
}

#[test]
fn a_copy_that_overtakes_its_original_from_elsewhere_moves_no_connection() {
    let mut network = captured_game("");
    let elsewhere = SocketAddr::from(([127, 0, 0, 9], 9));
    let mut copy = intercepted_chat(&mut network);
    copy.from = elsewhere;
    network.capture = Some(Vec::new());

    inject(&copy, &mut network);

    assert_eq!(lines_heard(&mut network), 1);
    let sent = network.capture.unwrap();
    for datagram in sent.iter().filter(|datagram| datagram.to == elsewhere) {
        assert!(ConnectionlessPacket::parse(&datagram.bytes).is_some());
    }
}
