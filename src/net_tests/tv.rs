//! What a TV is sent, and what its director makes of it.

use super::network::{AWFUL, CLEAN, LinkConditions, POOR, TestNetwork, config};
use crate::arena::{SnakeId, TICKS_PER_SECOND};
use crate::assets::Stage;
use crate::client::{Director, MIN_SHOT_SECONDS, Shot, is_in_frame};
use crate::game::{HostOptions, Role};
use crate::protocol::{AdminCommand, ClientCommand};
use crate::server::HostKind;
use glam::Vec2;
use std::collections::BTreeMap;

/// An endless arena of this many snakes, and a TV in it.
fn with_tv(snakes: u16, link: LinkConditions) -> (TestNetwork, usize) {
    let options = HostOptions {
        snakes: Some(snakes),
        ..HostOptions::default()
    };
    let stage = Stage::built_in("endless").unwrap();
    let mut network = TestNetwork::new(config(HostKind::Dedicated), stage, options, link);
    let tv = network.join("TV");
    network.command(tv, ClientCommand::SetRole(Role::Tv));
    (network, tv)
}

#[test]
fn a_tv_has_every_one_of_128_snakes_whole_even_over_a_bad_link() {
    for link in [POOR, AWFUL] {
        let (mut network, tv) = with_tv(128, link);
        network.run(10.0);
        let mut fewest_shown = usize::MAX;
        network.run_observing(60.0, |network| {
            fewest_shown = fewest_shown.min(network.session(tv).state().snakes.len());
        });
        assert_eq!(fewest_shown, 128);

        network.apply(AdminCommand::Pause(true));
        network.run(2.0);
        let replica = network.session(tv).replica().unwrap();
        let world = network.server.world();
        for (known, body) in replica.snapshot.snakes.iter().zip(&replica.bodies) {
            let snake = world.snake(known.id).unwrap();
            assert_eq!(known.head, snake.head);
            assert!(snake.trail.iter().eq(body));
        }
        let traffic = network.session(tv).traffic();
        println!("{} bytes a second", traffic.down_bytes / 72);
        assert!(traffic.checksums > 0);
        assert_eq!(traffic.mismatches, 0);
    }
}

#[test]
fn in_a_larger_arena_a_tv_still_has_every_player() {
    let (mut network, tv) = with_tv(500, CLEAN);
    for name in ["A", "B", "C"] {
        network.enter(name);
    }
    network.run(1.0);
    let snakes = network.session(tv).state().snakes.iter();
    assert_eq!(snakes.filter(|snake| snake.owner.is_player()).count(), 3);
}

#[test]
fn the_director_holds_its_shots_and_shows_more_deaths_than_a_camera_on_one_player() {
    let (mut network, tv) = with_tv(30, CLEAN);
    for _ in 0..12 {
        network.join_as_bot("Bot");
    }

    let mut director = Director::default();
    let mut player_heads: BTreeMap<SnakeId, Vec2> = BTreeMap::new();
    let mut deaths = 0;
    let mut in_close_shots = 0;
    let mut seen_with_one_player = 0;
    let mut shot_seconds = vec![0.0];
    let mut last_star = None;
    network.run_observing(1800.0, |network| {
        let state = network.session(tv).state();
        let seconds = 1.0 / TICKS_PER_SECOND as f32;
        director.update(state, seconds);
        let close = match director.shot() {
            Shot::Close(snake, centre) => Some((snake, centre)),
            Shot::WholeArena | Shot::Prize(_) => None,
        };

        let first_player = player_heads.values().next().copied();
        for at in state.deaths.iter().filter_map(|id| player_heads.get(id)) {
            deaths += 1;
            in_close_shots += u32::from(close.is_some_and(|(_, centre)| is_in_frame(*at, centre)));
            seen_with_one_player +=
                u32::from(first_player.is_some_and(|one| is_in_frame(*at, one)));
        }
        let players = state.snakes.iter().filter(|snake| snake.owner.is_player());
        player_heads = players.map(|snake| (snake.id, snake.at)).collect();

        let star = close.map(|(snake, _)| snake);
        if star != last_star {
            last_star = star;
            shot_seconds.push(0.0);
        }
        *shot_seconds.last_mut().unwrap() += seconds;
    });

    shot_seconds.pop();
    println!(
        "{} shots; of {deaths} deaths, {in_close_shots} in close shots, \
         {seen_with_one_player} with one player",
        shot_seconds.len()
    );
    let shortest = shot_seconds.into_iter().fold(f32::MAX, f32::min);
    assert!(shortest > MIN_SHOT_SECONDS - 0.1, "{shortest}");
    assert!(in_close_shots > seen_with_one_player * 3 / 2);
}
