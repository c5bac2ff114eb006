//! How many bytes and datagrams are sent.

use super::network::{CLEAN, EMPTY_STAGE, ScriptSpeed, TestNetwork, stage, wander};
use crate::assets::Stage;
use crate::protocol::ClientCommand;
use std::time::Duration;

#[test]
fn four_clients_among_500_snakes_get_under_2000_bytes_a_second() {
    const CLIENTS: u64 = 4;
    const SECONDS: u64 = 60;

    let mut network = TestNetwork::hosting(Stage::built_in("endless-large").unwrap(), CLEAN);
    for _ in 0..CLIENTS {
        network.join_as_bot("Bot");
    }
    network.run(SECONDS as f64);

    let total_bytes: u64 = (0..network.clients.len())
        .map(|bot| network.session(bot).traffic().down_bytes)
        .sum();
    let rate = total_bytes / CLIENTS / SECONDS;
    assert!(rate <= 2000, "{rate} bytes a second");
}

#[test]
fn a_client_sends_under_2000_bytes_a_second() {
    let mut network = TestNetwork::hosting(Stage::built_in("endless").unwrap(), CLEAN);
    let bot = network.join_as_bot("Bot");
    network.run(20.0);

    let rate = network.session(bot).traffic().up_bytes_per_second;
    assert!((1..=2000).contains(&rate), "{rate} bytes a second");
}

/// An ack for each of 30 snapshots, and three turns that each go out in two ticks, of which one
/// has an ack anyway.
#[test]
fn a_guest_who_turns_three_times_a_second_sends_at_most_35_datagrams() {
    const SECONDS: f64 = 60.0;

    for hertz in [60, 144] {
        let mut network = TestNetwork::hosting(stage(EMPTY_STAGE), CLEAN);
        let guest = network.enter("Mio");
        network.clients[guest].script = Some(wander(1, ScriptSpeed::Cruising));
        network.clients[guest].frame_period = Duration::from_secs(1) / hertz;
        network.capture = Some(Vec::new());
        network.run_observing(SECONDS, |network| {
            if network.snake(guest).is_none() {
                network.command(guest, ClientCommand::Enter);
            }
        });

        let address = network.clients[guest].address;
        let datagrams = network.capture.iter().flatten();
        let rate = datagrams.filter(|one| one.from == address).count() as f64 / SECONDS;
        println!("{rate:.1} datagrams a second at {hertz} Hz");
        assert!((30.0..=35.0).contains(&rate), "{rate} at {hertz} Hz");
    }
}

/// The bytes that it takes to watch a lone snake for ten seconds, once its body has arrived.
fn bytes_to_watch_a_snake_of(segments: u16) -> u64 {
    let lone_snake = stage(&format!(
        "field.radius = 20000\n\
         snakes = {{ population = 1, segments = [{segments}, {segments}] }}\n\
         food = {{ pellets = 0, items = 0 }}"
    ));
    let mut network = TestNetwork::hosting(lone_snake, CLEAN);
    let watcher = network.join("A");
    network.run(3.0);

    let before = network.session(watcher).traffic().down_bytes;
    network.run(10.0);
    network.session(watcher).traffic().down_bytes - before
}

#[test]
fn a_known_body_costs_the_same_to_send_at_any_length() {
    let short = bytes_to_watch_a_snake_of(50);
    let long = bytes_to_watch_a_snake_of(500);
    assert!(long < short * 105 / 100, "{long} bytes against {short}");
}
