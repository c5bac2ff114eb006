//! Bumpers between a server and its clients: predicted, seen by others, and kept.

use super::network::{
    AWFUL, CLEAN, HOST_NONCE, LinkConditions, POOR, SILENT, TestNetwork, config, cruise, stage,
};
use crate::arena::{Angle, Head};
use crate::game::{BumperChoice, HostOptions};
use crate::protocol::{AdminCommand, ClientCommand, ServerEvent};
use crate::server::HostKind;
use std::collections::HashMap;

/// Without food, so that nothing but steering changes a head. The field closes slowly.
const ROCKY_STAGE: &str = "snakes.population = 1
food = { pellets = 0, items = 0, refill = false }
[field]
radius = 1100
shrink = { to = 900, after = 5, seconds = 60 }
rocks = [{ x = 500, y = 0, radius = 150 }, { x = -300, y = 700, radius = 200 }]";

fn rocky_game(link: LinkConditions) -> TestNetwork {
    let no_npcs = HostOptions {
        npcs: Some(0),
        ..HostOptions::default()
    };
    let hosted = config(HostKind::Hosted(HOST_NONCE));
    TestNetwork::new(hosted, stage(ROCKY_STAGE), no_npcs, link)
}

/// A player with bumpers, who holds the stick toward a rock.
fn enter_with_bumpers(network: &mut TestNetwork) -> usize {
    let player = network.join_from("Ann", "ann");
    network.session_mut(player).set_bumpers(true);
    network.command(player, ClientCommand::Enter);
    assert!(network.run_until(5.0, |network| network.snake(player).is_some()));
    network.clients[player].script = Some(Box::new(|state| {
        let to_rock = state.field.terrain.rocks()[0].at - state.own()?.head.at;
        Some(cruise(to_rock.angle()))
    }));
    player
}

#[test]
fn a_minute_of_steering_at_a_rock_on_an_awful_link_kills_nobody() {
    let mut network = rocky_game(AWFUL);
    let player = enter_with_bumpers(&mut network);
    let snake = network.snake(player).unwrap().id;

    network.run(60.0);

    assert_eq!(network.snake(player).map(|snake| snake.id), Some(snake));
    assert_eq!(network.session(player).traffic().mismatches, 0);
}

/// A held stick is the same input in every tick, so no late packet can excuse a difference.
#[test]
fn the_player_and_a_watcher_predict_bumpers_exactly_on_any_link() {
    for link in [CLEAN, POOR, AWFUL] {
        let mut network = rocky_game(link);
        let watcher = network.join("Bob");
        let player = enter_with_bumpers(&mut network);
        let held = cruise(Angle::default());
        network.clients[player].script = Some(Box::new(move |_| Some(held)));
        let snake = network.snake(player).unwrap().id;
        network.run(3.0);

        let mut truth: HashMap<u32, Head> = HashMap::new();
        let mut predicted = Vec::new();
        network.run_observing(20.0, |network| {
            let world = network.server.world();
            truth.insert(world.now().0, world.snake(snake).unwrap().head);
            for client in [player, watcher] {
                let state = network.session(client).state();
                predicted.push((state.tick.0, state.snake(snake).unwrap().head));
            }
        });

        let is_bumped = |head: &&Head| head.facing != Angle::default();
        assert!(truth.values().filter(is_bumped).count() > truth.len() / 4);
        for (tick, head) in predicted {
            if let Some(true_head) = truth.get(&tick) {
                assert_eq!(head, *true_head, "{} ms, tick {tick}", link.delay_ms);
            }
        }
    }
}

#[test]
fn others_see_who_has_bumpers_and_the_run_is_ranked_with_its_mark() {
    let mut network = rocky_game(POOR);
    let other = network.join("Bob");
    let player = enter_with_bumpers(&mut network);
    let id = network.session(player).me;
    network.run(2.0);
    let roster = &network.session(other).roster;
    assert!(roster.player(id).unwrap().state.has_bumpers());

    network.session_mut(player).set_bumpers(false);
    assert!(network.run_until(20.0, |network| network.snake(player).is_none()));
    network.command(other, ClientCommand::SendRanking);
    network.run(2.0);

    assert!(network.take_runs().pop().unwrap().had_bumpers);
    let is_marked_ranking =
        |event: &ServerEvent| matches!(event, ServerEvent::Ranking(runs) if runs[0].had_bumpers);
    assert_eq!(network.clients[other].count_events(is_marked_ranking), 1);
}

#[test]
fn a_player_is_told_when_the_host_forbids_their_bumpers() {
    let mut network = rocky_game(POOR);
    let player = enter_with_bumpers(&mut network);

    network.apply(AdminCommand::AllowBumpers(false));
    network.run(2.0);

    let session = network.session(player);
    assert_eq!(session.own_state().bumpers, BumperChoice::Forbidden);
    assert!(!session.access.allows_bumpers);
}

#[test]
fn after_a_crash_a_player_s_snake_has_its_bumpers_still() {
    let mut network = rocky_game(POOR);
    network.join("Host");
    let player = enter_with_bumpers(&mut network);
    network.clients[player].link = SILENT;
    network.run(5.0);

    let back = network.join_from("Ann", "ann");
    network.run(1.0);

    let session = network.session(back);
    assert!(session.own_state().has_bumpers());
    assert!(session.unfinished_run(0).unwrap().had_bumpers);
}
