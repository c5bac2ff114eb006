//! Pins the wire: scripted connections must always produce these bytes.
//!
//! A change to a message, or to when it is sent, changes them. Update them on purpose, raise
//! `protocol::VERSION` if a message changed, and say why in the commit.
//! `TOGURO_UPDATE_GOLDEN=1` rewrites the file of the short connection.

use super::network::*;
use crate::arena::{HostOptions, Mode};
use crate::client::Bot;
use crate::protocol::{ChatLine, ClientCommand, Name, Password, Profile, ServerEvent};
use crate::server::{AdminCommand, HostKind, ServerConfig, StageSetup};
use std::fmt::Write;

const SHORT_CONNECTION: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/connection.txt");
const HOSTED_GAME_HASH: &str = "6137bc5d5cccc981f85f42fe15bf04a893ed3abfc505bfdcd8b955daedc2c949";
const DEDICATED_SERVER_HASH: &str =
    "6977357b8f4e1fbc08c8b7d16aad06b5c5bebf8084b5d8ef055f293a1af72ea1";
const SOLO_GAME_HASH: &str = "312994f6784e278600fa217631d7e1f72284141e99cdb70b35139adadac64da5";

const SMALL_STAGE: &str =
    "field.radius = 1100\nsnakes.population = 8\nfood = { pellets = 300, items = 30 }";

fn capturing(
    config: ServerConfig,
    stage_source: &str,
    options: HostOptions,
    air: LinkConditions,
) -> TestNetwork {
    let mut party = TestNetwork::new(config, stage(stage_source), options, air);
    party.capture = Some(Vec::new());
    party
}

/// One line for each datagram: who sent it, and its bytes in hexadecimal.
fn transcript(party: &TestNetwork) -> String {
    let mut text = String::new();
    for datagram in party.capture.iter().flatten() {
        text += if datagram.peer == SERVER {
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

fn transcript_hash(party: &TestNetwork) -> String {
    blake3::hash(transcript(party).as_bytes()).to_string()
}

fn join_as_bot(party: &mut TestNetwork, name: &str) -> usize {
    let client = party.join(name);
    party.clients[client].bot = Some(Bot::new(client as u64));
    client
}

fn rounds_finished(party: &TestNetwork) -> usize {
    let events = party.clients[0].events.iter();
    events
        .filter(|event| matches!(event, ServerEvent::RoundEnded(_)))
        .count()
}

#[test]
fn a_short_connection_keeps_its_bytes() {
    let locked = ServerConfig {
        password: Password::new("lantern"),
        ..config(HostKind::Dedicated)
    };
    let tiny_stage =
        "field.radius = 700\nsnakes.population = 2\nfood = { pellets = 12, items = 1 }";
    let mut party = capturing(locked, tiny_stage, HostOptions::default(), CLEAN);

    let client = party.connect("Mio", "lantern");
    party.run(0.2);
    party.command(client, ClientCommand::Enter);
    party.command(client, ClientCommand::Chat(ChatLine::new("hello")));
    party.clients[client].bot = Some(Bot::new(1));
    party.run(0.4);
    party.clients[client].client.disconnect(party.now);
    party.run(0.02);

    let actual = transcript(&party);
    if std::env::var_os("TOGURO_UPDATE_GOLDEN").is_some() {
        std::fs::write(SHORT_CONNECTION, &actual).unwrap();
    }
    let expected = std::fs::read_to_string(SHORT_CONNECTION).unwrap();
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
    let mut party = capturing(config(HostKind::Host(HOST_NONCE)), SMALL_STAGE, timed, POOR);
    join_as_bot(&mut party, "Host");
    let player = join_as_bot(&mut party, "Mio");
    let watcher = party.join("mio");
    party.run(2.0);

    party.apply(AdminCommand::StartRound);
    party.run(5.0);
    party.command(watcher, ClientCommand::FollowNext(2));
    party.command(
        watcher,
        ClientCommand::SetProfile(Profile {
            name: Name::new("Host"),
            skin: 3,
        }),
    );
    for _ in 0..5 {
        party.command(watcher, ClientCommand::Chat(ChatLine::new("hello")));
    }
    party.run(1.0);

    party.apply(AdminCommand::Pause(true));
    party.run(1.0);
    party.apply(AdminCommand::Pause(false));
    party.clients[player].link = SILENT;
    party.run(3.0);
    party.clients[player].link = POOR;
    party.clients[player].address.set_port(999);
    let latecomer = join_as_bot(&mut party, "");
    party.run(20.0);
    assert_eq!(rounds_finished(&party), 1);

    party.command(player, ClientCommand::SendRanking);
    party.command(watcher, ClientCommand::Watch);
    party.apply(AdminCommand::StartRound);
    party.run(5.0);
    party.apply(AdminCommand::Kick(party.session(latecomer).me));
    let endless = StageSetup {
        stage: stage(SMALL_STAGE),
        options: HostOptions::default(),
        ranking: Vec::new(),
    };
    party.apply(AdminCommand::ChangeStage(Box::new(endless)));
    party.run(5.0);
    party.server.close(party.now);
    party.run(0.2);

    assert_eq!(transcript_hash(&party), HOSTED_GAME_HASH);
}

#[test]
fn a_dedicated_server_s_rounds_keep_their_bytes() {
    let last_standing = HostOptions {
        mode: Mode::LastStanding,
        round_seconds: 15,
        ..HostOptions::default()
    };
    let mut party = capturing(
        config(HostKind::Dedicated),
        SMALL_STAGE,
        last_standing,
        POOR,
    );
    join_as_bot(&mut party, "A");
    let leaver = join_as_bot(&mut party, "B");
    party.run(10.0);
    join_as_bot(&mut party, "C");
    party.clients[leaver].link = SILENT;

    assert!(party.run_until(120.0, |party| rounds_finished(party) == 3));
    assert_eq!(transcript_hash(&party), DEDICATED_SERVER_HASH);
}

#[test]
fn a_solo_game_keeps_its_bytes() {
    let stage_source = format!("{SMALL_STAGE}\ngoal = {{ kind = \"length\", target = 16 }}");
    let mut party = capturing(
        config(HostKind::Solo(HOST_NONCE)),
        &stage_source,
        HostOptions::default(),
        CLEAN,
    );
    join_as_bot(&mut party, "Solo");
    party.run(2.0);
    party.apply(AdminCommand::InMenu(true));
    party.run(1.0);
    party.apply(AdminCommand::InMenu(false));

    assert!(party.run_until(120.0, |party| rounds_finished(party) == 2));
    assert_eq!(transcript_hash(&party), SOLO_GAME_HASH);
}
