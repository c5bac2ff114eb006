//! A client's replica equals what the server sees, and is repaired when it does not.

use super::network::{AWFUL, CLEAN, CROWDED_STAGE, EMPTY_STAGE, POOR, TestNetwork, stage};
use crate::arena::{Area, Food, Head, Point, SnakeId, World};
use crate::bounded_text::Name;
use crate::custom_skin::CustomSkin;
use crate::game::Profile;
use crate::protocol::{AdminCommand, ClientCommand, Replica};
use std::collections::BTreeMap;

/// The most food that a snapshot holds.
const MAX_FOOD_IN_VIEW: usize = 2500;

/// What a client must know of a snake to draw it.
#[derive(Debug, PartialEq)]
struct HeadAndBody {
    head: Head,
    body: Vec<Point>,
}

/// The food in `area` that is nearest to `centre`, in a snapshot's order.
fn nearest_food(world: &World, centre: Point, area: Area) -> Vec<Food> {
    let mut all = Vec::new();
    world.food_in(area, |food| all.push(*food));
    all.sort_by_key(|food| (food.at - centre).length_squared());
    all.truncate(MAX_FOOD_IN_VIEW);
    all.sort_unstable();
    all
}

fn snakes_in_area(world: &World, area: Area) -> BTreeMap<SnakeId, HeadAndBody> {
    let mut snakes = BTreeMap::new();
    world.segments_in(area, |_, snake| {
        snakes.entry(snake.id).or_insert_with(|| HeadAndBody {
            head: snake.head,
            body: snake.trail.iter().copied().collect(),
        });
    });
    snakes
}

fn snakes_in_replica(replica: &Replica) -> BTreeMap<SnakeId, HeadAndBody> {
    let mut snakes = BTreeMap::new();
    for (snake, body) in replica.snapshot.snakes.iter().zip(&replica.bodies) {
        let known = HeadAndBody {
            head: snake.head,
            body: body.clone(),
        };
        snakes.insert(snake.id, known);
    }
    snakes
}

#[test]
fn a_watcher_s_replica_comes_to_equal_the_server_s_view_of_a_crowd() {
    let mut network = TestNetwork::hosting(stage(CROWDED_STAGE), AWFUL);
    let watcher = network.join("A");
    network.run(1.0);
    network.run_until(60.0, |network| {
        let replica = network.session(watcher).replica().unwrap();
        let view = network.server.view_of(replica.snapshot.round_state.subject);
        nearest_food(network.server.world(), view.centre, view.food_area()).len()
            == MAX_FOOD_IN_VIEW
    });

    let mut peak_food = 0;
    for _ in 0..4 {
        // A crowded view takes many datagrams, so it has to stand still to be complete.
        network.apply(AdminCommand::Pause(true));
        network.run(8.0);

        let replica = network.session(watcher).replica().unwrap();
        let world = network.server.world();
        let view = network.server.view_of(replica.snapshot.round_state.subject);
        assert_eq!(
            replica.snapshot.food,
            nearest_food(world, view.centre, view.food_area())
        );
        assert_eq!(snakes_in_replica(replica), snakes_in_area(world, view.area));

        peak_food = peak_food.max(replica.snapshot.food.len());
        network.apply(AdminCommand::Pause(false));
        network.run(5.0);
    }
    assert_eq!(peak_food, MAX_FOOD_IN_VIEW, "no snapshot was ever full");
    assert_eq!(network.session(watcher).traffic().mismatches, 0);
}

#[test]
fn a_mismatch_is_counted_and_healed() {
    let mut network = TestNetwork::hosting(stage(EMPTY_STAGE), POOR);
    let player = network.enter("A");
    network.run(1.0);

    // This gives every snake a kill too many.
    network.session_mut(player).corrupt_replicas();
    network.run(8.0);

    let session = network.session(player);
    assert_eq!(session.traffic().mismatches, 1);
    assert_eq!(session.state().own().unwrap().kills, 0);
}

#[test]
fn others_are_sent_a_player_s_own_skin() {
    let mut network = TestNetwork::hosting(stage("snakes.population = 2"), CLEAN);
    let wearer = network.join("Mio");
    let other = network.join("Ken");
    let profile = Profile {
        name: Name::new("Mio"),
        skin: 0,
        custom_skin: Some(CustomSkin::default()),
    };

    network.command(wearer, ClientCommand::SetProfile(profile.clone()));
    network.run(1.0);

    let seen = network
        .session(other)
        .roster
        .player(network.session(wearer).me);
    assert_eq!(seen.unwrap().profile, profile);
}
