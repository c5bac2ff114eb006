//! Long runs, and input that no honest peer or editor would produce.

use super::network::*;
use super::scale;
use crate::arena::{GameRng, Inventory, Point, Rules, Tick, World};
use crate::assets::{CAMPAIGN, Stage};
use crate::client::Bot;
use crate::net::Address;
use crate::protocol::{
    ClientCommand, ClientPacket, ConnectionlessPacket, Delta, Interest, Nonce, Replica, RoundState,
    decode, encode,
};
use rand::{RngExt, SeedableRng};

/// Changes, adds or drops a few bytes.
pub fn mangle(bytes: &[u8], dice: &mut GameRng) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..dice.random_range(1..4) {
        let at = dice.random_range(0..=bytes.len());
        let end = (at + dice.random_range(0..3)).min(bytes.len());
        match dice.random_range(0..12) {
            0 => bytes.truncate(at),
            1..4 => _ = bytes.splice(at..end, [0xff, 0xff, 0xff, 0xff, 0x0f]),
            4..6 => _ = bytes.splice(at..end, *b"9999"),
            _ => _ = bytes.splice(at..end, [dice.random()]),
        }
    }
    bytes
}

/// The first guest stays throughout. Of the two others, the older makes way for a new one.
fn come_and_go(party: &mut TestNetwork, minute: u32) {
    if party.clients.len() == 3 {
        assert_eq!(
            (
                party.session(1).traffic().mismatches,
                party.clients[1].client.error()
            ),
            (0, None)
        );
        // Half say goodbye, and half just vanish.
        if minute.is_multiple_of(2) {
            party.clients[1].client.disconnect(party.now);
            party.run(0.02);
        }
        party.clients.remove(1);
    }
    let guest = party.join("Bot");
    party.clients[guest].bot = Some(Bot::new(minute.into()));
    party.run(60.0);
    party.server.world().assert_consistent();
    party.server.take_runs().for_each(drop);
    party
        .clients
        .iter_mut()
        .for_each(|guest| guest.events = Vec::new());
}

#[test]
fn a_day_of_coming_and_going_levels_off_and_stays_consistent() {
    const MINUTES_TO_FILL: u32 = 3;
    let (mut party, half) = (
        TestNetwork::on(Stage::built_in("endless-small").unwrap(), POOR),
        scale(20, 720),
    );
    let mut total = 0;
    let held: Vec<i64> = (0..MINUTES_TO_FILL + 2 * half)
        .map(|minute| {
            total += allocation_counter::measure(|| come_and_go(&mut party, minute)).bytes_current;
            total
        })
        .collect();
    assert_eq!(party.session(0).traffic().mismatches, 0);

    // What is held swings by a megabyte from one minute to the next, so single readings show no trend.
    let mean = |readings: &[i64]| readings.iter().sum::<i64>() / i64::from(half);
    let (first, second) = held[MINUTES_TO_FILL as usize..].split_at(half as usize);
    let (first, second) = (mean(first), mean(second));
    println!("{first} bytes were held on average in the first half, and {second} in the second");
    assert!(second - first < 400_000);
}

#[test]
fn mangled_reports_and_greetings_leave_the_others_undisturbed() {
    let mut party = TestNetwork::on(stage("snakes.population = 8"), CLEAN);
    let (honest, hostile) = (party.enter("Honest"), party.enter("Hostile"));
    let (mut dice, address) = (GameRng::seed_from_u64(1), party.clients[hostile].address);
    party.clients[hostile].script = Some(Box::new(|_| Some(Default::default())));
    for round in 0..scale(20_000, 2_000_000) {
        if round % 100 == 0 {
            party.command(hostile, ClientCommand::FollowNext(dice.random()));
            party.run(0.02);
        }
        let (sent, now) = (party.clients[hostile].last_sent.clone(), party.now);
        // The report inside the seal, sealed again after mangling, as only the player's own program could.
        let inner = decode::<ClientPacket>(&mangle(&sent[7..sent.len() - 8], &mut dice))
            .filter(|uplink| *uplink != ClientPacket::Disconnect);
        let sealed = inner.map(|uplink| party.session_mut(hostile).datagram(&uplink, now).bytes);
        for datagram in sealed.into_iter().chain([
            mangle(&sent, &mut dice),
            mangle(
                &ConnectionlessPacket::Hello(Nonce([1; 8])).to_bytes(),
                &mut dice,
            ),
        ]) {
            party.server.receive(address, &datagram, now);
            party.clients[hostile]
                .client
                .receive(address, &datagram, now);
        }
        assert!(
            party
                .server
                .world()
                .snakes()
                .all(|snake| snake.head.is_possible())
        );
    }
    assert!(
        !party.session(honest).is_reconnecting() && party.session(honest).traffic().mismatches == 0
    );
}

#[test]
fn a_mangled_delta_gives_a_bounded_replica_or_none() {
    let (mut world, mut dice) = (
        World::new(
            Rules {
                radius: 900,
                pellets: 60,
                ..Rules::endless(6)
            },
            1,
            Tick(0),
            &[],
        ),
        GameRng::seed_from_u64(1),
    );
    let (mut replica, mut accepted) = (Replica::default(), 0);
    for _ in 0..scale(100, 10_000) {
        world.step(&[]);
        let wanted = Interest {
            tick: world.now(),
            round_state: RoundState::default(),
            inventory: Inventory::default(),
            centre: Point::ZERO,
            snakes: world.snakes().collect(),
            food: Vec::new(),
        };
        let (delta, frame) = Delta::encode(&replica.snapshot, wanted, 1100);
        for _ in 0..200 {
            let bytes = mangle(&encode(&delta), &mut dice);
            let used = allocation_counter::measure(|| {
                accepted += usize::from(
                    decode(&bytes)
                        .and_then(|delta| replica.apply(&delta))
                        .is_some(),
                )
            });
            assert!(used.bytes_max < 200_000);
        }
        replica = replica.apply(&delta).unwrap();
        assert_eq!(replica.snapshot, frame);
    }
    assert!(accepted > 0);
}

#[test]
fn mangled_stages_are_refused_or_playable_and_addresses_read_back() {
    let (mut dice, mut playable) = (GameRng::seed_from_u64(1), 0);
    for round in 0..scale(4000, 400_000) {
        let source = mangle(CAMPAIGN[round % CAMPAIGN.len()].1.as_bytes(), &mut dice);
        if let Ok(stage) = Stage::parse("x.toml", &String::from_utf8_lossy(&source)) {
            playable += 1;
            World::new(stage.rules, 1, Tick(0), &[crate::arena::PlayerId(1)]).step(&[]);
        }
        let typed = mangle(
            [
                "toguro://10.0.0.1:80/",
                "[fe80::1%eth0]:81",
                "１２７。０。０。１　８０",
            ][round % 3]
                .as_bytes(),
            &mut dice,
        );
        if let Ok(address) = String::from_utf8_lossy(&typed).parse::<Address>() {
            assert_eq!(address.to_string().parse(), Ok(address));
        }
    }
    assert!(playable > 0);
}
