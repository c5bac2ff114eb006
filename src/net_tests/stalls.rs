//! A player whose link keeps its order and stalls, as a WebSocket on Wi-Fi does.

use super::network::{
    CLEAN, HOST_NONCE, InputScript, OrderedLink, TestNetwork, config, cruise, stage,
};
use crate::arena::{Angle, Point, UNIT};
use crate::assets::Stage;
use crate::bounded_text::ChatLine;
use crate::game::HostOptions;
use crate::protocol::{ClientCommand, ServerEvent};
use crate::server::HostKind;
use std::collections::VecDeque;

/// Without food, so that the snake turns as tightly throughout.
const BARE_STAGE: &str = "snakes.population = 1
food = { pellets = 0, items = 0, refill = false }
field.radius = 700";
/// A person sees what happened this many ticks ago.
const REACTION_TICKS: usize = 12;
/// The daring player decides to turn at this distance from the boundary. Their reaction and the turn
/// itself take most of it, and half a second of a stall would take more than the rest.
const TURNING_DISTANCE: i32 = 135 * UNIT;

fn stall_link_of(network: &mut TestNetwork, client: usize, seed: u64) {
    network.clients[client].ordered_link = Some(OrderedLink::new(seed, network.now));
}

/// Heads for the boundary, and turns back as late as is safe, by what it saw a moment ago.
fn daring_player() -> InputScript {
    let mut seen: VecDeque<Point> = VecDeque::new();
    Box::new(move |state| {
        seen.push_back(state.own()?.head.at);
        if seen.len() > REACTION_TICKS {
            seen.pop_front();
        }
        let at = seen[0];
        let is_near = at.length() > state.field.radius - TURNING_DISTANCE;
        let turn = if is_near { Angle::degrees(170) } else { 0 };
        Some(cruise(at.angle().turned(turn)))
    })
}

/// Whether the daring player still has their first snake after five minutes.
fn survives(stall_seed: Option<u64>) -> bool {
    let no_npcs = HostOptions {
        npcs: Some(0),
        ..HostOptions::default()
    };
    let hosted = config(HostKind::Hosted(HOST_NONCE));
    let mut network = TestNetwork::new(hosted, stage(BARE_STAGE), no_npcs, CLEAN);
    let player = network.enter("Mio");
    network.clients[player].script = Some(daring_player());
    if let Some(seed) = stall_seed {
        stall_link_of(&mut network, player, seed);
    }

    !network.run_until(300.0, |network| network.snake(player).is_none())
}

#[test]
fn a_turn_that_is_in_time_on_a_clean_link_is_in_time_on_one_that_stalls() {
    assert!(survives(None), "the script itself crashes");
    for seed in 0..4 {
        assert!(survives(Some(seed)), "seed {seed}");
    }
}

#[test]
fn a_link_that_stalls_stays_in_step_and_delivers_each_line_once() {
    let mut network = TestNetwork::hosting(Stage::built_in("endless-small").unwrap(), CLEAN);
    let host = network.join_as_bot("Ann");
    let guest = network.join_as_bot("Mio");
    stall_link_of(&mut network, guest, 1);

    let lines: Vec<ChatLine> = (0..40).map(|n| ChatLine::new(&n.to_string())).collect();
    for line in &lines {
        network.command(host, ClientCommand::Chat(line.clone()));
        network.run_observing(3.0, |network| {
            assert!(!network.session(guest).is_reconnecting());
        });
    }

    assert_eq!(network.clients[guest].chat_lines(), lines);
    assert_eq!(network.session(guest).traffic().mismatches, 0);
    let is_start = |event: &ServerEvent| matches!(event, ServerEvent::RunStarted(..));
    assert!(network.clients[guest].count_events(is_start) > 0);
}
