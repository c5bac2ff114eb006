//! A client survives anything that its host can seal: so do its prediction, a bot and the replay.

use super::arbitrary::arbitrary;
use super::{forge_chunk, length_prefixed};
use crate::arena::{GameRng, PlayerId, Point, Rules, Tick, World};
use crate::client::{Bot, Client, ConnectionError};
use crate::game::{RoundState, Subject};
use crate::net::{Datagram, UdpFraming};
use crate::net_tests::network::{SERVER_ADDRESS, ScriptedHost, join_request};
use crate::protocol::{
    Attachment, ClientPacket, Delta, Interest, PackedStage, PacketCodec, SecretKey, Sequence,
    ServerEvent, ServerPacket, Side, Snapshot, SnapshotPacket, StageMessage, decode, encode,
    encoded_size,
};
use crate::test_support::{mangle, scale};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::time::Duration;
use web_time::Instant;

const PLAYER: PlayerId = ScriptedHost::PLAYER;
const SNAPSHOTS_PER_CONNECTION: usize = 200;
/// Long enough for the client to answer every snapshot.
const MIN_FRAME_MS: u64 = 45;
/// Leaves room in a datagram for attachments.
const MAX_HONEST_DELTA_BYTES: usize = 500;
const MAX_ALLOCATED_BYTES: u64 = 1_000_000;
/// Between them they have the smallest and the largest field, and a goal for each temper of a bot.
const STAGES: [&str; 3] = [
    "field.radius = 700\ngoal = { kind = \"kills\", target = 3 }",
    "field.radius = 120000\ngoal = { kind = \"survive\", target = 60 }",
    "field = { radius = 900, shrink = { to = 0, after = 2, seconds = 3 } }",
];

/// How far into the client the made-up messages got.
#[derive(Debug, Default)]
struct ClientFuzzCounts {
    snapshots_read: usize,
    forged_deltas_applied: usize,
    events_delivered: usize,
    stages_shown: usize,
    ticks_driven_by_bot: usize,
    replays_shown: usize,
}

/// A host that has done an honest handshake with a real client, and makes up everything after it.
struct HostileHost {
    client: Client,
    bot: Bot,
    codec: PacketCodec,
    now: Instant,
    /// Supplies well-formed snakes, for forged deltas to build on.
    world: World,
    sequence: Sequence,
    /// What the client has acknowledged, of the snapshots and of the reliable channel.
    snapshot_ack: Option<Sequence>,
    events_ack: Sequence,
}

impl HostileHost {
    fn accept_client(rng: &mut GameRng) -> HostileHost {
        let now = Instant::now();
        let mut client = Client::new(join_request("", "", ""), SecretKey(rng.random()), now);
        let mut host = ScriptedHost::new("");
        host.welcome(&mut client, now);

        let key = *host.channel.unwrap().key();
        let rules = Rules {
            pellets: 30,
            ..Rules::endless(3)
        };
        HostileHost {
            client,
            bot: Bot::new(rng.random()),
            codec: PacketCodec::new(Side::Server, PLAYER, &key, UdpFraming::new(now)),
            now,
            world: World::new(rules, rng.random(), Tick(arbitrary(rng)), &[PLAYER]),
            sequence: arbitrary(rng),
            snapshot_ack: None,
            events_ack: Sequence(0),
        }
    }

    /// Sends one snapshot that continues the reliable channel, and lets the client run a frame.
    fn exchange(&mut self, channel_bytes: &[u8], rng: &mut GameRng, counts: &mut ClientFuzzCounts) {
        self.world.step(&[]);
        let mut snapshot = self.next_snapshot(rng);
        let events = Attachment::Events(forge_chunk(self.events_ack, channel_bytes));
        snapshot.attachments.insert(0, events);
        // Only what fits in a datagram is sent.
        while encoded_size(&snapshot) >= PacketCodec::MAX_SERVER_PAYLOAD_BYTES {
            if snapshot.attachments.pop().is_none() {
                return;
            }
        }

        self.sequence = snapshot.sequence;
        let is_forged = snapshot.baseline_age != 0;
        let events_ack_before = self.events_ack;
        self.send(&ServerPacket::Snapshot(snapshot));
        self.run_frame(rng, counts);

        if self.events_ack != events_ack_before {
            counts.snapshots_read += 1;
        }
        if is_forged && self.snapshot_ack == Some(self.sequence) {
            counts.forged_deltas_applied += 1;
        }
    }

    /// Any snapshot, now and then with any number: mostly a forged delta from the client's newest.
    fn next_snapshot(&self, rng: &mut GameRng) -> SnapshotPacket {
        let step = if rng.random_ratio(1, 20) {
            arbitrary::<i32>(rng)
        } else {
            1
        };
        let sequence = Sequence(self.sequence.0.wrapping_add_signed(step));
        let mut snapshot = SnapshotPacket {
            sequence,
            ..arbitrary(rng)
        };

        if let Some(ack) = self.snapshot_ack
            && rng.random_ratio(9, 10)
        {
            snapshot.baseline_age = sequence.since(ack) as u8;
            snapshot.delta = forge_delta(rng);
        } else {
            snapshot.baseline_age = 0;
            snapshot.delta = self.fresh_start(rng);
        }

        // A made-up checksum is always wrong, and a made-up chunk may garble the events after it.
        snapshot.attachments.retain(|attachment| match attachment {
            Attachment::Checksum(_) => rng.random_ratio(1, 10),
            Attachment::Events(_) => false,
            Attachment::CommandsAck(_)
            | Attachment::Standings(_)
            | Attachment::Board(_)
            | Attachment::Venom(_)
            | Attachment::Prey(_)
            | Attachment::Fireflies(_)
            | Attachment::Mists(_)
            | Attachment::LastBoostPayments(_)
            | Attachment::Unheard => true,
        });
        snapshot
    }

    /// A well-formed delta from nothing, though some of what it says is made up.
    fn fresh_start(&self, rng: &mut GameRng) -> Delta {
        let mut round_state = RoundState {
            started: arbitrary(rng),
            ..RoundState::default()
        };
        if rng.random_ratio(1, 4) {
            round_state = arbitrary(rng);
        }
        if let Some(snake) = self.world.snakes().next() {
            round_state.subject = Subject::Own(snake.id);
        }
        let interest = Interest {
            tick: self.world.now(),
            prize: None,
            round_state,
            inventory: arbitrary(rng),
            centre: Point::ZERO,
            snakes: self.world.snakes().collect(),
            food: Vec::new(),
        };
        Delta::encode(&Snapshot::default(), interest, MAX_HONEST_DELTA_BYTES).0
    }

    fn send(&mut self, packet: &ServerPacket) {
        for datagram in self.codec.seal(packet, self.now) {
            self.client.receive(SERVER_ADDRESS, &datagram, self.now);
        }
    }

    /// Does all that the game does with a client in one frame, and reads the client's answer.
    fn run_frame(&mut self, rng: &mut GameRng, counts: &mut ClientFuzzCounts) {
        let elapsed = Duration::from_millis(MIN_FRAME_MS + u64::from(arbitrary::<u8>(rng)));
        self.now += elapsed;
        let mut inputs = Vec::new();
        for _ in 0..self.client.advance(self.now) {
            let mut input = self.bot.drive(self.client.session().unwrap().state());
            if let Some(input) = &mut input {
                counts.ticks_driven_by_bot += 1;
                input.attack = rng.random();
            }
            inputs.push(input);
        }
        self.client.send_inputs(&inputs);

        let session = self.client.session_mut().unwrap();
        self.bot.update(session);
        counts.events_delivered += session.take_events().len();
        counts.stages_shown += usize::from(session.active_stage().is_some());
        std::hint::black_box(session.traffic());
        std::hint::black_box(session.roster.best_first());
        if let Some(mut replay) = session.death_replay() {
            for _ in 0..3 {
                replay.advance(elapsed * 10);
            }
            counts.replays_shown += 1;
        }

        for Datagram { bytes, .. } in self.client.take_datagrams() {
            if let Ok(ClientPacket::Input(input)) = self.codec.open(&bytes, self.now) {
                self.snapshot_ack = input.ack;
                self.events_ack = input.events_ack.unwrap_or(self.events_ack);
            }
        }
    }
}

/// Any delta, but mostly one that can be applied. On the wire a delta is its ticks, its numbers and
/// its changes, and random numbers seldom describe possible snakes. Zeros always do, as they say
/// that a snake is where it was expected. So this puts a few extreme numbers among many zeros.
fn forge_delta(rng: &mut GameRng) -> Delta {
    let delta: Delta = arbitrary(rng);
    if rng.random_ratio(1, 10) {
        return delta;
    }
    let bytes = encode(&delta);
    let (_, changes) = postcard::take_from_bytes::<(u32, Vec<i32>)>(&bytes).unwrap();

    let ticks: u32 = if rng.random() { 0 } else { arbitrary(rng) };
    let mut numbers = vec![0; 250];
    let place = rng.random_range(0..3);
    let field_mask = 1 << rng.random_range(0..16);
    numbers[place] = field_mask;
    numbers[place + 1] = arbitrary(rng);
    decode(&[&encode(&(ticks, numbers)), changes].concat()).unwrap()
}

/// A stage that can be read, with any options.
fn random_stage(rng: &mut GameRng) -> StageMessage {
    let lines = STAGES.choose(rng).unwrap();
    StageMessage {
        stage_generation: u8::from(rng.random_ratio(1, 8)),
        stage_source: PackedStage::new(&format!(
            "version = 1\nname = \"x\"\nsnakes.population = 3\n{lines}"
        )),
        ..arbitrary(rng)
    }
}

/// A well-formed event whose stage is mangled, as the reliable channel would carry it.
fn damaged_stage(rng: &mut GameRng) -> Vec<u8> {
    let mut stage = random_stage(rng);
    let mangled = mangle(stage.stage_source.unpack().as_bytes(), rng);
    stage.stage_source = PackedStage::new(&String::from_utf8_lossy(&mangled));
    length_prefixed(&encode(&ServerEvent::Stage(stage)))
}

/// Any event that does not end the connection, as the reliable channel would carry it.
fn random_event(rng: &mut GameRng) -> Vec<u8> {
    let event = match arbitrary(rng) {
        ServerEvent::Stage(_) => ServerEvent::Stage(random_stage(rng)),
        event => event,
    };
    length_prefixed(&encode(&event))
}

/// Hosts one connection, and returns how it ended.
fn attack(rng: &mut GameRng, counts: &mut ClientFuzzCounts) -> Option<ConnectionError> {
    let mut host = HostileHost::accept_client(rng);
    for _ in 0..SNAPSHOTS_PER_CONNECTION {
        let event = random_event(rng);
        let allocated = allocation_counter::measure(|| host.exchange(&event, rng, counts));
        assert!(allocated.bytes_max < MAX_ALLOCATED_BYTES);
    }
    assert_eq!(host.client.error(), None);

    // Each of these may end the connection, so a connection gets one kind, and gets it last.
    let kind = rng.random_range(0..3);
    for _ in 0..10 {
        match kind {
            0 => host.exchange(&damaged_stage(rng), rng, counts),
            1 => host.exchange(&arbitrary::<[u8; 32]>(rng), rng, counts),
            _ => host.send(&arbitrary(rng)),
        }
    }
    host.client.error().cloned()
}

#[test]
fn a_client_survives_any_packet_delta_and_event_from_its_host() {
    let mut rng = GameRng::seed_from_u64(1);
    let mut counts = ClientFuzzCounts::default();
    let connections = scale(100, 10_000);
    let mut endings = Vec::new();
    for _ in 0..connections {
        endings.extend(attack(&mut rng, &mut counts));
    }

    let sent = connections * SNAPSHOTS_PER_CONNECTION;
    println!("of {sent} snapshots: {counts:?}");
    assert!(counts.snapshots_read > sent * 8 / 10);
    assert!(counts.forged_deltas_applied > sent / 3);
    assert!(counts.events_delivered > sent * 2 / 3);
    assert!(counts.stages_shown > sent / 4);
    assert!(counts.ticks_driven_by_bot > sent / 2);
    assert!(counts.replays_shown > sent / 2);

    assert!(endings.contains(&ConnectionError::Kicked));
    assert!(endings.contains(&ConnectionError::HostLeft));
    assert!(endings.contains(&ConnectionError::BadMessage));
    let mut endings = endings.iter();
    assert!(endings.any(|ending| matches!(ending, ConnectionError::BadStage(_))));
}

#[test]
fn an_event_that_cannot_be_read_ends_the_connection_with_that_reason() {
    let mut rng = GameRng::seed_from_u64(1);
    let mut host = HostileHost::accept_client(&mut rng);
    let unknown_event = length_prefixed(&[0x7f]);

    host.exchange(&unknown_event, &mut rng, &mut ClientFuzzCounts::default());

    assert_eq!(host.client.error(), Some(&ConnectionError::BadMessage));
}
