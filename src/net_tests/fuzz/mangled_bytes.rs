//! Honest datagrams, deltas, stages and addresses, each with a few bytes damaged.

use crate::arena::{GameRng, Inventory, PlayerId, Point, Rules, Tick, World};
use crate::assets::{CAMPAIGN, Stage};
use crate::game::RoundState;
use crate::net::Address;
use crate::net_tests::network::{CLEAN, TestNetwork, stage};
use crate::protocol::{
    ClientCommand, ConnectionlessPacket, Delta, Interest, Nonce, Replica, decode, encode,
};
use crate::test_support::{mangle, scale};
use rand::{RngExt, SeedableRng};

#[test]
fn mangled_datagrams_leave_the_others_undisturbed() {
    let mut rng = GameRng::seed_from_u64(1);
    let mut network = TestNetwork::hosting(stage("snakes.population = 8"), CLEAN);
    let bystander = network.enter("Honest");
    let sender = network.enter("Hostile");
    let address = network.clients[sender].address;
    let hello = ConnectionlessPacket::Hello(Nonce([1; 8])).to_bytes();

    for _ in 0..scale(200, 20_000) {
        network.command(sender, ClientCommand::FollowNext(rng.random()));
        network.run(0.02);
        let input = network.clients[sender].last_sent.clone();
        for _ in 0..100 {
            for original in [&input, &hello] {
                let datagram = mangle(original, &mut rng);
                network.server.receive(address, &datagram, network.now);
                let client = &mut network.clients[sender].client;
                client.receive(address, &datagram, network.now);
            }
        }
        for snake in network.server.world().snakes() {
            assert!(snake.head.is_possible());
        }
    }
    assert!(!network.session(bystander).is_reconnecting());
    assert_eq!(network.session(bystander).traffic().mismatches, 0);
}

#[test]
fn a_mangled_delta_gives_a_bounded_replica_or_none() {
    const MAX_DELTA_BYTES: usize = 1100;
    const MAX_ALLOCATED_BYTES: u64 = 200_000;

    let mut rng = GameRng::seed_from_u64(1);
    let rules = Rules {
        radius_units: 900,
        pellets: 60,
        ..Rules::endless(6)
    };
    let mut world = World::new(rules, 1, Tick(0), &[]);
    let mut replica = Replica::default();
    let mut accepted = 0;

    for _ in 0..scale(100, 10_000) {
        world.step(&[]);
        let interest = Interest {
            tick: world.now(),
            prize: None,
            round_state: RoundState::default(),
            inventory: Inventory::default(),
            centre: Point::ZERO,
            snakes: world.snakes().collect(),
            food: Vec::new(),
        };
        let (delta, snapshot) = Delta::encode(&replica.snapshot, interest, MAX_DELTA_BYTES);

        for _ in 0..200 {
            let bytes = mangle(&encode(&delta), &mut rng);
            let allocated = allocation_counter::measure(|| {
                let applied = decode(&bytes).and_then(|mangled| replica.apply(&mangled));
                accepted += usize::from(applied.is_some());
            });
            assert!(allocated.bytes_max < MAX_ALLOCATED_BYTES);
        }

        replica = replica.apply(&delta).unwrap();
        assert_eq!(replica.snapshot, snapshot);
    }
    assert!(accepted > 0);
}

#[test]
fn a_mangled_stage_is_refused_or_playable() {
    let mut rng = GameRng::seed_from_u64(1);
    let mut playable = 0;
    for stage in CAMPAIGN.iter().cycle().take(scale(4000, 400_000)) {
        let mangled = mangle(stage.source.as_bytes(), &mut rng);
        if let Ok(stage) = Stage::parse("x.toml", &String::from_utf8_lossy(&mangled)) {
            let mut world = World::new(stage.rules, 1, Tick(0), &[PlayerId(1)]);
            world.step(&[]);
            playable += 1;
        }
    }
    assert!(playable > 0);
}

#[test]
fn a_mangled_address_is_refused_or_reads_back() {
    let originals = [
        "toguro://10.0.0.1:80/",
        "[fe80::1%eth0]:81",
        "１２７。０。０。１　８０",
    ];
    let mut rng = GameRng::seed_from_u64(1);
    for original in originals.iter().cycle().take(scale(4000, 400_000)) {
        let mangled = mangle(original.as_bytes(), &mut rng);
        if let Ok(address) = String::from_utf8_lossy(&mangled).parse::<Address>() {
            assert_eq!(address.to_string().parse(), Ok(address));
        }
    }
}
