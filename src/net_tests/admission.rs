//! Who gets in, and what a stranger's datagram can do.

use super::network::*;
use crate::arena::HostOptions;
use crate::client::ConnectionError;
use crate::protocol::{
    ChatLine, ClientCommand, ClientPacket, ConnectionlessPacket, Nonce, Password, ServerEvent,
    VERSION,
};
use crate::server::{AdminCommand, HostKind, ServerConfig};
use std::net::SocketAddr;

const SMALL: &str = "snakes.population = 4";

fn guarded(change: impl FnOnce(&mut ServerConfig)) -> TestNetwork {
    let mut config = config(HostKind::Dedicated);
    change(&mut config);
    TestNetwork::new(config, stage(SMALL), HostOptions::default(), CLEAN)
}

fn outcome(party: &mut TestNetwork, password: &str) -> Option<ConnectionError> {
    let guest = party.connect("A", password);
    party.run(5.0);
    party.clients[guest].client.error().cloned()
}

fn ask(party: &mut TestNetwork, from: SocketAddr, bytes: &[u8]) -> Option<ConnectionlessPacket> {
    party.server.receive(from, bytes, party.now);
    party
        .server
        .take_datagrams()
        .next()
        .and_then(|reply| ConnectionlessPacket::parse(&reply.bytes)?.packet)
}

#[test]
fn each_refusal_has_its_reason() {
    let mut party =
        guarded(|config| (config.password, config.max_players) = (Password::new("Lantern7"), 1));
    assert_eq!(
        ["", "candle", " ｌａｎｔｅｒｎ７ ", "lantern7"].map(|typed| outcome(&mut party, typed)),
        [
            Some(ConnectionError::WrongPassword),
            Some(ConnectionError::WrongPassword),
            None,
            Some(ConnectionError::Full)
        ]
    );
    party.link = SILENT;
    assert_eq!(outcome(&mut party, ""), Some(ConnectionError::NoAnswer));
}

#[test]
fn two_versions_tell_each_other_apart() {
    let (mut party, stranger) = (guarded(|_| {}), ([127, 0, 0, 9], 9).into());
    let of_next_version = |greeting: ConnectionlessPacket| {
        [
            b"TOGURO".as_slice(),
            &(VERSION + 1).to_le_bytes(),
            &greeting.to_bytes()[8..],
        ]
        .concat()
    };
    assert_eq!(
        ask(
            &mut party,
            stranger,
            &of_next_version(ConnectionlessPacket::Hello(HOST_NONCE))
        ),
        Some(ConnectionlessPacket::OtherVersion)
    );
    party.connect("A", "");
    party.clients[0].client.receive(
        stranger,
        &of_next_version(ConnectionlessPacket::OtherVersion),
        party.now,
    );
    assert_eq!(
        party.clients[0].client.error(),
        Some(&ConnectionError::OtherVersion(VERSION + 1))
    );
}

#[test]
fn guesses_from_one_address_are_slowed() {
    let (mut party, mut guesses) = (
        guarded(|config| config.password = Password::new("secret")),
        0,
    );
    party.run_until(60.0, |party| {
        if party
            .clients
            .first()
            .is_none_or(|guest| guest.client.error().is_some())
        {
            party.clients.clear();
            party.connect("A", "guess");
            (party.clients[0].address, guesses) =
                (([127, 0, 0, 9], 9 + guesses).into(), guesses + 1);
        }
        false
    });
    assert!((5..=9).contains(&guesses), "{guesses} guesses in a minute");
}

#[test]
fn status_needs_a_proven_address_and_keeps_a_locked_game_s_names() {
    let mut party = guarded(|config| config.password = Password::new("secret"));
    outcome(&mut party, "secret");
    party.command(0, ClientCommand::Enter);
    party.run(1.0);
    let ([asker, victim], nonce) = (
        [9, 10].map(|port| SocketAddr::from(([127, 0, 0, 9], port))),
        Nonce([1; 8]),
    );
    assert_eq!(
        ask(
            &mut party,
            asker,
            &ConnectionlessPacket::Discover(nonce).to_bytes()[..17]
        ),
        None,
        "an answer is never longer than its question"
    );
    let Some(ConnectionlessPacket::Challenge { cookie, .. }) = ask(
        &mut party,
        asker,
        &ConnectionlessPacket::Hello(nonce).to_bytes(),
    ) else {
        panic!("no challenge")
    };
    let question = ConnectionlessPacket::StatusRequest {
        nonce,
        cookie,
        first_player: 0,
    }
    .to_bytes();
    assert_eq!(ask(&mut party, victim, &question), None);
    assert!(
        matches!(ask(&mut party, asker, &question), Some(ConnectionlessPacket::Status(_, status)) if status.totals.players == 1 && status.players.is_empty())
    );
}

#[test]
fn another_s_id_or_an_old_connection_does_nothing() {
    let mut party = TestNetwork::on(stage(SMALL), CLEAN);
    let (victim, other) = (party.join("Victim"), party.join("Other"));
    let (now, id, address) = (
        party.now,
        party.session(victim).me.0.to_le_bytes(),
        party.clients[victim].address,
    );
    let mut goodbye = party
        .session_mut(other)
        .datagram(&ClientPacket::Disconnect, now)
        .bytes;
    goodbye[..2].copy_from_slice(&id);
    party.server.receive(address, &goodbye, now);

    party.command(other, ClientCommand::Chat(ChatLine::new("once")));
    party.run(0.017);
    let old = party.clients[other].last_sent.clone();
    party.run(0.5);
    party.clients[other].client.disconnect(party.now);
    party.run(0.5);
    let gone = party.clients.remove(other);
    party.server.receive(gone.address, &old, party.now);
    party
        .server
        .receive(address, &[&id, &old[2..]].concat(), party.now);
    party.run(2.0);
    assert_eq!(
        party.clients[victim]
            .events
            .iter()
            .filter(|news| matches!(news, ServerEvent::Chat(..)))
            .count(),
        1
    );
    assert!(
        !party.session(victim).is_reconnecting()
            && party.session(victim).roster.players().len() == 1
    );
}

#[test]
fn a_kicked_player_is_told_and_stays_out() {
    let mut party = TestNetwork::on(stage(SMALL), POOR);
    let (_, guest) = (party.join("Host"), party.join("Pest"));
    party.apply(AdminCommand::Kick(party.session(guest).me));
    party.run(0.5);
    let kicked = party.clients.remove(guest);
    party.connect("Saint", "");
    party.clients[guest].address.set_ip(kicked.address.ip());
    party.run(2.0);
    assert_eq!(
        [kicked.client.error(), party.clients[guest].client.error()],
        [Some(&ConnectionError::Kicked); 2]
    );
}

#[test]
fn a_namesake_gets_a_suffix_and_chat_has_a_rate() {
    let mut party = TestNetwork::on(stage(SMALL), CLEAN);
    let [_, _, last] = ["Mio", "mio", "Mio"].map(|name| party.join(name));
    (0..10).for_each(|_| party.command(last, ClientCommand::Chat(ChatLine::new("hi"))));
    party.run(1.0);
    assert!(
        party
            .session(0)
            .roster
            .players()
            .map(|member| member.profile.name.as_str())
            .eq(["Mio", "mio 2", "Mio 3"])
    );
    assert_eq!(
        party.clients[0]
            .events
            .iter()
            .filter(|news| matches!(news, ServerEvent::Chat(..)))
            .count(),
        4
    );
    assert!(
        party.clients[last]
            .events
            .contains(&ServerEvent::ChatTooFast)
    );
}
