//! A server survives anything that a player's own program can seal, and the others play on.

use super::arbitrary::arbitrary;
use super::{forge_chunk, length_prefixed};
use crate::arena::{GameRng, Owner, PlayerId};
use crate::assets::Stage;
use crate::bounded_text::{ChatLine, StageId};
use crate::game::{HostOptions, Mode};
use crate::net::{MAX_DATAGRAM_BYTES, UdpFraming};
use crate::net_tests::network::{CLEAN, ScriptedClient, TestNetwork, config, stage};
use crate::protocol::{
    AdminCommand, Attachment, ClientCommand, ClientPacket, DisconnectReason, HandshakeReply,
    HandshakeRequest, InputPacket, PacketCodec, Sequence, ServerEvent, ServerPacket, Side, decode,
    encode, encoded_size,
};
use crate::server::HostKind;
use crate::test_support::{mangle, scale};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

const ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::new(127, 0, 0, 9)), 9);
const STAGE: &str = "field.radius = 1200\nsnakes.population = 8\nfood.items = 200";
const BURSTS_PER_CONNECTION: usize = 200;
const PACKETS_PER_BURST: usize = 10;
const NOISE_PACKETS: usize = 200;
/// Leaves room in a datagram for the headers and the tag.
const MAX_PACKET_BYTES: usize = MAX_DATAGRAM_BYTES - 30;
/// Each command goes in one packet here, which a long playlist would not.
const MAX_COMMAND_BYTES: usize = 600;
const MAX_ALLOCATED_BYTES: u64 = 1_000_000;

/// A client that has done an honest handshake, and makes up everything after it.
///
/// Each of its packets carries the next bytes of its reliable channel, and none is sent again. So
/// the server acknowledges the last of those bytes only if it has accepted every packet.
struct HostileClient {
    player: PlayerId,
    codec: PacketCodec,
    commands_sent: Sequence,
    commands_acknowledged: Sequence,
    newest_snapshot: Option<Sequence>,
}

impl HostileClient {
    fn join(network: &mut TestNetwork, rng: &mut GameRng) -> HostileClient {
        let mut joiner = ScriptedClient::new(network, ADDRESS, "", rng.random());
        let mut channel = joiner.exchange_keys(network).unwrap();
        let request = HandshakeRequest::Join(joiner.applicant(arbitrary(rng), &channel));
        let answer = joiner.ask(&request, &mut channel, network);
        let Some(HandshakeReply::Welcome(player)) = answer else {
            panic!("{answer:?} is no welcome");
        };

        HostileClient {
            player,
            codec: PacketCodec::new(
                Side::Client,
                player,
                channel.key(),
                UdpFraming::new(network.now),
            ),
            commands_sent: Sequence(0),
            commands_acknowledged: Sequence(0),
            newest_snapshot: None,
        }
    }

    /// Sends any input packet that continues the channel.
    fn send_input(&mut self, channel_bytes: &[u8], network: &mut TestNetwork, rng: &mut GameRng) {
        let mut packet = InputPacket {
            commands: Some(forge_chunk(self.commands_sent, channel_bytes)),
            ..arbitrary(rng)
        };
        self.commands_sent.0 += channel_bytes.len() as u32;

        // An acknowledgement gets furthest when it is nearly right.
        if let Some(newest) = self.newest_snapshot
            && rng.random()
        {
            let error = i32::from(arbitrary::<i8>(rng));
            packet.ack = Some(Sequence(newest.0.wrapping_add_signed(error)));
        }
        while encoded_size(&packet) > MAX_PACKET_BYTES {
            packet.inputs = arbitrary(rng);
        }
        self.send(&ClientPacket::Input(packet), network);
    }

    fn send(&mut self, packet: &ClientPacket, network: &mut TestNetwork) {
        let datagrams = self.codec.seal(packet, network.now);
        let allocated = allocation_counter::measure(|| {
            for datagram in &datagrams {
                network.server.receive(ADDRESS, datagram, network.now);
            }
        });
        assert!(allocated.bytes_max < MAX_ALLOCATED_BYTES, "{packet:?}");
    }

    /// Runs the network until the server has sent a snapshot, and reads what it sent.
    fn await_snapshot(&mut self, network: &mut TestNetwork) {
        network.capture = Some(Vec::new());
        network.run(0.04);

        for datagram in network.capture.take().unwrap() {
            let packet = self.codec.open(&datagram.bytes, network.now);
            let Ok(ServerPacket::Snapshot(snapshot)) = packet else {
                continue;
            };
            self.newest_snapshot = Some(snapshot.sequence);
            for attachment in snapshot.attachments {
                if let Attachment::CommandsAck(offset) = attachment {
                    self.commands_acknowledged = offset;
                }
            }
        }
    }
}

/// Any command, now and then with damaged bytes, as the reliable channel would carry it.
fn random_command(rng: &mut GameRng) -> Vec<u8> {
    let mut command = encode(&arbitrary::<ClientCommand>(rng));
    while command.len() > MAX_COMMAND_BYTES {
        command = encode(&arbitrary::<ClientCommand>(rng));
    }
    if rng.random_ratio(1, 4) {
        let damaged = mangle(&command, rng);
        // One that cannot be read would end the connection.
        if decode::<ClientCommand>(&damaged).is_some() {
            command = damaged;
        }
    }
    length_prefixed(&command)
}

/// Joins, sends a few thousand packets and leaves. Returns the id that it had.
fn attack(network: &mut TestNetwork, rng: &mut GameRng) -> PlayerId {
    let mut client = HostileClient::join(network, rng);
    // Other random commands may use up the allowance for chat before a random line comes.
    let greeting = encode(&ClientCommand::Chat(ChatLine::new("hello")));
    client.send_input(&length_prefixed(&greeting), network, rng);

    for _ in 0..BURSTS_PER_CONNECTION {
        for _ in 0..PACKETS_PER_BURST {
            client.send_input(&random_command(rng), network, rng);
        }
        client.await_snapshot(network);

        assert_eq!(
            client.commands_acknowledged, client.commands_sent,
            "the server has passed over a packet"
        );
        for snake in network.server.world().snakes() {
            assert!(snake.head.is_possible());
        }
    }
    // Noise comes last, because the server ends the connection once it makes a whole message.
    for _ in 0..NOISE_PACKETS {
        let noise: [u8; 32] = arbitrary(rng);
        client.send_input(&noise, network, rng);
    }
    client.send(&ClientPacket::Disconnect, network);
    client.player
}

fn fuzz_server(options: HostOptions) {
    let mut rng = GameRng::seed_from_u64(1);
    let mut network = TestNetwork::new(config(HostKind::Dedicated), stage(STAGE), options, CLEAN);
    let bystander = network.join_as_bot("Honest");

    let connections = scale(10, 1000);
    let mut chat_lines = 0;
    let mut deaths = 0;
    for _ in 0..connections {
        let attacker = attack(&mut network, &mut rng);
        network.run(0.5);
        network.server.world().assert_consistent();

        // What the bystander has heard shows that the commands and inputs took effect.
        let client = &mut network.clients[bystander];
        assert!(client.events.contains(&ServerEvent::Left(attacker)));
        chat_lines += client.chat_lines().len();
        let owner = Owner::Player(attacker);
        deaths += client
            .count_events(|event| matches!(event, ServerEvent::Died(dead, _) if *dead == owner));
        client.events.clear();
    }

    let packets = connections * BURSTS_PER_CONNECTION * PACKETS_PER_BURST;
    println!("{packets} packets were accepted, and led to {chat_lines} lines and {deaths} deaths");
    assert!(chat_lines > connections);
    assert!(deaths > 0);
    assert_eq!(network.error(bystander), None);
    assert!(!network.session(bystander).is_reconnecting());
    assert_eq!(network.session(bystander).traffic().mismatches, 0);
}

#[test]
fn an_endless_game_survives_any_packet_and_command_from_a_player() {
    fuzz_server(HostOptions::default());
}

#[test]
fn every_phase_of_a_round_survives_any_packet_and_command_from_a_player() {
    fuzz_server(HostOptions {
        mode: Mode::Timed,
        round_seconds: 12,
        ..HostOptions::default()
    });
}

#[test]
fn a_server_survives_any_offer_and_any_sealed_request() {
    let mut rng = GameRng::seed_from_u64(1);
    let mut network = TestNetwork::hosting(stage(STAGE), CLEAN);
    let bystander = network.enter("Honest");

    let mut replies = 0;
    for _ in 0..scale(100, 10_000) {
        let mut stranger = ScriptedClient::new(&mut network, ADDRESS, "", rng.random());
        let mut channel = stranger.exchange_keys(&mut network).unwrap();
        for _ in 0..10 {
            let reply = stranger.ask(&arbitrary(&mut rng), &mut channel, &mut network);
            replies += usize::from(reply.is_some());
        }

        stranger.offer.message = arbitrary(&mut rng);
        stranger.offer.credential = arbitrary(&mut rng);
        network.ask(ADDRESS, &stranger.offer_bytes());
        network.run(0.02);
    }

    assert!(replies > 100);
    assert_eq!(network.names(bystander), ["Honest"]);
    assert!(!network.session(bystander).is_reconnecting());
}

#[test]
fn a_command_that_cannot_be_read_ends_the_connection_with_that_reason() {
    let mut rng = GameRng::seed_from_u64(1);
    let mut network = TestNetwork::hosting(stage(STAGE), CLEAN);
    let mut client = HostileClient::join(&mut network, &mut rng);
    let unknown_command = [0x7f];

    client.send_input(&length_prefixed(&unknown_command), &mut network, &mut rng);

    let reply = network.server.take_datagrams().next().unwrap();
    let expected = ServerPacket::Disconnect(DisconnectReason::BadMessage);
    assert_eq!(client.codec.open(&reply.bytes, network.now), Ok(expected));
}

#[test]
fn a_game_survives_any_command_and_any_rules_from_an_admin() {
    /// Larger arenas are only slower.
    const MAX_SNAKES: u16 = 60;

    let mut rng = GameRng::seed_from_u64(1);
    let ids: Vec<StageId> = Stage::ids().take(9).map(StageId::new).collect();
    let options = HostOptions::default();
    let mut network = TestNetwork::new(config(HostKind::Dedicated), stage(STAGE), options, CLEAN);
    let players = ["A", "B"].map(|name| network.join_as_bot(name));

    let mut rule_changes = 0;
    for _ in 0..scale(600, 60_000) {
        let mut command: AdminCommand = arbitrary(&mut rng);
        if matches!(command, AdminCommand::Kick(_) | AdminCommand::Ban(..)) {
            continue;
        }
        if let AdminCommand::ChangeRules { playlist, options } = &mut command {
            playlist.fill_with(|| ids.choose(&mut rng).unwrap().clone());
            options.snakes = options.snakes.map(|count| count % MAX_SNAKES);
            options.npcs = options.npcs.map(|count| count % MAX_SNAKES);
        }
        let is_rule_change = matches!(command, AdminCommand::ChangeRules { .. });
        let is_done = network.server.apply(command, network.now).is_ok();
        rule_changes += u32::from(is_rule_change && is_done);
        network.run(0.7);
        network.server.world().assert_consistent();
    }

    assert!(rule_changes > 10);
    for player in players {
        assert_eq!(network.error(player), None);
        assert_eq!(network.session(player).traffic().mismatches, 0);
    }
}
