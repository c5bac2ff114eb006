//! Pins the wire: scripted connections must always produce these bytes.
//!
//! A change to a message, or to when it is sent, changes them. Update them on purpose, raise
//! `protocol::VERSION` if a message changed, and say why in the commit.
//! `TOGURO_UPDATE_GOLDEN=1` rewrites the file of the short connection.

use super::network::{
    CLEAN, HOST_NONCE, LinkConditions, POOR, SERVER_ADDRESS, SILENT, TestNetwork, config,
    locked_config, stage,
};
use crate::bounded_text::{ChatLine, Name};
use crate::client::Bot;
use crate::game::{HostOptions, Mode, Profile};
use crate::protocol::{AdminCommand, ClientCommand};
use crate::server::{HostKind, ServerConfig};
use std::fmt::Write;

const SHORT_CONNECTION_PATH: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/connection.txt");
const HOSTED_GAME_HASH: &str = "c2e6c3c7a75a834beb92047f52c944df83ccda6ce14a91cfc3abca57d73356be";
const DEDICATED_SERVER_HASH: &str =
    "8a26cc29609a7392e5835a1a849ecb388e756b7feea66e53bd826894c4f6c317";
const SOLO_GAME_HASH: &str = "d48a1334c5a27029f80e2d3f548f011e345343a10fb039426c24dd3cbe2baccf";

const SMALL_STAGE: &str =
    "field.radius = 1100\nsnakes.population = 8\nfood = { pellets = 300, items = 30 }";

/// A network that keeps every datagram from the start.
fn capturing(
    config: ServerConfig,
    stage_source: &str,
    options: HostOptions,
    link: LinkConditions,
) -> TestNetwork {
    let mut network = TestNetwork::new(config, stage(stage_source), options, link);
    network.capture = Some(Vec::new());
    network
}

/// One line for each datagram: who sent it, and its bytes in hexadecimal.
fn transcript(network: &TestNetwork) -> String {
    let mut text = String::new();
    for datagram in network.capture.iter().flatten() {
        text += if datagram.from == SERVER_ADDRESS {
            "server "
        } else {
            "client "
        };
        for byte in &datagram.bytes {
            write!(text, "{byte:02x}").unwrap();
        }
        text += "\n";
    }
    text
}

fn transcript_hash(network: &TestNetwork) -> String {
    blake3::hash(transcript(network).as_bytes()).to_string()
}

fn rounds_finished(network: &TestNetwork) -> usize {
    network.clients[0].round_results().len()
}

#[test]
fn a_short_connection_keeps_its_bytes() {
    let locked = locked_config(HostKind::Dedicated, "lantern");
    let tiny_stage =
        "field.radius = 700\nsnakes.population = 2\nfood = { pellets = 12, items = 1 }";
    let mut network = capturing(locked, tiny_stage, HostOptions::default(), CLEAN);

    let client = network.connect("Mio", "lantern");
    network.run(0.2);
    network.command(client, ClientCommand::Enter);
    network.command(client, ClientCommand::Chat(ChatLine::new("hello")));
    network.clients[client].bot = Some(Bot::new(1));
    network.run(0.4);
    network.disconnect(client);
    network.run(0.02);

    let actual = transcript(&network);
    if std::env::var_os("TOGURO_UPDATE_GOLDEN").is_some() {
        std::fs::write(SHORT_CONNECTION_PATH, &actual).unwrap();
    }
    let expected = std::fs::read_to_string(SHORT_CONNECTION_PATH).unwrap();
    for (index, (actual, expected)) in actual.lines().zip(expected.lines()).enumerate() {
        assert_eq!(actual, expected, "line {}", index + 1);
    }
    assert_eq!(actual.lines().count(), expected.lines().count());
}

#[test]
fn a_hosted_game_with_every_command_keeps_its_bytes() {
    let timed = HostOptions {
        mode: Mode::Timed,
        round_seconds: 20,
        ..HostOptions::default()
    };
    let mut network = capturing(
        config(HostKind::Hosted(HOST_NONCE)),
        SMALL_STAGE,
        timed,
        POOR,
    );
    network.join_as_bot("Host");
    let player = network.join_as_bot("Mio");
    let watcher = network.join("mio");
    network.run(2.0);

    network.apply(AdminCommand::StartRound);
    network.run(5.0);
    network.command(watcher, ClientCommand::FollowNext(2));
    network.command(
        watcher,
        ClientCommand::SetProfile(Profile {
            name: Name::new("Host"),
            skin: 3,
            custom_skin: None,
        }),
    );
    for _ in 0..5 {
        network.command(watcher, ClientCommand::Chat(ChatLine::new("hello")));
    }
    network.run(1.0);

    network.apply(AdminCommand::Pause(true));
    network.run(1.0);
    network.apply(AdminCommand::Pause(false));
    network.clients[player].link = SILENT;
    network.run(3.0);
    network.clients[player].link = POOR;
    network.clients[player].address.set_port(999);
    let latecomer = network.join_as_bot("");
    network.run(23.0);
    assert_eq!(rounds_finished(&network), 1);

    network.command(player, ClientCommand::SendRanking);
    network.command(watcher, ClientCommand::Watch);
    network.apply(AdminCommand::StartRound);
    network.run(5.0);
    network.apply(AdminCommand::Kick(network.session(latecomer).me));
    network.change_stage(stage(SMALL_STAGE));
    network.run(5.0);
    network.server.close(network.now);
    network.run(0.2);

    assert_eq!(transcript_hash(&network), HOSTED_GAME_HASH);
}

#[test]
fn a_dedicated_server_s_rounds_keep_their_bytes() {
    let last_standing = HostOptions {
        mode: Mode::LastStanding,
        round_seconds: 15,
        ..HostOptions::default()
    };
    let mut network = capturing(
        config(HostKind::Dedicated),
        SMALL_STAGE,
        last_standing,
        POOR,
    );
    network.join_as_bot("A");
    let leaver = network.join_as_bot("B");
    network.run(10.0);
    network.join_as_bot("C");
    network.clients[leaver].link = SILENT;

    network.run_until(120.0, |network| rounds_finished(network) == 3);
    assert_eq!(rounds_finished(&network), 3);
    assert_eq!(transcript_hash(&network), DEDICATED_SERVER_HASH);
}

#[test]
fn a_solo_game_keeps_its_bytes() {
    let stage_source = format!("{SMALL_STAGE}\ngoal = {{ kind = \"length\", target = 16 }}");
    let mut network = capturing(
        config(HostKind::Solo(HOST_NONCE)),
        &stage_source,
        HostOptions::default(),
        CLEAN,
    );
    network.join_as_bot("Solo");
    network.run(2.0);
    network.server.set_host_in_menu(true);
    network.run(1.0);
    network.server.set_host_in_menu(false);

    network.run_until(120.0, |network| rounds_finished(network) == 2);
    assert_eq!(rounds_finished(&network), 2);
    assert_eq!(transcript_hash(&network), SOLO_GAME_HASH);
}
